//! The library's errors as the exceptions of `whydoku/_errors.py`, and its notes as warnings.

use std::fmt::Display;

use pyo3::call::PyCallArgs;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use serde::Serialize;
use whydoku::{GenerateError, GenerateErrorKind, Language, ReadError, ReadErrorKind, VerifyError};

fn exception(class: &str, arguments: impl for<'py> PyCallArgs<'py>) -> PyErr {
    Python::attach(|py| {
        let made = py.import("whydoku._errors").and_then(|errors| errors.getattr(class)?.call1(arguments));
        made.map_or_else(|failure| failure, PyErr::from_value)
    })
}

pub fn read(error: &ReadError, file: Option<&str>) -> PyErr {
    let kind = match error.kind() {
        ReadErrorKind::Puzzle(_) => "puzzle",
        ReadErrorKind::Empty => "empty",
        ReadErrorKind::Several => "several",
        ReadErrorKind::UnknownRule => "unknown-rule",
        ReadErrorKind::Prose => "prose",
        ReadErrorKind::UnclearSize => "unclear-size",
        ReadErrorKind::UnclearColumn => "unclear-column",
        ReadErrorKind::Contradicted => "contradicted",
        ReadErrorKind::OnServer => "on-server",
        ReadErrorKind::TooLarge => "too-large",
        ReadErrorKind::NotText => "not-text",
        ReadErrorKind::Io => "io",
        _ => "malformed",
    };
    let id = Some(error.id().to_owned()).filter(|id| !id.is_empty());
    let (reason, file) = (error.message().to_owned(), file.map(str::to_owned));
    exception("ReadError", (error.to_string(), kind, reason, file, error.line(), error.column(), id))
}

pub fn write(cause: impl Display) -> PyErr {
    exception("WriteError", (cause.to_string(),))
}

pub fn generate(error: &GenerateError) -> PyErr {
    let kind = match error.kind() {
        GenerateErrorKind::Grid => "grid",
        GenerateErrorKind::Level => "level",
        GenerateErrorKind::Technique => "technique",
        GenerateErrorKind::Givens => "givens",
        GenerateErrorKind::Marks => "marks",
        GenerateErrorKind::Effort => "effort",
        _ => "request",
    };
    exception("GenerateError", (error.to_string(), kind))
}

pub fn verify(error: &VerifyError, language: Language) -> PyErr {
    let message = error.to_message().in_language(language);
    match error {
        VerifyError::Step { number, technique, .. } => {
            exception("VerifyError", (message, "step", *number, technique.clone()))
        }
        VerifyError::Claim(_) => exception("VerifyError", (message, "claim")),
        _ => exception("VerifyError", (message, "unreadable")),
    }
}

pub fn warn(py: Python<'_>, notes: impl IntoIterator<Item = impl Display>) -> PyResult<()> {
    let tell = |note: String| py.import("whydoku._errors")?.call_method1("warn", (note,)).map(drop);
    notes.into_iter().map(|note| note.to_string()).try_for_each(tell)
}

pub fn json(result: &impl Serialize) -> PyResult<String> {
    serde_json::to_string(result).map_err(|cause| PyValueError::new_err(cause.to_string()))
}
