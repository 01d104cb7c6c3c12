//! Cages that clash, and killer pairs.
//!
//! **What.** A combination is out if it would take all that a cell or another cage needs, or if it
//! lacks a digit that a house has only in this cage. And two cages that each need one of the same two
//! digits use both up.
//!
//! **Why.** Cells that see each other differ, and every house needs every digit.
//!
//! **Example.** A row has a cage of 5, which is 1 + 4 or 2 + 3, and one of 6, which is 1 + 5 or
//! 2 + 4. With 1 + 4 the second would have nothing left, so the first is 2 + 3.

use itertools::Itertools;

use super::combinations::keeping;
use super::forty_five::ANY;
use super::{Reach, SEVERAL, Subject, balances, clues};
use crate::solver::sums::Sort;
use crate::techniques::{
    Cells, DONE, Digits, Effect, Family, Flow, Grid, Phrase, Reason, Slot, Stage, Technique, Visitor,
};

pub static CLASH: Technique = Technique::new("cage-clash", Family::Sums).at(Stage::Pattern);
pub static PAIR: Technique = Technique::new("killer-pair", Family::Sums).at(Stage::Pattern);

/// More combinations than this are too many to go through.
const MOST_COMBINATIONS: usize = 9;

/// Cells that hold one of a few sets of digits: a cage of some kind, or else one cell.
struct Holder<'g, 'a, const W: usize> {
    subject: Option<Subject<'g, 'a, W>>,
    cells: Cells<W>,
    sets: Vec<Digits>,
}

/// What rules out some of a cage's combinations.
enum Obstacle<'h, 'g, 'a, const W: usize> {
    /// It sees the cage's places for these digits.
    Holder(&'h Holder<'g, 'a, W>, Digits),
    Locked {
        house: usize,
        digit: u8,
    },
}

fn holders<'g, 'a, const W: usize>(grid: &'g Grid<'a, W>) -> Vec<Holder<'g, 'a, W>> {
    let derived = balances(grid, Reach { houses: (1, ANY), cells: (2, 4), is_mixed: false });
    let cages = clues(grid, &[Sort::Sum, Sort::Arrow, Sort::Run], SEVERAL).chain(derived);
    let cages = cages
        .filter(|subject| subject.rest.has_combinations() && subject.rest.cells.len() > 1)
        .unique_by(Subject::cells);
    let cages = cages.map(|subject| Holder {
        cells: subject.cells(),
        sets: subject.rest.combinations(),
        subject: Some(subject),
    });
    let [_, two, three] = grid.by_count();
    let cell = |cell| Holder {
        subject: None,
        cells: Cells::only(cell),
        sets: grid.candidates(cell).iter().map(Digits::only).collect(),
    };
    (two | three).iter().map(cell).chain(cages.filter(|cage| cage.sets.len() <= MOST_COMBINATIONS)).collect()
}

impl<const W: usize> Holder<'_, '_, W> {
    /// The digits that cannot be both here and there.
    fn shared_with(&self, other: &Self, grid: &Grid<W>) -> Digits {
        let is_shared = |&digit: &u8| {
            (other.cells & grid.places(digit)).is_within(grid.common_peers(self.cells & grid.places(digit)))
        };
        let both = grid.candidates_in(self.cells) & grid.candidates_in(other.cells);
        if (self.cells & other.cells).any() { Digits::NONE } else { both.iter().filter(is_shared).collect() }
    }

    /// Uses it, and gives the sentence that lists its sets. `watched` are the digits whose places matter.
    fn cite(&self, watched: Digits, grid: &Grid<W>, why: &mut Reason) -> Phrase {
        why.circle(self.cells, watched);
        let Some(subject) = &self.subject else {
            why.use_cells(self.cells);
            return Phrase::new("holder-cell")
                .cells("cells", self.cells)
                .choice("digits", grid.candidates_in(self.cells));
        };
        subject.cite(why);
        subject.rely(why, |loose| loose.combinations() == self.sets);
        self.cells.iter().for_each(|cell| why.rely(cell, watched));
        subject.phrase("holder-cage").with("sets", self.listed(self.sets.clone()))
    }

    fn listed(&self, sets: Vec<Digits>) -> Slot {
        match self.subject.as_ref().map(|subject| &subject.rest).filter(|rest| rest.run.is_some()) {
            Some(run) => Slot::Combinations(sets.into_iter().map(|set| set | run.placed).collect(), true),
            None => Slot::Combinations(sets, false),
        }
    }
}

impl<const W: usize> Obstacle<'_, '_, '_, W> {
    fn rules_out(&self, set: Digits) -> bool {
        match *self {
            Self::Holder(other, shared) => other.sets.iter().all(|&theirs| (theirs & set & shared).any()),
            Self::Locked { digit, .. } => !set.has(digit),
        }
    }
}

