//! Fireworks.
//!
//! **What.** A row and a column cross in a box. Outside the box, three digits each have no place in
//! the row but one cell, and none in the column but another. Those two cells and the crossing hold
//! the three digits.
//!
//! **Why.** If a digit is in neither outer cell, the row and the column both have it inside the box,
//! and a box has only one: it is at the crossing.
//!
//! **Example.** Outside box 1, row 1 has 1, 2 and 3 only in r1c7, and column 1 has them only in
//! r7c1. So r1c1, r1c7 and r7c1 lose every other candidate.

use itertools::{Itertools, iproduct};

use crate::techniques::{
    Cells, DONE, Digits, Effect, Extent, Family, Flow, Grid, Phrase, Technique, Visitor,
};

pub static FIREWORKS: Technique = Technique::new("fireworks", Family::Exotic).of(Extent::Facts(6));

pub fn find<const W: usize>(grid: &Grid<W>, out: &mut dyn Visitor<W>) -> Flow {
    for crossing in grid.open() {
        let Some(block) = (grid.board.houses_of[crossing] & grid.board.boxes).first() else { continue };
        let lines = [0, 1].map(|side| grid.layout.houses_of[crossing][side]);
        let outside = |side: usize, digit| grid.places_in(lines[side], digit) - grid.house(block);
        let unplaced = grid.missing(block) & grid.missing(lines[0]) & grid.missing(lines[1]);
        let narrow =
            unplaced.iter().filter(|&digit| !outside(0, digit).several() && !outside(1, digit).several());
        let narrow: Digits = narrow.collect();
        let wings = |side| narrow.iter().fold(Cells::NONE, |all, digit| all | outside(side, digit));
        for (in_row, in_column) in iproduct!(wings(0), wings(1)).filter(|_| narrow.size() >= 3) {
            let cells = Cells::from_iter([crossing, in_row, in_column]);
            let is_confined = |&digit: &u8| (outside(0, digit) | outside(1, digit)).is_within(cells);
            let digits: Digits = narrow.iter().filter(is_confined).collect();
            if digits.size() != 3 {
                continue;
            }
            let mut effect = Effect::NONE;
            effect.remove_all(grid, grid.candidates_in(cells) - digits, cells);
            out.report(&effect, &|why| {
                digits.iter().cartesian_product(lines).for_each(|(digit, line)| why.use_place(line, digit));
                why.shade(cells);
                why.circle(cells, digits);
                let phrase = Phrase::new("fireworks")
                    .digits("digits", digits)
                    .house("box", block)
                    .cell("crossing", crossing);
                why.say(
                    phrase
                        .house("row", lines[0])
                        .house("column", lines[1])
                        .cell("in-row", in_row)
                        .cell("in-column", in_column),
                );
            })?;
        }
    }
    DONE
}
