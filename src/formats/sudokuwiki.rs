//! The board of a SudokuWiki link: 81 digits, or some characters for each cell. A killer colours its
//! cages so that neighbours differ, and has each sum in the first cell of its cage.

use itertools::Itertools;

use super::cages::{self, Caged};
use super::error::refuse;
use super::{PlayerGrid, ReadError, ReadOptions, Record, line};
use crate::message;
use crate::puzzle::digits::{Digits, grid_string};
use crate::puzzle::{Boxes, Cell, Constraint, Puzzle};

const ADDRESS: &str = "https://www.sudokuwiki.org/sudoku.htm?bd=";
const KILLER_ADDRESS: &str = "https://www.sudokuwiki.org/killersudoku.htm?bd=";
/// What an empty cell of a killer holds: every candidate.
const EMPTY: u32 = 529;

pub(super) fn read(board: &str, options: &ReadOptions) -> Result<Record, ReadError> {
    if let Some(cells) = board.strip_prefix("L9B") {
        return read_killer(cells, 4);
    } else if let Some(cells) = board.strip_prefix("M9B") {
        return read_killer(cells, 5);
    } else if let Some((colours, sums)) =
        board.split_once(',').filter(|(colours, sums)| (colours.len(), sums.len()) == (81, 162))
    {
        let colours = numbers(colours, 1, 10)?;
        return killer(Boxes::usual(9), vec![0; 81], &colours, numbers(sums, 2, 10)?);
    }
    let (pairs, radix) = match (board.strip_prefix("S9B"), board.len()) {
        (Some(pairs), 165) => (pairs, 36),
        (Some(pairs), _) => refuse!(message!("sudokuwiki-length", count = pairs.len())),
        (None, 162) => (board, 32),
        (None, 165..) if board.starts_with(char::is_uppercase) => {
            refuse!(UnknownRule: message!("sudokuwiki-variant"))
        }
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

/// A number for each of the 81 cells, each `width` characters long.
fn numbers(text: &str, width: usize, radix: u32) -> Result<Vec<u32>, ReadError> {
    if text.len() != 81 * width {
        refuse!(message!("sudokuwiki-killer-length", count = text.len(), expected = 81 * width));
    }
    let number = |cell: usize| {
        let number =
            text.get(width * cell..width * (cell + 1)).and_then(|text| u32::from_str_radix(text, radix).ok());
        number.ok_or_else(|| ReadError::new(message!("sudokuwiki-cell", cell = Cell::at(cell, 9))))
    };
    (0..81).map(number).collect()
}

/// From its lowest bit, a cell has 10 for its contents, 6 for a sum and 3 for a colour; then a jigsaw's region.
fn read_killer(text: &str, width: usize) -> Result<Record, ReadError> {
    let cells = numbers(text, width, 36)?;
    let part = |shift: u32, mask: u32| cells.iter().map(move |cell| cell >> shift & mask);
    // The site has no givens in a killer, and keeps them as entries.
    let givens = part(0, 1023)
        .map(|contents| if (1..=18).contains(&contents) { (contents as u8 - 1) % 9 + 1 } else { 0 });
    let boxes =
        if width == 5 { super::regions(&part(19, u32::MAX).collect_vec(), 9) } else { Boxes::usual(9) };
    killer(
        boxes,
        givens.collect(),
        &part(16, if width == 5 { 7 } else { u32::MAX }).collect_vec(),
        part(10, 63).collect(),
    )
}

fn killer(boxes: Boxes, givens: Vec<u8>, colours: &[u32], sums: Vec<u32>) -> Result<Record, ReadError> {
    let plain = Puzzle::new(9, boxes.clone(), givens.clone(), vec![])?;
    let labels = cages::groups(9, plain.layout().neighbours().filter(|&(a, b)| colours[a] == colours[b]));
    let cages = cages::from_groups(&labels, &sums.into_iter().map(|sum| sum as u16).collect_vec())?;
    Ok(Puzzle::new(9, boxes, givens, cages)?.into())
}

fn write_killer(puzzle: &Puzzle) -> String {
    let (caged, layout) = (Caged::of(puzzle), puzzle.layout());
    let labels = cages::groups(9, layout.neighbours().filter(|&(a, b)| caged.are_joined(a, b)));
    let (mut colours, sums) = ([None::<u32>; 81], caged.sums());
    for &label in labels.iter().unique() {
        let beside =
            layout.neighbours().flat_map(|(a, b)| [(a, b), (b, a)]).filter(|&(own, _)| labels[own] == label);
        let taken = beside.filter_map(|(_, other)| colours[labels[other]]).collect_vec();
        colours[label] = (0..).find(|colour| !taken.contains(colour));
    }
    let cell = |cell: usize| {
        let contents = if puzzle.givens()[cell] == 0 { EMPTY } else { u32::from(puzzle.givens()[cell]) + 9 };
        let number = colours[labels[cell]].unwrap_or(0) << 16 | u32::from(sums[cell] & 63) << 10 | contents;
        [3, 2, 1, 0].map(|power| char::from_digit(number / 36_u32.pow(power) % 36, 36).unwrap_or('0'))
    };
    format!("{KILLER_ADDRESS}L9B{}", (0..81).flat_map(cell).collect::<String>())
}

pub(super) fn write(puzzle: &Puzzle, position: Option<&PlayerGrid>) -> String {
    if puzzle.constraints().iter().any(|one| matches!(one, Constraint::Cage { .. })) {
        return write_killer(puzzle);
    }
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
