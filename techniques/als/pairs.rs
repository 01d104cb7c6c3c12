//! ALS-XZ and WXYZ-Wing.
//!
//! **What.** Two almost locked sets that cannot both hold X, and that share Z. A cell that sees every
//! Z of both loses it. A WXYZ-Wing is the form with four cells and four digits.
//!
//! **Why.** The set that does without X is locked, and holds Z. With two such digits X, both are
//! locked.
//!
//! **Example.** r1c1 is `1 2`. r1c5 and r2c5 have `1 2 3`, with 1 only in r1c5 and 2 only in r2c5.
//! One set holds 2, so r2c1 does not.

use super::Set;
use crate::techniques::{
    Cells, DONE, Digits, Effect, Extent, Family, Flow, Grid, Phrase, Slot, Stage, Technique, Visitor,
};

pub static WXYZ_WING: Technique =
    Technique::new("wxyz-wing", Family::Wings).at(Stage::Sets).of(Extent::Facts(4));
pub static XZ: Technique = Technique::new("als-xz", Family::AlmostLockedSets);

pub fn wxyz_wing<const W: usize>(grid: &Grid<W>, out: &mut dyn Visitor<W>) -> Flow {
    find(grid, true, out)
}

pub fn xz<const W: usize>(grid: &Grid<W>, out: &mut dyn Visitor<W>) -> Flow {
    find(grid, false, out)
}

fn find<const W: usize>(grid: &Grid<W>, is_wing: bool, out: &mut dyn Visitor<W>) -> Flow {
    let sets = super::all(grid, if is_wing { 3 } else { usize::MAX });
    let mut victims = vec![Cells::NONE; sets.len() * (grid.size + 1)];
    for (set, victims) in sets.iter().zip(victims.chunks_mut(grid.size + 1)) {
        set.digits.iter().for_each(|digit| victims[usize::from(digit)] = set.victims(grid, digit));
    }
    let victims = |index: usize, digit: u8| victims[index * (grid.size + 1) + usize::from(digit)];
    for (i, a) in sets.iter().enumerate() {
        let reach = a.digits.iter().fold(Cells::NONE, |reach, digit| reach | victims(i, digit));
        for (j, b) in sets.iter().enumerate().skip(i + 1) {
            let common = a.digits & b.digits;
            if (b.cells & reach).is_empty() || common.single().is_some() {
                continue;
            }
            if is_wing
                && ((a.digits | b.digits).size() != 4
                    || common.size() != 2
                    || (a.cells | b.cells).size() != 4)
            {
                continue;
            }
            let restricted: Digits =
                common.iter().filter(|&x| b.holders(grid, x).is_within(victims(i, x))).collect();
            if restricted.is_empty() || (is_wing && restricted.size() > 1) || restricted.size() > 2 {
                continue;
            }
            let mut effect = Effect::NONE;
            if restricted.size() == 2 {
                restricted.iter().for_each(|x| effect.remove(grid, x, victims(i, x) & victims(j, x)));
                for (index, set) in [(i, a), (j, b)] {
                    (set.digits - restricted).iter().for_each(|z| effect.remove(grid, z, victims(index, z)));
                }
            } else {
                (common - restricted)
                    .iter()
                    .for_each(|z| effect.remove(grid, z, victims(i, z) & victims(j, z)));
            }
            if is_wing {
                report_wing(grid, a.cells | b.cells, &effect, out)?;
            } else {
                report(grid, [a, b], restricted, &effect, out)?;
            }
        }
    }
    DONE
}

fn report<const W: usize>(
    grid: &Grid<W>,
    [a, b]: [&Set<W>; 2],
    restricted: Digits,
    effect: &Effect<W>,
    out: &mut dyn Visitor<W>,
) -> Flow {
    out.report(effect, &|why| {
        let sets = Slot::Clauses(vec![a.show(0, why), b.show(1, why)]);
        for x in restricted.iter() {
            let [from, to] = [a, b].map(|set| why.candidates(set.holders(grid, x), Digits::only(x)));
            why.pattern.links.push(crate::proof::Link::new(from, to, false));
        }
        let held = |z| {
            Phrase::new("set-holds").digit("z", z).cells("cells", a.holders(grid, z) | b.holders(grid, z))
        };
        let phrase = Phrase::new(if restricted.size() == 2 { "als-double" } else { "als-xz" });
        let phrase = phrase.with("sets", sets).digits("x", restricted).digits("z", effect.digits);
        why.say(phrase.with("held", Slot::Sentences(effect.digits.iter().map(held).collect())));
    })
}

/// A wing is told by counting its digits, as people spot it.
fn report_wing<const W: usize>(
    grid: &Grid<W>,
    cells: Cells<W>,
    effect: &Effect<W>,
    out: &mut dyn Visitor<W>,
) -> Flow {
    out.report(effect, &|why| {
        let (digits, z) = (grid.candidates_in(cells), effect.digits.lowest());
        why.use_cells(cells);
        why.circle(cells, digits.without(z));
        why.accent(cells, effect.digits);
        why.order = cells.size();
        let phrase = Phrase::new("wxyz-wing")
            .cells("wing", cells)
            .choice("all", digits)
            .digits("once", digits.without(z));
        why.say(phrase.digit("z", z).cells("cells", cells & grid.places(z)));
    })
}
