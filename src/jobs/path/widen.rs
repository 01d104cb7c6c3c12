//! A dropped step leaves its candidates standing. A later pattern that rules one of them out must
//! remove it too, or its result would be less than its words claim.

use std::collections::HashSet;

use crate::puzzle::{Candidate, Position, Puzzle};
use crate::solver::engine::stepper::Stepper;
use crate::solver::engine::{Deduction, Permit, Watch, at_width};
use crate::solver::grid::{Grid, Rules};
use crate::techniques::{Ladder, Stage};

/// Gives a pattern those of the removals that it has in this grid which are `wanted`.
pub(super) fn widen<const W: usize>(
    grid: &Grid<W>,
    deduction: &mut Deduction,
    wanted: impl Fn(&Candidate) -> bool,
) {
    // A chain is too slow to find again, and its words name what it removes. The puzzle at hand may
    // have a player's entries as givens, which misleads an argument from uniqueness.
    if deduction.technique.stage >= Stage::Chain || deduction.technique.assumes_unique() {
        return;
    }
    let is_open = |gone: &&Candidate| grid.candidates(gone.cell.index(grid.size)).has(gone.digit);
    let is_same = |find: &Deduction| {
        (&find.uses, find.pattern.phrase.key, &find.pattern.houses)
            == (&deduction.uses, deduction.pattern.phrase.key, &deduction.pattern.houses)
            && deduction.eliminations.iter().filter(is_open).all(|gone| find.eliminations.contains(gone))
    };
    let stepper = Stepper::new(grid.clone(), &[], Permit::EVERYTHING);
    let rungs = Ladder::<W>::SWEEPS.iter().chain(Ladder::<W>::TEACH);
    let rungs = rungs
        .filter(|rung| rung.suits(grid.rules) && rung.techniques().any(|own| own == deduction.technique));
    let mut finds = rungs.flat_map(|rung| stepper.finds(rung, deduction.rating, &Watch::default()));
    if let Some(mut wider) = finds.find(is_same) {
        wider.eliminations.retain(|gone| deduction.eliminations.contains(gone) || wanted(gone));
        *deduction = Deduction { settled: std::mem::take(&mut deduction.settled), ..wider };
    }
}

/// Widens each pattern of a pruned list, but for the removals of later steps.
pub(crate) fn widen_all(puzzle: &Puzzle, start: &Position, deductions: &mut [Deduction]) {
    fn each<const W: usize>(rules: &Rules, start: &Position, deductions: &mut [Deduction]) {
        let made: HashSet<Candidate> = deductions.iter().flat_map(|one| one.eliminations.clone()).collect();
        let mut grid = Grid::<W>::at(rules, start);
        for deduction in deductions {
            // One that can be pruned by single eliminations keeps to the cells where it is needed.
            let cells: Vec<_> = deduction.eliminations.iter().map(|gone| gone.cell).collect();
            let is_whole = deduction.relies_for.is_empty();
            if !cells.is_empty() && !deduction.places_digit() {
                widen(&grid, deduction, |gone| {
                    !made.contains(gone) && (is_whole || cells.contains(&gone.cell))
                });
            }
            deduction.clone().apply(&mut grid);
        }
    }
    at_width!(puzzle.size(), each(&Rules::new(puzzle), start, deductions));
}
