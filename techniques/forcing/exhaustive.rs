//! The last resort among long sums, where a trial could run to millions of lines: a search that is
//! made but not written out. It is still a proof, on every fact of the grid.

use std::cell::RefCell;
use std::ops::ControlFlow;

use crate::solver::exact::{self, Solutions};
use crate::techniques::{Cells, DONE, Digits, Effect, Flow, Grid, Phrase, Visitor};

pub fn find<const W: usize>(grid: &Grid<W>, out: &mut dyn Visitor<W>) -> Flow {
    let worth = |&cell: &usize| {
        let clues = grid.sums().clues.iter().filter(|clue| clue.cells.has(cell)).count();
        (grid.candidates(cell).size() * (1 + clues), grid.rules.canonical().cell(cell))
    };
    let Some(cell) = grid.open().iter().max_by_key(worth) else { return DONE };
    let visitor = RefCell::new(&mut *out);
    let is_stopped = || visitor.borrow_mut().pulse().is_break();
    let mut effect = Effect::NONE;
    match exact::exhaust(grid.rules.puzzle, grid.values(), &is_stopped) {
        None => return ControlFlow::Break(()),
        Some(Solutions::Several(_)) => {}
        Some(Solutions::One(filled)) => effect = Effect::placing(cell, filled[cell]),
        Some(Solutions::None) => effect.remove_all(grid, grid.candidates(cell), Cells::only(cell)),
    }
    out.report(&effect, &|why| {
        why.use_cells(grid.open());
        for house in grid.houses() {
            grid.missing(house).iter().for_each(|digit| why.use_place(house, digit));
        }
        grid.ties().all().for_each(|tie| why.use_tie(tie));
        grid.sums().clues.iter().for_each(|clue| why.use_constraint(clue.constraint));
        // These follow from the rest, but a checker is many times quicker with them, as the search was.
        let balances = grid.sums().watched(grid.open());
        why.uses.totals.extend(balances.iter().map(|(one, _)| one.fact(grid.layout, &grid.sums().clues)));
        why.outline(grid.layout.houses_of[cell][0]);
        why.shade([cell]);
        why.circle([cell], Digits::up_to(grid.size));
        why.say(Phrase::new("exhaustive").cell("here", cell).choice("options", grid.candidates(cell)));
    })
}
