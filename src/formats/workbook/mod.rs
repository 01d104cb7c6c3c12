//! Workbooks. Each sheet is put into text for the usual readers, so that it means what its CSV would.

mod blocks;
mod join;
mod load;
mod names;
mod ods_extent;
mod puzzles;
#[cfg(test)]
mod tests;
mod transcript;
mod value;
mod write;

use std::collections::BTreeMap;

use itertools::Itertools;

pub(super) use names::read as read_names;
pub(super) use puzzles::read as read_puzzles;
pub(super) use write::pack;

use super::error::quoted;
use super::{ReadError, ReadErrorKind};
use crate::{Message, message};
use value::Value;

/// A row and a column, counted from 0.
type Address = (u32, u32);

struct Sheet {
    name: String,
    is_hidden: bool,
    /// Those that are not empty.
    cells: BTreeMap<Address, Value>,
}

impl Sheet {
    /// The columns that have something in them.
    fn columns(&self) -> Vec<u32> {
        self.cells.keys().map(|&(_, column)| column).unique().sorted().collect()
    }

    fn place(&self, at: Address) -> Message {
        Self::place_in(&self.name, at)
    }

    /// As in `sheet "March", cell B4`.
    fn place_in(name: &str, (row, column): Address) -> Message {
        let letters = std::iter::successors(Some(column), |rest| (rest / 26).checked_sub(1));
        let letters = letters.map(|rest| char::from(b'A' + (rest % 26) as u8)).collect_vec();
        let cell = format!("{}{}", letters.iter().rev().join(""), u64::from(row) + 1);
        message!("workbook-cell", sheet = quoted(name), cell)
    }
}

/// The sheet that was asked for, else those that show and are not empty; and a note for each hidden one.
fn chosen(mut sheets: Vec<Sheet>, asked: Option<&str>) -> Result<(Vec<Sheet>, Vec<Message>), ReadError> {
    if let Some(asked) = asked {
        let plain = |name: &str| name.trim().to_lowercase();
        let named = sheets.iter().position(|sheet| plain(&sheet.name) == plain(asked));
        let numbered = asked.parse::<usize>().ok().filter(|number| (1..=sheets.len()).contains(number));
        let index = named.or(numbered.map(|number| number - 1)).ok_or_else(|| {
            let sheets = sheets.iter().map(|sheet| quoted(&sheet.name)).take(20).join(", ");
            ReadErrorKind::Contradicted.saying(message!("workbook-no-sheet", asked = quoted(asked), sheets))
        })?;
        return Ok((vec![sheets.swap_remove(index)], vec![]));
    }
    let (hidden, shown): (Vec<_>, Vec<_>) =
        sheets.into_iter().filter(|sheet| !sheet.cells.is_empty()).partition(|sheet| sheet.is_hidden);
    let notes = hidden.iter().map(|sheet| message!("workbook-sheet-hidden", sheet = quoted(&sheet.name)));
    Ok((shown, notes.collect()))
}
