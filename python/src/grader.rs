//! Grades a puzzle as the arguments ask, alone or in a batch.

use std::time::Instant;

use pyo3::prelude::*;
use serde::{Deserialize, Serialize};
use whydoku::{Graded, Options, Puzzle};

use crate::settings::Settings;

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Scale {
    Rating,
    Effort,
    #[default]
    All,
}

#[derive(Clone, Copy)]
pub struct Grader {
    scale: Scale,
    gives_reason: bool,
}

#[derive(Serialize)]
pub struct Judged {
    #[serde(flatten)]
    pub graded: Graded,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<Box<str>>,
}

impl Grader {
    pub fn new(settings: &Settings) -> PyResult<Self> {
        Ok(Self { scale: settings.or_default("scale")?, gives_reason: settings.or_default("reason")? })
    }

    pub fn grade(self, puzzle: &Puzzle, options: &Options) -> Judged {
        let started = self.gives_reason.then(Instant::now);
        let graded = match self.scale {
            Scale::Rating => whydoku::grade_rating(puzzle, options),
            Scale::Effort | Scale::All => whydoku::grade(puzzle, options),
        };
        let reason = graded.grade.as_ref().zip(started).map(|(grade, started)| {
            // The second solve gets what is left of the puzzle's time.
            let mut options = options.clone();
            options.time_limit = options.time_limit.map(|limit| limit.saturating_sub(started.elapsed()));
            grade.reason(puzzle, &options).in_language(options.language).into()
        });
        Judged { graded, reason }
    }
}
