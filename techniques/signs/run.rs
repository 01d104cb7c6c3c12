//! Bounds along a run of signs.
//!
//! **What.** Each cell of a rising run is greater than the least that the cell before it can be, and
//! less than the most that the next can be.
//!
//! **Why.** Each sign adds at least one.
//!
//! **Example.** r1c1 < r1c2 < r1c3, and r1c1 is at least 4. So r1c3 is at least 6.

use super::{End, drawn_as};
use crate::techniques::{Cells, DONE, Digits, Family, Flow, Grid, Phrase, Reason, Slot, Technique, Visitor};

pub static RUN: Technique = Technique::new("sign-run", Family::Signs);

/// The digits that a cell keeps, and the neighbour and sign that take the most from it.
#[derive(Clone, Copy)]
struct Bound {
    kept: Digits,
    set_by: Option<(usize, usize)>,
}

pub fn find<const W: usize>(grid: &Grid<W>, out: &mut dyn Visitor<W>) -> Flow {
    for end in End::BOTH {
        let bounds = bounds(grid, end);
        for cell in grid.open() {
            let gone = grid.candidates(cell) - bounds[cell].kept;
            out.remove(grid, gone, Cells::only(cell), &|why| explain(grid, &bounds, cell, end, why))?;
        }
    }
    DONE
}

fn bounds<const W: usize>(grid: &Grid<W>, end: End) -> Vec<Bound> {
    let mut bounds: Vec<Bound> =
        grid.cells().iter().map(|cell| Bound { kept: grid.options(cell), set_by: None }).collect();
    // No run is longer than the size, so that many passes settle every bound.
    for _ in 0..grid.size {
        let mut changed = false;
        for tie in grid.ties().all().filter(|tie| grid.open().has(tie.cell)) {
            let Some(relation) = end.sign(tie).filter(|_| bounds[tie.other].kept.any()) else { continue };
            let limit = end.nearest(bounds[tie.other].kept);
            let kept = bounds[tie.cell].kept - end.before(limit, grid.size).with(limit);
            if kept != bounds[tie.cell].kept {
                bounds[tie.cell] = Bound { kept, set_by: Some((tie.other, relation)) };
                changed = true;
            }
        }
        if !changed {
            break;
        }
    }
    bounds
}

fn explain<const W: usize>(grid: &Grid<W>, bounds: &[Bound], cell: usize, end: End, why: &mut Reason) {
    let mut run = vec![cell];
    let mut drawn = "sign";
    let mut current = cell;
    while let Some((before, relation)) = bounds[current].set_by.filter(|(before, _)| !run.contains(before)) {
        why.use_relation(relation);
        drawn = drawn_as(grid, relation);
        run.push(before);
        current = before;
    }
    run.reverse();
    let mut clauses = vec![];
    let mut passed = Digits::NONE;
    for &member in &run[..run.len() - 1] {
        let kept = bounds[member].kept;
        let limit = end.nearest(if kept.any() { kept } else { Digits::up_to(grid.size) });
        why.rely(member, end.before(limit, grid.size) - passed);
        passed = end.before(limit, grid.size).with(limit);
        let state = if grid.value(member) == 0 { end.key() } else { "filled" };
        clauses
            .push(Phrase::new("sign-bound").cell("here", member).digit("limit", limit).key("state", state));
    }
    // The whole run in one step reads better than a step for each sign.
    why.order = grid.size.saturating_sub(run.len());
    why.shade(run.iter().copied());
    why.theme = Some(end.theme());
    let phrase = Phrase::new("sign-run").key("end", end.key()).key("drawn", drawn).cell("here", cell);
    let last = end.nearest(Digits::up_to(grid.size) - passed);
    let limit = Digits::up_to(grid.size) & Digits(1u32.checked_shl(u32::from(last)).unwrap_or(0));
    why.say(
        phrase.with("run", Slot::Path(run)).with("bounds", Slot::Clauses(clauses)).digits("limit", limit),
    );
}
