//! A short way to one conclusion.
//!
//! Most of a solve has nothing to do with a given cell. So cells are struck from the list of those
//! that may be filled, one at a time, for as long as the conclusion can still be reached. Several
//! orders of striking are tried, and the shortest way wins.

use std::rc::Rc;

use rand_core::{Rng, SeedableRng};
use rand_pcg::Pcg32;

use crate::jobs::options::Options;
use crate::jobs::path::{Goal, Move, Repertoire, Walker, length, prune};
use crate::proof::Rating;
use crate::puzzle::{Position, Puzzle};
use crate::solver::engine::stepper::Stepper;
use crate::solver::engine::{Deduction, End, Permit, Watch, at_width};
use crate::solver::grid::{Cells, Grid, Rules};
use crate::techniques::{DONE, Effect, Family, Flow, Rung, Stage, Visitor, Why};
use crate::wording::Voice;

/// No new order is tried once this many searches, weighted by the size of the grid, have been run.
const SEARCH_BUDGET: usize = 2_000_000;
const MOST_ORDERS: usize = 24;

/// The deductions that reach a true goal, in a puzzle with one solution.
pub(super) fn shortest(
    puzzle: &Puzzle,
    goal: Goal,
    options: &Options,
    watch: &mut Watch,
) -> Result<Vec<Deduction>, End> {
    at_width!(puzzle.size(), search(puzzle, goal, options, watch))
}

fn search<const W: usize>(
    puzzle: &Puzzle,
    goal: Goal,
    options: &Options,
    watch: &mut Watch,
) -> Result<Vec<Deduction>, End> {
    let (rules, start) = (Rules::new(puzzle), Position::start(puzzle));
    if goal.is_met_at(&start) {
        return Ok(vec![]);
    }
    let repertoire = Repertoire::<W>::new(&rules, None, options, watch);
    let trimmed = |taken: Vec<Deduction>| {
        let last = taken.len().wrapping_sub(1);
        prune(&start, taken, |index| index == last)
    };
    let direct =
        direct(&repertoire, goal, watch).filter(|_| options.voice != Voice::Child).map(|step| vec![step]);
    let mut whole = Walker::new(&repertoire, Grid::new(&rules), goal);
    whole.improvises = direct.is_none();
    if let Err(end) = whole.finish(watch) {
        return direct.ok_or(end);
    }
    // A person would sooner place a few more digits than learn a technique that the way does not need.
    let is_used =
        |rung: &Rung<W>| whole.taken.iter().any(|step| rung.techniques().any(|own| own == step.technique));
    let needed =
        repertoire.routine.iter().rposition(|rung| rung.technique.stage == Stage::Single || is_used(rung));
    let rungs = &repertoire.routine[..needed.map_or(0, |last| last + 1)];
    let mut scout = Scout {
        start: Grid::new(&rules),
        rungs,
        permit: repertoire.permit,
        moves: &whole.made,
        goal,
        searches: 0,
    };
    let mut best = trimmed(whole.taken.clone());
    let mut random = Pcg32::seed_from_u64(0);
    for round in (0..MOST_ORDERS).take_while(|_| watch.pulse().is_continue()) {
        let Some(fillable) = scout.fewest_cells(watch, || if round == 0 { 0 } else { random.next_u32() })
        else {
            break;
        };
        if 2 * fillable.size() >= length(&best) {
            continue;
        }
        let mut walker = Walker::new(&repertoire, Grid::new(&rules), goal);
        (walker.fillable, walker.planned, walker.improvises) = (fillable, Some(whole.made.clone()), false);
        if walker.finish(&mut watch.clone()).is_ok() {
            best = std::cmp::min_by_key(best, trimmed(walker.taken), |steps| length(steps));
        }
    }
    Ok(direct
        .into_iter()
        .fold(best, |best, direct| std::cmp::min_by_key(best, direct, |steps| length(steps))))
}

