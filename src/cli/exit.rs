//! How a command ends. Exit codes are decided here and nowhere else.

use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

use crate::formats::ReadError;

pub(super) const HELP: &str = "Exit status: 0 done; 1 a puzzle, a row of a batch or a proof is at fault; \
                               2 the command or the file could not be understood.";

/// How a command that ran to its end went. The worse outcome is the greater.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Outcome {
    #[default]
    Done,
    /// A puzzle or a proof is at fault, and the result says why.
    Faulty,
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
    pub fn new(message: impl Display) -> Self {
        Self::Message(message.to_string())
    }
}

impl From<ReadError> for Failure {
    fn from(error: ReadError) -> Self {
        Self::Message(error.report())
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        if error.kind() == io::ErrorKind::BrokenPipe { Self::ClosedPipe } else { Self::new(error) }
    }
}

impl From<serde_json::Error> for Failure {
    fn from(error: serde_json::Error) -> Self {
        io::Error::from(error).into()
    }
}

/// Writes a line to standard error. Unlike `eprintln!`, it survives a closed stream.
pub(super) fn tell(message: impl Display) {
    let _ = writeln!(io::stderr(), "{message}");
}

pub(super) fn status(result: Result<Outcome, Failure>) -> ExitCode {
    match result {
        Ok(Outcome::Done) | Err(Failure::ClosedPipe) => ExitCode::SUCCESS,
        Ok(Outcome::Faulty) => ExitCode::from(1),
        Err(Failure::Message(message)) => {
            tell(format_args!("error: {message}"));
            ExitCode::from(2)
        }
    }
}
