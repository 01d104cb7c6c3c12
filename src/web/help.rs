//! The commands' results, with the pictures and sentences that the page sets beside them.

use serde_json::{Value, json};

use super::Outcome;
use crate::jobs::options::Options;
use crate::jobs::status::Status;
use crate::jobs::tutor::{self, Attempt, Depth};
use crate::puzzle::Puzzle;
use crate::solver::exact;
use crate::techniques::Techniques;
use crate::{Picture, Walkthrough};

pub(super) fn grade(puzzle: &Puzzle) -> Value {
    let options = Options::default();
    let graded = crate::grade(puzzle, &options);
    let mut result = json!(graded);
    result["text"] = json!(graded.grade.and_then(|grade| grade.in_words()));
    result
}

pub(super) fn explain(puzzle: &Puzzle, options: &Options) -> Value {
    illustrated(&Walkthrough::new(crate::explain(puzzle, options), options))
}

/// The answer from where the player is: their right entries count as known, but for the one in question.
pub(super) fn why(puzzle: &Puzzle, attempt: &Attempt, question: &str, options: &Options) -> Outcome<Value> {
    let question: tutor::Question = question.parse()?;
    let mut known = puzzle.givens().to_vec();
    let solutions = exact::solve(puzzle);
    for (index, (&truth, &entry)) in
        solutions.unique().into_iter().flatten().zip(&attempt.entries).enumerate()
    {
        if entry == truth && puzzle.layout().cell(index) != question.cell {
            known[index] = entry;
        }
    }
    Ok(illustrated(
        &Walkthrough::new(tutor::why(&puzzle.with_givens(known), question, options)?, options).on(puzzle),
    ))
}

fn illustrated(solve: &Walkthrough) -> Value {
    let mut result = json!(solve.explanation());
    result["text"] = solve.conclusion().into();
    result["pictures"] = solve.pictures().iter().map(Picture::svg).collect();
    result
}

pub(super) fn hint(puzzle: &Puzzle, attempt: &Attempt, depth: Depth, options: &Options) -> Value {
    let hint = tutor::hint(puzzle, attempt, depth, options);
    let mut result = json!(hint);
    result["pictures"] = hint.pictures(puzzle, options).iter().map(Picture::svg).collect();
    result
}

/// The whole hint about a mistake, a finished grid or a faulty puzzle; null if all is right so far.
pub(super) fn check(puzzle: &Puzzle, attempt: &Attempt, options: &Options) -> Value {
    // With no technique allowed, no time goes into looking for the next step.
    let no_search = Options { allow: Techniques::only([]), ..options.clone() };
    match tutor::hint(puzzle, attempt, Depth::Where, &no_search).status {
        Status::Stuck => Value::Null,
        _ => hint(puzzle, attempt, Depth::Reason, options),
    }
}
