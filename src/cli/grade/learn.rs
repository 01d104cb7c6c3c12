//! `grade --learn`: a publisher's own scale, from a column of labels or times.

use std::borrow::Cow;
use std::io::Write;
use std::path::PathBuf;

use itertools::Itertools;
use serde_json::Value;

use super::collection::{find_column, grade_all, read_all};
use super::{Args, Format, Grader};
use crate::cli::input::Input;
use crate::cli::output::{self, OutputArgs};
use crate::cli::{Failure, Outcome, exit, flags};
use crate::collection::{ColumnKind, HouseScale, Levels};
use crate::{Record, message};

#[derive(clap::Args)]
#[command(next_help_heading = "Your own scale")]
pub(super) struct LearnArgs {
    /// Learn the scale of the labels or times in this column, by name or number, and report its accuracy
    #[arg(long, value_name = "COLUMN", conflicts_with_all = ["CollectionArgs", "levels", "scale", "reason", "report", "chart"])]
    learn: Option<String>,
    /// What that column holds [default: as its cells and its name suggest]
    #[arg(long, value_name = "KIND", requires = "learn")]
    learn_as: Option<ColumnKind>,
    /// Save the learnt scale to this TOML file, for --levels
    #[arg(long, value_name = "FILE", requires = "learn")]
    save_levels: Option<PathBuf>,
}

impl LearnArgs {
    pub fn is_wanted(&self) -> bool {
        self.learn.is_some()
    }
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum LevelsFormat {
    #[value(alias = "text")]
    Toml,
}

/// In JSON a time or a label may be a number, which is not among a record's fields.
fn cell<'a>(record: &'a Record, column: &str) -> Option<Cow<'a, str>> {
    record.field(column).map(Cow::from).or_else(|| {
        let Value::Object(fields) = serde_json::to_value(&record.puzzle).ok()? else { return None };
        let (_, value) = fields.iter().find(|(name, _)| name.eq_ignore_ascii_case(column.trim()))?;
        value.as_number().map(|number| number.to_string().into())
    })
}

pub(super) fn run(args: &Args, mut input: Input, format: Format) -> Result<Outcome, Failure> {
    let LearnArgs { learn, learn_as, save_levels } = &args.learning;
    if !matches!(format, Format::Table | Format::Json) {
        return Err(message!("learn-format").into());
    } else if args.output.is(save_levels.as_deref()) {
        let name = save_levels.iter().map(|path| path.display()).join("");
        return Err(message!("two-outputs-one-file", name).into());
    }
    let mut output = args.output.open(input.paths())?;
    let saved = save_levels.clone().map(|path| OutputArgs { output: Some(path) });
    let saved =
        saved.map(|file| file.format(None, LevelsFormat::Toml).and_then(|_| file.open(input.paths())));
    let (mut saved, columns) = (saved.transpose()?, input.columns());

    let items = read_all(&mut input)?;
    let records = items.iter().flatten().collect_vec();
    let is_filled = |name: &&str| records.iter().any(|record| cell(record, name).is_some());
    let column = find_column(learn.as_deref().unwrap_or_default(), &columns, &records, is_filled)?;
    let cells = records.iter().map(|record| cell(record, column)).collect_vec();
    let grader = Grader { options: args.solving.options(), wants_effort: true, levels: Levels::default() };
    let (mut entries, _) = grade_all(&records, args.threads, &args.collection, &grader)?;
    entries.iter_mut().zip(&cells).for_each(|(entry, cell)| entry.label = cell.as_deref());

    let scale = HouseScale::learn(column, &entries, *learn_as)?;
    match format {
        Format::Json => writeln!(output, "{}", serde_json::to_string(&scale)?)?,
        _ => output.write_all(scale.text(flags::language()).as_bytes())?,
    }
    saved.iter_mut().try_for_each(|file| file.write_all(scale.toml().as_bytes()))?;
    output::finish_all([output].into_iter().chain(saved))?;
    scale.cautions().iter().for_each(exit::note);
    let outcomes = entries.iter().map(|entry| flags::outcome(entry.graded.status));
    Ok(outcomes.chain((records.len() < items.len()).then_some(Outcome::Refused)).max().unwrap_or_default())
}
