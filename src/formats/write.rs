//! Writes a record in a format, or says what the format would lose.

use std::collections::BTreeSet;

use itertools::Itertools;
use serde_json::Value;

use super::drawing::{self, rules};
use super::row::{OWN_COLUMNS, TableWriter, unguarded};
use super::{Format, PlayerGrid, ReadError, ReadOptions, Reader, Record, houses};
use super::{
    candidates, fpuzzles, hodoku, killer, line, opensudoku, packed, pencil, sdk, signs, sudokuwiki, tatham,
};
use crate::Message;
use crate::message;
use crate::puzzle::digits::{Digits, grid_string};
use crate::puzzle::{Boxes, Constraint, Mark, Position, Puzzle};

/// Why a format cannot hold a puzzle.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct WriteError {
    kind: WriteErrorKind,
    message: Message,
}

/// What a format would lose.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum WriteErrorKind {
    /// The format has no grid of this size.
    Size,
    /// The boxes or regions.
    Boxes,
    /// A constraint.
    Constraint,
    /// The givens or the candidates.
    Digits,
    /// A workbook has no room for so many rows, or for so long a cell.
    Workbook,
}

impl WriteError {
    pub(super) fn of_workbook(message: Message) -> Self {
        Self { kind: WriteErrorKind::Workbook, message }
    }

    /// What would be lost.
    pub fn kind(&self) -> WriteErrorKind {
        self.kind
    }

    /// The cause, to be put into any language.
    pub fn message(&self) -> &Message {
        &self.message
    }
}

type Loss = (WriteErrorKind, Message);

/// Writes a file of many records, piece by piece: the header, each record, then the footer.
#[derive(Clone, Debug)]
pub struct Writer {
    format: Format,
    table: Option<TableWriter>,
}

impl Writer {
    /// A table has the columns `id` and `puzzle`.
    pub fn new(format: Format) -> Self {
        Self::with_columns(format, OWN_COLUMNS.map(str::to_owned).to_vec())
    }

    /// A table has these [columns](super::columns), filled from each record's row or [fields](Record::field).
    pub fn with_columns(format: Format, columns: Vec<String>) -> Self {
        let is_table = matches!(format, Format::Csv | Format::Tsv);
        Self { format, table: is_table.then(|| TableWriter::new(columns, &[], format == Format::Tsv)) }
    }

    /// The same table, as [rows for a workbook](TableWriter::for_workbook).
    #[cfg(feature = "workbooks")]
    pub fn for_workbook(columns: Vec<String>) -> Self {
        Self { format: Format::Csv, table: Some(TableWriter::new(columns, &[], false).for_workbook()) }
    }

    /// Adds what goes before the first record.
    pub fn header(&self, out: &mut Vec<u8>) {
        match &self.table {
            Some(table) => table.header(out),
            None if self.format == Format::Opensudoku => out.extend(opensudoku::HEADER.bytes()),
            None => {}
        }
    }

    /// Adds a record, or nothing if the format would lose a part of the puzzle.
    pub fn write(&self, record: &Record, out: &mut Vec<u8>) -> Result<(), WriteError> {
        if let Some(table) = &self.table {
            table.row(record, &[], out);
            return Ok(());
        }
        let text = write(record, self.format).map_err(|(kind, lost)| {
            let format = self.format.to_string();
            WriteError { kind, message: message!("cannot-hold", format, lost) }
        })?;
        out.extend((record.number > 1 && self.format.is_block()).then_some(b'\n'));
        out.extend(text.bytes());
        Ok(())
    }

    /// Keeps the place of a record that could not be read.
    pub fn write_bad(&self, bad: &ReadError, out: &mut Vec<u8>) {
        match &self.table {
            Some(table) => table.bad_row(bad, &[], out),
            None if self.format == Format::Json => {
                out.extend(format!("{}\n", serde_json::json!(bad)).bytes())
            }
            None => self.write_error(&bad.to_message(), out),
        }
    }

    /// Keeps the place of a record that is not written, with a comment that readers pass over.
    pub fn write_error(&self, cause: &Message, out: &mut Vec<u8>) {
        let text =
            message!("error-comment", cause = cause.clone()).to_string().replace(char::is_control, " ");
        let line = match self.format {
            Format::Opensudoku => format!("  <!-- {} -->\n", text.replace("--", "- ").replace("--", "- ")),
            _ => format!("# {text}\n"),
        };
        out.extend(line.bytes());
    }

