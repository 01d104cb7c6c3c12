//! Parity.
//!
//! **What.** A difference or a sum says whether two cells are alike in being odd or even. Count the
//! odd digits of a house, and the cells that are left over must make up the number.
//!
//! **Why.** A house needs a known number of odd digits.
//!
//! **Example.** Four white dots in row 4 take four odd digits, so the ninth cell is the fifth.

use crate::puzzle::Mark;
use crate::solver::grid::Tie;
use crate::techniques::{
    Cells, DONE, Digits, Effect, Family, Flow, Grid, Phrase, Slot, Stage, Technique, Visitor,
};

pub static PARITY: Technique = Technique::new("parity", Family::Marks).at(Stage::Pattern);

const ODD: Digits = Digits::ODD;
/// The proof counts every empty cell of the house, so its check slows with each.
const MOST_EMPTY: usize = 9;

/// Cells joined by marks: one side is all odd and the other all even.
struct Team<'a, const W: usize> {
    sides: [Cells<W>; 2],
    ties: Vec<&'a Tie>,
}

impl<'a, const W: usize> Team<'a, W> {
    fn around(grid: &Grid<'a, W>, first: usize, within: Cells<W>) -> Self {
        let mut team = Self { sides: [Cells::only(first), Cells::NONE], ties: vec![] };
        let mut pending = vec![(first, 0)];
        while let Some((cell, side)) = pending.pop() {
            for tie in grid.ties().of(cell) {
                if let Some(Mark::Difference(value) | Mark::Sum(value)) = tie.mark
                    && (within - team.cells()).has(tie.other)
                {
                    let side = side ^ usize::from(value % 2);
                    team.sides[side] = team.sides[side].with(tie.other);
                    team.ties.push(tie);
                    pending.push((tie.other, side));
                }
            }
        }
        team
    }

    fn cells(&self) -> Cells<W> {
        self.sides[0] | self.sides[1]
    }

    /// How many odd digits the team takes if this side is the odd one, if the candidates allow it.
    fn odd_count(&self, grid: &Grid<W>, side: usize) -> Option<usize> {
        let fits = self.sides[side].iter().all(|cell| (grid.candidates(cell) & ODD).any())
            && self.sides[1 - side].iter().all(|cell| (grid.candidates(cell) - ODD).any());
        fits.then(|| self.sides[side].size())
    }

    /// The clause that says how many odd digits the team takes.
    fn share(&self, grid: &Grid<W>) -> Phrase {
        let counts = self.counts(grid);
        let phrase = Phrase::new("parity-share").cells("cells", self.cells()).number("ways", counts.size());
        phrase.number("least", counts.lowest().into()).number("most", counts.highest().into())
    }

    /// The counts that are possible, as bits.
    fn counts(&self, grid: &Grid<W>) -> Digits {
        (0..2).filter_map(|side| self.odd_count(grid, side)).map(|count| count as u8).collect()
    }
}

pub fn find<const W: usize>(grid: &Grid<W>, out: &mut dyn Visitor<W>) -> Flow {
    for house in grid.houses().filter(|&house| grid.missing(house).size() <= MOST_EMPTY) {
        let mut teams = vec![];
        let mut rest = grid.house(house) & grid.open();
        while let Some(first) = rest.first() {
            let team = Team::around(grid, first, rest);
            rest -= team.cells();
            teams.push(team);
        }
        if teams.iter().all(|team| team.ties.is_empty()) {
            continue;
        }
        let needed = (grid.missing(house) & ODD).size();
        for team in &teams {
            let others = || teams.iter().filter(|other| other.sides != team.sides);
            let add = |totals: u32, other: &Team<W>| {
                other.counts(grid).iter().fold(0, |sums, count| sums | totals << count)
            };
            let totals = others().fold(1, add);
            for side in 0..2 {
                let Some(count) =
                    team.odd_count(grid, side).filter(|count| totals << count >> needed & 1 == 0)
                else {
                    continue;
                };
                let mut effect = Effect::NONE;
                effect.remove_all(grid, grid.missing(house) & ODD, team.sides[side]);
                effect.remove_all(grid, grid.missing(house) - ODD, team.sides[1 - side]);
                out.report(&effect, &|why| {
                    why.outline(house);
                    why.use_cells(grid.house(house) & grid.open());
                    teams.iter().flat_map(|team| &team.ties).for_each(|tie| why.use_tie(tie));
                    why.shade(team.cells());
                    why.accent(team.cells(), ODD);
                    let is_pair = |other: &&Team<W>| other.sides.iter().all(|side| side.size() == 1);
                    let pairs = others().filter(is_pair).count();
                    let possible = Digits(totals);
                    let (least, most) = (usize::from(possible.lowest()), usize::from(possible.highest()));
                    let (bound, total) = match () {
                        () if least == most => ("exactly", most),
                        () if count + most < needed => ("most", most),
                        () if count + least > needed => ("least", least),
                        () => ("never", needed - count),
                    };
                    let adds = |other: &&Team<W>| {
                        let counts = other.counts(grid);
                        !is_pair(other)
                            && (if bound == "least" { counts.lowest() } else { counts.highest() }) > 0
                    };
                    let pairs = (pairs > 0).then(|| Phrase::new("parity-pairs").number("pairs", pairs));
                    let shares =
                        pairs.into_iter().chain(others().filter(adds).map(|other| other.share(grid)));
                    let phrase = Phrase::new("parity")
                        .house("house", house)
                        .number("needed", needed)
                        .key("bound", bound)
                        .number("total", total);
                    let phrase = phrase.cells("odd", team.sides[1 - side]).cells("even", team.sides[side]);
                    why.say(phrase.number("count", count).with("shares", Slot::Statements(shares.collect())));
                })?;
            }
        }
    }
    DONE
}
