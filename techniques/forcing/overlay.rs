//! Which digits are worth a Nishio. A candidate that is part of some way to place all of its digit
//! cannot contradict itself on that digit alone.

use crate::solver::grid::Houses;
use crate::techniques::{Cells, Digits, Grid};

/// On a larger grid there can be too many ways to try.
const LARGEST: usize = 9;

pub fn doubtful_digits<const W: usize>(grid: &Grid<W>) -> Digits {
    grid.digits().filter(|&digit| grid.size > LARGEST || !is_overlaid(grid, digit)).collect()
}

/// Whether every candidate of a digit is part of a way.
fn is_overlaid<const W: usize>(grid: &Grid<W>, digit: u8) -> bool {
    let mut unused = grid.places(digit);
    while let Some(cell) = unused.first() {
        let Some(way) = way(grid, cell, (grid.places(digit), grid.lacking(digit)), unused) else {
            return false;
        };
        unused -= way;
    }
    true
}

/// Places for a digit in all the houses that lack it, starting with `cell`, by choice among the `unused`.
fn way<const W: usize>(
    grid: &Grid<W>,
    cell: usize,
    (places, lacking): (Cells<W>, Houses),
    unused: Cells<W>,
) -> Option<Cells<W>> {
    let (places, lacking) = (places - grid.peers(cell), lacking - grid.board.houses_of[cell]);
    let Some(house) = lacking.first() else { return Some(Cells::only(cell)) };
    let choices = places & grid.house(house);
    let mut choices = (choices & unused).iter().chain(choices - unused);
    choices.find_map(|next| way(grid, next, (places, lacking), unused)).map(|way| way.with(cell))
}
