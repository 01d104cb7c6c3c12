//! Whatever we write reads back the same, and text as people type it reads as they meant.

mod faults;
mod names;
mod round_trip;
mod typed;

pub(super) fn seeded(cases: u32) -> proptest::test_runner::Config {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(7);
    proptest::test_runner::Config { cases, rng_seed, failure_persistence: None, ..Default::default() }
}
