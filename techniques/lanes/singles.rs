//! Singles. A house's last cell is a hidden single in the lane of the empty cells.

use fearless_simd::prelude::*;
use fearless_simd::u16x16;

use super::{Found, Nine, any, but_one, crowded_boxes, digit_lanes, lone};
use crate::techniques::singles::{HIDDEN, LAST_CELL};

/// Where a lane has several cells in one house.
pub struct Singles<S: Simd> {
    boxes: [u16x16<S>; 3],
    columns: u16x16<S>,
}

impl<S: Simd> Singles<S> {
    #[inline(always)]
    pub fn of(rows: &Nine<S>) -> Self {
        let none = u16x16::splat(rows[0].token(), 0);
        let (mut boxes, mut in_column, mut columns) = ([none; 3], none, none);
        for band in 0..3 {
            let [top, middle, bottom] = [rows[3 * band], rows[3 * band + 1], rows[3 * band + 2]];
            let (once, twice) = (top | middle | bottom, (top & middle) | (bottom & (top | middle)));
            boxes[band] = crowded_boxes(once, twice);
            columns |= twice | (in_column & once);
            in_column |= once;
        }
        Self { boxes, columns }
    }

    /// The placements of the easiest kind of single that is hidden or last, with its rating.
    #[inline(always)]
    pub fn easiest(&self, rows: &Nine<S>) -> Option<Found<S>> {
        let digits = digit_lanes(rows[0].token());
        let (mut in_box, mut in_line, mut last) = (*rows, *rows, *rows);
        for row in 0..9 {
            let (by_box, by_line) =
                (rows[row] & !self.boxes[row / 3], (rows[row] & !self.columns) | lone(rows[row]));
            last[row] &= digits & (by_box | by_line)[0];
            (in_box[row], in_line[row]) = (by_box & digits, by_line & digits);
        }
        if any(&last) {
            Some((10, &LAST_CELL, last))
        } else if any(&in_box) {
            Some((12, &HIDDEN, in_box))
        } else if any(&in_line) {
            Some((15, &HIDDEN, in_line))
        } else {
            None
        }
    }

    /// Whether any lane has several cells in one house.
    #[inline(always)]
    pub fn crowded(&self, rows: &Nine<S>) -> bool {
        let mut crowded = self.columns | self.boxes[0] | self.boxes[1] | self.boxes[2];
        for &row in rows {
            crowded |= but_one(row);
        }
        crowded.simd_eq(0).any_false()
    }
}

/// `by_digit` has a vector for each digit, whose first lanes are the rows.
#[inline(always)]
pub fn naked<S: Simd>(rows: &Nine<S>, by_digit: &Nine<S>) -> Option<Nine<S>> {
    let simd = rows[0].token();
    let (mut once, mut twice) = (u16x16::splat(simd, 0), u16x16::splat(simd, 0));
    for &places in by_digit {
        twice |= once & places;
        once |= places;
    }
    let (singles, mut placements) = ((once & !twice).to_array(), *rows);
    for row in 0..9 {
        placements[row] &= digit_lanes(simd) & singles[row];
    }
    any(&placements).then_some(placements)
}
