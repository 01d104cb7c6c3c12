//! Cells, houses and candidates, and how each is written.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::{MAX_EXTRA_HOUSES, MAX_SIZE, PuzzleError, PuzzleErrorKind};
use crate::message;

/// A cell of the grid, written `r5c3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Cell {
    row: u8,
    column: u8,
}

impl Cell {
    /// The cell in this row and column, each counted from 1, unless no grid is that large.
    pub fn new(row: usize, column: usize) -> Option<Self> {
        let index = |number: usize| (1..=MAX_SIZE).contains(&number).then(|| number as u8 - 1);
        Some(Self { row: index(row)?, column: index(column)? })
    }

    /// The row, counted from 1.
    pub fn row(self) -> usize {
        usize::from(self.row) + 1
    }

    /// The column, counted from 1.
    pub fn column(self) -> usize {
        usize::from(self.column) + 1
    }

    /// The cell with this reading-order index in a grid of this size.
    pub(crate) fn at(index: usize, size: usize) -> Self {
        Self { row: (index / size) as u8, column: (index % size) as u8 }
    }

    pub(crate) fn index(self, size: usize) -> usize {
        usize::from(self.row) * size + usize::from(self.column)
    }

    pub(crate) fn is_inside(self, size: usize) -> bool {
        self.row() <= size && self.column() <= size
    }

    pub(crate) fn check_inside(self, size: usize) -> Result<(), PuzzleError> {
        let outside = || PuzzleErrorKind::Cell.saying(message!("cell-outside-grid", cell = self, size));
        if self.is_inside(size) { Ok(()) } else { Err(outside()) }
    }

    /// Rows plus columns between two cells: 1 for neighbours.
    pub(crate) fn distance(self, other: Self) -> usize {
        usize::from(self.row.abs_diff(other.row) + self.column.abs_diff(other.column))
    }
}

/// A number from 1 to the largest size, turned into an index from 0.
fn ordinal(text: &str) -> Option<u8> {
    let number: u8 = text.parse().ok().filter(|_| !text.starts_with('+'))?;
    (1..=MAX_SIZE).contains(&usize::from(number)).then(|| number - 1)
}

impl FromStr for Cell {
    type Err = PuzzleError;

    /// Reads `r5c3`, `R5C3` or `E3`.
    fn from_str(name: &str) -> Result<Self, PuzzleError> {
        let lower = name.trim().to_ascii_lowercase();
        let numbered = || {
            let (row, column) = lower.strip_prefix('r')?.split_once('c')?;
            Some(Self { row: ordinal(row)?, column: ordinal(column)? })
        };
        let lettered = || {
            let letter = lower.bytes().next().filter(|letter| (b'a'..=b'y').contains(letter))?;
            Some(Self { row: letter - b'a', column: ordinal(&lower[1..])? })
        };
        numbered().or_else(lettered).ok_or_else(|| PuzzleErrorKind::Cell.saying(message!("not-a-cell", name)))
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "r{}c{}", self.row(), self.column())
    }
}

/// A group of cells that holds every digit once. Numbers count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub enum House {
    /// A row, written `r5`.
    Row(u8),
    /// A column, written `c3`.
    Column(u8),
    /// A box or jigsaw region, written `b4`.
    Box(u8),
    /// The diagonal from the top left (`d1`) or the top right (`d2`).
    Diagonal(u8),
    /// The house of a `house` constraint, written `x1` for the first.
    Extra(u8),
}

impl FromStr for House {
    type Err = PuzzleError;

    fn from_str(name: &str) -> Result<Self, PuzzleError> {
        let parts = name.split_at_checked(1).filter(|(_, number)| !number.starts_with('+'));
        let parts =
            parts.and_then(|(kind, number)| Some((kind, number.parse::<u8>().ok().filter(|&n| n > 0)?)));
        let fits = |number: u8, most: usize| usize::from(number) <= most;
        match parts {
            Some(("r" | "R", number)) if fits(number, MAX_SIZE) => Ok(Self::Row(number)),
            Some(("c" | "C", number)) if fits(number, MAX_SIZE) => Ok(Self::Column(number)),
            Some(("b" | "B", number)) if fits(number, MAX_SIZE) => Ok(Self::Box(number)),
            Some(("d" | "D", number)) if fits(number, MAX_SIZE) => Ok(Self::Diagonal(number)),
            Some(("x" | "X", number)) if fits(number, MAX_EXTRA_HOUSES) => Ok(Self::Extra(number)),
            _ => Err(PuzzleErrorKind::House.saying(message!("not-a-house", name))),
        }
    }
}

impl fmt::Display for House {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Row(number) => write!(f, "r{number}"),
            Self::Column(number) => write!(f, "c{number}"),
            Self::Box(number) => write!(f, "b{number}"),
            Self::Diagonal(number) => write!(f, "d{number}"),
            Self::Extra(number) => write!(f, "x{number}"),
        }
    }
}

macro_rules! serde_by_name {
    ($name:ty) => {
        impl Serialize for $name {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> Deserialize<'de> for $name {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
            }
        }
    };
}
serde_by_name!(Cell);
serde_by_name!(House);
crate::messages::values!(Text, |name| format!("{name}"), Cell, House);

/// One digit in one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Candidate {
    /// The cell.
    pub cell: Cell,
    /// The digit, from 1 to the size of the grid.
    pub digit: u8,
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cells_are_read_in_every_spelling() {
        for name in ["r5c3", "R5C3", "E3", "e3"] {
            assert_eq!(name.parse::<Cell>().unwrap().to_string(), "r5c3");
        }
        assert_eq!("R12".parse::<Cell>().unwrap().to_string(), "r18c12");
        for name in ["", "r0c1", "r1c26", "é3", "Z1", "r1c", "r+1c1"] {
            assert!(name.parse::<Cell>().is_err(), "{name}");
        }
    }
}
