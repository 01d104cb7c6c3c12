//! Subsets and fish: N of nine masks whose union has N bits, which then go from the other masks.
//! The vectors show the few lanes that have such a set, and each of those is worked out alone.

use fearless_simd::prelude::*;
use fearless_simd::u16x16;

use super::{Nine, ROW, Table, but_one, load, none_like, shuffle, where_none};
use crate::techniques::DONE;
use crate::techniques::subsets::{Masks, at_most, bits};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// A hidden subset that leaves a hidden single.
    Direct,
    Hidden,
    Naked,
    Fish,
}

pub struct Houses<'l, S: Simd> {
    /// By row and by column, with a lane for each digit.
    lines: [&'l Nine<S>; 2],
    /// By digit, its places: in the rows, columns and boxes in turn, with a lane for each of them.
    places: [Nine<S>; 2],
    /// The same by place, with its digits.
    digits: Option<[Nine<S>; 2]>,
    /// A bit for each size at which the search for direct subsets met no hidden subset at all.
    barren: u8,
}

impl<'l, S: Simd> Houses<'l, S> {
    #[inline(always)]
    pub fn new(rows: &'l Nine<S>, columns: &'l Nine<S>) -> Self {
        let ([r1, r2, r3, r4, r5, r6, r7, r8, r9], [c1, c2, c3, c4, c5, c6, c7, c8, c9]) = (*rows, *columns);
        let ([b1, b2, b3, b4, b5, b6, b7, b8, b9], none) = (shuffle::boxes(rows), none_like(r1));
        let first = shuffle::by_digit([r1, r2, r3, r4, r5, r6, r7, r8, r9, c1, c2, c3, c4, c5, c6, c7]);
        let second =
            shuffle::by_digit([c8, c9, b1, b2, b3, b4, b5, b6, b7, b8, b9, none, none, none, none, none]);
        Self { lines: [rows, columns], places: [first, second], digits: None, barren: 0 }
    }

    #[inline(always)]
    pub fn rows_by_digit(&self) -> &Nine<S> {
        &self.places[0]
    }

    /// The placements of a direct technique, or the removals of any other, if there are any.
    #[inline(never)]
    pub fn finds<const N: usize>(&mut self, kind: Kind) -> Option<Nine<S>> {
        if kind == Kind::Hidden && self.barren >> N & 1 != 0 {
            return None;
        }
        let simd = self.places[0][0].token();
        simd.vectorize(
            #[inline(always)]
            || {
                let (mut changes, mut is_barren) = (None, kind == Kind::Direct);
                for half in 0..2 {
                    let masks = self.masks(kind, half);
                    let lanes = useful::<S, N>(masks, kind).simd_ne(0).to_bitmask() as u32;
                    is_barren &= lanes == 0;
                    // A fish is not made of empty cells.
                    for lane in bits(lanes & !u32::from(kind == Kind::Fish)) {
                        work_out::<N>(kind, (half, lane), masks.map(|vector| vector[lane]), &mut changes);
                    }
                }
                self.barren |= u8::from(is_barren) << N;
                Some(load(simd, changes.as_ref()?))
            },
        )
    }

    #[inline(always)]
    fn masks(&mut self, kind: Kind, half: usize) -> &Nine<S> {
        if kind == Kind::Naked && self.digits.is_none() {
            self.digits = Some([shuffle::transposed(&self.places[0]), shuffle::transposed(&self.places[1])]);
        }
        match (kind, &self.digits) {
            (Kind::Naked, Some(digits)) => &digits[half],
            (Kind::Fish, _) => self.lines[half],
            _ => &self.places[half],
        }
    }
}

/// Each lane without its lowest N bits.
#[inline(always)]
fn beyond<S: Simd, const N: usize>(mut vector: u16x16<S>) -> u16x16<S> {
    for _ in 0..N {
        vector = but_one(vector);
    }
    vector
}

/// Something other than 0 in each lane where a set takes a bit from another mask.
#[inline(always)]
fn useful<S: Simd, const N: usize>(masks: &Nine<S>, kind: Kind) -> u16x16<S> {
    let none = none_like(masks[0]);
    let (mut usable, mut after, mut found) = (*masks, [none; 10], none);
    for index in (0..9).rev() {
        after[index] = after[index + 1] | masks[index];
    }
    // The masks outside a set are a set too, the other way round, and the smaller one was tried first.
    let fewest = match kind {
        Kind::Direct => N + 1,
        Kind::Naked | Kind::Fish => 2 * N,
        Kind::Hidden => 2 * N + 1,
    };
    let too_few = after[0].count_ones().simd_lt(fewest as u16).to_vector().cast_unsigned();
    for index in 0..9 {
        // A mask that can be in no set is given every bit.
        usable[index] |= where_none(but_one(masks[index])) | too_few;
    }
    // Each level chooses one mask after the last. `passed` is the union of those not chosen.
    macro_rules! choose {
        ($from:expr, $union:expr, $passed:expr, $index:ident $($deeper:ident)*) => {{
            let mut passed = $passed;
            for $index in $from..9 {
                let union = $union | usable[$index];
                // Most choices leave no lane with room for a larger set.
                if N == 2 || beyond::<S, N>(union).simd_eq(0).any_true() {
                    choose!($index + 1, union, passed, $($deeper)*);
                }
                passed |= masks[$index];
            }
        }};
        ($from:expr, $union:expr, $passed:expr,) => {
            found |= where_none(beyond::<S, N>($union)) & $union & ($passed | after[$from])
        };
    }
    match N {
        2 => choose!(0, none, none, first second),
        3 => choose!(0, none, none, first second third),
        _ => choose!(0, none, none, first second third fourth),
    }
    found
}

/// Adds the changes that the sets in one lane make.
fn work_out<const N: usize>(
    kind: Kind,
    (half, lane): (usize, usize),
    masks: [u16; 9],
    changes: &mut Option<Table>,
) {
    let mut sets = Masks::<N>::new();
    (0..9).for_each(|index| sets.offer(index, masks[index].into()));
    let _never_stopped = sets.each_set(|members, union| {
        for index in bits(!members & u32::from(ROW)) {
            let (inside, outside) = (u32::from(masks[index]) & union, u32::from(masks[index]) & !union);
            let changed = match kind {
                Kind::Direct if inside != 0 && at_most(outside, 1) => outside,
                Kind::Direct => 0,
                _ => inside,
            };
            for bit in bits(changed) {
                let (house, place, digit) = match kind {
                    Kind::Direct | Kind::Hidden => (16 * half + lane, bit, index + 1),
                    Kind::Naked => (16 * half + lane, index, bit + 1),
                    Kind::Fish => (9 * half + index, bit, lane),
                };
                let (row, column) = match (house / 9, house % 9) {
                    (0, row) => (row, place),
                    (1, column) => (place, column),
                    (_, index) => (index / 3 * 3 + place / 3, index % 3 * 3 + place % 3),
                };
                changes.get_or_insert_default()[row][digit] |= 1 << column;
            }
        }
        DONE
    });
}
