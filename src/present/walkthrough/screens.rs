//! A solve as screens to step through.

use itertools::Itertools;

use super::{Passage, Walkthrough};
use crate::jobs::tutor;
use crate::message;
use crate::messages::Message;
use crate::present::Picture;
use crate::present::render::{Reveal, Style};

pub(crate) struct Screen {
    pub heading: String,
    pub pictures: Vec<Picture>,
    pub paragraphs: Vec<String>,
    /// What a reader who wants to try first sees instead.
    pub question: Option<Question>,
}

pub(crate) struct Question {
    pub picture: Picture,
    pub words: String,
    /// The name of the step.
    pub answer: String,
}

impl Walkthrough {
    pub(crate) fn screens(&self) -> Vec<Screen> {
        let (puzzle, speaker) = (&self.explanation.puzzle, self.speaker());
        let plain = |heading, pictures, paragraphs| Screen {
            heading: self.said(heading),
            pictures,
            paragraphs,
            question: None,
        };
        let grid = |name: Message, digits: &[u8]| {
            Picture::grid(puzzle, digits, Style::new(&self.options, Reveal::Nothing))
                .spoken(self.said(name), self.rows_aloud(digits))
        };
        let screen = |passage| match passage {
            Passage::Opening => plain(
                message!("stepper-puzzle", id = puzzle.id().unwrap_or_default()),
                vec![grid(message!("the-puzzle"), puzzle.givens())],
                self.headline().into_iter().chain(self.rules()).collect(),
            ),
            Passage::Step { number, step, before } => {
                let rows = self.rows_aloud(&before.values);
                let question = Question {
                    picture: self
                        .picture(&before, step, Reveal::Look)
                        .spoken(self.said(message!("stepper-before")), &rows),
                    words: tutor::first_rung(puzzle, step, &speaker),
                    answer: step.name.clone(),
                };
                let picture = self.picture(&before, step, Reveal::Everything).spoken(&step.name, rows);
                let heading = message!("stepper-step", number, count = self.explanation.steps.len());
                Screen {
                    question: Some(question),
                    ..plain(heading, vec![picture], step.text.lines().map(String::from).collect())
                }
            }
            Passage::Run(run) => {
                let after = self.explanation.positions().nth(*run.end());
                let pictures = after.iter().map(|after| grid(message!("stepper-between"), &after.values));
                plain(message!("stepper-between"), pictures.collect(), vec![self.in_brief(&run)])
            }
            Passage::Ending => {
                let grids = self.last_grids().into_iter().map(|(name, digits)| grid(name, &digits));
                plain(message!("solve-result"), grids.collect(), vec![self.conclusion()])
            }
        };
        self.passages().into_iter().map(screen).collect()
    }

    /// A grid as a screen reader should say it.
    pub(super) fn rows_aloud(&self, values: &[u8]) -> String {
        let (speaker, blank) = (self.speaker(), self.said(message!("aloud-blank")));
        let name = |&digit: &u8| if digit == 0 { blank.clone() } else { speaker.digit(digit) };
        let row = |(row, number): (&[u8], usize)| {
            self.said(message!("aloud-row", number, digits = row.iter().map(name).join(" ")))
        };
        values.chunks(speaker.layout.size).zip(1..).map(row).join(" ")
    }
}
