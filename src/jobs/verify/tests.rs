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
        {"technique": "hidden-single", "text": "…", "assumes_unique": false, "placements": [{"cell": "r1c1", "digit": 1}],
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
    assert_eq!(verify(&explanation().to_string()), Ok(Verified { steps: 2, ..Verified::default() }));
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
        ("/status", json!("banana"), "\"banana\" is not a status"),
        ("/status", json!("stuck"), "its steps fill the grid"),
        ("/status", json!("answered"), "gives no answer"),
        ("/steps/0/assumes_unique", json!(true), "may not assume one solution"),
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
        {"technique": "unique-rectangle-1", "text": "…", "assumes_unique": true,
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
        facts::judge(&puzzle, &position, (&uses, None), &[], &[Candidate { cell: uses.cells[5], digit }])
            .unwrap()
    };
    assert_eq!(judged(2), facts::Verdict::Forced);
    assert_eq!(judged(3), facts::Verdict::Open(0));
}

/// The worked example of a technique, as a result.
fn example(id: &str) -> Value {
    let (puzzle, position, find) = crate::solver::examples::example(id).unwrap();
    let options = crate::Options::default();
    let step = crate::jobs::explain::steps::finish(&puzzle, &position, find, &mut options.narrator(&puzzle));
    let start = puzzle.with_givens(position.values).with_candidates(position.candidates).unwrap();
    json!({"kind": "step", "puzzle": start, "steps": [step]})
}

#[test]
fn a_deadly_pattern_is_checked_as_a_proof() {
    let result = example("unique-rectangle-1");
    let proved = Verified { steps: 1, assuming_unique: 1, checked_against_solution: 0 };
    assert_eq!(verify_value(&result), Ok(proved));
    let changed = |change: &dyn Fn(&mut Value)| {
        let mut result = result.clone();
        change(&mut result["steps"][0]);
        result
    };
    let short = changed(&|step| _ = step["deadly"].as_array_mut().unwrap().pop());
    assert!(fault(&short).contains("its pattern is not deadly"));
    let factless = changed(&|step| {
        step["deadly"] = json!([]);
        step["uses"] = json!({});
    });
    assert!(fault(&factless).contains("shows no deadly pattern"));
    let as_first_released = changed(&|step| step["deadly"] = json!([]));
    assert_eq!(verify_value(&as_first_released), Ok(Verified { checked_against_solution: 1, ..proved }));

    // A removal that is true, but has nothing to do with the pattern.
    let puzzle = Puzzle::from_json(result["puzzle"].clone()).unwrap();
    let (start, solutions) = (Position::start(&puzzle), crate::solve(&puzzle));
    let is_free = |&cell: &usize| {
        start.values[cell] == 0
            && !result["steps"].to_string().contains(&puzzle.layout().cell(cell).to_string())
    };
    let cell = (0..81).find(is_free).unwrap();
    let digit = start.candidates[cell].without(solutions.unique().unwrap()[cell]).lowest();
    let stray = changed(&|step| {
        step["eliminations"] = json!([Candidate { cell: puzzle.layout().cell(cell), digit }])
    });
    assert!(fault(&stray).contains("do not rule"));
}

#[test]
fn no_named_pattern_can_be_the_whole_grid() {
    let puzzle = crate::Generator::new(&crate::Request::default()).unwrap().puzzles().next().unwrap();
    let solution = crate::solve(&puzzle).unique().unwrap().to_vec();
    let blanks = (0..solution.len()).filter(|&cell| puzzle.givens()[cell] == 0);
    let placements: Vec<_> =
        blanks.map(|cell| Candidate { cell: puzzle.layout().cell(cell), digit: solution[cell] }).collect();
    let cells: Vec<_> = placements.iter().map(|placed| placed.cell).collect();
    for entry in crate::techniques::catalogue::entries() {
        let step = json!({"technique": entry.technique.id, "text": "…", "placements": placements, "uses": {"cells": cells}});
        let fault = fault(&json!({"puzzle": puzzle, "steps": [step]}));
        assert!(fault.contains("a step of this name"), "{fault}");
    }
}

#[test]
fn the_steps_of_why_must_reach_its_answer() {
    let puzzle: Puzzle = "1.....2..3.....4".parse().unwrap();
    for (voice, question) in itertools::iproduct!(
        [crate::Voice::Child, crate::Voice::Beginner, crate::Voice::Expert],
        ["r4c1", "r4c1=1", "r1c2=4", "r1c2=2"]
    ) {
        let options = crate::Options { voice, ..Default::default() };
        let result = json!(crate::why(&puzzle, question.parse().unwrap(), &options).unwrap());
        let steps = verify_value(&result).unwrap().steps;
        let mut shorter = result.clone();
        shorter["steps"].as_array_mut().unwrap().pop();
        assert!(steps == 0 || fault(&shorter).contains("not what its steps show"), "{result}");
        let mut false_answer = result.clone();
        false_answer["answer"] = json!("r4c1 is 4.");
        assert!(fault(&false_answer).contains("not what its steps show"), "{result}");
    }
}
