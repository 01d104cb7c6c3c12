//! The advanced steps that are open at a stall, and where each leads.

use std::collections::HashMap;
use std::ops::ControlFlow;
use std::rc::Rc;

use super::{Goal, Repertoire};
use crate::proof::Rating;
use crate::puzzle::digits::Digits;
use crate::solver::engine::{Deduction, Watch};
use crate::solver::grid::{Cells, Grid};
use crate::techniques::{DONE, Effect, Extent, Flow, Rung, Stage, Visitor, Why};

/// How many of a stall's steps are worth following up.
const MOST_KEPT: usize = 8;

/// An advanced step, with what it saw of the grid. It can be made wherever the grid looks the same.
pub(crate) struct Move<const W: usize> {
    pub deduction: Deduction,
    /// Cells, the digits that matter in each, and which of those it had.
    view: Vec<(usize, Digits, Digits)>,
    /// The empty cells, if the step may read any filled cell without saying so.
    open: Option<Cells<W>>,
}

impl<const W: usize> Move<W> {
    pub fn new(deduction: Deduction, grid: &Grid<W>) -> Rc<Self> {
        let view =
            deduction.relied().map(|(cell, digits)| (cell, digits, grid.options(cell) & digits)).collect();
        let reads_all =
            !grid.ties().is_empty() || grid.sums().has_wide() || deduction.technique.extent == Extent::Grid;
        Rc::new(Self { deduction, view, open: reads_all.then(|| grid.open()) })
    }

    /// Whether it holds in this grid, in the same words, and changes something.
    pub fn fits(&self, grid: &Grid<W>) -> bool {
        let mut conclusions = self.deduction.placement.iter().chain(&self.deduction.eliminations);
        self.open.is_none_or(|open| open == grid.open())
            && self.view.iter().all(|&(cell, digits, had)| grid.options(cell) & digits == had)
            && conclusions.any(|one| grid.candidates(one.cell.index(grid.size)).has(one.digit))
    }

    pub fn make(&self, grid: &mut Grid<W>) {
        let size = grid.size;
        for gone in &self.deduction.eliminations {
            grid.remove(gone.digit, Cells::only(gone.cell.index(size)));
        }
        if let Some(placed) = self.deduction.placement {
            grid.place(placed.cell.index(size), placed.digit);
        }
    }
}

/// A move, and the stall that the routine steps then reach.
pub(super) struct Lead<'a, const W: usize> {
    pub step: Rc<Move<W>>,
    pub cost: usize,
    pub grid: Grid<'a, W>,
    /// The guess at what is then left to pay; 0 if the goal is met.
    pub rest: usize,
}

/// The most promising moves at a stall, best first, and the work that it took to find them. With
/// nothing under the ceiling, they are the easiest beyond it, up to a plain trial.
pub(super) fn best<'a, const W: usize>(
    repertoire: &Repertoire<'a, W>,
    grid: &Grid<'a, W>,
    goal: Goal,
    watch: &Watch,
) -> (Vec<Lead<'a, W>>, usize) {
    let mut stall = Stall { repertoire, grid, goal, watch, rests: HashMap::new(), leads: vec![], work: 0 };
    for rung in &repertoire.advanced {
        if repertoire.costs.least(rung.technique) < stall.cheapest_finish() {
            stall.search(rung, repertoire.ceiling);
        }
    }
    let open = repertoire.ladder.iter().filter(|rung| repertoire.permit.opens(rung, grid.rules));
    for rung in open.take_while(|rung| rung.rating <= Stage::Trial.first_rating()) {
        if stall.leads.is_empty() {
            stall.search(rung, Rating(if rung.technique.stage == Stage::Trial { u8::MAX - 1 } else { 0 }));
        }
    }
    (stall.leads, stall.work)
}

struct Stall<'s, 'a, const W: usize> {
    repertoire: &'s Repertoire<'a, W>,
    grid: &'s Grid<'a, W>,
    goal: Goal,
    watch: &'s Watch<'s>,
    /// By a find's effect, what is left to pay after it. Many finds have the same.
    rests: HashMap<Vec<(u8, Cells<W>)>, usize>,
    leads: Vec<Lead<'a, W>>,
    work: usize,
}

