//! A lesson as data: what is said, shown and asked, and nothing of where it goes on a page.

use serde::Serialize;

use super::{LessonPlan, Quiz};
use crate::message;
use crate::messages::{Language, Message};
use crate::present::Figure;
use crate::present::slides::Timetable;
use crate::puzzle::symbols::Symbols;
use crate::wording::Voice;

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
    /// How long it is planned to take.
    pub minutes: u32,
    /// The language of its words.
    pub language: Language,
    /// Who it is for.
    pub voice: Voice,
    /// What stands for the digits.
    pub symbols: Symbols,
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
    /// For a child who cannot yet read much: the task in a few words.
    pub prompt: Option<Message>,
    /// Examples or questions.
    pub figures: Vec<Figure>,
    /// The answer to each question, for the key.
    pub answers: Vec<Figure>,
    /// A table to look things up in: each heading with its entry.
    pub table: Vec<[Message; 2]>,
    /// What a screen says, where the words for paper will not do.
    #[serde(skip)]
    pub(super) on_screen: Option<Message>,
    /// For each question, the choices that a screen offers.
    #[serde(skip)]
    pub(super) quizzes: Vec<Quiz>,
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
    /// Colours in.
    Colour,
    /// Cuts out tiles, and sticks them in.
    Cut,
    /// Works with others at a question that takes some time.
    Explore,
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
            Purpose::Colour => "section-colour",
            Purpose::Cut => "section-cut",
            Purpose::Explore => "section-explore",
        });
        Self {
            purpose,
            heading,
            words: vec![],
            prompt: None,
            figures: vec![],
            answers: vec![],
            table: vec![],
            on_screen: None,
            quizzes: vec![],
        }
    }

    pub(super) fn headed(self, heading: Message) -> Self {
        Self { heading, ..self }
    }

    pub(super) fn prompting(self, prompt: Message) -> Self {
        Self { prompt: Some(prompt), ..self }
    }

    pub(super) fn on_screen(self, words: Message) -> Self {
        Self { on_screen: Some(words), ..self }
    }

    /// Sets questions that a tap can answer.
    pub(super) fn quizzing(self, tasks: impl IntoIterator<Item = ([Figure; 2], Quiz)>) -> Self {
        let (tasks, quizzes): (Vec<_>, _) = tasks.into_iter().unzip();
        Self { quizzes, ..self.asking(tasks) }
    }

    /// Sets questions that are words alone.
    pub(super) fn asking_in_words(self, tasks: impl IntoIterator<Item = [Message; 2]>) -> Self {
        self.asking(tasks.into_iter().map(|task| task.map(Figure::of_words)))
    }

    /// Its share of the lesson's time, and the key by which a message says how to run it.
    fn pace(&self) -> (u32, &'static str) {
        let count = self.figures.len() as u32;
        match self.purpose {
            Purpose::Goal | Purpose::Rules | Purpose::Reference => (2, "read"),
            Purpose::Example => (5, "together"),
            Purpose::Finish => (3, "together"),
            Purpose::Mistake | Purpose::Justify => (4, "discuss"),
            Purpose::Practice | Purpose::Write | Purpose::Draw => (2 * count.min(5), "pairs"),
            Purpose::Explore => (6 * count, "groups"),
            Purpose::Colour | Purpose::Cut | Purpose::Puzzles => (6 * count.min(3), "alone"),
        }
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
    pub(super) fn new(plan: &LessonPlan, title: Message, mut sections: Vec<Section>) -> Self {
        let &LessonPlan { language, voice, symbols, .. } = plan;
        let letters =
            ["", "A"].into_iter().flat_map(|first| ('A'..='Z').map(move |last| format!("{first}{last}")));
        let mut letters = letters.map(Message::verbatim);
        // Its JSON is then in its own language throughout.
        let settle = |text: &mut Message| *text = Message::verbatim(text.in_language(language));
        for section in &mut sections {
            let tasks = section.figures.iter_mut().zip(&mut section.answers);
            for (question, answer) in tasks.filter(|(question, _)| question.label.is_none()) {
                question.label = letters.next();
                answer.label.clone_from(&question.label);
            }
            section.prompt.take_if(|_| voice != Voice::Child);
            let Section { heading, words, prompt, figures, answers, table, .. } = section;
            let figures =
                figures.iter_mut().chain(answers).flat_map(|one| one.label.iter_mut().chain(&mut one.words));
            words
                .iter_mut()
                .chain(prompt)
                .chain([heading])
                .chain(figures)
                .chain(table.as_flattened_mut())
                .for_each(settle);
        }
        let (title, minutes) = (Message::verbatim(title.in_language(language)), plan.minutes());
        Self { title, sections, notes: vec![], minutes, language, voice, symbols }
    }

    /// The time for each section.
    pub(super) fn timetable(&self) -> Timetable {
        Timetable::new(self.minutes, &self.sections.iter().map(|one| one.pace().0).collect::<Vec<_>>())
    }

    /// The lines of the teacher's plan.
    pub(super) fn plan(&self) -> Vec<[Message; 2]> {
        let activity =
            |one: &Section| message!("plan-activity", heading = one.heading.clone(), how = one.pace().1);
        self.timetable().rows(self.sections.iter().map(activity))
    }
}
