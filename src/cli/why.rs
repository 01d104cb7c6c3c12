//! `why`: only the steps that settle one cell.

use std::ffi::OsString;

use super::flags::SolvingArgs;
use super::input::ReadingArgs;
use super::present::PresentArgs;
use super::{Failure, Outcome};
use crate::Question;

#[derive(clap::Args)]
pub(super) struct Args {
    /// A file, - for standard input, or the puzzle's own text
    puzzle: OsString,
    /// The cell, as r5c3 or E3; add a digit, as r5c3=4, to rule that digit in or out
    #[arg(value_name = "CELL[=DIGIT]")]
    question: Question,
    #[command(flatten)]
    solving: SolvingArgs,
    #[command(flatten)]
    present: PresentArgs,
    #[command(flatten)]
    reading: ReadingArgs,
}

pub(super) fn run(args: Args) -> Result<Outcome, Failure> {
    let input = args.reading.open(&[args.puzzle], args.solving.time_limit)?;
    args.present.run(input, &args.solving.options(), |record, options| {
        crate::why(&record.puzzle, args.question, options).map_err(Failure::new)
    })
}
