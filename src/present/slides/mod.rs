//! Slides for a projector: what each holds, whatever it is written as.

mod setting;
mod timetable;

pub(super) use setting::{Setting, Text};
pub(crate) use timetable::Timetable;

use super::handout::Plate;
use super::html;
#[cfg(feature = "pdf")]
use super::{DocumentError, render::pdf};
use crate::message;
use crate::messages::{Language, Message};

/// A lesson, a course or a solve as 16:9 slides. Each question has a slide, and its answer is on the next.
///
/// ```
/// let slides = whydoku::LessonPlan::default().on("cycles")?.slides();
/// assert!(slides.html().contains("Plan for 90 minutes"));
/// # Ok::<(), whydoku::TeachError>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Slides {
    pub(crate) title: String,
    pub(crate) language: Language,
    pub(crate) slides: Vec<Slide>,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Slide {
    pub heading: String,
    /// Whether it opens a lesson or a solve, and so has a bookmark.
    pub is_title: bool,
    /// Its minutes in the plan.
    pub time: String,
    pub words: String,
    /// Several stand in a row, each above its own words.
    pub plates: Vec<Plate>,
    /// A table, in place of words and pictures.
    pub rows: Vec<[String; 2]>,
}

impl Slides {
    /// A title slide.
    pub(crate) fn new(title: &Message, words: String, language: Language) -> Self {
        let title = title.in_language(language);
        let slides = vec![Slide { heading: title.clone(), is_title: true, words, ..Slide::default() }];
        Self { title, language, slides }
    }

    pub(crate) fn add_table(&mut self, heading: &Message, rows: &[[Message; 2]]) {
        let rows = rows.iter().map(|row| row.each_ref().map(|one| one.in_language(self.language))).collect();
        self.slides.push(Slide { heading: heading.in_language(self.language), rows, ..Slide::default() });
    }

    /// A question and then its answer, whose heading says so.
    pub(crate) fn add_question(&mut self, question: Slide, answer: Slide) {
        let heading = message!("slide-answer", heading = &answer.heading).in_language(self.language);
        self.slides.extend([question, Slide { heading, ..answer }]);
    }

    pub(crate) fn settings(&self) -> Vec<Setting<'_>> {
        setting::of(self)
    }

    /// One HTML file that needs no network. The arrow keys, the space bar or a click go through it.
    pub fn html(&self) -> String {
        html::slides(self)
    }

    /// A PDF with one slide to a page, and its fonts embedded.
    ///
    /// # Errors
    /// If it has characters that no font on the system has.
    #[cfg(feature = "pdf")]
    pub fn pdf(&self) -> Result<Vec<u8>, DocumentError> {
        let settings = self.settings();
        let bookmarks = settings.iter().zip(0..).filter_map(|(one, page)| Some((one.bookmark?, page)));
        let pages: Vec<_> = settings.iter().map(Setting::scene).collect();
        pdf::document(&self.title, &pages, &bookmarks.collect::<Vec<_>>())
    }
}

/// One after another, under the first one's title.
impl FromIterator<Slides> for Slides {
    fn from_iter<I: IntoIterator<Item = Slides>>(decks: I) -> Self {
        let join = |mut all: Self, next: Self| {
            all.slides.extend(next.slides);
            all
        };
        decks.into_iter().reduce(join).unwrap_or_default()
    }
}
