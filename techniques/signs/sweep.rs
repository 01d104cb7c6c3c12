//! Signs read many at a time.
//!
//! **What.** The largest digit still to be placed keeps only its maximal cells, all over the grid.
//! A thermometer gives each of its cells a range.
//!
//! **Why.** Nothing empty can be greater than that digit. On a thermometer each cell must pass the
//! least that the one before it can be, and stay under the most that the one after it can be.
//!
//! **Example.** All 9s and 8s are placed, and r1c1 < r1c2 are both empty: r1c1 is not 7. A
//! thermometer of seven empty cells has 1 to 3 in its bulb, then 2 to 4, and so on up to 7 to 9.

use itertools::Itertools;

use super::{End, Obstacle, drawn_as};
use crate::puzzle::Constraint;
use crate::techniques::{Cells, DONE, Digits, Effect, Flow, Grid, Phrase, Slot, Visitor};

/// With fewer cells to clear, a person reads the signs one by one.
const FEWEST_SWEPT: usize = 3;

pub fn extreme_digit<const W: usize>(grid: &Grid<W>, out: &mut dyn Visitor<W>) -> Flow {
    let unfinished: Digits = grid.digits().filter(|&digit| grid.lacking(digit).any()).collect();
    for end in End::BOTH.into_iter().filter(|_| unfinished.any()) {
        let digit = end.nearest(unfinished);
        let is_plain = |sign: &Obstacle| sign.tie.is_only_signs() && drawn_as(grid, sign.relation) == "sign";
        let signs =
            grid.places(digit).iter().filter_map(|cell| Obstacle::all(grid, cell, digit, end).find(is_plain));
        let cleared: Cells<W> = signs.clone().map(|sign| sign.tie.cell).collect();
        if cleared.size() >= FEWEST_SWEPT {
            out.remove(grid, Digits::only(digit), cleared, &|why| {
                signs.clone().for_each(|sign| why.use_relation(sign.relation));
                let kept = grid.places(digit) - cleared;
                why.shade(kept);
                why.circle(kept, Digits::only(digit));
                let phrase = Phrase::new("extreme-digit")
                    .key("end", end.key())
                    .digit("top", digit)
                    .cells("kept", kept);
                why.say(phrase.number("beyond", end.before(digit, grid.size).size()));
            })?;
        }
    }
    DONE
}

pub fn thermometer<const W: usize>(grid: &Grid<W>, out: &mut dyn Visitor<W>) -> Flow {
    for (index, constraint) in grid.rules.puzzle.constraints().iter().enumerate() {
        let Constraint::Thermo { cells } = constraint else { continue };
        let rising = cells.iter().map(|cell| cell.index(grid.size)).collect_vec();
        let falling = rising.iter().copied().rev().collect_vec();
        let runs = [(End::Low, &rising), (End::High, &falling)];
        let [Some(least), Some(most)] = runs.map(|(end, run)| limits(grid, run, end)) else { continue };
        let mut effect = Effect::NONE;
        for ((end, run), limits) in runs.into_iter().zip([&least, &most]) {
            for (&cell, &limit) in run.iter().zip(limits) {
                effect.remove_all(grid, end.before(limit, grid.size), Cells::only(cell));
            }
        }
        if !effect.removals().fold(Cells::NONE, |all, (_, cells)| all | cells).several() {
            continue;
        }
        out.found(&effect, &|why| {
            why.use_constraint(index);
            why.shade(rising.iter().copied());
            let mut phrase = Phrase::new("thermometer").with("run", Slot::Path(rising.clone()));
            for ((end, run), limits) in runs.into_iter().zip([&least, &most]) {
                let removes = |(&cell, &limit): (&usize, &u8)| {
                    (grid.candidates(cell) & end.before(limit, grid.size)).any()
                };
                // A limit past the last cell that loses something is not worth saying.
                let told = run.iter().zip(limits).rposition(removes).map_or(0, |last| last + 1);
                let (mut passed, mut clauses) = (Digits::NONE, vec![]);
                for (&cell, &limit) in run.iter().zip(limits).take(told) {
                    why.rely(cell, end.before(limit, grid.size) - passed);
                    passed = end.before(limit, grid.size).with(limit);
                    let state = if grid.value(cell) != 0 {
                        "filled"
                    } else if clauses.is_empty() {
                        end.key()
                    } else {
                        "next"
                    };
                    clauses.push(
                        Phrase::new("thermometer-limit")
                            .cell("here", cell)
                            .digit("limit", limit)
                            .key("state", state)
                            .key("end", end.key()),
                    );
                }
                phrase = phrase.with(end.key(), Slot::Statements(clauses));
            }
            why.say(phrase);
        })?;
    }
    DONE
}

/// For each cell of a run that leads away from `end`, the digit nearest that end which it can hold.
fn limits<const W: usize>(grid: &Grid<W>, run: &[usize], end: End) -> Option<Vec<u8>> {
    let mut passed = Digits::NONE;
    let limit = |&cell: &usize| {
        let limit =
            Some(grid.options(cell) - passed).filter(|left| left.any()).map(|left| end.nearest(left))?;
        passed = end.before(limit, grid.size).with(limit);
        Some(limit)
    };
    run.iter().map(limit).collect()
}
