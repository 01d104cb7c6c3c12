//! Results as pictures and documents.

pub(crate) mod census;
pub(crate) mod document;
pub(crate) mod render;
