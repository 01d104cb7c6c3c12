//! Unique rectangles and loops, as the rating scale has them.
//!
//! **What.** Cells that all have the same two candidates, with two of them in each of their houses.
//! Some cell must take another digit.
//!
//! **Why.** Otherwise the two digits could be swapped all round the loop, for a second solution.
//!
//! **Example.** r1c1, r1c4 and r2c1 are `1 2`, and r2c4 is `1 2 5`. So r2c4 is 5.

use itertools::Itertools;

use super::each_roofed_subset;
use crate::solver::grid::Houses;
use crate::techniques::{
    Cells, DONE, Digits, Effect, Family, Flow, Grid, Phrase, Reason, Slot, Technique, Visitor,
};

pub static LOOP: Technique = Technique::new("unique-loop", Family::Uniqueness);

/// A longer loop is beyond anyone's eye, and large grids have very many of them.
const LONGEST: usize = 18;

/// A path of cells that alternate between the two digits.
struct Search<'g, 'a, const W: usize> {
    grid: &'g Grid<'a, W>,
    pair: Digits,
    /// The cells with two candidates, and with three.
    small: [Cells<W>; 2],
    path: Vec<usize>,
    found: Vec<Cells<W>>,
}

pub fn find<const W: usize>(grid: &Grid<W>, out: &mut dyn Visitor<W>) -> Flow {
    let [_, bivalue, trivalue] = grid.by_count();
    for start in bivalue {
        let pair = grid.candidates(start);
        let both = grid.places(pair.lowest()) & grid.places(pair.highest());
        if grid.board.houses_of[start].iter().any(|house| !(both & grid.house(house)).several()) {
            continue;
        }
        // A loop is found from its first cell that has just the pair.
        let earlier: Cells<W> = (both & bivalue).iter().take_while(|&cell| cell < start).collect();
        // With no second such cell, all the others must have the same one further digit.
        let small = if ((both & bivalue) - earlier).several() { both } else { bivalue | trivalue };
        let usable = paired_cells(grid, (both & small) - earlier);
        if !usable.has(start) {
            continue;
        }
        let mut search = Search { grid, pair, small: [bivalue, trivalue], path: vec![start], found: vec![] };
        let free = [usable - cells_of(grid, grid.board.houses_of[start]), usable.without(start)];
        search.extend([grid.board.houses_of[start], Houses::NONE], free, (0, Digits::NONE), out)?;
    }
    DONE
}

fn cells_of<const W: usize>(grid: &Grid<W>, houses: Houses) -> Cells<W> {
    houses.iter().fold(Cells::NONE, |cells, house| cells | grid.house(house))
}

/// Drops cells until each has a companion in every one of its houses.
fn paired_cells<const W: usize>(grid: &Grid<W>, mut cells: Cells<W>) -> Cells<W> {
    loop {
        let (mut once, mut twice) = (Houses::NONE, Houses::NONE);
        for cell in cells {
            twice |= once & grid.board.houses_of[cell];
            once |= grid.board.houses_of[cell];
        }
        if once == twice {
            return cells;
        }
        (once - twice).iter().for_each(|house| cells -= grid.house(house));
    }
}

impl<const W: usize> Search<'_, '_, W> {
    /// `held` has the houses of the even and of the odd cells, and `free` the cells that may still
    /// join each. `extra` counts the cells with more than the pair, and has their further digits.
    fn extend(
        &mut self,
        held: [Houses; 2],
        free: [Cells<W>; 2],
        extra: (usize, Digits),
        out: &mut dyn Visitor<W>,
    ) -> Flow {
        let grid = self.grid;
        if held[0] == held[1] {
            let cells: Cells<W> = self.path.iter().copied().collect();
            if self.found.contains(&cells) || !grid.may_swap(cells) {
                return DONE;
            }
            self.found.push(cells);
            return Loop { grid, path: &self.path, pair: self.pair, extras: extra.1 }.conclude(out);
        }
        let can_answer = |side: usize| {
            (held[1 - side] - held[side]).iter().all(|house| (free[side] & grid.house(house)).any())
        };
        if self.path.len() == LONGEST || !can_answer(0) || !can_answer(1) {
            return DONE;
        }
        let (side, last) = (self.path.len() % 2, self.path[self.path.len() - 1]);
        for cell in free[side] & grid.peers(last) {
            let further = grid.candidates(cell) - self.pair;
            let extra = (extra.0 + usize::from(further.any()), extra.1 | further);
            // After two such cells, any more must have the same one further digit.
            let alike = extra.1.single().map_or(Cells::NONE, |digit| self.small[1] & grid.places(digit));
            let usable = if extra.0 < 2 { grid.open() } else { self.small[0] | alike }.without(cell);
            let (mut held, mut free) = (held, free.map(|free| free & usable));
            held[side] |= grid.board.houses_of[cell];
            free[side] -= cells_of(grid, grid.board.houses_of[cell]);
            self.path.push(cell);
            self.extend(held, free, extra, out)?;
            self.path.pop();
        }
        DONE
    }
}

