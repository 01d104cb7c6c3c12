//! Flags that several commands share, turned into [`Options`].

use std::io::IsTerminal;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish};

use super::Outcome;
use crate::formats::Record;
use crate::jobs::options::Options;
use crate::jobs::status::Status;
use crate::messages::Language;
use crate::puzzle::symbols::Symbols;
use crate::solver::engine::{Listener, Progress};
use crate::techniques::Techniques;
use crate::wording::Voice;

#[derive(clap::Args, Clone, Debug)]
pub(super) struct SolvingArgs {
    /// Use only these techniques or families, such as singles,x-wing
    #[arg(long, value_name = "ID,…")]
    allow: Option<Techniques>,
    /// Never argue from the puzzle having one solution
    #[arg(long)]
    no_uniqueness: bool,
    /// Stop work on a puzzle after this many seconds, and say so
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<Duration>,
}

pub(super) fn seconds(text: &str) -> Result<Duration, String> {
    let (number, unit) =
        text.strip_suffix("ms").map_or((text.trim_end_matches('s'), 1.0), |number| (number, 1e-3));
    let duration =
        number.parse::<f64>().ok().and_then(|number| Duration::try_from_secs_f64(number * unit).ok());
    duration.ok_or_else(|| "expected a number of seconds, such as 10 or 0.5".into())
}

impl SolvingArgs {
    pub fn options(&self) -> Options {
        let allow = self.allow.clone().unwrap_or_default();
        Options {
            allow,
            no_uniqueness: self.no_uniqueness,
            time_limit: self.time_limit,
            ..Options::default()
        }
    }
}

#[derive(clap::Args, Clone, Copy, Debug)]
pub(super) struct WordingArgs {
    /// Who the words are for [default: beginner; child for a puzzle typed in colours]
    #[arg(long)]
    voice: Option<Voice>,
    /// What stands for the digits [default: as the puzzle was typed]
    #[arg(long)]
    symbols: Option<Symbols>,
    /// The language of the words; Malay is machine-translated and has the child's voice only
    #[arg(long, alias = "lang", default_value = "en")]
    language: Language,
}

impl WordingArgs {
    /// The options with these words, for a puzzle that was typed in `typed`.
    pub fn apply(self, options: &Options, typed: Symbols) -> Options {
        let is_for_children = typed == Symbols::Colours || self.language == Language::Malay;
        let voice = self.voice.unwrap_or(if is_for_children { Voice::Child } else { Voice::Beginner });
        Options { voice, symbols: self.symbols.unwrap_or(typed), language: self.language, ..options.clone() }
    }
}

/// The options with a progress line for a slow puzzle, if a person is watching. The line goes
/// when the options are dropped.
pub(super) fn with_progress(options: Options, record: &Record) -> Options {
    const DELAY: Duration = Duration::from_millis(500);
    if !std::io::stderr().is_terminal() {
        return options;
    }
    let (id, started, bar) = (record.id().escape_debug().to_string(), Instant::now(), Mutex::new(None));
    let show = move |Progress { empty_cells, rating }| {
        if started.elapsed() > DELAY {
            let mut bar = bar.lock().unwrap_or_else(PoisonError::into_inner);
            let bar =
                bar.get_or_insert_with(|| ProgressBar::new_spinner().with_finish(ProgressFinish::AndClear));
            bar.set_message(format!("puzzle {id}: {empty_cells} cells to go, hardest step so far {rating}"));
        }
    };
    Options { progress: Some(Listener(Arc::new(show))), ..options }
}

pub(super) fn outcome(status: Status) -> Outcome {
    if status.is_fault() { Outcome::Faulty } else { Outcome::Done }
}
