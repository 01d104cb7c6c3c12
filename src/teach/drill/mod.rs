//! Drills: a position where a technique applies, for a learner to mark and have judged.

mod chain;
mod instance;
mod judge;
mod objection;
pub(super) mod search;
#[cfg(test)]
mod tests;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::stock::Moment;
use super::task::Task;
use super::{TeachError, TeachErrorKind, plan};
use crate::jobs::options::Options;
use crate::message;
use crate::present::Figure;
use crate::proof::Rating;
use crate::puzzle::digits::Digits;
use crate::puzzle::{Candidate, Cell, Position, Puzzle};
use crate::solver::examples;
use crate::wording::Speaker;
use instance::Instance;

/// A position where a technique applies. A [`Unit`](crate::Unit) makes one, and it can be kept as JSON.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Drill {
    /// The technique's id.
    pub technique: String,
    /// The puzzle, as it was at its start.
    pub puzzle: Puzzle,
    /// The digit in each cell, 0 for none.
    pub entries: Vec<u8>,
    /// The candidates of each empty cell.
    pub marks: Vec<Vec<u8>>,
}

/// What a learner is told before answering a [`Drill`].
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Brief {
    /// What to do.
    pub task: String,
    /// For a learner who asks, each giving away more than the last.
    pub hints: Vec<Nudge>,
    /// Whether the answer is candidates to remove, with the cells of their pattern. Otherwise it is a digit to place.
    pub removes: bool,
    /// Whether the candidates must be shown.
    pub shows_marks: bool,
}

/// One hint for a [`Drill`].
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Nudge {
    /// In a sentence.
    pub text: String,
    /// The cells to point out with it.
    pub cells: Vec<Cell>,
}

/// A learner's answer to a [`Drill`].
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Claim {
    /// The cells of the pattern. A placement needs none.
    pub pattern: Vec<Cell>,
    /// The digits that it places.
    pub placements: Vec<Candidate>,
    /// The candidates that it removes.
    pub eliminations: Vec<Candidate>,
}

/// What a [`Claim`] is worth, and why.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Verdict {
    /// In one word.
    pub judgement: Judgement,
    /// In a few sentences.
    pub text: String,
    /// The cells that those speak of, to be pointed out.
    pub cells: Vec<Cell>,
    /// For a right answer, the learner's own instance with its reason.
    pub figure: Option<Figure>,
}

/// How a [`Claim`] came out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Judgement {
    /// An instance of the technique.
    Right,
    /// Nothing in it is wrong, but a part is missing.
    Unfinished,
    /// It follows, but by some other reasoning.
    OtherIdea,
    /// It does not follow.
    Wrong,
}

impl Drill {
    pub(super) fn at(Moment { puzzle, position, deduction }: &Moment) -> Self {
        let open = |(&value, digits): (&u8, &Digits)| digits.iter().filter(|_| value == 0).collect();
        let puzzle = super::unit::unanswered(puzzle.clone());
        let marks = position.values.iter().zip(&position.candidates).map(open).collect();
        Self { technique: deduction.technique.id.into(), puzzle, entries: position.values.clone(), marks }
    }

    /// The task, and its hints.
    pub fn brief(&self, options: &Options) -> Result<Brief, TeachError> {
        let (moment, speaker) = (self.plainest()?, options.speaker(self.puzzle.layout()));
        let task = Task::new(&moment, options);
        let (name, removes) = (speaker.technique(&self.technique), task.removes());
        let words =
            speaker.say(if removes { "drill-remove" } else { "drill-place" }, &[("name", name.into())]);
        Ok(Brief {
            task: words,
            hints: nudges(&moment, &task, &speaker),
            removes,
            shows_marks: removes || task.shows_marks(),
        })
    }

    /// One right answer.
    pub fn answer(&self) -> Result<Claim, TeachError> {
        let Moment { puzzle, position, deduction } = self.plainest()?;
        Ok(Instance::new(&puzzle, &position, deduction).claim(&position))
    }

