//! The one reader of CSV and its relatives, for puzzles and names alike.
//!
//! It works line by line, so that a stray quote spoils one row and not the rest of the file.

use std::io::{Cursor, SeekFrom};

use csv::{Position, ReaderBuilder, StringRecord};

use super::error::quoted;
use super::limits::{MAX_BLOCK_LINES, MAX_BYTES};
use super::lines::{Line, Lines};
use super::{ReadError, ReadErrorKind, line};
use crate::message;

/// How far down the header or the first row of a table may stand.
pub(super) const HEAD_LINES: usize = 60;

/// Cuts lines into the cells of rows.
pub(super) struct Table {
    pub separator: u8,
    /// Made when the first quote is met.
    parser: Option<csv::Reader<Cursor<Vec<u8>>>>,
}

/// A row that has been looked ahead at.
pub(super) struct Ahead {
    /// How many lines come before it, and how many up to its end.
    pub lines: std::ops::Range<usize>,
    pub text: String,
    pub cells: StringRecord,
}

impl Table {
    /// The ways in which the lines may be a table. Excel's `sep=;` on the first line settles it, and is taken.
    pub fn candidates(lines: &mut Lines<'_>) -> Vec<Self> {
        let first = lines.peek(0).map(|line| line.text.trim_matches([' ', '"']).to_ascii_lowercase());
        let stated = first.and_then(|text| text.strip_prefix("sep=")?.bytes().next().filter(u8::is_ascii));
        let separators = stated.map_or(b"\t;,|".to_vec(), |separator| vec![separator]);
        lines.take(usize::from(stated.is_some()));
        separators.into_iter().map(|separator| Self { separator, parser: None }).collect()
    }

    /// The rows at the head of the lines, none of which is taken.
    pub fn head<'t>(&'t mut self, lines: &'t mut Lines<'_>) -> impl Iterator<Item = Ahead> {
        let mut start = 0;
        std::iter::from_fn(move || {
            let text = lines.peek(start).filter(|_| start < HEAD_LINES)?.text.clone();
            let (cells, more) = self.row(&text, lines, start + 1);
            let span = start..start + 1 + more;
            start = span.end;
            Some(Ahead { lines: span, text, cells })
        })
    }

    /// Takes the next row, with its first line.
    pub fn next(&mut self, lines: &mut Lines<'_>) -> Option<(Line, StringRecord)> {
        let line = lines.next()?;
        let (cells, more) = self.row(&line.text, lines, 0);
        lines.take(more);
        Some((line, cells))
    }

    /// The row that starts with `first`, and how many more lines it takes from `from` lines ahead. A
    /// quote that never closes, or only beyond another puzzle, is an ordinary character.
    fn row(&mut self, first: &str, lines: &mut Lines<'_>, from: usize) -> (StringRecord, usize) {
        if memchr::memchr(b'"', first.as_bytes()).is_some() {
            let (mut text, mut last_has_quote) = (first.to_owned(), true);
            for more in 0..MAX_BLOCK_LINES {
                if let Some(cells) = last_has_quote.then(|| self.parse(&text)).flatten() {
                    return (cells, more);
                }
                let is_part = |next: &&Line| {
                    line::grid_word(first).is_none() || line::grid_word(self.open_cell(&next.text)).is_none()
                };
                let Some(next) =
                    lines.peek(from + more).filter(|next| text.len() <= MAX_BYTES && is_part(next))
                else {
                    break;
                };
                (text, last_has_quote) = (text + "\n" + &next.text, next.text.contains('"'));
            }
        }
        let mut cells = StringRecord::with_capacity(first.len(), 8);
        cells.extend(first.split(char::from(self.separator)));
        (cells, 0)
    }

    /// The part of a line that belongs to a quoted cell begun above: all of it, unless a quote ends that cell.
    fn open_cell<'t>(&self, text: &'t str) -> &'t str {
        let mut quotes = text.match_indices('"').map(|(at, _)| at);
        while let Some(at) = quotes.next() {
            match text.as_bytes().get(at + 1) {
                Some(b'"') => _ = quotes.next(),
                Some(&after) if after == self.separator => return &text[..at],
                _ => break,
            }
        }
        text
    }

    /// The cells of a row; none if a quoted cell is still open at its end.
    fn parse(&mut self, text: &str) -> Option<StringRecord> {
        let parser = self.parser.get_or_insert_with(|| {
            ReaderBuilder::new()
                .delimiter(self.separator)
                .has_headers(false)
                .flexible(true)
                .from_reader(Cursor::default())
        });
        // An open cell swallows both line ends.
        *parser.get_mut().get_mut() = format!("{text}\n\n").into_bytes();
        parser.seek_raw(SeekFrom::Start(0), Position::new()).ok()?;
        let mut cells = StringRecord::with_capacity(text.len(), 8);
        parser.read_record(&mut cells).ok()?;
        (parser.position().byte() <= text.len() as u64 + 1).then_some(cells)
    }
}

/// How many cells of a row are not empty.
pub(super) fn filled(cells: &StringRecord) -> usize {
    cells.iter().filter(|cell| !cell.trim().is_empty()).count()
}

/// The column that a user asks for, by its heading or by its number from 1.
pub(super) fn find_column(asked: &str, headings: &[String], width: usize) -> Result<usize, ReadError> {
    let named = headings.iter().position(|name| name.trim().to_lowercase() == asked.trim().to_lowercase());
    let numbered = asked.parse::<usize>().ok().filter(|number| (1..=width).contains(number));
    named.or(numbered.map(|number| number - 1)).ok_or_else(|| {
        ReadErrorKind::Contradicted.saying(message!(
            "no-such-column",
            columns = quoted(headings.join(", ")),
            asked = quoted(asked)
        ))
    })
}
