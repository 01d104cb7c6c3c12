//! What can be done next in a position.

use std::cmp::Reverse;

use itertools::Itertools;

use crate::jobs::options::Options;
use crate::jobs::path::{Costs, Goal, Repertoire, Walker, prune, settle};
use crate::proof::Rating;
use crate::puzzle::{Position, Puzzle};
use crate::solver::engine::stepper::Stepper;
use crate::solver::engine::waves::{self, Unobserved};
use crate::solver::engine::{Deduction, End, Permit, Watch};
use crate::solver::grid::{Grid, Rules};
use crate::techniques::{Ladder, Rung, Stage};

/// The steps of the solve's own path, from here to the next digit.
pub(super) fn to_next_digit<const W: usize>(
    puzzle: &Puzzle,
    position: &Position,
    options: &Options,
    watch: &mut Watch,
) -> Result<Vec<Deduction>, End> {
    let rules = Rules::new(puzzle);
    let stepper = Stepper::<W>::teaching(Grid::at(&rules, position), options.permit(true));
    // An obvious step needs no path.
    let singles = stepper.open_rungs().take_while(|rung| rung.technique.stage == Stage::Single);
    if let Some(single) = singles.flat_map(|rung| stepper.finds(rung, Rating(0), watch)).next() {
        return Ok(vec![single]);
    }
    let repertoire = Repertoire::new(&rules, None, options, watch);
    let mut walker = Walker::new(&repertoire, stepper.grid, Goal::Solve);
    match walker.advance(watch) {
        Ok(()) => Ok(prune(position, walker.taken, |_| false)),
        // The allowed techniques place no digit, but what they do remove is still a hint.
        Err(End::Stuck) if !walker.taken.is_empty() => Ok(walker.taken),
        Err(end) => Err(end),
    }
}

/// A step that could be taken now.
pub(super) struct Open {
    pub deduction: Deduction,
    /// Whether the basics then solve the puzzle.
    pub finishes: bool,
    /// The other techniques that do the same.
    pub also: Vec<&'static str>,
}

/// Every step that is open, the most useful first.
pub(super) fn all_open<const W: usize>(
    puzzle: &Puzzle,
    position: &Position,
    options: &Options,
    watch: &mut Watch,
) -> Result<Vec<Open>, End> {
    let (rules, costs) = (Rules::new(puzzle), Costs::new(false));
    let ladder = Ladder::reaching(Ladder::<W>::TEACH, &options.allow);
    let stepper = Stepper::new(Grid::at(&rules, position), &ladder, options.permit(true));
    let mut found = vec![];
    // Forcing chains and trials can remove nearly any candidate, so they count only as a last resort.
    for rung in stepper.open_rungs() {
        let is_asked_for = !options.allow.is_all() && rung.rating <= Stage::Trial.first_rating();
        if found.is_empty()
            || is_asked_for
            || (rung.technique.stage < Stage::Forcing && !rung.is_last_resort())
        {
            found.extend(stepper.finds(rung, Rating(u8::MAX), watch));
        }
        watch.pulse().continue_value().ok_or(End::OutOfTime)?;
    }
    // The widest reading of a pattern goes first, so that the narrower ones merge into it.
    found.sort_by_cached_key(|find| {
        (find.placement.is_none().then(|| costs.of(find)), Reverse(find.eliminations.len()), find.rating)
    });
    let basics: Vec<Rung<W>> =
        Ladder::<W>::TEACH.iter().filter(|rung| rung.technique.is_basic()).cloned().collect();
    let mut weighed = vec![];
    for (mut deduction, also) in merged(found) {
        watch.pulse().continue_value().ok_or(End::OutOfTime)?;
        settle(&stepper.grid, stepper.grid.open(), &mut deduction);
        let mut after = stepper.grid.clone();
        deduction.clone().apply(&mut after);
        waves::run(
            &mut after,
            (&basics, Permit::EVERYTHING),
            &mut Watch::default(),
            |_| true,
            &mut Unobserved,
        );
        let (finishes, is_routine) = (after.open().is_empty(), deduction.technique.is_routine());
        let worth = if is_routine {
            usize::from(deduction.rating.0)
        } else {
            costs.of(&deduction) + costs.of_rest(&after)
        };
        weighed.push(((!finishes, !is_routine, worth), Open { deduction, finishes, also }));
    }
    weighed.sort_by_key(|&(rank, _)| rank);
    if weighed.is_empty() { Err(End::Stuck) } else { Ok(weighed.into_iter().map(|(_, open)| open).collect()) }
}

/// One result is one step, however many ways there are to see it, and so is one set of facts.
fn merged(finds: Vec<Deduction>) -> Vec<(Deduction, Vec<&'static str>)> {
    let mut kept: Vec<(Deduction, Vec<&'static str>)> = vec![];
    for find in finds {
        let covers = |wider: &Deduction| {
            wider.placement == find.placement
                && find.eliminations.iter().all(|gone| wider.eliminations.contains(gone))
                && (wider.eliminations.len() == find.eliminations.len() || wider.uses.is_same_as(&find.uses))
        };
        match kept.iter_mut().find(|(wider, _)| covers(wider)) {
            Some((wider, also)) => {
                also.extend(Some(find.technique.id).filter(|&id| id != wider.technique.id))
            }
            None => kept.push((find, vec![])),
        }
    }
    kept.into_iter().map(|(find, also)| (find, also.into_iter().unique().collect())).collect()
}
