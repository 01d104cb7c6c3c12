//! `explain`: the solve, step by step.

use super::flags::SolvingArgs;
use super::input::InputArgs;
use super::present::PresentArgs;
use super::{Failure, Outcome};
use crate::{Pipeline, message};

#[derive(clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    input: InputArgs,
    /// The order in which techniques are tried
    #[arg(long, default_value = "teach")]
    pipeline: Pipeline,
    /// Take the fewest advanced steps, however hard, and not the path that is easiest to follow
    #[arg(long)]
    shortest: bool,
    #[command(flatten)]
    solving: SolvingArgs,
    #[command(flatten)]
    present: PresentArgs,
}

pub(super) fn run(args: Args) -> Result<Outcome, Failure> {
    let mut options = args.solving.options();
    (options.pipeline, options.shortest) = (args.pipeline, args.shortest);
    if args.shortest && args.pipeline == Pipeline::Se {
        return Err(message!("print-shortest-of-se").into());
    }
    args.present.run(args.input.open(args.solving.time_limit)?, &options, |record, options| {
        Ok(crate::explain(&record.puzzle, options))
    })
}
