//! The grid of an f-puzzles puzzle: givens, regions, colours and the player's position.

use itertools::Itertools;
use serde_json::{Map, Value};

use super::keys::Keys;
use super::{digit, list, usual_region};
use crate::formats::error::refuse;
use crate::formats::prose::{self, Unread};
use crate::formats::{ReadError, ReadOptions, Record};
use crate::message;
use crate::puzzle::digits::Digits;
use crate::puzzle::{Boxes, MAX_SIZE, Puzzle};

/// The keys of a cell that are read, and then those that are the player's own scribbles.
const CELL_KEYS: [&str; 8] = [
    "value",
    "given",
    "region",
    "givenPencilMarks",
    "centerPencilMarks",
    "cornerPencilMarks",
    "highlight",
    "candidates",
];

pub(in crate::formats) fn read(
    fields: &Map<String, Value>,
    options: &ReadOptions,
) -> Result<Record, ReadError> {
    let rows = fields.get("grid").map_or(&[][..], list);
    let size = rows.len();
    if size > MAX_SIZE || rows.iter().any(|row| list(row).len() != size) {
        refuse!(message!("grid-not-square", most = MAX_SIZE));
    }
    let grid: Vec<&Value> = rows.iter().flat_map(list).collect();
    let values: Vec<u8> = grid.iter().map(|cell| digit(&cell["value"])).try_collect()?;
    let givens = grid.iter().zip(&values).map(|(cell, &value)| if cell["given"] == true { value } else { 0 });
    let sets = |name: &str| grid.iter().map(|cell| digit_set(&cell[name])).collect::<Result<Vec<_>, _>>();
    let plain = Puzzle::new(size, read_boxes(&grid, size)?, givens.collect(), vec![])?;
    let Keys { constraints, carried, prose, mut unread, notes, .. } = Keys::read(fields, &plain)?;
    let puzzle = Puzzle::new(size, plain.layout().boxes.clone(), plain.givens().to_vec(), constraints)?;
    let mut puzzle = puzzle.with_candidates(sets("givenPencilMarks")?)?;
    puzzle.extra = carried;
    let words = prose::added_words(&prose, &puzzle);
    if !words.is_empty() {
        puzzle.extra.insert("rules".into(), words.as_str().into());
        unread.insert(0, Unread::Words(words));
    }
    unread.extend(grid.iter().filter_map(|cell| cell.as_object()).flatten().filter_map(unread_in_cell));
    let record = Record { notes, ..puzzle.into() }.with_position(values, sets("centerPencilMarks")?)?;
    prose::weigh(record, unread, options)
}

fn unread_in_cell((name, value): (&String, &Value)) -> Option<Unread> {
    // The first colour of the palette is white.
    let is_white = |colour: &str| ["0", "#fff", "#ffffff"].contains(&colour);
    match name.as_str() {
        _ if prose::is_blank(value) || CELL_KEYS.contains(&name.as_str()) => None,
        "c" | "cArray" => {
            (!prose::text(value).to_lowercase().lines().all(is_white)).then_some(Unread::Colours)
        }
        _ => Some(Unread::Field(name.clone())),
    }
}

fn digit_set(value: &Value) -> Result<Digits, ReadError> {
    let digits: Vec<u8> = list(value).iter().map(digit).try_collect()?;
    if digits.iter().any(|&digit| usize::from(digit) > MAX_SIZE) {
        refuse!(message!("pencil-mark-past-grid"));
    }
    Ok(Digits::from_iter(digits).without(0))
}

fn read_boxes(grid: &[&Value], size: usize) -> Result<Boxes, ReadError> {
    let region = |(index, cell): (usize, &&Value)| match cell.get("region") {
        None => Some(usual_region(index, size) as u64),
        Some(region) => region.as_u64(),
    };
    let labels: Vec<Option<u64>> = grid.iter().enumerate().map(region).collect();
    match labels.iter().filter(|label| label.is_none()).count() {
        0 => Ok(crate::formats::regions(&labels, size)),
        count if count == labels.len() => Ok(Boxes::None),
        _ => Err(ReadError::unknown_rule(message!("cells-in-no-region"))),
    }
}
