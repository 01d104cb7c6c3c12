//! Why a worksheet, a lesson, a course or a book cannot be made.

use crate::jobs::generate::GenerateError;
use crate::message;
use crate::messages::Message;

/// Why a worksheet, a lesson, a course or a book cannot be made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{reason}")]
pub struct TeachError {
    kind: TeachErrorKind,
    reason: Message,
}

/// What has to change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum TeachErrorKind {
    /// The name is not that of one technique.
    Technique,
    /// No such puzzles can be had, or not so many.
    Request,
    /// The course's file cannot be understood.
    CourseFile,
    /// A puzzle has no solution, or several.
    FaultyPuzzle,
    /// The book's file cannot be understood.
    BookFile,
}

impl TeachErrorKind {
    pub(super) fn because(self, reason: Message) -> TeachError {
        TeachError { kind: self, reason }
    }
}

impl TeachError {
    /// What has to change.
    pub fn kind(&self) -> TeachErrorKind {
        self.kind
    }

    /// The cause in words.
    pub fn reason(&self) -> &Message {
        &self.reason
    }

    pub(super) fn in_lesson(self, number: usize) -> Self {
        self.kind.because(message!("in-lesson", number, cause = self.reason))
    }
}

impl From<GenerateError> for TeachError {
    fn from(error: GenerateError) -> Self {
        TeachErrorKind::Request.because(error.reason().clone())
    }
}
