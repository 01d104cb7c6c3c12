//! The search for the advanced steps of a solve.
//!
//! A greedy pass finds some path. What is left of the budget goes to a beam search for a cheaper
//! one. The budget counts work, not time, so the same puzzle always gets the same path.

use std::collections::HashMap;
use std::rc::Rc;

use itertools::Itertools;

use super::cost::NEW_TECHNIQUE;
use super::moves::{self, Lead};
use super::{Goal, Move, Repertoire};
use crate::puzzle::digits::Digits;
use crate::solver::engine::Watch;
use crate::solver::grid::Grid;
use crate::techniques::Stage;

const WIDEST_BEAM: usize = 8;
/// The work that the beam is sized to, and for a puzzle that is rated as needing trials.
const BUDGET: usize = 100_000;
const HARD_BUDGET: usize = 1_000_000;
/// Past this much work the planner stops, and the walker takes the easiest step each time.
const MOST_WORK: usize = 2_000_000;

pub(super) struct Planner<'r, 'a, const W: usize> {
    repertoire: &'r Repertoire<'a, W>,
    goal: Goal,
    /// The moves of each stall that has been looked at.
    leads: HashMap<Vec<Digits>, Rc<Vec<Lead<'a, W>>>>,
    work: usize,
}

/// Some moves, and the stall that they reach.
#[derive(Clone)]
struct Line<'a, const W: usize> {
    moves: Vec<Rc<Move<W>>>,
    grid: Grid<'a, W>,
    cost: usize,
    rest: usize,
}

impl<'r, 'a, const W: usize> Planner<'r, 'a, W> {
    pub fn new(repertoire: &'r Repertoire<'a, W>, goal: Goal) -> Self {
        Self { repertoire, goal, leads: HashMap::new(), work: 0 }
    }

    /// The moves from a stall to the goal. They stop short where more than a plain trial is needed,
    /// or where the budget ends.
    pub fn plan(&mut self, stall: &Grid<'a, W>, watch: &Watch) -> Vec<Rc<Move<W>>> {
        let start = Line { moves: vec![], grid: stall.clone(), cost: 0, rest: usize::MAX };
        let before = self.work;
        let mut best = self.beam(&start, 1, usize::MAX, watch);
        // A harder puzzle is worth a longer search.
        let is_hard = self.repertoire.ceiling > Stage::Trial.first_rating();
        let budget = if is_hard { HARD_BUDGET } else { BUDGET };
        let width = (budget / (self.work - before + 1)).min(WIDEST_BEAM);
        if best.rest == 0 && width > 1 {
            let other = self.beam(&start, width, best.cost, watch);
            best = std::cmp::min_by_key(best, other, |line| (line.rest, line.cost));
        }
        self.without_idle_moves(stall, best)
    }

    /// The cheapest line to the goal that costs less than `bound`, or else the line that got furthest.
    fn beam(&mut self, start: &Line<'a, W>, width: usize, mut bound: usize, watch: &Watch) -> Line<'a, W> {
        let (mut lines, mut best) = (vec![start.clone()], start.clone());
        while !lines.is_empty() && self.work < MOST_WORK && !watch.is_out_of_time() {
            let mut longer = lines.iter().flat_map(|line| self.extensions(line, watch)).collect_vec();
            longer.sort_by_key(|line| line.cost + line.rest);
            for line in &longer {
                if line.cost < bound && (line.rest, line.cost) < (best.rest, best.cost) {
                    best = line.clone();
                    bound = if best.rest == 0 { best.cost } else { bound };
                }
            }
            let another = self.repertoire.costs.least_move();
            let hopeful = longer.into_iter().filter(|line| line.rest > 0 && line.cost + another < bound);
            lines = hopeful.unique_by(|line| line.grid.all_candidates().to_vec()).take(width).collect();
        }
        best
    }

    fn extensions(&mut self, line: &Line<'a, W>, watch: &Watch) -> Vec<Line<'a, W>> {
        let leads = self.leads.entry(line.grid.all_candidates().to_vec()).or_insert_with(|| {
            let (leads, work) = moves::best(self.repertoire, &line.grid, self.goal, watch);
            self.work += work;
            Rc::new(leads)
        });
        let extended = |lead: &Lead<'a, W>| {
            let is_new =
                line.moves.iter().all(|old| old.deduction.technique != lead.step.deduction.technique);
            Line {
                moves: line.moves.iter().chain([&lead.step]).cloned().collect(),
                grid: lead.grid.clone(),
                cost: line.cost + lead.cost + if is_new { NEW_TECHNIQUE } else { 0 },
                rest: lead.rest,
            }
        };
        leads.iter().map(extended).collect()
    }

    /// Replays the line without each move in turn, and drops those that change nothing.
    fn without_idle_moves(
        &self,
        stall: &Grid<'a, W>,
        Line { mut moves, rest, .. }: Line<'a, W>,
    ) -> Vec<Rc<Move<W>>> {
        let mut index = if rest == 0 { moves.len() } else { 0 };
        while let Some(skipped) = index.checked_sub(1) {
            let mut others = moves.clone();
            others.remove(skipped);
            match self.replay(stall, others) {
                Some(made) => (index, moves) = (made.len(), made),
                None => index = skipped,
            }
        }
        moves
    }

    /// The moves that were made, if they reach the goal.
    fn replay(&self, stall: &Grid<'a, W>, mut waiting: Vec<Rc<Move<W>>>) -> Option<Vec<Rc<Move<W>>>> {
        let (mut grid, mut made) = (stall.clone(), vec![]);
        while !self.goal.is_met(&grid) {
            let next = waiting.remove(waiting.iter().position(|step| step.fits(&grid))?);
            next.make(&mut grid);
            self.repertoire.run_routine(&mut grid);
            made.push(next);
        }
        Some(made)
    }
}
