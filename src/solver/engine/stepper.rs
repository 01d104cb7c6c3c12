//! Solving one step at a time, always by the step that is easiest to see.

use std::cmp::Reverse;

use super::{Deduction, End, Permit, Watch};
use crate::proof::Rating;
use crate::puzzle::Cell;
use crate::solver::grid::{Cells, Grid};
use crate::techniques::{DONE, Effect, Family, Flow, Visitor, Why};
use crate::techniques::{Ladder, Rung};

/// A grid and the steps taken on it.
#[derive(Clone)]
pub(crate) struct Stepper<'a, const W: usize> {
    pub grid: Grid<'a, W>,
    pub taken: Vec<Deduction>,
    pub rungs: &'a [Rung<W>],
    pub permit: Permit<'a>,
    /// The cells that a step may fill.
    pub fillable: Cells<W>,
    /// Trials that were found with the last one, the shortest last.
    pub spare_trials: Vec<Deduction>,
    /// Where the reader's eye is.
    pub last_focus: Option<Cell>,
}

impl<'a, const W: usize> Stepper<'a, W> {
    pub fn new(grid: Grid<'a, W>, rungs: &'a [Rung<W>], permit: Permit<'a>) -> Self {
        Self {
            fillable: grid.open(),
            grid,
            taken: vec![],
            spare_trials: vec![],
            last_focus: None,
            rungs,
            permit,
        }
    }

    /// The `teach` pipeline, on a puzzle that has one solution.
    pub fn teaching(grid: Grid<'a, W>, permit: Permit<'a>) -> Self {
        Self::new(grid, Ladder::<W>::TEACH, permit)
    }

    /// The rungs that apply to this puzzle and are permitted.
    pub fn open_rungs(&self) -> impl Iterator<Item = &'a Rung<W>> + use<'a, W> {
        let (permit, rules) = (self.permit, self.grid.rules);
        self.rungs.iter().filter(move |rung| permit.opens(rung, rules))
    }

    /// One rung's finds, easiest to see first: its lowest rated, and all up to `reach`.
    pub fn finds(&self, rung: &Rung<W>, reach: Rating, watch: &Watch) -> Vec<Deduction> {
        let mut collector =
            Collector { stepper: self, rung, watch, reach, limit: Rating(u8::MAX), found: vec![] };
        let _stopped_or_not = (rung.find)(&self.grid, &mut collector);
        let (mut found, limit) = (collector.found, collector.limit);
        found.retain(|deduction| deduction.rating <= limit);
        let travel = |cell: Option<Cell>| cell.zip(self.last_focus).map(|(cell, last)| cell.distance(last));
        found.sort_by_cached_key(|find| {
            (
                find.rating,
                find.order,
                find.uses.count(),
                Reverse(find.eliminations.len()),
                travel(find.focus()),
            )
        });
        found
    }

    pub fn take(&mut self, mut deduction: Deduction) {
        if deduction.apply(&mut self.grid) {
            self.last_focus = deduction.focus();
            self.taken.push(deduction);
        }
    }

    /// To get as far as a trial, every slow search has to fail. So until the next digit is placed,
    /// the other trials that were just as short are taken before those searches run again.
    fn take_spare_trial(&mut self) -> bool {
        let before = self.taken.len();
        while self.taken.len() == before
            && let Some(trial) = self.spare_trials.pop()
        {
            self.take(trial);
        }
        self.taken.len() > before
    }

    /// Takes the easiest step, or says why there is none.
    pub fn step(&mut self, watch: &mut Watch) -> Result<(), End> {
        if self.grid.open().is_empty() {
            return Err(End::Filled);
        }
        watch.progress.empty_cells = self.grid.open().size();
        for rung in self.open_rungs() {
            if !rung.technique.is_quick() && self.take_spare_trial() {
                return Ok(());
            }
            let mut finds = self.finds(rung, Rating(0), watch);
            if watch.is_out_of_time() {
                return Err(End::OutOfTime);
            }
            finds.reverse();
            if let Some(easiest) = finds.pop() {
                watch.progress.rating = watch.progress.rating.max(easiest.rating);
                if easiest.technique.family == Family::Trial {
                    self.spare_trials = finds;
                } else if easiest.placement.is_some() {
                    self.spare_trials.clear();
                }
                self.take(easiest);
                return Ok(());
            }
        }
        Err(End::Stuck)
    }

    /// Steps until the grid is full or nothing applies.
    pub fn finish(&mut self, watch: &mut Watch) -> End {
        loop {
            if let Err(end) = self.step(watch) {
                return end;
            }
        }
    }

    /// Steps until a contradiction shows, and records it as the last step.
    pub fn refute(&mut self, watch: &mut Watch) -> End {
        loop {
            if let Some(contradiction) = Deduction::contradiction(&self.grid) {
                self.taken.push(contradiction);
                return End::Faulty;
            }
            if let Err(end) = self.step(watch) {
                return end;
            }
        }
    }
}

struct Collector<'s, 'a, const W: usize> {
    stepper: &'s Stepper<'a, W>,
    rung: &'s Rung<W>,
    watch: &'s Watch<'s>,
    reach: Rating,
    /// The highest rating that is still wanted.
    limit: Rating,
    found: Vec<Deduction>,
}

impl<const W: usize> Visitor<W> for Collector<'_, '_, W> {
    fn found(&mut self, effect: &Effect<W>, why: Why) -> Flow {
        let rating = self.rung.rating_of(effect);
        let may_fill = effect.placement.is_none_or(|(cell, _)| self.stepper.fillable.has(cell));
        if may_fill && rating <= self.limit && self.stepper.permit.allows(self.rung.technique_of(effect)) {
            self.limit = self.limit.min(rating.max(self.reach));
            self.found.push(Deduction::new(&self.stepper.grid, self.rung, effect, why));
        }
        DONE
    }

    fn reach(&self) -> Rating {
        if self.stepper.permit.splits(self.rung) { Rating(u8::MAX) } else { self.reach }
    }

    fn pulse(&mut self) -> Flow {
        self.watch.pulse()
    }
}
