//! `convert`: the same puzzles in another format.

use std::io::Write;
use std::sync::Once;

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
    to: Option<Format>,
    #[command(flatten)]
    output: OutputArgs,
    #[command(flatten)]
    threads: ThreadArgs,
    #[command(flatten)]
    input: InputArgs,
}

pub(super) fn run(args: Args) -> Result<Outcome, Failure> {
    let format = args.output.format(args.to, Format::Json)?;
    let mut options = args.input.reading.options();
    options.keeps_notes = format == Format::Json;
    let input = Input::open(&args.input.puzzles, options)?;
    let mut output = args.output.open(input.paths())?;
    let (writer, is_single, left_out) =
        (Writer::with_columns(format, input.columns()), input.is_single(), Once::new());
    let write = |record: &Record, out: &mut Vec<u8>| {
        // A lone puzzle may be refused, and then not even the header is written.
        if is_single {
            writer.header(out);
        }
        match writer.write(record, out) {
            Ok(()) if !format.holds_position() && record.attempt().is_some() => {
                left_out.call_once(|| exit::note(message!("position-left-out", format = format.to_string())));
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
