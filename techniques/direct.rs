//! Direct techniques.
//!
//! **What.** Locked candidates or a hidden subset that at once leaves a hidden single. They need no
//! pencil marks, and only place the digit.
//!
//! **Why.** The pattern takes away all but one place of the digit in a house.
//!
//! **Example.** The 4 of box 1 is in row 1. Box 2 had r1c5 and r3c6 for its 4, so r3c6 is 4.

use super::locked::each_lock;
use super::subsets::each_hidden;
use super::{DONE, Digits, Extent, Family, Flow, Grid, Phrase, Technique, Visitor};
use crate::solver::grid::Houses;

pub static POINTING: Technique = Technique::new("direct-pointing", Family::Direct).of(Extent::Facts(2));
pub static CLAIMING: Technique = Technique::new("direct-claiming", Family::Direct).of(Extent::Facts(2));
pub static HIDDEN_PAIR: Technique = Technique::new("direct-hidden-pair", Family::Direct).of(Extent::Facts(3));
pub static HIDDEN_TRIPLE: Technique = Technique::new("direct-hidden-triple", Family::Direct);

pub fn pointing<const W: usize>(grid: &Grid<W>, out: &mut dyn Visitor<W>) -> Flow {
    locked(grid, grid.board.boxes, out)
}

pub fn claiming<const W: usize>(grid: &Grid<W>, out: &mut dyn Visitor<W>) -> Flow {
    locked(grid, grid.board.lines, out)
}

/// The single must be in a house of the same kind as the lock's base, and apart from it.
fn locked<const W: usize>(grid: &Grid<W>, kind: Houses, out: &mut dyn Visitor<W>) -> Flow {
    each_lock(grid, kind, |lock| {
        let parallel = (kind - grid.board.crossing[lock.base]).without(lock.base);
        for house in parallel & grid.board.crossing[lock.cover] & grid.lacking(lock.digit) {
            let places = grid.places_in(house, lock.digit);
            let Some(cell) = (places - grid.house(lock.cover)).single().filter(|_| places.several()) else {
                continue;
            };
            out.place(cell, lock.digit, &|why| {
                why.use_place(lock.base, lock.digit);
                why.use_place(house, lock.digit);
                why.circle(lock.places, Digits::only(lock.digit));
                why.say(lock.phrase("direct-locked").house("house", house));
            })?;
        }
        DONE
    })
}

pub fn hidden<const W: usize, const N: usize>(grid: &Grid<W>, out: &mut dyn Visitor<W>) -> Flow {
    each_hidden::<W, N>(grid, |house, digits, cells| {
        for digit in (grid.candidates_in(cells) - digits).iter() {
            let Some(cell) = (grid.places_in(house, digit) - cells).single() else { continue };
            out.place(cell, digit, &|why| {
                digits.with(digit).iter().for_each(|digit| why.use_place(house, digit));
                why.circle(cells, digits);
                why.say(
                    Phrase::new("direct-hidden")
                        .house("house", house)
                        .cells("cells", cells)
                        .digits("digits", digits),
                );
            })?;
        }
        DONE
    })
}
