//! The proof check. It knows the rules of the puzzle and nothing of any technique's reasoning.

mod backtrack;
mod facts;
mod learning;
mod replay;
#[cfg(test)]
mod tests;

pub(crate) use replay::verify_value;

use crate::digits::Digits;
use crate::puzzle::{Candidate, Position, Puzzle};
use crate::step::Uses;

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

/// Whether the facts force every conclusion; with no conclusions, whether they contradict each other.
pub(crate) fn forces(
    puzzle: &Puzzle,
    position: &Position,
    uses: &Uses,
    placements: &[Candidate],
    eliminations: &[Candidate],
) -> bool {
    facts::judge(puzzle, position, uses, placements, eliminations) == Ok(facts::Verdict::Forced)
}

/// Whether a full grid obeys every rule of the puzzle.
pub(crate) fn is_solution(puzzle: &Puzzle, grid: &[u8]) -> bool {
    let all = Digits::up_to(puzzle.size());
    let fits = |(cell, (&given, &digit)): (usize, (&u8, &u8))| match given {
        0 => usize::from(digit) <= puzzle.size() && puzzle.allowed(cell).has(digit),
        _ => given == digit,
    };
    let complete = |house: &Vec<usize>| house.iter().map(|&cell| grid[cell]).collect::<Digits>() == all;
    grid.len() == puzzle.givens().len()
        && puzzle.givens().iter().zip(grid).enumerate().all(fits)
        && puzzle.layout().houses.iter().all(complete)
        && puzzle.relations().iter().all(|rule| rule.allows(grid[rule.cells[0]], grid[rule.cells[1]]))
}
