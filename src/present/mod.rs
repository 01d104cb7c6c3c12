//! Results as pictures and documents. It knows how things look on a page, and no lesson.

mod answer;
mod board;
mod catalogue;
pub(crate) mod census;
mod chart;
mod collection;
mod difficulty;
mod document;
mod error;
pub(crate) mod handout;
mod hint;
mod house;
pub(crate) mod html;
pub(crate) mod paper;
mod picture;
mod press;
pub(crate) mod render;
mod schedule;
pub(crate) mod slides;
mod table;
mod walkthrough;

pub use answer::Answer;
pub use board::{PlayingBoard, Tile};
pub use catalogue::{Catalogue, Description};
pub use document::Document;
pub use error::DocumentError;
pub use html::grades::GradePage;
pub use paper::Paper;
pub(crate) use picture::Subject;
pub use picture::{Figure, Picture};
pub use press::PressPicture;
#[cfg(feature = "pdf")]
pub use render::lettering::add_font;
pub use render::terminal::Terminal;
pub use schedule::schedule_table;
pub use slides::Slides;
pub use walkthrough::Walkthrough;
