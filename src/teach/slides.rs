//! Puts lessons on slides.

use itertools::Itertools;

use super::{Course, Lesson, Purpose, Section};
use crate::message;
use crate::messages::Message;
use crate::present::handout::Plate;
use crate::present::slides::Slide;
use crate::present::{Figure, Slides};

/// More pictures in a row would be too small to see from the back.
const MOST_IN_A_ROW: usize = 5;

impl Lesson {
    /// The lesson as slides, which open with its goal and a plan for its [`minutes`](Self::minutes).
    pub fn slides(&self) -> Slides {
        let (goals, timetable) =
            (self.sections.iter().filter(|one| one.purpose == Purpose::Goal), self.timetable());
        let mut deck = Slides::new(&self.title, self.said(goals.flat_map(|goal| &goal.words)), self.language);
        deck.add_table(&timetable.heading(), &self.plan());
        for (index, section) in self.sections.iter().enumerate() {
            let slide = |words: &[Message], figures: &[Figure]| Slide {
                time: self.said([&timetable.time(index)]),
                ..self.slide(section, words, figures)
            };
            match section.purpose {
                Purpose::Goal => {}
                Purpose::Reference => deck.add_table(&section.heading, &section.table),
                _ if section.figures.is_empty() => {
                    deck.slides.extend(section.words.chunks(1).map(|one| slide(one, &[])))
                }
                _ if section.answers.is_empty() => {
                    deck.slides
                        .extend(section.figures.chunks(MOST_IN_A_ROW).map(|row| slide(&section.words, row)));
                }
                _ => {
                    for (question, answer) in section.figures.chunks(1).zip(section.answers.chunks(1)) {
                        deck.add_question(slide(&section.words, question), slide(&[], answer));
                    }
                }
            }
        }
        deck
    }

    fn said<'a>(&self, paragraphs: impl IntoIterator<Item = &'a Message>) -> String {
        paragraphs.into_iter().map(|words| words.in_language(self.language)).join("\n")
    }

    fn slide(&self, section: &Section, words: &[Message], figures: &[Figure]) -> Slide {
        let heading = match figures {
            [Figure { label: Some(label), .. }] => {
                message!("slide-labelled", heading = section.heading.clone(), label = label.clone())
            }
            _ => section.heading.clone(),
        };
        let unpictured =
            figures.iter().filter(|figure| figure.picture.is_none()).flat_map(|figure| &figure.words);
        Slide {
            heading: self.said([&heading]),
            words: self.said(words.iter().chain(unpictured)),
            plates: figures.iter().filter_map(|figure| Plate::of(figure, self.language)).collect(),
            ..Slide::default()
        }
    }
}

impl Course {
    /// The slides of each of the course's [`lessons`](Self::lessons) in turn.
    pub fn slides(&self, lessons: &[Lesson]) -> Slides {
        let opening =
            Slides::new(&Message::verbatim(self.title()), self.file.introduction.clone(), self.language);
        [opening].into_iter().chain(lessons.iter().map(Lesson::slides)).collect()
    }
}
