//! Every sentence that a user reads is in the files of `messages/`. Code holds a [`Message`]: the id
//! of one, and its values.

mod catalogue;
mod compose;
mod language;
mod outline;
mod spacing;
mod translation;

use std::fmt;

use fluent_bundle::{FluentArgs, FluentValue};

pub(crate) use catalogue::{format, has};
pub use language::Language;
pub(crate) use spacing::{closed_up, is_unspaced};
pub use translation::{Translation, TranslationError};

/// A sentence as data, to be put into a language when it is shown. `Display` gives English.
///
/// The ids and their values are those of the message files, and may change between releases.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    id: &'static str,
    values: Vec<(&'static str, MessageValue)>,
}

/// What fills a slot of a [`Message`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum MessageValue {
    /// A number, by which the sentence can choose its plural.
    Number(u64),
    /// Text that is the same in every language.
    Text(String),
    /// A sentence or clause inside this one.
    Message(Message),
    /// The name of the technique with this id.
    Technique(String),
}

/// Makes a [`Message`] from its id and its values: `message!("cell-outside", cell, size = 9)`.
#[macro_export]
macro_rules! message {
    ($id:expr $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::Message::new($id)$(.with(stringify!($name), $crate::message!(@value $name $($value)?)))*
    };
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
}

impl Message {
    /// The message with this id.
    pub fn new(id: &'static str) -> Self {
        Self { id, values: vec![] }
    }

    /// Fills one slot.
    pub fn with(mut self, name: &'static str, value: impl Into<MessageValue>) -> Self {
        self.values.push((name, value.into()));
        self
    }

    /// The id in the message files.
    pub fn id(&self) -> &'static str {
        self.id
    }

    /// The sentence in this language, or in English where that lacks it.
    pub fn in_language(&self, language: Language) -> String {
        let text = self.filled(language);
        if language == Language::English { text } else { closed_up(text).replace(spacing::KEPT_SPACE, " ") }
    }

    fn filled(&self, language: Language) -> String {
        let worded = |(name, value): &(&'static str, MessageValue)| match value {
            MessageValue::Number(number) => (*name, FluentValue::from(number)),
            MessageValue::Text(text) if language == Language::English => (*name, text.clone().into()),
            // A name such as "陈 小明" keeps its space.
            MessageValue::Text(text) => (*name, text.replace(' ', spacing::KEPT_SPACE).into()),
            MessageValue::Message(inner) => (*name, inner.filled(language).into()),
            MessageValue::Technique(id) => {
                let known = format(language, &format!("technique-{id}"), "", &FluentArgs::new());
                (*name, known.unwrap_or_else(|| id.clone()).into())
            }
        };
        let args: FluentArgs = self.values.iter().map(worded).collect();
        let text = catalogue::fill(language, self.id, "", &args);
        debug_assert!(text.is_some(), "no message {}", self.id);
        text.unwrap_or_else(|| self.id.to_owned())
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.in_language(Language::English))
    }
}

impl From<Message> for MessageValue {
    fn from(message: Message) -> Self {
        Self::Message(message)
    }
}

macro_rules! values {
    ($variant:ident, $convert:expr, $($source:ty),*) => {$(
        impl From<$source> for $crate::MessageValue {
            fn from(value: $source) -> Self {
                Self::$variant($convert(value))
            }
        }
    )*};
}
pub(crate) use values;
values!(Number, u64::from, u8, u32, u64);
values!(Number, |number| number as u64, usize);
values!(Text, String::from, String, &String, &str, char);
