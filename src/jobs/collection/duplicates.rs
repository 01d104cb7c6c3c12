//! Finds the puzzles that repeat an earlier one, or its solution, in disguise.

use std::cell::LazyCell;
use std::collections::HashMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use itertools::Itertools;

use super::Entry;
use crate::jobs::options::Options;
use crate::jobs::solve::solve_in_time;
use crate::puzzle::{MAX_SIZE, Puzzle};
use crate::solver::canonical::{self, Key};

/// What stays of a puzzle and its solution under any disguise. Making it is the slow part of a comparison.
#[derive(Clone, Debug)]
pub struct Fingerprint {
    puzzle: Key,
    /// The [`texture`] of the solution, and the puzzle filled in.
    solution: Option<(u64, Puzzle)>,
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
        let filled = |grid: &[u8]| (texture(grid, puzzle.size()), puzzle.with_givens(grid.to_vec()));
        let solution = solve_in_time(puzzle, options).and_then(|found| found.unique().map(filled));
        Self { puzzle: canonical::key(puzzle), solution }
    }
}

/// A hash of a full grid that no disguise changes: of the cycles that the digits make between each two
/// lines. It is far quicker than the standard form, which only grids of one texture then need.
fn texture(grid: &[u8], size: usize) -> u64 {
    let hash = |value: u64| BuildHasherDefault::<DefaultHasher>::new().hash_one(value);
    let of_axis = |(across, along): (usize, usize)| {
        let mut lines = vec![0_u64; size];
        for [a, b] in (0..size).array_combinations() {
            let mut next = [0; MAX_SIZE + 1];
            (0..size).for_each(|at| {
                next[usize::from(grid[a * across + at * along])] = grid[b * across + at * along]
            });
            let cycle = |start: u8| {
                std::iter::successors(Some(start), move |&digit| {
                    Some(next[usize::from(digit)]).filter(|&to| to != start)
                })
            };
            let lengths: u64 = (1..=size as u8).map(|digit| (cycle(digit).count() as u64).pow(5)).sum();
            (lines[a], lines[b]) = (lines[a] + lengths, lines[b] + lengths);
        }
        lines.into_iter().map(hash).fold(0, u64::wrapping_add)
    };
    [(size, 1), (1, size)].map(of_axis).into_iter().map(hash).fold(0, u64::wrapping_add)
}

/// For each puzzle, the first earlier one that it repeats.
pub fn duplicates(prints: impl IntoIterator<Item = Fingerprint>) -> Vec<Option<Duplicate>> {
    let (mut puzzles, mut textures) = (HashMap::new(), HashMap::<_, Vec<_>>::new());
    let judge = |(index, print): (usize, Fingerprint)| {
        let first = *puzzles.entry(print.puzzle).or_insert(index);
        if first < index {
            return Some(Duplicate::Puzzle(first));
        }
        let (texture, filled) = print.solution?;
        let key = LazyCell::new(move || canonical::solution_key(&filled, filled.givens()));
        let alike: &mut Vec<(usize, LazyCell<Option<Key>, _>)> = textures.entry(texture).or_default();
        if !alike.is_empty() && key.is_none() {
            return None;
        }
        let first = alike.iter().find(|(_, other)| **other == *key).map(|&(first, _)| first);
        alike.extend(first.is_none().then_some((index, key)));
        first.map(Duplicate::Solution)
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

#[test]
fn no_disguise_hides_a_shared_solution() {
    use rand_core::SeedableRng;

    let puzzle: Puzzle =
        "...2...6827.8...19..4.......4.53.....9.....8.....68.7.......3..32...7.4648...6...".parse().unwrap();
    let full = puzzle.with_givens(crate::solver::exact::solve(&puzzle).unique().unwrap().to_vec());
    let other =
        "..21.8.6.......9.3.6.23..14..4..35..685..24.17........8..3.6.......5...2.3..296.8".parse().unwrap();
    let mut rng = rand_pcg::Pcg32::seed_from_u64(1);
    for _ in 0..20 {
        let disguised = canonical::Disguise::random(&full, &mut rng).apply(&full);
        let prints = [&other, &puzzle, &disguised].map(|one| Fingerprint::of(one, &Options::default()));
        assert_eq!(duplicates(prints), [None, None, Some(Duplicate::Solution(1))]);
    }
}
