//! Solves Sudoku the way a person does, and says why at every step.

mod digits;
mod puzzle;
mod step;
mod symbols;

pub use puzzle::{Candidate, Cell, Constraint, House, Puzzle, PuzzleError};
pub use step::{Place, Rating, Step, Uses};
pub use symbols::Symbols;
