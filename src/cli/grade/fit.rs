//! `fit-effort`: fits the effort model to a table of solving times.

use std::ffi::OsString;
use std::io::{self, Write};

use crate::cli::input::Input;
use crate::cli::{Failure, Outcome};
use crate::{EffortFit, ReadOptions, Record};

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
    let (columns, mut rows) = ([vec![args.seconds], args.compare].concat(), vec![]);
    while let Some(record) = input.next()?.transpose()? {
        let figures = columns.iter().map(|column| number(&record, column)).collect();
        rows.push((record.puzzle, figures));
    }
    write!(io::stdout(), "{}", EffortFit::new(&columns, &rows)?.text(crate::cli::flags::language()))?;
    Ok(Outcome::Done)
}
