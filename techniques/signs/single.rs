//! Singles and locked candidates among signs.
//!
//! **What.** Those that appear once the signs beside each cell are read.
//!
//! **Why.** A cell cannot hold a digit that leaves its neighbour nothing to be.
//!
//! **Example.** r1c1 is `2 6`, and less than a 5. So it is 2.

use itertools::Itertools;

use super::{End, Obstacle, explain_places, unhindered};
use crate::techniques::{
    Cells, DONE, Digits, Family, Flow, Grid, Phrase, Reason, Slot, Stage, Technique, Visitor,
};

pub static SINGLE: Technique = Technique::new("sign-single", Family::Signs).at(Stage::Single);
pub static POINTING: Technique = Technique::new("sign-pointing", Family::Signs);

pub fn single<const W: usize>(grid: &Grid<W>, out: &mut dyn Visitor<W>) -> Flow {
    each_narrowed(grid, |house, digit, free| {
        let Some(cell) = free.single() else { return DONE };
        out.place(cell, digit, &|why| {
            let phrase = narrowed(grid, "sign-place", (house, digit), free, why);
            why.say(phrase);
        })
    })?;
    for cell in grid.open() {
        let candidates = grid.candidates(cell);
        let fits = |&digit: &u8| unhindered(grid, Cells::only(cell), digit, &End::BOTH).any();
        if let Ok(digit) = candidates.iter().filter(fits).exactly_one()
            && candidates.size() > 1
        {
            out.place(cell, digit, &|why| squeezed(grid, cell, digit, why))?;
        }
    }
    DONE
}

pub fn pointing<const W: usize>(grid: &Grid<W>, out: &mut dyn Visitor<W>) -> Flow {
    each_narrowed(grid, |house, digit, free| {
        for cover in grid.common_houses(free).without(house).iter().filter(|_| free.several()) {
            let targets = grid.places_in(cover, digit) - grid.house(house);
            // If the signs rule the digit out of them all anyway, the step would teach nothing.
            if unhindered(grid, targets, digit, &End::BOTH).is_empty() {
                continue;
            }
            out.remove(grid, Digits::only(digit), targets, &|why| {
                let phrase = narrowed(grid, "sign-pointing", (house, digit), free, why);
                why.outline(house);
                why.outline(cover);
                why.say(phrase.house("cover", cover));
            })?;
        }
        DONE
    })
}

/// Visits each house and digit where signs rule out some places, with the places that are left.
fn each_narrowed<const W: usize>(grid: &Grid<W>, mut visit: impl FnMut(usize, u8, Cells<W>) -> Flow) -> Flow {
    for digit in grid.digits() {
        let free = unhindered(grid, grid.places(digit), digit, &End::BOTH);
        for house in grid.lacking(digit) {
            if !grid.places_in(house, digit).is_within(free) {
                visit(house, digit, free & grid.house(house))?;
            }
        }
    }
    DONE
}

fn narrowed<const W: usize>(
    grid: &Grid<W>,
    key: &'static str,
    place: (usize, u8),
    free: Cells<W>,
    why: &mut Reason,
) -> Phrase {
    let (signs, lost) = explain_places(grid, place, free, &End::BOTH, why);
    let phrase = Phrase::new(key).house("house", place.0).digit("wanted", place.1).cells("free", free);
    phrase.with("signs", Slot::Clauses(signs)).with("blocked", Slot::Blocked(place.1, lost.iter().collect()))
}

/// The cell's neighbours bound it from below and above, and one digit is left between.
fn squeezed<const W: usize>(grid: &Grid<W>, cell: usize, digit: u8, why: &mut Reason) {
    let mut between = Digits::up_to(grid.size);
    let mut bounds = vec![];
    for end in End::BOTH {
        // The sign that forbids the ruled-out digit closest to the answer forbids all beyond it.
        let beyond = (grid.unblocked(cell) & end.before(digit, grid.size)).iter();
        let closest_first = beyond.sorted_by_key(|other| other.abs_diff(digit));
        let mut obstacles =
            closest_first.filter_map(|other| Some((other, Obstacle::plainest(grid, cell, other, &[end])?)));
        if let Some((ruled_out, obstacle)) = obstacles.next() {
            // The placed digits alone may put the neighbour further along than that.
            let plain = end.nearest(grid.unblocked(obstacle.tie.other));
            let ruled_out = if end.before(plain, grid.size).has(ruled_out) { plain } else { ruled_out };
            bounds.push(obstacle.explain(grid, ruled_out, why));
            between -= end.before(ruled_out, grid.size).with(ruled_out);
        }
    }
    why.rely(cell, between);
    why.shade([cell]);
    let phrase = Phrase::new("sign-squeeze").with("signs", Slot::Clauses(bounds)).choice("between", between);
    why.say(phrase.with("excluded", Slot::Excluded(cell, between.without(digit))));
}
