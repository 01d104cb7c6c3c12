//! Unique rectangles.
//!
//! **What.** Four empty cells in two rows, two columns and two boxes must not end up holding just two
//! digits. The *floor* is the corners with only those two candidates, and the *roof* is the rest.
//!
//! **Why.** The two digits could be swapped for a second solution. A corner may have lost one of them
//! already, as long as the puzzle itself would allow the swap.
//!
//! **Example.** The floor r1c1, r1c4 is `1 2`, and the roof r2c1, r2c4 is `1 2 5`. One of the roof is
//! 5, so no other cell of row 2 is.

use super::each_roofed_subset;
use crate::techniques::{
    Cells, DONE, Digits, Effect, Family, Flow, Grid, Phrase, Reason, Slot, Technique, Visitor,
};

static TYPE_1: Technique = Technique::new("unique-rectangle-1", Family::Uniqueness);
static TYPE_2: Technique = Technique::new("unique-rectangle-2", Family::Uniqueness);
static TYPE_3: Technique = Technique::new("unique-rectangle-3", Family::Uniqueness);
static TYPE_4: Technique = Technique::new("unique-rectangle-4", Family::Uniqueness);
static TYPE_5: Technique = Technique::new("unique-rectangle-5", Family::Uniqueness);
static TYPE_6: Technique = Technique::new("unique-rectangle-6", Family::Uniqueness);
static HIDDEN: Technique = Technique::new("hidden-rectangle", Family::Uniqueness);
pub static KINDS: [&Technique; 7] = [&TYPE_1, &TYPE_2, &TYPE_3, &TYPE_4, &TYPE_5, &TYPE_6, &HIDDEN];

/// The rectangles with one corner at `cell` and the others in `usable`. Corners come in order round
/// the rectangle, along the row first.
pub(super) fn rectangles<const W: usize>(
    grid: &Grid<W>,
    cell: usize,
    usable: Cells<W>,
) -> impl Iterator<Item = [usize; 4]> {
    let [row, column] =
        [0, 1].map(|side| (usable & grid.house(grid.layout.houses_of[cell][side])).without(cell));
    let all = row.iter().flat_map(move |b| column.iter().map(move |d| [cell, b, b + d - cell, d]));
    all.filter(move |corners| usable.has(corners[2]))
}

/// Whether the rules would let two digits that alternate round these corners change places.
pub(super) fn can_swap<const W: usize>(grid: &Grid<W>, corners: [usize; 4], pair: Digits) -> bool {
    let [a, b, c, d] = corners.map(|cell| grid.board.houses_of[cell]);
    let puzzle = grid.rules.puzzle;
    (a | c) == (b | d)
        && ((a & c) | (b & d)).is_empty()
        && corners.iter().all(|&cell| puzzle.givens()[cell] == 0 && pair.is_within(puzzle.allowed(cell)))
        && grid.may_swap(corners.into_iter().collect())
}

pub fn find<const W: usize>(grid: &Grid<W>, out: &mut dyn Visitor<W>) -> Flow {
    for start in grid.bivalue() {
        let pair = grid.candidates(start);
        for corners in rectangles(grid, start, grid.places(pair.lowest()) | grid.places(pair.highest())) {
            if !can_swap(grid, corners, pair)
                || corners.iter().any(|&cell| !pair.is_within(grid.unblocked(cell)))
            {
                continue;
            }
            let cells: Cells<W> = corners.into_iter().collect();
            let roof: Cells<W> =
                cells.iter().filter(|&cell| !grid.candidates(cell).is_within(pair)).collect();
            let rectangle =
                Rectangle { grid, corners, cells, roof, pair, extras: grid.candidates_in(roof) - pair };
            if roof.several() {
                rectangle.hidden(out)?;
            }
            if roof.any() && cells.iter().find(|&cell| grid.candidates(cell) == pair) == Some(start) {
                rectangle.numbered(out)?;
            }
        }
    }
    DONE
}

struct Rectangle<'g, 'a, const W: usize> {
    grid: &'g Grid<'a, W>,
    /// The first has just the pair.
    corners: [usize; 4],
    cells: Cells<W>,
    roof: Cells<W>,
    pair: Digits,
    extras: Digits,
}

impl<const W: usize> Rectangle<'_, '_, W> {
    fn removing(&self, digits: Digits, cells: Cells<W>) -> Effect<W> {
        let mut effect = Effect::NONE;
        effect.remove_all(self.grid, digits, cells);
        effect
    }

