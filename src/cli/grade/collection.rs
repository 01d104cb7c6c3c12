//! What needs a whole collection at hand: sorting, duplicates, labels and the summary.

use std::io::Write;
use std::sync::atomic::{AtomicUsize, Ordering};

use itertools::Itertools;
use rayon::prelude::*;

use super::rows::{BETTER_LABEL, DUPLICATE_OF, Rows, SAME_SOLUTION_AS};
use super::{Format, Grader};
use crate::cli::batch::ThreadArgs;
use crate::cli::input::{Input, Item};
use crate::cli::output::Output;
use crate::cli::{Failure, Outcome, exit, flags, progress};
use crate::collection::{self, Entry, Fingerprint, Order, Summary};
use crate::{Record, message};

/// The fields that hold a label unless `--label-column` names another, the likeliest first.
const LABEL_FIELDS: [&str; 3] = ["label", "level", "difficulty"];

#[derive(clap::Args)]
#[command(next_help_heading = "Collections")]
pub(super) struct CollectionArgs {
    /// Put the easiest first: by effort, or as in --sort=rating
    #[arg(long, value_name = "BY", num_args = 0..=1, require_equals = true, default_missing_value = "effort")]
    sort: Option<Order>,
    /// Flag each puzzle that is an earlier one turned or relabelled, or has its solution
    #[arg(long)]
    duplicates: bool,
    /// Flag each puzzle whose label disagrees with its grade
    #[arg(long)]
    check_labels: bool,
    /// Check the labels in this column or field, by name or number [default: label, level or difficulty]
    #[arg(long, value_name = "NAME", alias = "labels-column")]
    label_column: Option<String>,
    /// Sum up in place of the rows: levels, techniques, what each set of them solves, and the flags
    #[arg(long, conflicts_with = "sort")]
    summary: bool,
}

impl CollectionArgs {
    pub fn is_wanted(&self) -> bool {
        self.sort.is_some() || self.duplicates || self.checks_labels() || self.summary
    }

    fn checks_labels(&self) -> bool {
        self.check_labels || self.label_column.is_some()
    }

    pub fn sorts_by_effort(&self) -> bool {
        self.sort == Some(Order::Effort)
    }

    pub fn columns(&self) -> Vec<&'static str> {
        let columns = [
            (SAME_SOLUTION_AS, self.duplicates),
            (DUPLICATE_OF, self.duplicates),
            (BETTER_LABEL, self.checks_labels()),
        ];
        columns.into_iter().filter_map(|(name, is_wanted)| is_wanted.then_some(name)).collect()
    }

    /// The fields to take labels from. It says so where that is in doubt.
    fn label_fields<'a>(
        &'a self,
        records: &[&Record],
        columns: &'a [String],
    ) -> Result<Vec<&'a str>, Failure> {
        let is_filled = |name: &&str| records.iter().any(|record| record.field(name).is_some());
        let others = || other_fields(records);
        if let Some(asked) = self.label_column.as_deref() {
            return Ok(vec![find_column(asked, columns, records, is_filled)?]);
        }
        let found = LABEL_FIELDS.into_iter().filter(is_filled).collect_vec();
        match found[..] {
            _ if !self.check_labels && !self.summary || records.is_empty() => {}
            [] if others().is_empty() && self.check_labels => exit::note(message!("labels-absent")),
            [] if others().is_empty() => {}
            [] if self.check_labels => return Err(message!("label-column-unclear", others = others()).into()),
            [] => exit::note(message!("label-column-unclear", others = others())),
            [first, second, ..] => exit::note(message!("label-column-chosen", first, second)),
            [_] => {}
        }
        Ok(found)
    }
}

fn other_fields(records: &[&Record]) -> String {
    let is_other =
        |name: &&str| !["id", "solution", "source", "title", "author"].contains(&&*name.to_lowercase());
    let names = records.iter().flat_map(|record| record.fields()).map(|(name, _)| name);
    names.unique().filter(is_other).take(20).join(", ")
}

/// The column that was asked for by name or by number, unless it is empty.
pub(super) fn find_column<'a>(
    asked: &'a str,
    columns: &'a [String],
    records: &[&Record],
    is_filled: impl Fn(&&str) -> bool,
) -> Result<&'a str, Failure> {
    let numbered = asked.parse::<usize>().ok().and_then(|number| columns.get(number.checked_sub(1)?));
    let found = [asked].into_iter().chain(numbered.map(String::as_str)).find(is_filled);
    Ok(found.ok_or_else(|| message!("label-column-missing", asked, others = other_fields(records)))?)
}

