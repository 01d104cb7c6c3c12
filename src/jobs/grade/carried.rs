//! A grade that was worked out elsewhere, for a build that has no techniques of its own.

use serde::Deserialize;

use super::{Grade, Graded, Level, Stars};
use crate::jobs::status::Status;
use crate::proof::Rating;
use crate::puzzle::Puzzle;

/// As much of a grade's JSON as a printed sheet shows.
#[derive(Deserialize)]
struct Carried {
    level: Level,
    stars: Option<f64>,
    minutes: Option<[u32; 2]>,
}

/// What the puzzle has in its field `grade`.
pub(super) fn of(puzzle: &Puzzle) -> Graded {
    let carried = puzzle.extra.get("grade").and_then(|grade| Carried::deserialize(grade).ok());
    let grade = carried.map(|Carried { level, stars, minutes }| Grade {
        stars: stars.map(|stars| Stars { halves: (2.0 * stars) as u8 }),
        minutes,
        level,
        rating: Rating::default(),
        pearl: Rating::default(),
        diamond: Rating::default(),
        hardest: None,
        effort: None,
        techniques: vec![],
        lower_bound: false,
        hardest_after: 0,
        placed: 0,
    });
    Graded { status: if grade.is_some() { Status::Solved } else { Status::Stuck }, grade }
}
