//! The named levels: the usual six, or a publisher's own.

use itertools::Itertools;
use serde::Deserialize;

use super::Entry;
use crate::jobs::grade::report::is_solved_by;
use crate::jobs::grade::{Grade, Graded, Level};
use crate::message;
use crate::messages::Message;
use crate::puzzle::Puzzle;
use crate::techniques::{Techniques, UnknownTechnique};

/// The level of a puzzle that fits none in a levels file.
pub(super) const NO_LEVEL: &str = "none";

/// Levels, easiest first. The default is the usual six; a publisher's own are parsed from TOML, and
/// a puzzle has the first whose limits it keeps.
///
/// ```
/// let levels: whydoku::collection::Levels = "[[level]]\nname = 'Monday'\nmax-rating = 2.3".parse()?;
/// assert_eq!(levels.names(), ["Monday"]);
/// # Ok::<(), whydoku::ReadError>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Levels(Vec<(Band, Option<Techniques>)>);

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct File {
    level: Vec<Band>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
struct Band {
    name: String,
    #[serde(alias = "max_effort")]
    max_effort: Option<f64>,
    #[serde(alias = "max_rating")]
    max_rating: Option<f64>,
    allow: Option<Vec<String>>,
}

impl Levels {
    pub(crate) fn new(File { level: bands }: File) -> Result<Self, Message> {
        if bands.is_empty() {
            return Err(message!("levels-none"));
        }
        if let Some(name) = bands.iter().map(|band| &band.name).duplicates().next() {
            return Err(message!("levels-same-name", name));
        }
        let checked = |band: Band| {
            let allow = band.allow.as_ref().map(|names| names.join(",").parse()).transpose();
            let in_level = |unknown: UnknownTechnique| {
                message!("levels-in-level", name = &band.name, cause = unknown.message())
            };
            allow.map_err(in_level).map(|allow| (band.clone(), allow))
        };
        bands.into_iter().map(checked).try_collect().map(Self)
    }

    /// Their names, easiest first.
    pub fn names(&self) -> Vec<&str> {
        if self.0.is_empty() {
            return Level::ALL.map(Level::id).to_vec();
        }
        self.0.iter().map(|(band, _)| band.name.as_str()).collect()
    }

    /// Whether a grade needs its effort to be placed.
    pub fn uses_effort(&self) -> bool {
        self.0.iter().any(|(band, _)| band.max_effort.is_some())
    }

    /// A puzzle with its grade and the name of its level.
    pub fn entry<'a>(&'a self, puzzle: &'a Puzzle, graded: Graded) -> Entry<'a> {
        let level = graded.grade.as_ref().and_then(|grade| self.level(puzzle, grade));
        Entry {
            puzzle,
            graded,
            level,
            label: None,
            better_label: None,
            duplicate_of: None,
            same_solution_as: None,
            solved_by: vec![],
        }
    }

    /// A puzzle beyond a publisher's every level has none, and nor has one with only a lower bound.
    fn level(&self, puzzle: &Puzzle, grade: &Grade) -> Option<&str> {
        if self.0.is_empty() {
            return Some(grade.level.id());
        }
        let fits = |(band, allow): &&(Band, Option<Techniques>)| {
            band.max_rating.is_none_or(|most| grade.rating.value() <= most)
                && band.max_effort.is_none_or(|most| grade.effort.is_some_and(|effort| effort <= most))
                && allow.as_ref().is_none_or(|techniques| is_solved_by(puzzle, techniques))
        };
        self.0.iter().filter(|_| !grade.lower_bound).find(fits).map(|(band, _)| band.name.as_str())
    }
}
