//! Works out what kind of file this is, and reads its records one at a time.

use std::io::Read;

use super::json::JsonReader;
use super::lines::Lines;
use super::opensudoku::XmlReader;
use super::table::TableReader;
use super::text::TextReader;
use super::{Format, Item, Options, ReadError, inline};

pub(crate) struct Reader<'a> {
    lines: Lines<'a>,
    name: Option<String>,
    options: Options,
    /// Known once the first record has been asked for.
    kind: Option<Kind>,
}

enum Kind {
    Text(Box<TextReader>),
    Table(TableReader),
    Json(JsonReader),
    Xml(XmlReader),
    Unreadable,
}

impl<'a> Reader<'a> {
    /// `name` stands for the input in errors.
    pub fn new(bytes: Box<dyn Read + Send + 'a>, name: Option<String>, options: Options) -> Self {
        Self { lines: Lines::new(bytes), name, options, kind: None }
    }

    pub fn bytes_read(&self) -> u64 {
        self.lines.bytes_read
    }

    /// Why the records ended before the input did.
    pub fn failure(&mut self) -> Option<ReadError> {
        self.lines.failure.take().map(|error| error.in_file(self.name.as_deref()))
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
        let opening = self.opening();
        let starts = |starts: &[&str]| starts.iter().any(|start| opening.starts_with(start));
        let is_json = starts(&["{", "[{", "[\"", "[]"]) && !starts(&["{{"]);
        Ok(match self.options.format {
            Some(Format::Json | Format::Fpuzzles) => Kind::Json(JsonReader::default()),
            Some(Format::Opensudoku) => Kind::Xml(XmlReader::default()),
            None if is_json => Kind::Json(JsonReader::default()),
            None if starts(&["<?", "<!", "<opensudoku"]) => Kind::Xml(XmlReader::default()),
            None | Some(Format::Csv | Format::Tsv) if !self.options.in_cell => {
                TableReader::detect(&mut self.lines, &self.options)?
                    .map_or(Kind::Text(Box::default()), Kind::Table)
            }
            _ => Kind::Text(Box::default()),
        })
    }

    fn read(&mut self) -> Option<Item> {
        match self.kind.as_mut()? {
            Kind::Text(reader) => reader.next(&mut self.lines, &self.options),
            Kind::Table(reader) => reader.next(&mut self.lines, &self.options),
            Kind::Json(reader) => reader.next(&mut self.lines, &self.options),
            Kind::Xml(reader) => reader.next(&mut self.lines, &self.options),
            Kind::Unreadable => None,
        }
    }

    fn read_first(&mut self) -> Option<Item> {
        self.kind = Some(Kind::Unreadable);
        match self.detect() {
            Ok(kind) => self.kind = Some(kind),
            Err(error) => return Some(Err(error.into())),
        }
        let first = self.read();
        let is_empty = first.is_none() && self.lines.failure.is_none();
        if is_empty { Some(Err(ReadError::new("there is no puzzle here").into())) } else { first }
    }
}

impl Iterator for Reader<'_> {
    type Item = Item;

    fn next(&mut self) -> Option<Item> {
        let mut item = if self.kind.is_some() { self.read() } else { self.read_first() };
        if let Some(Err(bad)) = &mut item {
            bad.error = bad.error.clone().in_file(self.name.as_deref());
        }
        item
    }
}
