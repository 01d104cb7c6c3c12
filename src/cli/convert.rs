//! `convert`: the same puzzles in another format.

use std::io::Write;
use std::sync::{LazyLock, Once};

use clap::ValueEnum;
use clap::builder::PossibleValue;

use super::Said;
use super::batch::{self, ThreadArgs};
use super::input::{self, Input, InputArgs};
use super::output::OutputArgs;
use super::{Failure, Outcome, exit};
use crate::{Format, Record, Writer, message};

#[derive(clap::Args)]
pub(super) struct Args {
    /// The format to write [default: by the extension of -o, else json]
    #[arg(long, value_name = "FORMAT", alias = "format")]
    to: Option<Target>,
    #[command(flatten)]
    output: OutputArgs,
    #[command(flatten)]
    threads: ThreadArgs,
    #[command(flatten)]
    input: InputArgs,
}

/// The library's formats are all text.
#[derive(Clone, Copy, PartialEq)]
enum Target {
    Text(Format),
    Workbook,
}

impl ValueEnum for Target {
    fn value_variants<'a>() -> &'a [Self] {
        static ALL: LazyLock<Vec<Target>> = LazyLock::new(|| {
            Format::value_variants().iter().copied().map(Target::Text).chain([Target::Workbook]).collect()
        });
        &ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        match self {
            Self::Text(format) => format.to_possible_value(),
            Self::Workbook => Some(PossibleValue::new("xlsx").help(message!("workbook-format").to_string())),
        }
    }
}

pub(super) fn run(args: Args) -> Result<Outcome, Failure> {
    let target = args.output.format(args.to, Target::Text(Format::Json))?;
    let format = if let Target::Text(format) = target { format } else { Format::Csv };
    let mut options = args.input.reading.options();
    options.keeps_notes = format == Format::Json;
    let input = Input::open(&args.input.puzzles, options)?;
    let mut output = args.output.open(input.paths())?;
    output.set_workbook(target == Target::Workbook)?;
    let writer = match target {
        Target::Text(format) => Writer::with_columns(format, input.columns()),
        Target::Workbook => Writer::for_workbook(input.columns()),
    };
    let (is_single, left_out) = (input.is_single(), Once::new());
    let name = target.to_possible_value().map(|value| value.get_name().to_owned()).unwrap_or_default();
    let write = |record: &Record, out: &mut Vec<u8>| {
        // A lone puzzle may be refused, and then not even the header is written.
        if is_single {
            writer.header(out);
        }
        match writer.write(record, out) {
            Ok(()) if !format.holds_position() && record.attempt().is_some() => {
                left_out.call_once(|| exit::note(message!("position-left-out", format = name.clone())));
            }
            Ok(()) => {}
            Err(lost) if is_single => return Err(Failure::new(lost)),
            Err(lost) => {
                let lost = input::about(record, lost.said());
                writer.write_error(&lost, out);
                exit::error(lost);
                return Ok(Outcome::Refused);
            }
        }
        Ok(Outcome::Done)
    };
    let (mut header, mut footer) = (vec![], vec![]);
    if !is_single {
        writer.header(&mut header);
    }
    writer.footer(&mut footer);
    output.write_all(&header)?;
    let outcome =
        batch::run_open(input, &mut output, args.threads, |bad, out| writer.write_bad(bad, out), write)?;
    output.write_all(&footer)?;
    output.finish().map(|()| outcome)
}
