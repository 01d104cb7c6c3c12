//! One find of a technique, as the cells that a learner would mark and all that they might conclude.

use std::collections::BTreeSet;

use super::Claim;
use crate::proof::{Pattern, Uses};
use crate::puzzle::{Candidate, Position, Puzzle};
use crate::solver::engine::Deduction;

pub(super) type Cells = BTreeSet<usize>;

/// A digit placed, or a candidate removed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Conclusion {
    pub candidate: Candidate,
    pub holds: bool,
}

impl Conclusion {
    pub fn all(placements: &[Candidate], eliminations: &[Candidate]) -> Vec<Self> {
        let of = |holds| move |&candidate: &Candidate| Self { candidate, holds };
        placements.iter().map(of(true)).chain(eliminations.iter().map(of(false))).collect()
    }

    pub fn follows_from(self, puzzle: &Puzzle, position: &Position, uses: &Uses) -> bool {
        let (one, none) = (&[self.candidate][..], &[][..]);
        let (placements, eliminations) = if self.holds { (one, none) } else { (none, one) };
        crate::proof::check::forces(puzzle, position, uses, placements, eliminations)
    }
}

pub(super) struct Instance {
    pub deduction: Deduction,
    /// The empty cells that its facts speak of.
    pub pattern: Cells,
    /// The position once it is made.
    after: Position,
}

impl Instance {
    pub fn new(puzzle: &Puzzle, position: &Position, deduction: Deduction) -> Self {
        let mut after = position.clone();
        after.apply(deduction.placement.as_slice(), &deduction.eliminations);
        Self { pattern: cells_of(puzzle, position, &deduction.uses), after, deduction }
    }

    pub fn conclusions(&self) -> Vec<Conclusion> {
        Conclusion::all(self.deduction.placement.as_slice(), &self.deduction.eliminations)
    }

    /// Whether it settles this, if only by leaving a cell one digit or by what a placed digit strikes.
    pub fn gives(&self, Conclusion { candidate, holds }: Conclusion) -> bool {
        let left = self.after.candidates[self.after.index(candidate.cell)];
        let is_own = || self.conclusions().iter().any(|own| own.candidate.cell == candidate.cell);
        if holds { left.single() == Some(candidate.digit) && is_own() } else { !left.has(candidate.digit) }
    }

    /// Whether these are its cells. Those that it changes may be marked or not.
    pub fn is_marked_by(&self, marked: &Cells) -> bool {
        self.lacking(marked) == 0 && self.idle(marked).is_empty()
    }

    /// How many of its cells have still to be marked.
    pub fn lacking(&self, marked: &Cells) -> usize {
        (&(&self.pattern - marked) - &self.changed()).len()
    }

    /// The marked cells that neither its facts nor its picture have a use for.
    pub fn idle(&self, marked: &Cells) -> Vec<usize> {
        let Pattern { cells, overhang, .. } = &self.deduction.pattern;
        let drawn =
            cells.iter().chain(overhang.iter().flatten()).map(|&cell| self.after.index(cell)).collect();
        (&(&(marked - &self.pattern) - &self.changed()) - &drawn).into_iter().collect()
    }

    fn changed(&self) -> Cells {
        self.conclusions().iter().map(|one| self.after.index(one.candidate.cell)).collect()
    }

    pub fn claim(&self, position: &Position) -> Claim {
        match self.deduction.placement {
            Some(placed) => Claim { placements: vec![placed], ..Claim::default() },
            None => Claim {
                pattern: self.pattern.iter().map(|&cell| position.layout.cell(cell)).collect(),
                eliminations: self.deduction.eliminations.clone(),
                placements: vec![],
            },
        }
    }
}

/// The empty cells that some facts speak of.
pub(super) fn cells_of(puzzle: &Puzzle, position: &Position, uses: &Uses) -> Cells {
    let size = puzzle.size();
    let of_clues = uses.constraints.iter().flat_map(|&index| puzzle.constraints()[index].extent(size));
    let named = uses.cells.iter().chain(uses.unmarked.as_flattened()).copied().chain(of_clues);
    let of_totals =
        uses.totals.iter().filter_map(|total| total.equation(puzzle).ok()).flat_map(|sum| sum.cells);
    let of_places = uses.places.iter().flat_map(|place| {
        let cells = position.layout.cells_of(place.house).iter().copied();
        cells.filter(|&cell| position.candidates[cell].has(place.digit))
    });
    let all = named.map(|cell| cell.index(size)).chain(of_totals).chain(of_places);
    all.filter(|&cell| position.values[cell] == 0).collect()
}
