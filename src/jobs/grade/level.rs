//! Named levels of difficulty.
//!
//! The hardest step sets the least level. Among the three lowest, which the rating tells apart
//! badly, a long search can raise it.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::rating::Rated;
use crate::proof::Rating;
use crate::puzzle::{Boxes, Puzzle};

/// A named level of difficulty, easiest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "kebab-case")]
pub enum Level {
    /// A first puzzle: the plainest steps, and many open at once.
    Starter,
    /// Singles that scanning soon finds.
    Easy,
    /// Singles that take a search, and locked candidates.
    #[cfg_attr(feature = "cli", value(alias = "medium"))]
    Mild,
    /// Subsets, fish and wings.
    #[cfg_attr(feature = "cli", value(alias = "hard"))]
    Difficult,
    /// Uniqueness and chains.
    Fiendish,
    /// Forcing chains and trials.
    Extreme,
}

impl Level {
    pub(crate) const ALL: [Self; 6] =
        [Self::Starter, Self::Easy, Self::Mild, Self::Difficult, Self::Fiendish, Self::Extreme];

    pub(crate) fn of(rated: &Rated, puzzle: &Puzzle) -> Self {
        // Signs and marks stand in for givens, so their puzzles are longer at the same level.
        let [starter, easy] = if puzzle.reads_values() { [25, 70] } else { [3, 11] };
        let (size, cells) = (puzzle.size(), puzzle.givens().len());
        let by_search = match 10 * rated.search {
            search if search < starter * cells * size => Self::Starter,
            search if search < easy * cells * (size - 2) => Self::Easy,
            _ => Self::Mild,
        };
        Self::least_with(rated.rating, puzzle).max(by_search)
    }

    /// The lowest level at which this kind of puzzle may have a step of this rating.
    pub(crate) fn least_with(rating: Rating, puzzle: &Puzzle) -> Self {
        Self::ALL.into_iter().find(|level| rating <= level.ceiling(puzzle)).unwrap_or(Self::Extreme)
    }

    /// The hardest step that this kind of puzzle may have at this level.
    pub(crate) fn ceiling(self, puzzle: &Puzzle) -> Rating {
        let (has_marks, has_boxes) = (puzzle.reads_values(), puzzle.layout().boxes != Boxes::None);
        Rating(match self {
            Self::Starter if has_marks => 18,
            Self::Starter if has_boxes => 12,
            Self::Easy if has_marks => 24,
            Self::Starter | Self::Easy => 15,
            Self::Mild => 29,
            Self::Difficult => 44,
            Self::Fiendish => 74,
            Self::Extreme => u8::MAX,
        })
    }

    /// The name that the JSON gives it.
    pub fn id(self) -> &'static str {
        ["starter", "easy", "mild", "difficult", "fiendish", "extreme"][self as usize]
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.id())
    }
}

/// How many looks at each empty cell a wave of this rating is worth.
#[inline]
pub(super) fn looks(rating: Rating) -> usize {
    match rating.0 {
        ..=12 => 1,
        13..=16 => 3,
        _ => 4,
    }
}