/// Every row. The bad ones are also shown on standard error.
pub(super) fn read_all(input: &mut Input) -> Result<Vec<Item>, Failure> {
    let items: Vec<_> = std::iter::from_fn(|| input.next().transpose()).try_collect()?;
    if let [Err(lone)] = &items[..] {
        return Err(lone.clone().into());
    }
    items.iter().filter_map(|item| item.as_ref().err()).for_each(|bad| exit::error(exit::report(bad)));
    Ok(items)
}

pub(super) fn run(
    mut input: Input,
    mut output: Output,
    threads: ThreadArgs,
    args: &CollectionArgs,
    grader: &Grader,
    rows: &Rows,
) -> Result<Outcome, Failure> {
    if args.summary && !matches!(rows.format, Format::Table | Format::Json) {
        return Err(message!("summary-in-csv").into());
    }
    let columns = input.columns();
    let items = read_all(&mut input)?;
    let records = items.iter().flatten().collect_vec();
    let label_fields = args.label_fields(&records, &columns)?;
    let (mut entries, prints) = grade_all(&records, threads, args, grader)?;
    collection::flag_duplicates(&mut entries, prints.into_iter().flatten());
    for (entry, record) in entries.iter_mut().zip(&records) {
        entry.label = label_fields.iter().find_map(|name| record.field(name));
    }
    if args.checks_labels() || args.summary {
        collection::flag_labels(&mut entries, &grader.levels);
    }
    let (bad_rows, mut out) = (items.len() - records.len(), vec![]);
    if args.summary {
        let summary = Summary::new(&entries, bad_rows, &grader.levels);
        out = if rows.format == Format::Json {
            serde_json::to_string(&summary)? + "\n"
        } else {
            summary.text(flags::language())
        }
        .into();
    } else {
        let mut graded = entries.iter();
        let mut lines =
            items.iter().map(|item| (item, item.as_ref().ok().and_then(|_| graded.next()))).collect_vec();
        if let Some(order) = args.sort {
            // What has no grade goes last.
            lines.sort_by_cached_key(|(_, entry)| {
                entry.and_then(|entry| entry.rank(order, &grader.levels)).ok_or(())
            });
        }
        out.extend(rows.header());
        let written = |line: (&Item, Option<&Entry>)| {
            let mut out = vec![];
            match line {
                (Ok(record), Some(entry)) => rows.write(record, entry, None, &grader.options, &mut out)?,
                (item, _) => item.as_ref().err().into_iter().for_each(|bad| rows.bad(bad, &mut out)),
            }
            Ok(out)
        };
        // A reason or a chart takes another solve.
        let lines: Result<Vec<_>, Failure> =
            threads.pool()?.install(|| lines.into_par_iter().map(written).collect());
        out.extend(lines?.concat());
        out.extend(rows.footer());
    }
    output.write_all(&out)?;
    if entries.is_empty() {
        output.abandon();
    }
    let outcomes = entries.iter().map(|entry| flags::outcome(entry.graded.status));
    output
        .finish()
        .map(|()| outcomes.chain((bad_rows > 0).then_some(Outcome::Refused)).max().unwrap_or_default())
}

pub(super) fn grade_all<'a>(
    records: &[&'a Record],
    threads: ThreadArgs,
    args: &CollectionArgs,
    grader: &'a Grader,
) -> Result<(Vec<Entry<'a>>, Vec<Option<Fingerprint>>), Failure> {
    let done = AtomicUsize::new(1);
    let study = |&record: &&'a Record| {
        let started = std::time::Instant::now();
        let mut entry = grader.grade(record);
        if args.summary {
            entry.try_technique_sets();
        }
        let print = (args.duplicates || args.summary)
            .then(|| Fingerprint::of(&record.puzzle, &grader.options_since(started)));
        progress::count(done.fetch_add(1, Ordering::Relaxed), Some(records.len()));
        (entry, print)
    };
    Ok(threads.pool()?.install(|| records.par_iter().with_max_len(8).map(study).unzip()))
}
