//! The names of the formats, and what a caller can say that the input leaves open.

use std::str::FromStr;

use super::ReadError;
use crate::puzzle::{Boxes, Constraint, Puzzle};

/// A way to write puzzles down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[cfg_attr(not(feature = "cli"), allow(dead_code))]
pub(crate) enum Format {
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

#[derive(Clone, Debug, Default)]
pub(crate) struct Options {
    pub format: Option<Format>,
    pub size: Option<usize>,
    /// The boxes of a grid whose format does not state them.
    pub boxes: Option<Boxes>,
    /// The column of a table that holds the puzzles.
    pub column: Option<String>,
    /// Whether to keep the comments and solutions that stand beside a grid.
    pub keeps_notes: bool,
    /// Whether to take it on trust that rules in words, and drawings, add nothing.
    pub ignores_prose: bool,
    /// The text is one cell of a table, and so no table itself.
    pub in_cell: bool,
}

impl Options {
    /// A puzzle from a format that does not state its boxes.
    pub(super) fn puzzle(&self, givens: Vec<u8>, constraints: Vec<Constraint>) -> Result<Puzzle, ReadError> {
        let size = givens.len().isqrt();
        let boxes = self.boxes.clone().unwrap_or_else(|| Boxes::usual(size));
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
#[derive(Clone, Debug)]
pub(crate) struct BoxShape(pub Boxes);

impl FromStr for BoxShape {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        let text = text.trim().to_lowercase();
        let sides = text.split_once(['x', '×', ',']).map(|(a, b)| (a.trim().parse(), b.trim().parse()));
        match sides {
            Some((Ok(1), Ok(_)) | (Ok(_), Ok(1))) => Ok(Self(Boxes::None)),
            Some((Ok(rows), Ok(columns))) => Ok(Self(Boxes::Rectangles { rows, columns })),
            _ if text == "none" => Ok(Self(Boxes::None)),
            _ => Err(ReadError::new("expected the rows and columns of a box, such as 2x3, or none")),
        }
    }
}
