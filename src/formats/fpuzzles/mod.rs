//! The JSON of f-puzzles, which SudokuPad reads too.

mod keys;
mod read;
mod wide;
mod write;

use serde_json::Value;

pub(super) use read::read;
pub(super) use write::write;

use super::ReadError;
use super::error::{quoted, refuse};
use crate::message;
use crate::puzzle::{Boxes, Cell};

pub(super) fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

/// A number, perhaps written as a string; 0 for none.
pub(super) fn digit(value: &Value) -> Result<u8, ReadError> {
    let text = value.as_str().map_or_else(|| value.to_string(), str::to_owned);
    match text.trim().trim_end_matches(".0").parse() {
        Ok(digit) => Ok(digit),
        Err(_) if value.is_null() || text.is_empty() => Ok(0),
        Err(_) => refuse!(message!("expected-number", text = quoted(text))),
    }
}

fn cells(names: &Value) -> Result<Vec<Cell>, ReadError> {
    list(names).iter().map(|name| Ok(name.as_str().unwrap_or_default().parse::<Cell>()?)).collect()
}

/// The region that f-puzzles gives a cell unless it is told otherwise. For a prime size it is the row.
fn usual_region(cell: usize, size: usize) -> usize {
    match Boxes::usual(size) {
        Boxes::Rectangles { rows, columns } => cell / size / rows * rows + cell % size / columns,
        _ => cell / size,
    }
}
