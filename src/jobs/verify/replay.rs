//! Replays an explanation from its JSON, step by step, and then checks what it claims.

use std::cell::LazyCell;

use serde::Deserialize;
use serde_json::Value;

use super::{Verified, VerifyError};
use crate::proof::Uses;
use crate::proof::check::facts::{self, Verdict};
use crate::proof::check::is_solution;
use crate::puzzle::digits;
use crate::puzzle::{Candidate, Position, Puzzle};
use crate::solver::exact::{self, Solutions};

#[derive(Default, Deserialize)]
#[serde(default)]
struct WrittenStep {
    technique: String,
    placements: Vec<Candidate>,
    eliminations: Vec<Candidate>,
    uses: Uses,
    assumes_unique: bool,
    text: String,
}

/// The most facts that a technique can need, by its very definition.
fn most_facts(technique: &str) -> Option<usize> {
    match technique {
        "unique-missing-candidate" | "naked-single" | "hidden-single" | "pointing" | "claiming" => Some(1),
        "naked-pair" | "hidden-pair" | "x-wing" => Some(2),
        "naked-triple" | "hidden-triple" | "swordfish" | "xy-wing" => Some(3),
        "naked-quad" | "hidden-quad" | "jellyfish" => Some(4),
        _ => None,
    }
}

fn field<'a, T: Deserialize<'a>>(result: &'a Value, name: &str) -> Result<Option<T>, VerifyError> {
    Option::deserialize(&result[name])
        .map_err(|fault| VerifyError::Unreadable(format!("\"{name}\": {fault}")))
}

/// Checks one result that has already been read as JSON.
pub fn verify_value(result: &Value) -> Result<Verified, VerifyError> {
    let Some(puzzle) = field::<Puzzle>(result, "puzzle")? else {
        return Err(VerifyError::Unreadable(match result["error"].as_str() {
            Some(error) => format!("it holds no explanation, only an error: {error}"),
            None => "it has no \"puzzle\"; expected the JSON of explain, why, or hint at depth 4".into(),
        }));
    };
    if let Some(format) = field::<u64>(result, "format")?.filter(|&format| format != 1) {
        return Err(VerifyError::Unreadable(format!(
            "it is in format {format}; this version reads format 1"
        )));
    }
    let status = field::<String>(result, "status")?.unwrap_or_default();
    let steps = match &result["steps"] {
        Value::Array(steps) => steps.as_slice(),
        Value::Null => &[],
        _ => return Err(VerifyError::Unreadable("\"steps\" is not a list".into())),
    };
    let solution = field::<String>(result, "solution")?.filter(|text| !text.is_empty());
    let solution = solution.map(|text| read_solution(&puzzle, &text)).transpose()?;
    let solutions = field::<Vec<String>>(result, "solutions")?.unwrap_or_default();
    let solutions: Vec<_> =
        solutions.iter().map(|text| read_solution(&puzzle, text)).collect::<Result<_, _>>()?;

    // The steps of `hint --all` each start from the same position.
    let are_alternatives = field(result, "alternatives")?.unwrap_or(false);
    let truth = LazyCell::new(|| exact::solve(&puzzle));
    let mut position = Position::start(&puzzle);
    let (mut assuming_unique, mut contradicted) = (0, false);
    for (number, step) in (1..).zip(steps) {
        let step = WrittenStep::deserialize(step)
            .map_err(|fault| VerifyError::Unreadable(format!("step {number}: {fault}")))?;
        let concludes = !(step.placements.is_empty() && step.eliminations.is_empty());
        let assumes = step.assumes_unique && concludes;
        check_form(&position, &step)
            .and_then(|()| if assumes { check_by_solution(&step, &truth) } else { Ok(()) })
            .and_then(|()| if assumes { Ok(()) } else { check_by_facts(&puzzle, &position, &step) })
            .map_err(|reason| VerifyError::Step { number, technique: step.technique.clone(), reason })?;
        assuming_unique += usize::from(assumes);
        contradicted |= !concludes;
        if !are_alternatives {
            position.apply(&step.placements, &step.eliminations);
        }
    }

    // Where the explanation itself proves how many solutions there are, no search is needed.
    let finished = is_solution(&puzzle, &position.values);
    let count = || match () {
        () if contradicted => 0,
        () if finished => 1,
        () if solutions.iter().any(|other| *other != solutions[0]) => 2,
        () => match *truth {
            Solutions::None => 0,
            Solutions::One(_) => 1,
            Solutions::Several(_) => 2,
        },
    };
    let claimed = match status.as_str() {
        "no-solution" => Some(0),
        "multiple-solutions" => Some(2),
        "solved" => Some(1),
        _ => solution.as_ref().map(|_| 1),
    };
    let words = ["no solution", "one solution", "several solutions"];
    let fault = match claimed.map(|claimed| (claimed, count())) {
        Some((claimed, real)) if claimed != real => {
            format!("it says that the puzzle has {}, but it has {}", words[claimed], words[real])
        }
        _ if status == "solved" && !finished => "it says solved, but its steps do not fill the grid".into(),
        _ if status == "solved" && solution.is_none() => "it says solved, but gives no solution".into(),
        _ if solutions.len() == 2 && solutions[0] == solutions[1] => "its two solutions are the same".into(),
        _ => return Ok(Verified { steps: steps.len(), assuming_unique }),
    };
    Err(VerifyError::Claim(fault))
}