struct Loop<'g, 'a, const W: usize> {
    grid: &'g Grid<'a, W>,
    path: &'g [usize],
    pair: Digits,
    extras: Digits,
}

impl<const W: usize> Loop<'_, '_, W> {
    fn roof(&self) -> Cells<W> {
        self.path.iter().copied().filter(|&cell| self.grid.candidates(cell) != self.pair).collect()
    }

    /// `set` is the size of the subset that the argument needs, 1 for none.
    fn report(
        &self,
        (digits, cells): (Digits, Cells<W>),
        set: usize,
        out: &mut dyn Visitor<W>,
        ending: &dyn Fn(&mut Reason) -> Phrase,
    ) -> Flow {
        let for_length = match self.path.len() {
            ..=4 => 0,
            5..=6 => 1,
            7..=8 => 2,
            _ => 5,
        };
        let mut effect = Effect::NONE.rated(45 + for_length + set as u8 - 1);
        effect.remove_all(self.grid, digits, cells);
        out.report(&effect, &|why| {
            why.use_cells(self.path.iter().copied());
            why.deadly(self.path.iter().copied(), self.pair);
            why.circle(self.path.iter().copied(), self.pair);
            why.accent(self.roof(), self.extras);
            let ending = ending(why)
                .cells("roof", self.roof())
                .choice("extras", self.extras)
                .choice("either", self.pair);
            let phrase = Phrase::new("unique-loop")
                .number("one-cell", usize::from(!self.roof().several()))
                .with("cells", Slot::Path(self.path.to_vec()))
                .digits("pair", self.pair);
            why.say(phrase.with("ending", Slot::Sentences(vec![ending])));
        })
    }

    fn conclude(&self, out: &mut dyn Visitor<W>) -> Flow {
        let (grid, roof) = (self.grid, self.roof());
        if !roof.several() {
            return self.report((self.pair, roof), 1, out, &|_| Phrase::new("roof-one-cell"));
        }
        if self.extras.single().is_some() {
            self.report((self.extras, grid.common_peers(roof)), 1, out, &|_| Phrase::new("roof-one-digit"))?;
        }
        for house in grid.common_houses(roof).iter().filter(|_| roof.size() == 2) {
            for locked in self.pair.iter().filter(|&digit| grid.places_in(house, digit) == roof) {
                self.report((self.pair.without(locked), roof), 1, out, &|why| {
                    why.use_place(house, locked);
                    Phrase::new("roof-locked").house("house", house).digit("locked", locked)
                })?;
            }
            if self.extras.single().is_none() {
                self.subsets(house, out)?;
            }
        }
        DONE
    }

    fn subsets(&self, house: usize, out: &mut dyn Visitor<W>) -> Flow {
        let (grid, roof) = (self.grid, self.roof());
        let empty = grid.missing(house).size();
        each_roofed_subset(grid, house, (roof, self.extras), (empty / 2).min(4), |cells, digits| {
            self.report((digits, grid.house(house) - roof - cells), digits.size(), out, &|why| {
                why.use_cells(cells);
                why.accent(cells, digits);
                Phrase::new("roof-naked")
                    .house("house", house)
                    .cells("others", cells)
                    .digits("digits", digits)
            })
        })?;
        // At most one roof cell holds the pair, so the two count as one place in a hidden subset.
        let further = (grid.missing(house) - self.pair - self.extras).iter();
        // The scale tries no subset that is smaller than the roof's further digits.
        for size in (self.extras.size()..=4).filter(|size| size * 2 < empty) {
            for chosen in further.clone().combinations(size - 2) {
                let digits = self.pair | Digits::from_iter(chosen);
                let cells =
                    digits.iter().fold(Cells::NONE, |cells, digit| cells | grid.places_in(house, digit))
                        - roof;
                if cells.size() == size - 1 {
                    self.report((grid.missing(house) - digits, cells), size, out, &|why| {
                        digits.iter().for_each(|digit| why.use_place(house, digit));
                        Phrase::new("roof-hidden")
                            .house("house", house)
                            .cells("others", cells)
                            .digits("digits", digits)
                    })?;
                }
            }
        }
        DONE
    }
}
