//! Locked candidates: pointing and claiming.
//!
//! **What.** All of a digit's places in one house lie in a second. It goes from the rest of the
//! second.
//!
//! **Why.** The first house needs the digit, and so supplies the second's only one.
//!
//! **Example.** In box 1, 4 can only go in r1c1 or r1c2. No other cell of row 1 is 4.

use super::{Cells, DONE, Digits, Family, Flow, Grid, Phrase, Technique, Visitor};
use crate::solver::grid::Houses;

pub static POINTING: Technique = Technique::new("pointing", Family::LockedCandidates);
pub static CLAIMING: Technique = Technique::new("claiming", Family::LockedCandidates);

/// A digit whose places in `base` all lie in `cover`.
#[derive(Clone, Copy)]
pub(super) struct Lock<const W: usize> {
    pub digit: u8,
    pub base: usize,
    pub cover: usize,
    pub places: Cells<W>,
}

impl<const W: usize> Lock<W> {
    pub fn phrase(&self, key: &'static str) -> Phrase {
        let houses = Phrase::new(key).house("base", self.base).house("cover", self.cover);
        houses.digit("locked", self.digit).cells("places", self.places)
    }
}

/// Visits each lock from one of `bases` that removes something.
#[inline]
pub(super) fn each_lock<const W: usize>(
    grid: &Grid<W>,
    bases: Houses,
    mut visit: impl FnMut(Lock<W>) -> Flow,
) -> Flow {
    for digit in grid.digits() {
        for base in grid.lacking(digit) & bases {
            let places = grid.places_in(base, digit);
            let Some((first, last)) = places.first().zip(places.last()).filter(|(first, last)| first != last)
            else {
                continue;
            };
            for cover in (grid.board.houses_of[first] & grid.board.houses_of[last]).without(base) {
                if places.is_within(grid.house(cover)) && grid.places_in(cover, digit) != places {
                    visit(Lock { digit, base, cover, places })?;
                }
            }
        }
    }
    DONE
}

pub fn pointing<const W: usize>(grid: &Grid<W>, out: &mut dyn Visitor<W>) -> Flow {
    find(grid, grid.board.boxes, out)
}

pub fn claiming<const W: usize>(grid: &Grid<W>, out: &mut dyn Visitor<W>) -> Flow {
    find(grid, grid.board.lines, out)
}

fn find<const W: usize>(grid: &Grid<W>, bases: Houses, out: &mut dyn Visitor<W>) -> Flow {
    each_lock(grid, bases, |lock| {
        out.remove(grid, Digits::only(lock.digit), grid.house(lock.cover) - lock.places, &|why| {
            why.use_place(lock.base, lock.digit);
            why.outline(lock.base);
            why.outline(lock.cover);
            why.say(lock.phrase("locked"));
        })
    })
}
