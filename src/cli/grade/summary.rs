//! A collection in figures.

use std::cmp::Reverse;
use std::io::Write;
use std::sync::LazyLock;

use itertools::Itertools;
use serde::Serialize;

use super::collection::{Entry, label};
use super::rows::NO_LEVEL;
use super::{Format, Grader};
use crate::cli::Failure;
use crate::jobs::grade::report::is_solved_by;
use crate::proof::Rating;
use crate::puzzle::Puzzle;
use crate::techniques::Techniques;

/// The sets of techniques that are compared. One that begins with `+` adds to the set before it.
const SETS: [(&str, &str); 10] = [
    ("unique missing candidates alone", "unique-missing-candidate"),
    ("naked singles alone", "naked-single"),
    ("hidden singles alone", "hidden-single"),
    ("all singles", "singles"),
    ("+ signs and marks", "signs,marks"),
    ("+ locked candidates", "locked-candidates"),
    ("+ pairs", "naked-pair,hidden-pair"),
    ("+ triples and quads", "subsets"),
    ("+ X-Wing, Swordfish and Jellyfish", "x-wing,swordfish,jellyfish"),
    ("+ XY-Wing and XYZ-Wing", "xy-wing,xyz-wing"),
];
const MARKS_SET: usize = 4;

/// Whether each set solves a puzzle that has one solution.
pub(super) fn solved_by(puzzle: &Puzzle) -> Vec<bool> {
    static TECHNIQUES: LazyLock<[Techniques; SETS.len()]> = LazyLock::new(|| {
        let mut ids = String::new();
        SETS.map(|(name, own)| {
            ids = if name.starts_with('+') { format!("{ids},{own}") } else { own.to_owned() };
            ids.parse().expect("the sets name known techniques")
        })
    });
    let mut is_solved = false;
    let judge = |((name, _), techniques): (&(&str, &str), &Techniques)| {
        is_solved = is_solved && name.starts_with('+') || is_solved_by(puzzle, techniques);
        is_solved
    };
    SETS.iter().zip(TECHNIQUES.iter()).map(judge).collect()
}

#[derive(Serialize)]
pub(super) struct Summary<'a> {
    puzzles: usize,
    graded: usize,
    lower_bounds: usize,
    levels: Vec<Group<'a>>,
    labels: Vec<Group<'a>>,
    /// The puzzles whose solve uses each technique.
    techniques: Vec<Count>,
    solved_by: Vec<Count>,
    duplicates: Vec<Duplicate<'a>>,
    mislabelled: Vec<Mislabelled<'a>>,
}

#[derive(Serialize)]
struct Group<'a> {
    name: &'a str,
    puzzles: usize,
    ratings: Option<(Rating, Rating)>,
    mean_effort: Option<f64>,
}

#[derive(Serialize)]
struct Count {
    name: &'static str,
    puzzles: usize,
}

#[derive(Serialize)]
struct Duplicate<'a> {
    id: &'a str,
    duplicate_of: &'a str,
}

#[derive(Serialize)]
struct Mislabelled<'a> {
    id: &'a str,
    label: &'a str,
    better_label: &'a str,
}

impl<'a> Group<'a> {
    fn new<'e>(name: &'a str, entries: impl Iterator<Item = &'e Entry<'e>>) -> Self {
        let grades = entries.filter_map(|entry| entry.verdict.graded.grade.as_ref()).collect_vec();
        let efforts = grades.iter().filter_map(|grade| grade.effort).collect_vec();
        let mean_effort =
            (!efforts.is_empty()).then(|| (efforts.iter().sum::<f64>() / efforts.len() as f64).round());
        let ratings = grades.iter().map(|grade| grade.rating).minmax().into_option();
        Self { name, puzzles: grades.len(), ratings, mean_effort }
    }
}

