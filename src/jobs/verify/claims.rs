//! The check of what a result says beside its steps: its status, solutions, answer and mistakes.

use itertools::{Itertools, iproduct};

use super::step::Setting;
use crate::jobs::options::Options;
use crate::jobs::path::Goal;
use crate::jobs::status::Status;
use crate::messages::closed_up;
use crate::proof::check::is_solution;
use crate::puzzle::symbols::Symbols;
use crate::puzzle::{Candidate, Position, Puzzle, digits};
use crate::solver::exact::Solutions;
use crate::wording::{Voice, about_technique};
use crate::{Language, Message, message};

pub(super) struct Claims {
    pub status: Option<String>,
    pub solution: String,
    pub solutions: Vec<String>,
    pub answer: Option<String>,
    /// Only a hint has a kind.
    pub kind: Option<String>,
    pub mistakes: Vec<Candidate>,
    /// A worked example from the catalogue has one step, and its technique's idea for an answer.
    pub is_example: bool,
}

/// Where the steps lead.
pub(super) struct Outcome {
    pub position: Position,
    pub steps: usize,
    pub contradicted: bool,
}

impl Claims {
    /// An answer may be in any of the `languages`.
    pub fn check(&self, setting: &Setting, outcome: &Outcome, languages: &[Language]) -> Result<(), Message> {
        let read = |name: &String| {
            let status = Status::ALL.into_iter().find(|status| status.id() == name);
            status.ok_or_else(|| message!("claim-unknown-status", name))
        };
        let status = self.status.as_ref().map(read).transpose()?;
        self.check_solutions(status, setting, outcome)?;
        match &self.answer {
            _ if self.is_example => Ok(()),
            Some(answer) => check_answer(answer, setting.puzzle, outcome, languages),
            None if self.kind.is_some() => self.check_mistakes(outcome),
            None if status == Some(Status::Answered) => Err(message!("claim-without-answer")),
            None => Ok(()),
        }
    }

    fn check_solutions(
        &self,
        status: Option<Status>,
        setting: &Setting,
        outcome: &Outcome,
    ) -> Result<(), Message> {
        let solves = |text: &String| {
            let grid: Option<Vec<u8>> = text.chars().map(digits::from_character).collect();
            grid.is_some_and(|grid| is_solution(setting.puzzle, &grid))
        };
        let has_solution = !self.solution.is_empty();
        if !self.solutions.iter().all(solves) || (has_solution && !solves(&self.solution)) {
            return Err(message!("claim-broken-solution"));
        }
        // Where the explanation itself proves how many solutions there are, no search is needed.
        let is_finished = is_solution(setting.puzzle, &outcome.position.values);
        let count = || match () {
            () if outcome.contradicted => 0_u8,
            () if is_finished => 1,
            () if !self.solutions.iter().all_equal() => 2,
            () => match (setting.truth)() {
                Solutions::None => 0,
                Solutions::One(_) => 1,
                Solutions::Several(_) => 2,
            },
        };
        let claimed = match status {
            Some(Status::NoSolution) => Some(0_u8),
            Some(Status::MultipleSolutions) => Some(2),
            Some(Status::Solved | Status::Answered | Status::Stuck) => Some(1),
            Some(Status::TimedOut) | None => has_solution.then_some(1),
        };
        Err(match (status, claimed.map(|claimed| (claimed, count()))) {
            (_, Some((claimed, real))) if claimed != real => message!("claim-count", claimed, real),
            (Some(Status::Solved), _) if !is_finished => message!("claim-unfinished"),
            (Some(Status::Solved), _) if !has_solution => message!("claim-without-solution"),
            (Some(Status::Stuck), _) if is_finished => message!("claim-stuck-but-finished"),
            _ if self.solutions.len() > 1 && self.solutions.iter().all_equal() => {
                message!("claim-same-solutions")
            }
            _ => return Ok(()),
        })
    }

    /// The steps of a hint about mistakes prove one of them.
    fn check_mistakes(&self, Outcome { position, steps, .. }: &Outcome) -> Result<(), Message> {
        let is_settled = |mistake: &Candidate| {
            mistake.cell.is_inside(position.layout.size) && {
                let cell = position.index(mistake.cell);
                position.values[cell] != 0
                    || position.candidates[cell].iter().all(|digit| digit != mistake.digit)
            }
        };
        match self.mistakes.first() {
            Some(first) if *steps > 0 && !self.mistakes.iter().any(is_settled) => {
                Err(message!("claim-mistake-unproved", cell = first.cell))
            }
            _ => Ok(()),
        }
    }
}

pub(super) fn is_idea_of(technique: &str, answer: &str, languages: &[Language]) -> bool {
    let idea = |&language: &Language| {
        closed_up(
            ["idea", "differs"]
                .iter()
                .filter_map(|part| about_technique(language, technique, part))
                .join(" "),
        )
    };
    !answer.is_empty() && languages.iter().any(|language| idea(language) == answer)
}

/// An answer is a sentence, so it is held against every sentence that `why` could truly end with.
fn check_answer(
    answer: &str,
    puzzle: &Puzzle,
    Outcome { position, steps, .. }: &Outcome,
    languages: &[Language],
) -> Result<(), Message> {
    let size = puzzle.size();
    let numbers =
        answer.split(|character: char| !character.is_ascii_digit()).filter_map(|text| text.parse().ok());
    let is_line = |number: usize| (1..=size).contains(&number);
    let named = numbers.tuple_windows().filter(|&(row, column)| is_line(row) && is_line(column));
    let cells = named.map(|(row, column)| (row - 1) * size + column - 1).take(8).collect_vec();
    let goals = cells.iter().flat_map(|&cell| {
        (1..=size as u8).map(move |digit| Goal::RuleOut(cell, digit)).chain([Goal::Fill(cell)])
    });
    let speakers = iproduct!(languages, [Voice::Beginner, Voice::Child, Voice::Expert]);
    let symbols = [Symbols::Digits, Symbols::Letters, Symbols::Colours, Symbols::Shapes, Symbols::Outlines];
    let is_true = iproduct!(speakers, symbols, goals.filter(|goal| goal.is_met_at(position))).any(
        |((&language, voice), symbols, goal)| {
            goal.conclusion(
                puzzle,
                position,
                *steps > 0,
                &Options { voice, language, symbols, ..Options::default() },
            ) == answer
        },
    );
    match cells.first() {
        _ if is_true => Ok(()),
        Some(&cell) => Err(message!(
            "claim-answer",
            answer,
            cell = puzzle.layout().cell(cell),
            digit = position.values[cell]
        )),
        None => Err(message!("claim-answer-without-cell", answer)),
    }
}
