//! `hint`: mistakes first, else the next step.

use std::ffi::OsString;
use std::io::Write;

use serde::Serialize;

use super::batch::{self, ThreadArgs};
use super::flags::{self, SolvingArgs, WordingArgs};
use super::input::{self, ReadingArgs};
use super::output::OutputArgs;
use super::{Failure, Outcome, Said, present};
use crate::{Depth, Hint, HintKind, message};

#[derive(clap::Args)]
pub(super) struct Args {
    /// A file, - for standard input, or the puzzle's own text; a saved game or a picture brings its position
    puzzle: OsString,
    /// Your whole grid, with or without pencil marks, in any format or as a picture
    #[arg(long, value_name = "GRID")]
    position: Option<OsString>,
    /// The pencil marks are only notes: a digit that is not marked is still possible
    #[arg(long)]
    partial_marks: bool,
    /// 1 where to look, 2 which technique, 3 the pattern, 4 the reason and result
    #[arg(long, value_name = "1..4", default_value = "1", value_parser = depth)]
    depth: Depth,
    /// List every step that is open now, easiest first
    #[arg(long)]
    all: bool,
    /// The form of the result [default: text]
    #[arg(long)]
    format: Option<Format>,
    #[command(flatten)]
    wording: WordingArgs,
    #[command(flatten)]
    solving: SolvingArgs,
    #[command(flatten)]
    output: OutputArgs,
    #[command(flatten)]
    reading: ReadingArgs,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Format {
    Text,
    Json,
    Svg,
}

fn depth(text: &str) -> Result<Depth, &'static str> {
    Depth::try_from(text.parse::<u8>().unwrap_or(0))
}

#[derive(Serialize)]
struct Json<'a> {
    id: &'a str,
    #[serde(flatten)]
    hint: &'a Hint,
}

pub(super) fn run(args: Args) -> Result<Outcome, Failure> {
    let input = args.reading.open(&[args.puzzle], args.solving.time_limit)?;
    let read_files: Vec<_> =
        input.paths().iter().cloned().chain(args.position.iter().map(Into::into)).collect();
    let output = args.output.open(&read_files)?;
    let (format, single, terminal) =
        (args.output.format(args.format, Format::Text)?, input.is_single(), present::terminal(&output));
    if !single && (args.position.is_some() || format == Format::Svg) {
        return Err(Failure::new(message!("print-position-of-many")));
    }
    let on_bad = if format == Format::Json { batch::json_error } else { batch::text_error };
    batch::run(input, output, ThreadArgs::default(), on_bad, |record, out| {
        let (puzzle, options) = (&record.puzzle, args.wording.apply(&args.solving.options(), record.symbols));
        let typed = args.position.as_ref().map(|text| input::read_position(text, puzzle)).transpose()?;
        let mut attempt = typed.or_else(|| record.attempt()).unwrap_or_default();
        attempt.partial_marks = args.partial_marks;
        let watched = flags::with_progress(options.clone(), record);
        let hint = if args.all {
            crate::open_steps(puzzle, &attempt, &watched)
        } else {
            crate::hint(puzzle, &attempt, args.depth, &watched)
        };
        drop(watched);
        match format {
            Format::Json => {
                writeln!(out, "{}", serde_json::to_string(&Json { id: record.id(), hint: &hint })?)?
            }
            Format::Svg => writeln!(out, "{}", hint.picture(puzzle, &options).svg())?,
            Format::Text => {
                let mut text = hint.to_text(puzzle, &options, terminal);
                if hint.kind == Some(HintKind::Step) && hint.depth < Depth::Reason {
                    let depth = u8::from(hint.depth) + 1;
                    text += &format!("\n{}\n", message!("print-more-help", depth).said());
                }
                out.extend(present::headed(text, record, single).bytes());
            }
        }
        Ok(flags::outcome(hint.status))
    })
}
