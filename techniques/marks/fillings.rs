//! Fillings.
//!
//! **What.** List the ways to fill a run of marks, or a whole house with its signs and marks. A
//! candidate that is in none of them goes, and a digit that is in all of them is in those cells.
//!
//! **Why.** The solution fills those cells in one of the ways.
//!
//! **Example.** Three cells of a row are joined by two black dots. They are 1-2-4, 2-4-8 or the
//! reverse, so the middle one is 2 or 4, and 2 and 4 go from the rest of the row.
//!
//! With `LISTED`, a search reports only what few enough fillings show.

use std::ops::ControlFlow;

use itertools::Itertools;

use super::patch::{MOST_CELLS, Patch};
use crate::puzzle::Mark;
use crate::techniques::{Cells, DONE, Digits, Family, Flow, Grid, Phrase, Stage, Technique, Visitor};

pub static RUN: Technique = Technique::new("mark-run", Family::Marks).at(Stage::Pattern);
pub static HOUSE: Technique = Technique::new("house-fillings", Family::Fillings);

const LONGEST_RUN: usize = 4;

/// Three or four empty cells joined by drawn marks.
pub fn run<const W: usize, const LISTED: bool>(grid: &Grid<W>, out: &mut dyn Visitor<W>) -> Flow {
    let joined = |cell: usize| {
        grid.ties()
            .of(cell)
            .iter()
            .filter(|tie| tie.mark.is_some_and(|mark| mark != Mark::Same))
            .map(|tie| tie.other)
    };
    let mut runs: Vec<Cells<W>> = grid.open().iter().map(Cells::only).collect();
    for length in 2..=LONGEST_RUN {
        let longer = |run: Cells<W>| {
            let next = run.iter().flat_map(joined).filter(move |&cell| (grid.open() - run).has(cell));
            next.map(move |cell| run.with(cell))
        };
        runs = runs.into_iter().flat_map(longer).sorted().dedup().collect();
        for &cells in runs.iter().filter(|_| length > 2) {
            let patch = Patch::new(grid, cells);
            if LISTED && patch.listed().is_none() {
                continue;
            }
            out.report(&patch.unused(), &|why| patch.explain(Phrase::new("mark-run"), why))?;
            for digit in grid.candidates_in(cells).iter() {
                let holders = cells & grid.places(digit);
                let targets = (grid.common_peers(holders) - cells) & grid.places(digit);
                // With one holder, the fillings themselves leave that cell its digit.
                if targets.any()
                    && (holders.several() || !LISTED)
                    && !patch.each(patch.start.map(|choices| choices.without(digit)), &mut |_| {
                        ControlFlow::Break(())
                    })
                {
                    out.remove(grid, Digits::only(digit), targets, &|why| {
                        patch.explain(
                            Phrase::new("mark-run-digit").digit("required", digit).cells("holders", holders),
                            why,
                        );
                        why.circle(holders, Digits::only(digit));
                    })?;
                }
            }
        }
    }
    DONE
}

/// All the empty cells of a house that has a sign or mark between two of them.
pub fn house<const W: usize, const LISTED: bool>(grid: &Grid<W>, out: &mut dyn Visitor<W>) -> Flow {
    for house in grid.houses() {
        let empty = grid.house(house) & grid.open();
        let is_tied = empty.iter().any(|cell| grid.ties().of(cell).iter().any(|tie| empty.has(tie.other)));
        if is_tied && empty.size() <= MOST_CELLS {
            let patch = Patch::new(grid, empty);
            if LISTED && patch.listed().is_none() {
                continue;
            }
            out.report(&patch.unused(), &|why| {
                patch.explain(Phrase::new("house-fillings").house("house", house), why);
                why.outline(house);
            })?;
        }
    }
    DONE
}
