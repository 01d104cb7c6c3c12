//! What is asked of many graded puzzles at once: their order, repeats, wrong labels, a summary, and
//! their publisher's own scale.
//!
//! ```
//! use whydoku::collection::{Duplicate, Fingerprint, duplicates};
//!
//! let puzzles = whydoku::read_puzzles("1.....2..3.....4\n4.....2..3.....1\n").flatten();
//! let prints = puzzles.map(|puzzle| Fingerprint::of(&puzzle, &Default::default()));
//! assert_eq!(duplicates(prints), [None, Some(Duplicate::Puzzle(0))]);
//! ```

mod duplicates;
pub(crate) mod house;
mod labels;
pub(crate) mod levels;
pub(crate) mod summary;

pub use duplicates::{Duplicate, Fingerprint, duplicates, flag_duplicates};
pub use house::{ColumnKind, HouseScale};
pub use labels::flag_labels;
pub use levels::Levels;
pub use summary::Summary;

use crate::jobs::grade::Graded;
use crate::puzzle::Puzzle;

/// A graded puzzle, and what comparing it with the others has shown. [`Levels::entry`] makes one.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Entry<'a> {
    /// The puzzle.
    pub puzzle: &'a Puzzle,
    /// Its grade.
    pub graded: Graded,
    /// The name of its level; none if it has no grade, or fits no level.
    pub level: Option<&'a str>,
    /// How hard its publisher says it is.
    pub label: Option<&'a str>,
    /// A label that suits it better.
    pub better_label: Option<&'a str>,
    /// The id of an earlier puzzle that is the same in disguise.
    pub duplicate_of: Option<&'a str>,
    /// The id of an earlier, different puzzle whose solution is the same in disguise.
    pub same_solution_as: Option<&'a str>,
    /// Which of the summary's sets of techniques solve it.
    solved_by: Vec<bool>,
}

/// What to sort a collection by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[non_exhaustive]
pub enum Order {
    /// The time that a person takes
    Effort,
    /// The hardest step
    Rating,
    /// The named level
    Level,
}

impl<'a> Entry<'a> {
    fn id(&self) -> &'a str {
        self.puzzle.id().unwrap_or_default()
    }

    /// The name of its level, or `none`.
    pub fn level_name(&self) -> &'a str {
        self.level.unwrap_or(levels::NO_LEVEL)
    }

    /// A key that sorts the easiest first; none for a puzzle without a grade.
    pub fn rank(&self, order: Order, levels: &Levels) -> Option<impl Ord + use<>> {
        let grade = self.graded.grade.as_ref()?;
        let effort = grade.effort.map_or(usize::MAX, |effort| (effort * 10.0).round() as usize);
        let rating = usize::from(grade.rating.0);
        let level = levels.names().iter().position(|&name| Some(name) == self.level).unwrap_or(usize::MAX);
        Some(match order {
            Order::Effort => [effort, rating, level],
            Order::Rating => [rating, effort, level],
            Order::Level => [level, effort, rating],
        })
    }
}
