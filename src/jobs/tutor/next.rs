//! What can be done next in a position.

use itertools::Itertools;

use crate::jobs::explain::prune::prune;
use crate::jobs::options::Options;
use crate::proof::Rating;
use crate::puzzle::{Position, Puzzle};
use crate::solver::engine::stepper::Stepper;
use crate::solver::engine::{Deduction, End};
use crate::solver::grid::{Grid, Rules};

/// The easiest step, and those that follow it up to the next digit.
pub(super) fn to_next_digit<const W: usize>(
    puzzle: &Puzzle,
    position: &Position,
    options: &Options,
) -> Result<Vec<Deduction>, End> {
    let (rules, watch) = (Rules::new(puzzle), &mut options.watch());
    let mut stepper = Stepper::<W>::teaching(Grid::at(&rules, position), options.permit(true));
    while stepper.taken.last().is_none_or(|last| last.placement.is_none()) {
        match stepper.step(watch) {
            Ok(()) => {}
            // The allowed techniques place no digit, but what they do remove is still a hint.
            Err(End::Stuck) if !stepper.taken.is_empty() => return Ok(stepper.taken),
            Err(end) => return Err(end),
        }
    }
    Ok(prune(position, stepper.taken, |_| false))
}

/// Every step that is open, easiest first.
pub(super) fn all_open<const W: usize>(
    puzzle: &Puzzle,
    position: &Position,
    options: &Options,
) -> Result<Vec<Deduction>, End> {
    let (rules, watch) = (Rules::new(puzzle), &mut options.watch());
    let stepper = Stepper::<W>::teaching(Grid::at(&rules, position), options.permit(true));
    let mut found = vec![];
    // Forcing chains and trials can remove nearly any candidate, so they count only as a last resort.
    for rung in stepper.open_rungs() {
        if found.is_empty()
            || rung.rating < Rating(75)
            || !options.allow.is_all() && rung.rating < Rating(100)
        {
            found.extend(stepper.finds(rung, Rating(u8::MAX), watch));
        }
    }
    found.sort_by_key(|find| find.rating);
    // One placement is one step, however many ways there are to see it.
    let identity = |find: &Deduction| {
        (find.placement, find.eliminations.clone(), find.placement.is_none().then_some(find.technique.id))
    };
    let found = found.into_iter().unique_by(identity).collect_vec();
    if found.is_empty() { Err(End::Stuck) } else { Ok(found) }
}
