//! The constraints as a setter writes them: their cells, and what makes one well-formed.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::PuzzleErrorKind as Kind;
use super::{Cell, House, Mark, PuzzleError};
use crate::message;

/// The most cells of one total or arrow, and of an arrow's circle.
const MOST_ADDED: usize = 81;
const LONGEST_CIRCLE: usize = 3;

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
    /// One more house: a Windoku window, a single diagonal, a disjoint group.
    House {
        /// As many cells as the grid has rows.
        cells: Vec<Cell>,
    },
    /// Cells a knight's move apart differ.
    AntiKnight,
    /// Cells a king's move apart differ.
    AntiKing,
    /// The cell's digit is even.
    Even {
        /// The cell.
        cell: Cell,
    },
    /// The cell's digit is odd.
    Odd {
        /// The cell.
        cell: Cell,
    },
    /// The digits differ, and add up to `sum` if there is one.
    Cage {
        /// The cells, in any order.
        cells: Vec<Cell>,
        /// The total.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        sum: Option<u16>,
    },
    /// The digits add up to `sum`, and may repeat: a little killer.
    Total {
        /// The cells; on a diagonal, from the clue's end.
        cells: Vec<Cell>,
        /// The total.
        sum: u16,
    },
    /// The digits along an arrow add up to the number in its circle.
    Arrow {
        /// One cell, or those of a pill with the most significant first.
        circle: Vec<Cell>,
        /// The cells of the shaft, from the circle.
        cells: Vec<Cell>,
    },
    /// Neighbours along the line differ by at least `min`.
    Whisper {
        /// The cells along the line.
        cells: Vec<Cell>,
        /// The least difference.
        min: u8,
    },
    /// The digits are different and consecutive, in any order.
    Renban {
        /// The cells along the line.
        cells: Vec<Cell>,
    },
    /// The line reads the same from both ends.
    Palindrome {
        /// The cells along the line.
        cells: Vec<Cell>,
    },
    /// The digits between the lowest and the highest of a row or column add up to `sum`.
    Sandwich {
        /// The row or column.
        house: House,
        /// The total.
        sum: u16,
    },
}

impl Constraint {
    /// Every `type` in JSON, each with whether it takes exactly two cells.
    pub(crate) const TYPES: [(&str, bool); 19] = [
        ("greater", true),
        ("difference", true),
        ("ratio", true),
        ("sum", true),
        ("thermo", false),
        ("diagonals", false),
        ("all-marked", false),
        ("house", false),
        ("anti-knight", false),
        ("anti-king", false),
        ("even", false),
        ("odd", false),
        ("cage", false),
        ("total", false),
        ("arrow", false),
        ("whisper", false),
        ("renban", false),
        ("palindrome", false),
        ("sandwich", false),
    ];

    /// The cells that the constraint names in `cells` or `cell`.
    pub fn cells(&self) -> &[Cell] {
        match self {
            Self::Greater { cells }
            | Self::Difference { cells, .. }
            | Self::Ratio { cells, .. }
            | Self::Sum { cells, .. } => cells,
            Self::Thermo { cells }
            | Self::House { cells }
            | Self::Cage { cells, .. }
            | Self::Total { cells, .. }
            | Self::Arrow { cells, .. }
            | Self::Whisper { cells, .. }
            | Self::Renban { cells }
            | Self::Palindrome { cells } => cells,
            Self::Even { cell } | Self::Odd { cell } => std::slice::from_ref(cell),
            Self::Diagonals
            | Self::AllMarked { .. }
            | Self::AntiKnight
            | Self::AntiKing
            | Self::Sandwich { .. } => &[],
        }
    }

    /// Every cell that it is drawn on or speaks of: an arrow's circle too, and a sandwich's line.
    pub(crate) fn extent(&self, size: usize) -> Vec<Cell> {
        match *self {
            Self::Arrow { ref circle, ref cells } => [&circle[..], cells].concat(),
            Self::Sandwich { house, .. } => {
                let place = |along| match house {
                    House::Row(row) => Cell::new(row.into(), along),
                    House::Column(column) => Cell::new(along, column.into()),
                    _ => None,
                };
                (1..=size).filter_map(place).collect()
            }
            _ => self.cells().to_vec(),
        }
    }

