//! A dropped step leaves its candidates standing. A later pattern that rules one of them out must
//! remove it too, or its result would be less than its words claim.

use crate::jobs::options::Options;
use crate::proof::Rating;
use crate::puzzle::{Candidate, Position, Puzzle};
use crate::solver::engine::stepper::Stepper;
use crate::solver::engine::{Deduction, Watch, at_width};
use crate::solver::grid::{Grid, Rules};
use crate::techniques::Ladder;

/// A chain is too slow to find again, and its words name what it removes.
const FIRST_CHAIN: Rating = Rating(62);

/// Gives each pattern all the removals that it has where it now stands, but for those of later steps.
pub(super) fn widen(puzzle: &Puzzle, start: &Position, deductions: &mut [Deduction]) {
    let made: Vec<Candidate> = deductions.iter().flat_map(|one| one.eliminations.clone()).collect();
    if made.is_empty() {
        return;
    }
    let (rules, mut position) = (Rules::new(puzzle), start.clone());
    for deduction in deductions {
        if !deduction.eliminations.is_empty() && deduction.rating < FIRST_CHAIN {
            let found = at_width!(puzzle.size(), find_again(&rules, &position, deduction));
            deduction.eliminations.extend(found.into_iter().filter(|gone| !made.contains(gone)));
            deduction.eliminations.sort();
        }
        deduction.change(&mut position);
    }
}

/// The removals of the same pattern in this position.
fn find_again<const W: usize>(rules: &Rules, position: &Position, deduction: &Deduction) -> Vec<Candidate> {
    let options = Options::default();
    // The puzzle at hand may have a player's entries as givens, which misleads an argument from uniqueness.
    let stepper = Stepper::new(Grid::at(rules, position), Ladder::<W>::TEACH, options.permit(false));
    let rungs = stepper.open_rungs().filter(|rung| rung.techniques().any(|own| own == deduction.technique));
    let mut finds = rungs.flat_map(|rung| stepper.finds(rung, deduction.rating, &Watch::default()));
    let is_same = |find: &Deduction| {
        (&find.uses, find.pattern.phrase.key, &find.pattern.houses)
            == (&deduction.uses, deduction.pattern.phrase.key, &deduction.pattern.houses)
            && deduction.eliminations.iter().all(|gone| find.eliminations.contains(gone))
    };
    finds.find(is_same).map_or(vec![], |find| find.eliminations)
}
