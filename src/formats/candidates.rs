//! Candidate strings: for each cell, one slot for each digit. A 9x9 grid has 729 characters.

use super::cells::Symbol;
use super::error::refuse;
use super::{ReadError, ReadOptions, Record};
use crate::message;
use crate::puzzle::digits::{self, Digits};
use crate::puzzle::{Cell, Position, Puzzle};

fn size_for(length: usize) -> Option<usize> {
    (4..=25usize).find(|size| size.pow(3) == length)
}

/// Whether this is the length of the candidate string of a 9x9 or larger grid.
pub(super) fn has_length(length: usize) -> bool {
    size_for(length).is_some_and(|size| size >= 9)
}

/// Whether every digit stands in its own slot, which is so for no grid that is worth solving.
pub(super) fn is_candidate_string(word: &str) -> bool {
    size_for(word.len()).is_some_and(|size| sets(word, size).is_ok())
}

fn sets(word: &str, size: usize) -> Result<Vec<Digits>, ReadError> {
    let mut sets = vec![Digits::NONE; size * size];
    for (slot, (at, character)) in word.char_indices().enumerate() {
        let (cell, digit) = (slot / size, (slot % size + 1) as u8);
        if digits::from_character(character) == Some(digit) {
            sets[cell] = sets[cell].with(digit);
        } else if !Symbol::from_char(character).is_some_and(Symbol::is_blank) {
            refuse!(at at, message!("candidate-out-of-place", digit = digits::character(digit), character));
        }
    }
    match sets.iter().position(|set| set.is_empty()) {
        Some(cell) => {
            refuse!(at cell * size, message!("cell-without-candidates", cell = Cell::at(cell, size)))
        }
        None => Ok(sets),
    }
}

pub(super) fn read(word: &str, options: &ReadOptions) -> Result<Record, ReadError> {
    let count = word.chars().count();
    let Some(size) = size_for(count) else {
        refuse!(message!("candidate-string-length", count));
    };
    Ok(options.puzzle(vec![0; size * size], vec![])?.with_candidates(sets(word, size)?)?.into())
}

/// A given is written as a cell with one candidate.
pub(super) fn write(puzzle: &Puzzle) -> Option<String> {
    let slots = |set: Digits| {
        (1..=puzzle.size() as u8)
            .map(move |digit| if set.has(digit) { digits::character(digit) } else { '.' })
    };
    let sets = Position::start(puzzle).candidates;
    sets.iter().all(|set| set.any()).then(|| sets.into_iter().flat_map(slots).collect())
}
