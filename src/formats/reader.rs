//! Works out what kind of file this is, and reads its records one at a time.

use std::io::Read;

use super::error::refuse;
use super::json::JsonReader;
use super::lines::Lines;
use super::opensudoku::XmlReader;
use super::puzzle_table::TableReader;
use super::text::TextReader;
use super::{Format, Item, ReadError, ReadOptions, Record, inline};
use crate::{Message, message};

/// Reads the records of a file in any format, one at a time and in little memory.
///
/// A record that cannot be read gives an error in its place, and the rest go on unless it
/// [is fatal](ReadError::is_fatal).
///
/// ```
/// use whydoku::{Format, ReadOptions, Reader};
///
/// let table = "day;puzzle\nMonday;1.....2..3.....4\n";
/// let record = Reader::new(table.as_bytes(), ReadOptions::default()).only()?;
/// assert_eq!(record.field("day"), Some("Monday"));
/// assert_eq!(record.write(Format::Tatham)?, "2x2:1e2b3e4\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Reader<'a> {
    next_number: Option<usize>,
    lines: Lines<'a>,
    name: Option<String>,
    options: ReadOptions,
    /// Known once the first record has been asked for.
    kind: Option<Kind>,
    notes: Vec<Message>,
}

enum Kind {
    Text(Box<TextReader>),
    Table(Box<TableReader>),
    Json(JsonReader),
    Xml(XmlReader),
    /// A workbook or a picture, which is read all at once.
    Whole(std::vec::IntoIter<Item>),
    Unreadable,
}

impl<'a> Reader<'a> {
    /// A reader of UTF-8, UTF-16 or Windows-1252; with the feature `workbooks`, also of .xlsx and .ods,
    /// which it holds whole; with the feature `photo`, also of JPEG, PNG and WebP.
    pub fn new(bytes: impl Read + Send + 'a, options: ReadOptions) -> Self {
        Self { lines: Lines::new(bytes), name: None, next_number: None, options, kind: None, notes: vec![] }
    }

    /// Names the input in errors.
    pub fn named(self, name: impl Into<String>) -> Self {
        Self { name: Some(name.into()), ..self }
    }

    /// Numbers the records from `first`. One that has no id takes its number for one.
    pub fn numbered_from(self, first: usize) -> Self {
        Self { next_number: Some(first), ..self }
    }

    /// How many bytes of text have been read, as UTF-8.
    pub fn bytes_read(&self) -> u64 {
        self.lines.bytes_read
    }

    /// What the user should be told of the input as a whole, such as that a sheet was passed over. The
    /// notes are there once a record has been read.
    pub fn take_notes(&mut self) -> Vec<Message> {
        let named = |reason| match &self.name {
            Some(file) => message!("in-file", file, reason),
            None => reason,
        };
        self.notes.drain(..).map(named).collect()
    }

    /// The one record of an input that must hold exactly one.
    pub fn only(mut self) -> Result<Record, ReadError> {
        let first = self.next().unwrap_or_else(|| Err(ReadError::no_puzzle()))?;
        match self.next() {
            None => Ok(first),
            Some(Err(error)) => Err(error),
            Some(Ok(_)) => refuse!(Several: message!("several-puzzles")),
        }
    }

    /// The first characters that are neither space nor in a comment.
    fn opening(&mut self) -> String {
        let mut opening = String::new();
        for index in 0..1000 {
            let Some(line) = self.lines.peek(index) else { break };
            if !inline::is_comment(&line.text) {
                opening.extend(line.text.chars().filter(|c| !c.is_whitespace()).take(12));
            }
            if opening.len() >= 2 {
                break;
            }
        }
        opening
    }

    fn detect(&mut self) -> Result<Kind, ReadError> {
        #[cfg(feature = "workbooks")]
        if let Some(archive) = self.lines.take_archive() {
            let (items, notes) =
                super::workbook::read_puzzles(archive, &self.options).map_err(ReadError::fatal)?;
            self.notes = notes;
            return Ok(Kind::Whole(items.into_iter()));
        }
        #[cfg(feature = "photo")]
        if let Some(picture) = self.lines.take_picture() {
            return Ok(Kind::Whole(vec![super::photo::read_record(picture, &self.options)].into_iter()));
        }
        if self.options.sheet.is_some() && self.lines.failure.is_none() {
            refuse!(Contradicted: message!("workbook-expected"));
        }
        let opening = self.opening();
        let starts = |starts: &[&str]| starts.iter().any(|start| opening.starts_with(start));
        let is_json = starts(&["{", "[{", "[\"", "[]"]) && !starts(&["{{"]);
        let kind = match self.options.format {
            Some(Format::Json | Format::Fpuzzles) => Kind::Json(JsonReader::default()),
            Some(Format::Opensudoku) => Kind::Xml(XmlReader::default()),
            None if is_json => Kind::Json(JsonReader::default()),
            None if starts(&["<?", "<!", "<opensudoku"]) => Kind::Xml(XmlReader::default()),
            None | Some(Format::Csv | Format::Tsv) if self.options.depth == 0 => {
                TableReader::detect(&mut self.lines, &self.options)?
                    .map_or(Kind::Text(Box::default()), |table| Kind::Table(Box::new(table)))
            }
            _ => Kind::Text(Box::default()),
        };
        if self.options.column.is_some() && !matches!(kind, Kind::Table(_)) {
            refuse!(Contradicted: message!("column-without-table"));
        }
        Ok(kind)
    }

    fn read(&mut self) -> Option<Item> {
        match self.kind.as_mut()? {
            Kind::Text(reader) => reader.next(&mut self.lines, &self.options),
            Kind::Table(reader) => reader.next(&mut self.lines, &self.options),
            Kind::Json(reader) => reader.next(&mut self.lines, &self.options),
            Kind::Xml(reader) => reader.next(&mut self.lines, &self.options),
            Kind::Whole(items) => items.next(),
            Kind::Unreadable => None,
        }
    }

    fn read_first(&mut self) -> Option<Item> {
        self.kind = Some(Kind::Unreadable);
        match self.detect() {
            Ok(kind) => self.kind = Some(kind),
            Err(error) => return Some(Err(error)),
        }
        let first = self.read();
        let is_empty = first.is_none() && self.lines.failure.is_none();
        if is_empty { Some(Err(ReadError::no_puzzle())) } else { first }
    }
}

impl Iterator for Reader<'_> {
    type Item = Result<Record, ReadError>;

    fn next(&mut self) -> Option<Item> {
        let item = if self.kind.is_some() { self.read() } else { self.read_first() };
        let mut item = item.or_else(|| self.lines.failure.take().map(|failure| Err(failure.fatal())))?;
        if let Ok(record) = &item
            && let Err(error) = self.options.check(&record.puzzle)
        {
            item = Err(error.of_record(record.puzzle.id.clone(), record.row.clone()));
        }
        if let Some(number) = self.next_number {
            self.next_number = Some(number + 1);
            item = item.map(|record| record.numbered(number)).map_err(|error| error.numbered(number));
        }
        Some(item.map_err(|error| match &self.name {
            Some(name) => error.in_file(name),
            None => error,
        }))
    }
}
