//! The answer alone.

use super::options::Options;
use crate::puzzle::Puzzle;
use crate::solver::exact::{self, Solutions};

/// As [`solve`](crate::solve), but gives up at the options' `time_limit`.
pub fn solve_in_time(puzzle: &Puzzle, options: &Options) -> Option<Solutions> {
    exact::solve_until(puzzle, puzzle.givens(), &options.watch())
}
