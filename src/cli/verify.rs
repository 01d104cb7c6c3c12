//! `verify`: checks that explanations are proofs.

use std::io::Write;
use std::path::PathBuf;

use serde_json::{Value, json};

use super::language::language;
use super::output::OutputArgs;
use super::{Failure, Outcome, Said, input, progress};
use crate::{Verified, VerifyError, message, read_json, verify_value_in};

#[derive(clap::Args)]
pub(super) struct Args {
    /// The JSON of explain, why or hint: one result or many, or - for standard input
    #[arg(default_value = "-")]
    file: PathBuf,
    /// The form of the result [default: text]
    #[arg(long)]
    format: Option<Format>,
    #[command(flatten)]
    output: OutputArgs,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Text,
    Json,
}

pub(super) fn run(args: Args) -> Result<Outcome, Failure> {
    let (name, bytes) = input::open_file(&args.file)?;
    let format = args.output.format(args.format, Format::Text)?;
    let mut output =
        args.output.open(&[if args.file == *"-" { "/dev/stdin".into() } else { args.file.clone() }])?;
    let (mut count, mut understood, mut outcome) = (0, false, Outcome::Done);
    let mut failure = message!("nothing-to-verify", name = &name);
    for result in read_json(bytes) {
        let result = result.map_err(|error| error.in_file(&name))?;
        count += 1;
        let id = result["id"].as_str().map_or_else(|| count.to_string(), str::to_owned);
        let verdict = verify_value_in(&result, language());
        match &verdict {
            Err(VerifyError::Unreadable(reason)) => {
                failure = message!("nothing-to-verify-since", name = &name, reason)
            }
            _ => understood = true,
        }
        if verdict.is_err() {
            outcome = Outcome::Faulty;
        }
        let line = match format {
            Format::Text => format!("{}: {}\n", id.escape_debug(), as_text(&verdict)),
            Format::Json => format!("{}\n", as_json(&id, &verdict)),
        };
        output.write_all(line.as_bytes())?;
        progress::count(count, None);
    }
    if !understood {
        return Err(failure.into());
    }
    output.finish().map(|()| outcome)
}

fn as_text(verdict: &Result<Verified, VerifyError>) -> String {
    match verdict {
        Ok(verified) => verified.to_message().said(),
        Err(VerifyError::Unreadable(reason)) => message!("error-line", text = reason).said(),
        Err(fault) => message!("invalid-line", text = fault.said().replace(char::is_control, " ")).said(),
    }
}

fn as_json(id: &str, verdict: &Result<Verified, VerifyError>) -> Value {
    match verdict {
        Ok(Verified { steps, assuming_unique, checked_against_solution, .. }) => {
            json!({"id": id, "status": "valid", "steps": steps, "assuming_unique": assuming_unique,
                "checked_against_solution": checked_against_solution, "not_checked": Verified::NOT_CHECKED})
        }
        Err(VerifyError::Unreadable(reason)) => json!({"id": id, "status": "error", "error": reason}),
        Err(fault @ VerifyError::Step { number, .. }) => {
            json!({"id": id, "status": "invalid", "step": number, "error": fault.said()})
        }
        Err(fault) => json!({"id": id, "status": "invalid", "error": fault.said()}),
    }
}
