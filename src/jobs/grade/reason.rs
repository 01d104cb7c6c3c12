//! Why a puzzle has its grade, in two sentences: where the bottleneck is and how narrow, and then
//! what the solver needs.

use std::cmp::Reverse;

use itertools::Itertools;

use super::Grade;
use super::report::{self, Moment, is_solved_by};
use crate::jobs::options::Options;
use crate::message;
use crate::messages::Message;
use crate::puzzle::Puzzle;
use crate::techniques::{Stage, Technique, Techniques, catalogue};

impl Grade {
    /// Why the puzzle has this grade, in a sentence or two: where the bottleneck is, how few ways
    /// forward there are, and whether pencil marks are needed. The grade must be that of the puzzle
    /// under these options. It takes another solve.
    ///
    /// ```
    /// let (puzzle, options) = ("1.....2..3.....4".parse()?, Default::default());
    /// let grade = whydoku::grade(&puzzle, &options).grade.unwrap();
    /// assert!(grade.reason(&puzzle, &options).to_string().ends_with("no pencil marks are needed."));
    /// # Ok::<(), whydoku::ReadError>(())
    /// ```
    pub fn reason(&self, puzzle: &Puzzle, options: &Options) -> Message {
        of(puzzle, self, &report::course(puzzle, options))
    }
}

pub(super) fn of(puzzle: &Puzzle, grade: &Grade, course: &[Moment]) -> Message {
    let blanks = puzzle.blank_count();
    if blanks == 0 {
        return message!("reason-full");
    }
    if grade.lower_bound {
        return unfinished(puzzle, grade);
    }
    if course.len() < blanks {
        return beyond_the_course(puzzle, grade, course);
    }
    let stalls = stalls(puzzle, course);
    let (bottleneck, rest) = match stalls.iter().min_by_key(|one| Reverse(one.rating)) {
        Some(&&Moment { placed, technique, finds, cell, .. }) => (
            message!(
                "reason-bottleneck",
                place = place(puzzle, placed),
                name = Message::technique(technique),
                finds,
                cell
            ),
            match stalls[0].placed {
                first if first < placed => {
                    message!("reason-stalls", count = stalls.len(), when = when(first))
                }
                _ => message!("reason-later-stalls", count = stalls.len() - 1),
            },
        ),
        None => (
            narrowest(puzzle, course),
            message!("reason-routine", blanks, has_clues = usize::from(puzzle.reads_values())),
        ),
    };
    let marks = if course.iter().any(|one| is(one.technique, Technique::needs_pencil_marks)) {
        message!("reason-marks")
    } else if !course.iter().any(|one| one.crosses_out) {
        message!("reason-no-marks")
    } else if puzzle.reads_values() {
        message!("reason-clue-notes")
    } else {
        message!("reason-few-notes")
    };
    bottleneck.then(message!("reason-and", rest, marks))
}

fn is(id: &str, test: fn(&Technique) -> bool) -> bool {
    catalogue::by_id(id).is_some_and(test)
}

fn is_single(technique: &Technique) -> bool {
    technique.stage == Stage::Single
}

fn when(placed: usize) -> Message {
    message!("reason-when", placed)
}

fn place(puzzle: &Puzzle, placed: usize) -> Message {
    message!("reason-place", when = when(placed), empty = puzzle.blank_count().saturating_sub(placed))
}

/// The moments at which routine steps do not get on.
fn stalls<'a>(puzzle: &Puzzle, course: &'a [Moment]) -> Vec<&'a Moment> {
    let stalls = course.iter().filter(|one| one.sticks(puzzle)).collect_vec();
    if !stalls.is_empty() || puzzle.reads_values() {
        return stalls;
    }
    // The rating puts some patterns before a naked single, so one that is needed may come while a single is open.
    let singles = catalogue::entries().into_iter().map(|entry| entry.technique).filter(|one| is_single(one));
    let pattern = course.iter().rfind(|one| !is(one.technique, is_single));
    Vec::from_iter(pattern.filter(|_| !is_solved_by(puzzle, &Techniques::only(singles))))
}

/// How few ways forward there are in a solve that never sticks.
fn narrowest(puzzle: &Puzzle, course: &[Moment]) -> Message {
    let by_width = course.iter().filter(|one| !one.is_near_the_end(puzzle)).sorted_by_key(|one| one.open);
    let by_width = by_width.as_slice();
    let (Some(least), Some(usual)) = (by_width.first(), by_width.get(by_width.len() / 2)) else {
        return message!("reason-nearly-full");
    };
    if usual.is_narrow() {
        message!("reason-always-narrow", usual = usual.open)
    } else if least.is_narrow() && least.placed == 0 {
        message!("reason-opens-narrow", least = least.open, usual = usual.open)
    } else if least.is_narrow() {
        message!("reason-narrows", when = when(least.placed), least = least.open, usual = usual.open)
    } else {
        message!("reason-wide", least = least.open, usual = usual.open, more = usual.open - least.open)
    }
}

fn unfinished(puzzle: &Puzzle, grade: &Grade) -> Message {
    let stopped = message!("reason-stopped", place = place(puzzle, grade.placed));
    let reached = grade.hardest.filter(|id| is(id, Technique::needs_pencil_marks)).map(|id| {
        let rest =
            message!("reason-reached", name = Message::technique(id), rating = grade.rating.to_string());
        message!("reason-and", rest, marks = message!("reason-marks"))
    });
    reached.into_iter().fold(stopped, Message::then)
}

/// The course ends before the deepest steps, but the grade knows the hardest. Without one, the time ran out.
fn beyond_the_course(puzzle: &Puzzle, grade: &Grade, course: &[Moment]) -> Message {
    let Some(hardest) = grade.hardest.filter(|id| is(id, |technique| technique.stage >= Stage::Forcing))
    else {
        return message!("reason-unknown");
    };
    let (name, rating) = (Message::technique(hardest), grade.rating.to_string());
    let rest = match course.iter().find(|one| one.sticks(puzzle)).map_or(course.len(), |one| one.placed) {
        first if first < grade.hardest_after && !course.is_empty() => {
            message!("reason-sticks-sooner", when = when(first))
        }
        _ => message!("reason-expert"),
    };
    message!("reason-deep", place = place(puzzle, grade.hardest_after), name, rating).then(message!(
        "reason-and",
        rest,
        marks = message!("reason-marks")
    ))
}