/// The direct answer to "why not this digit?": one pattern that removes it, or else to suppose it and
/// see what breaks.
fn direct<const W: usize>(repertoire: &Repertoire<W>, goal: Goal, watch: &Watch) -> Option<Deduction> {
    let Goal::RuleOut(cell, digit) = goal else { return None };
    let stepper = Stepper::new(Grid::new(repertoire.rules), &repertoire.ladder, repertoire.permit);
    let trial = stepper.open_rungs().find(|rung| rung.technique.family == Family::Trial);
    let patterns = repertoire
        .routine
        .iter()
        .chain(&repertoire.advanced)
        .filter(|rung| rung.technique.stage < Stage::Forcing);
    let searches =
        patterns.map(|rung| (rung, repertoire.ceiling)).chain(trial.map(|rung| (rung, Rating(u8::MAX))));
    let searches = searches.take_while(|_| !watch.is_out_of_time());
    let is_it = |find: &Deduction| {
        find.eliminations.iter().any(|gone| (gone.cell.index(stepper.grid.size), gone.digit) == (cell, digit))
    };
    searches
        .flat_map(|(rung, reach)| stepper.finds(rung, reach, watch))
        .filter(is_it)
        .min_by_key(|find| length([find]))
}

/// Asks whether a goal can be reached by filling only some cells. It builds no reasons.
struct Scout<'s, 'a, const W: usize> {
    start: Grid<'a, W>,
    rungs: &'s [Rung<W>],
    permit: Permit<'a>,
    /// The advanced steps that it may take, where they fit.
    moves: &'s [Rc<Move<W>>],
    goal: Goal,
    searches: usize,
}

impl<const W: usize> Scout<'_, '_, W> {
    /// Cells that reach the goal, of which none can be spared. Later cells are struck first, except
    /// as `jitter` upsets that. `None` once the budget is spent.
    fn fewest_cells(&mut self, watch: &Watch, mut jitter: impl FnMut() -> u32) -> Option<Cells<W>> {
        (self.searches * self.start.layout.cell_count() < SEARCH_BUDGET).then_some(())?;
        let mut order = self.fill(self.start.open())?;
        let mut kept: Cells<W> = order.iter().copied().collect();
        let spread = 2 * order.len() as u32 + 1;
        let mut place = 0..;
        order.sort_by_cached_key(|_| place.next().unwrap_or(0) + jitter() % spread);
        for cell in order.into_iter().rev().take_while(|_| !watch.is_out_of_time()) {
            if kept.has(cell)
                && let Some(filled) = self.fill(kept.without(cell))
            {
                kept = filled.into_iter().collect();
            }
        }
        Some(kept)
    }

    /// The cells that were filled on the way to the goal, in order, if it was reached.
    fn fill(&mut self, fillable: Cells<W>) -> Option<Vec<usize>> {
        let mut visitor = Filler {
            grid: self.start.clone(),
            permit: self.permit,
            fillable,
            filled: vec![],
            changed: false,
        };
        while !self.goal.is_met(&visitor.grid) {
            let before = visitor.grid.clone();
            visitor.changed = false;
            for rung in self.rungs {
                if visitor.changed && rung.technique.stage > Stage::Single {
                    break;
                }
                self.searches += if before.sums().has_wide() {
                    64
                } else if before.ties().is_empty() {
                    1
                } else {
                    8
                };
                let _never_stopped = (rung.find)(&before, &mut visitor);
            }
            if !visitor.changed {
                self.moves.iter().find(|step| step.fits(&before))?.make(&mut visitor.grid);
            }
        }
        Some(visitor.filled)
    }
}

struct Filler<'a, const W: usize> {
    grid: Grid<'a, W>,
    permit: Permit<'a>,
    fillable: Cells<W>,
    filled: Vec<usize>,
    changed: bool,
}

impl<const W: usize> Visitor<W> for Filler<'_, W> {
    fn found(&mut self, effect: &Effect<W>, why: Why) -> Flow {
        if effect.technique.is_some_and(|technique| !self.permit.allows(technique)) {
            return DONE;
        }
        self.changed |= effect.digits.any();
        effect.removals().for_each(|(digit, cells)| self.grid.remove(digit, cells));
        effect.placement.map_or(DONE, |(cell, digit)| self.place(cell, digit, why))
    }

    fn place(&mut self, cell: usize, digit: u8, _: Why) -> Flow {
        if self.fillable.has(cell) && self.grid.value(cell) == 0 {
            self.grid.place(cell, digit);
            self.filled.push(cell);
            self.changed = true;
        }
        DONE
    }
}