    /// Adds what goes after the last record.
    pub fn footer(&self, out: &mut Vec<u8>) {
        if self.format == Format::Opensudoku {
            out.extend(opensudoku::FOOTER.bytes());
        }
    }
}

impl Record {
    /// A whole file with this one record, unless the format would lose a part of the puzzle.
    pub fn write(&self, format: Format) -> Result<String, WriteError> {
        let (only, mut out) = (Self { number: 1, ..self.clone() }, vec![]);
        let writer = Writer::with_columns(format, super::columns([&Ok(only.clone())]));
        writer.header(&mut out);
        writer.write(&only, &mut out)?;
        writer.footer(&mut out);
        Ok(String::from_utf8_lossy(&out).into_owned())
    }
}

impl Format {
    /// Whether a puzzle takes several lines, and needs an empty one to part it from the next.
    fn is_block(self) -> bool {
        matches!(self, Self::Grid | Self::Sdk | Self::Sdx | Self::Ss | Self::Pencilmarks)
    }

    pub(super) fn is_one_line(self) -> bool {
        matches!(self, Self::Line | Self::Sdm | Self::Hodoku | Self::Candidates | Self::Tatham)
    }

    /// Whether a player's entries and pencil marks are written too.
    pub fn holds_position(self) -> bool {
        use Format::*;
        matches!(
            self,
            Json | Sdk | Sdx | Pencilmarks | Hodoku | Sudokuwiki | Fpuzzles | FpuzzlesLink | Sudokupad
        )
    }
}

/// The record as text that ends in a newline, or else what the format cannot hold.
fn write(record: &Record, format: Format) -> Result<String, Loss> {
    let puzzle = &record.puzzle;
    let is_classic = line::can_hold(puzzle);
    let needs_classic_9x9 = matches!(
        format,
        Format::Sdm
            | Format::Sdk
            | Format::Sdx
            | Format::Ss
            | Format::Hodoku
            | Format::Opensudoku
            | Format::Sudokuwiki
    );
    if needs_classic_9x9 && puzzle.size() != 9 {
        return Err((WriteErrorKind::Size, message!("lost-size", size = puzzle.size())));
    }
    let position = || {
        let start = || PlayerGrid {
            values: puzzle.givens().to_vec(),
            marks: vec![Digits::NONE; puzzle.givens().len()],
        };
        record.position.clone().unwrap_or_else(start)
    };
    let fpuzzles = || fpuzzles::write(puzzle, &position()).to_string();
    let mut text = match format {
        Format::Json => return Ok(json(record).to_string() + "\n"),
        Format::Line | Format::Csv | Format::Tsv => grid_string(puzzle.givens()),
        Format::Sdm => grid_string(puzzle.givens()).replace('.', "0"),
        Format::Grid => {
            let id = puzzle
                .id()
                .filter(|_| record.named)
                .map(|id| format!("id: {}\n", id.replace(char::is_control, " ")));
            killer::write(puzzle).unwrap_or_else(|| drawing::write(puzzle, puzzle.givens(), record.symbols))
                + &rules::write_candidates(puzzle)
                + &id.unwrap_or_default()
        }
        Format::Sdk => sdk::write(puzzle, record.position.as_ref()),
        Format::Ss => sdk::write_ss(puzzle),
        Format::Sdx => pencil::write_sdx(puzzle, &position()),
        Format::Pencilmarks => pencil::write(puzzle, &position()),
        Format::Hodoku => hodoku::write(puzzle, &position()),
        Format::Candidates => {
            candidates::write(puzzle).ok_or_else(|| (WriteErrorKind::Digits, message!("lost-empty-cell")))?
        }
        Format::Signs => {
            signs::write(puzzle).ok_or_else(|| (WriteErrorKind::Constraint, message!("lost-signs")))?
        }
        Format::Opensudoku => opensudoku::write(puzzle),
        Format::Sudokuwiki => sudokuwiki::write(puzzle, record.position.as_ref()),
        Format::Tatham => tatham::write(puzzle),
        Format::Fpuzzles => fpuzzles(),
        Format::FpuzzlesLink => format!("https://www.f-puzzles.com/?load={}", packed::pack(&fpuzzles())),
        Format::Sudokupad => {
            format!("https://sudokupad.app/fpuzzles{}", packed::pack(&fpuzzles()).replace('/', "%2F"))
        }
    };
    if !text.ends_with('\n') {
        text.push('\n');
    }
    if is_classic && matches!(format, Format::Line | Format::Sdm | Format::Opensudoku) {
        return Ok(text);
    }
    // What is lost is found by reading the text back, so that no writer can drop a rule unnoticed.
    let options = ReadOptions {
        format: (format == Format::Opensudoku).then_some(format),
        ignores_prose: true,
        ..ReadOptions::default()
    };
    let copy = Reader::new(text.as_bytes(), options).only().map_err(|error| {
        (WriteErrorKind::Constraint, message!("lost-puzzle", cause = error.reason().clone()))
    })?;
    loss(record, &copy, format).map_or(Ok(text), Err)
}

