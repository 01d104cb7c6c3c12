//! The last cell of a sum.
//!
//! **What.** A cage, an arrow or a total with one empty cell. It takes what is left.
//!
//! **Why.** The cells add up to the sum.
//!
//! **Example.** A cage of 15 has a 4 and a 3. Its third cell is 15 − 4 − 3 = 8.

use super::{Subject, clues};
use crate::solver::sums::Sort;
use crate::techniques::{DONE, Extent, Family, Flow, Grid, Stage, Technique, Visitor};

pub static LAST_CELL: Technique =
    Technique::new("sum-last-cell", Family::Sums).at(Stage::Single).of(Extent::Facts(1));

pub fn find<const W: usize>(grid: &Grid<W>, out: &mut dyn Visitor<W>) -> Flow {
    clues(grid, &[Sort::Sum, Sort::Arrow], 1..=1).try_for_each(|subject| place(&subject, out))
}

pub(super) fn place<const W: usize>(subject: &Subject<W>, out: &mut dyn Visitor<W>) -> Flow {
    let rest = &subject.rest;
    let (&[cell], &[weight]) = (&rest.cells[..], &rest.weights[..]) else { return DONE };
    let Some(digit) = rest.options[0].iter().find(|&digit| weight * i64::from(digit) == rest.total) else {
        return DONE;
    };
    out.place(cell, digit, &|why| {
        subject.cite(why);
        why.order += subject.sort().map_or(0, |_| subject.rule().cells.len());
        why.say(subject.phrase("sum-last-cell"));
    })
}
