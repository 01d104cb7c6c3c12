//! Solves Sudoku the way a person does, and says why at every step.
//!
//! Parse a [`Puzzle`] from text in any format, then [`explain()`] it, ask for a [`hint`] or [`why`] a
//! cell is what it is, or [`grade()`] it. A [`Generator`] makes new puzzles. Every [`Step`] lists the
//! facts that force it, and [`verify()`] checks them.
//!
//! ```
//! use whydoku::{Level, Options, Puzzle, Voice};
//!
//! let puzzle: Puzzle = "...2...6827.8...19..4.......4.53.....9.....8.....68.7.......3..32...7.4648...6...".parse()?;
//! let mut options = Options::default();
//! options.voice = Voice::Expert;
//! let explanation = whydoku::explain(&puzzle, &options);
//!
//! assert_eq!(explanation.steps[0].text, "Hidden Single: 3 in b8 => r9c4=3");
//! assert_eq!(explanation.grade.as_ref().map(|grade| grade.level), Some(Level::Mild));
//! assert!(whydoku::verify(&serde_json::to_string(&explanation)?).is_ok());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// Much is used only by the command line. The build with it still finds all dead code.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]

// The floors, from the bottom. Each may use only those before it; see docs/architecture.md.
mod messages;

mod puzzle;

mod proof;

mod solver;
#[path = "../techniques/mod.rs"]
mod techniques;

mod wording;

mod jobs;

mod formats;

mod present;

mod teach;

#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;

pub use formats::{
    BoxShape, ClassList, Format, ReadError, ReadErrorKind, ReadOptions, Reader, Record, TableWriter,
    WriteError, WriteErrorKind, Writer, columns, read_json, read_puzzles, read_text,
};
#[cfg(feature = "photo")]
pub use formats::{Doubt, DoubtReason, Photo, UnreadRule};
pub use jobs::explain::{Explanation, explain};
pub use jobs::generate::{Draw, GenerateError, GenerateErrorKind, Generator, Kind, Request, Sieve, Symmetry};
#[doc(hidden)]
pub use jobs::grade::fit::EffortFit;
pub use jobs::grade::report::{Moment, Report};
pub use jobs::grade::{Grade, Graded, Level, Stars, grade, grade_rating};
pub use jobs::options::{Options, Pipeline};
pub use jobs::solve::solve_in_time;
pub use jobs::status::Status;
pub use jobs::tutor::{Attempt, Depth, Hint, HintKind, Question, hint, open_steps, why};
pub use jobs::verify::{Verified, VerifyError, verify, verify_value, verify_value_in};
pub use jobs::{census, collection, schedule};
pub use messages::{Language, Message, MessageValue, Translation, TranslationError};
#[cfg(feature = "pdf")]
pub use present::add_font;
pub use present::{
    Answer, Catalogue, Description, Document, DocumentError, Figure, GradePage, Paper, Picture, PlayingBoard,
    Slides, Terminal, Tile, Walkthrough,
};
pub use present::{PressPicture, schedule_table};
pub use proof::{Place, Rating, Step, Term, Total, Uses};
pub use puzzle::symbols::Symbols;
pub use puzzle::{Candidate, Cell, Constraint, House, Puzzle, PuzzleBuilder, PuzzleError, PuzzleErrorKind};
pub use solver::engine::Progress;
pub use solver::exact::{Solutions, solve};
pub use teach::{
    Book, Brief, Card, Choice, Claim, Course, Drill, Edition, Judgement, Lesson, LessonPlan, Material, Nudge,
    Purpose, Quiz, Section, TeachError, TeachErrorKind, Unit, Verdict, Worksheet,
};
pub use techniques::{Techniques, UnknownTechnique};
pub use wording::Voice;
