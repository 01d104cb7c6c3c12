//! The commands' results, with the pictures and sentences that the page sets beside them.

use serde_json::{Value, json};

use super::{Outcome, pictures};
use crate::jobs::explain::Explanation;
use crate::jobs::options::Options;
use crate::jobs::status::Status;
use crate::jobs::tutor::{self, Attempt, Depth, HintKind};
use crate::present::document::{self, outline};
use crate::puzzle::Puzzle;
use crate::solver::exact;
use crate::techniques::Techniques;

pub(super) fn grade(puzzle: &Puzzle) -> Value {
    let options = Options::default();
    let graded = crate::grade(puzzle, &options);
    let speaker = options.speaker(puzzle.layout());
    let mut result = json!(graded);
    result["text"] = graded.grade.and_then(|grade| outline::grade(&grade, &speaker)).into();
    result
}

pub(super) fn explain(puzzle: &Puzzle, options: &Options) -> Value {
    illustrated(puzzle, &crate::explain(puzzle, options), options)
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
    Ok(illustrated(puzzle, &tutor::why(&puzzle.with_givens(known), question, options)?, options))
}

fn illustrated(puzzle: &Puzzle, explanation: &Explanation, options: &Options) -> Value {
    let mut result = json!(explanation);
    result["text"] = outline::verdict(explanation, &options.speaker(puzzle.layout())).into();
    result["pictures"] = pictures::of_steps(puzzle, &explanation.puzzle, &explanation.steps, options);
    result
}

pub(super) fn hint(puzzle: &Puzzle, attempt: &Attempt, depth: Depth, options: &Options) -> Value {
    let hint = tutor::hint(puzzle, attempt, depth, options);
    let mut result = json!(hint);
    result["pictures"] = match &hint.proof {
        Some(proof) if depth == Depth::Reason => {
            pictures::of_steps(puzzle, &proof.puzzle, &proof.steps, options)
        }
        _ if hint.kind == Some(HintKind::Step) => {
            json!([document::hint::picture(puzzle, &hint, options).svg(&hint.text, "")])
        }
        _ => json!([]),
    };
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