impl<'a> Summary<'a> {
    pub fn new(entries: &'a [Entry<'a>], bad_rows: usize, grader: &'a Grader) -> Self {
        let grades = entries.iter().filter_map(|entry| entry.verdict.graded.grade.as_ref()).collect_vec();
        let at = |name| {
            Group::new(name, entries.iter().filter(|entry| entry.verdict.level.unwrap_or(NO_LEVEL) == name))
        };
        let beyond = Some(at(NO_LEVEL)).filter(|group| group.puzzles > 0);
        let by_label =
            entries.iter().filter_map(|entry| Some((label(entry.record)?, entry))).into_group_map();
        let labels = by_label.into_iter().map(|(name, entries)| Group::new(name, entries.into_iter()));
        let used = grades.iter().flat_map(|grade| &grade.techniques).counts_by(|&(id, _)| id);
        let used = used.into_iter().sorted_by_key(|&(id, puzzles)| (Reverse(puzzles), id));
        let has_marks = entries.iter().any(|entry| entry.record.puzzle.reads_values());
        let solved =
            |set: usize| entries.iter().filter(|entry| entry.solved_by.get(set) == Some(&true)).count();
        let sets = (0..SETS.len()).filter(|&set| has_marks || set != MARKS_SET);
        let duplicate = |entry: &Entry<'a>| {
            Some(Duplicate { id: entry.record.id(), duplicate_of: entry.notes.duplicate_of? })
        };
        let mislabelled = |entry: &Entry<'a>| {
            Some(Mislabelled {
                id: entry.record.id(),
                label: label(entry.record)?,
                better_label: entry.notes.better_label?,
            })
        };
        Self {
            puzzles: entries.len() + bad_rows,
            graded: grades.len(),
            lower_bounds: grades.iter().filter(|grade| grade.lower_bound).count(),
            levels: grader.level_names().into_iter().map(at).chain(beyond).collect(),
            labels: labels
                .sorted_by_key(|group| (group.mean_effort.map(f64::to_bits), group.ratings, group.name))
                .collect(),
            techniques: used.map(|(name, puzzles)| Count { name, puzzles }).collect(),
            solved_by: sets.map(|set| Count { name: SETS[set].0, puzzles: solved(set) }).collect(),
            duplicates: entries.iter().filter_map(duplicate).collect(),
            mislabelled: entries.iter().filter_map(mislabelled).collect(),
        }
    }

    pub fn write(&self, format: Format, out: &mut Vec<u8>) -> Result<(), Failure> {
        if format == Format::Json {
            serde_json::to_writer(&mut *out, self)?;
            return Ok(writeln!(out)?);
        }
        let Self { puzzles, graded, lower_bounds, .. } = self;
        write!(out, "Puzzles: {puzzles}. Graded: {graded}. Faulty or unreadable: {}.", puzzles - graded)?;
        if *lower_bounds > 0 {
            write!(out, " Graded with a lower bound only: {lower_bounds}.")?;
        }
        writeln!(out)?;
        let counted = |name: &str, count: usize| {
            let share = 100.0 * count as f64 / self.graded.max(1) as f64;
            format!("{:<34}{count:>8}{share:>7.1}%", name.escape_debug().to_string())
        };
        for (title, groups) in
            [("Level", &self.levels), ("Label", &self.labels)].iter().filter(|(_, all)| !all.is_empty())
        {
            writeln!(out, "\n{title:<34} puzzles   share       rating  mean effort")?;
            for group in *groups {
                let ratings = group.ratings.map(|(low, high)| format!("{low} to {high}")).unwrap_or_default();
                let effort = group.mean_effort.map(|effort| effort.to_string()).unwrap_or_default();
                writeln!(
                    out,
                    "{}",
                    format!("{}{ratings:>13}{effort:>13}", counted(group.name, group.puzzles)).trim_end()
                )?;
            }
        }
        for (title, counts) in [("Technique used", &self.techniques), ("Solved by", &self.solved_by)] {
            writeln!(out, "\n{title:<34} puzzles   share")?;
            counts.iter().try_for_each(|count| writeln!(out, "{}", counted(count.name, count.puzzles)))?;
        }
        writeln!(out, "\nDuplicates in disguise: {}", self.duplicates.len())?;
        for Duplicate { id, duplicate_of } in &self.duplicates {
            writeln!(out, "  {} is the same as {}", id.escape_debug(), duplicate_of.escape_debug())?;
        }
        if !self.labels.is_empty() {
            writeln!(out, "\nLabels that disagree with the grade: {}", self.mislabelled.len())?;
        }
        for one in &self.mislabelled {
            let [id, label, better] = [one.id, one.label, one.better_label].map(str::escape_debug);
            writeln!(out, "  {id} is labelled {label}, and grades as {better}")?;
        }
        Ok(())
    }
}
