//! Finding things out: the candidate grid, the engine that runs `techniques/` over it, the exact solver
//! and the canonical form. No words are made here.

pub(crate) mod canonical;
pub(crate) mod engine;
pub(crate) mod exact;
pub(crate) mod examples;
pub(crate) mod grid;
pub(crate) mod sums;
pub(crate) mod vectors;
