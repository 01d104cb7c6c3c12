//! Tests of the built command and the public API, in one binary to save link time.

mod census;
mod convert;
mod grade;
mod solve;
