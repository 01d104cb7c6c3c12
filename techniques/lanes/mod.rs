//! The basic techniques again, for rating a classic 9x9: all of a technique's finds at once, with a
//! vector lane for each digit, and no reasons. Their waves are those of the ordinary techniques.
//!
//! ```text
//! lane        0: empty cells   1: digit 1    2: digit 2   …   9: digit 9
//! vector 0    row 1's columns, as nine bits
//! vector 1    row 2's columns
//! ```
//!
//! Each search counts on all those before it having found nothing.

mod locked;
mod sets;
mod shuffle;
mod singles;

use fearless_simd::prelude::*;
use fearless_simd::u16x16;

use super::{Rating, Technique, direct, fish, subsets};
use crate::puzzle::Puzzle;
use crate::solver::grid::Cells;
use locked::Locks;
use sets::{Houses, Kind};
use singles::Singles;

/// Nine vectors, by default one for each row.
type Nine<S> = [u16x16<S>; 9];
/// The same in memory.
type Table = [[u16; 16]; 9];

const ROW: u16 = 0o777;
/// The first column of each box.
const BOXES: u16 = 0o111;

/// The hardest technique that [`Lanes::wave`] tries.
pub const HARDEST: Rating = Rating(40);

#[derive(Clone, Copy)]
pub struct Lanes<S: Simd> {
    simd: S,
    candidates: Nine<S>,
    placed: Nine<S>,
}

