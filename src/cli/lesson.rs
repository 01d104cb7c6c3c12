//! `lesson`: teaches one technique on paper.

use super::generate::RequestArgs;
use super::print::PrintArgs;
use super::{Failure, Outcome};
use crate::puzzle::symbols::Symbols;
use crate::teach::course;
use crate::teach::lesson::{Lesson, MOST_PUZZLES};
use crate::wording::Voice;

#[derive(clap::Args)]
#[command(
    mut_arg("size", |flag| flag.help("The number of rows, from 4 to 9 [default: 9]")),
    mut_arg("seed", |flag| flag.help("Another seed gives other puzzles [default: 1]")),
    mut_arg("needs", |flag| flag.hide(true))
)]
pub(super) struct Args {
    /// The technique; `whydoku techniques` lists them
    #[arg(value_name = "ID")]
    technique: String,
    #[command(flatten)]
    request: RequestArgs,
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
    #[command(flatten)]
    print: PrintArgs,
}

pub(super) fn run(
    Args { technique, request, count, title, voice, symbols, print }: Args,
) -> Result<Outcome, Failure> {
    let technique = course::technique(&technique).map_err(Failure::new)?;
    let printer = print.open(&[])?;
    let request = request.with_seed(1)?;
    if request.needs.as_ref().is_some_and(|needs| needs != technique.id) {
        return Err(Failure::new(format!("this lesson's puzzles need {}; leave out --needs", technique.id)));
    }
    let lesson = Lesson { title, request, symbols, voice, puzzles: count.into(), ..Lesson::default() };
    printer.print(lesson.on(technique, None).map_err(Failure::new)?).map(|()| Outcome::Done)
}
