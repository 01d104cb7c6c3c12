//! `grade`: how hard each puzzle is.

use std::io::Write;

use serde::Serialize;

use super::batch::{self, ThreadArgs};
use super::flags::{self, SolvingArgs};
use super::input::InputArgs;
use super::output::OutputArgs;
use super::{Failure, Outcome};
use crate::grade::{self, Graded};

#[derive(clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    input: InputArgs,
    /// The form of the result [default: table]
    #[arg(long)]
    format: Option<Format>,
    /// What to measure
    #[arg(long, default_value = "all")]
    scale: Scale,
    #[command(flatten)]
    solving: SolvingArgs,
    #[command(flatten)]
    output: OutputArgs,
    #[command(flatten)]
    threads: ThreadArgs,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Format {
    Table,
    Json,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Scale {
    Rating,
    All,
}

#[derive(Serialize)]
struct Json<'a> {
    id: &'a str,
    #[serde(flatten)]
    graded: &'a Graded,
}

pub(super) fn run(args: Args) -> Result<Outcome, Failure> {
    let input = args.input.open()?;
    let output = args.output.open(input.paths())?;
    let (format, options) = (args.output.format(args.format, Format::Table), args.solving.options());
    let on_bad = if format == Format::Json { batch::json_error } else { batch::text_error };
    batch::run(input, output, args.threads, on_bad, |record, out| {
        let graded = grade::grade(&record.puzzle, &options);
        match (format, &graded.grade) {
            (Format::Json, _) => {
                serde_json::to_writer(&mut *out, &Json { id: record.id(), graded: &graded })?
            }
            (_, Some(grade)) => write!(
                out,
                "{}\t{}\t{}\t{}\t{}",
                record.id(),
                grade.rating,
                grade.pearl,
                grade.diamond,
                grade.level.id()
            )?,
            (_, None) => write!(out, "{}\t{}", record.id(), graded.status.id())?,
        }
        out.push(b'\n');
        Ok(flags::outcome(graded.status))
    })
}
