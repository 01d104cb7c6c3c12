//! XY-Wing and XYZ-Wing: whichever digit the pivot takes, one of the three cells holds Z.

use super::{Cells, DONE, Digits, Flow, Grid, Phrase, Technique, Visitor};

pub static XY_WING: Technique = Technique::new("xy-wing", "wings");
pub static XYZ_WING: Technique = Technique::new("xyz-wing", "wings");

pub fn xy<const W: usize>(grid: &Grid<W>, out: &mut dyn Visitor<W>) -> Flow {
    let bivalue = grid.bivalue();
    find(grid, bivalue, bivalue, out)
}

pub fn xyz<const W: usize>(grid: &Grid<W>, out: &mut dyn Visitor<W>) -> Flow {
    let [_, bivalue, trivalue] = grid.by_count();
    find(grid, trivalue, bivalue, out)
}

fn find<const W: usize>(
    grid: &Grid<W>,
    pivots: Cells<W>,
    bivalue: Cells<W>,
    out: &mut dyn Visitor<W>,
) -> Flow {
    for pivot in pivots {
        let own = grid.candidates(pivot);
        let mut wings = bivalue & grid.peers(pivot);
        while let Some(first) = wings.first() {
            wings = wings.without(first);
            for second in wings {
                let (a, b) = (grid.candidates(first), grid.candidates(second));
                let Some(z) = (a & b).single().filter(|&z| (a | b) == own.with(z)) else { continue };
                let holders = Cells::from_iter([pivot, first, second]) & grid.places(z);
                out.remove(grid, Digits::only(z), grid.common_peers(holders), &|why| {
                    let (x, y) = (a.without(z).lowest(), b.without(z).lowest());
                    why.use_cells([pivot, first, second]);
                    why.accent([pivot], own);
                    why.circle([first, second], a | b);
                    why.link((pivot, x), (first, x), false);
                    why.link((pivot, y), (second, y), false);
                    let phrase = Phrase::new(if own.has(z) { "xyz-wing" } else { "xy-wing" });
                    let phrase = phrase.cell("pivot", pivot).cell("first", first).cell("second", second);
                    why.say(phrase.digit("x", x).digit("y", y).digit("z", z));
                })?;
            }
        }
    }
    DONE
}
