//! `explain`: the solve, step by step.

use super::flags::SolvingArgs;
use super::input::InputArgs;
use super::present::PresentArgs;
use super::{Failure, Outcome};
use crate::Pipeline;

#[derive(clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    input: InputArgs,
    /// The order in which techniques are tried
    #[arg(long, default_value = "teach")]
    pipeline: Pipeline,
    #[command(flatten)]
    solving: SolvingArgs,
    #[command(flatten)]
    present: PresentArgs,
}

pub(super) fn run(args: Args) -> Result<Outcome, Failure> {
    let mut options = args.solving.options();
    options.pipeline = args.pipeline;
    args.present.run(args.input.open(args.solving.time_limit)?, &options, |record, options| {
        Ok(crate::explain(&record.puzzle, options))
    })
}
