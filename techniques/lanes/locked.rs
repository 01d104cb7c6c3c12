//! Pointing and claiming, and direct pointing.

use fearless_simd::prelude::*;

use super::{Nine, any, crowded_boxes, digit_lanes, none_like, shuffle, where_none, whole_boxes};

/// The other two lines of a line's band or stack.
const BESIDE: [[usize; 2]; 9] = [[1, 2], [0, 2], [0, 1], [4, 5], [3, 5], [3, 4], [7, 8], [6, 8], [6, 7]];

/// Each field is by row and then by column.
pub struct Locks<'l, S: Simd> {
    lines: [&'l Nine<S>; 2],
    /// The boxes that a line loses, since one of its boxes points along it.
    emptied: [Nine<S>; 2],
    /// The box that a line claims.
    claimed: [Nine<S>; 2],
}

/// Joins what `$changes` gives for each line into changes by row, if there are any.
macro_rules! joined {
    ($locks:ident, |$side:ident, $line:ident, [$first:ident, $second:ident]| $changes:expr) => {{
        let mut changes = [*$locks.lines[0]; 2];
        for $side in 0..2 {
            for ($line, [$first, $second]) in BESIDE.into_iter().enumerate() {
                changes[$side][$line] = $changes;
            }
        }
        let [mut rows, columns] = changes;
        if any(&columns) {
            for (row, turned) in rows.iter_mut().zip(shuffle::transposed(&columns)) {
                *row |= turned;
            }
        }
        any(&rows).then_some(rows)
    }};
}

impl<'l, S: Simd> Locks<'l, S> {
    #[inline(always)]
    pub fn new(rows: &'l Nine<S>, columns: &'l Nine<S>) -> Self {
        let mut locks = Self { lines: [rows, columns], emptied: [*rows; 2], claimed: [*rows; 2] };
        for side in 0..2 {
            let mut boxes = *locks.lines[side];
            for line in &mut boxes {
                *line = whole_boxes(*line) & digit_lanes(line.token());
            }
            for (line, [first, second]) in BESIDE.into_iter().enumerate() {
                let (own, pointing) = (boxes[line], boxes[line] & !(boxes[first] | boxes[second]));
                locks.emptied[side][line] = own & !pointing & !where_none(pointing);
                locks.claimed[side][line] = own & where_none(own & (own >> 3 | own >> 6));
            }
        }
        locks
    }

    #[inline(always)]
    pub fn pointing(&self) -> Option<Nine<S>> {
        joined!(self, |side, line, [_first, _second]| self.lines[side][line] & self.emptied[side][line])
    }

    #[inline(always)]
    pub fn claiming(&self) -> Option<Nine<S>> {
        joined!(self, |side, line, [first, second]| {
            self.lines[side][line] & (self.claimed[side][first] | self.claimed[side][second])
        })
    }

    #[inline(always)]
    pub fn direct_pointing(&self) -> Option<Nine<S>> {
        joined!(self, |side, line, [first, second]| {
            let (lines, emptied) = (self.lines[side], &self.emptied[side]);
            // The box must keep nothing in the third line.
            let cleared = (emptied[first] & !whole_boxes(lines[second]))
                | (emptied[second] & !whole_boxes(lines[first]));
            lines[line] & cleared & !crowded_boxes(lines[line], none_like(lines[line]))
        })
    }
}
