//! Why text could not be read, and where.

use std::fmt;

use super::lines::Line;
use crate::puzzle::PuzzleError;

/// How many characters of a long line an error shows.
const EXCERPT: usize = 96;

/// Why some text is not a puzzle, and where the fault is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError(Box<Details>);

#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Details {
    message: String,
    file: Option<String>,
    line: Option<usize>,
    /// A byte offset into the line, until the line itself is known.
    offset: usize,
    column: usize,
    excerpt: String,
    caret: usize,
}

impl ReadError {
    pub(crate) fn new(message: impl Into<String>) -> Self {
        Self(Box::new(Details { message: message.into(), ..Details::default() }))
    }

    /// Moves the place of the fault along its line, by bytes.
    pub(super) fn shifted(mut self, bytes: usize) -> Self {
        self.0.offset += bytes;
        self
    }

    /// Names the line of the fault, unless one is named already.
    pub(super) fn on(mut self, line: &Line) -> Self {
        let details = &mut *self.0;
        if details.line.is_none() {
            let before = line.text.char_indices().take_while(|&(at, _)| at < details.offset).count();
            let skipped = if before < EXCERPT { 0 } else { before - EXCERPT / 2 };
            let shown = line.text.chars().skip(skipped).take(EXCERPT);
            details.excerpt = shown.map(|c| if c.is_control() { ' ' } else { c }).collect();
            (details.line, details.column, details.caret) = (Some(line.number), before + 1, before - skipped);
        }
        self
    }

    pub(super) fn in_file(mut self, name: Option<&str>) -> Self {
        self.0.file = name.map(str::to_owned);
        self
    }

    /// What is wrong, without the place.
    pub fn message(&self) -> &str {
        &self.0.message
    }

    /// The line of the fault, counted from 1.
    pub fn line(&self) -> Option<usize> {
        self.0.line
    }

    /// The character in that line, counted from 1.
    pub fn column(&self) -> Option<usize> {
        self.0.line.map(|_| self.0.column)
    }

    /// The error on several lines, with the faulty line shown and the place marked.
    pub fn report(&self) -> String {
        let Some(line) = self.0.line.filter(|_| !self.0.excerpt.trim().is_empty()) else {
            return self.to_string();
        };
        let (margin, indent) = (" ".repeat(line.to_string().len()), " ".repeat(self.0.caret));
        format!("{self}\n  {line} | {}\n  {margin} | {indent}^", self.0.excerpt)
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Details { message, file, line, column, .. } = &*self.0;
        match (file, line) {
            (Some(file), Some(line)) => write!(f, "{file}, line {line}, column {column}: {message}"),
            (None, Some(line)) => write!(f, "line {line}, column {column}: {message}"),
            (Some(file), None) => write!(f, "{file}: {message}"),
            (None, None) => f.write_str(message),
        }
    }
}

impl std::error::Error for ReadError {}

impl From<PuzzleError> for ReadError {
    fn from(error: PuzzleError) -> Self {
        Self::new(error.to_string())
    }
}

/// Returns an error with a formatted message, at a byte offset in its line if `at` gives one.
macro_rules! refuse {
    (at $offset:expr, $($message:tt)+) => {
        return Err($crate::formats::ReadError::new(format!($($message)+)).shifted($offset))
    };
    ($($message:tt)+) => {
        return Err($crate::formats::ReadError::new(format!($($message)+)))
    };
}
pub(super) use refuse;
