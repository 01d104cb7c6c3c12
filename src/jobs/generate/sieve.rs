//! Keeps the new puzzles among the results of attempts, and knows when to give up.

use std::collections::HashSet;

use crate::message;
use crate::messages::Message;
use crate::puzzle::Puzzle;
use crate::solver::canonical::{self, Key};

const MOST_REPEATS: usize = 500;
const MOST_FAILURES: usize = 5_000;

/// Keeps the new puzzles among a generator's draws, and knows when to give up.
#[derive(Clone, Debug)]
pub struct Sieve {
    seed: u64,
    seen: HashSet<Key>,
    /// Since the last new puzzle.
    repeats: usize,
    failures: usize,
}

/// What one attempt gave, with all that a [`Sieve`] compares worked out.
#[derive(Clone, Debug)]
pub struct Draw(Option<(Key, Puzzle)>);

impl Draw {
    pub(super) fn new(found: Option<Puzzle>) -> Self {
        Self(found.map(|puzzle| (canonical::key(&puzzle), puzzle)))
    }
}

impl Sieve {
    pub(super) fn new(seed: u64) -> Self {
        Self { seed, seen: HashSet::new(), repeats: 0, failures: 0 }
    }

    /// Takes the next draw. Gives back a new puzzle, named by the seed and its number.
    pub fn pass(&mut self, draw: Draw) -> Option<Puzzle> {
        let Some((key, mut puzzle)) = draw.0 else {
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

    /// Gets ready for the draws of another generator. Its puzzles are numbered on, and repeat none of these.
    pub fn renew(&mut self) {
        (self.repeats, self.failures) = (0, 0);
    }

    /// Once nothing more is to be expected, why.
    pub fn shortfall(&self) -> Option<Message> {
        (self.repeats >= MOST_REPEATS || self.failures >= MOST_FAILURES).then(|| match self.repeats {
            0 => message!("generate-none-found"),
            _ => message!("generate-only-repeats"),
        })
    }
}
