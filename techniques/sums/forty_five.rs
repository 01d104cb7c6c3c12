//! The rule of 45.
//!
//! **What.** Take from the total of some houses the sums of the cages there. What is left belongs to
//! the cells that no such cage covers, the *innies*, less those that stick out, the *outies*. One such
//! cell is placed. Several are read as a cage of their own, a *hidden* one or a part of a *split* one.
//!
//! **Why.** Every house holds each digit once, so in a 9x9 grid it adds up to 45.
//!
//! **Example.** Two cages of 20 and 18 cover all of row 1 but r1c9. So r1c9 is 45 − 38 = 7.

use super::{Reach, Source, Subject, balances, combinations, last_cell, range, required};
use crate::techniques::{DONE, Extent, Family, Flow, Grid, Stage, Technique, Visitor};

const fn on_one_fact(id: &'static str) -> Technique {
    Technique::new(id, Family::Sums).of(Extent::Facts(1))
}

pub static ONE_HOUSE: Technique = on_one_fact("rule-of-45");
pub static HOUSES: Technique = on_one_fact("rule-of-45-several");
pub static HIDDEN: Technique = on_one_fact("hidden-cage");
pub static SPLIT: Technique = on_one_fact("cage-split");
pub static AS_CAGES: [&Technique; 2] = [&HIDDEN, &SPLIT];
pub static DIFFERENCE: Technique = on_one_fact("innies-less-outies").at(Stage::Pattern);

/// As many houses as there are.
pub const ANY: usize = usize::MAX;

/// One cell, from `FEWEST` to `MOST` houses.
pub fn one_cell<const W: usize, const FEWEST: usize, const MOST: usize>(
    grid: &Grid<W>,
    out: &mut dyn Visitor<W>,
) -> Flow {
    let reach = Reach { houses: (FEWEST, MOST), cells: (1, 1), is_mixed: false };
    balances(grid, reach).iter().try_for_each(|subject| last_cell::place(subject, out))
}

pub fn as_cage<const W: usize, const HOUSES: usize, const CELLS: usize>(
    grid: &Grid<W>,
    out: &mut dyn Visitor<W>,
) -> Flow {
    for subject in balances(grid, Reach { houses: (1, HOUSES), cells: (2, CELLS), is_mixed: false }) {
        let is_split =
            matches!(subject.source, Source::Balance(balance) if balance.split(grid.open()).is_some());
        read(&subject, if is_split { &SPLIT } else { &HIDDEN }, out)?;
    }
    DONE
}

pub fn difference<const W: usize, const HOUSES: usize, const CELLS: usize>(
    grid: &Grid<W>,
    out: &mut dyn Visitor<W>,
) -> Flow {
    let reach = Reach { houses: (1, HOUSES), cells: (2, CELLS), is_mixed: true };
    balances(grid, reach).iter().try_for_each(|subject| read(subject, &DIFFERENCE, out))
}

/// Reads the cells in the plainest way that finds something.
fn read<const W: usize>(
    subject: &Subject<W>,
    technique: &'static Technique,
    out: &mut dyn Visitor<W>,
) -> Flow {
    let rest = &subject.rest;
    if rest.cells.len() < 2 {
        return DONE;
    } else if rest.supported() == rest.options {
        return required::read(subject, technique, out);
    }
    match combinations::read_only(subject, technique, out) {
        Some(flow) => flow,
        None if !rest.is_cage && range::read(subject, technique, out)? => DONE,
        None => combinations::read(subject, technique, out),
    }
}
