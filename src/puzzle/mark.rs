//! What a sign, a dot or a line says about the digits of two cells.

use std::fmt;
use std::str::FromStr;

use super::{Cell, Constraint, PuzzleError, PuzzleErrorKind as Kind};
use crate::message;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) enum Mark {
    /// The first is greater than the second.
    Greater,
    Difference(u8),
    Ratio(u8),
    Sum(u8),
    /// They differ by at least this much, as neighbours on a whisper do.
    Apart(u8),
    /// They are equal, as twins on a palindrome are.
    Same,
}

impl Mark {
    pub fn holds(self, first: u8, second: u8) -> bool {
        let (a, b) = (u32::from(first), u32::from(second));
        match self {
            Self::Greater => a > b,
            Self::Difference(value) => a.abs_diff(b) == u32::from(value),
            Self::Ratio(value) => a.max(b) == a.min(b) * u32::from(value),
            Self::Sum(value) => a + b == u32::from(value),
            Self::Apart(least) => a.abs_diff(b) >= u32::from(least),
            Self::Same => a == b,
        }
    }

    pub fn survives_reversal(self, size: usize) -> bool {
        match self {
            Self::Greater | Self::Difference(_) | Self::Apart(_) | Self::Same => true,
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
            Self::Apart(least) => ("whisper", Some(least)),
            Self::Same => ("palindrome", None),
        }
    }

    pub fn between(self, cells: [Cell; 2]) -> Constraint {
        match self {
            Self::Greater => Constraint::Greater { cells },
            Self::Difference(value) => Constraint::Difference { cells, value },
            Self::Ratio(value) => Constraint::Ratio { cells, value },
            Self::Sum(value) => Constraint::Sum { cells, value },
            Self::Apart(min) => Constraint::Whisper { cells: cells.into(), min },
            Self::Same => Constraint::Palindrome { cells: cells.into() },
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
