//! Goes from one digit to the next, taking only the removals that are needed on the way.

use std::rc::Rc;

use super::planner::Planner;
use super::prune::{Ledger, prune};
use super::widen::widen;
use super::{Goal, Move, Repertoire, length, settle};
use crate::proof::Rating;
use crate::solver::engine::stepper::Stepper;
use crate::solver::engine::{Deduction, End, Watch};
use crate::solver::grid::{Cells, Grid};
use crate::techniques::{Rung, Stage};

pub(crate) struct Walker<'r, 'a, const W: usize> {
    repertoire: &'r Repertoire<'a, W>,
    goal: Goal,
    pub grid: Grid<'a, W>,
    pub taken: Vec<Deduction>,
    /// The cells that a step may fill.
    pub fillable: Cells<W>,
    planner: Planner<'r, 'a, W>,
    /// The moves that are still to be made; none before the first stall.
    pub planned: Option<Vec<Rc<Move<W>>>>,
    pub made: Vec<Rc<Move<W>>>,
    /// Whether to search on where the plan ends, which on the hardest puzzles takes long.
    pub improvises: bool,
}

/// A longer way to a digit than this is worth a second look.
const LONG_STRETCH: usize = 24;

impl<'r, 'a, const W: usize> Walker<'r, 'a, W> {
    pub fn new(repertoire: &'r Repertoire<'a, W>, grid: Grid<'a, W>, goal: Goal) -> Self {
        let (planner, fillable) = (Planner::new(repertoire, goal), grid.open());
        Self {
            repertoire,
            goal,
            grid,
            taken: vec![],
            fillable,
            planner,
            planned: None,
            made: vec![],
            improvises: true,
        }
    }

    /// Walks until the goal is met.
    pub fn finish(&mut self, watch: &mut Watch) -> Result<(), End> {
        while !self.goal.is_met(&self.grid) {
            self.advance(watch)?;
        }
        Ok(())
    }

    /// Takes the steps to the next digit, or to the goal. If neither is reached, it takes all that it found.
    pub fn advance(&mut self, watch: &mut Watch) -> Result<(), End> {
        watch.progress.empty_cells = self.grid.open().size();
        let (repertoire, made) = (self.repertoire, self.made.len());
        let (mut steps, end) = self.stretch(&repertoire.routine, true, watch);
        // Among signs and marks the routine steps can be many, and a pattern may cut them short.
        if end.is_ok()
            && length(&steps) > LONG_STRETCH
            && !repertoire.shortcuts.is_empty()
            && let (shorter, Ok(())) = self.stretch(&repertoire.shortcuts, false, watch)
            && length(&shorter) < length(&steps)
        {
            steps = shorter;
            self.planned.iter_mut().for_each(|planned| _ = planned.splice(..0, self.made.drain(made..)));
        }
        for deduction in steps {
            if self.take(deduction, end.is_ok() && !watch.is_out_of_time()) {
                break;
            }
        }
        end
    }

    /// Works on in waves until a step places a digit or meets the goal, and keeps what that step needs.
    fn stretch(
        &mut self,
        rungs: &[Rung<W>],
        with_moves: bool,
        watch: &mut Watch,
    ) -> (Vec<Deduction>, Result<(), End>) {
        let Repertoire { ladder, permit, .. } = self.repertoire;
        let mut scratch =
            Stepper { fillable: self.fillable, ..Stepper::new(self.grid.clone(), ladder, *permit) };
        scratch.last_focus = self.taken.last().and_then(Deduction::focus);
        let (mut moves, mut end) = (vec![], Ok(()));
        while end.is_ok()
            && !self.goal.is_met(&scratch.grid)
            && !scratch.taken.last().is_some_and(Deduction::places_digit)
        {
            let wave = rungs
                .iter()
                .map(|rung| scratch.finds(rung, Rating(0), watch))
                .find(|finds| !finds.is_empty());
            match wave {
                _ if watch.pulse().is_break() => end = Err(End::OutOfTime),
                Some(finds) if finds[0].placement.is_some() => {
                    scratch.take(self.cheapest(finds, &scratch, watch))
                }
                Some(finds) => {
                    for find in finds.iter().filter(|find| !is_outdone(find, &finds)) {
                        if !self.goal.is_met(&scratch.grid) {
                            scratch.take(find.clone());
                        }
                    }
                }
                None if with_moves => {
                    moves.push(scratch.taken.len());
                    end = self.make_move(&mut scratch, watch);
                }
                None => end = Err(End::Stuck),
            }
        }
        let count = scratch.taken.len();
        if count <= 1 || end.is_err() {
            return (scratch.taken, end);
        }
        (
            prune(&self.grid.position(), scratch.taken, |index| moves.contains(&index) || index + 1 == count),
            end,
        )
    }

