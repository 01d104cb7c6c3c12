//! What a step costs its reader. The unit is about half of what one fact takes to follow.

use crate::solver::engine::Deduction;
use crate::solver::grid::Grid;
use crate::techniques::{Extent, Family, Stage, Technique};

/// Beyond this many facts a step no longer fits in the head, and each costs more.
const FACTS_IN_MIND: usize = 6;
/// What it costs to learn a technique that the solve has not shown yet.
pub(super) const NEW_TECHNIQUE: usize = 2;

/// The prices by which a path is chosen.
#[derive(Clone, Copy)]
pub(crate) struct Costs {
    /// For a step, however small: it has to be found.
    step: usize,
    /// For ten false candidates that are still to be removed.
    ten_left: usize,
}

impl Costs {
    /// With `shortest`, one step more outweighs any number of facts.
    pub fn new(shortest: bool) -> Self {
        if shortest { Self { step: 1000, ten_left: 500 } } else { Self { step: 8, ten_left: 5 } }
    }

    pub fn of(self, deduction: &Deduction) -> usize {
        self.with_facts(deduction.technique, facts(deduction))
    }

    /// No advanced step of this technique costs less.
    pub(super) fn least(self, technique: &Technique) -> usize {
        self.with_facts(technique, if technique.stage >= Stage::Forcing { 3 } else { 2 })
    }

    /// No advanced step at all costs less.
    pub(super) fn least_move(self) -> usize {
        self.step + 4
    }

    fn with_facts(self, technique: &Technique, facts: usize) -> usize {
        let to_find = match technique.stage {
            Stage::Single | Stage::Scan | Stage::Pattern => 0,
            Stage::Sets | Stage::Chain => 2,
            Stage::Forcing => 8,
            Stage::Trial => 20,
        };
        self.step + to_find + 2 * facts + 3 * facts.saturating_sub(FACTS_IN_MIND)
    }

    /// A guess at what the rest of the solve will cost.
    pub fn of_rest<const W: usize>(self, grid: &Grid<W>) -> usize {
        (grid.candidate_count().saturating_sub(grid.open().size()) * self.ten_left).div_ceil(10)
    }
}

/// The facts that the reader has to follow. A pattern that is known by its shape is taken in whole.
fn facts(deduction: &Deduction) -> usize {
    let count = deduction.uses.count();
    let Technique { extent, family, .. } = *deduction.technique;
    let is_shape = extent == Extent::Grid || family == Family::Exotic || deduction.technique.is_routine();
    if is_shape { count.min(FACTS_IN_MIND) } else { count }
}

/// How long some steps are to read.
pub(crate) fn length<'d>(deductions: impl IntoIterator<Item = &'d Deduction>) -> usize {
    deductions.into_iter().map(facts).map(|facts| 1 + facts + 2 * facts.saturating_sub(FACTS_IN_MIND)).sum()
}
