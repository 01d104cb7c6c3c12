//! A publisher's own levels.

use itertools::Itertools;
use serde::Deserialize;

use super::Grade;
use super::report::is_solved_by;
use crate::puzzle::Puzzle;
use crate::techniques::Techniques;

/// Levels, easiest first. A puzzle has the first whose limits it keeps.
pub(crate) struct Scheme(Vec<(Band, Option<Techniques>)>);

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct File {
    level: Vec<Band>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
struct Band {
    name: String,
    #[serde(alias = "max_effort")]
    max_effort: Option<f64>,
    #[serde(alias = "max_rating")]
    max_rating: Option<f64>,
    allow: Option<Vec<String>>,
}

impl Scheme {
    pub fn new(File { level: bands }: File) -> Result<Self, String> {
        if bands.is_empty() {
            return Err("it has no [[level]]".into());
        }
        if let Some(name) = bands.iter().map(|band| &band.name).duplicates().next() {
            return Err(format!("two levels are called {name:?}"));
        }
        let checked = |band: Band| {
            let allow = band.allow.as_ref().map(|names| names.join(",").parse()).transpose();
            let allow = allow.map_err(|error| format!("level {:?}: {error}", band.name))?;
            Ok((band, allow))
        };
        bands.into_iter().map(checked).try_collect().map(Self)
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(|(band, _)| band.name.as_str())
    }

    pub fn uses_effort(&self) -> bool {
        self.0.iter().any(|(band, _)| band.max_effort.is_some())
    }

    /// None if the puzzle is beyond every level, or its grade is only a lower bound.
    pub fn level(&self, puzzle: &Puzzle, grade: &Grade) -> Option<&str> {
        let fits = |(band, allow): &&(Band, Option<Techniques>)| {
            band.max_rating.is_none_or(|most| grade.rating.value() <= most)
                && band.max_effort.is_none_or(|most| grade.effort.is_some_and(|effort| effort <= most))
                && allow.as_ref().is_none_or(|techniques| is_solved_by(puzzle, techniques))
        };
        self.0.iter().find(fits).filter(|_| !grade.lower_bound).map(|(band, _)| band.name.as_str())
    }
}
