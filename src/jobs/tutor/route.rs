//! A short way to one conclusion.
//!
//! Most of a solve has nothing to do with a given cell. So cells are struck from the list of those
//! that may be filled, one at a time, for as long as the conclusion can still be reached. Several
//! orders of striking are tried, and the shortest way wins.

use rand_core::{Rng, SeedableRng};
use rand_pcg::Pcg32;

use crate::jobs::explain::prune::prune;
use crate::jobs::options::Options;
use crate::proof::Rating;
use crate::puzzle::{Position, Puzzle};
use crate::solver::engine::stepper::Stepper;
use crate::solver::engine::{Deduction, End, Permit, Watch, at_width};
use crate::solver::grid::{Cells, Grid, Rules};
use crate::techniques::Rung;
use crate::techniques::{DONE, Effect, Flow, Visitor, Why};
use crate::wording::Voice;

/// The techniques that are quick enough to run hundreds of times end here.
const LAST_QUICK: &str = "xy-wing";
/// No new order is tried once this many searches, weighted by the size of the grid, have been run.
const SEARCH_BUDGET: usize = 2_000_000;
const MOST_ORDERS: usize = 24;

#[derive(Clone, Copy)]
pub(super) enum Goal {
    Fill(usize),
    RuleOut(usize, u8),
}

impl Goal {
    fn is_met<const W: usize>(self, grid: &Grid<W>) -> bool {
        match self {
            Self::Fill(cell) => grid.value(cell) != 0,
            Self::RuleOut(cell, digit) => !grid.options(cell).has(digit),
        }
    }
}

/// The deductions that reach a true goal, in a puzzle with one solution.
pub(super) fn shortest(puzzle: &Puzzle, goal: Goal, options: &Options) -> Result<Vec<Deduction>, End> {
    at_width!(puzzle.size(), search(puzzle, goal, options))
}

fn search<const W: usize>(puzzle: &Puzzle, goal: Goal, options: &Options) -> Result<Vec<Deduction>, End> {
    let (rules, start, watch) = (Rules::new(puzzle), Position::start(puzzle), &mut options.watch());
    let fresh = Stepper::<W>::teaching(Grid::new(&rules), options.permit(true));
    let trimmed = |stepper: Stepper<W>| {
        let last = stepper.taken.len().wrapping_sub(1);
        prune(&start, stepper.taken, |index| index == last)
    };
    let trial = trial(&fresh, goal, watch).filter(|_| options.voice != Voice::Child);
    let quick = &fresh.rungs
        [..fresh.rungs.iter().position(|rung| rung.technique.id == LAST_QUICK).map_or(0, |last| last + 1)];

    // Steps beyond the quick techniques stay as the whole solve takes them.
    let (mut whole, mut base, mut needed) = (fresh.clone(), fresh, singles_end(quick));
    while !goal.is_met(&whole.grid) {
        whole.step(watch)?;
        let used = whole.taken.last().and_then(|last| {
            quick.iter().rposition(|rung| {
                rung.techniques().any(|own| own == last.technique) && rung.rating == last.rating
            })
        });
        match (used, &trial) {
            (Some(index), _) => needed = needed.max(index + 1),
            (None, Some(trial)) => return Ok(vec![trial.clone()]),
            (None, None) => base = whole.clone(),
        }
    }
    // A batch of trials may have gone past the goal.
    if let Goal::RuleOut(cell, digit) = goal {
        let removes = |deduction: &Deduction| {
            deduction.eliminations.iter().any(|gone| (start.index(gone.cell), gone.digit) == (cell, digit))
        };
        let length = whole.taken.iter().position(removes).map_or(whole.taken.len(), |last| last + 1);
        whole.taken.truncate(length);
    }
    let mut best = trimmed(whole);
    base.rungs = &quick[..needed];
    let mut scout = Scout { start: &base, goal, searches: 0 };
    let mut random = Pcg32::seed_from_u64(0);
    for round in 0..if goal.is_met(&base.grid) { 0 } else { MOST_ORDERS } {
        let Some(fillable) = scout.fewest_cells(|| if round == 0 { 0 } else { random.next_u32() }) else {
            break;
        };
        if base.taken.is_empty() && fillable.size() >= best.len() {
            continue;
        }
        let mut stepper = Stepper { fillable, ..base.clone() };
        while !goal.is_met(&stepper.grid) && stepper.step(watch).is_ok() {}
        if goal.is_met(&stepper.grid) {
            best = std::cmp::min_by_key(best, trimmed(stepper), Vec::len);
        }
    }
    let forced_digits = |trial: &Deduction| trial.pattern.causes.len();
    Ok(trial.filter(|trial| forced_digits(trial) + 1 < best.len()).map_or(best, |trial| vec![trial]))
}

/// Every kind of single may be used on the way, even if the whole solve did not need it.
fn singles_end<const W: usize>(rungs: &[Rung<W>]) -> usize {
    rungs.iter().rposition(|rung| rung.rating <= Rating(23)).map_or(0, |last| last + 1)
}

/// The direct answer to "why not this digit?": suppose it, and see what breaks.
fn trial<const W: usize>(stepper: &Stepper<W>, goal: Goal, watch: &Watch) -> Option<Deduction> {
    let Goal::RuleOut(cell, digit) = goal else { return None };
    let rung = stepper
        .open_rungs()
        .find(|rung| rung.technique.id == "trial")
        .filter(|_| !goal.is_met(&stepper.grid))?;
    let is_it = |find: &Deduction| {
        find.eliminations.iter().any(|gone| (gone.cell.index(stepper.grid.size), gone.digit) == (cell, digit))
    };
    stepper.finds(rung, Rating(u8::MAX), watch).into_iter().find(is_it)
}

/// Asks whether a goal can be reached by filling only some cells. It builds no reasons.
struct Scout<'s, 'a, const W: usize> {
    start: &'s Stepper<'a, W>,
    goal: Goal,
    searches: usize,
}

impl<const W: usize> Scout<'_, '_, W> {
    /// Cells that reach the goal, of which none can be spared. Later cells are struck first, except
    /// as `jitter` upsets that. `None` once the budget is spent.
    fn fewest_cells(&mut self, mut jitter: impl FnMut() -> u32) -> Option<Cells<W>> {
        (self.searches * self.start.grid.layout.cell_count() < SEARCH_BUDGET).then_some(())?;
        let mut order = self.fill(self.start.grid.open())?;
        let mut kept: Cells<W> = order.iter().copied().collect();
        let spread = 2 * order.len() as u32 + 1;
        let mut place = 0..;
        order.sort_by_cached_key(|_| place.next().unwrap_or(0) + jitter() % spread);
        for cell in order.into_iter().rev() {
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
            grid: self.start.grid.clone(),
            permit: self.start.permit,
            fillable,
            filled: vec![],
            changed: false,
        };
        while !self.goal.is_met(&visitor.grid) {
            let before = visitor.grid.clone();
            visitor.changed = false;
            for rung in self.start.open_rungs() {
                if visitor.changed && rung.rating > Rating(23) {
                    break;
                }
                self.searches += if before.ties().is_empty() { 1 } else { 8 };
                let _never_stopped = (rung.find)(&before, &mut visitor);
            }
            visitor.changed.then_some(())?;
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
