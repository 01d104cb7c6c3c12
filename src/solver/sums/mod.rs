//! A puzzle's rules on many cells, the sums that follow from them, and what each rules out.

mod filler;
mod matching;
mod memo;
mod reach;
mod regions;
mod rest;
pub(crate) mod sandwich;

use std::cell::OnceCell;
use std::cmp::Reverse;

use itertools::Itertools;

pub(crate) use matching::combinations;
pub(crate) use memo::{Memo, Topic};
pub(crate) use regions::{Balance, Region};
pub(crate) use rest::Rest;

use crate::puzzle::cells::{Cells, WIDE};
use crate::puzzle::digits::Digits;
use crate::puzzle::{Constraint, Layout, Puzzle, Test, Wide};
use crate::solver::canonical;

/// What a constraint is, as far as the reasoning about sums cares.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sort {
    /// A cage or a total.
    Sum,
    Arrow,
    /// An X or a V, which is read as a mark, and counts only in the rule of 45.
    Mark,
    /// A cage with no sum but a cell for every digit.
    Full,
    Run,
    Sandwich,
}

pub(crate) struct Clue {
    pub constraint: usize,
    pub sort: Sort,
    pub rule: Wide,
    pub cells: Cells<WIDE>,
    /// For the rule of 45: the cells that each count once, and an arrow's circle.
    addends: Option<(Cells<WIDE>, Option<usize>)>,
}

pub(crate) struct Sums<'a> {
    layout: &'a Layout,
    pub clues: Vec<Clue>,
    /// A bit for each sort that the puzzle has.
    sorts: u8,
    regions: OnceCell<Vec<Region>>,
    pub memo: Memo,
}

impl<'a> Sums<'a> {
    pub fn new(puzzle: &'a Puzzle) -> Self {
        let size = puzzle.size();
        let clue = |(constraint, written): (usize, &Constraint)| {
            let compiled = || Some(puzzle.wide_rules().find(|&(_, own)| own == constraint)?.0.clone());
            let (sort, rule) = match written {
                Constraint::Cage { cells, sum: None } if cells.len() == size => {
                    (Sort::Full, Wide::of_house(&cells.iter().map(|cell| cell.index(size)).collect_vec()))
                }
                Constraint::Sum { .. } => (Sort::Mark, written.equation(size)?),
                Constraint::Arrow { .. } => (Sort::Arrow, written.equation(size)?),
                Constraint::Renban { .. } => (Sort::Run, compiled()?),
                Constraint::Sandwich { .. } => (Sort::Sandwich, compiled()?),
                _ => (Sort::Sum, written.equation(size)?),
            };
            let added = rule.terms().filter(|&(_, weight)| weight == 1).map(|(cell, _)| cell).collect();
            let addends = match (sort, &rule.terms().filter(|&(_, weight)| weight != 1).collect_vec()[..]) {
                (Sort::Sum | Sort::Mark, []) => Some((added, None)),
                (Sort::Arrow, &[(circle, -1)]) => Some((added, Some(circle))),
                _ => None,
            };
            Some(Clue { constraint, sort, cells: rule.cells.iter().copied().collect(), rule, addends })
        };
        let mut clues = puzzle.constraints().iter().enumerate().filter_map(clue).collect_vec();
        // Of clues that overlap, the rule of 45 takes the first. That must not depend on how the grid is turned.
        let added = || clues.iter().filter_map(|clue| clue.addends).map(|(cells, _)| cells);
        if added().map(Cells::size).sum::<usize>()
            > added().fold(Cells::NONE, |all, cells| all | cells).size()
        {
            let form = canonical::form(puzzle);
            let place = |clue: &Clue| clue.cells.iter().map(|cell| form.cell(cell)).sorted().collect_vec();
            clues.sort_by_cached_key(|clue| (Reverse(clue.rule.cells.len()), place(clue)));
        }
        let sorts = clues.iter().fold(0, |all, clue| all | 1 << clue.sort as u8);
        Self { layout: puzzle.layout(), clues, sorts, regions: OnceCell::new(), memo: Memo::default() }
    }

    #[inline]
    pub fn has_any(&self, sorts: &[Sort]) -> bool {
        self.sorts & sorts.iter().fold(0, |all, &sort| all | 1 << sort as u8) != 0
    }

    /// Whether some rule is on more than a pair of cells.
    #[inline]
    pub fn has_wide(&self) -> bool {
        self.sorts & !(1 << Sort::Mark as u8) != 0
    }

    /// The fewest houses first.
    pub fn regions(&self) -> &[Region] {
        self.regions.get_or_init(|| regions::regions(self.layout, &self.clues))
    }

    /// The balances that are small enough for a search to keep an eye on, each with its rule.
    pub fn watched<const W: usize>(&self, open: Cells<W>) -> Vec<(Balance<'_>, Wide)> {
        let mut found = vec![];
        for (region, limits) in self.regions().iter().cartesian_product([(5, false), (4, true)]) {
            region.each_balance(open, limits, &mut |balance| {
                found.push((balance, balance.rule(self.layout, &self.clues)))
            });
        }
        found.into_iter().unique_by(|(_, rule)| sides(rule, open)).collect()
    }
}

/// The empty cells on the two sides of a sum, by which one that is found twice is known.
pub(crate) fn sides<const W: usize>(rule: &Wide, open: Cells<W>) -> [Cells<W>; 2] {
    let side = |sign: i64| {
        open & rule.terms().filter(|(_, weight)| weight.signum() == sign).map(|(cell, _)| cell).collect()
    };
    let [one, other] = [1, -1].map(side);
    [one.min(other), one.max(other)]
}

/// For each cell of a rule, those of its `options` that are not seen to break it; all are empty if
/// the rule is broken already.
pub(crate) fn supported(rule: &Wide, layout: &Layout, options: impl Fn(usize) -> Digits) -> Vec<Digits> {
    let mut kept = rule.cells.iter().map(|&cell| options(cell)).collect_vec();
    if let Test::Sandwich(_) = rule.test {
        return sandwich::supported(rule, &sandwich::placings(rule, layout, &kept));
    }
    let mut rest = Rest::new(rule, layout, |cell| (options(cell).single().unwrap_or(0), options(cell)));
    for (&filled, &digit) in rule.cells.iter().zip(&kept).filter(|(_, digits)| digits.single().is_some()) {
        let seeing = rest
            .cells
            .iter()
            .zip(&mut rest.options)
            .filter(|(cell, own)| (**own & digit).any() && layout.sees(filled, **cell));
        seeing.for_each(|(_, own)| *own -= digit);
    }
    let left = rest.supported();
    if left.iter().any(|digits| digits.is_empty()) || left.is_empty() && rest.is_broken() {
        return vec![Digits::NONE; kept.len()];
    }
    kept.iter_mut()
        .filter(|digits| digits.single().is_none())
        .zip(left)
        .for_each(|(digits, left)| *digits = left);
    kept
}
