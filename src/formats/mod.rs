//! Reads puzzles in whatever form they come, and writes them. Nothing here touches a file.

mod cages;
mod candidates;
mod cells;
mod decode;
pub(crate) mod drawing;
mod error;
mod fpuzzles;
mod hodoku;
mod houses;
mod inline;
mod json;
mod killer;
mod limits;
mod line;
mod lines;
mod links;
mod names;
mod opensudoku;
mod options;
mod packed;
mod pencil;
#[cfg(feature = "photo")]
mod photo;
mod prose;
mod puzzle_table;
mod reader;
mod record;
mod row;
mod ruleset;
mod scf;
mod sdk;
mod sequel;
pub(crate) mod settings;
mod sheet;
mod signature;
mod signs;
mod stored;
mod sudokupad;
mod sudokuwiki;
mod table;
mod tatham;
#[cfg(test)]
mod tests;
mod text;
#[cfg(feature = "workbooks")]
mod workbook;
mod write;

use std::str::FromStr;

pub use error::{ReadError, ReadErrorKind};
pub use json::read_json;
pub use names::ClassList;
use options::regions;
pub use options::{BoxShape, Format, ReadOptions};
#[cfg(feature = "photo")]
pub use photo::{Doubt, DoubtReason, Photo, UnreadRule};
pub use reader::Reader;
pub use record::Record;
use record::{Item, PlayerGrid};
pub(crate) use row::puzzle_cell;
pub use row::{TableWriter, columns};
pub use settings::read_text;
pub use write::{WriteError, WriteErrorKind, Writer};

use crate::puzzle::Puzzle;

/// Reads every puzzle in some text or the bytes of a file, in any format.
///
/// A row that cannot be read gives an error in its place, and the rest go on. A [`Reader`] gives
/// more than the puzzles: positions, columns, and notes on what was not used.
///
/// ```
/// let text = "1.....2..3.....4\n12..\n";
/// let results: Vec<_> = whydoku::read_puzzles(text).collect();
/// assert_eq!(results[0].as_ref().unwrap().size(), 4);
/// assert_eq!(results[1].as_ref().unwrap_err().line(), Some(2));
/// ```
pub fn read_puzzles<T: AsRef<[u8]> + ?Sized>(text: &T) -> impl Iterator<Item = Result<Puzzle, ReadError>> {
    Reader::new(text.as_ref(), ReadOptions::default()).map(|result| result.map(|record| record.puzzle))
}

impl FromStr for Puzzle {
    type Err = ReadError;

    /// Reads text that holds exactly one puzzle, in any format.
    fn from_str(text: &str) -> Result<Self, ReadError> {
        Reader::new(text.as_bytes(), ReadOptions::default()).only().map(|record| record.puzzle)
    }
}
