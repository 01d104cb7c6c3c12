//! Solves Sudoku the way a person does, and says why at every step.

mod canonical;
mod census;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
mod digits;
mod exact;
mod formats;
mod puzzle;
mod render;
mod step;
mod symbols;
mod verify;

pub use exact::{Solutions, solve};
pub use formats::{ReadError, read_puzzles};
pub use puzzle::{Candidate, Cell, Constraint, House, Puzzle, PuzzleError};
pub use step::{Place, Rating, Step, Uses};
pub use symbols::Symbols;
pub use verify::{Verified, VerifyError, verify};
