//! What needs a whole collection at hand: sorting, duplicates, labels and the summary.

use std::collections::HashMap;
use std::io::Write;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use itertools::Itertools;
use rayon::prelude::*;

use super::rows::{BETTER_LABEL, DUPLICATE_OF, NO_LEVEL, Notes, Rows};
use super::summary::{self, Summary};
use super::{Grader, Verdict};
use crate::Record;
use crate::cli::batch::{STACK_BYTES, ThreadArgs};
use crate::cli::input::Input;
use crate::cli::output::Output;
use crate::cli::{Failure, Outcome, exit, flags};
use crate::jobs::grade::labels::{self, Labelled};
use crate::solver::canonical::{self, Key};

#[derive(clap::Args)]
#[command(next_help_heading = "Collections")]
pub(super) struct CollectionArgs {
    /// Put the easiest first: by effort, or as in --sort=rating
    #[arg(long, value_name = "BY", num_args = 0..=1, require_equals = true, default_missing_value = "effort")]
    sort: Option<Order>,
    /// Flag each puzzle that is an earlier one turned or relabelled
    #[arg(long)]
    duplicates: bool,
    /// Flag each puzzle whose label disagrees with its grade
    #[arg(long)]
    check_labels: bool,
    /// Sum up in place of the rows: levels, techniques, what each set of them solves, and the flags
    #[arg(long, conflicts_with = "sort")]
    summary: bool,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Order {
    Effort,
    Rating,
    Level,
}

impl CollectionArgs {
    pub fn is_wanted(&self) -> bool {
        self.sort.is_some() || self.duplicates || self.check_labels || self.summary
    }

    pub fn sorts_by_effort(&self) -> bool {
        self.sort == Some(Order::Effort)
    }

    pub fn columns(&self) -> Vec<&'static str> {
        self.duplicates
            .then_some(DUPLICATE_OF)
            .into_iter()
            .chain(self.check_labels.then_some(BETTER_LABEL))
            .collect()
    }
}

pub(super) struct Entry<'a> {
    pub record: &'a Record,
    pub verdict: Verdict<'a>,
    pub notes: Notes<'a>,
    /// Which of the summary's sets of techniques solve it.
    pub solved_by: Vec<bool>,
    key: Option<Key>,
}

/// The puzzle's `label`, or its cell in a column of that meaning.
pub(super) fn label(record: &Record) -> Option<&str> {
    ["label", "level", "difficulty"].into_iter().find_map(|name| record.field(name))
}

pub(super) fn run(
    mut input: Input,
    mut output: Output,
    threads: ThreadArgs,
    args: &CollectionArgs,
    grader: &Grader,
    rows: &Rows,
) -> Result<Outcome, Failure> {
    if args.summary && rows.format.is_spreadsheet() {
        return Err(Failure::new("a summary is several tables; use --format table or json"));
    }
    let items: Vec<_> = std::iter::from_fn(|| input.next().transpose()).try_collect()?;
    let bad = items.iter().filter_map(|item| item.as_ref().err()).collect_vec();
    bad.iter().for_each(|bad| exit::tell(format_args!("error: {}", bad.report())));
    let mut entries = grade_all(&items.iter().flatten().collect_vec(), threads, args, grader)?;
    flag_duplicates(&mut entries);
    if args.check_labels || args.summary {
        flag_labels(&mut entries, grader);
    }
    if args.check_labels && entries.iter().all(|entry| label(entry.record).is_none()) {
        exit::tell("note: no puzzle has a label, so none was checked");
    }
    let outcomes = entries.iter().map(|entry| flags::outcome(entry.verdict.graded.status));
    let outcome = outcomes.chain(bad.first().map(|_| Outcome::Faulty)).max().unwrap_or_default();
    let mut out = vec![];
    if args.summary {
        Summary::new(&entries, bad.len(), grader).write(rows.format, &mut out)?;
    } else {
        let mut graded = entries.iter();
        let in_order =
            items.iter().filter_map(|item| item.as_ref().err().map(Err).or_else(|| graded.next().map(Ok)));
        let mut lines = in_order.collect_vec();
        if let Some(order) = args.sort {
            let levels = grader.level_names();
            lines
                .sort_by_cached_key(|line| line.ok().and_then(|entry| rank(entry, order, &levels)).ok_or(()));
        }
        out = rows.header();
        for line in lines {
            match line {
                Ok(entry) => rows.write(entry.record, &entry.verdict, entry.notes, &mut out)?,
                Err(bad) => rows.bad(bad, &mut out),
            }
        }
    }
    output.write_all(&out)?;
    output.finish().map(|()| outcome)
}

fn grade_all<'a>(
    records: &[&'a Record],
    threads: ThreadArgs,
    args: &CollectionArgs,
    grader: &'a Grader,
) -> Result<Vec<Entry<'a>>, Failure> {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads.count()).stack_size(STACK_BYTES).build();
    let style = ProgressStyle::with_template("{bar:20} {pos} of {len}").map_err(Failure::new)?;
    let bar = ProgressBar::new(records.len() as u64).with_style(style).with_finish(ProgressFinish::AndClear);
    let entry = |&record: &&'a Record| {
        let verdict = grader.grade(record);
        let is_compared = args.summary && verdict.graded.grade.is_some();
        let solved_by = if is_compared { summary::solved_by(&record.puzzle) } else { vec![] };
        let key = (args.duplicates || args.summary).then(|| canonical::key(&record.puzzle));
        bar.inc(1);
        Entry { record, verdict, notes: Notes::default(), solved_by, key }
    };
    Ok(pool.map_err(Failure::new)?.install(|| records.par_iter().with_max_len(8).map(entry).collect()))
}

fn flag_duplicates(entries: &mut [Entry]) {
    let mut first_with = HashMap::new();
    for entry in entries {
        let Some(key) = entry.key.take() else { continue };
        let first = *first_with.entry(key).or_insert(entry.record);
        entry.notes.duplicate_of = (first.number != entry.record.number).then(|| first.id());
    }
}

fn flag_labels<'a>(entries: &mut [Entry<'a>], grader: &Grader) {
    let labelled = |entry: &Entry<'a>| {
        let grade = entry.verdict.graded.grade.as_ref().filter(|grade| !grade.lower_bound)?;
        Some(Labelled {
            label: label(entry.record)?,
            level: entry.verdict.level.unwrap_or(NO_LEVEL),
            size: entry.record.puzzle.size(),
            measure: grade.effort.unwrap_or(grade.rating.value()),
        })
    };
    let better = labels::better_labels(&entries.iter().map(labelled).collect_vec(), &grader.level_names());
    entries.iter_mut().zip(better).for_each(|(entry, label)| entry.notes.better_label = label);
}

/// A puzzle's place in an order; none for one that has no grade, which goes last.
fn rank(entry: &Entry, order: Order, levels: &[&str]) -> Option<[usize; 3]> {
    let grade = entry.verdict.graded.grade.as_ref()?;
    let effort = grade.effort.map_or(usize::MAX, |effort| (effort * 10.0).round() as usize);
    let rating = usize::from(grade.rating.0);
    let level = levels.iter().position(|&name| Some(name) == entry.verdict.level).unwrap_or(levels.len());
    Some(match order {
        Order::Effort => [effort, rating, level],
        Order::Rating => [rating, effort, level],
        Order::Level => [level, effort, rating],
    })
}
