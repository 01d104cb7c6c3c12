//! SadMan's `.sdk` with sections: `[Puzzle]`, `[State]`, `[PencilMarks]`, and others that we pass over.

use itertools::Itertools;

use super::drawing::{self, rules::Rules};
use super::error::refuse;
use super::lines::{Line, Lines};
use super::{Options, PlayerGrid, ReadError, Record};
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
pub(super) fn read(start: &Line, lines: &mut Lines<'_>, options: &Options) -> Result<Record, ReadError> {
    let puzzle = read_grid(start, lines, options);
    let (mut state, mut marks) = (Ok(vec![]), Ok(vec![]));
    while lines.peek(0).is_some_and(|line| !is_start(&line.text)) {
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

fn read_grid(heading: &Line, lines: &mut Lines<'_>, options: &Options) -> Result<Record, ReadError> {
    skip_empty(lines);
    if !lines.peek(0).is_some_and(|line| drawing::is_drawn(&line.text)) {
        return Err(ReadError::new("expected the rows of a grid under this heading").on(heading));
    }
    let block = drawing::gather(lines, options);
    if !block.has_rows() {
        return Err(ReadError::new("expected the rows of a grid under this heading").on(heading));
    }
    drawing::read(&block, Rules::default(), options)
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
            _ => refuse!("expected {size} lists of pencil marks, with commas between them"),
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

/// Simple Sudoku's `.ss`, which is 9x9.
pub(super) fn write_ss(puzzle: &Puzzle) -> String {
    let row = |row: &[u8]| row.chunks(3).map(digits::grid_string).join("|") + "\n";
    puzzle.givens().chunks(27).map(|band| band.chunks(9).map(row).join("")).join("-----------\n")
}
