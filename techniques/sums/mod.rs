//! Reasoning about anything that has a total: cages, arrows, little killers, X and V.
//!
//! A [`Subject`] is some empty cells whose sum is known, from one clue or by the rule of 45. Each
//! way of reading one is written once, and serves them all; the runs of a renban are read like the
//! combinations of a cage.

pub mod clash;
pub mod combinations;
pub mod forty_five;
pub mod last_cell;
pub mod parity;
pub mod range;
pub mod required;
mod subject;

pub(in crate::techniques) use subject::{Reach, Source, Subject, balances, clues};

/// Any number of empty cells but one or none.
const SEVERAL: std::ops::RangeInclusive<usize> = 2..=usize::MAX;
