//! HoDoKu library lines: `:technique:digits:grid:deleted candidates:eliminations:placements:extra`.

use itertools::Itertools;

use super::error::{quoted, refuse};
use super::lines::offset_in;
use super::{PlayerGrid, ReadError, ReadOptions, Record};
use crate::message;
use crate::puzzle::digits::{self, Digits};
use crate::puzzle::{Position, Puzzle};

pub(super) fn is_library_line(text: &str) -> bool {
    text.starts_with(':') && text.split(':').nth(3).is_some_and(|grid| grid.len() > 30)
}

pub(super) fn read(text: &str) -> Result<Record, ReadError> {
    let mut fields = text.split(':').skip(3);
    let Some(grid) = fields.next() else { refuse!(message!("hodoku-fields")) };
    read_grid(grid, fields.next().unwrap_or_default()).map_err(|error| error.shifted(offset_in(text, grid)))
}

/// A grid in which `+5` is an entry, and a list of the candidates that are gone.
pub(super) fn read_grid(grid: &str, deleted: &str) -> Result<Record, ReadError> {
    let (mut givens, mut values, mut is_entry) = (vec![], vec![], false);
    for (at, character) in grid.char_indices() {
        match digits::from_character(character).filter(|&digit| digit <= 9) {
            Some(digit) => {
                values.push(digit);
                givens.push(if std::mem::take(&mut is_entry) { 0 } else { digit });
            }
            None if character == '+' => is_entry = true,
            None => refuse!(at at, message!("hodoku-symbol", character = quoted(character))),
        }
    }
    if values.len() != 81 {
        return Err(ReadError::cell_count(values.len(), 9));
    }
    let record = ReadOptions::default().puzzle(givens, vec![])?.into();
    with_deleted(record, values, deleted).map_err(|error| error.shifted(grid.len() + 1))
}

fn candidate(word: &str) -> Option<(usize, u8)> {
    let &[digit @ b'1'..=b'9', row @ b'1'..=b'9', column @ b'1'..=b'9'] = word.as_bytes() else {
        return None;
    };
    Some((usize::from(row - b'1') * 9 + usize::from(column - b'1'), digit - b'0'))
}

/// Whether this is a list such as `411 611`: digit, row and column.
pub(super) fn is_candidate_list(text: &str) -> bool {
    !text.trim().is_empty() && text.split_whitespace().all(|word| candidate(word).is_some())
}

/// The record of a 9x9 puzzle with a player's digits, and every candidate but the deleted ones.
pub(super) fn with_deleted(record: Record, values: Vec<u8>, deleted: &str) -> Result<Record, ReadError> {
    let values = if values.is_empty() { record.puzzle.givens().to_vec() } else { values };
    if deleted.trim().is_empty() {
        return record.with_position(values, vec![]);
    }
    let mut marks = open_candidates(&record.puzzle, &values);
    for word in deleted.split_whitespace() {
        let Some((cell, digit)) = candidate(word) else {
            refuse!(at offset_in(deleted, word), message!("hodoku-candidate"));
        };
        marks[cell] = marks[cell].without(digit);
    }
    record.with_position(values, marks)
}

/// The candidates that these digits leave.
pub(super) fn open_candidates(puzzle: &Puzzle, values: &[u8]) -> Vec<Digits> {
    Position::start(&puzzle.with_givens(values.to_vec())).candidates
}

pub(super) fn write(puzzle: &Puzzle, position: &PlayerGrid) -> String {
    let cell = |(&given, &value): (&u8, &u8)| {
        format!("{}{}", if given == value { "" } else { "+" }, digits::character(value))
    };
    let grid: String = puzzle.givens().iter().zip(&position.values).map(cell).collect();
    let open = open_candidates(puzzle, &position.values);
    let mut deleted = (0..81).filter(|&cell| position.marks[cell].any()).flat_map(|cell| {
        let gone = open[cell] - position.marks[cell];
        gone.iter().map(move |digit| format!("{digit}{}{}", cell / 9 + 1, cell % 9 + 1))
    });
    format!(":0000:x:{grid}:{}::", deleted.join(" "))
}
