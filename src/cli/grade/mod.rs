//! `grade`: how hard each puzzle is.

mod collection;
pub(super) mod fit;
mod learn;
mod report;
mod rows;

use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::time::Instant;

use super::batch::{self, ThreadArgs};
use super::flags::{self, SolvingArgs};
use super::input::{self, InputArgs};
use super::output::{self, OutputArgs};
use super::{Failure, Outcome, progress};
use crate::collection::{Entry, Levels};
use crate::{Options, ReadError, Record, Report, message};
use collection::CollectionArgs;
use learn::LearnArgs;
use rows::Rows;

#[derive(clap::Args)]
pub(super) struct Args {
    /// The form of the result; csv, tsv and xlsx keep the input's columns, and html plots each solve [default: table]
    #[arg(long)]
    format: Option<Format>,
    /// What to measure
    #[arg(long, default_value = "all")]
    scale: Scale,
    /// Use the levels or times of this TOML file, such as --save-levels writes, in place of the usual
    #[arg(long, value_name = "FILE")]
    levels: Option<PathBuf>,
    /// Add to each row a sentence or two on why it has its grade
    #[arg(long, alias = "reasons", conflicts_with = "summary")]
    reason: bool,
    /// Say why at length, for every puzzle, in a table or JSON [default: for one puzzle alone, in a table]
    #[arg(long, alias = "why", conflicts_with = "CollectionArgs")]
    report: bool,
    /// Draw one puzzle's open steps to this SVG file
    #[arg(long, value_name = "FILE", conflicts_with = "CollectionArgs")]
    chart: Option<PathBuf>,
    #[command(flatten)]
    solving: SolvingArgs,
    #[command(flatten)]
    output: OutputArgs,
    #[command(flatten)]
    threads: ThreadArgs,
    #[command(flatten)]
    input: InputArgs,
    #[command(flatten)]
    collection: CollectionArgs,
    #[command(flatten)]
    learning: LearnArgs,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Format {
    #[value(alias = "text")]
    Table,
    Csv,
    Tsv,
    Xlsx,
    Json,
    Html,
}

impl Format {
    fn is_spreadsheet(self) -> bool {
        matches!(self, Self::Csv | Self::Tsv | Self::Xlsx)
    }
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Scale {
    /// The hardest step, as Sudoku Explainer rates it; the fastest, with no stars or minutes
    Rating,
    /// Stars and minutes, from the seconds that a model of a person takes
    Effort,
    /// Both
    All,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum ChartFormat {
    Svg,
}

/// Grades one record after another in the same way.
struct Grader {
    options: Options,
    wants_effort: bool,
    levels: Levels,
}

impl Grader {
    fn grade<'a>(&'a self, record: &'a Record) -> Entry<'a> {
        let measure = if self.wants_effort { crate::grade } else { crate::grade_rating };
        let watched = progress::is_watched().then(|| flags::with_progress(self.options.clone(), record));
        self.levels.entry(&record.puzzle, measure(&record.puzzle, watched.as_ref().unwrap_or(&self.options)))
    }

    /// The options for more work on a puzzle that was begun at `started`, which gets what is left of its time.
    fn options_since(&self, started: Instant) -> Options {
        let mut options = self.options.clone();
        options.time_limit = options.time_limit.map(|limit| limit.saturating_sub(started.elapsed()));
        options
    }
}

fn read_levels(path: &Path) -> Result<Levels, Failure> {
    input::read_text(path)?
        .parse()
        .map_err(|error: ReadError| error.in_file(&path.display().to_string()).into())
}

pub(super) fn run(args: Args) -> Result<Outcome, Failure> {
    let input = args.input.open(args.solving.time_limit)?;
    let format = args.output.format(args.format, Format::Table)?;
    if args.learning.is_wanted() {
        return learn::run(&args, input, format);
    }
    if args.chart.is_some() && !input.is_single() {
        return Err(message!("chart-of-many").into());
    } else if args.report && format.is_spreadsheet() {
        return Err(message!("report-in-csv").into());
    } else if args.output.is(args.chart.as_deref()) {
        return Err(message!("chart-is-output").into());
    }
    let read = [input.paths(), args.levels.as_slice()].concat();
    let mut output = args.output.open(&read)?;
    output.set_workbook(format == Format::Xlsx)?;
    let chart = args.chart.clone().map(|path| OutputArgs { output: Some(path) });
    let mut chart =
        chart.map(|file| file.format(None, ChartFormat::Svg).and_then(|_| file.open(&read))).transpose()?;
    let levels = args.levels.as_deref().map(read_levels).transpose()?.unwrap_or_default();
    let wants_effort =
        args.scale != Scale::Rating || levels.uses_effort() || args.collection.sorts_by_effort();
    let grader =
        Grader { options: args.threads.shared_with(args.solving.options(), &input), wants_effort, levels };
    let rows = Rows::new(
        format,
        args.scale,
        &input,
        &grader.levels,
        args.collection.columns(),
        args.reason || args.report,
    );
    if args.collection.is_wanted() {
        return collection::run(input, output, args.threads, &args.collection, &grader, &rows);
    }
    let in_words =
        format == Format::Table && (args.report || input.is_single() && args.scale != Scale::Rating);
    if !(in_words || input.is_single() && input.first().is_some_and(Result::is_err)) {
        output.write_all(&rows.header())?;
    }
    let wants_report = in_words || args.report && format == Format::Json || chart.is_some();
    let (solves_again, picture) = (wants_report || rows.solves_again(), OnceLock::new());
    let outcome = batch::run_open(
        input,
        &mut output,
        args.threads,
        |bad, out| rows.bad(bad, out),
        |record, out| {
            let started = solves_again.then(Instant::now);
            let entry = grader.grade(record);
            let report = entry.graded.grade.as_ref().zip(started).filter(|_| wants_report);
            let mut report = report
                .map(|(grade, started)| Report::new(&record.puzzle, grade, &grader.options_since(started)));
            let is_late = started
                .zip(grader.options.time_limit)
                .is_some_and(|(started, limit)| started.elapsed() >= limit);
            if let Some(report) = report.as_mut().filter(|_| is_late) {
                // A search that was cut short shows nothing about what can be avoided.
                report.unavoidable = None;
            }
            if let Some(report) = report.as_ref().filter(|_| args.chart.is_some()) {
                picture.get_or_init(|| report.chart_svg(record.id()));
            }
            if in_words {
                report::write(record, &entry, report.as_ref(), is_late, out)?;
            } else {
                let options = started.map(|started| grader.options_since(started));
                let options = options.as_ref().unwrap_or(&grader.options);
                rows.write(record, &entry, report.as_ref().filter(|_| args.report), options, out)?;
            }
            Ok(flags::outcome(entry.graded.status))
        },
    )?;
    output.write_all(rows.footer())?;
    match (&mut chart, picture.get()) {
        (Some(chart), Some(picture)) => writeln!(chart, "{picture}")?,
        (Some(chart), None) => chart.abandon(),
        (None, _) => {}
    }
    output::finish_all([output].into_iter().chain(chart)).map(|()| outcome)
}
