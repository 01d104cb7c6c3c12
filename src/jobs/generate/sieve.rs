//! Keeps the new puzzles among the results of attempts, and knows when to give up.

use std::collections::HashSet;

use crate::puzzle::Puzzle;
use crate::solver::canonical::{self, Key};

const MOST_REPEATS: usize = 500;
const MOST_FAILURES: usize = 5_000;

pub(crate) struct Sieve {
    seed: u64,
    seen: HashSet<Key>,
    /// Since the last new puzzle.
    repeats: usize,
    failures: usize,
}

/// A puzzle with what [`Sieve::pass`] compares, which any thread can work out.
pub(crate) fn keyed(puzzle: Puzzle) -> (Key, Puzzle) {
    (canonical::key(&puzzle), puzzle)
}

impl Sieve {
    pub(super) fn new(seed: u64) -> Self {
        Self { seed, seen: HashSet::new(), repeats: 0, failures: 0 }
    }

    /// Takes the next attempt's result. Gives back a new puzzle, named by the seed and its number.
    pub fn pass(&mut self, result: Option<(Key, Puzzle)>) -> Option<Puzzle> {
        let Some((key, mut puzzle)) = result else {
            self.failures += 1;
            return None;
        };
        if !self.seen.insert(key) {
            self.repeats += 1;
            return None;
        }
        (self.repeats, self.failures) = (0, 0);
        puzzle.id = Some(format!("{}-{}", self.seed, self.seen.len()));
        Some(puzzle)
    }

    pub fn is_exhausted(&self) -> bool {
        self.repeats >= MOST_REPEATS || self.failures >= MOST_FAILURES
    }

    /// Why nothing more is to be expected.
    pub fn reason(&self) -> &'static str {
        if self.repeats > 0 {
            "further tries gave only the same puzzles in disguise"
        } else {
            "thousands of tries found no such puzzle, so there may be none; try another size or level"
        }
    }
}
