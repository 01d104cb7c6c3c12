//! How a technique reports what it finds.

use std::ops::ControlFlow;

use super::{Cells, Digits, Grid, Rating, Reason, Technique};
use crate::puzzle::MAX_SIZE;
use crate::solver::grid::ByDigit;

/// `Break` stops a search.
pub(crate) type Flow = ControlFlow<()>;

/// A search that ran to its end.
pub(crate) const DONE: Flow = Flow::Continue(());

/// Fills in the facts, words and picture of a find.
pub(crate) type Why<'a> = &'a dyn Fn(&mut Reason<'_>);

/// What a find changes.
#[derive(Clone)]
pub(crate) struct Effect<const W: usize> {
    pub placement: Option<(usize, u8)>,
    /// The digits that have removals.
    pub digits: Digits,
    removals: ByDigit<W>,
    /// Set where a rung has several techniques; otherwise it is the rung's first.
    pub technique: Option<&'static Technique>,
    /// Set where the rating depends on the find; otherwise it is the rung's.
    pub rating: Option<Rating>,
}

impl<const W: usize> Effect<W> {
    pub const NONE: Self = Self {
        placement: None,
        digits: Digits::NONE,
        removals: [Cells::NONE; MAX_SIZE + 1],
        technique: None,
        rating: None,
    };

    pub fn placing(cell: usize, digit: u8) -> Self {
        Self { placement: Some((cell, digit)), ..Self::NONE }
    }

    /// Removes a digit from those of the cells that have it.
    #[inline]
    pub fn remove(&mut self, grid: &Grid<W>, digit: u8, cells: Cells<W>) {
        let cells = cells & grid.places(digit);
        if cells.any() {
            self.digits = self.digits.with(digit);
            self.removals[usize::from(digit)] |= cells;
        }
    }

    /// Removes each of the digits from each of the cells.
    #[inline]
    pub fn remove_all(&mut self, grid: &Grid<W>, digits: Digits, cells: Cells<W>) {
        digits.iter().for_each(|digit| self.remove(grid, digit, cells));
    }

    pub fn removals(&self) -> impl Iterator<Item = (u8, Cells<W>)> {
        self.digits.iter().map(|digit| (digit, self.removals[usize::from(digit)]))
    }

    /// The candidates that go from one cell.
    pub fn removed_from(&self, cell: usize) -> Digits {
        self.removals().filter(|(_, cells)| cells.has(cell)).map(|(digit, _)| digit).collect()
    }

    pub fn is_empty(&self) -> bool {
        self.placement.is_none() && self.digits.is_empty()
    }

    pub fn by(self, technique: &'static Technique) -> Self {
        Self { technique: Some(technique), ..self }
    }

    pub fn rated(self, tenths: u8) -> Self {
        Self { rating: Some(Rating(tenths)), ..self }
    }
}

/// Receives the finds of one search.
pub(crate) trait Visitor<const W: usize> {
    /// A find that changes something.
    fn found(&mut self, effect: &Effect<W>, why: Why) -> Flow;

    /// A find that only places a digit.
    fn place(&mut self, cell: usize, digit: u8, why: Why) -> Flow {
        self.found(&Effect::placing(cell, digit), why)
    }

    /// A search whose finds differ in rating must report its easiest finds and all that are rated
    /// up to this. It may skip the rest.
    fn reach(&self) -> Rating {
        Rating(0)
    }

    /// How many threads a long search may use. What it finds must not depend on this.
    fn threads(&self) -> usize {
        1
    }

    /// Called now and then in a long search, so that it can be stopped.
    fn pulse(&mut self) -> Flow {
        DONE
    }
}

impl<const W: usize> dyn Visitor<W> + '_ {
    /// Reports an effect unless it is empty.
    #[inline]
    pub fn report(&mut self, effect: &Effect<W>, why: Why) -> Flow {
        if effect.is_empty() { DONE } else { self.found(effect, why) }
    }

    /// Reports the removal of the digits from the cells, unless none of the cells has any of them.
    #[inline]
    pub fn remove(&mut self, grid: &Grid<W>, digits: Digits, cells: Cells<W>, why: Why) -> Flow {
        if digits.iter().all(|digit| (grid.places(digit) & cells).is_empty()) {
            return DONE;
        }
        let mut effect = Effect::NONE;
        effect.remove_all(grid, digits, cells);
        self.found(&effect, why)
    }
}
