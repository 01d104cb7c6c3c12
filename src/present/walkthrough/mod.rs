//! An explanation for a reader: which of its steps are shown, and the sentences around them.

mod json;
mod printed;
mod screens;
mod sheet;
mod slides;
mod text;

use std::ops::RangeInclusive;

use itertools::Itertools;

pub(super) use printed::in_flow;
#[cfg(feature = "pdf")]
pub(super) use printed::on_paper;
pub(super) use screens::Screen;
pub(super) use text::titled;

use super::render::{Reveal, Style};
use super::{DocumentError, Picture};
use crate::jobs::explain::Explanation;
use crate::jobs::grade::Grade;
use crate::jobs::options::Options;
use crate::message;
use crate::messages::{Language, Message};
use crate::proof::Step;
use crate::puzzle::{Candidate, Cell, Position, Puzzle};
use crate::solver::exact::Solutions;
use crate::wording::{Speaker, rules};

/// A longer list of cells is cut short.
const MOST_CELLS_NAMED: usize = 12;

/// An explanation, ready to show as text or pictures, or to become a [`Document`](crate::Document).
///
/// ```
/// use whydoku::{Options, Terminal, Walkthrough};
///
/// let (puzzle, options) = ("12.43.1221.34321".parse()?, Options::default());
/// let solve = Walkthrough::new(whydoku::explain(&puzzle, &options), &options);
/// assert!(solve.text(Terminal::default()).contains(&solve.conclusion()));
/// assert!(solve.pictures()[0].svg().starts_with("<svg"));
/// # Ok::<(), whydoku::ReadError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Walkthrough {
    explanation: Explanation,
    options: Options,
    shown: Shown,
    /// The puzzle whose givens are drawn as givens.
    set: Puzzle,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Shown {
    Everything,
    KeySteps,
    /// These steps and nothing around them; 0 is the puzzle.
    Chosen(Vec<usize>),
}

/// One part of what the reader follows.
enum Passage<'a> {
    /// The puzzle as it is set, with what is said before the steps.
    Opening,
    Step {
        number: usize,
        step: &'a Step,
        before: Position,
    },
    /// Steps that are only summed up, by their numbers.
    Run(RangeInclusive<usize>),
    /// How the solve ended.
    Ending,
}

impl Walkthrough {
    /// Every step of an explanation. `options` are those that it was made with.
    pub fn new(explanation: Explanation, options: &Options) -> Self {
        Self {
            set: explanation.puzzle.clone(),
            explanation,
            options: options.clone(),
            shown: Shown::Everything,
        }
    }

    /// For an explanation that starts part-way through `puzzle`: draws the digits since as a player's.
    #[must_use]
    pub fn on(self, puzzle: &Puzzle) -> Self {
        let is_alike = puzzle.constraints() == self.set.constraints();
        if is_alike && puzzle.size() == self.set.size() { Self { set: puzzle.clone(), ..self } } else { self }
    }

    /// Shows only the key moves, each with its position, and a line for each run of steps between them.
    #[must_use]
    pub fn only_key_steps(self) -> Self {
        Self { shown: Shown::KeySteps, ..self }
    }

    /// Shows only these steps, counted from 1. The number 0 stands for the puzzle itself.
    ///
    /// # Errors
    /// If the explanation has no step with one of the numbers.
    pub fn only_steps(self, numbers: impl IntoIterator<Item = usize>) -> Result<Self, DocumentError> {
        let count = self.explanation.steps.len();
        let check = |number| {
            if number > count { Err(DocumentError::NoSuchStep { number, count }) } else { Ok(number) }
        };
        Ok(Self { shown: Shown::Chosen(numbers.into_iter().map(check).try_collect()?), ..self })
    }

    /// The explanation, with all its steps.
    pub fn explanation(&self) -> &Explanation {
        &self.explanation
    }

    /// How the solve ended, or the answer to its question.
    pub fn conclusion(&self) -> String {
        let Explanation { answer, steps, status, .. } = &self.explanation;
        if let Some(answer) = answer {
            return answer.clone();
        }
        let cells = self.explanation.differences();
        let more = (cells.len() > MOST_CELLS_NAMED).then(|| "…".to_owned());
        let mut named = cells.iter().take(MOST_CELLS_NAMED).map(ToString::to_string).chain(more);
        let named = named.join(&self.speaker().joint("between-items"));
        let values = [("steps", steps.len().into()), ("count", cells.len().into()), ("cells", named.into())];
        self.speaker().say(&format!("verdict-{}", status.id()), &values)
    }

    /// A picture of each step that is shown, on the position before it.
    pub fn pictures(&self) -> Vec<Picture> {
        let picture = |passage| match passage {
            Passage::Step { step, before, .. } => Some(self.picture(&before, step, Reveal::Everything)),
            Passage::Opening if matches!(self.shown, Shown::Chosen(_)) => {
                Some(Picture::of(&self.explanation.puzzle, &self.options))
            }
            _ => None,
        };
        self.passages().into_iter().filter_map(picture).collect()
    }

