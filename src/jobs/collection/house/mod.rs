//! Learns a publishing house's own scale from its labels or its readers' times.

pub(crate) mod bands;
mod column;
pub(crate) mod pace;
#[cfg(test)]
mod tests;

use itertools::Itertools;
use serde::Serialize;

pub use column::ColumnKind;

use super::levels::File;
use super::{Entry, Levels};
use crate::jobs::grade::Grade;
use crate::jobs::grade::statistics::FOLDS;
use crate::message;
use crate::messages::Message;
use crate::puzzle::Puzzle;

/// A publisher's scale, and how well it does on puzzles that it was not learnt from. It serialises as JSON.
///
/// ```
/// use whydoku::collection::{HouseScale, Levels};
/// use whydoku::{Generator, Level, Options, Request};
///
/// let mut puzzles = vec![];
/// for (level, label) in [(Level::Difficult, "Wild"), (Level::Starter, "Tame")] {
///     let mut request = Request::default();
///     request.level = Some(level);
///     puzzles.extend(Generator::new(&request)?.puzzles().take(6).map(|puzzle| (puzzle, label)));
/// }
/// let (usual, mut entries) = (Levels::default(), vec![]);
/// for (puzzle, label) in &puzzles {
///     let mut entry = usual.entry(puzzle, whydoku::grade(puzzle, &Options::default()));
///     entry.label = Some(label);
///     entries.push(entry);
/// }
/// let scale = HouseScale::learn("label", &entries, None).unwrap();
/// assert_eq!(scale.levels().names(), ["Tame", "Wild"]);
/// assert_eq!(scale.toml().parse::<Levels>()?.names(), ["Tame", "Wild"]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Serialize)]
pub struct HouseScale {
    pub(crate) column: String,
    pub(crate) read_as: ColumnKind,
    /// How many it was learnt from.
    pub(crate) puzzles: usize,
    pub(crate) left_out: LeftOut,
    #[serde(flatten)]
    pub(crate) learnt: Learnt,
    /// Whether it is clearly better than the baseline.
    pub(crate) beats_baseline: bool,
    #[serde(skip)]
    pub(crate) cautions: Vec<Message>,
    #[serde(skip)]
    levels: Levels,
}

#[derive(Clone, Copy, Debug, Serialize)]
pub(crate) struct LeftOut {
    /// Nothing is in the column.
    pub blank: usize,
    /// The puzzle is at fault, or its solve did not finish.
    pub ungraded: usize,
    /// The cell holds no time, or a label that too few puzzles have.
    pub unusable: usize,
}

#[derive(Clone, Debug, Serialize)]
#[serde(untagged)]
pub(crate) enum Learnt {
    Labels(bands::Learnt),
    Times(pace::Learnt),
}

/// A graded puzzle, and what its publisher says of it.
struct Row<'a> {
    puzzle: &'a Puzzle,
    grade: &'a Grade,
    effort: f64,
    cell: &'a str,
}

impl HouseScale {
    /// Learns from the `label` of each entry, which is its cell in the column of this name. The entries
    /// need their effort. Without a `kind`, the cells and the name decide whether they are labels or times.
    ///
    /// # Errors
    /// If too few puzzles have a label or a time, or all have the same.
    pub fn learn(column: &str, entries: &[Entry], kind: Option<ColumnKind>) -> Result<Self, Message> {
        let filled = entries.iter().filter_map(|entry| Some((entry, entry.label?.trim())));
        let filled = filled.filter(|(_, cell)| !cell.is_empty()).collect_vec();
        let rows = filled.iter().filter_map(|&(entry, cell)| {
            let grade = entry.graded.grade.as_ref()?;
            Some(Row {
                puzzle: entry.puzzle,
                grade,
                effort: grade.effort.filter(|&effort| effort > 0.0)?,
                cell,
            })
        });
        let rows = rows.collect_vec();
        enough(column, rows.len())?;
        let read_as =
            kind.unwrap_or_else(|| ColumnKind::of(column, &rows.iter().map(|row| row.cell).collect_vec()));
        let mut cautions = vec![];
        let (file, puzzles, beats_baseline, learnt) = if read_as == ColumnKind::Labels {
            let own = bands::learn(column, &rows, &mut cautions)?;
            let file = File { level: own.labels.iter().map(bands::Label::band).collect(), time: None };
            (file, own.puzzles(), own.accuracy_interval[0] > own.baseline, Learnt::Labels(own))
        } else {
            let own = pace::learn(column, &rows, read_as, &mut cautions)?;
            let is_better = own.correlation_interval[0] > 0.0 && own.median_error < own.baseline_median_error;
            (File { level: vec![], time: Some(own.time) }, own.puzzles, is_better, Learnt::Times(own))
        };
        cautions.extend(
            (!rows.iter().map(|row| row.puzzle.size()).all_equal()).then(|| message!("house-mixed-sizes")),
        );
        cautions.extend((!beats_baseline).then(|| message!("house-no-better")));
        let left_out = LeftOut {
            blank: entries.len() - filled.len(),
            ungraded: filled.len() - rows.len(),
            unusable: rows.len() - puzzles,
        };
        let (column, levels) = (column.to_owned(), Levels::new(file)?);
        Ok(Self { column, read_as, puzzles, left_out, learnt, beats_baseline, cautions, levels })
    }

    /// The scale, to grade new puzzles with.
    pub fn levels(&self) -> &Levels {
        &self.levels
    }

    /// The scale as a file of levels, which parses as [`Levels`].
    pub fn toml(&self) -> String {
        toml::to_string(&self.levels.file()).unwrap_or_default()
    }

    /// What a user should know before trusting it, such as labels that were left out.
    pub fn cautions(&self) -> &[Message] {
        &self.cautions
    }
}

/// Each fold of the cross-validation needs a puzzle.
fn enough(column: &str, found: usize) -> Result<(), Message> {
    if found < FOLDS { Err(message!("house-too-few", least = FOLDS, found, column)) } else { Ok(()) }
}

/// For each sample, the answer of the model that was fitted without its fold.
fn held_out<Sample: Copy, Model, Answer>(
    samples: &[Sample],
    fit: impl Fn(&[Sample]) -> Model,
    predict: impl Fn(&Model, &Sample) -> Answer,
) -> Vec<Answer> {
    let without = |fold| {
        let seen = samples.iter().enumerate().filter(|(index, _)| index % FOLDS != fold);
        fit(&seen.map(|(_, &sample)| sample).collect_vec())
    };
    let models = (0..FOLDS).map(without).collect_vec();
    samples.iter().enumerate().map(|(index, sample)| predict(&models[index % FOLDS], sample)).collect()
}

/// The first few of a user's own words, for a message.
fn some_of<'a>(cells: impl IntoIterator<Item = &'a str>) -> String {
    const MOST: usize = 5;
    let quoted = |cell: &str| {
        format!("\"{}\"", cell.chars().take(30).collect::<String>().replace(char::is_control, " "))
    };
    let shown = |(index, cell)| if index < MOST { quoted(cell) } else { "…".to_owned() };
    cells.into_iter().unique().take(MOST + 1).enumerate().map(shown).join(", ")
}
