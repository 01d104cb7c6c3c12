//! A walk along the marks of one house.
//!
//! **What.** Cells of a house that marks join may have very few fillings, however many they are.
//! Walk them once, and keep only what those fillings use.
//!
//! **Why.** Each digit settles the next, or leaves it two choices, and none may repeat.
//!
//! **Example.** In a row, r4c2 is 5 more than r4c1 and r4c3 is 3 more again. With r4c1 as x, the
//! third is x + 8, so x is 1 and the cells are 1, 6 and 9.

use itertools::Itertools;

use super::patch::{MOST_CELLS, Patch};
use crate::puzzle::Mark;
use crate::solver::grid::Tie;
use crate::techniques::{Cells, DONE, Digits, Effect, Flow, Grid, Phrase, Reason, Slot, Visitor};

const FEWEST_CELLS: usize = 3;
const MOST_FILLINGS: usize = 4;

pub fn find<const W: usize>(grid: &Grid<W>, out: &mut dyn Visitor<W>) -> Flow {
    for house in grid.houses() {
        let mut rest = grid.house(house) & grid.open();
        while let Some(first) = rest.first() {
            let ties = joining(grid, first, rest);
            let cells: Cells<W> = ties.iter().map(|tie| tie.other).chain([first]).collect();
            rest -= cells;
            if (FEWEST_CELLS..=MOST_CELLS).contains(&cells.size()) {
                walk(grid, house, cells, &ties, out)?;
            }
        }
    }
    DONE
}

fn drawn<'a, const W: usize>(grid: &Grid<'a, W>, cell: usize) -> impl Iterator<Item = &'a Tie> + use<'a, W> {
    grid.ties().of(cell).iter().filter(|tie| tie.mark.is_some())
}

/// The marks that lead from a cell to each other that they reach within these cells.
fn joining<'a, const W: usize>(grid: &Grid<'a, W>, first: usize, within: Cells<W>) -> Vec<&'a Tie> {
    let (mut ties, mut unseen, mut next) = (Vec::<&Tie>::new(), within.without(first), 0);
    let mut from = Some(first);
    while let Some(cell) = from {
        for tie in drawn(grid, cell) {
            if unseen.has(tie.other) {
                unseen = unseen.without(tie.other);
                ties.push(tie);
            }
        }
        (from, next) = (ties.get(next).map(|tie| tie.other), next + 1);
    }
    ties
}

fn walk<const W: usize>(
    grid: &Grid<W>,
    house: usize,
    cells: Cells<W>,
    ties: &[&Tie],
    out: &mut dyn Visitor<W>,
) -> Flow {
    let patch = Patch::new(grid, cells);
    let Some(fillings) = patch.fillings(MOST_FILLINGS).filter(|fillings| !fillings.is_empty()) else {
        return DONE;
    };
    let mut effect = Effect::NONE;
    for (slot, &cell) in patch.cells.iter().enumerate() {
        let used: Digits = fillings.iter().map(|filling| filling[slot]).collect();
        effect.remove_all(grid, grid.candidates(cell) - used, Cells::only(cell));
    }
    out.report(&effect, &|why: &mut Reason| {
        why.outline(house);
        let phrase = match offsets(ties) {
            None => Phrase::new("mark-walk").cells("start", cells.first()),
            Some(offsets) => {
                let (lowest, _) =
                    offsets.iter().copied().min_by_key(|&(_, offset)| offset).unwrap_or_default();
                let term = |&(cell, offset): &(usize, usize)| {
                    Phrase::new("offset").cell("cell", cell).number("offset", offset)
                };
                let terms = offsets.iter().filter(|&&(cell, _)| cell != lowest).map(term).collect();
                let slot = patch.cells.iter().position(|&cell| cell == lowest).unwrap_or(0);
                let span = offsets.iter().map(|&(_, offset)| offset).max().unwrap_or(0);
                let phrase = Phrase::new("mark-walk-offsets")
                    .cell("lowest", lowest)
                    .with("terms", Slot::Statements(terms));
                let phrase = phrase.number("span", span).number("most", grid.size.saturating_sub(span));
                let phrase = phrase.number("ruled-out", grid.size.saturating_sub(span + fillings.len()));
                phrase.choice("starts", fillings.iter().map(|filling| filling[slot]).collect())
            }
        };
        patch.explain(phrase.house("house", house), why);
    })
}

/// If every mark is a difference with a sign: how far each cell is above the lowest, in reading order.
fn offsets(ties: &[&Tie]) -> Option<Vec<(usize, usize)>> {
    let mut heights = vec![(ties.first()?.cell, 0_isize)];
    for tie in ties {
        let Some(Mark::Difference(gap)) = tie.mark else { return None };
        let direction = tie.smaller.map(|_| 1).or(tie.greater.map(|_| -1))?;
        let &(_, height) = heights.iter().find(|&&(cell, _)| cell == tie.cell)?;
        heights.push((tie.other, height + direction * isize::from(gap)));
    }
    let lowest = heights.iter().map(|&(_, height)| height).min()?;
    Some(heights.into_iter().map(|(cell, height)| (cell, height.abs_diff(lowest))).sorted().collect())
}
