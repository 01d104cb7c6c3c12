//! `verify`: checks that explanations are proofs.

use std::fs::File;
use std::io::{self, BufReader, Read, Write};
use std::path::PathBuf;

use serde_json::{Value, json};

use super::output::OutputArgs;
use super::{Failure, Outcome};
use crate::jobs::verify::{Verified, VerifyError, verify_value};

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
    let standard = args.file.as_os_str() == "-";
    let name = if standard { "standard input".into() } else { args.file.display().to_string() };
    let bytes: Box<dyn Read> = match standard {
        true => Box::new(io::stdin()),
        false => Box::new(
            File::open(&args.file).map_err(|cause| Failure::new(format!("cannot read {name}: {cause}")))?,
        ),
    };
    let format = args.output.format(args.format, Format::Text)?;
    let mut output = args.output.open(std::slice::from_ref(&args.file))?;
    let (mut count, mut understood, mut outcome) = (0, false, Outcome::Done);
    for result in serde_json::Deserializer::from_reader(BufReader::new(bytes)).into_iter::<Value>() {
        let result = result.map_err(|cause| Failure::new(format!("cannot read {name} as JSON: {cause}")))?;
        count += 1;
        let id = result["id"].as_str().map_or_else(|| count.to_string(), str::to_owned);
        let verdict = verify_value(&result);
        understood |= !matches!(verdict, Err(VerifyError::Unreadable(_)));
        if verdict.is_err() {
            outcome = Outcome::Faulty;
        }
        let line = match format {
            Format::Text => format!("{}: {}\n", id.escape_debug(), as_text(&verdict)),
            Format::Json => format!("{}\n", as_json(&id, &verdict)),
        };
        output.write_all(line.as_bytes())?;
    }
    output.finish()?;
    if understood { Ok(outcome) } else { Err(Failure::new(format!("{name} holds no explanation to check"))) }
}

fn as_text(verdict: &Result<Verified, VerifyError>) -> String {
    match verdict {
        Ok(Verified { steps: 1, assuming_unique: 0 }) => "valid, 1 step".into(),
        Ok(Verified { steps, assuming_unique: 0 }) => format!("valid, {steps} steps"),
        Ok(Verified { steps, assuming_unique }) => {
            format!(
                "valid, {steps} steps ({assuming_unique} by uniqueness, checked against the one solution)"
            )
        }
        Err(VerifyError::Unreadable(reason)) => format!("error: {reason}"),
        Err(fault) => format!("invalid: {}", fault.to_string().replace(char::is_control, " ")),
    }
}

fn as_json(id: &str, verdict: &Result<Verified, VerifyError>) -> Value {
    match verdict {
        Ok(Verified { steps, assuming_unique }) => {
            json!({"id": id, "status": "valid", "steps": steps, "assuming_unique": assuming_unique})
        }
        Err(VerifyError::Unreadable(reason)) => json!({"id": id, "status": "error", "error": reason}),
        Err(fault @ VerifyError::Step { number, .. }) => {
            json!({"id": id, "status": "invalid", "step": number, "error": fault.to_string()})
        }
        Err(fault) => json!({"id": id, "status": "invalid", "error": fault.to_string()}),
    }
}
