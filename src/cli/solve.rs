//! `solve`: the answer, and whether it is the only one.

use std::io::Write;
use std::time::Duration;

use super::batch::{self, ThreadArgs};
use super::input::InputArgs;
use super::output::OutputArgs;
use super::{Failure, Outcome, Said, flags};
use crate::{Answer, Options, Status, message};

#[derive(clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    input: InputArgs,
    /// The form of the result; text draws one puzzle, and gives a line for each of many [default: text]
    #[arg(long)]
    format: Option<Format>,
    /// Stop work on a puzzle after this many seconds, and say so
    #[arg(long, value_name = "SECONDS", value_parser = flags::seconds)]
    time_limit: Option<Duration>,
    #[command(flatten)]
    output: OutputArgs,
    #[command(flatten)]
    threads: ThreadArgs,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Format {
    Text,
    Json,
}

pub(super) fn run(args: Args) -> Result<Outcome, Failure> {
    let input = args.input.open(args.time_limit)?;
    let output = args.output.open(input.paths())?;
    let (format, single) = (args.output.format(args.format, Format::Text)?, input.is_single());
    let on_bad = if format == Format::Json { batch::json_error } else { batch::text_error };
    let mut options = Options::default();
    (options.time_limit, options.language) = (args.time_limit, flags::language());
    batch::run(input, output, args.threads, on_bad, |record, out| {
        let answer = Answer::new(&record.puzzle, &options);
        match format {
            Format::Json => writeln!(out, "{}", serde_json::to_string(&answer)?)?,
            Format::Text if single => write!(out, "{}", answer.text(record.symbols))?,
            Format::Text => writeln!(out, "{}: {}", record.id().escape_debug(), answer.line())?,
        }
        if format == Format::Text
            && single
            && answer.status() == Status::NoSolution
            && answer.clash().is_none()
        {
            writeln!(out, "{}", message!("solve-see-explain").said())?;
        }
        Ok(flags::outcome(answer.status()))
    })
}
