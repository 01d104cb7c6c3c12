//! A whole puzzle that is set for a pupil, with its answer.

use itertools::Itertools;

use crate::jobs::explain::explain;
use crate::jobs::grade::{self, Grade, Level, Stars};
use crate::jobs::options::Options;
use crate::jobs::tutor;
use crate::message;
use crate::messages::Message;
use crate::present::render::Style;
use crate::present::{Figure, Picture, Subject};
use crate::proof::Step;
use crate::puzzle::Puzzle;
use crate::puzzle::symbols::Symbols;
use crate::solver::exact::{self, Solutions};

#[derive(Clone)]
pub(super) struct Exercise {
    pub puzzle: Puzzle,
    pub solution: Vec<u8>,
    pub level: Option<Level>,
    pub stars: Option<Stars>,
    pub minutes: Option<[u32; 2]>,
}

impl Exercise {
    /// Refuses a puzzle that has no one answer to put in a key.
    pub fn new(puzzle: &Puzzle) -> Result<Self, Solutions> {
        let solution = match exact::solve(puzzle) {
            Solutions::One(solution) => solution,
            faulty => return Err(faulty),
        };
        Ok(Self::graded(puzzle.clone(), solution, grade::grade(puzzle, &Options::default()).grade.as_ref()))
    }

    pub fn graded(puzzle: Puzzle, solution: Vec<u8>, grade: Option<&Grade>) -> Self {
        let (stars, minutes) = grade.map(|grade| (grade.stars, grade.minutes)).unwrap_or_default();
        Self { puzzle, solution, level: grade.map(|grade| grade.level), stars, minutes }
    }

    /// The question and the answer.
    pub fn figures(&self, number: usize, symbols: Symbols) -> [Figure; 2] {
        [self.puzzle.givens(), &self.solution].map(|digits| {
            let grid = Figure::new(Picture::grid(&self.puzzle, digits, Style::plain(symbols)));
            let &Self { level, stars, minutes, .. } = self;
            Figure { level, stars, minutes, ..grid.labelled(Message::verbatim(number)) }
        })
    }

    /// Help for the place where a solver sticks: the first key move, or else the first of the hardest steps.
    /// With it come that step and those after it.
    pub fn hint(&self, options: &Options) -> Option<(Message, Vec<Step>)> {
        let (puzzle, mut steps) = (&self.puzzle, explain(&self.puzzle, options).steps);
        let hardest = (0..steps.len()).rev().max_by_key(|&index| steps[index].rating);
        let hardest = steps.iter().position(|step| step.key).or(hardest)?;
        let (step, speaker) = (&steps[hardest], options.speaker(puzzle.layout()));
        let filled = steps[..hardest].iter().map(|step| step.placements.len()).sum::<usize>();
        let what = match (step.placements.first(), step.uses.places.is_empty()) {
            (Some(placed), false) => message!("sheet-hint-digit", digit = speaker.digit(placed.digit)),
            _ => message!("sheet-hint-technique", name = &step.name),
        };
        let hint = message!("sheet-stuck", filled, look = tutor::first_rung(puzzle, step, &speaker), what);
        Some((hint, steps.split_off(hardest)))
    }

    /// The same as its figures, with a tile under the question for each empty cell.
    pub fn with_tiles(&self, number: usize, symbols: Symbols) -> [Figure; 2] {
        let open = self.solution.iter().zip(self.puzzle.givens()).filter(|&(_, &given)| given == 0);
        let digits = open.map(|(&digit, _)| digit).sorted().collect();
        let (puzzle, symbols) = (self.puzzle.clone().into(), symbols.for_size(self.puzzle.size()));
        let [question, answer] = self.figures(number, symbols);
        [Figure { picture: Some(Subject::Tiles { puzzle, digits, symbols }.into()), ..question }, answer]
    }
}

/// Why a puzzle cannot be set.
pub(super) fn fault(puzzle: &Puzzle, number: usize, solutions: &Solutions) -> Message {
    let name = puzzle.id().map_or(number.to_string(), |id| id.escape_debug().to_string());
    message!(
        if *solutions == Solutions::None { "sheet-no-solution" } else { "sheet-several-solutions" },
        name
    )
}
