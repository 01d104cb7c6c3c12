//! The languages that words can be put into.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::catalogue;

/// The language of the words.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[non_exhaustive]
pub enum Language {
    /// English.
    #[default]
    #[serde(rename = "en")]
    #[cfg_attr(feature = "cli", value(name = "en", alias = "english"))]
    English,
    /// Malay, machine-translated.
    #[serde(rename = "ms")]
    #[cfg_attr(feature = "cli", value(name = "ms", alias = "malay"))]
    Malay,
    /// Simplified Chinese, machine-translated.
    #[serde(rename = "zh")]
    #[cfg_attr(feature = "cli", value(name = "zh", alias = "chinese"))]
    Chinese,
    /// The user's own messages. It is English until a [`Translation`](crate::Translation) is installed.
    #[serde(rename = "custom")]
    #[cfg_attr(feature = "cli", value(skip))]
    Custom,
}

impl Language {
    /// The languages that come with the library.
    pub const BUILT_IN: &[Self] = &[Self::English, Self::Malay, Self::Chinese];

    /// The BCP 47 tag, as for HTML's `lang`.
    pub fn tag(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Malay => "ms",
            Self::Chinese => "zh",
            Self::Custom => catalogue::translated(self).map_or("en", |own| &own.tag),
        }
    }

    /// `ltr` or `rtl`, as for HTML's `dir`.
    pub fn direction(self) -> &'static str {
        let direction =
            self.tag().parse().map(|tag: unic_langid::LanguageIdentifier| tag.character_direction());
        if direction == Ok(unic_langid::CharacterDirection::RTL) { "rtl" } else { "ltr" }
    }

    /// Its messages as one Fluent file, for a translator to start from. Those of `Custom` are the English.
    pub fn messages(self) -> String {
        catalogue::embedded(if self == Self::Custom { Self::English } else { self }).join("\n")
    }
}
