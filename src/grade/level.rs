//! Named levels of difficulty.

use serde::{Deserialize, Serialize};

use super::rating::Rated;

/// A named level of difficulty, easiest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "kebab-case")]
pub enum Level {
    /// A first puzzle.
    Starter,
    /// Singles that scanning finds.
    Easy,
    /// Harder singles and locked candidates.
    Mild,
    /// Subsets, fish and wings.
    Difficult,
    /// Uniqueness and chains.
    Fiendish,
    /// Forcing chains and trials.
    Extreme,
}

impl Level {
    pub(super) fn of(rated: &Rated) -> Self {
        match rated.rating.0 {
            ..=12 => Self::Starter,
            13..=16 => Self::Easy,
            17..=29 => Self::Mild,
            30..=44 => Self::Difficult,
            45..=74 => Self::Fiendish,
            _ => Self::Extreme,
        }
    }

    pub(crate) fn id(self) -> &'static str {
        ["starter", "easy", "mild", "difficult", "fiendish", "extreme"][self as usize]
    }
}
