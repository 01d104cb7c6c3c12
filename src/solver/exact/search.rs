//! Backtracking for any puzzle. It guesses first where earlier guesses failed, and starts afresh
//! from time to time, so that one bad early guess does not trap it.

use super::Solutions;
use super::network::{Failure, Network};
use crate::puzzle::digits::Digits;

/// The dead ends that the first start may meet. Each fresh one may meet twice as many.
const FIRST_DEAD_ENDS: u32 = 50;
/// After this many starts, the dead ends no longer fit their counter.
pub(super) const MOST_ROUNDS: u32 = 26;

struct Search<'a> {
    network: &'a Network<'a>,
    found: &'a mut Solutions,
    /// How often each cell has been part of a contradiction.
    blame: Vec<u32>,
    dead_ends: u32,
    changed: Vec<usize>,
    is_late: &'a dyn Fn() -> bool,
}

/// Adds solutions to `found` until there are two. False if the budget or the time ran out first.
pub(super) fn search(
    network: &Network,
    start: &[Digits],
    found: &mut Solutions,
    rounds: u32,
    is_late: &dyn Fn() -> bool,
) -> bool {
    let blame = network.related.iter().map(|related| 4 + related.len() as u32).collect();
    let mut search = Search { network, found, blame, dead_ends: 0, changed: vec![], is_late };
    (0..rounds).any(|round| {
        search.dead_ends = FIRST_DEAD_ENDS << round;
        search.explore(start.to_vec());
        search.dead_ends > 0 || search.found.are_several()
    })
}

impl Search<'_> {
    fn explore(&mut self, mut cells: Vec<Digits>) {
        while let Some(cell) = self.choose(&cells) {
            let guess = Digits::only(cells[cell].lowest());
            let mut trial = cells.clone();
            trial[cell] = guess;
            if self.follow(&mut trial, cell) {
                self.explore(trial);
            }
            cells[cell] -= guess;
            if self.dead_ends == 0 || self.found.are_several() || !self.follow(&mut cells, cell) {
                return;
            }
        }
        self.found.add(cells.iter().map(|digits| digits.lowest()).collect());
    }

    /// The open cell with the fewest candidates for its blame.
    fn choose(&self, cells: &[Digits]) -> Option<usize> {
        let (mut best, mut best_count, mut best_blame) = (None, 1, 0);
        for (cell, digits) in cells.iter().enumerate().filter(|(_, digits)| digits.single().is_none()) {
            let count = digits.size() as u32;
            if count * best_blame < best_count * self.blame[cell] {
                (best, best_count, best_blame) = (Some(cell), count, self.blame[cell]);
            }
        }
        best
    }

    fn follow(&mut self, cells: &mut [Digits], cell: usize) -> bool {
        self.changed.clear();
        self.changed.push(cell);
        let Err(failure) = self.network.propagate(cells, &mut self.changed) else { return true };
        let culprits = match failure {
            Failure::Cells(a, b) => &[a, b][..],
            Failure::House(house) => &self.network.layout.houses[house],
            Failure::Wide(rule) => &self.network.wides[rule].cells,
        };
        culprits.iter().for_each(|&cell| self.blame[cell] += 1);
        self.dead_ends = if (self.is_late)() { 0 } else { self.dead_ends.saturating_sub(1) };
        false
    }
}
