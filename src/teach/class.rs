//! Different puzzles of equal difficulty, for the pupils of a class.

use std::cmp::Reverse;
use std::collections::HashMap;

use itertools::Itertools;
use rand_core::SeedableRng;
use rand_pcg::Pcg32;

use super::Worksheet;
use super::stock::upright;
use crate::jobs::grade;
use crate::jobs::options::Options;
use crate::puzzle::{Basis, Mark, Puzzle};
use crate::solver::exact;

impl Worksheet {
    /// Up to `count` puzzles of one level, as close in effort as the pool allows. If the pool has too few, the
    /// rest are those puzzles rearranged, and the second value says how many.
    pub fn class_set(pool: &[Puzzle], count: usize, seed: u64) -> (Vec<Puzzle>, usize) {
        let graded = pool.iter().enumerate().filter_map(|(index, puzzle)| {
            let grade = grade::grade(puzzle, &Options::default()).grade?;
            Some((grade.level, (index, grade.effort.unwrap_or(f64::from(grade.rating.0)))))
        });
        let by_level = graded.into_group_map().into_iter();
        let commonest = by_level.max_by_key(|(level, alike)| (alike.len(), Reverse(*level)));
        let mut ranked = commonest.map(|(_, alike)| alike).unwrap_or_default();
        ranked.sort_by(|a, b| a.1.total_cmp(&b.1));
        let spread = |run: &[(usize, f64)]| run[run.len() - 1].1 - run[0].1;
        let closest = ranked.windows(count.max(1)).min_by(|a, b| spread(a).total_cmp(&spread(b)));
        let chosen = closest.unwrap_or(&ranked).iter().map(|&(index, _)| index).sorted();
        let chosen = chosen.map(|index| pool[index].clone()).collect_vec();

        let mut rng = Pcg32::seed_from_u64(seed);
        let disguise = |(turn, puzzle): (usize, &Puzzle)| {
            let mut moved = upright(puzzle, &mut rng).apply(puzzle);
            moved.id = moved.id.map(|id| format!("{id}-{}", 1 + turn / chosen.len()));
            moved
        };
        let disguises = chosen.iter().cycle().take(20 * count).enumerate().map(disguise);
        let look = |puzzle: &Puzzle| {
            let marks = puzzle.relations().map(|one| match one.basis {
                Basis::Marked { mark: Mark::Greater, .. } => one.cells,
                _ => [one.cells[0].min(one.cells[1]), one.cells[0].max(one.cells[1])],
            });
            (puzzle.givens().to_vec(), marks.sorted().collect_vec())
        };
        // Neighbours cannot copy each other's answers, so a solution comes again only when all have been used.
        let mut uses = HashMap::new();
        let mut times_used = |puzzle: &Puzzle| {
            let solution = exact::solve(puzzle).unique().map(<[u8]>::to_vec);
            *uses.entry(solution).and_modify(|count| *count += 1).or_insert(0)
        };
        let (own, mut set, mut fresh) = (chosen.len(), vec![], 0);
        for (index, puzzle) in chosen.iter().cloned().chain(disguises).unique_by(look).enumerate() {
            let used = times_used(&puzzle);
            set.push((used, index, puzzle));
            fresh += usize::from(used == 0);
            if fresh == count {
                break;
            }
        }
        set.sort_by_key(|&(used, index, _)| (used, index));
        set.truncate(count);
        let rearranged = set.iter().filter(|&&(_, index, _)| index >= own).count();
        (set.into_iter().map(|(.., puzzle)| puzzle).collect(), rearranged)
    }
}
