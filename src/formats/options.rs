//! The names of the formats, and what a caller can say that the input leaves open.

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::ReadError;
use super::error::refuse;
use crate::message;
use crate::puzzle::{Boxes, Constraint, Puzzle};

/// A way to write puzzles down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Format {
    /// One object a line; holds every puzzle
    #[cfg_attr(feature = "cli", value(alias = "jsonl"))]
    Json,
    /// One grid a line, with . for a blank
    Line,
    /// A drawing of the grid with its marks; holds every puzzle
    #[cfg_attr(feature = "cli", value(aliases = ["drawing", "text"]))]
    Grid,
    /// A table with a puzzle in each row; holds every puzzle
    Csv,
    /// The same, with tabs
    Tsv,
    /// SadMan and SudoCue, with the position
    Sdk,
    /// SudoCue collection: one grid a line, with 0 for a blank
    Sdm,
    /// SudoCue, with entries and candidates
    Sdx,
    /// Simple Sudoku
    Ss,
    /// The candidate grid of the forums
    #[cfg_attr(feature = "cli", value(alias = "pencil-marks"))]
    Pencilmarks,
    /// A HoDoKu library line
    Hodoku,
    /// 729 characters, nine for each cell
    #[cfg_attr(feature = "cli", value(aliases = ["729", "sukaku"]))]
    Candidates,
    /// The signs of a Greater Than puzzle in reading order
    Signs,
    /// OpenSudoku XML
    #[cfg_attr(feature = "cli", value(alias = "xml"))]
    Opensudoku,
    /// A SudokuWiki link
    Sudokuwiki,
    /// A game id for Simon Tatham's Solo or Unequal
    Tatham,
    /// f-puzzles JSON
    #[cfg_attr(feature = "cli", value(alias = "f-puzzles"))]
    Fpuzzles,
    /// An f-puzzles link
    FpuzzlesLink,
    /// A SudokuPad link
    Sudokupad,
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(f)
    }
}

/// What a caller can say that the input leaves open. Start from `ReadOptions::default()`.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct ReadOptions {
    /// The format, in place of a guess from the content.
    pub format: Option<Format>,
    /// The number of rows in each grid. A puzzle of another size is refused.
    pub size: Option<usize>,
    /// The boxes of each grid. A puzzle that states others is refused.
    pub boxes: Option<BoxShape>,
    /// The column of a table that holds the puzzles, by name or by number from 1.
    pub column: Option<String>,
    /// The one sheet of a workbook to read, by name or by number from 1.
    pub sheet: Option<String>,
    /// Whether to keep the comments and solutions that stand beside a grid.
    pub keeps_notes: bool,
    /// Whether to take it on trust that words, colours and drawings add no rule.
    pub ignores_prose: bool,
    /// How long to spend on finding out whether a puzzle needs its prose. After that it is read, with a note.
    pub time_limit: Option<Duration>,
    /// How many cells or links the text is inside. Such text is no table itself.
    pub(super) depth: u8,
}

impl ReadOptions {
    pub(super) fn boxes(&self) -> Option<Boxes> {
        self.boxes.clone().map(|shape| shape.0)
    }

    /// The options for text that stands inside a cell or a link.
    pub(super) fn inside(&self) -> Self {
        Self { format: None, column: None, sheet: None, depth: self.depth + 1, ..self.clone() }
    }

    /// Refuses a puzzle that states another size or other boxes than were asked for.
    pub(super) fn check(&self, puzzle: &Puzzle) -> Result<(), ReadError> {
        if let Some(asked) = self.size.filter(|&asked| asked != puzzle.size()) {
            refuse!(Contradicted: message!("other-size", size = puzzle.size(), asked));
        }
        if self.boxes.as_ref().is_some_and(|asked| asked.0 != puzzle.layout().boxes) {
            refuse!(Contradicted: message!("other-boxes"));
        }
        Ok(())
    }

    /// A puzzle from a format that does not state its boxes.
    pub(super) fn puzzle(&self, givens: Vec<u8>, constraints: Vec<Constraint>) -> Result<Puzzle, ReadError> {
        let size = givens.len().isqrt();
        let boxes = self.boxes().unwrap_or_else(|| Boxes::usual(size));
        Ok(Puzzle::new(size, boxes, givens, constraints)?)
    }
}

/// The plainest boxes that a label for each cell stands for.
pub(super) fn regions<T: Eq + std::hash::Hash + Clone>(labels: &[T], size: usize) -> Boxes {
    let found = Boxes::jigsaw(labels);
    let is_tiled = |&rows: &usize| {
        let label = |cell: usize| (cell / size / rows, cell % size / (size / rows));
        size.is_multiple_of(rows) && found == Boxes::jigsaw(&(0..size * size).map(label).collect::<Vec<_>>())
    };
    match (1..=size).find(is_tiled) {
        Some(rows) if rows == 1 || rows == size => Boxes::None,
        Some(rows) => Boxes::Rectangles { rows, columns: size / rows },
        None => found,
    }
}

/// Boxes as a person names them: `2x3` for two rows by three columns, or `none`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BoxShape(pub(super) Boxes);

impl BoxShape {
    /// The rows and columns of one box; none for a grid without boxes.
    pub fn sides(&self) -> Option<[usize; 2]> {
        if let Boxes::Rectangles { rows, columns } = self.0 { Some([rows, columns]) } else { None }
    }
}

impl FromStr for BoxShape {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        let text = text.trim().to_lowercase();
        let sides = text.split_once(['x', '×', ',']).map(|(a, b)| (a.trim().parse(), b.trim().parse()));
        match sides {
            Some((Ok(1), Ok(_)) | (Ok(_), Ok(1))) => Ok(Self(Boxes::None)),
            Some((Ok(rows), Ok(columns))) => Ok(Self(Boxes::Rectangles { rows, columns })),
            _ if text == "none" => Ok(Self(Boxes::None)),
            _ => Err(ReadError::new(message!("box-shape-expected"))),
        }
    }
}
