//! Reads puzzles in whatever form they come, and writes them. Nothing here touches a file.

mod candidates;
mod cells;
pub(crate) mod drawing;
mod error;
mod fpuzzles;
mod hodoku;
mod inline;
mod json;
mod limits;
mod line;
mod lines;
mod links;
mod opensudoku;
mod options;
mod packed;
mod pencil;
mod prose;
mod reader;
mod record;
mod row;
mod sdk;
pub(crate) mod settings;
mod sheet;
mod signs;
mod sudokupad;
mod sudokuwiki;
mod table;
mod tatham;
#[cfg(test)]
mod tests;
mod text;
mod write;

use std::str::FromStr;

pub use error::ReadError;
use options::regions;
pub(crate) use options::{BoxShape, Format, Options};
pub(crate) use reader::Reader;
pub(crate) use record::{BadRecord, Item, PlayerGrid, Record, number};
pub(crate) use row::{CsvWriter, add_columns};
pub(crate) use write::write;

use crate::puzzle::Puzzle;

/// Every record in some text, then the reason if the text could not be read to its end.
pub(crate) fn read_records(
    bytes: &[u8],
    options: Options,
) -> impl Iterator<Item = Result<Record, ReadError>> {
    let mut reader = Reader::new(Box::new(bytes), None, options);
    std::iter::from_fn(move || {
        reader.next().map(|item| item.map_err(|bad| bad.error)).or_else(|| reader.failure().map(Err))
    })
}

/// The one record in some text.
pub(crate) fn read_record(text: &str, options: Options) -> Result<Record, ReadError> {
    let mut records = read_records(text.as_bytes(), options);
    let first = records.next().unwrap_or_else(|| Err(ReadError::new("there is no puzzle here")))?;
    match records.next() {
        None => Ok(first),
        Some(Err(error)) => Err(error),
        Some(Ok(_)) => Err(ReadError::new("this holds several puzzles, and only one is wanted")),
    }
}

/// Reads every puzzle in some text or the bytes of a file, in any format.
///
/// A row that cannot be read gives an error in its place, and the rest go on.
///
/// ```
/// let text = "1.....2..3.....4\n12..\n";
/// let results: Vec<_> = whydoku::read_puzzles(text).collect();
/// assert_eq!(results[0].as_ref().unwrap().size(), 4);
/// assert_eq!(results[1].as_ref().unwrap_err().line(), Some(2));
/// ```
pub fn read_puzzles<T: AsRef<[u8]> + ?Sized>(text: &T) -> impl Iterator<Item = Result<Puzzle, ReadError>> {
    read_records(text.as_ref(), Options::default()).map(|result| result.map(|record| record.puzzle))
}

impl FromStr for Puzzle {
    type Err = ReadError;

    /// Reads text that holds exactly one puzzle, in any format.
    fn from_str(text: &str) -> Result<Self, ReadError> {
        read_record(text, Options::default()).map(|record| record.puzzle)
    }
}
