//! `lesson`: teaches one technique on paper.

use super::print::PrintArgs;
use super::{Failure, Outcome};
use crate::generate::{Kind, Request};
use crate::options::Voice;
use crate::symbols::Symbols;
use crate::teaching::course;
use crate::teaching::lesson::{Lesson, MOST_PUZZLES};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  whydoku lesson naked-pair -o lesson.pdf
  whydoku lesson minimal-cell --size 6 --key answers.pdf -o lesson.pdf
  whydoku lesson hidden-single --size 4 --symbols colours --voice child -o lesson.html")]
pub(super) struct Args {
    /// The technique; `whydoku techniques` lists them
    #[arg(value_name = "ID")]
    technique: String,
    /// The rules [default: classic, or what the technique calls for]
    #[arg(long)]
    kind: Option<Kind>,
    /// The number of rows, from 4 to 9 [default: 9]
    #[arg(long, value_name = "N")]
    size: Option<usize>,
    /// How many whole puzzles to set
    #[arg(short = 'n', long, value_name = "N", default_value_t = 4,
          value_parser = clap::value_parser!(u8).range(..=MOST_PUZZLES as i64))]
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
    /// Another seed gives other puzzles
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    #[command(flatten)]
    print: PrintArgs,
}

pub(super) fn run(
    Args { technique, kind, size, count, title, voice, symbols, seed, print }: Args,
) -> Result<Outcome, Failure> {
    let technique = course::technique(&technique).map_err(Failure::new)?;
    let printer = print.open(&[])?;
    let request = Request { kind, size, seed, ..Request::default() };
    let lesson = Lesson { title, request, symbols, voice, puzzles: count.into(), ..Lesson::default() };
    printer.print(lesson.on(technique, None).map_err(Failure::new)?).map(|()| Outcome::Done)
}