    fn report(
        &self,
        effect: Effect<W>,
        out: &mut dyn Visitor<W>,
        ending: &dyn Fn(&mut Reason) -> Phrase,
    ) -> Flow {
        out.report(&effect, &|why| {
            why.use_cells(self.cells);
            why.deadly(self.cells, self.pair);
            why.circle(self.cells, self.pair);
            let is_whole = self.cells.iter().all(|cell| self.pair.is_within(self.grid.candidates(cell)));
            why.order = usize::from(!is_whole);
            let ending = ending(why).cells("roof", self.roof).choice("extras", self.extras);
            let phrase =
                Phrase::new("rectangle").cells("cells", self.cells).cells("floor", self.cells - self.roof);
            let phrase = phrase.digits("pair", self.pair).choice("either", self.pair);
            let phrase = phrase
                .number("one-cell", usize::from(!self.roof.several()))
                .key("state", if is_whole { "whole" } else { "worn" });
            why.say(phrase.with("ending", Slot::Sentences(vec![ending])));
        })
    }

    /// Whether a digit has no place outside the rectangle in these houses.
    fn confines(&self, digit: u8, houses: &[usize]) -> bool {
        houses.iter().all(|&house| self.grid.places_in(house, digit).is_within(self.cells))
    }

    fn confined(&self, key: &'static str, digit: u8, houses: &[usize], why: &mut Reason) -> Phrase {
        houses.iter().for_each(|&house| why.use_place(house, digit));
        let phrase = Phrase::new(key).houses("houses", houses.iter().copied());
        phrase.digit("x", digit).digits("y", self.pair.without(digit))
    }

    fn numbered(&self, out: &mut dyn Visitor<W>) -> Flow {
        let Self { grid, roof, pair, extras, .. } = *self;
        let plain = |key: &'static str| {
            move |why: &mut Reason| {
                why.accent(roof, extras);
                Phrase::new(key)
            }
        };
        if !roof.several() {
            return self.report(self.removing(pair, roof).by(&TYPE_1), out, &plain("rectangle-one-cell"));
        }
        let shared = grid.common_houses(roof);
        if extras.single().is_some() {
            let effect = self.removing(extras, grid.common_peers(roof));
            let effect =
                if shared.any() { effect.by(&TYPE_2).rated(46) } else { effect.by(&TYPE_5).rated(47) };
            self.report(effect, out, &plain("rectangle-one-digit"))?;
        }
        for house in shared {
            for x in pair.iter().filter(|&x| self.confines(x, &[house])) {
                let effect = self.removing(pair.without(x), roof).by(&TYPE_4).rated(46);
                self.report(effect, out, &|why| self.confined("rectangle-locked", x, &[house], why))?;
            }
            self.subsets(house, out)?;
        }
        if let Some(ends) = roof.pair().filter(|_| shared.is_empty()) {
            for x in pair.iter() {
                let mut lines = (0..2).map(|side| ends.map(|cell| grid.layout.houses_of[cell][side]));
                if let Some(lines) = lines.find(|lines| self.confines(x, lines)) {
                    let effect = self.removing(Digits::only(x), roof).by(&TYPE_6).rated(47);
                    self.report(effect, out, &|why| self.confined("rectangle-crossed", x, &lines, why))?;
                }
            }
        }
        DONE
    }

    fn subsets(&self, house: usize, out: &mut dyn Visitor<W>) -> Flow {
        let Self { grid, roof, extras, .. } = *self;
        let most = if grid.size <= 9 { 6 } else { 4 };
        each_roofed_subset(grid, house, (roof, extras), most, |others, digits| {
            let mut effect = Effect::NONE.by(&TYPE_3).rated(45 + digits.size() as u8);
            for digit in digits.iter() {
                let holders = if extras.has(digit) { others | roof } else { others } & grid.places(digit);
                effect.remove(grid, digit, grid.common_peers(holders) - self.cells - others);
            }
            self.report(effect, out, &|why| {
                why.use_cells(others);
                why.outline(house);
                why.accent(others, digits);
                why.accent(roof, extras);
                let phrase = Phrase::new("rectangle-subset").house("house", house).cells("others", others);
                phrase.digits("digits", digits).choice("choice", grid.candidates_in(others))
            })
        })
    }

    fn hidden(&self, out: &mut dyn Visitor<W>) -> Flow {
        let [start, _, opposite, _] = self.corners;
        let lines = &self.grid.layout.houses_of[opposite][..2];
        for x in self.pair.iter().filter(|&x| self.confines(x, lines)) {
            let effect = self.removing(self.pair.without(x), Cells::only(opposite)).by(&HIDDEN).rated(48);
            self.report(effect, out, &|why| {
                self.confined("rectangle-hidden", x, lines, why)
                    .cell("start", start)
                    .cell("opposite", opposite)
            })?;
        }
        DONE
    }
}
