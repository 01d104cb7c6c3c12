//! Finds one position for a drill.

use crate::jobs::generate::{Generator, Request};
use crate::puzzle::Puzzle;
use crate::solver::examples;
use crate::teach::stock::{self, Moment, Syllabus};
use crate::techniques::Stage;

/// The drafts that each of the two searches may take, and the puzzles that it may look in.
const FUEL: usize = 2_000;
const PUZZLES: usize = 24;

/// A new position if a short search finds one, or else the worked example. `is_hurried` skips the
/// search if that example is of the right kind and size.
pub(in crate::teach) fn moment(syllabus: &Syllabus, request: &Request, is_hurried: bool) -> Option<Moment> {
    let (puzzle, position, deduction) = examples::example(syllabus.technique.id)?;
    let will_do =
        syllabus.hardest >= Stage::Forcing || is_hurried && stock::is_alike(syllabus, request, &puzzle);
    let example = Moment { puzzle, position, deduction };
    if will_do {
        return Some(example);
    }
    let passing = || stock::passing_moments(syllabus, request, [FUEL, PUZZLES, 1]).pop();
    Some(needed(syllabus, request).or_else(passing).unwrap_or(example))
}

/// A position where nothing that the learner knows is easier.
fn needed(syllabus: &Syllabus, request: &Request) -> Option<Moment> {
    let id = syllabus.technique.id;
    // The middle of a solve has fewer candidates to look through than its start.
    let midway = |puzzle: Puzzle| {
        let mut taken = stock::taken_in(&puzzle, &syllabus.solve(&puzzle, true).0, id);
        taken.retain(|one| !stock::fills_last_gap(&one.position, &one.deduction));
        let middle = taken.len() / 2;
        taken.into_iter().nth(middle)
    };
    let generator = Generator::new(&Request { needs: Some(id.to_owned()), ..request.clone() }).ok()?;
    generator.puzzles_within(FUEL).take(PUZZLES).find_map(midway)
}
