//! A player's grid, and the mistakes in it.

use serde::Deserialize;

use crate::puzzle::digits::Digits;
use crate::puzzle::{Candidate, Puzzle};

/// What a player has written. Both lists run in reading order, and may be short or empty.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Attempt {
    /// The digit in each cell, 0 for none. The givens may be left out.
    pub entries: Vec<u8>,
    /// The pencil marks of each cell. A cell without marks has all its candidates.
    pub marks: Vec<Vec<u8>>,
    /// The marks are only notes, so a digit that is not marked has not been ruled out.
    pub partial_marks: bool,
}

/// An attempt, checked against the solution.
pub(super) struct Checked {
    /// The puzzle with the right entries as givens.
    pub entered: Puzzle,
    /// The same, with the right marks as candidates.
    pub marked: Puzzle,
    pub wrong_entries: Vec<Candidate>,
    /// True digits that are missing from their cells' marks.
    pub rubbed_out: Vec<Candidate>,
}

impl Attempt {
    /// The puzzle with the right entries as givens, but for the cell in question: where to ask
    /// [`why`](crate::why) from.
    pub fn known_before(&self, puzzle: &Puzzle, question: super::Question) -> Puzzle {
        let (solutions, mut known) = (crate::solver::exact::solve(puzzle), puzzle.givens().to_vec());
        for (index, (&truth, &entry)) in
            solutions.unique().into_iter().flatten().zip(&self.entries).enumerate()
        {
            if entry == truth && puzzle.layout().cell(index) != question.cell {
                known[index] = entry;
            }
        }
        puzzle.with_givens(known)
    }

    pub(super) fn check(&self, puzzle: &Puzzle, solution: &[u8]) -> Checked {
        let (mut wrong_entries, mut rubbed_out) = (vec![], vec![]);
        let mut givens = puzzle.givens().to_vec();
        let mut candidates = vec![Digits::NONE; givens.len()];
        let is_digit = |digit: &u8| (1..=puzzle.size()).contains(&usize::from(*digit));
        for (index, &truth) in solution.iter().enumerate() {
            let cell = puzzle.layout().cell(index);
            let marks: Digits =
                self.marks.get(index).into_iter().flatten().copied().filter(is_digit).collect();
            candidates[index] = puzzle.candidates().get(index).copied().unwrap_or_default();
            match self.entries.get(index).copied().filter(is_digit) {
                Some(digit) if digit == truth => givens[index] = digit,
                Some(digit) => wrong_entries.push(Candidate { cell, digit }),
                None if givens[index] != 0 || marks.is_empty() || self.partial_marks => {}
                None if marks.has(truth) => candidates[index] = marks & puzzle.allowed(index),
                None => rubbed_out.push(Candidate { cell, digit: truth }),
            }
        }
        let entered = puzzle.with_givens(givens);
        let marked = entered.clone().with_candidates(candidates).unwrap_or_else(|_| entered.clone());
        Checked { entered, marked, wrong_entries, rubbed_out }
    }
}
