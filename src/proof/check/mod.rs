//! The proof check: whether a step's facts force its conclusions.

mod backtrack;
pub(crate) mod deadly;
pub(crate) mod facts;
mod learning;
pub(crate) mod wide;

use super::Uses;
use crate::puzzle::digits::Digits;
use crate::puzzle::{Candidate, Position, Puzzle};

/// Whether the facts force every conclusion; with no conclusions, whether they contradict each other.
pub(crate) fn forces(
    puzzle: &Puzzle,
    position: &Position,
    uses: &Uses,
    placements: &[Candidate],
    eliminations: &[Candidate],
) -> bool {
    facts::judge(puzzle, position, (uses, None), placements, eliminations) == Ok(facts::Verdict::Forced)
}

/// Whether a full grid obeys the givens, the rows, columns and boxes, and every constraint as it is written.
pub(crate) fn is_solution(puzzle: &Puzzle, grid: &[u8]) -> bool {
    let all = Digits::up_to(puzzle.size());
    let fits = |(cell, (&given, &digit)): (usize, (&u8, &u8))| match given {
        0 => usize::from(digit) <= puzzle.size() && puzzle.allowed(cell).has(digit),
        _ => given == digit,
    };
    let complete = |house: &Vec<usize>| house.iter().map(|&cell| grid[cell]).collect::<Digits>() == all;
    grid.len() == puzzle.givens().len()
        && puzzle.givens().iter().zip(grid).enumerate().all(fits)
        && puzzle.layout().houses[..puzzle.layout().box_houses().end].iter().all(complete)
        && puzzle.constraints().iter().all(|constraint| constraint.is_obeyed_by(grid, puzzle.constraints()))
}
