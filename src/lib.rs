//! Solves Sudoku the way a person does, and says why at every step.

#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
mod digits;
mod formats;
mod puzzle;
mod step;
mod symbols;

pub use formats::{ReadError, read_puzzles};
pub use puzzle::{Candidate, Cell, Constraint, House, Puzzle, PuzzleError};
pub use step::{Place, Rating, Step, Uses};
pub use symbols::Symbols;
