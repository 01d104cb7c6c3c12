//! Why a document cannot be made.

use crate::message;
use crate::messages::Message;

/// Why a picture or a document cannot be made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.reason())]
#[non_exhaustive]
pub enum DocumentError {
    /// A step was asked for that the explanation does not have.
    NoSuchStep {
        /// The step, counted from 1.
        number: usize,
        /// How many steps there are.
        count: usize,
    },
    /// The PDF font lacks these characters, which would print as empty boxes.
    MissingCharacters(String),
    /// The PDF writer failed, for this cause.
    Pdf(Message),
}

impl DocumentError {
    /// The cause in words.
    pub fn reason(&self) -> Message {
        match self {
            &Self::NoSuchStep { number, count } => message!("no-such-step", number, count),
            Self::MissingCharacters(characters) => message!("pdf-missing-characters", characters),
            Self::Pdf(cause) => message!("pdf-failed", cause = cause.clone()),
        }
    }
}
