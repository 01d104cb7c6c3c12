//! Rows of a table: as they were read, and written again with further columns.

use std::borrow::Cow;
use std::sync::Arc;

use csv::{StringRecord, WriterBuilder};

use super::stored::Stored;
use super::{ReadError, Record};
use crate::puzzle::digits::grid_string;

/// The columns that stand for a puzzle which came from no table.
pub(super) const OWN_COLUMNS: [&str; 2] = ["id", "puzzle"];

/// One row of a table that was read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Row {
    /// A distinct name for each column.
    pub header: Arc<[String]>,
    /// The column of the puzzle.
    pub(super) puzzle: usize,
    pub cells: StringRecord,
    /// The line on which it starts.
    pub line: usize,
    /// The type of each cell, if it came from a workbook.
    pub stored: Vec<Stored>,
}

impl Row {
    pub fn new(header: Arc<[String]>, puzzle: usize, cells: StringRecord, line: usize) -> Self {
        Self { header, puzzle, cells, line, stored: vec![] }
    }

    fn column(&self, name: &str) -> Option<usize> {
        self.header.iter().position(|known| known == name)
    }

    /// A cell as a workbook should hold it, where text needs no guard.
    pub fn typed(&self, column: usize) -> (&str, Stored) {
        let text = self.cells.get(column).unwrap_or_default();
        let is_guarded =
            text.strip_prefix('\'').is_some_and(|rest| as_text(rest) == text) || text.starts_with("=\"");
        match self.stored.get(column) {
            Some(stored) => (text, stored.clone()),
            None if is_guarded || column == self.puzzle => (unguarded(text), Stored::Text),
            None => (text, Stored::guess(text)),
        }
    }

    /// Each heading with its cell, but for the puzzle's.
    pub fn other_cells(&self) -> impl Iterator<Item = (&str, &str)> {
        let cells = self.header.iter().map(String::as_str).zip(&self.cells);
        cells.enumerate().filter(|&(column, _)| column != self.puzzle).map(|(_, cell)| cell)
    }
}

/// The columns of a table that keeps all those of these records. One record from each input is enough.
pub fn columns<'a>(items: impl IntoIterator<Item = &'a Result<Record, ReadError>>) -> Vec<String> {
    let of = |item: &Result<Record, ReadError>| {
        let row = item.as_ref().map_or_else(ReadError::row, |record| record.row.as_ref());
        row.map_or_else(|| OWN_COLUMNS.map(str::to_owned).to_vec(), |row| row.header.to_vec())
    };
    itertools::Itertools::unique(items.into_iter().flat_map(of)).collect()
}

