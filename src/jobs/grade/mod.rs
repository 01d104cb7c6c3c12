//! How hard a puzzle is.

mod carried;
pub(crate) mod effort;
pub(crate) mod fit;
mod level;
pub(crate) mod minutes;
pub(crate) mod rating;
mod reason;
pub(crate) mod report;
mod scan;
mod stars;
pub(crate) mod statistics;
mod sweep;
#[cfg(test)]
mod tests;

use serde::{Serialize, Serializer};

pub use level::Level;
use rating::Rate;
pub(crate) use rating::Rated;
pub use stars::Stars;

use crate::jobs::options::Options;
use crate::jobs::status::Status;
use crate::message;
use crate::messages::Message;
use crate::proof::Rating;
use crate::puzzle::Puzzle;
use crate::solver::engine::{End, Watch};
use crate::solver::exact::Solutions;
use crate::techniques::Stage;

/// How hard a puzzle is. Nothing here changes when the puzzle is turned or relabelled.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Grade {
    /// How hard it feels. It follows the effort; without one, it is known only where a step that was
    /// reached makes it 5 already. [`grade_rating`] gives none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stars: Option<Stars>,
    /// The low and the high end of the range in which most people finish; none without an effort.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub minutes: Option<[u32; 2]>,
    /// The hardest step. For a classic 9x9 this is the Sudoku Explainer 1.2.1 rating.
    pub rating: Rating,
    /// The hardest step up to the first placed digit.
    pub pearl: Rating,
    /// The first step.
    pub diamond: Rating,
    /// The technique of the hardest step; none for a grid that is already full.
    pub hardest: Option<&'static str>,
    /// The seconds that a model of a person takes; none if the solve did not finish, or the time ran out.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub effort: Option<f64>,
    /// The named level.
    pub level: Level,
    /// For each technique used, the digits that it placed, or else the times that it was needed.
    #[serde(serialize_with = "as_map")]
    pub techniques: Vec<(&'static str, usize)>,
    /// The solve did not finish, so the puzzle is at least this hard.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub lower_bound: bool,
    /// The digits placed before the hardest step.
    #[serde(skip)]
    pub(crate) hardest_after: usize,
    /// The digits placed in all.
    #[serde(skip)]
    placed: usize,
}

impl Grade {
    /// The stars and the minutes in a few words, as far as they are known.
    pub fn headline(&self) -> Option<Message> {
        let stars = self.stars?.in_words();
        Some(match self.minutes.filter(|&[_, high]| high > 0) {
            Some(range) => message!("grade-headline", stars, minutes = minutes::in_words(range)),
            None => stars,
        })
    }
}

fn as_map<S: Serializer>(counts: &[(&'static str, usize)], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(counts.iter().copied())
}

/// The result of grading one puzzle.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Graded {
    /// How the solve behind the grade came out.
    pub status: Status,
    /// The grade, unless the puzzle is at fault, or the time ran out before anything was known.
    #[serde(flatten)]
    pub grade: Option<Grade>,
}

/// Grades a puzzle. Of the options it heeds `allow`, `no_uniqueness` and `time_limit`.
pub fn grade(puzzle: &Puzzle, options: &Options) -> Graded {
    if cfg!(printing_only) {
        return carried::of(puzzle);
    }
    let watch = &mut options.watch();
    from_rate(puzzle, rating::rate(puzzle, options, None, watch), Some(watch))
}

/// As [`grade`], without the effort, which on an easy puzzle takes far longer than the rest, and so
/// without stars or minutes.
pub fn grade_rating(puzzle: &Puzzle, options: &Options) -> Graded {
    from_rate(puzzle, rating::rate(puzzle, options, None, &mut options.watch()), None)
}

/// The effort is measured if there is a watch for it.
pub(crate) fn from_rate(
    puzzle: &Puzzle,
    Rate { rated, end, solutions }: Rate,
    for_effort: Option<&Watch>,
) -> Graded {
    let status = match end {
        End::Filled => Status::Solved,
        End::Stuck => Status::Stuck,
        End::OutOfTime => Status::TimedOut,
        End::Faulty if solutions == Some(Solutions::None) => Status::NoSolution,
        End::Faulty => Status::MultipleSolutions,
    };
    // A run that was cut short among the first steps has learnt nothing worth saying.
    let is_blind = status == Status::TimedOut && rated.rating < Stage::Pattern.first_rating();
    // The effort is another solve, for which a run that is out of time has none.
    let solution =
        solutions.as_ref().and_then(Solutions::unique).filter(|_| status == Status::Solved).zip(for_effort);
    let effort = solution
        .and_then(|(solution, watch)| effort::effort(puzzle, solution, rated.rating, &watch.with_grace()));
    // Fewer than five stars would be only a bound, and would be read as a verdict.
    let at_the_top = || {
        let empty = puzzle.blank_count().saturating_sub(rated.hardest_after);
        Some(Stars::of(effort::of_one_step(rated.rating, empty))).filter(|&stars| stars == Stars::MOST)
    };
    let stars = for_effort.and_then(|_| effort.map(Stars::of).or_else(at_the_top));
    let grade = (!status.is_fault() && !is_blind).then(|| Grade {
        stars,
        minutes: effort.map(|effort| minutes::SPREAD.minutes(effort, puzzle.size())),
        level: Level::of(&rated, puzzle),
        rating: rated.rating,
        pearl: rated.pearl,
        diamond: rated.diamond,
        hardest: rated.hardest,
        effort,
        hardest_after: rated.hardest_after,
        placed: rated.placed,
        techniques: rated.counts,
        lower_bound: status != Status::Solved,
    });
    Graded { status, grade }
}
