//! Whole explanations, laid out for reading.

mod outline;
pub(crate) mod text;
