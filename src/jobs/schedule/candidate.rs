//! A puzzle that has been measured against the days.

use std::collections::HashMap;

use super::days::{Day, Days};
use crate::jobs::collection::{Duplicate, Fingerprint, duplicates};
use crate::jobs::grade::report::is_solved_by;
use crate::jobs::grade::{Grade, grade};
use crate::jobs::options::Options;
use crate::jobs::status::Status;
use crate::puzzle::Puzzle;
use crate::solver::exact::{self, Solutions};
use crate::techniques::Techniques;

/// A puzzle, with the days that it suits. Making one is the slow part of a schedule, and may be done on
/// any thread.
#[derive(Clone, Debug)]
pub struct Candidate {
    pub(super) puzzle: Puzzle,
    pub(super) solution: Vec<u8>,
    /// None if no day's techniques solve it.
    pub(super) grade: Option<Grade>,
    suits: [bool; 7],
    stretches: [bool; 7],
    print: Fingerprint,
}

impl Candidate {
    /// Refuses a puzzle with no solution, or with several.
    pub fn new(puzzle: &Puzzle, days: &Days) -> Result<Self, Status> {
        let mut candidate = Self::used(puzzle)?;
        let is_open = |(day, allow): &(Day, _)| !day.skip && is_within(puzzle, allow);
        // The hardest puzzles take far longer to grade than to turn down.
        if puzzle.blank_count() > 0 && days.0.iter().any(is_open) {
            candidate.grade = grade(puzzle, &Options::default()).grade;
        }
        let measure = candidate.grade.as_ref().and_then(|grade| Some((grade.level, grade.effort?)));
        for (suits, day) in candidate.suits.iter_mut().zip(&days.0) {
            *suits = measure.is_some_and(|(level, effort)| day.0.admits(level, effort)) && is_open(day);
        }
        let open = days.0.iter().enumerate().filter(|(_, (day, _))| !day.skip);
        let mut before = None;
        for (weekday, (_, allow)) in open {
            let is_new = |earlier| earlier == allow || !is_within(puzzle, earlier);
            candidate.stretches[weekday] = candidate.suits[weekday] && before.is_none_or(is_new);
            before = Some(allow);
        }
        Ok(candidate)
    }

    /// A puzzle that has been printed before. It suits no day, and bars those that repeat it or its solution.
    pub fn used(puzzle: &Puzzle) -> Result<Self, Status> {
        let solutions = exact::solve(puzzle);
        let fault = if solutions == Solutions::None { Status::NoSolution } else { Status::MultipleSolutions };
        let solution = solutions.unique().ok_or(fault)?.to_vec();
        let print = Fingerprint::of(puzzle, &Options::default());
        Ok(Self {
            puzzle: puzzle.clone(),
            solution,
            grade: None,
            suits: [false; 7],
            stretches: [false; 7],
            print,
        })
    }

    /// Whether it keeps the limits of a day, counted from 0 for Monday.
    pub fn suits(&self, weekday: usize) -> bool {
        self.suits[weekday % 7]
    }

    /// Whether it suits a day, and also needs what that day adds to the techniques of the day before, if anything.
    pub fn stretches(&self, weekday: usize) -> bool {
        self.stretches[weekday % 7]
    }

    /// In whole seconds, so that a rise shows in any table.
    pub(super) fn effort(&self) -> u64 {
        self.grade.as_ref().and_then(|grade| grade.effort).map_or(0, |effort| effort.round() as u64)
    }
}

fn is_within(puzzle: &Puzzle, allow: &Techniques) -> bool {
    allow.is_all() || is_solved_by(puzzle, allow)
}

/// For each candidate, the first that it repeats or shares a solution with, or else itself.
pub(super) fn families<'a>(all: impl Iterator<Item = &'a Candidate> + Clone) -> Vec<usize> {
    let repeats = duplicates(all.clone().map(|candidate| candidate.print.clone()));
    let (mut families, mut solutions) = (Vec::<usize>::new(), HashMap::new());
    for (index, (candidate, repeat)) in all.zip(repeats).enumerate() {
        // Small grids must share solutions in disguise, but need not share them digit for digit.
        let alike = *solutions.entry(&candidate.solution).or_insert(index);
        let first = repeat.map_or(alike, |(Duplicate::Puzzle(first) | Duplicate::Solution(first))| first);
        families.push(families.get(first).copied().unwrap_or(index));
    }
    families
}
