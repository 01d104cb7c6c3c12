//! Brings a draft within a range of effort.

use std::ops::RangeInclusive;

use super::dice::Dice;
use super::draft::Draft;
use super::goal::{Depth, Verdict};
use super::plan::Plan;
use crate::jobs::grade::grade;
use crate::jobs::options::Options;
use crate::puzzle::Puzzle;

fn effort(puzzle: &Puzzle) -> Option<f64> {
    grade(puzzle, &Options::default()).grade?.effort
}

/// A draft has as few givens as its level allows, so it cannot be made longer, but more of them shorten it.
pub(super) fn within(
    range: &RangeInclusive<f64>,
    mut draft: Draft,
    plan: &Plan,
    dice: &mut Dice,
) -> Option<Draft> {
    let mut now = effort(&draft.puzzle)?;
    // A puzzle that does without givens is meant to.
    let takes_givens = plan.givens.is_none() && draft.given_count() > 0;
    for orbit in dice.shuffled(draft.orbits(plan, false)).into_iter().filter(|_| takes_givens) {
        if now <= *range.end() {
            break;
        }
        let puzzle = draft.toggled(orbit);
        if puzzle.blank_count() > 0
            && plan.goal.judge(&puzzle, Depth::Full) == Verdict::Fits
            && let Some(less) = effort(&puzzle).filter(|less| less >= range.start())
        {
            (draft.puzzle, now) = (puzzle, less);
        }
    }
    (range.contains(&now) && plan.goal.is_confirmed(&draft.puzzle)).then_some(draft)
}
