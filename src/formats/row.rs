//! Rows of a table: as they were read, and written again with further columns.

use std::borrow::Cow;
use std::sync::Arc;

use super::{BadRecord, Item, Record};
use crate::puzzle::digits::grid_string;

/// The columns that stand for a puzzle which came from no table.
const OWN_COLUMNS: [&str; 2] = ["id", "puzzle"];

/// One row of a table that was read.
#[derive(Clone, Debug)]
pub(crate) struct Row {
    /// A distinct name for each column.
    pub header: Arc<[String]>,
    /// The column of the puzzle.
    pub(super) puzzle: usize,
    pub(super) fields: Fields,
}

/// The cells of a row, each followed by one spare byte, and where each ends.
#[derive(Clone, Debug, Default)]
pub(super) struct Fields {
    pub text: String,
    pub ends: Vec<usize>,
}

impl Fields {
    pub fn get(&self, index: usize) -> Option<&str> {
        let start = index.checked_sub(1).map_or(Some(0), |before| Some(self.ends.get(before)? + 1))?;
        self.text.get(start..*self.ends.get(index)?)
    }

    pub fn iter(&self) -> impl Iterator<Item = &str> {
        (0..self.ends.len()).filter_map(|index| self.get(index))
    }
}

impl Row {
    /// The cell under this heading.
    pub fn get(&self, name: &str) -> Option<&str> {
        self.fields.get(self.header.iter().position(|known| known == name)?)
    }

    /// Each heading with its cell, but for the puzzle's.
    pub fn other_cells(&self) -> impl Iterator<Item = (&str, &str)> {
        let cells = self.header.iter().map(String::as_str).zip(self.fields.iter());
        cells.enumerate().filter(|&(column, _)| column != self.puzzle).map(|(_, cell)| cell)
    }
}

/// Adds the columns that a record needs to those of a table being written.
pub(crate) fn add_columns(item: &Item, columns: &mut Vec<String>) {
    let row = item.as_ref().map_or_else(|bad| &bad.row, |record| &record.row);
    let names =
        row.as_ref().map_or_else(|| OWN_COLUMNS.map(str::to_owned).to_vec(), |row| row.header.to_vec());
    for name in names {
        if !columns.contains(&name) {
            columns.push(name);
        }
    }
}

/// Writes a table that keeps the input's columns and adds some of its own.
pub(crate) struct CsvWriter {
    kept: Vec<String>,
    added: Vec<String>,
    separator: u8,
}

impl CsvWriter {
    /// An added column whose name the input has already is called `whydoku_NAME`.
    pub fn new(kept: Vec<String>, added: &[&str]) -> Self {
        let distinct = |name: &&str| {
            let mut name = (*name).to_owned();
            while kept.iter().any(|known| known.eq_ignore_ascii_case(&name)) {
                name.insert_str(0, "whydoku_");
            }
            name
        };
        Self { added: added.iter().map(distinct).collect(), kept, separator: b',' }
    }

    pub fn with_tabs(self) -> Self {
        Self { separator: b'\t', ..self }
    }

    pub fn header(&self) -> Vec<u8> {
        let mut out = vec![];
        self.write(self.kept.iter().chain(&self.added).map(String::as_str), &mut out);
        out
    }

    /// A record's row. Added columns that `added` does not reach stay empty.
    pub fn row(&self, record: &Record, added: &[&str], out: &mut Vec<u8>) {
        let puzzle = if record.row.is_some() { String::new() } else { puzzle_cell(record) };
        self.any_row(record.row.as_ref(), [record.id(), &puzzle], added, out);
    }

    pub fn bad_row(&self, bad: &BadRecord, added: &[&str], out: &mut Vec<u8>) {
        self.any_row(bad.row.as_ref(), [bad.id(), ""], added, out);
    }

    fn any_row(&self, row: Option<&Row>, own: [&str; 2], added: &[&str], out: &mut Vec<u8>) {
        let kept = self.kept.iter().enumerate().map(|(index, name)| match row {
            Some(row) if row.header.get(index) == Some(name) => row.fields.get(index),
            Some(row) => row.get(name),
            None => OWN_COLUMNS.iter().position(|known| known == name).map(|index| own[index]),
        });
        let added = (0..self.added.len()).map(|index| added.get(index).copied());
        // Cells that have no heading go last, so that the added columns stay under theirs.
        let spare = row.into_iter().flat_map(|row| {
            let unplaced = |&(index, cell): &(usize, &str)| {
                !cell.is_empty() && row.header.get(index).is_none_or(|name| !self.kept.contains(name))
            };
            row.fields.iter().enumerate().filter(unplaced).map(|(_, cell)| cell).collect::<Vec<_>>()
        });
        self.write(kept.chain(added).map(Option::unwrap_or_default).chain(spare), out);
    }

    fn write<'a>(&self, cells: impl Iterator<Item = &'a str>, out: &mut Vec<u8>) {
        for (index, cell) in cells.enumerate() {
            if index > 0 {
                out.push(self.separator);
            }
            let cell = as_text(cell);
            if cell.bytes().any(|byte| matches!(byte, b',' | b';' | b'\t' | b'"' | b'\n' | b'\r')) {
                out.extend(format!("\"{}\"", cell.replace('"', "\"\"")).bytes());
            } else {
                out.extend_from_slice(cell.as_bytes());
            }
        }
        out.push(b'\n');
    }
}

/// A puzzle in one cell: its grid string, or its JSON when the grid alone would lose a rule.
fn puzzle_cell(record: &Record) -> String {
    // Nine cells alone could be any number.
    if super::line::can_hold(&record.puzzle) && record.puzzle.size() > 3 {
        return grid_string(record.puzzle.givens());
    }
    let mut puzzle = record.puzzle.clone();
    puzzle.id = None;
    puzzle.extra.clear();
    serde_json::to_string(&puzzle).unwrap_or_default()
}

/// Puts an apostrophe before what a spreadsheet would run as a formula or round as a number.
fn as_text(cell: &str) -> Cow<'_, str> {
    let is_number = || cell.replacen(',', ".", 1).parse::<f64>().is_ok();
    let is_formula =
        cell.trim_start_matches(' ').starts_with(['=', '+', '-', '@', '\t', '\r']) && !is_number();
    // A spreadsheet keeps 15 digits. A 4x4 grid with one blank looks like a fraction.
    let is_long_number = cell.len() >= 16
        && cell.bytes().filter(|&byte| byte == b'.').nth(1).is_none()
        && (cell.len() >= 25 || !cell.contains('.') || cell.bytes().all(|byte| b".1234".contains(&byte)))
        && is_number();
    if is_formula || is_long_number { format!("'{cell}").into() } else { cell.into() }
}

/// A cell without what keeps it text in a spreadsheet: a leading apostrophe, or `="…"`.
pub(super) fn unguarded(cell: &str) -> &str {
    let cell = cell.trim();
    let formula = cell.strip_prefix("=\"").and_then(|rest| rest.strip_suffix('"'));
    formula.or_else(|| cell.strip_prefix('\'').map(|rest| rest.trim_end_matches('\''))).unwrap_or(cell)
}
