//! Why text could not be read, and where.

use std::{fmt, io};

use serde::{Serialize, Serializer};

use super::lines::Line;
use super::row::Row;
use crate::messages::Language;
use crate::puzzle::{PuzzleError, PuzzleErrorKind};
use crate::{Message, MessageValue, message};

/// How many characters of a long line an error shows.
const EXCERPT: usize = 96;
/// How many characters of the input a message quotes.
const MOST_QUOTED: usize = 400;

/// Why some text is not a puzzle, and where the fault is.
///
/// It serialises as the result of a bad row: `id`, `status` and `error`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError(Box<Details>);

/// The sort of fault in a [`ReadError`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ReadErrorKind {
    /// The text breaks the rules of its format.
    Malformed,
    /// The text was understood, and what it states is not a well-formed puzzle.
    Puzzle(PuzzleErrorKind),
    /// There is no puzzle, or no name in a list of names.
    Empty,
    /// There are several puzzles where one is wanted.
    Several,
    /// The puzzle has a rule that the library lacks.
    UnknownRule,
    /// Words, colours or drawings may hold a rule. [`ignores_prose`](super::ReadOptions::ignores_prose) reads on.
    Prose,
    /// The grid could be of another size. [`size`](super::ReadOptions::size) settles it.
    UnclearSize,
    /// It is not clear which column of a table is meant.
    UnclearColumn,
    /// The input contradicts the [`ReadOptions`](super::ReadOptions).
    Contradicted,
    /// A link only names a puzzle that is on a server.
    OnServer,
    /// The input is past a limit.
    TooLarge,
    /// The bytes are not text.
    NotText,
    /// The bytes could not be read.
    Io,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    kind: ReadErrorKind,
    reason: Message,
    english: String,
    place: Place,
    id: Option<String>,
    row: Option<Row>,
    is_fatal: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Place {
    file: Option<String>,
    line: Option<usize>,
    /// A byte offset into the line, until the line itself is known.
    offset: usize,
    column: usize,
    excerpt: String,
    caret: usize,
    /// The tabs in the line before the fault.
    tabs: usize,
    /// In a workbook, the sheet and the cell.
    cell: Option<Message>,
}

impl ReadErrorKind {
    pub(crate) fn saying(self, reason: Message) -> ReadError {
        let (english, place) = (reason.to_string(), Place::default());
        ReadError(Box::new(Details {
            kind: self,
            reason,
            english,
            place,
            id: None,
            row: None,
            is_fatal: false,
        }))
    }
}

impl ReadError {
    pub(crate) fn new(reason: Message) -> Self {
        ReadErrorKind::Malformed.saying(reason)
    }

    pub(super) fn cell_count(count: usize, size: usize) -> Self {
        Self::new(message!("grid-cell-count", cells = size * size, count, size))
    }

    pub(super) fn unknown_rule(name: impl Into<MessageValue>) -> Self {
        ReadErrorKind::UnknownRule.saying(message!("rule-not-known", name))
    }

    pub(super) fn no_puzzle() -> Self {
        ReadErrorKind::Empty.saying(message!("no-puzzle"))
    }

    /// Moves the place of the fault along its line, by bytes.
    pub(super) fn shifted(mut self, bytes: usize) -> Self {
        self.0.place.offset += bytes;
        self
    }

    /// Names the line of the fault, unless one is named already.
    pub(super) fn on(mut self, line: &Line) -> Self {
        let place = &mut self.0.place;
        if place.line.is_none() {
            let before = line.text.char_indices().take_while(|&(at, _)| at < place.offset).count();
            place.tabs = line.text.chars().take(before).filter(|&c| c == '\t').count();
            let skipped = if before < EXCERPT { 0 } else { before - EXCERPT / 2 };
            let shown = line.text.chars().skip(skipped).take(EXCERPT);
            place.excerpt = shown.map(|c| if c.is_control() { ' ' } else { c }).collect();
            (place.line, place.column, place.caret) = (Some(line.number), before + 1, before - skipped);
        }
        self
    }

    pub(super) fn tabs_before(&self) -> usize {
        self.0.place.tabs
    }

    /// Names a cell of a workbook, in place of any line.
    pub(super) fn at(mut self, cell: Message) -> Self {
        self.0.place = Place { cell: Some(cell), ..Place::default() };
        self
    }

    /// A place within a cell, a string or a link is no place in the file.
    pub(super) fn unplaced(self) -> Self {
        self.0.kind.saying(self.0.reason)
    }

