//! The board of a SudokuWiki link: 81 digits, or two characters for each cell.

use super::error::refuse;
use super::{PlayerGrid, ReadError, ReadOptions, Record, line};
use crate::message;
use crate::puzzle::digits::{Digits, grid_string};
use crate::puzzle::{Cell, Puzzle};

const ADDRESS: &str = "https://www.sudokuwiki.org/sudoku.htm?bd=";

pub(super) fn read(board: &str, options: &ReadOptions) -> Result<Record, ReadError> {
    let (pairs, radix) = match (board.strip_prefix("S9B"), board.len()) {
        (Some(pairs), 165) => (pairs, 36),
        (Some(pairs), _) => refuse!(message!("sudokuwiki-length", count = pairs.len())),
        (None, 162) => (board, 32),
        (None, 165) => refuse!(UnknownRule: message!("sudokuwiki-variant")),
        (None, _) => return line::read(board, options),
    };
    let number = |cell: usize| u32::from_str_radix(pairs.get(2 * cell..2 * cell + 2)?, radix).ok();
    let (mut givens, mut values, mut marks) = (vec![0; 81], vec![0; 81], vec![Digits::NONE; 81]);
    for cell in 0..81 {
        let single = |mask: u32| Digits(mask & !1).single();
        match (radix, number(cell)) {
            (36, Some(digit @ 0..=9)) => givens[cell] = digit as u8,
            (36, Some(entry @ 10..=18)) => values[cell] = entry as u8 - 9,
            (36, Some(mask @ ..=529)) => marks[cell] = Digits((mask - 18) << 1),
            (32, Some(mask)) if mask & 1 == 1 && single(mask).is_some() => {
                givens[cell] = Digits(mask & !1).lowest()
            }
            (32, Some(mask)) if mask & 1 == 0 && single(mask).is_some() => {
                values[cell] = Digits(mask).lowest()
            }
            (32, Some(mask)) if mask & 1 == 0 => marks[cell] = Digits(mask),
            _ => refuse!(message!("sudokuwiki-cell", cell = Cell::at(cell, 9))),
        }
    }
    Record::from(options.puzzle(givens, vec![])?).with_position(values, marks)
}

pub(super) fn write(puzzle: &Puzzle, position: Option<&PlayerGrid>) -> String {
    let Some(position) = position else {
        return format!("{ADDRESS}{}", grid_string(puzzle.givens()).replace('.', "0"));
    };
    let pair = |cell: usize| {
        let number = match (puzzle.givens()[cell], position.values[cell]) {
            (0, 0) if position.marks[cell].any() => (position.marks[cell].0 >> 1) + 18,
            (0, entry @ 1..) => u32::from(entry) + 9,
            (given, _) => u32::from(given),
        };
        [number / 36, number % 36].map(|digit| char::from_digit(digit, 36).unwrap_or('0'))
    };
    format!("{ADDRESS}S9B{}", (0..81).flat_map(pair).collect::<String>())
}
