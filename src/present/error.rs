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
    /// No font has these characters, which would print as empty boxes.
    MissingCharacters(String),
    /// What was given as a font is not one that can be embedded.
    NotAFont,
    /// The PDF writer failed, for this cause.
    Pdf(Message),
    /// A PNG cannot be made, for this cause.
    Png(Message),
    /// The text names no size of paper, for this cause.
    Paper(Message),
}

impl DocumentError {
    /// The cause in words.
    pub fn reason(&self) -> Message {
        match self {
            &Self::NoSuchStep { number, count } => message!("no-such-step", number, count),
            #[cfg(feature = "pdf")]
            Self::MissingCharacters(characters) => super::render::lettering::advice(characters),
            #[cfg(not(feature = "pdf"))]
            Self::MissingCharacters(characters) => message!("font-unknown", characters),
            Self::NotAFont => message!("font-unreadable"),
            Self::Paper(cause) => cause.clone(),
            Self::Pdf(cause) => message!("pdf-failed", cause = cause.clone()),
            Self::Png(cause) => message!("press-png-failed", cause = cause.clone()),
        }
    }
}