fn read_solution(puzzle: &Puzzle, text: &str) -> Result<Vec<u8>, VerifyError> {
    let grid: Option<Vec<u8>> = text.chars().map(digits::from_character).collect();
    grid.filter(|grid| is_solution(puzzle, grid))
        .ok_or_else(|| VerifyError::Claim("a solution that it gives breaks a rule of the puzzle".into()))
}

fn check_form(position: &Position, step: &WrittenStep) -> Result<(), String> {
    if step.text.is_empty() {
        return Err("it has no text".into());
    }
    let size = position.layout.size;
    for &Candidate { cell, digit } in step.placements.iter().chain(&step.eliminations) {
        let index = facts::index(cell, size).map_err(|fault| fault.to_string())?;
        if position.values[index] != 0 {
            return Err(format!("{cell} is already filled"));
        }
        if !position.candidates[index].has(facts::digit(digit, size).map_err(|fault| fault.to_string())?) {
            return Err(format!("{digit} is no longer a candidate in {cell}"));
        }
    }
    Ok(())
}

fn check_by_solution(step: &WrittenStep, truth: &Solutions) -> Result<(), String> {
    if most_facts(&step.technique).is_some() || step.technique == "trial" {
        return Err("this technique may not assume one solution".into());
    }
    let solution =
        truth.unique().ok_or("it assumes one solution, and the puzzle does not have exactly one")?;
    let answer = |candidate: &Candidate| solution[candidate.cell.index(solution.len().isqrt())];
    let misplaced = step.placements.iter().find(|placed| answer(placed) != placed.digit);
    match misplaced.or_else(|| step.eliminations.iter().find(|gone| answer(gone) == gone.digit)) {
        Some(wrong) => {
            Err(format!("it goes against the solution, where {} is {}", wrong.cell, answer(wrong)))
        }
        None => Ok(()),
    }
}

fn check_by_facts(puzzle: &Puzzle, position: &Position, step: &WrittenStep) -> Result<(), String> {
    let WrittenStep { placements, eliminations, uses, .. } = step;
    match facts::judge(puzzle, position, uses, placements, eliminations).map_err(|fault| fault.to_string())? {
        Verdict::TooHard => Err("it is too large to check; a proof needs smaller steps".into()),
        Verdict::Open(index) => Err(match placements.iter().chain(eliminations).nth(index) {
            None => "it concludes nothing, and its facts do not contradict each other".into(),
            Some(Candidate { cell, digit }) if index < placements.len() => {
                format!("its facts do not force {digit} into {cell}")
            }
            Some(Candidate { cell, digit }) => format!("its facts do not rule {digit} out of {cell}"),
        }),
        Verdict::Forced => match most_facts(&step.technique) {
            Some(most) if uses.count() > most && placements.len() + eliminations.len() > 0 => {
                Err(format!("it lists {} facts, and this technique needs only {most}", uses.count()))
            }
            _ => Ok(()),
        },
    }
}
