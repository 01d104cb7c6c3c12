//! Why one cell is what it is, or is not.

use std::str::FromStr;

use super::next::to_next_digit;
use super::route;
use crate::jobs::explain::{self, Explanation, steps};
use crate::jobs::options::Options;
use crate::jobs::path::Goal;
use crate::jobs::status::Status;
use crate::message;
use crate::proof::{Phrase, Slot, Step};
use crate::puzzle::digits;
use crate::puzzle::symbols::{COLOURS, SHAPES};
use crate::puzzle::{Cell, Position, Puzzle, PuzzleError, PuzzleErrorKind};
use crate::solver::engine::{Deduction, End, Watch, at_width};
use crate::solver::exact::{self, Solutions};
use crate::wording::{Teller, capitalised};

/// An answer is long when its steps have more facts than this.
const MOST_FACTS_IN_SHORT: usize = 10;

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
    let Some(solutions) = exact::solve_until(puzzle, puzzle.givens(), watch) else {
        return Ok(Explanation::without_steps(Status::TimedOut, puzzle, Solutions::None));
    };
    let Some(solution) = solutions.unique() else {
        return Ok(explain::explain_solved(puzzle, solutions, options, watch));
    };
    let (cell, truth) = (cell.index(size), solution[cell.index(size)]);
    let goal =
        digit.filter(|&digit| digit != truth).map_or(Goal::Fill(cell), |digit| Goal::RuleOut(cell, digit));
    let start = Position::start(puzzle);
    let deductions = match route::shortest(puzzle, goal, options, watch) {
        Ok(deductions) => deductions,
        Err(End::OutOfTime) => return Ok(Explanation::without_steps(Status::TimedOut, puzzle, solutions)),
        Err(_) => return Ok(Explanation::without_steps(Status::Stuck, puzzle, solutions)),
    };
    let mut end = start.clone();
    deductions.iter().for_each(|deduction| deduction.change(&mut end));
    let steps = steps::finish_all(puzzle, start, deductions, options);
    let answer = Some(goal.conclusion(puzzle, &end, !steps.is_empty(), options));
    let is_long = steps.iter().map(|step| step.uses.count()).sum::<usize>() > MOST_FACTS_IN_SHORT;
    let summary = if is_long { easier_cell(puzzle, cell, &steps, options, watch) } else { String::new() };
    Ok(Explanation {
        steps,
        answer,
        summary,
        ..Explanation::without_steps(Status::Answered, puzzle, solutions)
    })
}

/// Says that the way to a cell is long, and names the cell that a hint would give.
fn easier_cell(puzzle: &Puzzle, cell: usize, steps: &[Step], options: &Options, watch: &mut Watch) -> String {
    let (start, size) = (Position::start(puzzle), puzzle.size());
    let way = at_width!(size, to_next_digit(puzzle, &start, options, watch)).unwrap_or_default();
    let easier = way.iter().flat_map(Deduction::placements).next().map(|placed| start.index(placed.cell));
    let way = steps::finish_all(puzzle, start.clone(), way, options);
    let easier = easier.filter(|&easier| easier != cell && way.len() < steps.len().max(2));
    let place = easier.unwrap_or(cell);
    let phrase = Phrase::new("why-is-long").cell("cell", cell).number("steps", steps.len());
    let phrase = phrase
        .with("easier", Slot::Cells(vec![place]))
        .number("easier-steps", easier.map_or(0, |_| way.len()));
    let phrase = phrase.number("row", place / size + 1).number("column", place % size + 1);
    capitalised(&Teller::new(options.speaker(puzzle.layout()), puzzle, &start).tell(&phrase))
}
