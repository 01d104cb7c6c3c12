//! Naked and hidden subsets.
//!
//! **What.** In one house, N cells with only N digits (naked), or N digits with only N cells
//! (hidden). Those digits go from the house's other cells, and other digits from those cells.
//!
//! **Why.** N cells take N different digits, so the two use each other up.
//!
//! **Example.** r1c1 and r1c5 are both `2 7`. No other cell of row 1 is 2 or 7.

use super::{Cells, DONE, Digits, Extent, Family, Flow, Grid, Phrase, Technique, Visitor};
use crate::puzzle::MAX_SIZE;

pub static NAKED_PAIR: Technique = Technique::new("naked-pair", Family::Subsets).of(Extent::Facts(2));
pub static NAKED_TRIPLE: Technique = Technique::new("naked-triple", Family::Subsets).of(Extent::Facts(3));
pub static NAKED_QUAD: Technique = Technique::new("naked-quad", Family::Subsets);
pub static HIDDEN_PAIR: Technique = Technique::new("hidden-pair", Family::Subsets).of(Extent::Facts(2));
pub static HIDDEN_TRIPLE: Technique = Technique::new("hidden-triple", Family::Subsets).of(Extent::Facts(3));
pub static HIDDEN_QUAD: Technique = Technique::new("hidden-quad", Family::Subsets);

/// Whether a mask has at most `count` bits; for a small count this beats counting them.
#[inline]
pub(super) fn at_most(mask: u32, count: usize) -> bool {
    (0..count).fold(mask, |rest, _| rest & rest.wrapping_sub(1)) == 0
}

/// The positions of a mask's bits.
#[inline]
pub(super) fn bits(mask: u32) -> impl Iterator<Item = usize> + Clone {
    Digits(mask).iter().map(usize::from)
}

/// Numbered masks, among which to find N whose union has N bits. Subsets and fish are all that.
pub(super) struct Masks<const N: usize> {
    items: [(u32, u32); MAX_SIZE + 1],
    count: usize,
}

impl<const N: usize> Masks<N> {
    #[inline]
    pub fn new() -> Self {
        Self { items: [(0, 0); MAX_SIZE + 1], count: 0 }
    }

    /// Adds a mask, unless it is a single or too large to be part of a set.
    #[inline]
    pub fn offer(&mut self, number: usize, mask: u32) {
        self.items[self.count] = (1 << number, mask);
        self.count += usize::from(!at_most(mask, 1) & at_most(mask, N));
    }

    /// Visits the numbers and the union of each set.
    #[inline]
    pub fn each_set(&self, mut visit: impl FnMut(u32, u32) -> Flow) -> Flow {
        if self.count < N { DONE } else { Self::extend(&self.items[..self.count], N, (0, 0), &mut visit) }
    }

    fn extend(
        items: &[(u32, u32)],
        wanted: usize,
        so_far: (u32, u32),
        visit: &mut impl FnMut(u32, u32) -> Flow,
    ) -> Flow {
        for (index, &(number, mask)) in items[..=items.len() - wanted].iter().enumerate() {
            let (numbers, union) = (so_far.0 | number, so_far.1 | mask);
            if !at_most(union, N) {
                continue;
            }
            if wanted > 1 {
                Self::extend(&items[index + 1..], wanted - 1, (numbers, union), visit)?;
            } else if !at_most(union, N - 1) {
                visit(numbers, union)?;
            }
        }
        DONE
    }
}

fn cells_at<const W: usize>(grid: &Grid<W>, house: usize, positions: u32) -> Cells<W> {
    bits(positions).map(|position| grid.layout.houses[house][position]).collect()
}

pub fn naked<const W: usize, const N: usize>(grid: &Grid<W>, out: &mut dyn Visitor<W>) -> Flow {
    for house in grid.houses().filter(|&house| !at_most(grid.missing(house).0, N)) {
        let mut masks = Masks::<N>::new();
        for (position, &cell) in grid.layout.houses[house].iter().enumerate() {
            masks.offer(position, grid.candidates(cell).0);
        }
        masks.each_set(|positions, digits| {
            let (cells, digits) = (cells_at(grid, house, positions), Digits(digits));
            out.remove(grid, digits, grid.house(house) - cells, &|why| {
                why.use_cells(cells);
                why.outline(house);
                let phrase = Phrase::new("naked-subset").house("house", house).cells("cells", cells);
                why.say(phrase.digits("digits", digits).choice("choice", digits));
            })
        })?;
    }
    DONE
}

/// Visits each house, N digits and their N cells, where those cells have further candidates.
#[inline]
pub(super) fn each_hidden<const W: usize, const N: usize>(
    grid: &Grid<W>,
    mut visit: impl FnMut(usize, Digits, Cells<W>) -> Flow,
) -> Flow {
    for house in grid.houses().filter(|&house| !at_most(grid.missing(house).0, N)) {
        let members = &grid.layout.houses[house];
        // Counting every digit's places at once rules most houses out.
        let mut more_than = [Digits::NONE; 5];
        for &cell in members {
            for count in (1..=N).rev() {
                more_than[count] |= more_than[count - 1] & grid.candidates(cell);
            }
            more_than[0] |= grid.candidates(cell);
        }
        let scarce = more_than[1] - more_than[N];
        if at_most(scarce.0, N - 1) {
            continue;
        }
        let mut masks = Masks::<N>::new();
        for digit in scarce.iter() {
            let positions = members
                .iter()
                .rev()
                .fold(0, |mask, &cell| mask << 1 | u32::from(grid.candidates(cell).has(digit)));
            masks.offer(usize::from(digit), positions);
        }
        masks.each_set(|digits, positions| {
            let cells = cells_at(grid, house, positions);
            if grid.candidates_in(cells) == Digits(digits) {
                DONE
            } else {
                visit(house, Digits(digits), cells)
            }
        })?;
    }
    DONE
}

pub fn hidden<const W: usize, const N: usize>(grid: &Grid<W>, out: &mut dyn Visitor<W>) -> Flow {
    each_hidden::<W, N>(grid, |house, digits, cells| {
        out.remove(grid, grid.missing(house) - digits, cells, &|why| {
            digits.iter().for_each(|digit| why.use_place(house, digit));
            why.shade(cells);
            why.say(
                Phrase::new("hidden-subset")
                    .house("house", house)
                    .cells("cells", cells)
                    .digits("digits", digits),
            );
        })
    })
}
