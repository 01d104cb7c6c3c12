//! Differences, ratios, sums and the absence of a mark. All say which pairs of digits two cells may
//! hold, so they share their reasoning and differ in their words.

pub mod clash;
pub mod fillings;
pub mod knock_on;
pub mod pair;
pub mod parity;
pub mod partnerless;
mod patch;
pub mod single;
pub mod walk;

use super::{Digits, Grid, Phrase, Reason, Slot};
use crate::solver::grid::Tie;

/// Each tie that is more than a sign and has an empty cell, once.
fn open_ties<'a, const W: usize>(grid: &Grid<'a, W>) -> impl Iterator<Item = &'a Tie> {
    let is_open = |tie: &Tie| grid.open().has(tie.cell) || grid.open().has(tie.other);
    grid.ties().all().filter(move |tie| tie.cell < tie.other && !tie.is_only_signs() && is_open(tie))
}

/// The pairs that a tie allows among these digits.
fn pairs_among(tie: &Tie, here: Digits, there: Digits) -> impl Iterator<Item = (u8, u8)> + Clone {
    here.iter().flat_map(move |x| (tie.partners(x) & there).iter().map(move |y| (x, y)))
}

/// The pairs that a tie still allows.
fn pairs<const W: usize>(grid: &Grid<W>, tie: &Tie) -> impl Iterator<Item = (u8, u8)> + Clone {
    pairs_among(tie, grid.options(tie.cell), grid.options(tie.other))
}

/// Uses a tie, relying on just enough eliminations to rule out the pairs that would spoil the step.
fn use_tie_without<const W: usize>(
    grid: &Grid<W>,
    tie: &Tie,
    spoils: impl Fn(u8, u8) -> bool,
    why: &mut Reason,
) {
    why.use_tie(tie);
    for (x, y) in
        pairs_among(tie, grid.unblocked(tie.cell), grid.unblocked(tie.other)).filter(|&(x, y)| spoils(x, y))
    {
        let (cell, digit) = if grid.options(tie.cell).has(x) { (tie.other, y) } else { (tie.cell, x) };
        why.rely(cell, Digits::only(digit));
    }
}

/// A phrase with the tie's cells, its rule and the pairs that it allows.
fn tie_phrase(key: &'static str, tie: &Tie) -> Phrase {
    let cells = Phrase::new(key).cell("a", tie.cell).cell("b", tie.other);
    cells.with("tie", Slot::Tie(tie.cell, tie.other)).with("pairs", Slot::Pairs(tie.cell, tie.other))
}
