//! Tests that cover every technique at once.

mod cases;
mod fixtures;
#[cfg(vectors)]
mod lanes;
mod nested;
mod new_fixture;
mod proofs;
mod properties;
mod random;
