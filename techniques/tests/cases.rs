//! Positions from HoDoKu's regression library, which `.ci/check-techniques` supplies.

use serde::Deserialize;

use crate::proof::Rating;
use crate::puzzle::digits;
use crate::puzzle::{Candidate, Position, Puzzle};
use crate::solver::examples::finds;

#[derive(Deserialize)]
struct Case {
    id: String,
    technique: String,
    code: String,
    fires: bool,
    clues: String,
    #[serde(default)]
    placements: Vec<Candidate>,
    #[serde(default)]
    eliminations: Vec<Candidate>,
}

fn our_id(name: &str) -> String {
    match name {
        "Full House" => "unique-missing-candidate".into(),
        "2-String Kite" => "two-string-kite".into(),
        "BUG+1" => "bug-plus-one".into(),
        _ if name.starts_with("Simple Colouring") => "simple-colouring".into(),
        _ if name.starts_with("Multi Colouring") => "multi-colouring".into(),
        _ => name.to_lowercase().replace(' ', "-"),
    }
}

/// What is wrong with our answer to one case.
fn fault(line: &str) -> Option<String> {
    let case: Case = serde_json::from_str(line).unwrap();
    let state: Puzzle = serde_json::from_str(line).unwrap();
    let clues = case.clues.chars().map(|character| digits::from_character(character).unwrap()).collect();
    let puzzle = state.with_givens(clues).with_candidates(vec![digits::Digits::NONE; 81]).unwrap();
    let found = finds(&puzzle, &Position::start(&state), &our_id(&case.technique), Rating(u8::MAX));
    let made: Vec<Candidate> =
        found.flat_map(|find| find.eliminations.into_iter().chain(find.placement)).collect();
    let missed: Vec<_> =
        case.placements.iter().chain(&case.eliminations).filter(|wanted| !made.contains(wanted)).collect();
    let is_right = if case.fires { missed.is_empty() } else { made.is_empty() };
    let list = |candidates: Vec<&Candidate>| {
        candidates.iter().map(|c| format!("{}={} ", c.cell, c.digit)).collect::<String>()
    };
    let detail = if case.fires {
        format!("misses {}", list(missed))
    } else {
        format!("finds {}", list(made.iter().collect()))
    };
    (!is_right).then(|| format!("{} ({}, {}): {detail}", case.id, case.technique, case.code))
}

#[test]
#[ignore = "needs technique-cases.ndjson in $SHARED/data"]
fn every_regression_case_is_found_by_its_technique() {
    let path = format!("{}/data/technique-cases.ndjson", std::env::var("SHARED").unwrap());
    let text = std::fs::read_to_string(path).unwrap();
    let faults: Vec<String> = text.lines().filter_map(fault).collect();
    println!("techniques: {} cases, {} faults", text.lines().count(), faults.len());
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}
