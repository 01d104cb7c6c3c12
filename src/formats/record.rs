//! What a reader finds: a puzzle, with whatever came along with it.

use super::ReadError;
use super::error::refuse;
use super::row::Row;
use crate::Message;
use crate::jobs::tutor::Attempt;
use crate::message;
use crate::puzzle::Puzzle;
use crate::puzzle::digits::Digits;
use crate::puzzle::symbols::Symbols;

pub(super) type Item = Result<Record, ReadError>;

/// A puzzle with whatever came along with it, such as a player's position or its row of a table.
#[derive(Clone, Debug)]
pub struct Record {
    /// The puzzle.
    pub puzzle: Puzzle,
    /// What the puzzle was typed with: colours for R, G, B and Y.
    pub symbols: Symbols,
    /// The place in the batch, from 1.
    pub number: usize,
    /// What the user should be told, such as that the rules in words were not used.
    pub notes: Vec<Message>,
    /// How far a player has got, if the input says.
    pub(super) position: Option<PlayerGrid>,
    /// The row of a table that the puzzle stood in.
    pub(super) row: Option<Row>,
    /// Whether the puzzle's id came with it, and is not just its number.
    pub(super) named: bool,
    pub(super) is_from_picture: bool,
}

/// A player's grid, which may have mistakes in it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct PlayerGrid {
    /// The givens and the entries; 0 for an empty cell.
    pub values: Vec<u8>,
    /// The pencil marks of each cell; none where the player wrote none.
    pub marks: Vec<Digits>,
}

impl PlayerGrid {
    fn attempt(&self) -> Attempt {
        let marks = self.marks.iter().map(|marks| marks.iter().collect()).collect();
        Attempt { entries: self.values.clone(), marks, partial_marks: false }
    }
}

impl From<Puzzle> for Record {
    fn from(puzzle: Puzzle) -> Self {
        Self {
            puzzle,
            position: None,
            symbols: Symbols::Digits,
            row: None,
            number: 1,
            notes: vec![],
            named: true,
            is_from_picture: false,
        }
    }
}

impl Record {
    /// The puzzle's name, or else its place in the batch.
    pub fn id(&self) -> &str {
        self.puzzle.id().unwrap_or_default()
    }

    /// Whether it was read from a photo or a screenshot. Its notes then show what was read, and any doubts.
    pub fn is_from_picture(&self) -> bool {
        self.is_from_picture
    }

    /// The player's entries and pencil marks, if the input has any.
    pub fn attempt(&self) -> Option<Attempt> {
        self.position.as_ref().map(PlayerGrid::attempt)
    }

    /// The record with a player's entries and pencil marks, to be written with it.
    pub fn with_attempt(self, attempt: &Attempt) -> Result<Self, ReadError> {
        let too_high = self.puzzle.size() as u8 + 1;
        let set =
            |marks: &Vec<u8>| marks.iter().map(|&digit| digit.min(too_high)).collect::<Digits>().without(0);
        self.with_position(attempt.entries.clone(), attempt.marks.iter().map(set).collect())
    }

    /// The name and text of each field or column that came with the puzzle, and is not empty.
    pub fn fields(&self) -> impl Iterator<Item = (&str, &str)> {
        let own = self.puzzle.extra.iter().filter_map(|(name, value)| Some((name.as_str(), value.as_str()?)));
        let all = own.chain(self.row.iter().flat_map(Row::other_cells));
        all.map(|(name, text)| (name.trim(), text.trim())).filter(|(_, text)| !text.is_empty())
    }

    /// The text of one of them, such as `label`. Case does not matter.
    pub fn field(&self, name: &str) -> Option<&str> {
        self.fields().find(|(own, _)| own.eq_ignore_ascii_case(name.trim())).map(|(_, text)| text)
    }

    /// Gives the record its place in the batch, which is also its id if it has none.
    pub(super) fn numbered(mut self, number: usize) -> Self {
        (self.number, self.named) = (number, self.puzzle.id.is_some());
        self.puzzle.id.get_or_insert_with(|| number.to_string());
        self
    }

    /// Adds a player's digits and marks. Either list may be empty, and neither need repeat the givens.
    pub(super) fn with_position(
        mut self,
        mut values: Vec<u8>,
        mut marks: Vec<Digits>,
    ) -> Result<Self, ReadError> {
        let (size, givens) = (self.puzzle.size(), self.puzzle.givens());
        if let Some(count) = [values.len(), marks.len()].into_iter().find(|&n| n != 0 && n != givens.len()) {
            refuse!(message!("position-cell-count", cells = givens.len(), count));
        }
        values.resize(givens.len(), 0);
        marks.resize(givens.len(), Digits::NONE);
        for (index, &given) in givens.iter().enumerate() {
            let (cell, value) = (self.puzzle.layout().cell(index), values[index]);
            if usize::from(value.max(marks[index].highest())) > size {
                refuse!(message!("position-digit-too-high", size, cell));
            }
            if given != 0 && value != 0 && value != given {
                refuse!(message!("position-changes-given", value, cell, given));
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
    pub fn attempt_at(&self, puzzle: &Puzzle) -> Result<Attempt, ReadError> {
        let (found, size) = (self.puzzle.size(), puzzle.size());
        if found != size {
            refuse!(message!("position-size", found, size));
        }
        let mut marks = self.puzzle.candidates().to_vec();
        marks.resize(size * size, Digits::NONE);
        Ok(self
            .attempt()
            .unwrap_or_else(|| PlayerGrid { values: self.puzzle.givens().to_vec(), marks }.attempt()))
    }
}
