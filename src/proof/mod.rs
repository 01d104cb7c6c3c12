//! What a step is, and the check that its facts force it. Nothing here knows any technique.

pub(crate) mod blockers;
pub(crate) mod check;
mod pattern;
mod phrase;
mod rating;
mod reasoning;
mod step;
mod total;

pub(crate) use pattern::{Link, Pairs, Part, Pattern, Swap};
pub(crate) use phrase::{Phrase, Slot};
pub use rating::Rating;
pub(crate) use reasoning::{Because, Branch, Cited, Inference, Reasoning, Split};
pub use step::{Place, Step, Uses};
pub use total::{Term, Total};
