//! Death Blossom.
//!
//! **What.** Each candidate of a stem cell locks a set, its petal, and every petal has Z. A cell that
//! sees all those Zs loses it.
//!
//! **Why.** The stem holds one of its candidates, and the petal that loses that digit holds all its
//! others.
//!
//! **Example.** The stem is `1 2 3`, and sees cells that are `1 9`, `2 9` and `3 9`. A cell that sees
//! those three is not 9.

use itertools::Itertools;

use super::{Set, letter};
use crate::proof::Link;
use crate::techniques::{
    Cells, DONE, Digits, Effect, Extent, Family, Flow, Grid, Phrase, Slot, Stage, Technique, Visitor,
};

pub static DEATH_BLOSSOM: Technique =
    Technique::new("death-blossom", Family::AlmostLockedSets).at(Stage::Chain).of(Extent::Shown);

pub fn find<const W: usize>(grid: &Grid<W>, out: &mut dyn Visitor<W>) -> Flow {
    let (sets, width) = (super::all(grid, usize::MAX), grid.size + 1);
    let mut victims = vec![Cells::NONE; sets.len() * width];
    // For each candidate, the sets that it locks, smallest first.
    let mut locks = vec![vec![]; grid.values().len() * width];
    for (index, set) in sets.iter().enumerate() {
        for digit in set.digits.iter() {
            let cells = set.victims(grid, digit);
            victims[index * width + usize::from(digit)] = cells;
            cells.iter().for_each(|stem| locks[stem * width + usize::from(digit)].push(index));
        }
    }
    for stem in grid.open().iter().filter(|&stem| grid.candidates(stem).size() > 1) {
        let own = grid.candidates(stem);
        let locked_by = |digit: u8| locks[stem * width + usize::from(digit)].iter().copied();
        for z in (Digits::up_to(grid.size) - own).iter() {
            let victims = |index: usize| victims[index * width + usize::from(z)];
            let reach = |digit| locked_by(digit).fold(Cells::NONE, |all, index| all | victims(index));
            let mut targets = grid.places(z);
            for digit in own.iter() {
                if targets.any() {
                    targets &= reach(digit);
                }
            }
            while let Some(target) = targets.first() {
                let petal = |digit| locked_by(digit).find(|&index| victims(index).has(target));
                let petals = own.iter().filter_map(petal).collect_vec();
                let removed = petals.iter().fold(grid.places(z), |all, &index| all & victims(index));
                targets -= removed;
                let mut effect = Effect::NONE;
                effect.remove(grid, z, removed);
                report(
                    grid,
                    (stem, z),
                    &petals.iter().map(|&index| sets[index]).collect_vec(),
                    &effect,
                    out,
                )?;
            }
        }
    }
    DONE
}

/// `petals` has a set for each candidate of the stem.
fn report<const W: usize>(
    grid: &Grid<W>,
    (stem, z): (usize, u8),
    petals: &[Set<W>],
    effect: &Effect<W>,
    out: &mut dyn Visitor<W>,
) -> Flow {
    out.report(effect, &|why| {
        why.use_cells([stem]);
        why.shade([stem]);
        why.accent([stem], grid.candidates(stem));
        let (mut sets, mut cases) = (vec![], vec![]);
        for (index, (x, petal)) in grid.candidates(stem).iter().zip(petals).enumerate() {
            // Only the stem is accented.
            sets.push(petal.show_as(letter(index), false, why));
            let [from, to] = [Cells::only(stem), petal.holders(grid, x)]
                .map(|cells| why.candidates(cells, Digits::only(x)));
            why.pattern.links.push(Link::new(from, to, false));
            let case = Phrase::new("petal").cell("stem", stem).digit("x", x).digit("z", z);
            cases.push(case.key("name", letter(index)).cells("cells", petal.holders(grid, z)));
        }
        let phrase = Phrase::new("death-blossom").cell("stem", stem).choice("own", grid.candidates(stem));
        why.say(phrase.digit("z", z).with("sets", Slot::Clauses(sets)).with("cases", Slot::Lines(cases)));
    })
}
