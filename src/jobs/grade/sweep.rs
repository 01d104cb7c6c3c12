//! Everything that the easiest applicable technique finds in one position, and how many finds that is.

use crate::proof::Rating;
use crate::solver::engine::{Permit, Watch};
use crate::solver::grid::{Cells, Grid};
use crate::techniques::{DONE, Effect, Flow, Stage, Technique, Visitor, Why};
use crate::techniques::{Ladder, Rung};

pub(super) struct Sweep<const W: usize> {
    pub technique: &'static Technique,
    pub rating: Rating,
    /// How many finds removed candidates, and all that they removed.
    patterns: usize,
    removals: Vec<(u8, Cells<W>)>,
    /// Each cell and digit once.
    pub placements: Vec<(usize, u8)>,
}

impl<const W: usize> Sweep<W> {
    /// The finds of the first rung of the `se` pipeline that has any, among those before `stage`.
    pub fn first(grid: &Grid<W>, stage: Stage, permit: Permit, watch: &Watch) -> Option<Self> {
        let rungs = Ladder::<W>::SE.iter().take_while(|rung| rung.technique.stage < stage);
        for rung in rungs.filter(|rung| permit.opens(rung, grid.rules)) {
            let mut sweeper = Sweeper { rung, permit, watch, easiest: None };
            (rung.find)(grid, &mut sweeper).continue_value()?;
            if sweeper.easiest.is_some() {
                return sweeper.easiest;
            }
        }
        None
    }

    /// The number of different ways forward.
    pub fn ways(&self) -> usize {
        if self.placements.is_empty() { self.patterns } else { self.placements.len() }
    }

    /// A cell that it changes.
    pub fn cell(&self) -> Option<usize> {
        self.placements.first().map(|&(cell, _)| cell).or_else(|| self.removals.first()?.1.first())
    }

    pub fn apply(&self, grid: &mut Grid<W>) {
        self.removals.iter().for_each(|&(digit, cells)| grid.remove(digit, cells));
        self.placements.iter().for_each(|&(cell, digit)| grid.place(cell, digit));
    }
}

struct Sweeper<'a, const W: usize> {
    rung: &'a Rung<W>,
    permit: Permit<'a>,
    watch: &'a Watch<'a>,
    easiest: Option<Sweep<W>>,
}

impl<const W: usize> Visitor<W> for Sweeper<'_, W> {
    fn found(&mut self, effect: &Effect<W>, _: Why) -> Flow {
        let (rating, technique) = (self.rung.rating_of(effect), self.rung.technique_of(effect));
        if !self.permit.allows(technique) {
            return DONE;
        }
        self.easiest.take_if(|sweep| rating < sweep.rating);
        let empty = || Sweep { technique, rating, patterns: 0, removals: vec![], placements: vec![] };
        let sweep = self.easiest.get_or_insert_with(empty);
        if rating == sweep.rating {
            sweep.patterns += 1;
            sweep.removals.extend(effect.removals());
            sweep.placements.extend(effect.placement.filter(|placed| !sweep.placements.contains(placed)));
        }
        DONE
    }

    fn pulse(&mut self) -> Flow {
        self.watch.pulse()
    }
}
