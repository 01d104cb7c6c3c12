//! What a reader finds: a puzzle with whatever came along with it, or a bad row.

use super::ReadError;
use super::error::refuse;
use super::row::Row;
use crate::jobs::tutor::Attempt;
use crate::puzzle::Puzzle;
use crate::puzzle::digits::Digits;
use crate::puzzle::symbols::Symbols;

pub(crate) type Item = Result<Record, Box<BadRecord>>;

#[derive(Clone, Debug)]
pub(crate) struct Record {
    pub puzzle: Puzzle,
    /// How far a player has got, if the input says.
    pub position: Option<PlayerGrid>,
    /// What the puzzle was typed with: colours for R, G, B and Y.
    pub symbols: Symbols,
    /// The row of a table that the puzzle stood in.
    pub row: Option<Row>,
    /// The place in the batch, from 1.
    pub number: usize,
    /// Whether the puzzle's id came with it, and is not just its number.
    pub named: bool,
}

/// A player's grid, which may have mistakes in it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct PlayerGrid {
    /// The givens and the entries; 0 for an empty cell.
    pub values: Vec<u8>,
    /// The pencil marks of each cell; none where the player wrote none.
    pub marks: Vec<Digits>,
}

impl From<PlayerGrid> for Attempt {
    fn from(grid: PlayerGrid) -> Self {
        let marks = grid.marks.iter().map(|marks| marks.iter().collect()).collect();
        Self { entries: grid.values, marks, partial_marks: false }
    }
}

/// Something that stands where a puzzle should, and cannot be read.
#[derive(Clone, Debug)]
pub(crate) struct BadRecord {
    pub error: ReadError,
    pub id: Option<String>,
    pub row: Option<Row>,
}

impl BadRecord {
    pub fn id(&self) -> &str {
        self.id.as_deref().unwrap_or_default()
    }
}

impl From<ReadError> for Box<BadRecord> {
    fn from(error: ReadError) -> Self {
        Box::new(BadRecord { error, id: None, row: None })
    }
}

impl From<Puzzle> for Record {
    fn from(puzzle: Puzzle) -> Self {
        Self { puzzle, position: None, symbols: Symbols::Digits, row: None, number: 1, named: true }
    }
}

impl Record {
    /// The puzzle's name, or else its place in the batch.
    pub fn id(&self) -> &str {
        self.puzzle.id().unwrap_or_default()
    }

    /// Adds a player's digits and marks. Either list may be empty, and neither need repeat the givens.
    pub(super) fn with_position(
        mut self,
        mut values: Vec<u8>,
        mut marks: Vec<Digits>,
    ) -> Result<Self, ReadError> {
        let (size, givens) = (self.puzzle.size(), self.puzzle.givens());
        if let Some(count) = [values.len(), marks.len()].into_iter().find(|&n| n != 0 && n != givens.len()) {
            refuse!("the position has {count} cells; the puzzle has {}", givens.len());
        }
        values.resize(givens.len(), 0);
        marks.resize(givens.len(), Digits::NONE);
        for (index, &given) in givens.iter().enumerate() {
            let (cell, value) = (self.puzzle.layout().cell(index), values[index]);
            if usize::from(value.max(marks[index].highest())) > size {
                refuse!("the position has a digit above {size} in {cell}");
            }
            if given != 0 && value != 0 && value != given {
                refuse!("the position has {value} in {cell}, where the puzzle gives {given}");
            }
            values[index] = value.max(given);
            if values[index] != 0 {
                marks[index] = Digits::NONE;
            }
        }
        let has_begun = values != givens || marks.iter().any(|set| set.any());
        self.position = has_begun.then_some(PlayerGrid { values, marks });
        Ok(self)
    }

    /// Takes this record as a player's grid for another puzzle, just as the player wrote it.
    pub fn into_position(self, puzzle: &Puzzle) -> Result<PlayerGrid, ReadError> {
        let (found, size) = (self.puzzle.size(), puzzle.size());
        if found != size {
            refuse!("the position is {found}x{found}, and the puzzle is {size}x{size}");
        }
        let mut marks = self.puzzle.candidates().to_vec();
        marks.resize(size * size, Digits::NONE);
        Ok(self.position.unwrap_or(PlayerGrid { values: self.puzzle.givens().to_vec(), marks }))
    }
}

/// Gives a record its place in the batch, which is also its id if it has none.
pub(crate) fn number(item: &mut Item, number: usize) {
    let id = match item {
        Ok(record) => {
            (record.number, record.named) = (number, record.puzzle.id.is_some());
            &mut record.puzzle.id
        }
        Err(bad) => &mut bad.id,
    };
    id.get_or_insert_with(|| number.to_string());
}
