//! A find with its reason, before it is put into words.

use crate::proof::{Pattern, Rating, Uses};
use crate::puzzle::digits::Digits;
use crate::puzzle::{Candidate, Cell, Position};
use crate::solver::grid::{Cells, Grid};
use crate::techniques::Rung;
use crate::techniques::{Effect, Reason, Technique, Theme, Why, contradiction};

#[derive(Clone, Debug)]
pub(crate) struct Deduction {
    pub technique: &'static Technique,
    pub rating: Rating,
    pub placement: Option<Candidate>,
    pub eliminations: Vec<Candidate>,
    /// The digits that its eliminations leave alone in their cells, and that its facts force there.
    pub settled: Vec<Candidate>,
    pub uses: Uses,
    pub pattern: Pattern,
    /// See [`Reason::relies`].
    pub relies: Vec<(usize, Digits)>,
    /// See [`Reason::relies_for`].
    pub relies_for: Vec<(Candidate, usize, Digits)>,
    pub theme: Option<Theme>,
    pub order: usize,
}

impl Deduction {
    pub fn new<const W: usize>(grid: &Grid<W>, rung: &Rung<W>, effect: &Effect<W>, why: Why) -> Self {
        let mut reason = Reason::new(grid.rules.puzzle);
        why(&mut reason);
        let candidate = |cell, digit| Candidate { cell: grid.layout.cell(cell), digit };
        let removed =
            effect.removals().flat_map(|(digit, cells)| cells.iter().map(move |cell| candidate(cell, digit)));
        let mut eliminations: Vec<Candidate> = removed.collect();
        eliminations.sort();
        let placement = effect.placement.map(|(cell, digit)| candidate(cell, digit));
        Self {
            placement,
            eliminations,
            ..Self::from_reason(rung.technique_of(effect), rung.rating_of(effect), reason)
        }
    }

    fn from_reason(technique: &'static Technique, rating: Rating, reason: Reason) -> Self {
        let Reason { uses, pattern, relies, relies_for, theme, order, .. } = reason;
        let (placement, eliminations, settled) = (None, vec![], vec![]);
        Self {
            technique,
            rating,
            placement,
            eliminations,
            settled,
            uses,
            pattern,
            relies,
            relies_for,
            theme,
            order,
        }
    }

    /// Every digit that it places.
    pub fn placements(&self) -> impl Iterator<Item = Candidate> {
        self.placement.into_iter().chain(self.settled.iter().copied())
    }

    pub fn places_digit(&self) -> bool {
        self.placement.is_some() || !self.settled.is_empty()
    }

    /// The candidates whose absence its conclusions stand on.
    pub fn relied(&self) -> impl Iterator<Item = (usize, Digits)> {
        let made = self.relies_for.iter().filter(|(gone, ..)| self.eliminations.contains(gone));
        self.relies.iter().copied().chain(made.map(|&(_, cell, digits)| (cell, digits)))
    }

    /// The step that shows the grid to be impossible, if that is plain to see.
    pub fn contradiction<const W: usize>(grid: &Grid<W>) -> Option<Self> {
        contradiction::find(grid)
            .map(|reason| Self::from_reason(&contradiction::CONTRADICTION, Rating(10), reason))
    }

    #[cfg(test)]
    pub fn has_effect_of(&self, other: &Self) -> bool {
        (self.placement, &self.eliminations) == (other.placement, &other.eliminations)
    }

    /// Makes its changes in a position.
    pub fn change(&self, position: &mut Position) {
        position.apply(self.placement.as_slice(), &self.eliminations);
        position.apply(&self.settled, &[]);
    }

    /// The cell where the step takes effect.
    pub fn focus(&self) -> Option<Cell> {
        self.placement.iter().chain(&self.eliminations).next().map(|candidate| candidate.cell)
    }

    /// Makes its changes, after dropping those that an earlier step has made. Returns whether any
    /// was left.
    pub fn apply<const W: usize>(&mut self, grid: &mut Grid<W>) -> bool {
        let size = grid.size;
        let is_open =
            |candidate: &Candidate| grid.candidates(candidate.cell.index(size)).has(candidate.digit);
        self.placement = self.placement.filter(is_open);
        self.eliminations.retain(is_open);
        for gone in &self.eliminations {
            grid.remove(gone.digit, Cells::only(gone.cell.index(size)));
        }
        for placed in self.placements() {
            grid.place(placed.cell.index(size), placed.digit);
        }
        self.focus().is_some()
    }
}
