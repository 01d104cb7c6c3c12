//! The calls on one puzzle.

use pyo3::prelude::*;
use serde::Serialize;
use whydoku::{Answer, Depth, Options, Puzzle, Question, ReadOptions, VerifyError, Walkthrough};

use crate::drawn::Drawn;
use crate::grader::Grader;
use crate::puzzle::{self, Record};
use crate::settings::{Settings, bad_value};
use crate::{errors, worker};

/// A result that does not name its puzzle by itself.
#[derive(Serialize)]
pub struct WithId<'a, T> {
    pub id: &'a str,
    #[serde(flatten)]
    pub result: &'a T,
}

fn run<T: Send + 'static>(
    py: Python<'_>,
    record: &Record,
    settings: &Settings,
    work: impl FnOnce(Puzzle, Options) -> PyResult<T> + Send + 'static,
) -> PyResult<T> {
    let (puzzle, mut options) = (record.named(), settings.options(record.0.symbols)?);
    options.threads = settings.threads()?;
    worker::run(py, move |cancel| work(puzzle, options.cancelled_by(cancel)))?
}

/// The JSON, and the answer drawn in characters.
#[pyfunction]
pub fn solve(py: Python<'_>, record: &Record, settings: Settings) -> PyResult<(String, String)> {
    run(py, record, &settings, |puzzle, options| {
        let answer = Answer::new(&puzzle, &options);
        Ok((errors::json(&answer)?, answer.text(options.symbols)))
    })
}

#[pyfunction]
pub fn grade(py: Python<'_>, record: &Record, settings: Settings) -> PyResult<String> {
    let grader = Grader::new(&settings)?;
    run(py, record, &settings, move |puzzle, options| {
        let result = &grader.grade(&puzzle, &options);
        errors::json(&WithId { id: puzzle.id().unwrap_or_default(), result })
    })
}

#[pyfunction]
pub fn explain(py: Python<'_>, record: &Record, settings: Settings) -> PyResult<Drawn> {
    run(py, record, &settings, |puzzle, options| {
        Ok(Drawn::solve(Walkthrough::new(whydoku::explain(&puzzle, &options), &options)))
    })
}

#[pyfunction]
pub fn why(py: Python<'_>, record: &Record, settings: Settings) -> PyResult<Drawn> {
    let question: Question =
        settings.parsed("cell")?.ok_or_else(|| bad_value("cell", "expected one, such as r5c3"))?;
    run(py, record, &settings, move |puzzle, options| {
        let answer = whydoku::why(&puzzle, question, &options).map_err(|cause| bad_value("cell", cause))?;
        Ok(Drawn::solve(Walkthrough::new(answer, &options)))
    })
}

#[pyfunction]
pub fn hint(py: Python<'_>, record: &Record, settings: Settings) -> PyResult<Drawn> {
    let mut attempt = match settings.get::<String>("position")? {
        Some(text) => {
            let mut options = ReadOptions::default();
            // The rules are the puzzle's business.
            (options.size, options.ignores_prose) = (Some(record.0.puzzle.size()), true);
            let grid = puzzle::only(py, &text, options)?;
            grid.attempt_at(&record.0.puzzle).map_err(|error| errors::read(&error, None))?
        }
        None => record.0.attempt().unwrap_or_default(),
    };
    attempt.partial_marks = settings.or_default("partial_marks")?;
    let (depth, all) = (settings.get("depth")?.unwrap_or(Depth::Where), settings.or_default("all")?);
    run(py, record, &settings, move |puzzle, options| {
        let hint = match all {
            true => whydoku::open_steps(&puzzle, &attempt, &options),
            false => whydoku::hint(&puzzle, &attempt, depth, &options),
        };
        Ok(Drawn::hint(hint, puzzle, options))
    })
}

/// The JSON, and what was checked in words.
#[pyfunction]
pub fn verify(py: Python<'_>, json: String, settings: Settings) -> PyResult<(String, String)> {
    let language = settings.language()?;
    let checked = worker::run(py, move |_| {
        let result = serde_json::from_str(json.trim_start_matches('\u{feff}')).map_err(|cause| {
            let reason = whydoku::message!("result-not-json", cause = cause.to_string());
            VerifyError::Unreadable(reason.in_language(language))
        })?;
        whydoku::verify_value_in(&result, language)
    })?;
    let verified = checked.map_err(|error| errors::verify(&error, language))?;
    Ok((errors::json(&verified)?, verified.to_message().in_language(language)))
}
