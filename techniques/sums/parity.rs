//! The parity of a sum.
//!
//! **What.** If every cell of a sum but one is known to be odd or even, so is that one.
//!
//! **Why.** An even number of odd digits makes an even sum, and an odd number an odd one.
//!
//! **Example.** Six innies add up to 31. Two are odd and three are even, so the sixth is odd.

use itertools::Itertools;

use super::forty_five::ANY;
use super::{Reach, SEVERAL, balances, clues};
use crate::solver::sums::Sort;
use crate::techniques::{Cells, DONE, Digits, Extent, Family, Flow, Grid, Stage, Technique, Visitor};

pub static PARITY: Technique =
    Technique::new("sum-parity", Family::Sums).at(Stage::Pattern).of(Extent::Facts(1));

pub fn find<const W: usize>(grid: &Grid<W>, out: &mut dyn Visitor<W>) -> Flow {
    let derived = balances(grid, Reach { houses: (1, ANY), cells: (2, 8), is_mixed: false });
    for subject in clues(grid, &[Sort::Sum, Sort::Arrow], SEVERAL).chain(derived) {
        let counted =
            subject.rest.cells.iter().zip(&subject.rest.weights).filter(|(_, weight)| *weight % 2 != 0);
        let counted: Cells<W> = counted.map(|(&cell, _)| cell).collect();
        let [odd, even] = [Digits::ODD, Digits(!Digits::ODD.0)]
            .map(|kind| counted.keep(|cell| grid.candidates(cell).is_within(kind)));
        let Ok(cell) = (counted - odd - even).iter().exactly_one() else { continue };
        let is_odd = (subject.rest.total + odd.size() as i64) % 2 != 0;
        let gone =
            if is_odd { grid.candidates(cell) - Digits::ODD } else { grid.candidates(cell) & Digits::ODD };
        out.remove(grid, gone, Cells::only(cell), &|why| {
            subject.cite(why);
            odd.iter().for_each(|cell| why.rely(cell, Digits::up_to(grid.size) - Digits::ODD));
            even.iter().for_each(|cell| why.rely(cell, Digits::up_to(grid.size) & Digits::ODD));
            why.circle(odd | even, Digits::up_to(grid.size));
            let phrase =
                subject.phrase("sum-parity").cells("odd", odd).cells("even", even).cell("last", cell);
            why.say(phrase.key("parity", if is_odd { "odd" } else { "even" }));
        })?;
    }
    DONE
}