impl<'a, const W: usize> Stall<'_, 'a, W> {
    fn search(&mut self, rung: &Rung<W>, reach: Rating) {
        let candidates = self.grid.candidate_count();
        self.work += match rung.technique.stage {
            Stage::Single | Stage::Scan | Stage::Pattern => candidates / 8,
            Stage::Sets | Stage::Chain | Stage::Forcing | Stage::Trial => candidates * candidates / 64,
        };
        if !self.watch.is_out_of_time() {
            let _stopped_or_not = (rung.find)(self.grid, &mut Sifter { stall: self, rung, reach });
        }
    }

    fn cheapest_finish(&self) -> usize {
        self.leads.iter().filter(|lead| lead.rest == 0).map(|lead| lead.cost).min().unwrap_or(usize::MAX)
    }

    fn after(&mut self, effect: &Effect<W>) -> (Grid<'a, W>, usize) {
        let mut grid = self.grid.clone();
        effect.removals().for_each(|(digit, cells)| grid.remove(digit, cells));
        effect.placement.into_iter().for_each(|(cell, digit)| grid.place(cell, digit));
        self.repertoire.run_routine(&mut grid);
        self.work += match self.grid.candidate_count() {
            candidates if grid.sums().has_wide() => 16 * candidates,
            candidates if grid.ties().is_empty() => candidates / 8,
            candidates => candidates,
        };
        let rest = if self.goal.is_met(&grid) { 0 } else { self.repertoire.costs.of_rest(&grid) };
        (grid, rest)
    }

    /// Whether a move with this cost and rest could be among the best.
    fn wants(&self, cost: usize, rest: usize) -> bool {
        let worst = self.leads.get(MOST_KEPT - 1).map_or(usize::MAX, |lead| lead.cost + lead.rest);
        cost + rest < worst && cost < self.cheapest_finish()
    }

    /// Keeps the cheapest way to each stall.
    fn keep(&mut self, lead: Lead<'a, W>) {
        let same = self.leads.iter().position(|old| old.grid.all_candidates() == lead.grid.all_candidates());
        match same {
            Some(index) if self.leads[index].cost <= lead.cost => {}
            Some(index) => self.leads[index] = lead,
            None => self.leads.push(lead),
        }
        self.leads.sort_by_key(|lead| lead.cost + lead.rest);
        self.leads.truncate(MOST_KEPT);
    }
}

/// Weighs one rung's finds. It builds the reason, which says how many facts a find has, only for
/// those that do enough.
struct Sifter<'f, 's, 'a, const W: usize> {
    stall: &'f mut Stall<'s, 'a, W>,
    rung: &'f Rung<W>,
    /// With 0, only the rung's easiest finds.
    reach: Rating,
}

impl<const W: usize> Visitor<W> for Sifter<'_, '_, '_, W> {
    fn found(&mut self, effect: &Effect<W>, why: Why) -> Flow {
        let Self { ref mut stall, rung, reach } = *self;
        let (technique, costs) = (rung.technique_of(effect), stall.repertoire.costs);
        if !stall.repertoire.permit.allows(technique)
            || (reach != Rating(0) && rung.rating_of(effect) > reach)
        {
            return DONE;
        }
        if stall.watch.is_out_of_time() {
            return ControlFlow::Break(());
        }
        let placed = effect.placement.map(|(cell, digit)| (u8::MAX - digit, Cells::only(cell)));
        let key: Vec<_> = effect.removals().chain(placed).collect();
        if stall.rests.get(&key).is_some_and(|&rest| !stall.wants(costs.least(technique), rest)) {
            return DONE;
        }
        let (grid, rest) = stall.after(effect);
        stall.rests.insert(key, rest);
        if stall.wants(costs.least(technique), rest) {
            let deduction = Deduction::new(stall.grid, rung, effect, why);
            let cost = costs.of(&deduction);
            if stall.wants(cost, rest) {
                stall.keep(Lead { step: Move::new(deduction, stall.grid), cost, grid, rest });
            }
        }
        DONE
    }

    fn reach(&self) -> Rating {
        if self.stall.repertoire.permit.splits(self.rung) && !self.stall.repertoire.permit.techniques.is_all()
        {
            Rating(u8::MAX)
        } else {
            self.reach
        }
    }

    fn pulse(&mut self) -> Flow {
        self.stall.watch.pulse()
    }
}
