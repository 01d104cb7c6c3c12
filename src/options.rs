//! The choices that shape a solve and its words.

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;
use std::time::Duration;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use crate::step::Rating;
use crate::symbols::Symbols;
use crate::techniques::{Technique, catalogue};

/// How to solve and how to say it. Start from `Options::default()` and set what you need.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Options {
    /// The order in which techniques are tried.
    pub pipeline: Pipeline,
    /// The techniques that may be used.
    pub allow: Techniques,
    /// Never argue from the puzzle having one solution.
    pub no_uniqueness: bool,
    /// Who the words are for.
    pub voice: Voice,
    /// What stands for the digits.
    pub symbols: Symbols,
    /// The language of the words.
    pub language: Language,
    /// Stop work on a puzzle after this long. It needs a clock, which WebAssembly lacks.
    pub time_limit: Option<Duration>,
    pub(crate) progress: Option<Listener>,
}

/// How far a long solve has got.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Progress {
    pub empty_cells: usize,
    pub rating: Rating,
}

/// Hears of progress many times a second during the slow searches.
#[derive(Clone)]
pub(crate) struct Listener(pub Arc<dyn Fn(Progress) + Send + Sync>);

impl fmt::Debug for Listener {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Listener")
    }
}

/// An order of techniques.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Pipeline {
    /// As people learn them: a named pattern before a chain, a chain before a trial.
    #[default]
    Teach,
    /// Sudoku Explainer's techniques: the steps behind the rating.
    Se,
}

/// Who an explanation is for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Voice {
    /// Short words and no coordinates; the picture points.
    Child,
    /// Every reason spelled out.
    #[default]
    Beginner,
    /// Standard names and notation.
    Expert,
}

/// The language of an explanation.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[non_exhaustive]
pub enum Language {
    /// English.
    #[default]
    #[serde(rename = "en")]
    #[cfg_attr(feature = "cli", value(name = "en", alias = "english"))]
    English,
    /// Malay, machine-translated, for the child's voice only.
    #[serde(rename = "ms")]
    #[cfg_attr(feature = "cli", value(name = "ms", alias = "malay"))]
    Malay,
}

/// A set of techniques; by default all of them. Parse one from ids and families:
/// `"singles,x-wing".parse()`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Techniques(Option<Vec<&'static Technique>>);

impl Techniques {
    pub(crate) fn only(techniques: impl IntoIterator<Item = &'static Technique>) -> Self {
        Self(Some(techniques.into_iter().collect()))
    }

    pub(crate) fn is_all(&self) -> bool {
        self.0.is_none()
    }

    #[inline]
    pub(crate) fn has(&self, technique: &Technique) -> bool {
        self.0.as_ref().is_none_or(|list| list.iter().any(|&listed| std::ptr::eq(listed, technique)))
    }
}

/// A name that is neither a technique's id nor a family.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a technique or a family; `whydoku techniques` lists them")]
pub struct UnknownTechnique(pub(crate) String);

impl FromStr for Techniques {
    type Err = UnknownTechnique;

    fn from_str(names: &str) -> Result<Self, UnknownTechnique> {
        let known = catalogue::entries().iter().map(|entry| entry.technique).collect_vec();
        let names = names.split(',').map(str::trim).filter(|name| !name.is_empty()).collect_vec();
        match names.iter().find(|name| !known.iter().any(|technique| technique.is_named(name))) {
            Some(&name) => Err(UnknownTechnique(name.to_owned())),
            None => Ok(Self::only(
                known.into_iter().filter(|technique| names.iter().any(|name| technique.is_named(name))),
            )),
        }
    }
}
