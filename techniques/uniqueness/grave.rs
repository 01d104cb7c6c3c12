//! The bivalue universal grave (BUG).
//!
//! **What.** But for a few extra candidates, every empty cell has two, and every digit two places in
//! each house that needs it. One of the extra candidates is true.
//!
//! **Why.** Without them, solutions would come in pairs.
//!
//! **Example.** Only r5c5 has three candidates, `1 4 7`, and 7 has three places in its row. So r5c5
//! is 7.

use super::each_roofed_subset;
use crate::techniques::{
    Cells, DONE, Digits, Effect, Extent, Family, Flow, Grid, Phrase, Reason, Slot, Technique, Visitor,
};

pub static PLUS_ONE: Technique = Technique::new("bug-plus-one", Family::Uniqueness).of(Extent::Grid);
pub static GENERAL: Technique = Technique::new("bug", Family::Uniqueness).of(Extent::Grid);
pub static KINDS: [&Technique; 2] = [&PLUS_ONE, &GENERAL];

/// The candidates beyond the pattern, cell by cell.
struct Grave<'g, 'a, const W: usize> {
    grid: &'g Grid<'a, W>,
    beyond: Effect<W>,
    roof: Cells<W>,
}

impl<'g, 'a, const W: usize> Grave<'g, 'a, W> {
    fn of(grid: &'g Grid<'a, W>) -> Option<Self> {
        let roof = grid.open() - grid.bivalue();
        let mut beyond = Effect::NONE;
        for digit in grid.digits() {
            for house in grid.lacking(digit) {
                let places = grid.places_in(house, digit);
                if places.pair().is_none() {
                    let crowded = places & roof;
                    crowded.first()?;
                    if !crowded.several() {
                        beyond.remove(grid, digit, crowded);
                    }
                }
            }
        }
        if roof.is_empty()
            || roof.iter().any(|cell| (grid.candidates(cell) - beyond.removed_from(cell)).size() != 2)
        {
            return None;
        }
        let mut rest = grid.clone();
        beyond.removals().for_each(|(digit, cells)| rest.remove(digit, cells));
        let is_paired =
            |digit| rest.lacking(digit).iter().all(|house| rest.places_in(house, digit).pair().is_some());
        (grid.digits().all(is_paired) && grid.may_swap(grid.open())).then_some(Self { grid, beyond, roof })
    }

    fn report(
        &self,
        effect: &Effect<W>,
        out: &mut dyn Visitor<W>,
        ending: &dyn Fn(&mut Reason) -> Phrase,
    ) -> Flow {
        out.report(effect, &|why| {
            why.use_cells(self.grid.open());
            for cell in self.grid.open() {
                why.deadly([cell], self.grid.candidates(cell) - self.beyond.removed_from(cell));
            }
            why.shade(self.roof);
            let mut extras = vec![];
            for (digit, cells) in self.beyond.removals() {
                why.circle(cells, Digits::only(digit));
                extras.push(Phrase::new("digit-in-cells").digit("digits", digit).cells("cells", cells));
            }
            let ending = ending(why).cells("roof", self.roof).choice("extras", self.beyond.digits);
            why.say(
                Phrase::new("bug")
                    .number("one-cell", usize::from(!self.roof.several()))
                    .cells("roof", self.roof)
                    .with("extras", Slot::Clauses(extras))
                    .with("ending", Slot::Sentences(vec![ending])),
            );
        })
    }

    fn one_cell(&self, cell: usize, out: &mut dyn Visitor<W>) -> Flow {
        let mut effect = Effect::NONE.by(&PLUS_ONE);
        effect.remove_all(self.grid, self.grid.candidates(cell) - self.beyond.digits, self.roof);
        self.report(&effect, out, &|_| Phrase::new("roof-one-cell"))
    }

    fn several_cells(&self, out: &mut dyn Visitor<W>) -> Flow {
        let (grid, roof, extras) = (self.grid, self.roof, self.beyond.digits);
        let rated = |tenths| Effect::NONE.by(&GENERAL).rated(tenths);
        if extras.single().is_some() {
            let mut effect = rated(57);
            effect.remove_all(grid, extras, grid.common_peers(roof));
            self.report(&effect, out, &|_| Phrase::new("roof-one-digit"))?;
        }
        for house in grid.common_houses(roof) {
            if let Some([a, b]) = roof.pair()
                && let Some(locked) = ((grid.candidates(a) & grid.candidates(b)) - extras).single()
            {
                let mut effect = rated(57);
                for cell in roof {
                    effect.remove_all(
                        grid,
                        grid.candidates(cell).without(locked) - self.beyond.removed_from(cell),
                        Cells::only(cell),
                    );
                }
                self.report(&effect, out, &|_| {
                    Phrase::new("roof-locked").house("house", house).digit("locked", locked)
                })?;
            }
            each_roofed_subset(grid, house, (roof, extras), 6, |cells, digits| {
                let mut effect = rated(56 + digits.size() as u8);
                effect.remove_all(grid, digits, grid.house(house) - roof - cells);
                self.report(&effect, out, &|why| {
                    why.accent(cells, digits);
                    Phrase::new("roof-naked")
                        .house("house", house)
                        .cells("others", cells)
                        .digits("digits", digits)
                })
            })?;
        }
        DONE
    }
}

pub fn find<const W: usize>(grid: &Grid<W>, out: &mut dyn Visitor<W>) -> Flow {
    let Some(grave) = Grave::of(grid) else { return DONE };
    match grave.roof.single() {
        Some(cell) => grave.one_cell(cell, out),
        None => grave.several_cells(out),
    }
}