/// One cell to be written.
#[derive(Clone, Copy)]
enum Cell<'a> {
    Kept(&'a Row, usize),
    Text(&'a str),
    /// Text that may stand for a number or a date.
    Any(&'a str),
}

impl<'a> Cell<'a> {
    fn new(heading: &str, text: Option<&'a str>) -> Self {
        let is_text = matches!(heading, "id" | "puzzle" | "solution" | "picture");
        (if is_text { Self::Text } else { Self::Any })(text.unwrap_or_default())
    }

    fn text(self) -> &'a str {
        match self {
            Self::Kept(row, column) => row.cells.get(column).unwrap_or_default(),
            Self::Text(text) | Self::Any(text) => text,
        }
    }

    fn typed(self) -> (&'a str, Stored) {
        match self {
            Self::Kept(row, column) => row.typed(column),
            Self::Text(text) => (text, Stored::Text),
            Self::Any(text) => (text, Stored::guess(text)),
        }
    }
}

/// Writes CSV that keeps the input's [columns] and adds some of its own. No cell becomes a formula.
#[derive(Clone, Debug)]
pub struct TableWriter {
    kept: Vec<String>,
    added: Vec<String>,
    /// How many of the added columns go first.
    leading: usize,
    separator: u8,
    is_for_workbook: bool,
}

impl TableWriter {
    /// An added column whose name the input has already is called `whydoku_NAME`.
    pub fn new(kept: Vec<String>, added: &[&str], has_tabs: bool) -> Self {
        let distinct = |name: &&str| {
            let mut name = (*name).to_owned();
            while kept.iter().any(|known| known.eq_ignore_ascii_case(&name)) {
                name.insert_str(0, "whydoku_");
            }
            name
        };
        Self {
            added: added.iter().map(distinct).collect(),
            kept,
            separator: if has_tabs { b'\t' } else { b',' },
            leading: 0,
            is_for_workbook: false,
        }
    }

    /// Puts this many of the added columns before those of the input.
    #[must_use]
    pub fn leading(self, count: usize) -> Self {
        Self { leading: count, ..self }
    }

    /// Writes rows that keep the type of each cell, in a form that only [`TableWriter::workbook`] reads.
    /// A workbook cannot be written row by row, but these can, and on any thread.
    #[cfg(feature = "workbooks")]
    #[must_use]
    pub fn for_workbook(self) -> Self {
        Self { is_for_workbook: true, ..self }
    }

    /// An .xlsx file, from a header and the rows that were written [for it](Self::for_workbook).
    #[cfg(feature = "workbooks")]
    pub fn workbook(rows: &[u8]) -> Result<Vec<u8>, super::WriteError> {
        super::workbook::pack(rows).map_err(super::WriteError::of_workbook)
    }

    /// Adds the row of headings.
    pub fn header(&self, out: &mut Vec<u8>) {
        self.write(self.in_order(self.kept.iter(), self.added.iter()).map(|name| Cell::Text(name)), out);
    }

    /// A record's row. Added columns that `added` does not reach stay empty.
    pub fn row(&self, record: &Record, added: &[&str], out: &mut Vec<u8>) {
        let puzzle = if record.row.is_some() { String::new() } else { puzzle_cell(record) };
        let own = |name: &str| match name {
            "id" => Some(record.id()),
            "puzzle" => Some(&*puzzle),
            _ => record.field(name),
        };
        self.any_row(record.row.as_ref(), own, added, out);
    }

    /// The row of a record that could not be read.
    pub fn bad_row(&self, bad: &ReadError, added: &[&str], out: &mut Vec<u8>) {
        self.any_row(bad.row(), |name| (name == "id").then(|| bad.id()), added, out);
    }

    /// A row with nothing in the input's columns.
    pub fn empty_row(&self, added: &[&str], out: &mut Vec<u8>) {
        self.any_row(None, |_| None, added, out);
    }

    /// `own` gives the cells of a record that came from no table.
    fn any_row<'a>(
        &'a self,
        row: Option<&'a Row>,
        own: impl Fn(&str) -> Option<&'a str>,
        added: &[&'a str],
        out: &mut Vec<u8>,
    ) {
        let kept = self.kept.iter().enumerate().map(|(index, name)| match row {
            Some(row) if row.header.get(index) == Some(name) => Cell::Kept(row, index),
            Some(row) => row.column(name).map_or(Cell::Text(""), |column| Cell::Kept(row, column)),
            None => Cell::new(name, own(name)),
        });
        let added =
            self.added.iter().enumerate().map(|(index, name)| Cell::new(name, added.get(index).copied()));
        // Cells that have no heading go last, so that the added columns stay under theirs.
        let is_placed = |row: &Row, index| {
            row.header
                .get(index)
                .is_some_and(|name| self.kept.get(index) == Some(name) || self.kept.contains(name))
        };
        let spare = row.into_iter().flat_map(|row| {
            let is_spare = move |&index: &usize| !row.cells[index].is_empty() && !is_placed(row, index);
            (0..row.cells.len()).filter(is_spare).map(move |index| Cell::Kept(row, index))
        });
        self.write(self.in_order(kept, added).chain(spare), out);
    }

    fn in_order<T>(
        &self,
        kept: impl Iterator<Item = T>,
        added: impl Iterator<Item = T> + Clone,
    ) -> impl Iterator<Item = T> {
        added.clone().take(self.leading).chain(kept).chain(added.skip(self.leading))
    }

    fn write<'a>(&self, cells: impl Iterator<Item = Cell<'a>>, out: &mut Vec<u8>) {
        if self.is_for_workbook {
            let _cannot_fail_in_memory =
                serde_json::to_writer(&mut *out, &Vec::from_iter(cells.map(Cell::typed)));
            return out.push(b'\n');
        }
        let cells: Vec<_> = cells.map(|cell| as_text(cell.text())).collect();
        let is_special = |byte| matches!(byte, b'"' | b';' | b'\r' | b'\n') || byte == self.separator;
        // Setting up a writer would cost a good part of what rating the row's puzzle does.
        if cells.len() > 1 && !cells.iter().any(|cell| cell.bytes().any(is_special)) {
            cells.iter().for_each(|cell| out.extend(cell.bytes().chain([self.separator])));
            out.last_mut().into_iter().for_each(|end| *end = b'\n');
            return;
        }
        // A spreadsheet may split at semicolons too. Naming one the comment sign gets it quoted.
        let mut builder = WriterBuilder::new();
        let mut writer =
            builder.delimiter(self.separator).comment(Some(b';')).buffer_capacity(512).from_writer(out);
        let _cannot_fail_in_memory = writer.write_record(cells.iter().map(|cell| cell.as_bytes()));
    }
}

/// A puzzle in one cell: its grid string, or its JSON when the grid alone would lose a rule.
pub(crate) fn puzzle_cell(record: &Record) -> String {
    // Nine cells alone could be any number.
    if super::line::can_hold(&record.puzzle) && record.puzzle.size() > 3 {
        return grid_string(record.puzzle.givens());
    }
    let mut puzzle = record.puzzle.clone();
    puzzle.id = None;
    puzzle.extra.retain(|name, _| name == "rules");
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
