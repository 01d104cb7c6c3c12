//! Wings: XY, XYZ and W.
//!
//! **What.** Whichever way a pivot falls, one of a few cells holds Z, so a cell that sees them all
//! does not. The pivot of an XY- or XYZ-Wing is a cell; that of a W-Wing is a digit with two places
//! in a house.
//!
//! **Why.** Each way takes the other candidate from one of the wings, or is Z itself.
//!
//! **Example.** r1c1 is `1 2`, r1c5 is `1 3` and r5c1 is `2 3`. One of the last two is 3, so r5c5 is
//! not.

use super::{Cells, DONE, Digits, Family, Flow, Grid, Phrase, Technique, Visitor};

pub static XY_WING: Technique = Technique::new("xy-wing", Family::Wings);
pub static XYZ_WING: Technique = Technique::new("xyz-wing", Family::Wings);
pub static W_WING: Technique = Technique::new("w-wing", Family::Wings);

pub fn xy<const W: usize>(grid: &Grid<W>, out: &mut dyn Visitor<W>) -> Flow {
    let bivalue = grid.bivalue();
    find(grid, bivalue, bivalue, out)
}

pub fn xyz<const W: usize>(grid: &Grid<W>, out: &mut dyn Visitor<W>) -> Flow {
    let [_, bivalue, trivalue] = grid.by_count();
    find(grid, trivalue, bivalue, out)
}

fn find<const W: usize>(
    grid: &Grid<W>,
    pivots: Cells<W>,
    bivalue: Cells<W>,
    out: &mut dyn Visitor<W>,
) -> Flow {
    for pivot in pivots {
        let own = grid.candidates(pivot);
        // Each wing has all but one of the pivot's digits.
        let (mut none, mut one) = (bivalue & grid.peers(pivot), Cells::NONE);
        for places in own.iter().map(|digit| grid.places(digit)) {
            (none, one) = (none & places, (one & places) | (none - places));
        }
        let mut wings = one;
        while let Some(first) = wings.first() {
            wings = wings.without(first);
            for second in wings {
                let (a, b) = (grid.candidates(first), grid.candidates(second));
                let Some(z) = (a & b).single().filter(|&z| (a | b) == own.with(z)) else { continue };
                let holders = Cells::from_iter([pivot, first, second]) & grid.places(z);
                out.remove(grid, Digits::only(z), grid.common_peers(holders), &|why| {
                    let (x, y) = (a.without(z).lowest(), b.without(z).lowest());
                    why.use_cells([pivot, first, second]);
                    why.accent([pivot], own);
                    why.circle([first, second], a | b);
                    why.link((pivot, x), (first, x), false);
                    why.link((pivot, y), (second, y), false);
                    let phrase = Phrase::new(if own.has(z) { "xyz-wing" } else { "xy-wing" });
                    let phrase = phrase.cell("pivot", pivot).cell("first", first).cell("second", second);
                    why.say(phrase.digit("x", x).digit("y", y).digit("z", z));
                })?;
            }
        }
    }
    DONE
}

pub fn w<const W: usize>(grid: &Grid<W>, out: &mut dyn Visitor<W>) -> Flow {
    let mut bivalue = grid.bivalue();
    while let Some(first) = bivalue.first() {
        bivalue = bivalue.without(first);
        let pair = grid.candidates(first);
        let (low, high) = (pair.lowest(), pair.highest());
        for second in (bivalue & grid.places(low) & grid.places(high)) - grid.peers(first) {
            for (x, z) in [(low, high), (high, low)] {
                let targets = grid.peers(first) & grid.peers(second) & grid.places(z);
                for house in grid.lacking(x).iter().take_while(|_| targets.any()) {
                    let Some([a, b]) = grid.places_in(house, x).pair() else { continue };
                    let joins = |&[a, b]: &[usize; 2]| grid.peers(first).has(a) && grid.peers(second).has(b);
                    let Some([a, b]) = [[a, b], [b, a]].into_iter().find(joins) else { continue };
                    out.remove(grid, Digits::only(z), targets, &|why| {
                        why.use_cells([first, second]);
                        why.use_place(house, x);
                        why.outline(house);
                        why.shade([first, second]);
                        why.circle([first, second], pair);
                        why.accent([a, b], Digits::only(x));
                        let nodes = [(first, z), (first, x), (a, x), (b, x), (second, x), (second, z)];
                        (0..5).for_each(|index| why.link(nodes[index], nodes[index + 1], index % 2 == 0));
                        let phrase = Phrase::new("w-wing").cell("one", first).cell("two", second);
                        let phrase = phrase.house("house", house).cell("a", a).cell("b", b);
                        why.say(phrase.choice("pair", pair).digit("x", x).digit("z", z));
                    })?;
                }
            }
        }
    }
    DONE
}
