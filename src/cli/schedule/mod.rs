//! `schedule`: a puzzle for each day of some weeks, picked from a collection or made.

mod calendar;
mod rows;
mod stock;

use std::ffi::OsString;
use std::io::Write;
use std::path::PathBuf;
use std::time::Duration;

use chrono::NaiveDate;
use itertools::Itertools;

use super::batch::ThreadArgs;
use super::input::{self, Input, ReadingArgs};
use super::output::{self, OutputArgs};
use super::press::{Drafts, PressArgs};
use super::{Failure, Outcome, exit, flags, generate};
use crate::schedule::{Days, Schedule};
use crate::{Kind, ReadError, ReadOptions, Request, Symmetry, message};
use calendar::Calendar;
use rows::{Format, Line};
use stock::{Order, Stock};

#[derive(clap::Args)]
#[command(mut_arg("size", |size| size.help("The number of rows in each grid [default: 9 for new puzzles]")))]
#[command(mut_args(|flag| {
    let is_for_pictures = ["formats", "width", "dpi"].contains(&flag.get_id().as_str());
    if is_for_pictures { flag.requires("pictures") } else { flag }
}))]
pub(super) struct Args {
    /// Files of puzzles to pick from, in any format [default: make new ones]
    #[arg(value_name = "COLLECTION")]
    collection: Vec<OsString>,
    /// How many weeks
    #[arg(long, value_name = "N", default_value = "4", value_parser = clap::value_parser!(u16).range(1..=106))]
    weeks: u16,
    /// The first date, as 2027-01-04 [default: next Monday]
    #[arg(long, value_name = "DATE", value_parser = calendar::date)]
    start: Option<NaiveDate>,
    /// The same seed gives the same schedule [default: random, and printed]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// The levels, techniques and effort of each day, from this TOML file
    #[arg(long, value_name = "FILE")]
    days: Option<PathBuf>,
    /// Print the usual days, as a file to change and pass to --days
    #[arg(long, conflicts_with_all = ["collection", "days", "format", "pictures"])]
    print_days: bool,
    /// Repeat no puzzle or solution of this file, such as last month's schedule; may be given again
    #[arg(long, value_name = "FILE")]
    avoid: Vec<OsString>,
    /// The form of the result; csv and xlsx keep the collection's columns [default: table]
    #[arg(long)]
    format: Option<Format>,
    #[command(flatten)]
    output: OutputArgs,
    #[command(flatten)]
    threads: ThreadArgs,
    /// The rules [default: classic]
    #[arg(long, conflicts_with = "collection", help_heading = "New puzzles")]
    kind: Option<Kind>,
    /// The pattern of the givens [default: half-turn for classic puzzles, else none]
    #[arg(long, conflicts_with = "collection", help_heading = "New puzzles")]
    symmetry: Option<Symmetry>,
    /// Stop looking after this many seconds, and use what was found [default: after 60 with nothing new]
    #[arg(long, value_name = "SECONDS", value_parser = flags::seconds)]
    #[arg(conflicts_with = "collection", help_heading = "New puzzles")]
    time_limit: Option<Duration>,
    /// Also write each puzzle and its answer to this folder, as `press` does
    #[arg(long, value_name = "FOLDER", help_heading = "Pictures")]
    pictures: Option<PathBuf>,
    #[command(flatten)]
    press: PressArgs,
    #[command(flatten)]
    reading: ReadingArgs,
}

impl Args {
    fn days(&self) -> Result<Days, Failure> {
        let Some(path) = &self.days else { return Ok(Days::default()) };
        input::read_text(path)?
            .parse()
            .map_err(|error: ReadError| error.in_file(&path.display().to_string()).into())
    }

    fn request(&self) -> Result<Request, Failure> {
        let (ReadOptions { size, boxes, .. }, mut request) = (self.reading.options(), Request::default());
        let is_classic = self.kind.is_none_or(|kind| kind == Kind::Classic);
        (request.kind, request.size) = (self.kind, size);
        request.box_shape = generate::box_shape(boxes.as_ref(), self.kind)?;
        request.symmetry =
            self.symmetry.unwrap_or(if is_classic { Symmetry::HalfTurn } else { Symmetry::None });
        Ok(request)
    }
}

pub(super) fn run(args: Args) -> Result<Outcome, Failure> {
    if args.print_days {
        let mut output = args.output.open(&[])?;
        output.write_all(Days::USUAL.as_bytes())?;
        return output.finish().map(|()| Outcome::Done);
    }
    let (days, format) = (args.days()?, args.output.format(args.format, Format::Table)?);
    let open =
        |files: &[OsString], options| (!files.is_empty()).then(|| Input::open(files, options)).transpose();
    let collection = open(&args.collection, args.reading.options())?;
    let mut earlier = ReadOptions::default();
    earlier.ignores_prose = true;
    let avoided = open(&args.avoid, earlier)?;
    let read =
        collection.iter().chain(&avoided).flat_map(Input::paths).chain(&args.days).cloned().collect_vec();
    let mut output = args.output.open(&read)?;
    output.set_workbook(format == Format::Xlsx)?;

    let (calendar, seed) = (Calendar::new(args.start, args.weeks), generate::seed_or_chance(args.seed));
    let mut stock = Stock::new(&days, calendar.period(), seed, args.threads);
    avoided.into_iter().try_for_each(|input| stock.avoid(input))?;
    let (columns, is_new) = (collection.as_ref().map(Input::columns), collection.is_none());
    match collection {
        Some(input) => stock.read(input)?,
        None => stock.make(&Order { like: args.request()?, time_limit: args.time_limit })?,
    }
    let Schedule { slots, shortfalls, .. } = stock.schedule();
    let kind = args.kind.unwrap_or_default().id();
    let lines = slots.into_iter().map(|slot| {
        let date = calendar.date(slot.offset).to_string();
        let mut record = slot.pick.as_ref().map(|pick| stock.records[pick.index].clone());
        if let Some(record) = record.as_mut().filter(|_| is_new) {
            record.puzzle = record.puzzle.clone().with_id(format!("{kind}-{date}"));
        }
        Line { date, slot, record, picture: String::new() }
    });
    let mut lines = lines.collect_vec();

    let records = lines.iter().filter_map(|line| line.record.as_ref()).collect_vec();
    if records.is_empty() {
        output.abandon();
    }
    let draft = |folder| args.press.draft(&records, folder, &read, args.threads);
    let Drafts { files, names, .. } = args.pictures.as_deref().map(draft).transpose()?.unwrap_or_default();
    lines
        .iter_mut()
        .filter(|line| line.record.is_some())
        .zip(names)
        .for_each(|(line, name)| line.picture = name);
    output.write_all(&rows::write(&lines, format, columns)?)?;
    output::finish_all(files.into_iter().chain([output]))?;
    if shortfalls.is_empty() {
        return Ok(stock.outcome);
    }
    shortfalls.iter().for_each(exit::error);
    exit::note(message!(if is_new { "schedule-advise-new" } else { "schedule-advise-collection" }));
    Ok(Outcome::Faulty)
}
