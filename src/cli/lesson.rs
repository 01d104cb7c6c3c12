//! `lesson`: teaches one technique on paper.

use super::generate::RequestArgs;
use super::print::{PrintArgs, SlideArgs};
use super::{Failure, Outcome, exit, flags};
use crate::{LessonPlan, Symbols, Voice};

#[derive(clap::Args)]
#[command(
    mut_arg("size", |flag| flag.help("The number of rows, from 4 to 9 [default: 9]")),
    mut_arg("seed", |flag| flag.help("Another seed gives other puzzles [default: 1]")),
    mut_arg("needs", |flag| flag.hide(true)),
    mut_arg("key", |flag| flag.conflicts_with("slides"))
)]
pub(super) struct Args {
    /// A technique, which `whydoku techniques` lists, or a topic: four-colours, rows, columns-and-boxes,
    /// cut-and-stick, checking, cycles, partial-orders, hasse-diagrams, linear-extensions, shidoku, subtraction,
    /// difference-pairs, duplex or combination-table; in a course file, also revision
    #[arg(value_name = "ID")]
    technique: String,
    #[command(flatten)]
    request: RequestArgs,
    /// How many whole puzzles to set
    #[arg(short = 'n', long, value_name = "N", default_value_t = 4,
          value_parser = clap::value_parser!(u8).range(..=LessonPlan::MOST_PUZZLES as i64))]
    count: u8,
    /// The heading [default: the technique's name]
    #[arg(long)]
    title: Option<String>,
    /// Who the words are for
    #[arg(long, default_value = "beginner")]
    voice: Voice,
    /// What stands for the digits
    #[arg(long, default_value = "digits")]
    symbols: Symbols,
    #[command(flatten)]
    print: PrintArgs,
    #[command(flatten)]
    show: SlideArgs,
}

pub(super) fn run(args: Args) -> Result<Outcome, Failure> {
    let (printer, mut plan) = (args.print.open(&[])?, LessonPlan::default());
    plan.request = args.request.with_seed(1)?;
    (plan.title, plan.symbols, plan.voice) = (args.title, args.symbols, args.voice);
    (plan.puzzles, plan.language, plan.minutes) = (args.count.into(), flags::language(), args.show.minutes);
    let lesson = plan.on(&args.technique).map_err(Failure::new)?;
    if args.show.slides {
        lesson.notes.iter().for_each(exit::note);
        return printer.project(&lesson.slides()).map(|()| Outcome::Done);
    }
    printer.print(lesson.material()).map(|()| Outcome::Done)
}
