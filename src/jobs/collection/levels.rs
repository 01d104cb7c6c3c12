//! The named levels: the usual six, or a publisher's own.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::Entry;
use super::house::pace::Pace;
use crate::jobs::grade::report::is_solved_by;
use crate::jobs::grade::{Grade, Graded, Level};
use crate::message;
use crate::messages::Message;
use crate::puzzle::Puzzle;
use crate::techniques::{Techniques, UnknownTechnique};

/// The level of a puzzle that fits none in a levels file.
pub(super) const NO_LEVEL: &str = "none";

/// Levels, easiest first. The default is the usual six; a publisher's own are parsed from TOML, and
/// a puzzle has the first whose limits it keeps. Their `[time]`, if they have one, gives its minutes.
///
/// ```
/// let levels: whydoku::collection::Levels = "[[level]]\nname = 'Monday'\nmax-rating = 2.3".parse()?;
/// assert_eq!(levels.names(), ["Monday"]);
/// # Ok::<(), whydoku::ReadError>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Levels {
    bands: Vec<(Band, Option<Techniques>)>,
    pace: Option<Pace>,
}

#[derive(Clone, Debug, Default, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct File {
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub level: Vec<Band>,
    pub time: Option<Pace>,
}

#[derive(Clone, Debug, Deserialize, Serialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub(crate) struct Band {
    pub name: String,
    #[serde(alias = "max_effort")]
    pub max_effort: Option<f64>,
    #[serde(alias = "max_rating")]
    pub max_rating: Option<f64>,
    #[serde(alias = "max_blanks")]
    pub max_blanks: Option<usize>,
    pub allow: Option<Vec<String>>,
}

impl Levels {
    pub(crate) fn new(File { level: bands, time: pace }: File) -> Result<Self, Message> {
        if bands.is_empty() && pace.is_none() {
            return Err(message!("levels-none"));
        }
        if pace.is_some_and(|pace| !pace.is_sound()) {
            return Err(message!("levels-bad-time"));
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
        bands.into_iter().map(checked).try_collect().map(|bands| Self { bands, pace })
    }

    pub(super) fn file(&self) -> File {
        File { level: self.bands.iter().map(|(band, _)| band.clone()).collect(), time: self.pace }
    }

    /// Their names, easiest first.
    pub fn names(&self) -> Vec<&str> {
        if self.bands.is_empty() {
            return Level::ALL.map(Level::id).to_vec();
        }
        self.bands.iter().map(|(band, _)| band.name.as_str()).collect()
    }

    /// Whether a grade needs its effort to be placed.
    pub fn uses_effort(&self) -> bool {
        self.pace.is_some() || self.bands.iter().any(|(band, _)| band.max_effort.is_some())
    }

    /// A puzzle with its grade and the name of its level.
    pub fn entry<'a>(&'a self, puzzle: &'a Puzzle, mut graded: Graded) -> Entry<'a> {
        if let (Some(pace), Some(grade)) = (&self.pace, &mut graded.grade) {
            grade.minutes = grade.effort.map(|effort| pace.minutes(effort));
        }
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
        if self.bands.is_empty() {
            return Some(grade.level.id());
        }
        let fits = |(band, allow): &&(Band, Option<Techniques>)| {
            band.max_rating.is_none_or(|most| grade.rating.value() <= most)
                && band.max_effort.is_none_or(|most| grade.effort.is_some_and(|effort| effort <= most))
                && band.max_blanks.is_none_or(|most| puzzle.blank_count() <= most)
                && allow.as_ref().is_none_or(|techniques| is_solved_by(puzzle, techniques))
        };
        self.bands.iter().filter(|_| !grade.lower_bound).find(fits).map(|(band, _)| band.name.as_str())
    }
}
