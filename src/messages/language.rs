//! The languages that words can be put into.

use serde::{Deserialize, Serialize};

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
    /// The user's own messages. Until they are installed it is English.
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
            Self::Custom => "en",
        }
    }
}
