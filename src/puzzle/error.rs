//! Why something is not a well-formed puzzle.

use crate::Message;

/// Why something is not a well-formed puzzle, cell or house.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct PuzzleError {
    kind: PuzzleErrorKind,
    message: Message,
}

/// The part of a puzzle that a [`PuzzleError`] is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PuzzleErrorKind {
    /// The size is out of range, or the number of cells does not fit it.
    Size,
    /// The boxes or regions do not divide the grid.
    Boxes,
    /// A cell's name cannot be read, or the cell is outside the grid.
    Cell,
    /// A house's name cannot be read.
    House,
    /// A digit cannot be read, or is too high for the grid.
    Digit,
    /// A constraint is malformed, or there are too many.
    Constraint,
    /// A constraint is of a type that is not known.
    UnknownConstraint,
    /// A JSON field is missing, or holds the wrong sort of value.
    Field,
}

impl PuzzleErrorKind {
    pub(crate) fn saying(self, message: Message) -> PuzzleError {
        PuzzleError { kind: self, message }
    }
}

impl PuzzleError {
    /// What the error is about.
    pub fn kind(&self) -> PuzzleErrorKind {
        self.kind
    }

    /// The cause, to be put into any language.
    pub fn message(&self) -> &Message {
        &self.message
    }

    /// Names the constraint that the error is in.
    pub(super) fn in_constraint(self, index: usize) -> Self {
        self.kind.saying(crate::message!("in-constraint", index, cause = self.message))
    }
}
