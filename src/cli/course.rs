//! `course`: a run of lessons with a teacher's guide.

use std::io::Write;
use std::path::PathBuf;

use indicatif::{ProgressBar, ProgressFinish};
use itertools::Itertools;

use super::print::PrintArgs;
use super::{Failure, Outcome};
use crate::teaching::course::{BUILT_IN, Course};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  whydoku course colours -o course.pdf
  whydoku course greater-than --key guide.pdf -o pupils.pdf
  whydoku course classic --source -o mine.toml
  whydoku course mine.toml -o mine.pdf")]
pub(super) struct Args {
    /// colours, classic, greater-than, difference, or a course file; leave it out to list them
    #[arg(value_name = "NAME|FILE")]
    course: Option<PathBuf>,
    /// Write the course's file, to copy and change
    #[arg(long, requires = "course")]
    source: bool,
    /// Another seed gives other puzzles [default: the course's own]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    print: PrintArgs,
}

pub(super) fn run(args: Args) -> Result<Outcome, Failure> {
    let Some(path) = args.course else {
        for (name, text) in BUILT_IN {
            let course = Course::read(text).map_err(Failure::new)?;
            writeln!(std::io::stdout(), "{name:<14}{} ({} lessons)", course.title, course.lesson_count())?;
        }
        return Ok(Outcome::Done);
    };
    let asked = path.display().to_string();
    let text = match BUILT_IN.iter().find(|(name, _)| *name == asked.replace("colors", "colours")) {
        Some(&(_, text)) => text.to_owned(),
        None => std::fs::read_to_string(&path).map_err(|cause| {
            let names = BUILT_IN.iter().map(|(name, _)| name).join(", ");
            Failure::new(format!("cannot read {asked}: {cause}; the built-in courses are {names}"))
        })?,
    };
    if args.source {
        let mut output = args.print.output.open(&[path])?;
        output.write_all(text.as_bytes())?;
        return output.finish().map(|()| Outcome::Done);
    }
    let in_file = |fault: String| Failure::new(format!("{asked}: {fault}"));
    let mut course = Course::read(&text).map_err(in_file)?;
    course.seed = args.seed.unwrap_or(course.seed);
    let printer = args.print.open(&[path])?;
    let bar = ProgressBar::new(course.lesson_count() as u64).with_finish(ProgressFinish::AndClear);
    let material = course.material(move || bar.inc(1)).map_err(in_file)?;
    printer.print(material).map(|()| Outcome::Done)
}
