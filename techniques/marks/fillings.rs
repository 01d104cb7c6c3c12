//! Fillings: list the ways to fill a run of marks, or a whole house with its signs and marks. A
//! candidate that is in none of them goes.

use std::ops::ControlFlow;

use itertools::Itertools;

use crate::techniques::{
    Cells, DONE, Digits, Effect, Family, Flow, Grid, Phrase, Reason, Slot, Stage, Technique, Visitor,
};

pub static RUN: Technique = Technique::new("mark-run", Family::Marks).at(Stage::Pattern);
pub static HOUSE: Technique = Technique::new("house-fillings", Family::Fillings);

const MOST_CELLS: usize = 9;
const LONGEST_RUN: usize = 4;
/// More fillings than this are counted, not listed.
const MOST_LISTED: usize = 12;
const MOST_COUNTED: usize = 200;

type Choices = [Digits; MOST_CELLS];

/// Some empty cells, with the ties and houses among them.
struct Patch<'g, 'a, const W: usize> {
    grid: &'g Grid<'a, W>,
    cells: Vec<usize>,
    start: Choices,
}

impl<'g, 'a, const W: usize> Patch<'g, 'a, W> {
    fn new(grid: &'g Grid<'a, W>, cells: Cells<W>) -> Self {
        let cells = cells.iter().collect_vec();
        let start =
            std::array::from_fn(|slot| cells.get(slot).map_or(Digits::NONE, |&cell| grid.candidates(cell)));
        Self { grid, cells, start }
    }

    /// Visits each filling within `choices`. `open` has a bit for each slot not yet decided.
    fn search(&self, choices: Choices, open: u32, visit: &mut dyn FnMut(&Choices) -> Flow) -> Flow {
        let slots = Digits(open).iter().map(usize::from);
        let Some(slot) = slots.clone().min_by_key(|&slot| choices[slot].size()) else {
            return visit(&choices);
        };
        let cell = self.cells[slot];
        for digit in choices[slot].iter() {
            let mut next = choices;
            next[slot] = Digits::only(digit);
            for other in slots.clone().filter(|&other| other != slot) {
                if let Some(tie) = self.grid.ties().between(cell, self.cells[other]) {
                    next[other] &= tie.partners(digit);
                } else if self.grid.peers(cell).has(self.cells[other]) {
                    next[other] -= next[slot];
                }
            }
            self.search(next, open & !(1 << slot), visit)?;
        }
        DONE
    }

    fn each(&self, choices: Choices, visit: &mut dyn FnMut(&Choices) -> Flow) -> bool {
        self.search(choices, (1 << self.cells.len()) - 1, visit).is_break()
    }

    /// The removal of every candidate that no filling has.
    fn unused(&self) -> Effect<W> {
        let mut used = [Digits::NONE; MOST_CELLS];
        let mut effect = Effect::NONE;
        for (slot, &cell) in self.cells.iter().enumerate() {
            for digit in self.start[slot].iter() {
                let mut choices = self.start;
                choices[slot] = Digits::only(digit);
                let is_used = used[slot].has(digit)
                    || self.each(choices, &mut |filling| {
                        used = std::array::from_fn(|slot| used[slot] | filling[slot]);
                        ControlFlow::Break(())
                    });
                if !is_used {
                    effect.remove(self.grid, digit, Cells::only(cell));
                }
            }
        }
        effect
    }

    fn explain(&self, phrase: Phrase, why: &mut Reason) {
        let mut fillings = vec![];
        self.each(self.start, &mut |filling| {
            fillings.push(filling[..self.cells.len()].iter().map(|digit| digit.lowest()).collect_vec());
            if fillings.len() > MOST_COUNTED { ControlFlow::Break(()) } else { DONE }
        });
        fillings.sort();
        for &cell in &self.cells {
            let ties =
                self.grid.ties().of(cell).iter().filter(|tie| self.cells.contains(&tie.other)).collect_vec();
            ties.iter().for_each(|tie| why.use_tie(tie));
            if ties.is_empty() {
                why.use_cells([cell]);
            }
            why.rely(cell, Digits::up_to(self.grid.size));
        }
        why.shade(self.cells.iter().copied());
        why.order = fillings.len();
        let amount = match fillings.len() {
            0 => "none",
            1..=MOST_LISTED => "few",
            count if count <= MOST_COUNTED => "some",
            _ => "many",
        };
        let phrase = phrase
            .with("cells", Slot::Path(self.cells.clone()))
            .key("amount", amount)
            .number("count", fillings.len());
        fillings.truncate(MOST_LISTED);
        why.say(phrase.with("fillings", Slot::Fillings(fillings)));
    }
}

/// Three or four empty cells joined by drawn marks.
pub fn run<const W: usize>(grid: &Grid<W>, out: &mut dyn Visitor<W>) -> Flow {
    let joined =
        |cell: usize| grid.ties().of(cell).iter().filter(|tie| tie.mark.is_some()).map(|tie| tie.other);
    let mut runs: Vec<Cells<W>> = grid.open().iter().map(Cells::only).collect();
    for length in 2..=LONGEST_RUN {
        let longer = |run: Cells<W>| {
            let next = run.iter().flat_map(joined).filter(move |&cell| (grid.open() - run).has(cell));
            next.map(move |cell| run.with(cell))
        };
        runs = runs.into_iter().flat_map(longer).sorted().dedup().collect();
        for &cells in runs.iter().filter(|_| length > 2) {
            let patch = Patch::new(grid, cells);
            out.report(&patch.unused(), &|why| patch.explain(Phrase::new("mark-run"), why))?;
            for digit in grid.candidates_in(cells).iter() {
                let holders = cells & grid.places(digit);
                let targets = (grid.common_peers(holders) - cells) & grid.places(digit);
                if targets.any()
                    && !patch.each(patch.start.map(|choices| choices.without(digit)), &mut |_| {
                        ControlFlow::Break(())
                    })
                {
                    out.remove(grid, Digits::only(digit), targets, &|why| {
                        patch.explain(
                            Phrase::new("mark-run-digit").digit("required", digit).cells("holders", holders),
                            why,
                        );
                        why.circle(holders, Digits::only(digit));
                    })?;
                }
            }
        }
    }
    DONE
}

/// All the empty cells of a house that has a sign or mark between two of them.
pub fn house<const W: usize>(grid: &Grid<W>, out: &mut dyn Visitor<W>) -> Flow {
    for house in grid.houses() {
        let empty = grid.house(house) & grid.open();
        let is_tied = empty.iter().any(|cell| grid.ties().of(cell).iter().any(|tie| empty.has(tie.other)));
        if is_tied && empty.size() <= MOST_CELLS {
            let patch = Patch::new(grid, empty);
            out.report(&patch.unused(), &|why| {
                patch.explain(Phrase::new("house-fillings").house("house", house), why);
                why.outline(house);
            })?;
        }
    }
    DONE
}
