//! What to make.

use serde::{Deserialize, Serialize};

use super::Kind;
use crate::jobs::grade::Level;

/// What to make. Start from `Request::default()` and set what you need.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Request {
    /// The rules. By default classic, or the kind that `needs` calls for.
    pub kind: Option<Kind>,
    /// The number of rows. By default 9, or 5 for Futoshiki.
    pub size: Option<usize>,
    /// The rows and columns of a box. By default the usual shape for the size.
    #[serde(rename = "box")]
    pub box_shape: Option<[usize; 2]>,
    /// The level. With neither this nor `needs`, any level up to difficult.
    pub level: Option<Level>,
    /// A technique's id or family. It and those taught before it solve the puzzle; without it they do not.
    pub needs: Option<String>,
    /// The least [effort](crate::Grade::effort), in seconds.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub min_effort: Option<u32>,
    /// The most effort. Givens are added to come down to it, unless their number is fixed or there are none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub max_effort: Option<u32>,
    /// The pattern of the givens.
    pub symmetry: Symmetry,
    /// Exactly this many givens. By default as few as the level allows.
    pub givens: Option<usize>,
    /// Exactly this many signs, marks, lines or cages.
    pub marks: Option<usize>,
    /// The same seed gives the same puzzles.
    pub seed: u64,
}

/// A pattern for the givens.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Symmetry {
    /// No pattern.
    #[default]
    None,
    /// The same after a half turn, as in newspapers.
    #[cfg_attr(feature = "cli", value(aliases = ["rotational", "rotate180", "180"]))]
    HalfTurn,
    /// The same after a quarter turn.
    #[cfg_attr(feature = "cli", value(aliases = ["rotate90", "90"]))]
    QuarterTurn,
    /// The left half mirrors the right.
    Mirror,
    /// The top half mirrors the bottom.
    Flip,
    /// Mirrored in the diagonal from the top left.
    Diagonal,
}

impl Symmetry {
    /// The groups of cells that are given together or not at all.
    pub(super) fn orbits(self, size: usize) -> Vec<Vec<usize>> {
        let image = |cell: usize| {
            let (row, column, last) = (cell / size, cell % size, size - 1);
            let (row, column) = match self {
                Self::None => (row, column),
                Self::HalfTurn => (last - row, last - column),
                Self::QuarterTurn => (column, last - row),
                Self::Mirror => (row, last - column),
                Self::Flip => (last - row, column),
                Self::Diagonal => (column, row),
            };
            row * size + column
        };
        let orbit = |first| -> Vec<usize> {
            std::iter::successors(Some(first), |&cell| Some(image(cell)).filter(|&next| next != first))
                .collect()
        };
        (0..size * size).map(orbit).filter(|orbit| orbit.iter().all(|&cell| cell >= orbit[0])).collect()
    }
}
