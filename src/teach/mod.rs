//! Material for a class, and books. A [`Lesson`] is data, which paper and a screen can both show; `material`,
//! `children`, `slides` and `cards` alone know how it is shown.

mod book;
mod cards;
mod children;
mod class;
mod course;
mod drill;
mod error;
mod exercise;
mod guide;
mod lesson;
mod material;
mod plan;
mod quiz;
mod rules;
mod sentences;
mod slides;
mod stock;
mod task;
#[cfg(test)]
mod tests;
mod topics;
mod unit;
mod worksheet;

pub use book::{Book, Edition};
pub use cards::Card;
pub use course::Course;
pub use drill::{Brief, Claim, Drill, Judgement, Nudge, Verdict};
pub use error::{TeachError, TeachErrorKind};
pub use lesson::{Lesson, Purpose, Section};
pub use material::Material;
pub use plan::LessonPlan;
pub use quiz::{Choice, Quiz};
pub use unit::Unit;
pub use worksheet::Worksheet;