    /// That answer worked out, with one sentence to a figure.
    pub fn worked(&self, options: &Options) -> Result<Vec<Figure>, TeachError> {
        Ok(Task::new(&self.plainest()?, options).sentence_by_sentence())
    }

    /// Accepts any instance of the technique, and says why anything else is none.
    pub fn judge(&self, claim: &Claim, options: &Options) -> Result<Verdict, TeachError> {
        let (position, size) = (self.position()?, self.puzzle.size());
        let conclusions = claim.placements.iter().chain(&claim.eliminations);
        let mut cells = conclusions.clone().map(|one| one.cell).chain(claim.pattern.iter().copied());
        if !cells.all(|cell| cell.is_inside(size))
            || conclusions.clone().any(|one| !(1..=size).contains(&one.digit.into()))
        {
            return Err(TeachErrorKind::Request.because(message!("drill-claim-outside", size)));
        }
        // A longer search may pass over the find that the shortest gives.
        let finds = [Rating(0), Rating(u8::MAX)].into_iter();
        let finds = finds.flat_map(|reach| examples::finds(&self.puzzle, &position, &self.technique, reach));
        let instances = finds.map(|find| Instance::new(&self.puzzle, &position, find)).collect_vec();
        let technique = plan::technique(&self.technique)?;
        let speaker = options.speaker(self.puzzle.layout());
        Ok(judge::Judge { puzzle: &self.puzzle, position: &position, technique, instances, options, speaker }
            .verdict(claim))
    }

    fn plainest(&self) -> Result<Moment, TeachError> {
        let (position, technique) = (self.position()?, plan::technique(&self.technique)?);
        let deduction = super::stock::plainest_find(&self.puzzle, &position, technique.id, Rating(u8::MAX));
        let deduction = deduction.ok_or_else(|| unfit(&self.technique))?;
        Ok(Moment { puzzle: self.puzzle.clone(), position, deduction })
    }

    /// It may have come from JSON, so nothing is taken on trust.
    fn position(&self) -> Result<Position, TeachError> {
        let (mut position, size) = (Position::start(&self.puzzle), self.puzzle.size());
        let solutions = (size <= plan::LARGEST).then(|| crate::solve(&self.puzzle));
        let solution =
            solutions.as_ref().and_then(|found| found.unique()).ok_or_else(|| unfit(&self.technique))?;
        for (cell, &truth) in solution.iter().enumerate() {
            match (self.entries.get(cell), self.marks.get(cell)) {
                (Some(&entry), _) if entry == truth => position.place(cell, truth),
                (Some(0), Some(marks)) if marks.contains(&truth) => {
                    position.candidates[cell] &=
                        (1..=size as u8).filter(|digit| marks.contains(digit)).collect();
                }
                _ => return Err(unfit(&self.technique)),
            }
        }
        Ok(position)
    }
}

/// Where to look; at which digit, if the pattern is about a digit's places; and then the very cells.
fn nudges(Moment { puzzle, position, deduction }: &Moment, task: &Task, speaker: &Speaker) -> Vec<Nudge> {
    let (look, house) = task.first_rung();
    let digits: Digits = deduction.uses.places.iter().map(|place| place.digit).collect();
    let digits = (digits.size() > 0).then(|| speaker.digits("list-and", digits));
    let digits =
        digits.map(|digits| (speaker.say("drill-hint-digits", &[("digits", digits.into())]), house.clone()));
    let last = match deduction.placement {
        Some(placed) => (speaker.say("drill-hint-cell", &[]), vec![position.index(placed.cell)]),
        None => {
            let Instance { pattern, .. } = Instance::new(puzzle, position, deduction.clone());
            (speaker.say("drill-hint-pattern", &[]), pattern.into_iter().collect())
        }
    };
    let nudge = |(text, cells): (String, Vec<usize>)| Nudge {
        text,
        cells: cells.into_iter().map(|cell| position.layout.cell(cell)).collect(),
    };
    [(look, house)].into_iter().chain(digits).chain([last]).map(nudge).collect()
}

fn unfit(id: &str) -> TeachError {
    TeachErrorKind::Request.because(message!("drill-unfit", id))
}
