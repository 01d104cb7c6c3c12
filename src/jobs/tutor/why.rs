//! Why one cell is what it is, or is not.

use std::str::FromStr;

use super::route::{self, Goal};
use crate::jobs::explain::{self, Explanation, steps};
use crate::jobs::options::Options;
use crate::jobs::status::Status;
use crate::message;
use crate::proof::{Phrase, Step};
use crate::puzzle::digits;
use crate::puzzle::symbols::{COLOURS, SHAPES};
use crate::puzzle::{Cell, Position, Puzzle, PuzzleError, PuzzleErrorKind, Sight};
use crate::solver::engine::End;
use crate::solver::exact::{self, Solutions};
use crate::wording::{Teller, capitalised};

/// A cell to ask about, perhaps with a digit. Parse one from `r5c3` or `r5c3=4`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Question {
    pub(crate) cell: Cell,
    digit: Option<u8>,
}

impl FromStr for Question {
    type Err = PuzzleError;

    fn from_str(text: &str) -> Result<Self, PuzzleError> {
        let (cell, digit) =
            text.split_once('=').map_or((text, None), |(cell, digit)| (cell, Some(digit.trim())));
        let read = |name: &str| {
            let named = [COLOURS, SHAPES]
                .iter()
                .find_map(|names| names.iter().position(|known| known.eq_ignore_ascii_case(name)));
            let written = || name.parse().ok().or_else(|| digits::from_character(name.parse().ok()?));
            let digit = named.map(|index| index as u8 + 1).or_else(written).filter(|&digit| digit != 0);
            digit.ok_or_else(|| PuzzleErrorKind::Digit.saying(message!("not-a-digit-to-ask", name)))
        };
        Ok(Self { cell: cell.parse()?, digit: digit.map(read).transpose()? })
    }
}

/// The few steps that settle a cell, or that rule a digit in or out of it. A faulty puzzle gets the
/// explanation of its fault instead.
///
/// # Errors
/// If the cell or the digit is outside the grid.
///
/// ```
/// let puzzle: whydoku::Puzzle = "12.43.1221.34321".parse()?;
/// let answer = whydoku::why(&puzzle, "r1c3".parse()?, &Default::default())?;
/// assert_eq!(answer.steps.len(), 1);
/// assert_eq!(answer.answer.as_deref(), Some("r1c3 is 3."));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn why(puzzle: &Puzzle, question: Question, options: &Options) -> Result<Explanation, PuzzleError> {
    let (size, Question { cell, digit }) = (puzzle.size(), question);
    cell.check_inside(size)?;
    if let Some(digit) = digit.filter(|&digit| usize::from(digit) > size) {
        return Err(PuzzleErrorKind::Digit.saying(message!("digit-outside-grid", digit, size)));
    }
    let watch = &mut options.watch();
    let Some(solutions) = exact::solve_until(puzzle, puzzle.givens(), watch.deadline) else {
        return Ok(Explanation::without_steps(Status::TimedOut, puzzle, Solutions::None));
    };
    let Some(solution) = solutions.unique() else {
        return Ok(explain::explain_solved(puzzle, solutions, options, watch));
    };
    let (cell, truth) = (cell.index(size), solution[cell.index(size)]);
    let goal =
        digit.filter(|&digit| digit != truth).map_or(Goal::Fill(cell), |digit| Goal::RuleOut(cell, digit));
    let start = Position::start(puzzle);
    let (status, steps) = match route::shortest(puzzle, goal, options) {
        Ok(deductions) => (Status::Answered, steps::finish_all(puzzle, start, deductions, options)),
        Err(End::OutOfTime) => (Status::TimedOut, vec![]),
        Err(_) => (Status::Stuck, vec![]),
    };
    let answer = (status == Status::Answered).then(|| conclusion(puzzle, goal, &steps, options));
    Ok(Explanation { status, puzzle: puzzle.clone(), solutions, steps, grade: None, answer })
}

/// The sentence that draws the goal from the steps that reach it.
pub(super) fn conclusion(puzzle: &Puzzle, goal: Goal, steps: &[Step], options: &Options) -> String {
    let mut position = Position::start(puzzle);
    steps.iter().for_each(|step| position.apply(&step.placements, &step.eliminations));
    let (Goal::Fill(cell) | Goal::RuleOut(cell, _)) = goal;
    let value = position.values[cell];
    let phrase = match goal {
        Goal::Fill(_) => {
            Phrase::new(if steps.is_empty() { "answer-given" } else { "answer-is" }).digit("digit", value)
        }
        Goal::RuleOut(_, digit) if value != 0 => {
            Phrase::new("answer-other").digit("digit", digit).digit("value", value)
        }
        Goal::RuleOut(_, digit) => {
            match position.layout.peers[cell].iter().find(|&&peer| position.values[peer] == digit) {
                Some(&peer) => {
                    let phrase = match position.layout.sight(cell, peer) {
                        Some(Sight::House(house)) => Phrase::new("answer-seen").house("house", house),
                        sight => {
                            Phrase::new("answer-seen-by-move").key("piece", sight.map_or("", Sight::piece))
                        }
                    };
                    phrase.digit("digit", digit).cell("peer", peer)
                }
                None => Phrase::new("answer-is-not").digit("digit", digit),
            }
        }
    };
    let teller = Teller { speaker: options.speaker(puzzle.layout()), puzzle, position: &position };
    capitalised(
        &teller.tell(
            &phrase
                .cell("cell", cell)
                .number("row", cell / puzzle.size() + 1)
                .number("column", cell % puzzle.size() + 1),
        ),
    )
}
