//! Flags that several commands share, turned into [`Options`].

use std::time::{Duration, Instant};

pub(super) use super::language::language;
use super::{Outcome, progress};
use crate::{Language, Options, Progress, Record, Status, Symbols, Techniques, Voice, message};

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
    pub time_limit: Option<Duration>,
}

pub(super) fn seconds(text: &str) -> Result<Duration, String> {
    let (number, unit) =
        text.strip_suffix("ms").map_or((text.trim_end_matches('s'), 1.0), |number| (number, 1e-3));
    let duration =
        number.parse::<f64>().ok().and_then(|number| Duration::try_from_secs_f64(number * unit).ok());
    duration.ok_or_else(|| message!("expected-seconds").to_string())
}

impl SolvingArgs {
    pub fn options(&self) -> Options {
        let mut options = Options::default();
        options.language = language();
        options.allow = self.allow.clone().unwrap_or_default();
        (options.no_uniqueness, options.time_limit) = (self.no_uniqueness, self.time_limit);
        options
    }
}

#[derive(clap::Args, Clone, Copy, Debug)]
pub(super) struct WordingArgs {
    /// Who the words are for [default: beginner; child for a puzzle typed in colours, and in Malay]
    #[arg(long)]
    voice: Option<Voice>,
    /// What stands for the digits [default: as the puzzle was typed]
    #[arg(long)]
    symbols: Option<Symbols>,
}

impl WordingArgs {
    /// The options with these words, for a puzzle that was typed in `typed`.
    pub fn apply(self, options: &Options, typed: Symbols) -> Options {
        let is_for_children = typed == Symbols::Colours || language() == Language::Malay;
        let voice = self.voice.unwrap_or(if is_for_children { Voice::Child } else { Voice::Beginner });
        let mut options = options.clone();
        (options.voice, options.symbols, options.language) =
            (voice, self.symbols.unwrap_or(typed), language());
        options
    }
}

/// The options with which a slow puzzle says how far it has got, if a person is watching.
pub(super) fn with_progress(options: Options, record: &Record) -> Options {
    if !progress::is_watched() {
        return options;
    }
    let (id, started) = (record.id().escape_debug().to_string(), Instant::now());
    options.on_progress(move |Progress { empty_cells, rating, .. }| {
        if started.elapsed() > progress::DELAY {
            progress::say(&message!("puzzle-progress", id = &id, empty_cells, rating = rating.to_string()));
        }
    })
}

pub(super) fn outcome(status: Status) -> Outcome {
    if status.is_fault() { Outcome::Faulty } else { Outcome::Done }
}
