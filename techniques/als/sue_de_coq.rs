//! Sue de Coq.
//!
//! **What.** Cells where a line crosses a box, with more cells from each, have exactly as many digits
//! as cells. Each digit goes from the rest of the line or box that holds its places.
//!
//! **Why.** No digit can be used twice among those cells, so every one is used.
//!
//! **Example.** r1c1 and r1c2 have `1 2 3 4`, r1c7 is `1 2` and r2c3 is `3 4`. The rest of row 1
//! loses 1 and 2, and the rest of box 1 loses 3 and 4.

use itertools::Itertools;

use super::{Set, collect};
use crate::techniques::{Cells, DONE, Digits, Effect, Family, Flow, Grid, Phrase, Technique, Visitor};

pub static SUE_DE_COQ: Technique = Technique::new("sue-de-coq", Family::AlmostLockedSets);

pub fn find<const W: usize>(grid: &Grid<W>, out: &mut dyn Visitor<W>) -> Flow {
    let sets_of = |house| {
        let mut sets = vec![];
        collect(grid, house, if grid.size <= 9 { 5 } else { 3 }, 2, &mut sets);
        sets
    };
    let sets = grid.houses().map(sets_of).collect_vec();
    let mut sides = [vec![], vec![]];
    for block in grid.board.boxes {
        out.pulse()?;
        for line in grid.board.crossing[block] {
            let crossing = (grid.house(block) & grid.house(line) & grid.open()).iter().collect_vec();
            for cells in (2..=3).flat_map(|size| crossing.iter().copied().combinations(size)) {
                let cells: Cells<W> = cells.into_iter().collect();
                let core = Set { cells, digits: grid.candidates_in(cells) };
                let Some(spare @ 2..) = core.digits.size().checked_sub(cells.size()) else { continue };
                for (side, house) in sides.iter_mut().zip([line, block]) {
                    // How many of the core's digits a set must take.
                    let taken =
                        |set: &Set<W>| set.cells.size().saturating_sub((set.digits - core.digits).size());
                    let apart = sets[house].iter().filter(|set| (set.cells & cells).is_empty());
                    side.clear();
                    side.extend(
                        apart.map(|set| (set, taken(set))).filter(|(_, taken)| (1..spare).contains(taken)),
                    );
                }
                for (&(a, from_a), &(b, from_b)) in sides[0].iter().cartesian_product(&sides[1]) {
                    if from_a + from_b == spare
                        && (a.digits & b.digits & core.digits).is_empty()
                        && (a.cells & b.cells).is_empty()
                    {
                        report(grid, core, [(line, a), (block, b)], out)?;
                    }
                }
            }
        }
    }
    DONE
}

fn report<const W: usize>(
    grid: &Grid<W>,
    core: Set<W>,
    sides: [(usize, &Set<W>); 2],
    out: &mut dyn Visitor<W>,
) -> Flow {
    let [(line, a), (block, b)] = sides;
    let [in_line, in_box]: [Digits; 2] =
        [(a, b), (b, a)].map(|(own, other)| own.digits | (core.digits - other.digits));
    let mut effect = Effect::NONE;
    effect.remove_all(grid, in_line, grid.house(line) - core.cells - a.cells);
    effect.remove_all(grid, in_box, grid.house(block) - core.cells - b.cells);
    out.report(&effect, &|why| {
        let all = core.cells | a.cells | b.cells;
        why.use_cells(all);
        why.outline(line);
        why.outline(block);
        why.circle(core.cells | a.cells, in_line);
        why.accent(core.cells | b.cells, b.digits);
        why.order = all.size();
        let phrase =
            Phrase::new("sue-de-coq").house("line", line).house("box", block).number("count", all.size());
        let phrase = phrase.cells("core", core.cells).choice("core-digits", core.digits);
        let phrase = phrase.cells("a", a.cells).choice("a-digits", a.digits).digits("in-line", in_line);
        let phrase = phrase.cells("b", b.cells).choice("b-digits", b.digits).digits("in-box", in_box);
        why.say(phrase.digits("twice", a.digits & b.digits));
    })
}
