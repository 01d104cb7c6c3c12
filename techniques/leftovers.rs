//! The law of leftovers.
//!
//! **What.** In a jigsaw, some neighbouring rows or columns are nearly as many regions. The cells of
//! the lines that those regions miss hold the same digits as the cells where the regions stick out. A
//! digit that one side cannot have goes from the other.
//!
//! **Why.** The lines and the regions hold each digit equally often, and share all their other cells.
//!
//! **Example.** Region 1 is row 1, but for r1c9, and with r2c1. So those two cells are equal.

use super::{Cells, DONE, Digits, Family, Flow, Grid, Phrase, Stage, Technique, Visitor};
use crate::solver::grid::Houses;

pub static LEFTOVERS: Technique = Technique::new("law-of-leftovers", Family::Leftovers).at(Stage::Pattern);

/// More cells than this on each side are too many to compare.
const MOST_LEFT_OVER: usize = 4;

pub fn find<const W: usize>(grid: &Grid<W>, out: &mut dyn Visitor<W>) -> Flow {
    let cells_of = |houses: Houses| houses.iter().fold(Cells::NONE, |all, house| all | grid.house(house));
    for (side, count) in itertools::iproduct!([0, grid.size], 1..=grid.size / 2) {
        for lines in (side..=side + grid.size - count).map(|first| Houses::from_iter(first..first + count)) {
            let band = cells_of(lines);
            let regions = grid.board.boxes.keep(|region| 2 * (grid.house(region) & band).size() > grid.size);
            let (innies, outies) = (band - cells_of(regions), cells_of(regions) - band);
            if regions.size() != count || innies.size() > MOST_LEFT_OVER {
                continue;
            }
            for (houses, lacking, others) in [(regions, outies, innies), (lines, innies, outies)] {
                let held = lacking.iter().fold(Digits::NONE, |all, cell| all | grid.options(cell));
                for digit in (grid.candidates_in(others) - held).iter() {
                    out.remove(grid, Digits::only(digit), others, &|why| {
                        houses.iter().for_each(|house| {
                            why.use_place_without(house, digit, lacking & grid.house(house))
                        });
                        lines.iter().for_each(|line| why.outline(line));
                        why.pattern.overhang = [innies, outies]
                            .map(|cells| cells.iter().map(|cell| grid.layout.cell(cell)).collect());
                        why.circle(lacking, held);
                        why.order = innies.size();
                        let phrase =
                            Phrase::new("law-of-leftovers").houses("lines", lines).houses("regions", regions);
                        let phrase =
                            phrase.cells("innies", innies).cells("outies", outies).digit("absent", digit);
                        why.say(phrase.cells("lacking", lacking).cells("others", others));
                    })?;
                }
            }
        }
    }
    DONE
}