    /// The placement that needs the least of what was found on the way.
    fn cheapest(&self, mut placements: Vec<Deduction>, scratch: &Stepper<W>, watch: &Watch) -> Deduction {
        if scratch.taken.is_empty() {
            return placements.swap_remove(0);
        }
        let singles = self.repertoire.routine.iter().filter(|rung| rung.technique.stage == Stage::Single);
        placements.extend(singles.flat_map(|rung| scratch.finds(rung, Rating(0), watch)));
        let ledger = Ledger::new(&self.grid.position(), &scratch.taken);
        let cost = |placement: &Deduction| length(ledger.behind(placement).chain([placement]));
        let best = (0..placements.len()).min_by_key(|&index| cost(&placements[index]));
        placements.swap_remove(best.unwrap_or(0))
    }

    /// Takes the next planned move, or else the easiest step that there is.
    fn make_move(&mut self, scratch: &mut Stepper<'r, W>, watch: &mut Watch) -> Result<(), End> {
        let mut stall = self.grid.clone();
        scratch.taken.iter().cloned().for_each(|mut step| _ = step.apply(&mut stall));
        // The plan is the puzzle's own, so that a hint part of the way follows the same path.
        let planned = self.planned.get_or_insert_with(|| {
            let mut first = Grid::new(self.repertoire.rules);
            self.repertoire.run_routine(&mut first);
            self.planner.plan(&first, &watch.halved())
        });
        if self.improvises && scratch.spare_trials.is_empty() && !planned.iter().any(|step| step.fits(&stall))
        {
            *planned = self.planner.plan(&stall, &watch.halved());
        }
        match planned.iter().position(|step| step.fits(&stall)) {
            Some(next) => {
                self.made.push(planned.remove(next));
                self.made.last().into_iter().for_each(|step| scratch.take(step.deduction.clone()));
            }
            None if self.improvises => {
                scratch.step(watch)?;
                self.made.extend(scratch.taken.last().map(|step| Move::new(step.clone(), &stall)));
            }
            None => return Err(End::Stuck),
        }
        Ok(())
    }

    /// Takes a step where it now stands. Returns whether it placed a digit.
    fn take(&mut self, mut deduction: Deduction, is_polished: bool) -> bool {
        if is_polished && deduction.placement.is_none() {
            widen(&self.grid, &mut deduction, |_| true);
            settle(&self.grid, self.fillable, &mut deduction);
        }
        let places_digit = deduction.places_digit();
        if deduction.apply(&mut self.grid) {
            self.taken.push(deduction);
        }
        places_digit
    }
}

/// Whether another find with the same idea removes all that this one does, and more.
fn is_outdone(find: &Deduction, wave: &[Deduction]) -> bool {
    let outdoes = |other: &Deduction| {
        other.eliminations.len() > find.eliminations.len()
            && other.theme == find.theme
            && find.eliminations.iter().all(|gone| other.eliminations.contains(gone))
    };
    find.theme.is_some() && wave.iter().any(outdoes)
}
