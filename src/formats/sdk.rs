//! SadMan's `.sdk` with sections: `[Puzzle]`, `[State]`, `[PencilMarks]`, and others that we pass over.
//! Also Simple Sudoku's `.ss`, whose grid is an ordinary drawing.

use itertools::Itertools;

use super::drawing::{
    self,
    rules::{self, Rules},
};
use super::error::refuse;
use super::lines::{Line, Lines};
use super::{PlayerGrid, ReadError, ReadOptions, Record, hodoku};
use crate::message;
use crate::puzzle::Puzzle;
use crate::puzzle::digits::{self, Digits};

fn section(text: &str) -> Option<String> {
    let name = text.trim().strip_prefix('[')?.strip_suffix(']')?;
    name.chars().all(|c| c.is_ascii_alphabetic()).then(|| name.to_ascii_lowercase())
}

pub(super) fn is_start(text: &str) -> bool {
    section(text).is_some_and(|name| name == "puzzle")
}

/// Reads what follows `start`, the line `[Puzzle]`, up to the next such line.
pub(super) fn read(start: &Line, lines: &mut Lines<'_>, options: &ReadOptions) -> Result<Record, ReadError> {
    let puzzle = read_grid(start, lines, options);
    let (mut state, mut marks) = (Ok(vec![]), Ok(vec![]));
    while lines.peek(0).is_some_and(|line| !is_start(&line.text) && !rules::is_rule(&line.text)) {
        let Some(line) = lines.next() else { break };
        match section(&line.text).as_deref() {
            Some("state") => {
                state = read_grid(&line, lines, options).map(|state| state.puzzle.givens().to_vec())
            }
            Some("pencilmarks") => {
                marks = read_marks(lines, puzzle.as_ref().map_or(0, |found| found.puzzle.size()))
            }
            _ => {}
        }
    }
    puzzle?.with_position(state?, marks?).map_err(|error| error.on(start))
}

fn read_grid(heading: &Line, lines: &mut Lines<'_>, options: &ReadOptions) -> Result<Record, ReadError> {
    skip_empty(lines);
    if !lines.peek(0).is_some_and(|line| drawing::is_drawn(&line.text)) {
        return Err(ReadError::new(message!("section-without-grid")).on(heading));
    }
    let block = drawing::gather(lines, options);
    if !block.has_rows() {
        return Err(ReadError::new(message!("section-without-grid")).on(heading));
    }
    drawing::read(&block, &Rules::default(), options)
}

fn skip_empty(lines: &mut Lines<'_>) {
    while lines.peek(0).is_some_and(|line| line.text.trim().is_empty()) {
        lines.next();
    }
}

fn read_marks(lines: &mut Lines<'_>, size: usize) -> Result<Vec<Digits>, ReadError> {
    let row = |text: &str| {
        let set = |list: &str| list.trim().chars().map(digits::from_character).collect::<Option<Digits>>();
        match text.split(',').map(|list| Some(set(list)?.without(0))).collect::<Option<Vec<_>>>() {
            Some(sets) if sets.len() == size => Ok(sets),
            _ => refuse!(message!("pencil-mark-lists", size)),
        }
    };
    let mut marks = vec![];
    for _ in 0..size {
        skip_empty(lines);
        let Some(line) = lines.next() else { break };
        marks.extend(row(&line.text).map_err(|error| error.on(&line))?);
    }
    Ok(marks)
}

pub(super) fn write(puzzle: &Puzzle, position: Option<&PlayerGrid>) -> String {
    let size = puzzle.size();
    let rows = |values: &[u8]| values.chunks(size).map(|row| digits::grid_string(row) + "\n").join("");
    let Some(position) = position else { return rows(puzzle.givens()) };
    let marks = position.marks.chunks(size).map(|row| row.iter().join(",") + "\n").join("");
    format!("[Puzzle]\n{}[State]\n{}[PencilMarks]\n{marks}", rows(puzzle.givens()), rows(&position.values))
}

/// A line under a game that Simple Sudoku has saved. Cells count from 00 to 80.
#[derive(Clone, Copy)]
pub(super) enum Move {
    /// `I405` enters 5 in cell 40.
    Entry(usize, u8),
    /// `E40005` removes that candidate.
    Elimination(usize, u8),
}

impl Move {
    pub fn parse(text: &str) -> Option<Self> {
        let numbers = text.get(1..).filter(|rest| rest.bytes().all(|byte| byte.is_ascii_digit()))?;
        let (cell, digit) = numbers.split_at_checked(2)?;
        match (&text[..1], digit.len()) {
            ("I", 1) => Some(Self::Entry(cell.parse().ok()?, digit.parse().ok()?)),
            ("E", 3) => Some(Self::Elimination(cell.parse().ok()?, digit.parse().unwrap_or(u8::MAX))),
            _ => None,
        }
    }
}

/// The record with the position that these moves lead to.
pub(super) fn with_moves(record: Record, moves: &[Move]) -> Result<Record, ReadError> {
    if moves.is_empty() {
        return Ok(record);
    }
    let mut values = record.puzzle.givens().to_vec();
    let mut gone = vec![Digits::NONE; values.len()];
    for &one in moves {
        match one {
            Move::Entry(cell @ ..81, digit) if values.len() == 81 => values[cell] = digit,
            Move::Elimination(cell @ ..81, digit @ 1..=9) if values.len() == 81 => {
                gone[cell] = gone[cell].with(digit)
            }
            _ => refuse!(message!("move-outside")),
        }
    }
    let open = hodoku::open_candidates(&record.puzzle, &values).into_iter().zip(&gone);
    let marks = if gone.iter().any(|set| set.any()) {
        open.map(|(open, &gone)| open - gone).collect()
    } else {
        vec![]
    };
    record.with_position(values, marks)
}

/// Simple Sudoku's `.ss`, which is 9x9.
pub(super) fn write_ss(puzzle: &Puzzle) -> String {
    let row = |row: &[u8]| row.chunks(3).map(digits::grid_string).join("|") + "\n";
    puzzle.givens().chunks(27).map(|band| band.chunks(9).map(row).join("")).join("-----------\n")
}
