//! `convert`: the same puzzles in another format.

use super::batch::{self, ThreadArgs};
use super::input::InputArgs;
use super::output::OutputArgs;
use super::{Failure, Outcome};

#[derive(clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    input: InputArgs,
    #[command(flatten)]
    output: OutputArgs,
    #[command(flatten)]
    threads: ThreadArgs,
}

pub(super) fn run(args: Args) -> Result<Outcome, Failure> {
    let input = args.input.open()?;
    let output = args.output.open(input.paths())?;
    batch::run(input, output, args.threads, batch::json_error, |record, out| {
        serde_json::to_writer(&mut *out, &record.puzzle)?;
        out.push(b'\n');
        Ok(Outcome::Done)
    })
}