    /// For a puzzle with several solutions, two of them, with the digits that differ framed; else none.
    pub fn rival_solutions(&self) -> Vec<Picture> {
        let Solutions::Several([first, second]) = &self.explanation.solutions else { return vec![] };
        let shared = first.iter().zip(second).map(|(&one, &other)| if one == other { one } else { 0 });
        let position = Position::start(&self.set.with_givens(shared.collect()));
        let picture = |(name, digits): (Message, Vec<u8>)| {
            let own = |cell: Cell| Candidate { cell, digit: digits[cell.index(self.set.size())] };
            let framed = self.explanation.differences().into_iter().map(own).collect();
            Picture::pointing(
                &self.set,
                &position,
                framed,
                vec![],
                Style::new(&self.options, Reveal::Everything),
            )
            .spoken(self.said(name), self.rows_aloud(&digits))
        };
        self.last_grids().into_iter().map(picture).collect()
    }

    /// The puzzle's title, or else what the document is.
    pub(super) fn title(&self) -> String {
        let puzzle = &self.explanation.puzzle;
        match (puzzle.extra.get("title").and_then(|title| title.as_str()), puzzle.id()) {
            (Some(title), _) => title.to_owned(),
            (None, Some(id)) => self.speaker().say("title-named", &[("id", id.into())]),
            (None, None) => self.speaker().say("title-unnamed", &[]),
        }
    }

    fn passages(&self) -> Vec<Passage<'_>> {
        let steps = (1..).zip(&self.explanation.steps).zip(self.explanation.positions());
        let steps = steps.map(|((number, step), before)| Passage::Step { number, step, before });
        // A question's answer comes first, and is not said again.
        let ending = self.explanation.answer.is_none().then_some(Passage::Ending);
        let all = [Passage::Opening].into_iter().chain(steps).chain(ending);
        match &self.shown {
            Shown::Everything => all.collect(),
            Shown::KeySteps => {
                let mut passages = vec![];
                for passage in all {
                    match (passages.last_mut(), passage) {
                        (Some(Passage::Run(run)), Passage::Step { number, step, .. }) if !step.key => {
                            *run = *run.start()..=number;
                        }
                        (_, Passage::Step { number, step, .. }) if !step.key => {
                            passages.push(Passage::Run(number..=number));
                        }
                        (_, shown) => passages.push(shown),
                    }
                }
                passages
            }
            Shown::Chosen(numbers) => (0..)
                .zip(all)
                .filter(|(number, _)| numbers.contains(number))
                .map(|(_, passage)| passage)
                .collect(),
        }
    }

    /// What is said before anything else: the answer to a question, and the summary.
    fn headline(&self) -> Vec<String> {
        let Explanation { answer, summary, .. } = &self.explanation;
        answer.iter().chain([summary]).flat_map(|text| text.lines()).map(String::from).collect()
    }

    /// One line for a run of steps: what they achieve, and by which techniques.
    fn in_brief(&self, run: &RangeInclusive<usize>) -> String {
        let (steps, speaker) = (&self.explanation.steps[run.start() - 1..*run.end()], self.speaker());
        let names = steps.iter().map(|step| step.name.clone()).unique().collect_vec();
        let values = [
            ("first", (*run.start()).into()),
            ("last", (*run.end()).into()),
            ("steps", steps.len().into()),
            ("filled", steps.iter().map(|step| step.placements.len()).sum::<usize>().into()),
            ("names", names.join(&speaker.joint("between-items")).into()),
        ];
        speaker.say("run-in-brief", &values)
    }

    pub(super) fn language(&self) -> Language {
        self.options.language
    }

    fn said(&self, message: Message) -> String {
        message.in_language(self.language())
    }

    fn speaker(&self) -> Speaker<'_> {
        self.options.speaker(self.explanation.puzzle.layout())
    }

    fn picture(&self, before: &Position, step: &Step, reveal: Reveal) -> Picture {
        Picture::of_step(&self.set, before, step, Style::new(&self.options, reveal))
    }

    fn grid(&self, digits: &[u8]) -> Picture {
        Picture::grid(&self.explanation.puzzle, digits, Style::plain(self.options.symbols))
    }

    /// The rules, where a picture cannot be trusted to show them all.
    fn rules(&self) -> Option<String> {
        let puzzle = &self.explanation.puzzle;
        let rules = || rules::in_words(&[puzzle], self.options.symbols).in_language(self.speaker().language);
        (!puzzle.constraints().is_empty()).then(rules)
    }

    /// The grids to end with, each with its name: two solutions, or where the steps got to.
    fn last_grids(&self) -> Vec<(Message, Vec<u8>)> {
        match &self.explanation.solutions {
            Solutions::Several([first, second]) => {
                vec![
                    (message!("one-solution"), first.clone()),
                    (message!("another-solution"), second.clone()),
                ]
            }
            _ => Vec::from_iter(
                self.explanation.positions().last().map(|last| (message!("solve-result"), last.values)),
            ),
        }
    }
}

fn heading(number: usize, step: &Step) -> String {
    format!("{number}. {}", step.name)
}

impl Grade {
    /// The stars and minutes, the level and the rating, in a line. A puzzle that takes no step has none.
    pub fn in_words(&self) -> Option<Message> {
        let (level, rating, hardest) =
            (self.level.id(), self.rating.to_string(), Message::technique(self.hardest?));
        let line = message!(
            "grade-line",
            level,
            rating,
            hardest,
            bound = if self.lower_bound { "yes" } else { "no" }
        );
        let headline = self.headline().map(|headline| message!("summary-headline", headline));
        headline.into_iter().chain([line]).reduce(Message::then)
    }
}
