//! Longer texts, made of messages and of words that are no message.

use std::fmt::Display;

use serde::{Serialize, Serializer};

use super::{Message, MessageValue};
use crate::message;

impl Message {
    /// Text that is shown as it is in every language, such as a user's own.
    pub(crate) fn verbatim(text: impl Display) -> Self {
        message!("verbatim", text = text.to_string())
    }

    /// The name of the technique with this id, such as `x-wing`.
    pub fn technique(id: &str) -> Self {
        message!("verbatim", text = MessageValue::Technique(id.to_owned()))
    }

    /// This message, and then another, as sentences of one paragraph.
    pub(crate) fn then(self, next: Self) -> Self {
        message!("two-sentences", first = self, next)
    }

    /// This message, with another on the next line.
    pub(crate) fn above(self, next: Self) -> Self {
        message!("two-lines", first = self, next)
    }
}

/// In JSON a message is its English text.
impl Serialize for Message {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
