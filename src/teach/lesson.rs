//! A lesson as data: what is said, shown and asked, and nothing of where it goes on a page.

use serde::Serialize;

use crate::message;
use crate::messages::Message;
use crate::present::Figure;

/// One lesson, with its answers. [`LessonPlan`](crate::LessonPlan) and [`Course`](crate::Course) make them.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Lesson {
    /// Its heading.
    pub title: Message,
    /// Its parts, in order.
    pub sections: Vec<Section>,
    /// For the teacher: where it falls short of what was asked.
    pub notes: Vec<Message>,
}

/// One part of a lesson.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Section {
    /// What the pupil does with it.
    pub purpose: Purpose,
    /// Its heading.
    pub heading: Message,
    /// The paragraphs before the figures.
    pub words: Vec<Message>,
    /// Examples or questions.
    pub figures: Vec<Figure>,
    /// The answer to each question, for the key.
    pub answers: Vec<Figure>,
    /// A table to look things up in: each heading with its entry.
    pub table: Vec<[Message; 2]>,
}

/// What a pupil does with a section.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Purpose {
    /// Reads what the lesson is for.
    Goal,
    /// Reads the rules of the puzzle.
    Rules,
    /// Follows a worked example.
    Example,
    /// Completes a half-done one.
    Finish,
    /// Answers by marking the pictures.
    Practice,
    /// Answers in writing, beside each question.
    Write,
    /// Answers by drawing, beside each question.
    Draw,
    /// Finds what is wrong.
    Mistake,
    /// Says why something is right.
    Justify,
    /// Solves whole puzzles.
    Puzzles,
    /// Looks things up.
    Reference,
}

impl Section {
    /// An empty section, with the usual heading for its purpose.
    pub(super) fn new(purpose: Purpose) -> Self {
        let heading = message!(match purpose {
            Purpose::Goal => "section-goal",
            Purpose::Rules => "section-rules",
            Purpose::Example => "section-example",
            Purpose::Finish => "section-finish",
            Purpose::Practice | Purpose::Write | Purpose::Draw => "section-practice",
            Purpose::Mistake => "section-mistake",
            Purpose::Justify => "section-justify",
            Purpose::Puzzles => "section-puzzles",
            Purpose::Reference => "section-reference",
        });
        Self { purpose, heading, words: vec![], figures: vec![], answers: vec![], table: vec![] }
    }

    pub(super) fn headed(self, heading: Message) -> Self {
        Self { heading, ..self }
    }

    pub(super) fn saying(mut self, paragraph: impl Into<Option<Message>>) -> Self {
        self.words.extend(paragraph.into());
        self
    }

    pub(super) fn showing(mut self, figures: impl IntoIterator<Item = Figure>) -> Self {
        self.figures.extend(figures);
        self
    }

    /// Sets questions, each with its answer.
    pub(super) fn asking(mut self, tasks: impl IntoIterator<Item = [Figure; 2]>) -> Self {
        for [question, answer] in tasks {
            self.figures.push(question);
            self.answers.push(answer);
        }
        self
    }
}

impl Lesson {
    /// Letters the questions through the lesson, and their answers alike. Whole puzzles have numbers.
    pub(super) fn new(title: Message, mut sections: Vec<Section>) -> Self {
        let mut letters = ('A'..='Z').map(Message::verbatim);
        for section in sections.iter_mut().filter(|section| section.purpose != Purpose::Puzzles) {
            let tasks = section.figures.iter_mut().zip(&mut section.answers);
            for (question, answer) in tasks.filter(|(question, _)| question.picture.is_some()) {
                question.label = letters.next();
                answer.label.clone_from(&question.label);
            }
        }
        Self { title, sections, notes: vec![] }
    }
}
