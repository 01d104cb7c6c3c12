//! The rules that a puzzle adds to its houses.

use std::fmt;
use std::str::FromStr;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::{Cell, PuzzleError};

/// A rule that a puzzle adds to its rows, columns and boxes.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Constraint {
    /// The first cell is greater than the second.
    Greater {
        /// The greater cell, then the smaller.
        cells: [Cell; 2],
    },
    /// Two cells differ by `value`.
    Difference {
        /// The two cells, in either order.
        cells: [Cell; 2],
        /// The difference.
        value: u8,
    },
    /// One cell is `value` times the other.
    Ratio {
        /// The two cells, in either order.
        cells: [Cell; 2],
        /// The factor.
        value: u8,
    },
    /// Two cells add up to `value`.
    Sum {
        /// The two cells, in either order.
        cells: [Cell; 2],
        /// The total.
        value: u8,
    },
    /// The digits rise strictly along a thermometer.
    Thermo {
        /// The cells from the bulb.
        cells: Vec<Cell>,
    },
    /// Both long diagonals are houses.
    Diagonals,
    /// Neighbours that carry none of these marks satisfy none of them.
    AllMarked {
        /// Marks such as `difference:1`, `ratio:2` or `sum:10`.
        marks: Vec<String>,
    },
}

/// What one mark says about the digits of two cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) enum Mark {
    /// The first is greater than the second.
    Greater,
    Difference(u8),
    Ratio(u8),
    Sum(u8),
}

impl Mark {
    pub fn holds(self, first: u8, second: u8) -> bool {
        let (a, b) = (u32::from(first), u32::from(second));
        match self {
            Self::Greater => a > b,
            Self::Difference(value) => a.abs_diff(b) == u32::from(value),
            Self::Ratio(value) => a.max(b) == a.min(b) * u32::from(value),
            Self::Sum(value) => a + b == u32::from(value),
        }
    }

    pub fn between(self, cells: [Cell; 2]) -> Constraint {
        match self {
            Self::Greater => Constraint::Greater { cells },
            Self::Difference(value) => Constraint::Difference { cells, value },
            Self::Ratio(value) => Constraint::Ratio { cells, value },
            Self::Sum(value) => Constraint::Sum { cells, value },
        }
    }
}

impl FromStr for Mark {
    type Err = PuzzleError;

    /// Reads a mark of `all-marked`.
    fn from_str(text: &str) -> Result<Self, PuzzleError> {
        match text.split_once(':').map(|(kind, value)| (kind, value.parse())) {
            Some(("difference", Ok(value))) => Ok(Self::Difference(value)),
            Some(("ratio", Ok(value))) => Ok(Self::Ratio(value)),
            Some(("sum", Ok(value))) => Ok(Self::Sum(value)),
            _ => Err(PuzzleError::new(format!(
                "{text:?} is not a mark such as difference:1, ratio:2 or sum:10"
            ))),
        }
    }
}

impl fmt::Display for Mark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Greater => write!(f, "greater"),
            Self::Difference(value) => write!(f, "difference:{value}"),
            Self::Ratio(value) => write!(f, "ratio:{value}"),
            Self::Sum(value) => write!(f, "sum:{value}"),
        }
    }
}

impl Constraint {
    /// The cells that the constraint names.
    pub fn cells(&self) -> &[Cell] {
        match self {
            Self::Greater { cells }
            | Self::Difference { cells, .. }
            | Self::Ratio { cells, .. }
            | Self::Sum { cells, .. } => cells,
            Self::Thermo { cells } => cells,
            Self::Diagonals | Self::AllMarked { .. } => &[],
        }
    }

    /// The constraint as marks on pairs of cells. A thermometer is a run of signs.
    pub(crate) fn marks(&self) -> Vec<(Mark, [Cell; 2])> {
        match *self {
            Self::Greater { cells } => vec![(Mark::Greater, cells)],
            Self::Difference { cells, value } => vec![(Mark::Difference(value), cells)],
            Self::Ratio { cells, value } => vec![(Mark::Ratio(value), cells)],
            Self::Sum { cells, value } => vec![(Mark::Sum(value), cells)],
            Self::Thermo { ref cells } => {
                cells.iter().tuple_windows().map(|(&low, &high)| (Mark::Greater, [high, low])).collect()
            }
            Self::Diagonals | Self::AllMarked { .. } => vec![],
        }
    }

    pub(super) fn check(&self, size: usize) -> Result<(), PuzzleError> {
        if let Some(cell) = self.cells().iter().find(|cell| !cell.is_inside(size)) {
            return Err(PuzzleError::new(format!("{cell} is outside the {size}x{size} grid")));
        }
        if let Some(cell) = self.cells().iter().duplicates().next() {
            return Err(PuzzleError::new(format!("it names {cell} twice")));
        }
        match self {
            Self::Thermo { cells } if cells.len() < 2 => {
                Err(PuzzleError::new("a thermometer needs at least two cells"))
            }
            Self::AllMarked { marks } => marks.iter().try_for_each(|mark| mark.parse::<Mark>().map(drop)),
            _ => Ok(()),
        }
    }
}
