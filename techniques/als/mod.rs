//! Almost locked sets (ALS): N cells of one house with N + 1 candidates between them. A set can do
//! without any one of its digits, but then it holds all the others.

pub mod blossom;
pub mod pairs;
pub mod sue_de_coq;

use super::{Cells, Digits, Grid, Phrase, Reason};

/// Searches keep to this many of the smallest sets. A 9x9 seldom has half as many.
const MOST_SETS: usize = 1000;

/// Empty cells of one house, and their candidates.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Set<const W: usize> {
    pub cells: Cells<W>,
    pub digits: Digits,
}

impl<const W: usize> Set<W> {
    pub fn holders(&self, grid: &Grid<W>, digit: u8) -> Cells<W> {
        self.cells & grid.places(digit)
    }

    /// The candidates for a digit that must go if the set holds it.
    pub fn victims(&self, grid: &Grid<W>, digit: u8) -> Cells<W> {
        grid.common_peers(self.holders(grid, digit)) & grid.places(digit)
    }

    /// Uses and draws the set, and gives the clause that introduces it by the letter at `index`.
    /// Every second set is accented.
    pub fn show(&self, index: usize, why: &mut Reason) -> Phrase {
        self.show_as(letter(index), !index.is_multiple_of(2), why)
    }

    pub fn show_as(&self, name: &'static str, is_accented: bool, why: &mut Reason) -> Phrase {
        why.use_cells(self.cells);
        why.shade(self.cells);
        why.letter(self.cells, name);
        why.order += self.cells.size();
        if is_accented {
            why.accent(self.cells, self.digits);
        } else {
            why.circle(self.cells, self.digits);
        }
        Phrase::new("named-set").key("name", name).cells("cells", self.cells).choice("digits", self.digits)
    }
}

pub(super) fn letter(index: usize) -> &'static str {
    "ABCDEFGHIJKLMNOPQRSTUVWXYZ".get(index..=index).unwrap_or("Z")
}

/// The most cells that a set may have, which keeps the number of subsets of a house in bounds.
fn most_cells(empty: usize) -> usize {
    match empty {
        ..=9 => 8,
        10..=16 => 4,
        _ => 3,
    }
}

/// Adds the sets of a house that have at most `most` cells, and from 1 to `spare` digits to spare.
fn collect<const W: usize>(grid: &Grid<W>, house: usize, most: usize, spare: usize, sets: &mut Vec<Set<W>>) {
    let open = grid.house(house) & grid.open();
    let most = most.min(most_cells(open.size())).min(open.size().saturating_sub(1));
    let mut pending = vec![(Set { cells: Cells::NONE, digits: Digits::NONE }, 1, open)];
    while let Some((smaller, size, mut rest)) = pending.pop() {
        for cell in rest {
            rest = rest.without(cell);
            let set = Set { cells: smaller.cells.with(cell), digits: smaller.digits | grid.candidates(cell) };
            let count = set.digits.size();
            if count > size && count <= size + spare {
                sets.push(set);
            }
            if size < most && count <= most + spare && rest.any() {
                pending.push((set, size + 1, rest));
            }
        }
    }
}

/// The almost locked sets of at most `most` cells, smallest first.
pub(super) fn all<const W: usize>(grid: &Grid<W>, most: usize) -> Vec<Set<W>> {
    let mut sets = vec![];
    grid.houses().for_each(|house| collect(grid, house, most, 1, &mut sets));
    sets.sort_unstable_by_key(|set| (set.digits.size(), set.cells));
    sets.dedup();
    sets.truncate(MOST_SETS);
    sets
}
