//! The ways to fill a few cells, which the techniques that list fillings share.

use std::ops::ControlFlow;

use itertools::Itertools;

use crate::techniques::{Cells, DONE, Digits, Effect, Flow, Grid, Phrase, Reason, Slot};

pub const MOST_CELLS: usize = 9;
/// More fillings, or more digits in all, than this are no reason that a reader can check.
const MOST_LISTED: usize = 8;
const MOST_DIGITS_LISTED: usize = 36;

type Choices = [Digits; MOST_CELLS];

/// Some empty cells, with the ties and houses among them.
pub struct Patch<'g, 'a, const W: usize> {
    grid: &'g Grid<'a, W>,
    pub cells: Vec<usize>,
    pub start: Choices,
}

impl<'g, 'a, const W: usize> Patch<'g, 'a, W> {
    pub fn new(grid: &'g Grid<'a, W>, cells: Cells<W>) -> Self {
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

    pub fn each(&self, choices: Choices, visit: &mut dyn FnMut(&Choices) -> Flow) -> bool {
        self.search(choices, (1 << self.cells.len()) - 1, visit).is_break()
    }

    /// The removal of every candidate that no filling has.
    pub fn unused(&self) -> Effect<W> {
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

    /// The fillings in order, unless there are more than `most`.
    pub fn fillings(&self, most: usize) -> Option<Vec<Vec<u8>>> {
        let mut fillings = vec![];
        let are_many = self.each(self.start, &mut |filling| {
            fillings.push(filling[..self.cells.len()].iter().map(|digit| digit.lowest()).collect_vec());
            if fillings.len() > most { ControlFlow::Break(()) } else { DONE }
        });
        fillings.sort();
        (!are_many).then_some(fillings)
    }

    /// The fillings, if they are few enough to list.
    pub fn listed(&self) -> Option<Vec<Vec<u8>>> {
        self.fillings(MOST_LISTED.min(MOST_DIGITS_LISTED / self.cells.len()))
    }

    pub fn explain(&self, phrase: Phrase, why: &mut Reason) {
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
        let fillings = self.listed();
        why.order = fillings.as_ref().map_or(MOST_LISTED + 1, Vec::len);
        let phrase = phrase
            .with("cells", Slot::Path(self.cells.clone()))
            .key("amount", if fillings.is_some() { "few" } else { "many" });
        why.say(phrase.with("fillings", Slot::Fillings(fillings.unwrap_or_default())));
    }
}
