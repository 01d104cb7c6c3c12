//! Pairs that the houses rule out.
//!
//! **What.** One of a mark's pairs would empty a cell that sees both its cells, or would take both
//! places of another digit. A digit that is in no other pair goes.
//!
//! **Why.** The solution leaves no cell without a digit, and no digit without a place.
//!
//! **Example.** r1c1 and r1c2 differ by 7, so they are 1 and 8, or 2 and 9. r1c5 is `1 8`, so they
//! are 2 and 9.

use super::{open_ties, pairs, tie_phrase};
use crate::solver::grid::Tie;
use crate::techniques::{
    Cells, DONE, Digits, Effect, Extent, Family, Flow, Grid, Phrase, Reason, Slot, Stage, Technique, Visitor,
};

pub static CLASH: Technique =
    Technique::new("blocked-pair", Family::Marks).at(Stage::Pattern).of(Extent::Houses(3));

#[derive(Clone, Copy)]
enum Objection {
    Empties(usize),
    LeavesOut { house: usize, digit: u8 },
}

fn objection<const W: usize>(grid: &Grid<W>, cells: Cells<W>, pair: Digits) -> Option<Objection> {
    let emptied =
        (grid.common_peers(cells) & grid.open()).iter().find(|&cell| grid.candidates(cell).is_within(pair));
    let left_out = |house| {
        let digit = (grid.missing(house) - pair)
            .iter()
            .find(|&digit| grid.places_in(house, digit).is_within(cells))?;
        Some(Objection::LeavesOut { house, digit })
    };
    emptied.map(Objection::Empties).or_else(|| grid.common_houses(cells).iter().find_map(left_out))
}

pub fn find<const W: usize>(grid: &Grid<W>, out: &mut dyn Visitor<W>) -> Flow {
    for tie in open_ties(grid) {
        let cells = Cells::from_iter([tie.cell, tie.other]);
        if !cells.is_within(grid.open()) {
            continue;
        }
        let mut kept = [Digits::NONE; 2];
        for (x, y) in
            pairs(grid, tie).filter(|&(x, y)| objection(grid, cells, Digits::only(x).with(y)).is_none())
        {
            kept = [kept[0].with(x), kept[1].with(y)];
        }
        let mut effect = Effect::NONE;
        effect.remove_all(grid, grid.candidates(tie.cell) - kept[0], Cells::only(tie.cell));
        effect.remove_all(grid, grid.candidates(tie.other) - kept[1], Cells::only(tie.other));
        out.report(&effect, &|why| explain(grid, tie, kept, why))?;
    }
    DONE
}

fn explain<const W: usize>(grid: &Grid<W>, tie: &Tie, kept: [Digits; 2], why: &mut Reason) {
    let cells = Cells::from_iter([tie.cell, tie.other]);
    super::use_tie_without(grid, tie, |_, _| true, why);
    why.show_pairs(tie);
    let mut reasons = vec![];
    for (x, y) in pairs(grid, tie).filter(|&(x, y)| !kept[0].has(x) || !kept[1].has(y)) {
        let pair = Digits::only(x).with(y);
        let phrase = match objection(grid, cells, pair) {
            Some(Objection::Empties(cell)) => {
                why.use_cells([cell]);
                Phrase::new("pair-empties").digits("pair", pair).cell("emptied", cell)
            }
            Some(Objection::LeavesOut { house, digit }) => {
                why.use_place(house, digit);
                Phrase::new("pair-leaves-out").house("house", house).digit("needed", digit)
            }
            None => continue,
        };
        if !reasons.contains(&phrase) {
            reasons.push(phrase);
        }
    }
    why.say(tie_phrase("blocked-pair", tie).with("reasons", Slot::Sentences(reasons)));
}
