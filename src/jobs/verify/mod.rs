//! Checks a saved explanation. It knows the rules of the puzzle, and of a technique only how large it can be.

mod claims;
mod replay;
mod step;
#[cfg(test)]
mod tests;

use std::fmt;

use serde::Serialize;

pub use replay::{verify_value, verify_value_in};

use crate::{Message, message};

/// An explanation that passed the check. `Display` says what was checked, and what was not.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Verified {
    /// The number of steps.
    pub steps: usize,
    /// How many of them assume one solution.
    pub assuming_unique: usize,
    /// How many of those bring no deadly pattern that can be checked, and so were checked only
    /// against the solution.
    pub checked_against_solution: usize,
}

impl Verified {
    /// The parts of an explanation that no check reads.
    pub const NOT_CHECKED: [&str; 5] = ["text", "summary", "grade", "links", "reasoning"];

    /// What was checked, and what was not.
    pub fn to_message(&self) -> Message {
        let Self { steps, assuming_unique, checked_against_solution: unproved } = *self;
        message!("verified", steps, proved = assuming_unique - unproved, unproved)
    }
}

impl fmt::Display for Verified {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.to_message().fmt(f)
    }
}

/// Why an explanation did not pass the check.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.to_message())]
#[non_exhaustive]
pub enum VerifyError {
    /// The text is not an explanation.
    Unreadable(String),
    /// A step does not follow.
    Step {
        /// The step's number, from 1.
        number: usize,
        /// The technique that the step names.
        technique: String,
        /// What is wrong with it.
        reason: String,
    },
    /// The status, a solution or the answer is not what the explanation says.
    Claim(String),
}

impl VerifyError {
    /// The whole fault. Its reason is in the language that the check was asked for in.
    pub fn to_message(&self) -> Message {
        match self {
            Self::Unreadable(reason) | Self::Claim(reason) => Message::verbatim(reason),
            Self::Step { number, technique, reason } => {
                message!("step-at-fault", number = *number, technique, reason)
            }
        }
    }
}

/// Checks one JSON result of `explain`, `why` or `hint`: that the facts of each step force its
/// conclusions, and that the status, the solution and the answer are true.
pub fn verify(json: &str) -> Result<Verified, VerifyError> {
    let value = serde_json::from_str(json.trim_start_matches('\u{feff}'));
    let value = value.map_err(|fault| message!("result-not-json", cause = fault.to_string()));
    verify_value(&value.map_err(|reason| VerifyError::Unreadable(reason.to_string()))?)
}
