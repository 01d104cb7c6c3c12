//! A single that the marks leave.
//!
//! **What.** A digit that fits nowhere else in a house: in its other places, a mark leaves it no
//! partner.
//!
//! **Why.** The house needs the digit somewhere.
//!
//! **Example.** Row 1 has r1c1 and r1c6 left for its 5. r1c1 is on a black dot, so r1c6 is 5.

use crate::solver::grid::Tie;
use crate::techniques::{Cells, DONE, Digits, Family, Flow, Grid, Phrase, Slot, Stage, Technique, Visitor};

pub static SINGLE: Technique = Technique::new("mark-single", Family::Marks).at(Stage::Single);

/// A tie that leaves the digit no partner, preferring one that needs no pencil marks to see.
fn obstacle<'a, const W: usize>(grid: &Grid<'a, W>, cell: usize, digit: u8) -> Option<&'a Tie> {
    let blocking =
        grid.ties().of(cell).iter().filter(|tie| (tie.partners(digit) & grid.options(tie.other)).is_empty());
    blocking.min_by_key(|tie| (tie.partners(digit) & grid.unblocked(tie.other)).size())
}

pub fn find<const W: usize>(grid: &Grid<W>, out: &mut dyn Visitor<W>) -> Flow {
    for digit in grid.digits() {
        let free: Cells<W> =
            grid.places(digit).iter().filter(|&cell| obstacle(grid, cell, digit).is_none()).collect();
        for house in grid.lacking(digit).iter().filter(|&house| grid.places_in(house, digit).several()) {
            let Some(cell) = (free & grid.house(house)).single() else { continue };
            out.place(cell, digit, &|why| {
                let (mut reasons, mut lost) = (vec![], vec![]);
                for other in (grid.house(house) & grid.open()).without(cell) {
                    let Some(tie) = obstacle(grid, other, digit).filter(|_| grid.unblocked(other).has(digit))
                    else {
                        lost.push(other);
                        continue;
                    };
                    why.use_tie(tie);
                    why.rely(tie.other, tie.partners(digit));
                    let phrase = Phrase::new("no-partner").cell("here", other).cell("there", tie.other);
                    let phrase = phrase.digit("wanted", digit).choice("partners", tie.partners(digit));
                    reasons.push(phrase.with("tie", Slot::Tie(other, tie.other)));
                }
                why.use_place_without(house, digit, lost.iter().copied());
                why.circle([cell], Digits::only(digit));
                let phrase =
                    Phrase::new("mark-single").house("house", house).with("marks", Slot::Sentences(reasons));
                why.say(phrase.with("blocked", Slot::Blocked(digit, lost)));
            })?;
        }
    }
    DONE
}
