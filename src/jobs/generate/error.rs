//! Why a request is refused.

use crate::messages::Message;

/// Why no puzzle can meet a request.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{reason}")]
pub struct GenerateError {
    kind: GenerateErrorKind,
    reason: Message,
}

/// The part of a [`Request`](super::Request) that cannot be met.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum GenerateErrorKind {
    /// The size, or the shape of the boxes.
    Grid,
    /// The level.
    Level,
    /// The technique that is to be needed.
    Technique,
    /// The number of givens.
    Givens,
    /// The number of marks.
    Marks,
    /// The range of effort.
    Effort,
}

impl GenerateError {
    pub(super) fn new(kind: GenerateErrorKind, reason: Message) -> Self {
        Self { kind, reason }
    }

    /// The part of the request to change.
    pub fn kind(&self) -> GenerateErrorKind {
        self.kind
    }

    /// The cause in words.
    pub fn reason(&self) -> &Message {
        &self.reason
    }
}
