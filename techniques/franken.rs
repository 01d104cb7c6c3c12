//! Franken fish.
//!
//! **What.** A fish with boxes among its lines: three or four rows and boxes have all their places
//! for a digit, but perhaps for fins, in as many columns and boxes. Rows and columns may swap.
//!
//! **Why.** The first houses share no place, so they need that many of the digit. Unless a fin takes
//! one, they supply it to all the second houses.
//!
//! **Example.** In rows 2 and 5 and in box 9, 4 can only go in columns 3, 7 and 8. No other cell of
//! those columns is 4.

use super::{Cells, DONE, Digits, Family, Flow, Grid, Phrase, Stage, Technique, Visitor};
use crate::solver::grid::Houses;

pub static FRANKEN: Technique = Technique::new("franken-fish", Family::FinnedFish).at(Stage::Sets);

const SIZES: std::ops::RangeInclusive<usize> = 3..=4;
const MOST_FINS: usize = 2;

struct Search<'g, 'a, const W: usize> {
    grid: &'g Grid<'a, W>,
    digit: u8,
    /// The houses that may be covers.
    crossing: Houses,
}

#[derive(Clone, Copy)]
struct Fish<const W: usize> {
    bases: Houses,
    based: Cells<W>,
    covers: Houses,
    covered: Cells<W>,
    fins: Cells<W>,
    /// The places that see every fin.
    targets: Cells<W>,
}

pub fn find<const W: usize>(grid: &Grid<W>, out: &mut dyn Visitor<W>) -> Flow {
    let lines = |side: usize| Houses::from_iter(side * grid.size..(side + 1) * grid.size) | grid.board.boxes;
    for digit in grid.digits() {
        for side in 0..2 {
            let search = Search { grid, digit, crossing: lines(1 - side) & grid.lacking(digit) };
            let (none, targets) = (Cells::NONE, grid.places(digit));
            let fish = Fish {
                bases: Houses::NONE,
                based: none,
                covers: Houses::NONE,
                covered: none,
                fins: none,
                targets,
            };
            search.add_bases(fish, lines(side) & grid.lacking(digit), out)?;
        }
    }
    DONE
}

impl<const W: usize> Search<'_, '_, W> {
    fn add_bases(&self, fish: Fish<W>, mut rest: Houses, out: &mut dyn Visitor<W>) -> Flow {
        if SIZES.contains(&fish.bases.size()) {
            self.add_covers(Fish { targets: fish.targets - fish.based, ..fish }, out)?;
        }
        while let Some(base) = rest.first().filter(|_| fish.bases.size() < *SIZES.end()) {
            rest = rest.without(base);
            let places = self.grid.places_in(base, self.digit);
            if places.several() && (places & fish.based).is_empty() {
                self.add_bases(
                    Fish { bases: fish.bases.with(base), based: fish.based | places, ..fish },
                    rest,
                    out,
                )?;
            }
        }
        DONE
    }

    /// The first place that is not accounted for is in a cover, or is a fin.
    fn add_covers(&self, fish: Fish<W>, out: &mut dyn Visitor<W>) -> Flow {
        let grid = self.grid;
        let Some(cell) = (fish.based - fish.covered - fish.fins).first() else {
            return self.report(fish, out);
        };
        if fish.covers.size() < fish.bases.size() {
            for cover in (grid.board.houses_of[cell] & self.crossing) - fish.bases {
                let places = grid.places_in(cover, self.digit);
                if (places & fish.based).several() && (places & fish.fins).is_empty() {
                    self.add_covers(
                        Fish { covers: fish.covers.with(cover), covered: fish.covered | places, ..fish },
                        out,
                    )?;
                }
            }
        }
        let targets = fish.targets & grid.peers(cell);
        if fish.fins.size() < MOST_FINS && targets.any() {
            self.add_covers(Fish { fins: fish.fins.with(cell), targets, ..fish }, out)?;
        }
        DONE
    }

    fn report(
        &self,
        Fish { bases, based, covers, covered, fins, targets }: Fish<W>,
        out: &mut dyn Visitor<W>,
    ) -> Flow {
        let (grid, digit) = (self.grid, self.digit);
        if covers.size() != bases.size() || ((bases | covers) & grid.board.boxes).is_empty() {
            return DONE;
        }
        out.remove(grid, Digits::only(digit), covered & targets, &|why| {
            bases.iter().for_each(|base| why.use_place(base, digit));
            why.circle(based - fins, Digits::only(digit));
            why.accent(fins, Digits::only(digit));
            why.order = fins.size();
            let phrase = Phrase::new("franken-fish").digit("fish", digit).cells("fins", fins);
            why.say(phrase.houses("bases", bases).houses("covers", covers));
        })
    }
}
