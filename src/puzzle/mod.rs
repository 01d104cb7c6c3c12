//! A puzzle: a size, houses, givens and constraints.

mod constraint;
pub(crate) mod digits;
mod json;
mod layout;
mod names;
mod position;
mod relation;
pub(crate) mod symbols;

use std::sync::Arc;

use serde_json::{Map, Value};

pub use constraint::Constraint;
pub(crate) use constraint::Mark;
pub(crate) use layout::{Boxes, Layout};
pub use names::{Candidate, Cell, House};
pub(crate) use position::Position;
pub(crate) use relation::{Relation, Rule};

use digits::Digits;

pub(crate) const MIN_SIZE: usize = 3;
pub(crate) const MAX_SIZE: usize = 25;
/// A 25x25 grid has 1,200 borders between cells, so this is four marks on each, and more.
pub(crate) const MAX_CONSTRAINTS: usize = 5_000;

/// Why something is not a well-formed puzzle, cell or house.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct PuzzleError(String);

impl PuzzleError {
    pub(crate) fn new(message: impl Into<String>) -> Self {
        Self(message.into())
    }
}

/// A well-formed puzzle. It may still have no solution, or several.
#[derive(Clone, Debug)]
pub struct Puzzle {
    pub(crate) id: Option<String>,
    layout: Arc<Layout>,
    givens: Vec<u8>,
    /// One set per cell, or no sets at all. An empty set leaves its cell as it is.
    candidates: Vec<Digits>,
    constraints: Vec<Constraint>,
    relations: Vec<Relation>,
    /// Fields that are carried along and never used to solve, such as `label` and `solution`.
    pub(crate) extra: Map<String, Value>,
}

impl Puzzle {
    /// `givens` has one digit per cell in reading order, 0 for a blank.
    pub(crate) fn new(
        size: usize,
        boxes: Boxes,
        givens: Vec<u8>,
        constraints: Vec<Constraint>,
    ) -> Result<Self, PuzzleError> {
        if constraints.len() > MAX_CONSTRAINTS {
            let count = constraints.len();
            return Err(PuzzleError::new(format!(
                "{count} constraints are more than the limit of {MAX_CONSTRAINTS}"
            )));
        }
        let layout = Layout::new(size, boxes, constraints.contains(&Constraint::Diagonals))?;
        if givens.len() != size * size {
            let (count, cells) = (givens.len(), size * size);
            return Err(PuzzleError::new(format!(
                "the grid has {count} cells; a {size}x{size} grid has {cells}"
            )));
        }
        if let Some(cell) = givens.iter().position(|&digit| usize::from(digit) > size) {
            return Err(digit_too_high(layout.cell(cell), givens[cell], size));
        }
        for (index, constraint) in constraints.iter().enumerate() {
            constraint
                .check(size)
                .map_err(|fault| PuzzleError::new(format!("constraints[{index}]: {fault}")))?;
        }
        let relations = relation::relations(&layout, &constraints);
        Ok(Self { id: None, layout, givens, candidates: vec![], constraints, relations, extra: Map::new() })
    }

    /// Narrows the starting candidates: one set per cell, where an empty set changes nothing.
    pub(crate) fn with_candidates(mut self, candidates: Vec<Digits>) -> Result<Self, PuzzleError> {
        let (size, cells) = (self.size(), self.givens.len());
        if candidates.len() != cells {
            let count = candidates.len();
            return Err(PuzzleError::new(format!(
                "candidates are listed for {count} cells; the grid has {cells}"
            )));
        }
        if let Some(cell) = candidates.iter().position(|set| usize::from(set.highest()) > size) {
            return Err(digit_too_high(self.layout.cell(cell), candidates[cell].highest(), size));
        }
        self.candidates = if candidates.iter().any(|set| set.any()) { candidates } else { vec![] };
        Ok(self)
    }

    /// The same rules with other givens, which must fit the grid.
    pub(crate) fn with_givens(&self, givens: Vec<u8>) -> Self {
        debug_assert_eq!(givens.len(), self.givens.len());
        Self { givens, ..self.clone() }
    }

    /// The name that the puzzle came with.
    pub fn id(&self) -> Option<&str> {
        self.id.as_deref()
    }

    /// The number of rows, which is also the number of columns and of digits.
    pub fn size(&self) -> usize {
        self.layout.size
    }

    /// One digit per cell in reading order, 0 for a blank.
    pub fn givens(&self) -> &[u8] {
        &self.givens
    }

    /// The rules beyond rows, columns and boxes.
    pub fn constraints(&self) -> &[Constraint] {
        &self.constraints
    }

    /// The cells that have no given.
    #[inline]
    pub(crate) fn blank_count(&self) -> usize {
        self.givens().iter().map(|&digit| u16::from(digit == 0)).sum::<u16>().into()
    }

    pub(crate) fn layout(&self) -> &Arc<Layout> {
        &self.layout
    }

    pub(crate) fn relations(&self) -> &[Relation] {
        &self.relations
    }

    pub(crate) fn relations_between(&self, a: usize, b: usize) -> impl Iterator<Item = &Relation> {
        self.relations.iter().filter(move |relation| relation.cells == [a, b] || relation.cells == [b, a])
    }

    /// The narrowed starting candidates: one set per cell, or none at all.
    pub(crate) fn candidates(&self) -> &[Digits] {
        &self.candidates
    }

    /// The digits that a cell may hold before any given is looked at.
    pub(crate) fn allowed(&self, cell: usize) -> Digits {
        self.candidates.get(cell).copied().filter(|set| set.any()).unwrap_or(Digits::up_to(self.size()))
    }

    /// Rectangular boxes and no further rule.
    pub(crate) fn is_classic(&self) -> bool {
        self.constraints.is_empty() && matches!(self.layout.boxes, Boxes::Rectangles { .. })
    }
}

fn digit_too_high(cell: Cell, digit: u8, size: usize) -> PuzzleError {
    let (found, highest) = (digits::character(digit), digits::character(size as u8));
    PuzzleError::new(format!("{cell} has {found}; a {size}x{size} grid has the digits 1 to {highest}"))
}
