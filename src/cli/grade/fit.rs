//! `fit-effort`: fits the effort model to a table of solving times.

use std::ffi::OsString;
use std::io::{self, Write};

use itertools::Itertools;

use crate::cli::input::Input;
use crate::cli::{Failure, Outcome};
use crate::jobs::grade::effort::{HABITS, SECONDS};
use crate::jobs::grade::fit::{self, FOLDS, Timed};
use crate::jobs::options::Options;
use crate::{ReadOptions, Record};

#[derive(clap::Args)]
pub(in crate::cli) struct Args {
    /// A CSV file with a puzzle and a time in each row
    #[arg(value_name = "FILE")]
    file: OsString,
    /// The column with the seconds that people took
    #[arg(long, value_name = "NAME", default_value = "mean_seconds")]
    seconds: String,
    /// Further columns to compare with, which are never fitted to
    #[arg(long, value_name = "NAME,…", value_delimiter = ',', default_value = "d_to")]
    compare: Vec<String>,
}

fn number(record: &Record, column: &str) -> Option<f64> {
    record.field(column)?.parse().ok().filter(|number: &f64| number.is_finite())
}

pub(in crate::cli) fn run(args: Args) -> Result<Outcome, Failure> {
    let mut input = Input::open(&[args.file], ReadOptions::default())?;
    let (mut rows, mut timed) = (vec![], vec![]);
    while let Some(item) = input.next()? {
        let record = item?;
        let grade = crate::jobs::grade::grade(&record.puzzle, &Options::default()).grade;
        if let Some((grade, seconds)) =
            grade.zip(number(&record, &args.seconds).filter(|&seconds| seconds > 0.0))
        {
            timed.push(Timed { puzzle: record.puzzle.clone(), rating: grade.rating, seconds });
            rows.push((record, grade));
        }
    }
    if timed.len() < 2 * FOLDS {
        let (least, found, column) = (2 * FOLDS, timed.len(), &args.seconds);
        return Err(Failure::new(format!(
            "a fit needs {least} sound puzzles with a time in {column}; there are {found}"
        )));
    }
    let (fitted, mut out) = (fit::fit(&timed), io::stdout());
    writeln!(out, "Fitted:   {:?}, seconds {:.3?}", fitted.habits, fitted.prices)?;
    writeln!(out, "Built in: {HABITS:?}, seconds {SECONDS:.3?}")?;
    let each = |measure: fn(&Record, &crate::Grade) -> f64| {
        rows.iter().map(|(record, grade)| measure(record, grade)).collect_vec()
    };
    let predictors = [
        ("effort, cross-validated", fitted.held_out),
        ("effort, as built in", each(|_, grade| grade.effort.unwrap_or_default())),
        ("level", each(|_, grade| f64::from(grade.level as u8))),
        ("rating", each(|_, grade| grade.rating.value())),
        ("fewer clues", each(|record, _| record.puzzle.blank_count() as f64)),
    ];
    for column in [&args.seconds].into_iter().chain(&args.compare) {
        let count = rows.iter().filter_map(|(record, _)| number(record, column)).count();
        if count < FOLDS {
            continue;
        }
        writeln!(out, "\nRank correlation with {column}, over {count} puzzles, and its 95% interval")?;
        for (name, values) in &predictors {
            let pairs = rows
                .iter()
                .zip(values)
                .filter_map(|((record, _), &value)| Some((value, number(record, column)?)));
            let [found, low, high] = fit::correlation(&pairs.collect_vec());
            writeln!(out, "  {name:<24} {found:.3}  ({low:.2} to {high:.2})")?;
        }
    }
    Ok(Outcome::Done)
}
