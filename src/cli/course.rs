//! `course`: a run of lessons with a teacher's guide.

use std::io::Write;
use std::path::PathBuf;

use itertools::Itertools;

use super::generate::RequestArgs;
use super::print::{PrintArgs, SlideArgs};
use super::worksheet::NamesArgs;
use super::{Failure, Outcome, Said, exit, flags, input};
use crate::{Course, Kind, LessonPlan, Request, Symbols, TeachError, message};

#[derive(clap::Args)]
#[command(
    mut_arg("kind", |flag| flag.help("The rules")),
    mut_arg("size", |flag| flag.help("The number of rows, from 4 to 9")),
    mut_arg("level", |flag| flag.help("How hard")),
    mut_arg("seed", |flag| flag.help("Another seed gives other puzzles")),
    mut_arg("needs", |flag| flag.hide(true)),
    mut_arg("slides", |flag| flag.conflicts_with_all(["key", "names", "class"]))
)]
pub(super) struct Args {
    /// colours, classic, greater-than, difference, subtraction, killer, chains, or a course file [default: by --kind; with no flags, a list]
    #[arg(value_name = "NAME|FILE")]
    course: Option<PathBuf>,
    /// Write the course's file, to copy and change
    #[arg(long, requires = "course", conflicts_with_all = ["count", "format", "paper", "key", "pictures", "kind", "size", "boxes", "level", "symmetry", "givens", "marks", "seed", "symbols", "slides", "minutes", "names", "class"])]
    source: bool,
    /// How many whole puzzles each lesson sets
    #[arg(short = 'n', long, value_name = "N", value_parser = clap::value_parser!(u8).range(..=LessonPlan::MOST_PUZZLES as i64))]
    count: Option<u8>,
    /// What stands for the digits [default: the course's own choice]
    #[arg(long)]
    symbols: Option<Symbols>,
    #[command(flatten)]
    names: NamesArgs,
    #[command(flatten)]
    show: SlideArgs,
    #[command(flatten, next_help_heading = "For every lesson, in place of the course's own choice")]
    request: RequestArgs,
    #[command(flatten)]
    print: PrintArgs,
}

/// The built-in course that the flags call for, if they ask for any.
fn implied(args: &Args) -> Option<PathBuf> {
    let name = match (args.request.kind, args.request.size) {
        (Some(Kind::GreaterThan), _) => "greater-than",
        (Some(Kind::Difference | Kind::Duplex), _) => "difference",
        (Some(Kind::Killer), _) => "killer",
        (None | Some(Kind::Classic), Some(4)) => "colours",
        (None, None) if !args.print.is_asked() => return None,
        _ => "classic",
    };
    Some(name.into())
}

pub(super) fn run(args: Args) -> Result<Outcome, Failure> {
    if args.request.needs.is_some() {
        return Err(Failure::new(message!("course-own-needs")));
    }
    let Some(path) = args.course.clone().or_else(|| implied(&args)) else {
        for name in Course::BUILT_IN {
            let text = Course::built_in(name, flags::language()).unwrap_or_default();
            let course: Course = text.parse().map_err(Failure::new)?;
            let count = course.lessons(&Request::default(), None).len();
            writeln!(
                std::io::stdout(),
                "{name:<14}{}",
                message!("course-line", title = course.title(), count).said()
            )?;
        }
        return Ok(Outcome::Done);
    };
    let asked = path.display().to_string();
    let text = match Course::built_in(&asked.replace("colors", "colours"), flags::language()) {
        Some(text) => text,
        None => input::read_text(&path).map_err(|failure| match failure {
            Failure::Message(cause) => {
                let names = Course::BUILT_IN.join(", ");
                Failure::new(message!("course-not-found", cause, names))
            }
            other => other,
        })?,
    };
    if args.source {
        let mut output = args.print.output.open(&[path])?;
        output.write_all(text.as_bytes())?;
        return output.finish().map(|()| Outcome::Done);
    }
    let in_file = |fault: TeachError| {
        Failure::new(message!("course-in-file", name = &asked, cause = fault.reason().clone()))
    };
    let mut course: Course = text.parse().map_err(in_file)?;
    (course.language, course.minutes) = (flags::language(), args.show.minutes.or(course.minutes));
    course.symbols = args.symbols.unwrap_or(course.symbols);
    let (pupils, sources) =
        (args.names.pupils()?, [path].into_iter().chain(args.names.names.clone()).collect_vec());
    let (request, printer) = (args.request.with_seed(course.seed())?, args.print.open(&sources)?);
    let lessons = course.lessons(&request, args.count.map(usize::from));
    let total = Some(lessons.len());
    let lessons =
        lessons.zip(1..).map(|(lesson, done)| lesson.inspect(|_| super::progress::count(done, total)));
    let lessons: Vec<_> = lessons.try_collect().map_err(in_file)?;
    if args.show.slides {
        course.material(&lessons).notes().iter().for_each(exit::note);
        return printer.project(&course.slides(&lessons)).map(|()| Outcome::Done);
    }
    printer.print(course.material_for(&lessons, &request, &pupils).map_err(in_file)?).map(|()| Outcome::Done)
}
