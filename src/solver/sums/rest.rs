//! What is left of a sum or a run once its filled cells are counted, and the ways to complete it.

use std::ops::ControlFlow;

use itertools::Itertools;

use super::matching;
use crate::puzzle::digits::Digits;
use crate::puzzle::{Layout, Test, Wide};

/// Cells that may repeat a digit are tried one by one only up to this many.
const MOST_TRIED: usize = 5;
/// In a grid over 16x16, more cells than this have too many combinations to go through.
const MOST_COMBINED: usize = 6;

#[derive(Clone)]
pub(crate) struct Rest<'l> {
    layout: &'l Layout,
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
            return self.used_by(&self.combinations());
        }
        let mut options = self.by_sums();
        if self.cells.len() <= MOST_TRIED
            && self.cells.iter().array_combinations().any(|[&a, &b]| self.layout.sees(a, b))
        {
            let mut used = vec![Digits::NONE; options.len()];
            for cell in 0..options.len() {
                let own = options[cell];
                for digit in own.iter() {
                    options[cell] = Digits::only(digit);
                    if !used[cell].has(digit) {
                        let _ = self.each_filling(&options, &mut vec![], &mut |filling| {
                            used.iter_mut().zip(filling).for_each(|(used, &digit)| *used = used.with(digit));
                            ControlFlow::Break(())
                        });
                    }
                }
                options[cell] = used[cell];
            }
        }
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
        (self.run.is_none() && self.cells.len() <= MOST_TRIED).then_some(())?;
        let mut found = vec![];
        let flow = self.each_filling(&self.options, &mut vec![], &mut |filling| {
            found.push(filling.to_vec());
            if found.len() > most { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        flow.is_continue().then_some(found)
    }

    fn each_filling(
        &self,
        options: &[Digits],
        filling: &mut Vec<u8>,
        visit: &mut dyn FnMut(&[u8]) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let next = filling.len();
        let made: i64 =
            filling.iter().zip(&self.weights).map(|(&digit, weight)| weight * i64::from(digit)).sum();
        let Some(&cell) = self.cells.get(next) else {
            return if made == self.total { visit(filling) } else { ControlFlow::Continue(()) };
        };
        let later = (next + 1..options.len()).map(|index| ends(self.weights[index], options[index]));
        let (least, most) = later.fold((made, made), |(least, most), (low, high)| (least + low, most + high));
        for digit in options[next].iter() {
            let repeats =
                |(&earlier, &other): (&u8, &usize)| earlier == digit && self.layout.sees(cell, other);
            if (least..=most).contains(&(self.total - self.weights[next] * i64::from(digit)))
                && !filling.iter().zip(&self.cells).any(repeats)
            {
                filling.push(digit);
                self.each_filling(options, filling, visit)?;
                filling.pop();
            }
        }
        ControlFlow::Continue(())
    }

    /// The candidates whose remainder the other cells can make, if they may repeat digits.
    fn by_sums(&self) -> Vec<Digits> {
        let ends = self
            .weights
            .iter()
            .zip(&self.options)
            .map(|(&weight, &digits)| ends(weight, digits))
            .collect_vec();
        let (least, most) = ends.iter().fold((0, 0), |(least, most), (low, high)| (least + low, most + high));
        let spare = self.total - least;
        // Sets of sums are bits, counted from the least that their cells can make.
        let lifts = |cell: usize| {
            let (weight, low) = (self.weights[cell], ends[cell].0);
            self.options[cell].iter().map(move |digit| (digit, weight * i64::from(digit) - low))
        };
        let cells = 0..self.cells.len();
        if self.digits().is_empty() || !(least..=most).contains(&self.total) || spare >= u128::BITS.into() {
            let fits = |cell: usize, lift: i64| {
                lift <= spare && spare - lift <= most - least - (ends[cell].1 - ends[cell].0)
            };
            let kept =
                |cell| lifts(cell).filter(|&(_, lift)| fits(cell, lift)).map(|(digit, _)| digit).collect();
            return cells.map(kept).collect();
        }
        let mut reached = vec![1_u128];
        for cell in cells.clone() {
            reached
                .push(lifts(cell).fold(0, |all, (_, lift)| all | reached[cell].unbounded_shl(lift as u32)));
        }
        let (mut wanted, mut kept) = (1_u128 << spare, vec![Digits::NONE; self.cells.len()]);
        for cell in cells.rev() {
            let before = |lift: i64| wanted.unbounded_shr(lift as u32) & reached[cell];
            kept[cell] = lifts(cell).filter(|&(_, lift)| before(lift) != 0).map(|(digit, _)| digit).collect();
            wanted = lifts(cell).fold(0, |all, (_, lift)| all | before(lift));
        }
        kept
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

/// The least and the most that a cell adds.
fn ends(weight: i64, digits: Digits) -> (i64, i64) {
    let [a, b] = [digits.lowest(), digits.highest()].map(|end| weight * i64::from(end));
    (a.min(b), a.max(b))
}
