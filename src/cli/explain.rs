//! `explain`: the solve, step by step.

use std::io::Write;

use super::batch::{self, ThreadArgs};
use super::flags::{self, SolvingArgs, WordingArgs};
use super::input::InputArgs;
use super::output::OutputArgs;
use super::{Failure, Outcome};
use crate::options::{Options, Pipeline};
use crate::{document, explain};

#[derive(clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    input: InputArgs,
    /// The form of the result [default: text]
    #[arg(long)]
    format: Option<Format>,
    /// The order in which techniques are tried
    #[arg(long, default_value = "teach")]
    pipeline: Pipeline,
    #[command(flatten)]
    wording: WordingArgs,
    #[command(flatten)]
    solving: SolvingArgs,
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
    let input = args.input.open()?;
    let output = args.output.open(input.paths())?;
    let (format, single) = (args.output.format(args.format, Format::Text), input.is_single());
    let options = Options { pipeline: args.pipeline, ..args.solving.options() };
    let on_bad = if format == Format::Json { batch::json_error } else { batch::text_error };
    batch::run(input, output, args.threads, on_bad, |record, out| {
        let options = args.wording.apply(&options, record.symbols);
        let explanation = explain::explain(&record.puzzle, &flags::with_progress(options.clone(), record));
        match format {
            Format::Json => writeln!(out, "{}", serde_json::to_string(&explanation)?)?,
            Format::Text if single => write!(out, "{}", document::text::explanation(&explanation, &options))?,
            Format::Text => {
                let text = document::text::explanation(&explanation, &options);
                writeln!(out, "== {} ==\n\n{text}", record.id().escape_debug())?;
            }
        }
        Ok(flags::outcome(explanation.status))
    })
}
