//! How work on a puzzle came out.

use serde::Serialize;

/// How work on a puzzle came out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Status {
    /// It has one solution, and the steps reach it.
    Solved,
    /// It has one solution, and the steps settle the cell that was asked about.
    Answered,
    /// It has one solution, and the allowed techniques do not reach it.
    Stuck,
    /// The time limit came first, perhaps before it was known whether there is a solution.
    TimedOut,
    /// It has no solution.
    NoSolution,
    /// It has more than one solution.
    MultipleSolutions,
}

impl Status {
    pub(crate) const ALL: [Self; 6] = [
        Self::Solved,
        Self::Answered,
        Self::Stuck,
        Self::TimedOut,
        Self::NoSolution,
        Self::MultipleSolutions,
    ];

    /// Whether the puzzle itself is at fault.
    pub fn is_fault(self) -> bool {
        matches!(self, Self::NoSolution | Self::MultipleSolutions)
    }

    /// The name that the JSON gives it.
    pub fn id(self) -> &'static str {
        match self {
            Self::Solved => "solved",
            Self::Answered => "answered",
            Self::Stuck => "stuck",
            Self::TimedOut => "timed-out",
            Self::NoSolution => "no-solution",
            Self::MultipleSolutions => "multiple-solutions",
        }
    }
}
