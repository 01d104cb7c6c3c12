//! Reads an explanation from its JSON, and replays it step by step.

use std::cell::LazyCell;

use serde::Deserialize;
use serde_json::Value;

use super::claims::{Claims, Outcome, is_idea_of};
use super::step::{Ground, Setting, WrittenStep};
use super::{Verified, VerifyError};
use crate::jobs::explain::FORMAT;
use crate::message;
use crate::messages::{Language, Message};
use crate::puzzle::{Position, Puzzle};
use crate::solver::exact;

fn field<'a, T: Deserialize<'a> + Default>(result: &'a Value, name: &str) -> Result<T, Message> {
    let read = Option::deserialize(&result[name]).map(Option::unwrap_or_default);
    read.map_err(|fault| message!("result-field", name, cause = fault.to_string()))
}

/// Checks one result that has already been read as JSON.
pub fn verify_value(result: &Value) -> Result<Verified, VerifyError> {
    verify_value_in(result, Language::English)
}

/// The same, with any fault told in this language. The result may be in it, or in any that is built in.
pub fn verify_value_in(result: &Value, language: Language) -> Result<Verified, VerifyError> {
    let unreadable = |cause: Message| VerifyError::Unreadable(cause.in_language(language));
    let languages = [Language::BUILT_IN, &[language]].concat();
    let Some(puzzle) = field::<Option<Puzzle>>(result, "puzzle").map_err(unreadable)? else {
        let error = result["error"].as_str().map(|error| message!("result-is-error", error));
        return Err(unreadable(error.unwrap_or(message!("result-without-puzzle"))));
    };
    if let Some(format) =
        field::<Option<u32>>(result, "format").map_err(unreadable)?.filter(|&format| format != FORMAT)
    {
        return Err(unreadable(message!("result-format", format, known = FORMAT)));
    }
    let steps = match &result["steps"] {
        Value::Array(steps) => steps.as_slice(),
        Value::Null => &[],
        _ => return Err(unreadable(message!("result-steps-not-a-list"))),
    };
    let claims = Claims {
        status: field(result, "status").map_err(unreadable)?,
        solution: field(result, "solution").map_err(unreadable)?,
        solutions: field(result, "solutions").map_err(unreadable)?,
        answer: field(result, "answer").map_err(unreadable)?,
        kind: field(result, "kind").map_err(unreadable)?,
        mistakes: field(result, "mistakes").map_err(unreadable)?,
        is_example: match (steps, result["answer"].as_str()) {
            ([step], Some(answer)) => {
                is_idea_of(step["technique"].as_str().unwrap_or_default(), answer, &languages)
            }
            _ => false,
        },
    };
    // The steps of `hint --all` each start from the same position.
    let are_alternatives: bool = field(result, "alternatives").map_err(unreadable)?;
    let truth = LazyCell::new(|| exact::solve(&puzzle));
    let setting =
        Setting { puzzle: &puzzle, truth: &|| &truth, is_hint: claims.kind.is_some() || claims.is_example };
    let mut outcome = Outcome { position: Position::start(&puzzle), steps: steps.len(), contradicted: false };
    let mut verified = Verified { steps: steps.len(), ..Verified::default() };
    for (number, step) in (1..).zip(steps) {
        let step = WrittenStep::deserialize(step)
            .map_err(|fault| unreadable(message!("result-step", number, cause = fault.to_string())))?;
        let ground = step.check(&setting, &outcome.position).map_err(|reason| VerifyError::Step {
            number,
            technique: step.technique.clone(),
            reason: reason.in_language(language),
        })?;
        verified.assuming_unique += usize::from(ground != Ground::Facts);
        verified.checked_against_solution += usize::from(ground == Ground::Solution);
        outcome.contradicted |= step.conclusions().next().is_none();
        if !are_alternatives {
            outcome.position.apply(&step.placements, &step.eliminations);
        }
    }
    claims
        .check(&setting, &outcome, &languages)
        .map_err(|fault| VerifyError::Claim(fault.in_language(language)))?;
    Ok(verified)
}
