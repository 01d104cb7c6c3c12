//! Avoidable rectangles.
//!
//! **What.** A deadly rectangle of which the solver has already filled some corners. The rest must
//! not complete it.
//!
//! **Why.** If no corner is a clue, its two digits could still be swapped for a second solution.
//!
//! **Example.** The solver placed r1c1=1, r1c4=2 and r2c1=2. So r2c4 is not 1.

use super::rectangles::{can_swap, rectangles};
use crate::techniques::{Cells, DONE, Digits, Effect, Family, Flow, Grid, Phrase, Technique, Visitor};

static TYPE_1: Technique = Technique::new("avoidable-rectangle-1", Family::Uniqueness);
static TYPE_2: Technique = Technique::new("avoidable-rectangle-2", Family::Uniqueness);
pub static KINDS: [&Technique; 2] = [&TYPE_1, &TYPE_2];

pub fn find<const W: usize>(grid: &Grid<W>, out: &mut dyn Visitor<W>) -> Flow {
    let unclued: Cells<W> =
        grid.cells().iter().filter(|&cell| grid.rules.puzzle.givens()[cell] == 0).collect();
    for start in unclued - grid.open() {
        let x = grid.value(start);
        for corners @ [_, b, opposite, d] in rectangles(grid, start, unclued) {
            let y = grid.value(b).max(grid.value(d));
            let pair = Digits::only(x).with(y);
            let fits = |cell| grid.options(cell).has(y);
            if y == 0
                || !grid.candidates(opposite).has(x)
                || !fits(b)
                || !fits(d)
                || !can_swap(grid, corners, pair)
            {
                continue;
            }
            let cells: Cells<W> = corners.into_iter().collect();
            let open = cells & grid.open();
            let extra = open.iter().fold(Digits::NONE, |extra, cell| {
                extra | grid.candidates(cell).without(if cell == opposite { x } else { y })
            });
            let side = open.without(opposite).first();
            let mut effect = Effect::NONE;
            let key = match side {
                None => {
                    effect = effect.by(&TYPE_1);
                    effect.remove(grid, x, open);
                    "avoidable-corner"
                }
                // This form is met from both of its filled corners.
                Some(side) if opposite < side && extra.single().is_some() => {
                    effect = effect.by(&TYPE_2).rated(48);
                    effect.remove_all(grid, extra, grid.common_peers(open));
                    "avoidable-side"
                }
                Some(_) => continue,
            };
            out.report(&effect, &|why| {
                why.use_cells(cells);
                why.deadly(cells, pair);
                why.circle(open, pair);
                if side.is_some() {
                    why.accent(open, extra);
                }
                let phrase =
                    Phrase::new(key).cell("start", start).cells("filled", (cells - open).without(start));
                let phrase = phrase.cell("opposite", opposite).cells("side", side).cells("cells", cells);
                why.say(phrase.digit("x", x).digit("y", y).digits("extra", extra));
            })?;
        }
    }
    DONE
}
