//! Help from where the player is: hints, mistakes, and why one cell is what it is.

mod answer;
mod attempt;
mod hint;
mod mistake;
mod next;
mod route;
mod rungs;
mod why;

pub use attempt::Attempt;
pub use hint::{Depth, Hint, HintKind, hint, open_steps};
pub(crate) use rungs::{first_rung, where_to_look};
pub use why::{Question, why};
