//! The choices that shape a solve and its words.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::messages::Language;
use crate::puzzle::symbols::Symbols;
use crate::puzzle::{Layout, Puzzle};
use crate::solver::engine::{Listener, Permit, Progress, Watch};
use crate::techniques::Techniques;
use crate::wording::{Narrator, Speaker, Voice};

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
    /// Take the fewest advanced steps, by anything short of a trial, and not the path that is easiest
    /// to follow. The `se` pipeline has only the one path.
    pub shortest: bool,
    /// Who the words are for.
    pub voice: Voice,
    /// What stands for the digits.
    pub symbols: Symbols,
    /// The language of the words.
    pub language: Language,
    /// Stop work on a puzzle after this long. It needs a clock, which WebAssembly lacks.
    pub time_limit: Option<Duration>,
    /// How many threads the nested chains of one very hard puzzle may use; 0 is taken as 1. The
    /// result is the same with any number.
    pub threads: usize,
    pub(crate) progress: Option<Listener>,
    pub(crate) cancel: Option<Arc<AtomicBool>>,
}

impl Options {
    /// Has `listener` told of progress, many times a second during the slow searches.
    #[must_use]
    pub fn on_progress(self, listener: impl Fn(Progress) + Send + Sync + 'static) -> Self {
        Self { progress: Some(Listener(Arc::new(listener))), ..self }
    }

    /// Once `flag` is set, from any thread, the work ends as if its time had run out.
    ///
    /// ```
    /// use std::sync::{Arc, atomic::AtomicBool};
    /// use whydoku::{Options, Status};
    ///
    /// let hard = "..54.7.8.....95........8..2.8..6..1.9...8...3..27..8...54.7.1..6..3......7.....4.".parse()?;
    /// let options = Options::default().cancelled_by(Arc::new(AtomicBool::new(true)));
    /// assert_eq!(whydoku::grade(&hard, &options).status, Status::TimedOut);
    /// # Ok::<(), whydoku::ReadError>(())
    /// ```
    #[must_use]
    pub fn cancelled_by(self, flag: Arc<AtomicBool>) -> Self {
        Self { cancel: Some(flag), ..self }
    }

    /// `is_unique` says whether the puzzle is known to have exactly one solution.
    pub(crate) fn permit(&self, is_unique: bool) -> Permit<'_> {
        Permit { techniques: &self.allow, uniqueness: is_unique && !self.no_uniqueness }
    }

    /// Starts the clock, if there is a limit.
    pub(crate) fn watch(&self) -> Watch<'_> {
        let mut watch = Watch::new(self.time_limit, self.progress.as_ref(), self.cancel.as_ref());
        watch.threads = self.threads;
        watch
    }

    pub(crate) fn speaker<'a>(&self, layout: &'a Layout) -> Speaker<'a> {
        Speaker::new(layout, self.voice, self.language, self.symbols)
    }

    pub(crate) fn narrator<'a>(&self, puzzle: &'a Puzzle) -> Narrator<'a> {
        Narrator::new(puzzle, self.speaker(puzzle.layout()))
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
