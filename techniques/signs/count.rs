//! Counting signs.
//!
//! **What.** A cell with N larger cells in its house holds none of the N largest digits that the
//! house still needs; likewise for smaller ones.
//!
//! **Why.** Those cells need N different digits above its own.
//!
//! **Example.** r2c2 is less than three empty cells of its empty box, so it is not 7, 8 or 9.

use super::End;
use crate::techniques::{Cells, DONE, Digits, Family, Flow, Grid, Phrase, Technique, Visitor};

pub static COUNT: Technique = Technique::new("sign-count", Family::Signs);

/// Nobody counts further by eye, and a proof check slows with every cell.
const MOST_COUNTED: usize = 8;

pub fn find<const W: usize>(grid: &Grid<W>, out: &mut dyn Visitor<W>) -> Flow {
    for house in grid.houses() {
        let empty = grid.house(house) & grid.open();
        for cell in empty {
            for end in End::BOTH {
                let beyond = nearer_cells(grid, empty, cell, end);
                if !(2..=MOST_COUNTED).contains(&beyond.len()) {
                    continue;
                }
                let taken = beyond.iter().fold(Digits::NONE, |taken, _| {
                    let rest = grid.missing(house) - taken;
                    if rest.any() { taken.with(end.nearest(rest)) } else { taken }
                });
                out.remove(grid, taken, Cells::only(cell), &|why| {
                    beyond.iter().for_each(|&(_, relation)| why.use_relation(relation));
                    let cells: Cells<W> = beyond.iter().map(|&(other, _)| other).collect();
                    why.show_order(house);
                    why.shade(cells);
                    why.theme = Some(end.theme());
                    let phrase = Phrase::new("sign-count").key("end", end.key()).house("house", house);
                    why.say(
                        phrase
                            .cell("here", cell)
                            .cells("beyond", cells)
                            .digits("taken", taken)
                            .choice("barred", taken),
                    );
                })?;
            }
        }
    }
    DONE
}

/// The cells of `within` that signs put nearer `end` than `cell`, each with the sign that reaches it.
fn nearer_cells<const W: usize>(
    grid: &Grid<W>,
    within: Cells<W>,
    cell: usize,
    end: End,
) -> Vec<(usize, usize)> {
    let mut unseen = within.without(cell);
    let mut reached: Vec<(usize, usize)> = vec![];
    let (mut from, mut next) = (Some(cell), 0);
    while let Some(current) = from {
        for tie in grid.ties().of(current) {
            if let Some(relation) = end.sign(tie).filter(|_| unseen.has(tie.other)) {
                unseen = unseen.without(tie.other);
                reached.push((tie.other, relation));
            }
        }
        from = reached.get(next).map(|&(other, _)| other);
        next += 1;
    }
    reached
}
