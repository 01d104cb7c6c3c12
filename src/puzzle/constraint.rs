//! The constraints as a setter writes them: what each means, and the rules that it compiles to.

use std::fmt;
use std::str::FromStr;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::PuzzleErrorKind as Kind;
use super::digits::Digits;
use super::{Basis, Cell, House, Only, PuzzleError, Relation, Rule, Sight};
use crate::message;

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

    pub fn survives_reversal(self, size: usize) -> bool {
        match self {
            Self::Greater | Self::Difference(_) => true,
            Self::Sum(total) => usize::from(total) == size + 1,
            Self::Ratio(_) => false,
        }
    }

    /// The type of its constraint, and its value.
    pub fn parts(self) -> (&'static str, Option<u8>) {
        match self {
            Self::Greater => ("greater", None),
            Self::Difference(value) => ("difference", Some(value)),
            Self::Ratio(value) => ("ratio", Some(value)),
            Self::Sum(value) => ("sum", Some(value)),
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
            _ => Err(Kind::Constraint.saying(message!("not-a-mark", name = text))),
        }
    }
}

impl fmt::Display for Mark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.parts() {
            (kind, Some(value)) => write!(f, "{kind}:{value}"),
            (kind, None) => f.write_str(kind),
        }
    }
}

impl Constraint {
    /// Every `type` in JSON, each with whether it takes exactly two cells.
    pub(crate) const TYPES: [(&str, bool); 12] = [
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
    ];

    /// The cells that the constraint names.
    pub fn cells(&self) -> &[Cell] {
        match self {
            Self::Greater { cells }
            | Self::Difference { cells, .. }
            | Self::Ratio { cells, .. }
            | Self::Sum { cells, .. } => cells,
            Self::Thermo { cells } | Self::House { cells } => cells,
            Self::Even { cell } | Self::Odd { cell } => std::slice::from_ref(cell),
            Self::Diagonals | Self::AllMarked { .. } | Self::AntiKnight | Self::AntiKing => &[],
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
            _ => vec![],
        }
    }

    /// For `all-marked`, the marks that are drawn wherever they hold.
    pub(crate) fn complete_marks(&self) -> Option<Vec<Mark>> {
        let Self::AllMarked { marks } = self else { return None };
        Some(marks.iter().filter_map(|mark| mark.parse().ok()).collect())
    }

    /// The rules for the constraint at `index`. `extra_houses` counts the `house` constraints so far.
    pub(super) fn compile(&self, index: usize, size: usize, extra_houses: &mut u8) -> Vec<Rule> {
        let at = |cell: &Cell| cell.index(size);
        let only = |cell, digits| vec![Rule::Only(Only { cell: at(cell), digits, constraint: index })];
        let apart = |sight| {
            let pairs = moves(sight, size);
            pairs.map(|cells| Rule::Distinct { cells: cells.map(|cell| at(&cell)), sight }).collect()
        };
        match self {
            Self::Greater { .. }
            | Self::Difference { .. }
            | Self::Ratio { .. }
            | Self::Sum { .. }
            | Self::Thermo { .. } => {
                let pair = |(mark, cells): (Mark, [Cell; 2])| {
                    let basis = Basis::Marked { mark, constraint: index };
                    Rule::Pair(Relation { cells: cells.map(|cell| at(&cell)), basis })
                };
                self.marks().into_iter().map(pair).collect()
            }
            // What it says depends on the other constraints, so it is compiled after them all.
            Self::AllMarked { .. } => vec![],
            Self::Diagonals => {
                let house = |(number, cells)| Rule::House { name: House::Diagonal(number), cells };
                (1..).zip(diagonals(size)).map(house).collect()
            }
            Self::House { cells } => {
                *extra_houses += 1;
                let cells = cells.iter().map(at).sorted().collect();
                vec![Rule::House { name: House::Extra(*extra_houses), cells }]
            }
            Self::AntiKnight => apart(Sight::Knight),
            Self::AntiKing => apart(Sight::King),
            Self::Even { cell } => only(cell, Digits::up_to(size) - Digits::ODD),
            Self::Odd { cell } => only(cell, Digits::up_to(size) & Digits::ODD),
        }
    }

    /// Whether a full grid obeys the constraint as it is written, among `all` the puzzle's
    /// constraints. It shares nothing with the compiled rules, so it can vouch for them.
    pub(crate) fn is_obeyed_by(&self, grid: &[u8], all: &[Self]) -> bool {
        let size = grid.len().isqrt();
        let digit = |cell: &Cell| grid[cell.index(size)];
        let differ = |sight| moves(sight, size).all(|[a, b]| digit(&a) != digit(&b));
        match self {
            Self::Greater { .. }
            | Self::Difference { .. }
            | Self::Ratio { .. }
            | Self::Sum { .. }
            | Self::Thermo { .. } => self.marks().iter().all(|(mark, [a, b])| mark.holds(digit(a), digit(b))),
            Self::AllMarked { .. } => {
                let marks = self.complete_marks().unwrap_or_default();
                let drawn = all.iter().flat_map(Self::marks).filter(|(mark, _)| marks.contains(mark));
                let drawn =
                    drawn.map(|(_, [a, b])| (a.min(b).index(size), a.max(b).index(size))).collect_vec();
                super::layout::neighbours(size).all(|(a, b)| {
                    !marks.iter().any(|mark| mark.holds(grid[a], grid[b])) || drawn.contains(&(a, b))
                })
            }
            Self::Diagonals => {
                diagonals(size).iter().all(|cells| cells.iter().map(|&cell| grid[cell]).all_unique())
            }
            Self::House { cells } => cells.iter().map(digit).all_unique(),
            Self::AntiKnight => differ(Sight::Knight),
            Self::AntiKing => differ(Sight::King),
            Self::Even { cell } => digit(cell) % 2 == 0,
            Self::Odd { cell } => digit(cell) % 2 == 1,
        }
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
            Self::House { cells } => (cells, false),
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
        self.cells().iter().try_for_each(|cell| cell.check_inside(size))?;
        let fault = match (self, self.cells().iter().duplicates().next()) {
            (_, Some(&cell)) => message!("cell-named-twice", cell),
            (Self::Thermo { cells }, _) if cells.len() < 2 => message!("thermometer-too-short"),
            (Self::House { cells }, _) if cells.len() != size => {
                message!("wrong-house-size", size, count = cells.len())
            }
            (Self::AllMarked { marks }, _) => {
                return marks.iter().try_for_each(|mark| mark.parse::<Mark>().map(drop));
            }
            _ => return Ok(()),
        };
        Err(Kind::Constraint.saying(fault))
    }
}

/// The cells of the diagonals from the top left and from the top right.
fn diagonals(size: usize) -> [Vec<usize>; 2] {
    [
        (0..size).map(|row| row * size + row).collect(),
        (0..size).map(|row| (row + 1) * size - 1 - row).collect(),
    ]
}

/// Each pair of cells that a chess move joins, but for those in one row or column.
fn moves(sight: Sight, size: usize) -> impl Iterator<Item = [Cell; 2]> {
    let steps: &[(usize, isize)] =
        if sight == Sight::Knight { &[(1, -2), (1, 2), (2, -1), (2, 1)] } else { &[(1, -1), (1, 1)] };
    (0..size * size).cartesian_product(steps).filter_map(move |(index, &(down, across))| {
        let from = Cell::at(index, size);
        let to = Cell::new(from.row() + down, from.column().checked_add_signed(across)?)?;
        to.is_inside(size).then_some([from, to])
    })
}
