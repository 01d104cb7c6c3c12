//! Difficulty on the Sudoku Explainer scale.

use std::fmt;

use serde::{Serialize, Serializer};

/// A difficulty on the Sudoku Explainer scale, from 1.0 upwards in tenths.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Rating(pub(crate) u8);

impl Rating {
    /// The rating as a number, such as 7.2.
    pub fn value(self) -> f64 {
        f64::from(self.0) / 10.0
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}", self.0 / 10, self.0 % 10)
    }
}

impl Serialize for Rating {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_f64(self.value())
    }
}
