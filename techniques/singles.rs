//! Singles.
//!
//! **What.** A house with one empty cell, a digit with one place in a house, or a cell with one
//! candidate. The digit is placed.
//!
//! **Why.** Every house holds every digit, and every cell holds one.
//!
//! **Example.** 5s in row 1, row 2, column 1 and column 2 leave box 1 only r3c3 for its 5.

use super::{DONE, Digits, Family, Flow, Grid, Phrase, Slot, Technique, Visitor};
use crate::solver::grid::Houses;

pub static LAST_CELL: Technique = Technique::new("unique-missing-candidate", Family::Singles);
pub static HIDDEN: Technique = Technique::new("hidden-single", Family::Singles);
pub static NAKED: Technique = Technique::new("naked-single", Family::Singles);

pub fn last_cell<const W: usize>(grid: &Grid<W>, out: &mut dyn Visitor<W>) -> Flow {
    // A house lacks exactly one digit if it is in one digit's set of lacking houses and no other's.
    let (mut once, mut twice) = (Houses::NONE, Houses::NONE);
    for digit in grid.digits() {
        twice |= once & grid.lacking(digit);
        once |= grid.lacking(digit);
    }
    for house in once - twice {
        let digit = grid.missing(house).lowest();
        let Some(cell) = grid.places_in(house, digit).first() else { continue };
        out.place(cell, digit, &|why| {
            why.use_place(house, digit);
            why.say(Phrase::new("last-cell").house("house", house).number("size", grid.size));
        })?;
    }
    DONE
}

pub fn hidden_in_box<const W: usize>(grid: &Grid<W>, out: &mut dyn Visitor<W>) -> Flow {
    hidden(grid, grid.board.boxes, out)
}

pub fn hidden_in_line<const W: usize>(grid: &Grid<W>, out: &mut dyn Visitor<W>) -> Flow {
    hidden(grid, grid.board.lines, out)
}

#[inline]
fn hidden<const W: usize>(grid: &Grid<W>, houses: Houses, out: &mut dyn Visitor<W>) -> Flow {
    for digit in grid.digits() {
        // Gathering the houses first keeps an unpredictable branch out of the loop.
        let is_single = |house| !grid.places_in(house, digit).several();
        for house in (grid.lacking(digit) & houses).keep(is_single) {
            let Some(cell) = grid.places_in(house, digit).first() else { continue };
            out.place(cell, digit, &|why| {
                let others = (grid.house(house) & grid.open()).without(cell);
                why.use_place(house, digit);
                // A single that stands on no pencil marks is the easier one to see.
                why.order = others.iter().filter(|&other| grid.unblocked(other).has(digit)).count();
                let blocked = Slot::Blocked(digit, others.iter().collect());
                why.say(Phrase::new("hidden-single").house("house", house).with("blocked", blocked));
            })?;
        }
    }
    DONE
}

pub fn naked<const W: usize>(grid: &Grid<W>, out: &mut dyn Visitor<W>) -> Flow {
    let [singles, ..] = grid.by_count();
    for cell in singles {
        let digit = grid.candidates(cell).lowest();
        out.place(cell, digit, &|why| {
            why.use_cells([cell]);
            why.order = grid.unblocked(cell).size();
            let others = Digits::up_to(grid.size).without(digit);
            why.say(Phrase::new("naked-single").with("excluded", Slot::Excluded(cell, others)));
        })?;
    }
    DONE
}