/// A wave's rating, its technique, and how many digits it placed.
pub type Made = (Rating, &'static Technique, usize);

/// A rating in tenths, its technique, and the changes of all its finds.
type Found<S> = (u8, &'static Technique, Nine<S>);

pub fn is_set_of_four(technique: &Technique) -> bool {
    [&subsets::NAKED_QUAD, &fish::JELLYFISH, &subsets::HIDDEN_QUAD]
        .into_iter()
        .any(|four| std::ptr::eq(four, technique))
}

impl<S: Simd> Lanes<S> {
    #[inline(always)]
    pub fn new(simd: S, puzzle: &Puzzle) -> Self {
        let mut givens = Table::default();
        for (row, digits) in givens.iter_mut().zip(puzzle.givens().as_chunks::<9>().0) {
            (0..9).for_each(|column| row[usize::from(digits[column] % 16)] |= 1 << column);
            row[0] = 0;
        }
        let all = u16x16::load_array(simd, std::array::from_fn(|lane| if lane <= 9 { ROW } else { 0 }));
        let mut lanes = Self { simd, candidates: [all; 9], placed: [u16x16::splat(simd, 0); 9] };
        lanes.place(&load(simd, &givens));
        if !puzzle.candidates().is_empty() {
            let mut gone = Table::default();
            for (cell, digit) in itertools::iproduct!(0..81, 1..=9) {
                gone[cell / 9][usize::from(digit)] |=
                    u16::from(!puzzle.allowed(cell).has(digit)) << (cell % 9);
            }
            lanes.remove(&load(simd, &gone));
        }
        lanes
    }

    /// Makes the finds of the easiest technique that has any.
    #[inline(always)]
    pub fn wave(&mut self) -> Option<Made> {
        let (tenths, technique, changes) = match Singles::of(&self.candidates).easiest(&self.candidates) {
            Some((tenths, technique, singles)) => {
                return Some((Rating(tenths), technique, self.place(&singles)));
            }
            None => self.harder_finds()?,
        };
        let placed = if tenths <= 25 { self.place(&changes) } else { self.remove(&changes) };
        Some((Rating(tenths), technique, placed))
    }

    /// Up to a rating of 2.5 they are placements, and from there on removals.
    #[inline(always)]
    fn harder_finds(&self) -> Option<Found<S>> {
        macro_rules! attempt {
            ($tenths:literal, $technique:expr, $changes:expr) => {
                if let Some(changes) = $changes {
                    return Some(($tenths, &$technique, changes));
                }
            };
        }
        let (rows, columns) = (&self.candidates, &shuffle::transposed(&self.candidates));
        let locks = Locks::new(rows, columns);
        attempt!(17, direct::POINTING, locks.direct_pointing());
        // With three boxes to a band, whatever direct claiming places, direct pointing has placed.
        let mut houses = Houses::new(rows, columns);
        attempt!(20, direct::HIDDEN_PAIR, houses.finds::<2>(Kind::Direct));
        attempt!(23, super::singles::NAKED, singles::naked(rows, houses.rows_by_digit()));
        attempt!(25, direct::HIDDEN_TRIPLE, houses.finds::<3>(Kind::Direct));
        attempt!(26, super::locked::POINTING, locks.pointing());
        attempt!(28, super::locked::CLAIMING, locks.claiming());
        attempt!(30, subsets::NAKED_PAIR, houses.finds::<2>(Kind::Naked));
        attempt!(32, fish::X_WING, houses.finds::<2>(Kind::Fish));
        attempt!(34, subsets::HIDDEN_PAIR, houses.finds::<2>(Kind::Hidden));
        attempt!(36, subsets::NAKED_TRIPLE, houses.finds::<3>(Kind::Naked));
        attempt!(38, fish::SWORDFISH, houses.finds::<3>(Kind::Fish));
        attempt!(40, subsets::HIDDEN_TRIPLE, houses.finds::<3>(Kind::Hidden));
        None
    }

    /// Whether there is a quad or a Jellyfish, once there are no more waves.
    #[inline(always)]
    pub fn has_set_of_four(&self) -> bool {
        let columns = shuffle::transposed(&self.candidates);
        let mut houses = Houses::new(&self.candidates, &columns);
        [Kind::Naked, Kind::Fish, Kind::Hidden].into_iter().any(|kind| houses.finds::<4>(kind).is_some())
    }

    /// Gives the number of cells filled.
    #[inline(always)]
    fn place(&mut self, placements: &Nine<S>) -> usize {
        let bands = shuffle::bands(placements);
        let (columns, mut count) = (bands[0] | bands[1] | bands[2], 0);
        for row in 0..9 {
            let own = placements[row];
            // The sum is the union, unless two digits share a cell, which `has_clash` will see.
            let filled = own.reduce_sum();
            let gone = columns | whole_boxes(bands[row / 3]) | filled;
            self.candidates[row] &= !gone & where_none(own);
            self.placed[row] |= own;
            count += filled.count_ones() as usize;
        }
        count
    }

    /// Gives the number of cells filled, which is none.
    #[inline(always)]
    fn remove(&mut self, removals: &Nine<S>) -> usize {
        for (row, &gone) in self.candidates.iter_mut().zip(removals) {
            *row &= !gone;
        }
        0
    }

    #[inline(always)]
    pub fn is_filled(&self) -> bool {
        let bands = shuffle::bands(&self.candidates);
        (bands[0] | bands[1] | bands[2])[0] == 0
    }

    /// Whether a house has a digit twice, or a cell two digits.
    #[inline(always)]
    pub fn has_clash(&self) -> bool {
        let crowded = Singles::of(&self.placed).crowded(&self.placed);
        let (mut digits, mut cells) = (u16x16::splat(self.simd, 0), 0);
        for row in 0..9 {
            digits += self.placed[row].count_ones();
            // Two digits in a cell carry into another bit, which leaves fewer bits than digits.
            cells += self.placed[row].reduce_sum().count_ones();
        }
        crowded || u32::from(digits.reduce_sum()) != cells
    }

    /// The cells where a digit is a candidate, and those where it has been placed.
    #[inline(always)]
    pub fn cells_of<const W: usize>(&self, digit: u8) -> [Cells<W>; 2] {
        [&self.candidates, &self.placed].map(|rows| {
            let bits = rows.iter().rev().fold(0, |bits, row| bits << 9 | u128::from(row[usize::from(digit)]));
            Cells::from_bits(bits)
        })
    }

    /// Takes over the changes that other techniques made. `cells_of` gives the cells from which a digit
    /// has gone, and those where it has been placed.
    #[inline(always)]
    pub fn change<const W: usize>(&mut self, cells_of: impl Fn(u8) -> [Cells<W>; 2]) {
        let mut tables = [Table::default(); 2];
        for digit in 1..=9 {
            for (table, cells) in tables.iter_mut().zip(cells_of(digit)) {
                (0..9).for_each(|row| {
                    table[row][usize::from(digit)] = (cells.bits() >> (9 * row)) as u16 & ROW
                });
            }
        }
        self.remove(&load(self.simd, &tables[0]));
        self.place(&load(self.simd, &tables[1]));
    }

    /// The digits of a grid that is filled, in reading order.
    #[inline(always)]
    pub fn solution(&self) -> Vec<u8> {
        let mut values = vec![0; 81];
        for (cells, row) in values.as_chunks_mut::<9>().0.iter_mut().zip(&self.placed) {
            (1..=9).for_each(|digit| cells[row[digit].trailing_zeros().min(8) as usize] = digit as u8);
        }
        values
    }
}

#[inline(always)]
fn load<S: Simd>(simd: S, table: &Table) -> Nine<S> {
    let mut vectors = [u16x16::splat(simd, 0); 9];
    for row in 0..9 {
        vectors[row] = u16x16::load_array_ref(simd, &table[row]);
    }
    vectors
}

/// Whether there is anything in the digits' lanes.
#[inline(always)]
fn any<S: Simd>(vectors: &Nine<S>) -> bool {
    let bands = shuffle::bands(vectors);
    (bands[0] | bands[1] | bands[2]).simd_eq(0).any_false()
}

/// A vector of zeros, for the same processor.
#[inline(always)]
fn none_like<S: Simd>(vector: u16x16<S>) -> u16x16<S> {
    u16x16::splat(vector.token(), 0)
}

/// All ones in the digits' lanes.
#[inline(always)]
fn digit_lanes<S: Simd>(simd: S) -> u16x16<S> {
    u16x16::load_array(simd, std::array::from_fn(|lane| if (1..=9).contains(&lane) { u16::MAX } else { 0 }))
}

/// All ones in the lanes that are 0.
#[inline(always)]
fn where_none<S: Simd>(vector: u16x16<S>) -> u16x16<S> {
    vector.simd_eq(0).to_vector().cast_unsigned()
}

/// Each lane without its lowest bit.
#[inline(always)]
fn but_one<S: Simd>(vector: u16x16<S>) -> u16x16<S> {
    vector & (vector - 1)
}

/// The lanes that have exactly one bit, and 0 for the rest.
#[inline(always)]
fn lone<S: Simd>(vector: u16x16<S>) -> u16x16<S> {
    vector & where_none(but_one(vector))
}

/// All three columns of each box that has any of these.
#[inline(always)]
fn whole_boxes<S: Simd>(columns: u16x16<S>) -> u16x16<S> {
    ((columns | columns >> 1 | columns >> 2) & BOXES) * 7
}

/// All three columns of each box that has several cells, given the columns with one and with more.
#[inline(always)]
fn crowded_boxes<S: Simd>(once: u16x16<S>, twice: u16x16<S>) -> u16x16<S> {
    let (left, middle, right) = (once, once >> 1, once >> 2);
    let several = (left & middle) | (right & (left | middle)) | twice | twice >> 1 | twice >> 2;
    (several & BOXES) * 7
}
