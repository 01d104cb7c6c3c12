//! The commands' results, with the pictures and sentences that the page sets beside them.

use serde_json::{Value, json};
use whydoku::{Attempt, Depth, Language, Options, Picture, Puzzle, Question, Status, Walkthrough};
use whydoku_engine::Outcome;

pub fn grade(puzzle: &Puzzle, language: Language) -> Value {
    let graded = whydoku::grade(puzzle, &Options::default());
    let mut result = json!(graded);
    result["text"] =
        json!(graded.grade.and_then(|grade| grade.in_words()).map(|words| words.in_language(language)));
    result
}

pub fn illustrated(solve: &Walkthrough) -> Value {
    let mut result = json!(solve.explanation());
    result["text"] = solve.conclusion().into();
    result["pictures"] = solve.pictures().iter().map(Picture::svg).collect();
    result["solution_pictures"] = solve.rival_solutions().iter().map(Picture::svg).collect();
    result
}

/// The answer from where the player is: their right entries count as known, but for the one in question.
pub fn why(puzzle: &Puzzle, attempt: &Attempt, question: Question, options: &Options) -> Outcome<Value> {
    let so_far = attempt.known_before(puzzle, question);
    Ok(illustrated(&Walkthrough::new(whydoku::why(&so_far, question, options)?, options).on(puzzle)))
}

pub fn hint(puzzle: &Puzzle, attempt: &Attempt, depth: Depth, options: &Options) -> Value {
    let hint = whydoku::hint(puzzle, attempt, depth, options);
    let mut result = json!(hint);
    result["pictures"] = hint.pictures(puzzle, options).iter().map(Picture::svg).collect();
    result
}

/// The whole hint about a mistake, a finished grid or a faulty puzzle; null if all is right so far.
pub fn check(puzzle: &Puzzle, attempt: &Attempt, options: &Options) -> Value {
    // With no technique allowed, no time goes into looking for the next step.
    let mut no_search = options.clone();
    no_search.allow = "".parse().unwrap_or_default();
    match whydoku::hint(puzzle, attempt, Depth::Where, &no_search).status {
        Status::Stuck => Value::Null,
        _ => hint(puzzle, attempt, Depth::Reason, options),
    }
}