    pub(super) fn of_record(mut self, id: Option<String>, row: Option<Row>) -> Self {
        (self.0.id, self.0.row) = (id, row);
        self
    }

    pub(super) fn numbered(mut self, number: usize) -> Self {
        self.0.id.get_or_insert_with(|| number.to_string());
        self
    }

    pub(super) fn fatal(mut self) -> Self {
        self.0.is_fatal = true;
        self
    }

    pub(super) fn row(&self) -> Option<&Row> {
        self.0.row.as_ref()
    }

    pub(super) fn row_mut(&mut self) -> &mut Option<Row> {
        &mut self.0.row
    }

    /// Names the file that the text came from.
    pub fn in_file(mut self, name: &str) -> Self {
        self.0.place.file = Some(name.to_owned());
        self
    }

    /// The sort of fault.
    pub fn kind(&self) -> ReadErrorKind {
        self.0.kind
    }

    /// Whether the rest of the input could not be read. Any other error stands for one bad record.
    pub fn is_fatal(&self) -> bool {
        self.0.is_fatal
    }

    /// The name of the bad record, as [`Record::id`](super::Record::id).
    pub fn id(&self) -> &str {
        self.0.id.as_deref().unwrap_or_default()
    }

    /// What is wrong, in English and without the place.
    pub fn message(&self) -> &str {
        &self.0.english
    }

    /// What is wrong, for any language and without the place.
    pub fn reason(&self) -> &Message {
        &self.0.reason
    }

    /// What is wrong and where, for any language.
    pub fn to_message(&self) -> Message {
        let (Place { file, line, column, cell, .. }, reason) = (self.0.place.clone(), self.0.reason.clone());
        let in_cell = cell.map(|place| message!("workbook-at", reason = reason.clone(), place));
        let placed = in_cell.or(line.map(|line| message!("at-line", reason = reason.clone(), line, column)));
        match (file, placed) {
            (Some(file), Some(placed)) => message!("in-file-at", placed, file),
            (Some(file), None) => message!("in-file", file, reason),
            (None, Some(placed)) => placed,
            (None, None) => reason,
        }
    }

    /// The line of the fault, counted from 1.
    pub fn line(&self) -> Option<usize> {
        self.0.place.line
    }

    /// The character in that line, counted from 1.
    pub fn column(&self) -> Option<usize> {
        self.line().map(|_| self.0.place.column)
    }

    /// The error on several lines, with the faulty line shown and the place marked.
    pub fn report(&self) -> String {
        self.report_in(Language::English)
    }

    /// The same, in this language.
    pub fn report_in(&self, language: Language) -> String {
        let said = self.to_message().in_language(language);
        let Place { excerpt, caret, .. } = &self.0.place;
        let Some(line) = self.line().filter(|_| !excerpt.trim().is_empty()) else { return said };
        let (margin, indent) = (" ".repeat(line.to_string().len()), " ".repeat(*caret));
        format!("{said}\n  {line} | {excerpt}\n  {margin} | {indent}^")
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.to_message().fmt(f)
    }
}

impl std::error::Error for ReadError {}

impl Serialize for ReadError {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map([("id", self.id()), ("status", "error"), ("error", &self.to_string())])
    }
}

impl From<PuzzleError> for ReadError {
    fn from(error: PuzzleError) -> Self {
        let kind = match error.kind() {
            PuzzleErrorKind::UnknownConstraint => ReadErrorKind::UnknownRule,
            other => ReadErrorKind::Puzzle(other),
        };
        kind.saying(error.message().clone())
    }
}

pub(super) fn unreadable(cause: io::Error) -> ReadError {
    ReadErrorKind::Io.saying(message!("input-failed", cause = cause.to_string()))
}

/// A piece of the input as a message shows it: in quotes, on one line and not too long.
pub(crate) fn quoted(text: impl fmt::Display) -> String {
    let text = text.to_string().replace(char::is_control, " ");
    match text.char_indices().nth(MOST_QUOTED) {
        Some((end, _)) => format!("\"{}…\"", &text[..end]),
        None => format!("\"{text}\""),
    }
}

/// Returns an error: malformed text unless a kind is named, and at a byte offset in its line if `at` gives one.
macro_rules! refuse {
    (at $offset:expr, $reason:expr) => {
        return Err($crate::formats::ReadError::new($reason).shifted($offset))
    };
    ($kind:ident: $reason:expr) => {
        return Err($crate::formats::ReadErrorKind::$kind.saying($reason))
    };
    ($reason:expr) => {
        return Err($crate::formats::ReadError::new($reason))
    };
}
pub(super) use refuse;
