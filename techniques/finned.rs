//! Finned and sashimi fish: a fish but for a few extra places, the fins. Either a fin is true or
//! the fish is, so what both rule out goes.

use super::fish::line_masks;
use super::subsets::{at_most, bits};
use super::{Cells, DONE, Digits, Effect, Extent, Family, Flow, Grid, Phrase, Technique, Visitor};

static FINNED_X_WING: Technique = Technique::new("finned-x-wing", Family::FinnedFish).of(Extent::Facts(2));
static SASHIMI_X_WING: Technique = Technique::new("sashimi-x-wing", Family::FinnedFish).of(Extent::Facts(2));
static FINNED_SWORDFISH: Technique =
    Technique::new("finned-swordfish", Family::FinnedFish).of(Extent::Facts(3));
static SASHIMI_SWORDFISH: Technique =
    Technique::new("sashimi-swordfish", Family::FinnedFish).of(Extent::Facts(3));
static FINNED_JELLYFISH: Technique = Technique::new("finned-jellyfish", Family::FinnedFish);
static SASHIMI_JELLYFISH: Technique = Technique::new("sashimi-jellyfish", Family::FinnedFish);

/// The finned and the sashimi form, for two, three and four lines.
pub static KINDS: [[&Technique; 2]; 3] = [
    [&FINNED_X_WING, &SASHIMI_X_WING],
    [&FINNED_SWORDFISH, &SASHIMI_SWORDFISH],
    [&FINNED_JELLYFISH, &SASHIMI_JELLYFISH],
];
/// The ratings of the finned forms. A sashimi is a tenth more.
pub const RATINGS: [u8; 3] = [42, 48, 54];

pub fn find<const W: usize, const N: usize>(grid: &Grid<W>, out: &mut dyn Visitor<W>) -> Flow {
    search(grid, N, out)
}

/// Works back from each candidate: were it true, `size` lines would be left too few cross lines.
fn search<const W: usize>(grid: &Grid<W>, size: usize, out: &mut dyn Visitor<W>) -> Flow {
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
                    Fish { digit, side, bases, covers: covers | 1 << cross }.report(grid, target, out)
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

struct Fish {
    digit: u8,
    /// 0 when the bases are rows.
    side: usize,
    bases: u32,
    covers: u32,
}

impl Fish {
    /// Reports the fish if `target` is the first candidate that it removes.
    fn report<const W: usize>(&self, grid: &Grid<W>, target: usize, out: &mut dyn Visitor<W>) -> Flow {
        let Self { digit, side, .. } = *self;
        let bases = bits(self.bases).map(|line| line + side * grid.size);
        let covers = bits(self.covers).map(|line| line + (1 - side) * grid.size);
        let add = |cells: Cells<W>, house| cells | grid.places_in(house, digit);
        let (based, covered) = (bases.clone().fold(Cells::NONE, add), covers.clone().fold(Cells::NONE, add));
        let (body, fins) = (based & covered, based - covered);
        let targets = (covered - based) & grid.common_peers(fins);
        let is_whole = covers.clone().all(|cover| (body & grid.house(cover)).any());
        if fins.is_empty() || !is_whole || targets.first() != Some(target) {
            return DONE;
        }
        let sashimi = bases.clone().any(|base| !(body & grid.house(base)).several());
        let kind = self.bases.count_ones() as usize - 2;
        let mut effect =
            Effect::NONE.by(KINDS[kind][usize::from(sashimi)]).rated(RATINGS[kind] + u8::from(sashimi));
        effect.remove(grid, digit, targets);
        out.found(&effect, &|why| {
            bases.clone().for_each(|base| why.use_place(base, digit));
            why.circle(body, Digits::only(digit));
            why.accent(fins, Digits::only(digit));
            why.order = fins.size();
            let phrase = Phrase::new("finned-fish").digit("fish", digit).cells("fins", fins);
            why.say(phrase.houses("bases", bases.clone()).houses("covers", covers.clone()));
        })
    }
}