fn json(record: &Record) -> Value {
    let mut value = serde_json::to_value(&record.puzzle).unwrap_or_default();
    let Some(fields) = value.as_object_mut() else { return value };
    if !record.named {
        fields.shift_remove("id");
    }
    if let Some(position) = &record.position {
        fields.insert("position".into(), grid_string(&position.values).into());
        if position.marks.iter().any(|set| set.any()) {
            fields.insert("marks".into(), position.marks.iter().map(Digits::to_string).collect());
        }
    }
    for (name, cell) in
        record.row.iter().flat_map(|row| row.other_cells()).filter(|(_, cell)| !cell.is_empty())
    {
        // A column must not pass for a part of the puzzle.
        let name = name.trim().to_lowercase();
        let is_ours = ["size", "box", "regions", "givens", "candidates", "constraints", "position", "marks"];
        let name = if is_ours.contains(&name.as_str()) { format!("column_{name}") } else { name };
        fields.entry(name).or_insert_with(|| unguarded(cell).into());
    }
    value
}

/// A puzzle's constraints in one spelling: pairs in order, and a thermometer of two cells as a sign.
pub(super) fn rule_set(puzzle: &Puzzle) -> BTreeSet<Constraint> {
    let plain = |constraint: &Constraint| match (constraint, &constraint.marks()[..]) {
        (Constraint::Total { cells, sum }, _) => {
            Constraint::Total { cells: cells.iter().copied().sorted().collect(), sum: *sum }
        }
        (Constraint::Cage { .. } | Constraint::Whisper { .. } | Constraint::Palindrome { .. }, _) => {
            constraint.moved(|cell| cell, false)
        }
        (_, &[(Mark::Greater, cells)]) => Constraint::Greater { cells },
        (_, &[(mark, [a, b])]) => mark.between([a.min(b), a.max(b)]),
        (Constraint::AllMarked { marks }, _) => {
            Constraint::AllMarked { marks: marks.iter().cloned().sorted().collect() }
        }
        _ => houses::sorted(constraint),
    };
    puzzle.constraints().iter().map(plain).collect()
}

/// What `copy` lacks of the record, if anything.
fn loss(record: &Record, copy: &Record, format: Format) -> Option<Loss> {
    let (puzzle, read) = (&record.puzzle, &copy.puzzle);
    let (ours, theirs) = (rule_set(puzzle), rule_set(read));
    if let Some(rule) = ours.difference(&theirs).chain(theirs.difference(&ours)).next() {
        let name = serde_json::json!(rule)["type"].to_string();
        return Some((WriteErrorKind::Constraint, message!("lost-constraints", name)));
    }
    if puzzle.layout().boxes != read.layout().boxes {
        let lost = match puzzle.layout().boxes {
            Boxes::None => message!("lost-latin"),
            Boxes::Rectangles { rows, columns } => message!("lost-boxes", rows, columns),
            Boxes::Jigsaw(_) => message!("lost-regions"),
        };
        return Some((WriteErrorKind::Boxes, lost));
    }
    // These formats do not tell a given from a last candidate, so only the candidates must agree.
    if matches!(format, Format::Candidates | Format::Pencilmarks | Format::Sdx) {
        let (ours, theirs) = (Position::start(puzzle).candidates, Position::start(read).candidates);
        let is_kept = puzzle.candidates().is_empty()
            || ours.iter().zip(theirs).all(|(&ours, theirs)| theirs.is_within(ours));
        return (!is_kept).then(|| (WriteErrorKind::Digits, message!("lost-candidates-among-givens")));
    }
    if puzzle.givens() != read.givens() {
        return Some((WriteErrorKind::Digits, message!("lost-givens")));
    }
    (puzzle.candidates() != read.candidates()).then(|| (WriteErrorKind::Digits, message!("lost-candidates")))
}
