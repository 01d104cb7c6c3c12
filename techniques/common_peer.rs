//! Common Peer: locked candidates for cells that see each other by a cage, a line or a chess move.
//!
//! **What.** A cell that sees every place of a digit in a house cannot hold that digit.
//!
//! **Why.** One of those places holds the digit, and the cell sees it whichever it is.
//!
//! **Example.** Under anti-knight, the 5 of box 1 is in r2c3 or r3c3. r3c5 shares a row with the
//! second and is a knight's move from the first, so it is not 5.

use super::{DONE, Digits, Family, Flow, Grid, Phrase, Technique, Visitor};

pub static COMMON_PEER: Technique = Technique::new("common-peer", Family::Moves);

pub fn find<const W: usize>(grid: &Grid<W>, out: &mut dyn Visitor<W>) -> Flow {
    for digit in grid.digits() {
        for house in grid.lacking(digit) {
            let places = grid.places_in(house, digit);
            if !places.several() {
                continue;
            }
            let targets = grid.common_peers(places) & grid.places(digit);
            out.remove(grid, Digits::only(digit), targets, &|why| {
                why.use_place(house, digit);
                why.order = places.size();
                let phrase = Phrase::new("common-peer").house("house", house).digit("locked", digit);
                why.say(phrase.cells("places", places).cells("targets", targets));
            })?;
        }
    }
    DONE
}
