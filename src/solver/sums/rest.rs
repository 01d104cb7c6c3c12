//! What is left of a sum or a run once its filled cells are counted, and the ways to complete it.

use std::ops::ControlFlow;

use itertools::Itertools;

use super::filler::Filler;
use super::{matching, reach};
use crate::puzzle::digits::Digits;
use crate::puzzle::{Layout, Test, Wide};

/// In a grid over 16x16, more cells than this have too many combinations to go through.
const MOST_COMBINED: usize = 6;

#[derive(Clone)]
pub(crate) struct Rest<'l> {
    pub(super) layout: &'l Layout,
    /// The empty cells, and for each its weight and its candidates.
    pub cells: Vec<usize>,
    pub weights: Vec<i64>,
    pub options: Vec<Digits>,
    /// For a sum. It is turned so that this is not negative, and some weight is positive.
    pub total: i64,
    /// -1 if it was turned, and else 1.
    pub sign: i64,
    /// The digits of the filled cells.
    pub placed: Digits,
    /// For a run, its whole length.
    pub run: Option<usize>,
    /// Whether the cells all count once, and all see each other.
    pub is_cage: bool,
}

impl<'l> Rest<'l> {
    /// `state` gives a cell's digit, or else 0 and its candidates.
    pub fn new(rule: &Wide, layout: &'l Layout, state: impl Fn(usize) -> (u8, Digits)) -> Self {
        let list = || Vec::with_capacity(rule.cells.len());
        let (mut cells, mut weights, mut options) =
            (list(), Vec::with_capacity(rule.cells.len()), Vec::with_capacity(rule.cells.len()));
        let (mut total, mut placed) = (rule.total(), Digits::NONE);
        for (cell, weight) in rule.terms() {
            match state(cell) {
                (0, digits) => {
                    cells.push(cell);
                    weights.push(weight);
                    options.push(digits);
                }
                (digit, _) => (total, placed) = (total - weight * i64::from(digit), placed.with(digit)),
            }
        }
        let run = (rule.test == Test::Run).then_some(rule.cells.len());
        let has = |sign: i64| weights.iter().any(|weight| weight.signum() == sign);
        let sign = if has(-1) && (total < 0 || !has(1)) { -1 } else { 1 };
        weights.iter_mut().for_each(|weight| *weight *= sign);
        let is_cage = weights.iter().all(|&weight| weight == 1) && all_see(layout, &cells);
        Self { layout, cells, weights, options, total: sign * total, sign, placed, run, is_cage }
    }

    /// Some of a line's cells, which must make this total.
    pub fn of_line(layout: &'l Layout, cells: Vec<usize>, options: Vec<Digits>, total: i64) -> Self {
        let (weights, placed) = (vec![1; cells.len()], Digits::NONE);
        Self { layout, cells, weights, options, total, sign: 1, placed, run: None, is_cage: true }
    }

    /// Whether it is read as sets of different digits.
    pub fn has_combinations(&self) -> bool {
        self.is_cage && (self.layout.size <= 16 || self.cells.len() <= MOST_COMBINED || self.run.is_some())
    }

    /// The sets of these digits that would complete it, whichever cell takes which.
    pub fn combinations_among(&self, digits: Digits) -> Vec<Digits> {
        let Some(length) = self.run else {
            return matching::combinations(digits, self.cells.len(), self.total);
        };
        let runs =
            (0..=self.layout.size - length).map(|below| Digits::up_to(below + length) - Digits::up_to(below));
        runs.map(|run| run - self.placed)
            .filter(|rest| rest.size() == self.cells.len() && rest.is_within(digits))
            .collect()
    }

    /// Those that the cells can hold.
    pub fn combinations(&self) -> Vec<Digits> {
        let mut found = self.combinations_among(self.digits());
        found.retain(|&digits| matching::can_hold(&self.options, digits));
        found
    }

    pub fn digits(&self) -> Digits {
        self.options.iter().fold(Digits::NONE, |all, &digits| all | digits)
    }

    /// For each cell, its candidates that are in some arrangement of these combinations.
    pub fn used_by(&self, combinations: &[Digits]) -> Vec<Digits> {
        let mut used = vec![Digits::NONE; self.cells.len()];
        combinations.iter().for_each(|&digits| matching::mark_used(&self.options, digits, &mut used));
        used
    }

    /// For each cell, the candidates that are not seen to fail. Of a cage or a few cells, none does.
    pub fn supported(&self) -> Vec<Digits> {
        if self.has_combinations() && (self.cells.len() > 2 || self.run.is_some()) {
            return self.used_by(&self.combinations_among(self.digits()));
        }
        let mut options = reach::supported(self);
        self.filler().inspect(|filler| filler.narrow(&mut options));
        options
    }

    /// Whether it cannot be completed.
    pub fn is_broken(&self) -> bool {
        match self.has_combinations() {
            true => self.combinations().is_empty(),
            false => self.supported().iter().any(|digits| digits.is_empty()),
        }
    }

    /// Every way to fill the cells, if it is a sum of few cells and has no more than `most`.
    pub fn fillings(&self, most: usize) -> Option<Vec<Vec<u8>>> {
        let mut found = vec![];
        let flow = self.filler()?.each_filling(&self.options, &mut |filling| {
            found.push(filling.to_vec());
            if found.len() > most { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        flow.is_continue().then_some(found)
    }

    fn filler(&self) -> Option<Filler<'_>> {
        Filler::new(self.layout, &self.cells, &self.weights, self.total).filter(|_| self.run.is_none())
    }

    /// The least that these of its cells can make, or the most, as a number for each. Cells that
    /// share a box, or else a row or a column, take different digits.
    pub fn extreme(&self, chosen: &[usize], is_high: bool) -> Option<Vec<i64>> {
        let (layout, cell) = (self.layout, |index: usize| self.cells[index]);
        let of_group = |group: &[usize]| {
            let digits =
                matching::extreme(&group.iter().map(|&index| self.options[index]).collect_vec(), is_high)?;
            Some(digits.iter().map(|digit| self.weights[group[0]].abs() * i64::from(digit)).collect_vec())
        };
        let is_even = chosen.iter().all(|&index| self.weights[index].abs() == 1);
        if chosen.len() <= 1
            || self.is_cage
            || is_even && all_see(layout, &chosen.iter().map(|&index| cell(index)).collect_vec())
        {
            return of_group(chosen);
        }
        let by_houses = |side: usize| {
            let key =
                |&index: &usize| match (self.weights[index].abs(), layout.houses_of[cell(index)].get(side)) {
                    (1, Some(&house)) => house,
                    _ => usize::MAX - index,
                };
            let sorted = chosen.iter().copied().sorted_by_key(key).collect_vec();
            let groups = sorted.chunk_by(|a, b| key(a) == key(b)).map(of_group);
            Some(groups.collect::<Option<Vec<_>>>()?.concat())
        };
        let bounds = [2, 0, 1].into_iter().map(by_houses).collect::<Option<Vec<_>>>()?;
        bounds.into_iter().min_by_key(|numbers| numbers.iter().sum::<i64>() * if is_high { 1 } else { -1 })
    }
}

fn all_see(layout: &Layout, cells: &[usize]) -> bool {
    cells
        .iter()
        .enumerate()
        .all(|(index, &cell)| cells[..index].iter().all(|&other| layout.sees(cell, other)))
}
