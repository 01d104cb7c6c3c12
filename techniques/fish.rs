//! Fish: X-Wing, Swordfish and Jellyfish.
//!
//! **What.** A digit's places in N rows lie in N columns, or the reverse. It goes from the rest of
//! those columns.
//!
//! **Why.** The rows need N of the digit, which is all that the columns have.
//!
//! **Example.** In rows 2 and 6, 7 can only go in columns 3 and 8. No other cell of those columns is
//! 7.

use super::subsets::{Masks, bits};
use super::{Cells, DONE, Digits, Extent, Family, Flow, Grid, Phrase, Technique, Visitor};
use crate::puzzle::MAX_SIZE;

pub static X_WING: Technique = Technique::new("x-wing", Family::Fish).of(Extent::Facts(2));
pub static SWORDFISH: Technique = Technique::new("swordfish", Family::Fish).of(Extent::Facts(3));
pub static JELLYFISH: Technique = Technique::new("jellyfish", Family::Fish);

/// A digit's places as a mask of columns for each row, and a mask of rows for each column.
#[inline]
pub(super) fn line_masks<const W: usize>(grid: &Grid<W>, digit: u8) -> [[u32; MAX_SIZE]; 2] {
    let mut masks = [[0; MAX_SIZE]; 2];
    for cell in grid.places(digit) {
        let houses = &grid.layout.houses_of[cell];
        let (row, column) = (houses[0], houses[1] - grid.size);
        masks[0][row] |= 1 << column;
        masks[1][column] |= 1 << row;
    }
    masks
}

pub fn find<const W: usize, const N: usize>(grid: &Grid<W>, out: &mut dyn Visitor<W>) -> Flow {
    for digit in grid.digits() {
        for (side, lines) in line_masks(grid, digit).iter().enumerate() {
            let mut masks = Masks::<N>::new();
            for (line, &mask) in lines[..grid.size].iter().enumerate() {
                masks.offer(line, mask);
            }
            masks.each_set(|bases, covers| {
                let bases = bits(bases).map(|line| line + side * grid.size);
                let covers = bits(covers).map(|line| line + (1 - side) * grid.size);
                let add = |cells: Cells<W>, house| cells | grid.house(house);
                let targets = covers.clone().fold(Cells::NONE, add) - bases.clone().fold(Cells::NONE, add);
                out.remove(grid, Digits::only(digit), targets, &|why| {
                    bases.clone().for_each(|base| why.use_place(base, digit));
                    let phrase =
                        Phrase::new("fish").digit("fish", digit).key("side", ["rows", "columns"][side]);
                    why.say(phrase.houses("bases", bases.clone()).houses("covers", covers.clone()));
                })
            })?;
        }
    }
    DONE
}
