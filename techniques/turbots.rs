//! Skyscraper, Two-String Kite, Turbot Fish and Empty Rectangle.
//!
//! **What.** Two strong links on one digit, joined end to end. A cell that sees both free ends loses
//! the digit.
//!
//! **Why.** The joined ends see each other, so one of them is false, and the far end of its link is
//! true.
//!
//! **Example.** 6 is in r1c1 or r1c5, and in r4c1 or r4c6. Column 1 takes only one, so r1c5 or r4c6
//! is 6, and r2c6 is not.

use itertools::Itertools;

use super::{Cells, DONE, Digits, Family, Flow, Grid, Phrase, Technique, Visitor};
use crate::proof::Link;

pub static SKYSCRAPER: Technique = Technique::new("skyscraper", Family::SingleDigit);
pub static KITE: Technique = Technique::new("two-string-kite", Family::SingleDigit);
pub static TURBOT_FISH: Technique = Technique::new("turbot-fish", Family::SingleDigit);
pub static EMPTY_RECTANGLE: Technique = Technique::new("empty-rectangle", Family::SingleDigit);

/// The only two places of a digit in a house.
#[derive(Clone, Copy)]
pub(super) struct Conjugates {
    pub house: usize,
    pub cells: [usize; 2],
}

impl Conjugates {
    pub fn both_ways(self) -> [[usize; 2]; 2] {
        [self.cells, [self.cells[1], self.cells[0]]]
    }
}

/// Each such pair once; where a line and a box share one, it is the line's.
pub(super) fn conjugates<const W: usize>(grid: &Grid<W>, digit: u8) -> Vec<Conjugates> {
    let mut pairs: Vec<Conjugates> = vec![];
    for house in grid.lacking(digit) {
        let cells = grid.places_in(house, digit).pair();
        let new = cells.filter(|&cells| pairs.iter().all(|pair| pair.cells != cells));
        pairs.extend(new.map(|cells| Conjugates { house, cells }));
    }
    pairs
}

pub fn skyscraper<const W: usize>(grid: &Grid<W>, out: &mut dyn Visitor<W>) -> Flow {
    find(grid, |kinds| matches!(kinds, [0, 1, 0] | [1, 0, 1]), out)
}

pub fn kite<const W: usize>(grid: &Grid<W>, out: &mut dyn Visitor<W>) -> Flow {
    find(grid, |kinds| kinds == [0, 2, 1], out)
}

pub fn turbot_fish<const W: usize>(grid: &Grid<W>, out: &mut dyn Visitor<W>) -> Flow {
    find(grid, |_| true, out)
}

/// `fits` judges the kinds of the three houses along the pattern: 0 a row, 1 a column, 2 a box.
fn find<const W: usize>(grid: &Grid<W>, fits: fn([usize; 3]) -> bool, out: &mut dyn Visitor<W>) -> Flow {
    let kind = |house: usize| {
        if house < 2 * grid.size { house / grid.size } else { 3 - usize::from(grid.board.boxes.has(house)) }
    };
    for digit in grid.digits() {
        let pairs = conjugates(grid, digit);
        for (index, one) in pairs.iter().enumerate() {
            for two in
                pairs[index + 1..].iter().filter(|two| !two.cells.iter().any(|cell| one.cells.contains(cell)))
            {
                for ([a, b], [c, d]) in one.both_ways().into_iter().cartesian_product(two.both_ways()) {
                    let mut joints = (grid.board.houses_of[b] & grid.board.houses_of[c]).iter();
                    let Some(joint) = joints.find(|&joint| fits([one.house, joint, two.house].map(kind)))
                    else {
                        continue;
                    };
                    let targets = (grid.peers(a) & grid.peers(d)).without(b).without(c);
                    out.remove(grid, Digits::only(digit), targets, &|why| {
                        for house in [one.house, two.house] {
                            why.use_place(house, digit);
                            why.outline(house);
                        }
                        why.circle([b, c], Digits::only(digit));
                        why.accent([a, d], Digits::only(digit));
                        for (from, to, strong) in [(a, b, true), (b, c, false), (c, d, true)] {
                            why.link((from, digit), (to, digit), strong);
                        }
                        let phrase = Phrase::new("turbot").digit("x", digit).house("joint", joint);
                        let phrase = phrase.house("one", one.house).house("two", two.house);
                        why.say(phrase.cell("a", a).cell("b", b).cell("c", c).cell("d", d));
                    })?;
                }
            }
        }
    }
    DONE
}

pub fn empty_rectangle<const W: usize>(grid: &Grid<W>, out: &mut dyn Visitor<W>) -> Flow {
    for digit in grid.digits() {
        let pairs = conjugates(grid, digit);
        for block in grid.lacking(digit) & grid.board.boxes {
            let places = grid.places_in(block, digit);
            for entry in grid.board.crossing[block] {
                let (arm, rest) = (places & grid.house(entry), places - grid.house(entry));
                if arm.is_empty() || rest.is_empty() {
                    continue;
                }
                for exit in grid.common_houses(rest).without(block) {
                    if !places.is_within(grid.house(exit)) {
                        let corner = Corner { digit, block, entry, exit, arm, rest };
                        pairs.iter().try_for_each(|&pair| corner.report(grid, pair, out))?;
                    }
                }
            }
        }
    }
    DONE
}

/// A box whose places for a digit lie in two crossing lines: `arm` in `entry`, `rest` in `exit`.
struct Corner<const W: usize> {
    digit: u8,
    block: usize,
    entry: usize,
    exit: usize,
    arm: Cells<W>,
    rest: Cells<W>,
}

impl<const W: usize> Corner<W> {
    fn report(&self, grid: &Grid<W>, pair: Conjugates, out: &mut dyn Visitor<W>) -> Flow {
        let Self { digit, block, entry, exit, arm, rest } = *self;
        let (only, inside) = (Digits::only(digit), grid.house(block));
        for [far, near] in pair.both_ways() {
            if !(grid.house(entry) - inside).has(near) || (inside | grid.house(entry)).has(far) {
                continue;
            }
            out.remove(grid, only, (grid.house(exit) & grid.peers(far)).without(near) - inside, &|why| {
                for house in [block, pair.house] {
                    why.use_place(house, digit);
                    why.outline(house);
                }
                why.circle([far, near], only);
                why.accent(arm | rest, only);
                why.link((far, digit), (near, digit), true);
                let [near_node, arm_node, rest_node] =
                    [Cells::only(near), arm, rest].map(|cells| why.candidates(cells, only));
                why.pattern.links.push(Link::new(near_node, arm_node.clone(), false));
                why.pattern.links.push(Link::new(arm_node, rest_node, true));
                let phrase = Phrase::new("empty-rectangle").digit("x", digit).house("box", block);
                let phrase = phrase.house("entry", entry).house("exit", exit).house("line", pair.house);
                why.say(phrase.cell("near", near).cell("far", far));
            })?;
        }
        DONE
    }
}
