//! How a command ends, and what it says beside its results. Exit codes are decided here and nowhere else.

use std::io::{self, Write};
use std::process::ExitCode;

use super::language::language;
use super::{Said, progress};
use crate::{Message, ReadError, ReadErrorKind, message};

/// How a command that ran to its end went. The worse outcome is the greater.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Outcome {
    #[default]
    Done,
    /// A puzzle or a proof is at fault, and the result says why.
    Faulty,
    /// A row of a batch gave no result at all.
    Refused,
}

/// Why a command stopped early.
#[derive(Debug)]
pub(super) enum Failure {
    /// The command or a file could not be understood, read or written.
    Message(String),
    /// The reader of our output has seen enough.
    ClosedPipe,
}

impl Failure {
    pub fn new(message: impl Said) -> Self {
        Self::Message(message.said())
    }
}

/// The flag that would get past an error. The library knows no flags.
pub(super) fn advice(error: &ReadError) -> Option<Message> {
    Some(match error.kind() {
        ReadErrorKind::Prose => message!("advise-ignore-prose"),
        ReadErrorKind::UnclearSize => message!("advise-size"),
        ReadErrorKind::UnclearColumn => message!("advise-names-column"),
        _ => return None,
    })
}

/// An error with its place marked, and any advice.
pub(super) fn report(error: &ReadError) -> String {
    let advice = advice(error).map(|advice| format!("\n{}", message!("advice-line", advice).said()));
    error.report_in(language()) + &advice.unwrap_or_default()
}

impl From<ReadError> for Failure {
    fn from(error: ReadError) -> Self {
        Self::Message(report(&error))
    }
}

impl From<Message> for Failure {
    fn from(message: Message) -> Self {
        Self::new(message)
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        if error.kind() == io::ErrorKind::BrokenPipe {
            Self::ClosedPipe
        } else {
            Self::new(error.to_string())
        }
    }
}

impl From<serde_json::Error> for Failure {
    fn from(error: serde_json::Error) -> Self {
        io::Error::from(error).into()
    }
}

/// Writes a line to standard error. Unlike `eprintln!`, it survives a closed stream.
pub(super) fn tell(message: impl Said) {
    let _ = progress::suspend(|| io::stderr().write_all((message.said() + "\n").as_bytes()));
}

pub(super) fn note(text: impl Said) {
    tell(message!("note-line", text = text.said()));
}

pub(super) fn error(text: impl Said) {
    tell(message!("error-line", text = text.said()));
}

pub(super) fn status(result: Result<Outcome, Failure>) -> ExitCode {
    match result {
        Ok(Outcome::Done) | Err(Failure::ClosedPipe) => ExitCode::SUCCESS,
        Ok(Outcome::Faulty | Outcome::Refused) => ExitCode::from(1),
        Err(Failure::Message(message)) => {
            error(message);
            ExitCode::from(2)
        }
    }
}
