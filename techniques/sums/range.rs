//! Least and greatest.
//!
//! **What.** Give the other cells of a sum the least that they can be, and what is left is the most
//! that one cell can be; likewise the other way round. An arrow's circle is at least the least sum of its shaft.
//!
//! **Why.** The cells add up to the sum, and those that see each other differ.
//!
//! **Example.** In a cage of 9 with three cells, two make at least 1 + 2 = 3. So none is more than 6.

use itertools::Itertools;

use super::combinations::keeping;
use super::{SEVERAL, Subject, clues};
use crate::solver::sums::{Rest, Sort};
use crate::techniques::{Digits, Extent, Family, Flow, Grid, Phrase, Slot, Technique, Visitor};

pub static RANGE: Technique = Technique::new("sum-range", Family::Sums).of(Extent::Facts(1));
pub static ARROW: Technique = Technique::new("arrow-range", Family::Lines).of(Extent::Facts(1));
pub static KINDS: [&Technique; 2] = [&RANGE, &ARROW];

/// What limits one cell: the extremes of the others on its side of the equation, and of those opposite.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Bound {
    weight: i64,
    others: Vec<i64>,
    opposite: Vec<i64>,
}

impl Bound {
    fn of(rest: &Rest, index: usize, is_upper: bool) -> Option<Self> {
        let weight = rest.weights[index];
        let (others, opposite): (Vec<_>, Vec<_>) = (0..rest.cells.len())
            .filter(|&other| other != index)
            .partition(|&other| rest.weights[other] * weight > 0);
        Some(Self {
            weight,
            others: rest.extreme(&others, !is_upper)?,
            opposite: rest.extreme(&opposite, is_upper)?,
        })
    }

    /// Numbers that come to the limit of the cell times its weight.
    fn numbers(&self, rest: &Rest) -> [i64; 3] {
        [self.opposite.iter().sum(), self.weight.signum() * rest.total, -self.others.iter().sum::<i64>()]
    }

    fn allows(&self, rest: &Rest, digit: u8, is_upper: bool) -> bool {
        let (value, limit) = (self.weight.abs() * i64::from(digit), self.numbers(rest).iter().sum());
        if is_upper { value <= limit } else { value >= limit }
    }
}

pub fn find<const W: usize>(grid: &Grid<W>, out: &mut dyn Visitor<W>) -> Flow {
    clues(grid, &[Sort::Sum, Sort::Arrow], SEVERAL).try_for_each(|subject| {
        read(&subject, if subject.sort() == Some(Sort::Arrow) { &ARROW } else { &RANGE }, out)
            .map_continue(drop)
    })
}

/// Says whether it found anything.
pub(super) fn read<const W: usize>(
    subject: &Subject<W>,
    technique: &'static Technique,
    out: &mut dyn Visitor<W>,
) -> std::ops::ControlFlow<(), bool> {
    let (rest, mut has_found) = (&subject.rest, false);
    // The pairs of a small cage are quicker to list than to bound, and so are one or two combinations.
    let is_listed = rest.has_combinations()
        && (rest.cells.len() <= 2
            || subject.grid.size > 6 && rest.combinations_among(rest.digits()).len() <= 2);
    for is_upper in [true, false].into_iter().filter(|_| !is_listed) {
        let biting = |index: usize| {
            let bound = Bound::of(rest, index, is_upper)?;
            let kept: Digits =
                rest.options[index].iter().filter(|&digit| bound.allows(rest, digit, is_upper)).collect();
            (kept != rest.options[index]).then_some((bound, kept))
        };
        let bounds = (0..rest.cells.len()).map(biting).collect_vec();
        let kept = bounds
            .iter()
            .zip(&rest.options)
            .map(|(bound, &all)| bound.as_ref().map_or(all, |&(_, kept)| kept));
        let effect = keeping(subject, kept).by(technique);
        has_found |= !effect.is_empty();
        out.report(&effect, &|why| {
            let bounds = bounds
                .iter()
                .enumerate()
                .filter_map(|(index, bound)| Some((index, &bound.as_ref()?.0)))
                .collect_vec();
            subject.cite(why);
            subject.rely(why, |loose| {
                bounds.iter().all(|&(index, bound)| Bound::of(loose, index, is_upper).as_ref() == Some(bound))
            });
            let line = |bound: &Bound| {
                let cells =
                    bounds.iter().filter(|(_, own)| *own == bound).map(|&(index, _)| rest.cells[index]);
                let is_whole = cells.clone().count() == rest.cells.len();
                let across =
                    rest.cells.iter().zip(&rest.weights).filter(|(_, weight)| *weight * bound.weight < 0);
                let numbers = bound
                    .numbers(rest)
                    .into_iter()
                    .filter(|&number| number != 0)
                    .sorted_by_key(|&number| number < 0);
                let phrase = Phrase::new("sum-bound")
                    .cells("cells", cells)
                    .key("bound", if is_upper { "most" } else { "least" });
                let phrase = phrase
                    .arithmetic("others", bound.others.clone())
                    .arithmetic("opposite", bound.opposite.clone());
                let phrase = phrase.with(
                    "across",
                    Slot::Addends(across.map(|(&cell, weight)| (cell, weight.abs())).collect()),
                );
                phrase
                    .arithmetic("limit", numbers)
                    .number("all", usize::from(is_whole))
                    .number("weight", bound.weight.unsigned_abs() as usize)
            };
            let lines = bounds.iter().map(|&(_, bound)| bound).unique().map(line).collect();
            why.say(
                subject
                    .phrase("sum-range")
                    .key("bound", if is_upper { "most" } else { "least" })
                    .with("bounds", Slot::Lines(lines)),
            );
        })?;
    }
    std::ops::ControlFlow::Continue(has_found)
}
