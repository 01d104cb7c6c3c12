//! The same candidates, seen by band, by box, by column or by house.

use fearless_simd::prelude::*;
use fearless_simd::u16x16;

use super::{BOXES, Nine};

/// The union of each three vectors.
#[inline(always)]
pub fn bands<S: Simd>(rows: &Nine<S>) -> [u16x16<S>; 3] {
    [rows[0] | rows[1] | rows[2], rows[3] | rows[4] | rows[5], rows[6] | rows[7] | rows[8]]
}

/// A vector for each box, with its cells in reading order. Applied to those, it gives the rows back.
#[inline(always)]
pub fn boxes<S: Simd>(rows: &Nine<S>) -> Nine<S> {
    let mut boxes = *rows;
    for band in [0, 3, 6] {
        let [top, middle, bottom] = [rows[band], rows[band + 1], rows[band + 2]];
        boxes[band] = (top & 0o7) | (middle & 0o7) << 3 | (bottom & 0o7) << 6;
        boxes[band + 1] = (top & 0o70) >> 3 | (middle & 0o70) | (bottom & 0o70) << 3;
        boxes[band + 2] = top >> 6 | (middle & 0o700) >> 3 | (bottom & 0o700);
    }
    boxes
}

/// Within each lane, bit `i` of vector `j` becomes bit `j` of vector `i`.
#[inline(always)]
pub fn transposed<S: Simd>(rows: &Nine<S>) -> Nine<S> {
    let mut turned = *rows;
    for band in [0, 3, 6] {
        // First each box is transposed where it stands, and then the boxes change places.
        let [top, middle, bottom] = [rows[band], rows[band + 1], rows[band + 2]];
        let [left, centre, right] = [BOXES, BOXES << 1, BOXES << 2];
        turned[band / 3] = (top & left) | (middle & left) << 1 | (bottom & left) << 2;
        turned[band / 3 + 3] = (top & centre) >> 1 | (middle & centre) | (bottom & centre) << 1;
        turned[band / 3 + 6] = (top & right) >> 2 | (middle & right) >> 1 | (bottom & right);
    }
    let moved = boxes(&turned);
    [moved[0], moved[3], moved[6], moved[1], moved[4], moved[7], moved[2], moved[5], moved[8]]
}

/// Turns sixteen vectors with a lane for each digit into a vector for each digit with sixteen lanes.
#[inline(always)]
pub fn by_digit<S: Simd>(vectors: [u16x16<S>; 16]) -> Nine<S> {
    #[inline(always)]
    fn riffle<S: Simd>(vectors: [u16x16<S>; 16]) -> [u16x16<S>; 16] {
        let mut mixed = vectors;
        for index in 0..8 {
            (mixed[2 * index], mixed[2 * index + 1]) = vectors[index].interleave(vectors[index + 8]);
        }
        mixed
    }
    let [_empty_cells, digits @ .., _, _, _, _, _, _] = riffle(riffle(riffle(riffle(vectors))));
    digits
}
