//! Minimal and maximal cells.
//!
//! **What.** The smallest digit that a house still needs goes in a cell that is greater than no empty
//! neighbour in that house. With only one such cell it is placed; likewise for the largest.
//!
//! **Why.** The neighbour would need a still smaller digit, and the house has none left.
//!
//! **Example.** Every cell of box 1 but r2c2 is greater than a neighbour in the box, so r2c2 is 1.

use super::{End, explain_places, unhindered};
use crate::techniques::{DONE, Family, Flow, Grid, Phrase, Slot, Stage, Technique, Visitor};

pub static MINIMAL: Technique = Technique::new("minimal-cell", Family::Signs).at(Stage::Single);
pub static MAXIMAL: Technique = Technique::new("maximal-cell", Family::Signs).at(Stage::Single);

pub fn minimal<const W: usize>(grid: &Grid<W>, out: &mut dyn Visitor<W>) -> Flow {
    find(grid, End::Low, out)
}

pub fn maximal<const W: usize>(grid: &Grid<W>, out: &mut dyn Visitor<W>) -> Flow {
    find(grid, End::High, out)
}

fn find<const W: usize>(grid: &Grid<W>, end: End, out: &mut dyn Visitor<W>) -> Flow {
    for house in grid.houses().filter(|&house| grid.missing(house).any()) {
        let digit = end.nearest(grid.missing(house));
        let places = grid.places_in(house, digit);
        let free = unhindered(grid, places, digit, &[end]);
        let Some(cell) = free.single().filter(|_| places.several()) else { continue };
        out.place(cell, digit, &|why| {
            let empty = grid.house(house) & grid.open();
            let extreme = unhindered(grid, empty, digit, &[end]);
            let (signs, _) = explain_places(grid, (house, digit), free, &[end], why);
            // In the plain case every cell is judged by its empty neighbours in the house alone.
            let is_plain = (empty - extreme).iter().all(|cell| {
                grid.ties().of(cell).iter().any(|tie| end.sign(tie).is_some() && empty.has(tie.other))
            });
            let is_box = grid.board.boxes.has(house);
            // Work up from the 1s, or down from the top, and prefer boxes, as the method is taught.
            why.order = end.before(digit, grid.size).size()
                + usize::from(!is_plain) * 50
                + usize::from(!is_box) * 100;
            why.shade(extreme);
            if is_plain && is_box {
                why.show_order(house);
            }
            let phrase = Phrase::new(if is_plain { "extreme-cell" } else { "extreme-cell-beside" });
            let blocked = Slot::Blocked(digit, extreme.without(cell).iter().collect());
            let phrase = phrase.key("end", end.key()).house("house", house).cells("extreme", extreme);
            why.say(phrase.with("blocked", blocked).with("signs", Slot::Clauses(signs)).cell("free", cell));
        })?;
    }
    DONE
}
