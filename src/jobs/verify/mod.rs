//! Checks a saved explanation. It knows the rules of the puzzle and nothing of any technique's reasoning.

mod replay;
#[cfg(test)]
mod tests;

pub use replay::verify_value;

/// An explanation that passed the check.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Verified {
    /// The number of steps.
    pub steps: usize,
    /// How many of them assume one solution. These are checked against that solution, not by their facts.
    pub assuming_unique: usize,
}

/// Why an explanation did not pass the check.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum VerifyError {
    /// The text is not an explanation.
    #[error("{0}")]
    Unreadable(String),
    /// A step does not follow.
    #[error("step {number} ({technique}): {reason}")]
    Step {
        /// The step's number, from 1.
        number: usize,
        /// The technique that the step names.
        technique: String,
        /// What is wrong with it.
        reason: String,
    },
    /// The status or a solution is not what the explanation says.
    #[error("{0}")]
    Claim(String),
}

/// Checks one JSON result of `explain`, `why` or `hint`: that the facts of each step force its
/// conclusions, and that the status and the solution are true.
pub fn verify(json: &str) -> Result<Verified, VerifyError> {
    let value = serde_json::from_str(json);
    verify_value(&value.map_err(|fault| VerifyError::Unreadable(format!("it is not JSON: {fault}")))?)
}
