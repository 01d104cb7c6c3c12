//! Material for a class. A [`Lesson`] is data, which paper and a screen can both show; `material`
//! alone knows how it goes on a page.

mod course;
mod error;
mod exercise;
mod lesson;
mod material;
mod plan;
mod rules;
mod stock;
mod task;
#[cfg(test)]
mod tests;
mod topics;
mod worksheet;

pub use course::Course;
pub use error::{TeachError, TeachErrorKind};
pub use lesson::{Lesson, Purpose, Section};
pub use material::Material;
pub use plan::LessonPlan;
pub use worksheet::Worksheet;
