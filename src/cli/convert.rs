//! `convert`: the same puzzles in another format.

use std::io::Write;
use std::sync::Once;

use clap::ValueEnum;

use super::batch::{self, ThreadArgs};
use super::input::{Input, InputArgs};
use super::output::OutputArgs;
use super::{Failure, Outcome, exit};
use crate::formats::{self, BadRecord, CsvWriter, Format, Options, Record};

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
    let options = Options { keeps_notes: format == Format::Json, ..args.input.reading.options() };
    let input = Input::open(&args.input.puzzles, options)?;
    let mut output = args.output.open(input.paths())?;
    let name = format.to_possible_value().map(|value| value.get_name().to_owned()).unwrap_or_default();
    let left_out = Once::new();
    let mention_position = |record: &Record| {
        if record.position.is_some() && !format.holds_position() {
            left_out.call_once(|| {
                exit::tell(format_args!("note: {name} holds the puzzle, not the player's position"))
            });
        }
    };
    if matches!(format, Format::Csv | Format::Tsv) {
        let table = CsvWriter::new(input.columns(), &[]);
        let table = if format == Format::Tsv { table.with_tabs() } else { table };
        output.write_all(&table.header())?;
        let on_bad = |bad: &BadRecord, out: &mut Vec<u8>| table.bad_row(bad, &[], out);
        return batch::run(input, output, args.threads, on_bad, |record, out| {
            mention_position(record);
            table.row(record, &[], out);
            Ok(Outcome::Done)
        });
    }
    let is_single = input.is_single();
    let on_bad = |bad: &BadRecord, out: &mut Vec<u8>| match format {
        Format::Json => batch::json_error(bad, out),
        _ => comment(format, &bad.error.to_string(), out),
    };
    let (header, footer) = format.frame();
    let write = |record: &Record, out: &mut Vec<u8>| {
        if record.number > 1 && format.is_block() {
            out.push(b'\n');
        }
        let lost = match formats::write(record, format) {
            Ok(text) => {
                mention_position(record);
                // A lone puzzle may be refused, and then not even the header is written.
                out.extend(header.bytes().filter(|_| is_single).chain(text.bytes()));
                return Ok(Outcome::Done);
            }
            Err(lost) => {
                format!("{name} cannot hold {lost}, which would be lost; json, grid and csv hold any puzzle")
            }
        };
        if is_single {
            return Err(Failure::new(lost));
        }
        let message = format!("puzzle {}: {lost}", record.id());
        exit::tell(format_args!("error: {message}"));
        comment(format, &message, out);
        Ok(Outcome::Faulty)
    };
    if !is_single {
        output.write_all(header.as_bytes())?;
    }
    let outcome = batch::run_open(input, &mut output, args.threads, on_bad, write)?;
    output.write_all(footer.as_bytes())?;
    output.finish().map(|()| outcome)
}

/// Keeps the place of a puzzle that is not written.
fn comment(format: Format, message: &str, out: &mut Vec<u8>) {
    let message = message.replace(char::is_control, " ");
    let line = match format {
        Format::Opensudoku => {
            format!("  <!-- error: {} -->\n", message.replace("--", "- ").replace("--", "- "))
        }
        _ => format!("# error: {message}\n"),
    };
    out.extend(line.bytes());
}
