//! Whether a puzzle has no solution, one or several, found by search and with no explanation.
//!
//! Plain search is fastest on nearly every puzzle and hopeless on a few, so it gets a budget of
//! guesses, and clause learning takes over when that runs out.

mod bands;
mod learning;
mod network;
mod search;
#[cfg(test)]
mod tests;

use crate::puzzle::Puzzle;
use crate::solver::engine::Watch;

use network::Network;

/// The fresh starts that plain search gets. Clauses say little about a long sum, so they wait longer.
const ROUNDS: u32 = 6;
const ROUNDS_WITH_SUMS: u32 = 16;

/// The solutions of a puzzle. Each has one digit per cell, in reading order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Solutions {
    /// No grid obeys the rules.
    None,
    /// The only solution.
    One(Vec<u8>),
    /// Two different solutions; there may be more.
    Several([Vec<u8>; 2]),
}

impl Solutions {
    /// The solution, if it is the only one.
    pub fn unique(&self) -> Option<&[u8]> {
        if let Self::One(grid) = self { Some(grid) } else { None }
    }

    fn add(&mut self, grid: Vec<u8>) {
        match self {
            Self::None => *self = Self::One(grid),
            Self::One(first) if *first != grid => *self = Self::Several([std::mem::take(first), grid]),
            _ => {}
        }
    }

    fn are_several(&self) -> bool {
        matches!(self, Self::Several(_))
    }
}

/// Finds out whether a puzzle has no solution, one or several. The same puzzle always gives the
/// same answer.
pub fn solve(puzzle: &Puzzle) -> Solutions {
    solve_with(puzzle, puzzle.givens())
}

/// Solves the rules of `puzzle` with other givens, which saves a copy of it in a hot loop.
pub(crate) fn solve_with(puzzle: &Puzzle, givens: &[u8]) -> Solutions {
    solve_until(puzzle, givens, &Watch::default()).unwrap_or(Solutions::None)
}

/// Gives nothing if the watch stops it.
pub(crate) fn solve_until(puzzle: &Puzzle, givens: &[u8], watch: &Watch) -> Option<Solutions> {
    let mut found = Solutions::None;
    let plain = puzzle.is_classic_nine();
    if plain && bands::search(puzzle, givens, &mut found) {
        return Some(found);
    }
    let network = Network::new(puzzle);
    let Some(start) = network.start(puzzle, givens) else { return Some(Solutions::None) };
    let is_late = watch.stop_signal();
    let rounds = if network.wides.is_empty() { ROUNDS } else { ROUNDS_WITH_SUMS };
    let is_searched = !plain && search::search(&network, &start, &mut found, rounds, &is_late);
    (is_searched || learning::search(&network, &start, &mut found, is_late)).then_some(found)
}

/// The ways to complete these digits, by plain search alone. Gives nothing if it is stopped.
pub(crate) fn exhaust(puzzle: &Puzzle, digits: &[u8], is_stopped: &dyn Fn() -> bool) -> Option<Solutions> {
    let (network, mut found) = (Network::new(puzzle), Solutions::None);
    let Some(start) = network.start(puzzle, digits) else { return Some(found) };
    search::search(&network, &start, &mut found, search::MOST_ROUNDS, is_stopped).then_some(found)
}
