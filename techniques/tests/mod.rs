//! Tests that cover every technique at once.

mod cases;
mod fixtures;
mod proofs;
mod properties;
mod random;
