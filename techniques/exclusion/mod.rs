//! Aligned exclusion.
//!
//! **What.** List the ways to fill two or three cells, and strike out each way that would leave a
//! cell that sees them all with no candidate. A digit that is in no remaining way goes.
//!
//! **Why.** The solution fills those cells in one of the ways that remain.
//!
//! **Example.** r1c1 is `1 2` and r1c2 is `3 4`. Both see a `1 3` cell and a `1 4` cell, so r1c1 is
//! not 1.

mod likely;

use itertools::Itertools;

use super::{Cells, DONE, Digits, Family, Flow, Grid, Phrase, Slot, Technique, Visitor};

pub static PAIR: Technique = Technique::new("aligned-pair-exclusion", Family::Exclusion);
pub static TRIPLET: Technique = Technique::new("aligned-triplet-exclusion", Family::Exclusion);

pub fn pair<const W: usize>(grid: &Grid<W>, out: &mut dyn Visitor<W>) -> Flow {
    let bivalue = grid.bivalue();
    for [a, b] in likely::pairs(grid, bivalue) {
        let witnesses = bivalue & grid.peers(a) & grid.peers(b);
        if !witnesses.several() {
            continue;
        }
        let mut kept = [Digits::NONE; 2];
        for x in grid.candidates(a).iter() {
            let partners = last_choices(grid, b, &[(a, x)], witnesses);
            if partners.any() {
                kept = [kept[0].with(x), kept[1] | partners];
            }
        }
        report(grid, &[a, b], &kept, witnesses, out)?;
    }
    DONE
}

pub fn triplet<const W: usize>(grid: &Grid<W>, out: &mut dyn Visitor<W>) -> Flow {
    let [_, bivalue, trivalue] = grid.by_count();
    let small = bivalue | trivalue;
    for cells in likely::triplets(grid, small) {
        let witnesses = cells.iter().fold(small, |witnesses, &cell| witnesses & grid.peers(cell));
        report(grid, &cells, &kept_of_three(grid, cells, witnesses), witnesses, out)?;
    }
    DONE
}

/// What the last cell may hold once the others are chosen.
#[inline]
fn last_choices<const W: usize>(
    grid: &Grid<W>,
    last: usize,
    chosen: &[(usize, u8)],
    witnesses: Cells<W>,
) -> Digits {
    let mut choices = grid.candidates(last);
    let mut used = Digits::NONE;
    for &(cell, digit) in chosen {
        used = used.with(digit);
        if grid.peers(last).has(cell) {
            choices = choices.without(digit);
        }
    }
    for witness in witnesses {
        let left = grid.candidates(witness) - used;
        if left.is_empty() {
            return Digits::NONE;
        }
        if left.single().is_some() {
            choices -= left;
        }
    }
    choices
}

fn kept_of_three<const W: usize>(grid: &Grid<W>, [a, b, c]: [usize; 3], witnesses: Cells<W>) -> [Digits; 3] {
    let all = [a, b, c].map(|cell| grid.candidates(cell));
    let mut kept = [Digits::NONE; 3];
    for x in all[0].iter() {
        let seconds = if grid.peers(a).has(b) { all[1].without(x) } else { all[1] };
        for y in seconds.iter() {
            let thirds = last_choices(grid, c, &[(a, x), (b, y)], witnesses);
            if thirds.any() {
                kept = [kept[0].with(x), kept[1].with(y), kept[2] | thirds];
                if kept[1..] == all[1..] {
                    break;
                }
            }
        }
    }
    kept
}

#[inline]
fn report<const W: usize>(
    grid: &Grid<W>,
    cells: &[usize],
    kept: &[Digits],
    witnesses: Cells<W>,
    out: &mut dyn Visitor<W>,
) -> Flow {
    for (&cell, &kept) in cells.iter().zip(kept) {
        for digit in (grid.candidates(cell) - kept).iter() {
            out.remove(grid, Digits::only(digit), Cells::only(cell), &|why| {
                let others: Vec<usize> = cells.iter().copied().filter(|&other| other != cell).collect();
                let (used, cases) = cases(grid, (cell, digit), &others, witnesses);
                why.use_cells(others.iter().copied().chain(used));
                why.accent(others.iter().copied(), Digits::up_to(grid.size));
                why.circle(used, Digits::up_to(grid.size));
                let phrase = Phrase::new("aligned-exclusion").cell("target", cell).digit("tried", digit);
                why.say(
                    phrase
                        .cells("others", others)
                        .cells("witnesses", used)
                        .with("cases", Slot::Clauses(cases)),
                );
            })?;
        }
    }
    DONE
}

/// Each way to fill the other cells without a repeat, and the witness that it would empty.
fn cases<const W: usize>(
    grid: &Grid<W>,
    tried: (usize, u8),
    others: &[usize],
    witnesses: Cells<W>,
) -> (Cells<W>, Vec<Phrase>) {
    let (mut used, mut cases) = (Cells::NONE, vec![]);
    for digits in others.iter().map(|&cell| grid.candidates(cell).iter()).multi_cartesian_product() {
        let filled = others.iter().copied().zip(digits.iter().copied()).chain([tried]).collect_vec();
        if filled.iter().array_combinations().any(|[a, b]| a.1 == b.1 && grid.peers(a.0).has(b.0)) {
            continue;
        }
        let taken = Digits::from_iter(digits.iter().copied()).with(tried.1);
        let emptied = |&witness: &usize| grid.candidates(witness).is_within(taken);
        if let Some(witness) = used.iter().chain(witnesses).find(emptied) {
            used = used.with(witness);
            cases.push(
                Phrase::new("aligned-case")
                    .with("filling", Slot::Fillings(vec![digits]))
                    .cell("witness", witness),
            );
        }
    }
    (used, cases)
}
