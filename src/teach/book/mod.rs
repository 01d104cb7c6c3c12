//! A book of puzzles, for print on demand.

mod chapters;
mod choice;
mod pages;

use std::path::PathBuf;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{TeachError, TeachErrorKind};
use crate::formats::settings;
use crate::jobs::generate::{Kind, Request, Symmetry};
use crate::jobs::grade::Level;
use crate::message;
use crate::messages::{Language, Message};
use crate::present::{Document, Paper};
use crate::puzzle::Puzzle;

/// The choices that make a book. Parse one from the text of a book file, which docs/book.md describes, or start
/// from `Book::default()`.
///
/// ```
/// let book: whydoku::Book = "title = 'Small ones'\nsize = 6\ncount = 4\nlevels = ['easy']".parse()?;
/// let (request, count) = &book.requests()?[0];
/// let edition = book.of(whydoku::Generator::new(request)?.puzzles().take(*count))?;
/// assert_eq!(edition.puzzles.len(), 4);
/// assert!(edition.document.markdown().contains("# How to play"));
/// # Ok::<(), whydoku::TeachError>(())
/// ```
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
#[non_exhaustive]
pub struct Book {
    /// By default "Sudoku".
    pub title: Option<String>,
    /// By default, how many puzzles there are and how hard.
    pub subtitle: Option<String>,
    /// For the title and copyright pages.
    pub author: Option<String>,
    /// For the same pages.
    pub publisher: Option<String>,
    /// That of the copyright.
    pub year: Option<u16>,
    /// Printed as it is given.
    pub isbn: Option<String>,
    /// Words in place of the usual notice of copyright.
    pub copyright: Option<String>,
    /// Words above the contents.
    pub introduction: Option<String>,
    /// The language of all the other words.
    pub language: Option<Language>,
    /// The trim size: by default 6x9 inches, or Letter in large print.
    pub paper: Option<Paper>,
    /// How much wider the inner margin is than the outer, in inches: by default 0.25.
    pub gutter: Option<f64>,
    /// Whether there is one puzzle to a page, and no type under 16 points.
    pub large_print: bool,
    /// Puzzles on a page, up to 12; by default, as many as leave room to write.
    pub per_page: Option<usize>,
    /// Answers on a page, up to 30; by default, as many as can be read.
    pub answers_per_page: Option<usize>,
    /// Whether to leave out the hints.
    pub no_hints: bool,
    /// The file of puzzles to choose from. It is for the program that calls [`of`](Self::of) to read.
    pub collection: Option<PathBuf>,
    /// The chapters: by default all that a collection has, or four from easy to fiendish.
    pub levels: Vec<Level>,
    /// How many puzzles: by default all of a collection, or 120. At most [`MOST_PUZZLES`](Self::MOST_PUZZLES).
    pub count: Option<usize>,
    /// The rules of new puzzles.
    pub kind: Option<Kind>,
    /// Their number of rows.
    pub size: Option<usize>,
    /// The pattern of their givens: by default a half turn, in a classic puzzle.
    pub symmetry: Option<Symmetry>,
    /// The same seed gives the same book.
    pub seed: Option<u64>,
}

/// A finished book.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Edition {
    /// Its pages, to be written on [`Book::trim`].
    pub document: Document,
    /// Its puzzles, in order.
    pub puzzles: Vec<Puzzle>,
    /// What was left out and why, and where it falls short of what was asked.
    pub notes: Vec<Message>,
    /// Whether a puzzle was left out for having no solution or several, or there were too few.
    pub has_faults: bool,
}

impl FromStr for Book {
    type Err = TeachError;

    fn from_str(text: &str) -> Result<Self, TeachError> {
        let book: Self = settings::from_toml(text)
            .map_err(|fault| TeachErrorKind::BookFile.because(fault.to_message()))?;
        book.check().map(|()| book)
    }
}

impl Book {
    /// More would be too thick to bind.
    pub const MOST_PUZZLES: usize = 1_200;
    const USUAL_COUNT: usize = 120;

