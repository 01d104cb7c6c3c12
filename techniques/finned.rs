//! Finned, sashimi and Siamese fish.
//!
//! **What.** A fish but for a few extra places, the fins. A sashimi fish would be too small without
//! them. Siamese fish are two on the same base lines.
//!
//! **Why.** Either a fin is true or the fish is, so what both rule out goes.
//!
//! **Example.** In rows 2 and 6, 7 can only go in columns 3 and 8, or in the fin r2c9. r1c8 is in
//! column 8 and sees the fin, so it is not 7.

use itertools::Itertools;

use super::fish::line_masks;
use super::subsets::{at_most, bits};
use super::{
    Cells, DONE, Digits, Effect, Extent, Family, Flow, Grid, Phrase, Reason, Slot, Technique, Visitor,
};
use crate::solver::grid::Houses;

static FINNED_X_WING: Technique = Technique::new("finned-x-wing", Family::FinnedFish).of(Extent::Facts(2));
static SASHIMI_X_WING: Technique = Technique::new("sashimi-x-wing", Family::FinnedFish).of(Extent::Facts(2));
static FINNED_SWORDFISH: Technique =
    Technique::new("finned-swordfish", Family::FinnedFish).of(Extent::Facts(3));
static SASHIMI_SWORDFISH: Technique =
    Technique::new("sashimi-swordfish", Family::FinnedFish).of(Extent::Facts(3));
static FINNED_JELLYFISH: Technique = Technique::new("finned-jellyfish", Family::FinnedFish);
static SASHIMI_JELLYFISH: Technique = Technique::new("sashimi-jellyfish", Family::FinnedFish);

pub static SIAMESE: Technique = Technique::new("siamese-fish", Family::FinnedFish).of(Extent::Facts(3));

/// The finned and the sashimi form, for two, three and four lines.
pub static KINDS: [[&Technique; 2]; 3] = [
    [&FINNED_X_WING, &SASHIMI_X_WING],
    [&FINNED_SWORDFISH, &SASHIMI_SWORDFISH],
    [&FINNED_JELLYFISH, &SASHIMI_JELLYFISH],
];
/// The ratings of the finned forms. A sashimi is a tenth more.
pub const RATINGS: [u8; 3] = [42, 48, 54];

pub fn find<const W: usize, const N: usize>(grid: &Grid<W>, out: &mut dyn Visitor<W>) -> Flow {
    search(grid, N, &mut |fish| fish.report(grid, out))
}

/// Two finned fish of one digit on the same lines, which between them remove more than either.
pub fn siamese<const W: usize>(grid: &Grid<W>, out: &mut dyn Visitor<W>) -> Flow {
    for size in 2..=3 {
        let mut school = vec![];
        search(grid, size, &mut |fish| {
            school.push(fish);
            DONE
        })?;
        for [one, other] in school.iter().array_combinations() {
            let both = one.targets | other.targets;
            if (one.digit, one.bases) != (other.digit, other.bases)
                || both == one.targets
                || both == other.targets
            {
                continue;
            }
            let mut effect = Effect::NONE.rated(RATINGS[size - 2] + 2);
            effect.remove(grid, one.digit, both);
            out.found(&effect, &|why| {
                let halves =
                    [one, other].map(|fish| fish.show("siamese-half", why).cells("targets", fish.targets));
                let phrase = one.show("siamese-fish", why);
                why.say(phrase.with("halves", Slot::Lines(halves.into())));
            })?;
        }
    }
    DONE
}

/// Works back from each candidate: were it true, `size` lines would be left too few cross lines.
fn search<const W: usize>(grid: &Grid<W>, size: usize, visit: &mut dyn FnMut(Fish<W>) -> Flow) -> Flow {
    let lines_of = |cell: usize| [cell / grid.size, cell % grid.size];
    let mut narrow = vec![];
    for digit in grid.digits() {
        let masks = line_masks(grid, digit);
        for target in grid.places(digit) {
            let mut left = masks;
            for [row, column] in (grid.places(digit) & grid.peers(target)).iter().map(lines_of) {
                left[0][row] &= !(1 << column);
                left[1][column] &= !(1 << row);
            }
            for (side, left) in left.iter().enumerate() {
                let [own, cross] = [side, 1 - side].map(|side| lines_of(target)[side]);
                let is_narrow =
                    |&line: &usize| line != own && left[line] != 0 && at_most(left[line], size - 1);
                narrow.clear();
                narrow.extend((0..grid.size).filter(is_narrow).map(|line| (1 << line, left[line])));
                each_crowd(&narrow, (size, size - 1), (0, 0), &mut |bases, covers| {
                    let houses =
                        |lines, side: usize| bits(lines).map(|line| line + side * grid.size).collect();
                    let fish =
                        Fish::new(grid, digit, houses(bases, side), houses(covers | 1 << cross, 1 - side));
                    // A fish is met once from each candidate that it removes.
                    fish.filter(|fish| fish.targets.first() == Some(target)).map_or(DONE, &mut *visit)
                })?;
            }
        }
    }
    DONE
}

/// Visits each choice of `wanted` lines whose masks have `room` bits between them.
fn each_crowd(
    lines: &[(u32, u32)],
    (wanted, room): (usize, usize),
    (chosen, union): (u32, u32),
    visit: &mut dyn FnMut(u32, u32) -> Flow,
) -> Flow {
    if wanted == 0 {
        return if at_most(union, room - 1) { DONE } else { visit(chosen, union) };
    }
    for (index, &(line, mask)) in lines.iter().enumerate().take((lines.len() + 1).saturating_sub(wanted)) {
        if at_most(union | mask, room) {
            each_crowd(&lines[index + 1..], (wanted - 1, room), (chosen | line, union | mask), visit)?;
        }
    }
    DONE
}

struct Fish<const W: usize> {
    digit: u8,
    bases: Houses,
    covers: Houses,
    body: Cells<W>,
    fins: Cells<W>,
    targets: Cells<W>,
}

impl<const W: usize> Fish<W> {
    fn new(grid: &Grid<W>, digit: u8, bases: Houses, covers: Houses) -> Option<Self> {
        let places =
            |houses: Houses| houses.iter().fold(Cells::NONE, |all, house| all | grid.places_in(house, digit));
        let (based, covered) = (places(bases), places(covers));
        let (body, fins) = (based & covered, based - covered);
        let targets = (covered - based) & grid.common_peers(fins);
        let is_whole = covers.iter().all(|cover| (body & grid.house(cover)).any());
        (fins.any() && is_whole).then_some(Self { digit, bases, covers, body, fins, targets })
    }

    fn report(&self, grid: &Grid<W>, out: &mut dyn Visitor<W>) -> Flow {
        let sashimi = self.bases.iter().any(|base| !(self.body & grid.house(base)).several());
        let kind = self.bases.size() - 2;
        let mut effect =
            Effect::NONE.by(KINDS[kind][usize::from(sashimi)]).rated(RATINGS[kind] + u8::from(sashimi));
        effect.remove(grid, self.digit, self.targets);
        out.found(&effect, &|why| {
            let phrase = self.show("finned-fish", why);
            why.say(phrase);
        })
    }

    fn show(&self, key: &'static str, why: &mut Reason) -> Phrase {
        self.bases.iter().for_each(|base| why.use_place(base, self.digit));
        why.circle(self.body, Digits::only(self.digit));
        why.accent(self.fins, Digits::only(self.digit));
        why.order = self.fins.size();
        let phrase = Phrase::new(key).digit("fish", self.digit).cells("fins", self.fins);
        phrase.houses("bases", self.bases).houses("covers", self.covers)
    }
}
