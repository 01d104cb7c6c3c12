//! `grade`: how hard each puzzle is.

mod chart;
mod collection;
pub(super) mod fit;
mod report;
mod rows;
mod summary;

use std::io::{IsTerminal, Write};
use std::path::{Path, PathBuf};

use super::batch::{self, ThreadArgs};
use super::flags::{self, SolvingArgs};
use super::input::{self, InputArgs};
use super::output::OutputArgs;
use super::{Failure, Outcome};
use crate::jobs::grade::report::Report;
use crate::jobs::grade::scheme::Scheme;
use crate::jobs::grade::{self, Graded, Level};
use crate::jobs::options::Options;
use crate::{ReadError, Record};
use collection::CollectionArgs;
use rows::{Notes, Rows};

#[derive(clap::Args)]
pub(super) struct Args {
    /// The form of the result; csv and tsv keep the input's columns [default: table]
    #[arg(long)]
    format: Option<Format>,
    /// What to measure
    #[arg(long, default_value = "all")]
    scale: Scale,
    /// Use the levels of this TOML file in place of the usual six
    #[arg(long, value_name = "FILE")]
    levels: Option<PathBuf>,
    /// Say why, for every puzzle, in a table or JSON [default: for one puzzle alone, in a table]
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
    collection: CollectionArgs,
    #[command(flatten)]
    input: InputArgs,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Format {
    #[value(alias = "text")]
    Table,
    Csv,
    Tsv,
    Json,
}

impl Format {
    fn is_spreadsheet(self) -> bool {
        matches!(self, Self::Csv | Self::Tsv)
    }
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Scale {
    /// The hardest step, as Sudoku Explainer rates it; the fastest
    Rating,
    /// The seconds that a model of a person takes
    Effort,
    /// Both
    All,
}

/// Grades one record after another in the same way.
struct Grader {
    options: Options,
    wants_effort: bool,
    scheme: Option<Scheme>,
    /// Whether a person can see the progress of a slow puzzle.
    is_watched: bool,
}

/// A result, with the name of its level.
struct Verdict<'a> {
    graded: Graded,
    level: Option<&'a str>,
}

impl Grader {
    fn grade(&self, record: &Record) -> Verdict<'_> {
        let measure = if self.wants_effort { grade::grade } else { grade::grade_rating };
        let graded = if self.is_watched {
            measure(&record.puzzle, &flags::with_progress(self.options.clone(), record))
        } else {
            measure(&record.puzzle, &self.options)
        };
        let level = graded.grade.as_ref().and_then(|grade| match &self.scheme {
            Some(scheme) => scheme.level(&record.puzzle, grade),
            None => Some(grade.level.id()),
        });
        Verdict { graded, level }
    }

    fn level_names(&self) -> Vec<&str> {
        self.scheme
            .as_ref()
            .map_or_else(|| Level::ALL.map(Level::id).to_vec(), |scheme| scheme.names().collect())
    }
}

fn read_scheme(path: &Path) -> Result<Scheme, Failure> {
    let file = crate::formats::settings::from_toml(&input::read_text(path)?);
    let scheme = file.map_err(|fault| fault.to_string()).and_then(Scheme::new);
    scheme.map_err(|cause| Failure::new(format!("cannot read the levels in {}: {cause}", path.display())))
}

pub(super) fn run(args: Args) -> Result<Outcome, Failure> {
    let input = args.input.open(args.solving.time_limit)?;
    let format = args.output.format(args.format, Format::Table)?;
    if args.chart.is_some() && !input.is_single() {
        return Err(Failure::new("--chart draws one puzzle, and the input holds several"));
    }
    if args.report && format.is_spreadsheet() {
        return Err(Failure::new("a report does not fit in a CSV row; use --format table or json"));
    }
    if args.output.is(args.chart.as_deref()) {
        return Err(Failure::new("--chart and -o name the same file"));
    }
    let read = [input.paths(), args.levels.as_slice()].concat();
    let mut output = args.output.open(&read)?;
    let scheme = args.levels.as_deref().map(read_scheme).transpose()?;
    let wants_effort = args.scale != Scale::Rating
        || scheme.as_ref().is_some_and(Scheme::uses_effort)
        || args.collection.sorts_by_effort();
    // A batch shows its own progress, unless its results scroll by instead.
    let is_watched = std::io::stderr().is_terminal()
        && (input.is_single() || output.is_terminal() && !args.collection.is_wanted());
    let grader = Grader { options: args.solving.options(), wants_effort, scheme, is_watched };
    let rows = Rows::new(format, args.scale, &input, args.collection.columns());
    if args.collection.is_wanted() {
        return collection::run(input, output, args.threads, &args.collection, &grader, &rows);
    }
    let in_words =
        format == Format::Table && (args.report || input.is_single() && args.scale != Scale::Rating);
    if !(in_words || input.is_single() && input.first().is_some_and(Result::is_err)) {
        output.write_all(&rows.header())?;
    }
    let on_bad = |bad: &ReadError, out: &mut Vec<u8>| rows.bad(bad, out);
    let wants_report = in_words || args.report || args.chart.is_some();
    batch::run(input, output, args.threads, on_bad, |record, out| {
        let verdict = grader.grade(record);
        let grade = verdict.graded.grade.as_ref().filter(|_| wants_report);
        let report = grade.map(|grade| Report::new(&record.puzzle, grade, &grader.options));
        if let Some((path, report)) = args.chart.as_ref().zip(report.as_ref()) {
            let mut file = OutputArgs { output: Some(path.clone()) }.open(&read)?;
            writeln!(file, "{}", chart::svg(report, record.id()))?;
            file.finish()?;
        }
        if in_words {
            report::write(record, &verdict, report.as_ref(), out)?;
        } else {
            let notes = Notes { report: report.as_ref().filter(|_| args.report), ..Notes::default() };
            rows.write(record, &verdict, notes, out)?;
        }
        Ok(flags::outcome(verdict.graded.status))
    })
}
