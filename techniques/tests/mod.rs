//! Tests that cover every technique at once.

mod cases;
mod fixtures;
mod properties;
mod random;
