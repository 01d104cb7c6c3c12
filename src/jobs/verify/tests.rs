use crate::proof::Uses;
use crate::proof::check::{facts, forces};
use crate::puzzle::digits::Digits;
use crate::puzzle::{Candidate, Position, Puzzle};
use serde_json::{Value, json};

use super::*;

/// Two blanks of a 4x4 grid, filled by a hidden and a naked single.
fn explanation() -> Value {
    json!({"status": "solved", "format": 1, "puzzle": {"givens": "..34341221434321"},
    "solution": "1234341221434321", "steps": [
        {"technique": "hidden-single", "text": "…", "placements": [{"cell": "r1c1", "digit": 1}],
         "uses": {"places": [{"house": "b1", "digit": 1}]}},
        {"technique": "naked-single", "text": "…", "placements": [{"cell": "r1c2", "digit": 2}],
         "uses": {"cells": ["r1c2"]}},
    ]})
}

fn fault(result: &Value) -> String {
    verify(&result.to_string()).unwrap_err().to_string()
}

#[test]
fn a_proof_passes() {
    assert_eq!(verify(&explanation().to_string()), Ok(Verified { steps: 2, assuming_unique: 0 }));
}

#[test]
fn each_kind_of_fault_is_named() {
    for (path, value, message) in [
        ("/steps/0/uses", json!({}), "step 1 (hidden-single): its facts do not force 1 into r1c1"),
        ("/steps/0/uses", json!({"cells": ["r1c1", "r1c2"]}), "it lists 2 facts"),
        ("/steps/0/uses", json!({"cells": ["r9c9"]}), "r9c9 is outside the grid"),
        ("/steps/0/uses", json!({"constraints": [7]}), "no constraint 7"),
        ("/steps/0/uses/places/0/house", json!("d1"), "no house d1"),
        ("/steps/0/uses/places/0/digit", json!(200), "no digit 200"),
        ("/steps/0/placements/0/digit", json!(0), "no digit 0"),
        ("/steps/0/placements/0/digit", json!(2), "2 is no longer a candidate in r1c1"),
        ("/steps/0/placements/0/cell", json!("r4c4"), "r4c4 is already filled"),
        ("/steps/0/placements", json!([]), "it concludes nothing"),
        ("/steps/0/text", json!(""), "no text"),
        ("/steps/1", json!(3), "step 2: invalid type"),
        ("/steps", json!([]), "do not fill the grid"),
        ("/solution", json!("2134341221434321"), "breaks a rule"),
        ("/status", json!("no-solution"), "has no solution, but it has one solution"),
        ("/status", json!("multiple-solutions"), "but it has one solution"),
        ("/puzzle", json!(null), "no \"puzzle\""),
        ("", json!([1]), "no \"puzzle\""),
    ] {
        let mut result = explanation();
        *result.pointer_mut(path).unwrap() = value;
        assert!(fault(&result).contains(message), "{path}: {}", fault(&result));
    }
}

#[test]
fn uniqueness_is_refused_on_a_puzzle_with_several_solutions() {
    let result = json!({"status": "stuck", "puzzle": {"size": 4}, "solution": "1234341221434321", "steps": [
        {"technique": "unique-rectangle", "text": "…", "assumes_unique": true,
         "eliminations": [{"cell": "r1c1", "digit": 2}]}]});
    assert!(fault(&result).contains("does not have exactly one"));
}

#[test]
fn a_cycle_of_signs_needs_every_sign() {
    let ring = ["r1c1", "r1c2", "r2c2", "r2c1", "r1c1"];
    let signs: Vec<Value> = ring.windows(2).map(|cells| json!({"type": "greater", "cells": cells})).collect();
    for size in [4, 9, 25] {
        let puzzle = Puzzle::from_json(json!({"size": size, "constraints": signs})).unwrap();
        let holds = |constraints| {
            forces(&puzzle, &Position::start(&puzzle), &Uses { constraints, ..Uses::default() }, &[], &[])
        };
        assert!(holds(vec![0, 1, 2, 3]) && !holds(vec![0, 1, 3]));
    }
}

#[test]
fn an_unmarked_pair_rules_out_what_the_mark_would_allow() {
    let rule = json!([{"type": "all-marked", "marks": ["difference:1"]}]);
    let puzzle = Puzzle::from_json(json!({"givens": "1...............", "constraints": rule})).unwrap();
    let uses = serde_json::from_value(json!({"unmarked": [["r1c2", "r1c1"]]})).unwrap();
    let rules_out = |digit| {
        let gone = Candidate { cell: "r1c2".parse().unwrap(), digit };
        forces(&puzzle, &Position::start(&puzzle), &uses, &[], &[gone])
    };
    assert!(rules_out(2) && !rules_out(3));
}

#[test]
fn a_step_with_hundreds_of_facts_is_judged() {
    let puzzle = Puzzle::from_json(json!({"size": 12})).unwrap();
    let uses = Uses { cells: (0..144).map(|cell| puzzle.layout().cell(cell)).collect(), ..Uses::default() };
    let mut position = Position::start(&puzzle);
    position.candidates[..2].fill(Digits::up_to(2));
    let judged = |digit| {
        facts::judge(&puzzle, &position, &uses, &[], &[Candidate { cell: uses.cells[5], digit }]).unwrap()
    };
    assert_eq!(judged(2), facts::Verdict::Forced);
    assert_eq!(judged(3), facts::Verdict::Open(0));
}