    /// The size of its pages.
    pub fn trim(&self) -> Paper {
        self.paper.unwrap_or(if self.large_print { Paper::LETTER } else { Paper::TRADE })
    }

    /// The text of a book file with these choices.
    pub fn source(&self) -> String {
        toml::to_string(self).unwrap_or_default()
    }

    fn check(&self) -> Result<(), TeachError> {
        let refuse = |key: &str, least: usize, most: usize| {
            Err(TeachErrorKind::Request.because(message!("book-out-of-range", key, least, most)))
        };
        let counts = [
            ("count", self.count, Self::MOST_PUZZLES),
            ("per-page", self.per_page, 12),
            ("answers-per-page", self.answers_per_page, 30),
        ];
        if let Some(&(key, _, most)) =
            counts.iter().find(|&&(_, value, most)| value.is_some_and(|value| value == 0 || value > most))
        {
            return refuse(key, 1, most);
        }
        if self.gutter.is_some_and(|inches| !(0.0..=1.0).contains(&inches)) {
            return refuse("gutter", 0, 1);
        }
        if self.large_print && self.trim().width < Paper::TRADE.width - 20.0 {
            return Err(TeachErrorKind::Request.because(message!("book-too-small")));
        }
        Ok(())
    }

    /// What to generate for a book of new puzzles, and how many of each to offer to [`of`](Self::of).
    pub fn requests(&self) -> Result<Vec<(Request, usize)>, TeachError> {
        self.check()?;
        let is_classic = self.kind.unwrap_or_default() == Kind::Classic;
        let usual_symmetry = if is_classic { Symmetry::HalfTurn } else { Symmetry::None };
        let request = |(level, share): (Level, usize)| {
            let (&Self { kind, size, .. }, symmetry) = (self, self.symmetry.unwrap_or(usual_symmetry));
            // One seed would give every level the same solutions.
            let seed = self.seed.unwrap_or(1).wrapping_mul(10).wrapping_add(level as u64);
            // A small grid has so few solutions that many puzzles will share one.
            let count = if size.is_some_and(|size| size < 6) { 6 * share } else { share };
            (Request { kind, size, level: Some(level), symmetry, seed, ..Request::default() }, count)
        };
        Ok(choice::shares(&self.new_levels(), self.count.unwrap_or(Self::USUAL_COUNT)).map(request).collect())
    }

    /// The same choices with their defaults for new puzzles written in, so that the book is as it was asked for.
    #[must_use]
    pub fn with_new_puzzles(self) -> Self {
        Self { levels: self.new_levels(), count: self.count.or(Some(Self::USUAL_COUNT)), ..self }
    }

    fn new_levels(&self) -> Vec<Level> {
        use Level::{Difficult, Easy, Fiendish, Mild, Starter};
        match (self.size.unwrap_or(9), self.kind.unwrap_or_default()) {
            _ if !self.levels.is_empty() => self.levels.clone(),
            (..=5, _) => vec![Starter, Easy],
            (6..=8, _) => vec![Starter, Easy, Mild],
            (9, Kind::Classic) => vec![Easy, Mild, Difficult, Fiendish],
            _ => vec![Easy, Mild, Difficult],
        }
    }

    /// Makes the book from the first puzzles that suit it, and asks for no more than it needs. A puzzle that is
    /// faulty, or shares its solution with an earlier one, is left out with a note.
    pub fn of(&self, puzzles: impl IntoIterator<Item = Puzzle>) -> Result<Edition, TeachError> {
        self.check()?;
        let choice::Choice { exercises, notes, has_faults } = choice::of(self, puzzles)?;
        let chapters = chapters::of(&exercises, self);
        let document = pages::of(self, &chapters).into();
        Ok(Edition {
            document,
            puzzles: exercises.iter().map(|one| one.puzzle.clone()).collect(),
            notes,
            has_faults,
        })
    }
}
