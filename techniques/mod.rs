//! The solving techniques.
//!
//! A technique is a function that searches a [`Grid`] and reports each find to a [`Visitor`]: the
//! effect at once, and the reason as a closure that runs only if someone asks for it. Techniques
//! never print, word a sentence or look at the solution. [`pipelines`] puts them in order.

mod als;
pub(crate) mod catalogue;
mod chains;
mod colouring;
pub(crate) mod contradiction;
mod direct;
mod exclusion;
mod finned;
mod fish;
pub mod forcing;
mod locked;
mod marks;
pub(crate) mod pipelines;
mod reason;
mod selection;
mod signs;
mod singles;
mod subsets;
#[cfg(test)]
mod tests;
mod turbots;
mod uniqueness;
mod visitor;
mod wings;

pub(crate) use catalogue::Technique;
pub(crate) use reason::Reason;
pub use selection::{Techniques, UnknownTechnique};
pub(crate) use visitor::{DONE, Effect, Flow, Visitor, Why};

use crate::proof::{Phrase, Rating, Slot};
use crate::puzzle::digits::Digits;
use crate::solver::grid::{Cells, Grid};