pub fn clash<const W: usize>(grid: &Grid<W>, out: &mut dyn Visitor<W>) -> Flow {
    let holders = holders(grid);
    for cage in holders.iter().filter(|cage| cage.sets.len() > 1) {
        let Some(subject) = &cage.subject else { continue };
        let near = cage.cells.iter().fold(Cells::NONE, |all, cell| all | grid.peers(cell));
        let others = holders.iter().filter(|other| (other.cells & near).any());
        let houses = cage.cells.iter().flat_map(|cell| grid.board.houses_of[cell]).sorted().dedup();
        let locked = houses.flat_map(|house| grid.missing(house).iter().map(move |digit| (house, digit)));
        let locked = locked.filter(|&(house, digit)| grid.places_in(house, digit).is_within(cage.cells));
        let obstacles = (locked.map(|(house, digit)| Obstacle::Locked { house, digit }))
            .chain(others.map(|other| Obstacle::Holder(other, cage.shared_with(other, grid))))
            .filter(|obstacle| cage.sets.iter().any(|&set| obstacle.rules_out(set)))
            .collect_vec();
        let outcome = |obstacles: &[&Obstacle<W>]| {
            let left = cage
                .sets
                .iter()
                .copied()
                .filter(|&set| !obstacles.iter().any(|one| one.rules_out(set)))
                .collect_vec();
            let mut effect = keeping(subject, subject.rest.used_by(&left));
            let required = left.iter().copied().reduce(|all, set| all & set).unwrap_or_default();
            let places = |digit| cage.cells & grid.places(digit);
            required
                .iter()
                .for_each(|digit| effect.remove(grid, digit, grid.common_peers(places(digit)) - cage.cells));
            (effect, left)
        };
        let all = obstacles.iter().collect_vec();
        let Some((effect, _)) = all.first().map(|_| outcome(&all)) else { continue };
        out.report(&effect, &|why| {
            let mut needed = all.clone();
            for index in (0..needed.len()).rev() {
                let dropped = needed.remove(index);
                if !outcome(&needed).0.removals().eq(effect.removals()) {
                    needed.insert(index, dropped);
                }
            }
            explain_clash(cage, &needed, (&effect, outcome(&needed).1), grid, why);
        })?;
    }
    DONE
}

fn explain_clash<const W: usize>(
    cage: &Holder<W>,
    obstacles: &[&Obstacle<W>],
    (effect, left): (&Effect<W>, Vec<Digits>),
    grid: &Grid<W>,
    why: &mut Reason,
) {
    let pointing: Digits =
        effect.removals().filter(|(_, cells)| !cells.is_within(cage.cells)).map(|(digit, _)| digit).collect();
    let own = cage.cite(Digits::NONE, grid, why);
    cage.cells.iter().for_each(|cell| why.rely(cell, grid.candidates_in(cage.cells)));
    let mut standing = cage.sets.clone();
    let mut line = |obstacle: &&Obstacle<W>| {
        let out = standing.extract_if(.., |set| obstacle.rules_out(*set)).collect_vec();
        let phrase = match **obstacle {
            Obstacle::Holder(other, shared) => {
                let watched = shared & out.iter().fold(Digits::NONE, |all, &set| all | set);
                let said = other.cite(watched, grid, why);
                Phrase::new("clash-with").with("other", Slot::Sentences(vec![said]))
            }
            Obstacle::Locked { house, digit } => {
                why.use_place_without(house, digit, grid.house(house) - cage.cells);
                why.circle(grid.house(house), Digits::only(digit));
                Phrase::new("clash-locked").house("house", house).digit("needed", digit)
            }
        };
        phrase.with("out", cage.listed(out))
    };
    let lines = obstacles.iter().map(&mut line).collect();
    let phrase = Phrase { key: "cage-clash", ..own }.with("obstacles", Slot::Lines(lines));
    why.say(phrase.with("left", cage.listed(left)).digits("required", pointing));
}

pub fn pair<const W: usize>(grid: &Grid<W>, out: &mut dyn Visitor<W>) -> Flow {
    let holders = holders(grid);
    for pair in grid.digits().array_combinations::<2>().map(Digits::from_iter) {
        let takes_one = |holder: &&Holder<W>| {
            holder.sets.iter().all(|&set| (set & pair).any())
                && pair.iter().all(|digit| holder.sets.iter().any(|set| !set.has(digit)))
        };
        for [first, second] in holders.iter().filter(takes_one).array_combinations() {
            if second.subject.is_none() || !pair.is_within(first.shared_with(second, grid)) {
                continue;
            }
            let (cells, mut effect) = (first.cells | second.cells, Effect::NONE);
            pair.iter().for_each(|digit| {
                effect.remove(grid, digit, grid.common_peers(cells & grid.places(digit)) - cells)
            });
            out.report(&effect, &|why| {
                let lines = [second, first].map(|holder| holder.cite(pair, grid, why)).to_vec();
                let phrase = Phrase { key: "killer-pair", ..lines[0].clone() }
                    .with("other", Slot::Sentences(lines[1..].to_vec()));
                why.say(phrase.choice("either", pair).digits("both", pair));
            })?;
        }
    }
    DONE
}
