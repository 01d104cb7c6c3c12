//! Finds the puzzles that repeat an earlier one, or its solution, in disguise.

use std::collections::HashMap;

use super::Entry;
use crate::jobs::options::Options;
use crate::jobs::solve::solve_in_time;
use crate::puzzle::Puzzle;
use crate::solver::canonical::{self, Key};

/// What stays of a puzzle and its solution under any disguise. Making it is the slow part of a comparison.
#[derive(Clone, Debug)]
pub struct Fingerprint {
    puzzle: Key,
    solution: Option<Key>,
}

/// What a puzzle has in common with the earlier one at this index.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Duplicate {
    /// It is that puzzle, turned, shuffled or relabelled.
    Puzzle(usize),
    /// It is another puzzle on the same full grid. Under 8x8 there are so few grids that this is not reported.
    Solution(usize),
}

impl Fingerprint {
    /// Of the options it heeds `time_limit`.
    pub fn of(puzzle: &Puzzle, options: &Options) -> Self {
        let solution =
            solve_in_time(puzzle, options).and_then(|found| canonical::solution_key(puzzle, found.unique()?));
        Self { puzzle: canonical::key(puzzle), solution }
    }
}

/// For each puzzle, the first earlier one that it repeats.
pub fn duplicates(prints: impl IntoIterator<Item = Fingerprint>) -> Vec<Option<Duplicate>> {
    let (mut puzzles, mut solutions) = (HashMap::new(), HashMap::new());
    let judge = |(index, print): (usize, Fingerprint)| {
        let earlier = |seen: &mut HashMap<Key, usize>, key| {
            Some(*seen.entry(key).or_insert(index)).filter(|&first| first < index)
        };
        let same_puzzle = earlier(&mut puzzles, print.puzzle).map(Duplicate::Puzzle);
        same_puzzle.or_else(|| earlier(&mut solutions, print.solution?).map(Duplicate::Solution))
    };
    prints.into_iter().enumerate().map(judge).collect()
}

/// Sets `duplicate_of` and `same_solution_as`, from a fingerprint for each entry.
pub fn flag_duplicates(entries: &mut [Entry], prints: impl IntoIterator<Item = Fingerprint>) {
    for (index, found) in duplicates(prints.into_iter().take(entries.len())).into_iter().enumerate() {
        match found {
            Some(Duplicate::Puzzle(first)) => entries[index].duplicate_of = Some(entries[first].id()),
            Some(Duplicate::Solution(first)) => entries[index].same_solution_as = Some(entries[first].id()),
            None => {}
        }
    }
}