    /// Whether its marks are drawn as one line, and not each on its own border.
    pub(crate) fn is_line(&self) -> bool {
        matches!(self, Self::Thermo { .. } | Self::Whisper { .. } | Self::Palindrome { .. })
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
            Self::Whisper { ref cells, min } => {
                cells.iter().tuple_windows().map(|(&a, &b)| (Mark::Apart(min), [a, b])).collect()
            }
            Self::Palindrome { ref cells } => {
                let twins = cells.iter().zip(cells.iter().rev()).take(cells.len() / 2);
                twins.map(|(&a, &b)| (Mark::Same, [a, b])).collect()
            }
            _ => vec![],
        }
    }

    /// For `all-marked`, the marks that are drawn wherever they hold.
    pub(crate) fn complete_marks(&self) -> Option<Vec<Mark>> {
        let Self::AllMarked { marks } = self else { return None };
        Some(marks.iter().filter_map(|mark| mark.parse().ok()).collect())
    }

    /// The constraint in a turned grid, written in one standard way. `is_reversed` says that low
    /// digits have swapped with high ones.
    pub(crate) fn moved(&self, to: impl Fn(Cell) -> Cell, is_reversed: bool) -> Self {
        let mut moved = self.clone();
        let (cells, is_ordered): (&mut [Cell], bool) = match &mut moved {
            Self::Greater { cells } => (cells, true),
            Self::Thermo { cells } => (cells, true),
            Self::Difference { cells, .. } | Self::Ratio { cells, .. } | Self::Sum { cells, .. } => {
                (cells, false)
            }
            Self::House { cells } | Self::Cage { cells, .. } => (cells, false),
            Self::Total { cells, .. }
            | Self::Whisper { cells, .. }
            | Self::Renban { cells }
            | Self::Palindrome { cells } => {
                let line = cells.iter().map(|&cell| to(cell)).collect_vec();
                *cells = line.iter().rev().copied().collect_vec().min(line);
                return moved;
            }
            Self::Arrow { circle, cells } => {
                circle.iter_mut().chain(cells).for_each(|cell| *cell = to(*cell));
                return moved;
            }
            Self::Sandwich { house, .. } => {
                if let [a, b] = self.extent(2).into_iter().map(to).collect_vec()[..] {
                    *house = if a.row() == b.row() {
                        House::Row(a.row() as u8)
                    } else {
                        House::Column(a.column() as u8)
                    };
                }
                return moved;
            }
            Self::Even { cell } | Self::Odd { cell } => (std::slice::from_mut(cell), false),
            Self::AllMarked { marks } => {
                marks.sort();
                return moved;
            }
            Self::Diagonals | Self::AntiKnight | Self::AntiKing => return moved,
        };
        cells.iter_mut().for_each(|cell| *cell = to(*cell));
        if !is_ordered {
            cells.sort();
        } else if is_reversed {
            cells.reverse();
        }
        moved
    }

    pub(super) fn check(&self, size: usize) -> Result<(), PuzzleError> {
        let extent = self.extent(size);
        extent.iter().try_for_each(|cell| cell.check_inside(size))?;
        let repeated = match self {
            // A line may come back to a cell, and a sum may count one twice.
            Self::Whisper { .. } | Self::Palindrome { .. } => {
                self.marks().into_iter().find_map(|(_, [a, b])| (a == b).then_some(a))
            }
            Self::Total { .. } | Self::Arrow { .. } => None,
            _ => extent.iter().duplicates().next().copied(),
        };
        let count = self.cells().len();
        let fault = match (self, repeated) {
            (_, Some(cell)) => message!("cell-named-twice", cell),
            (Self::Thermo { .. }, _) if count < 2 => message!("thermometer-too-short"),
            (Self::Whisper { .. } | Self::Renban { .. } | Self::Palindrome { .. }, _) if count < 2 => {
                message!("line-too-short")
            }
            (Self::House { .. }, _) if count != size => message!("wrong-house-size", size, count),
            (Self::Cage { .. } | Self::Total { .. } | Self::Arrow { .. }, _) if count == 0 => {
                message!("sum-without-cells")
            }
            (Self::Cage { .. } | Self::Renban { .. }, _) if count > size => {
                message!("too-many-to-differ", count, size)
            }
            (_, _) if count > MOST_ADDED.max(size * size) => {
                message!("too-many-cells", count, most = size * size)
            }
            (Self::Total { .. } | Self::Arrow { .. }, _) if count > MOST_ADDED => {
                message!("too-many-cells", count, most = MOST_ADDED)
            }
            (Self::Arrow { circle, .. }, _) if !(1..=LONGEST_CIRCLE).contains(&circle.len()) => {
                message!("wrong-circle-size", count = circle.len(), most = LONGEST_CIRCLE)
            }
            (Self::Sandwich { house, .. }, _) if extent.is_empty() => {
                message!("sandwich-not-a-line", house = *house)
            }
            (Self::AllMarked { marks }, _) => {
                return marks.iter().try_for_each(|mark| mark.parse::<Mark>().map(drop));
            }
            _ => return Ok(()),
        };
        Err(Kind::Constraint.saying(fault))
    }
}
