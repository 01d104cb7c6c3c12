//! The choice of steps, and the story that is told of them.

use serde_json::{Value, json};
use whydoku::{Attempt, Depth, Explanation, Options, Puzzle, Status, Step};

use crate::common::{generated, verified, whydoku, whydoku_json};

/// The families of the basics are singles, locked candidates and subsets.
fn is_advanced(step: &Step) -> bool {
    let basics = ["single", "candidate", "pointing", "claiming"];
    let is_subset = ["naked-", "hidden-"].iter().any(|kind| step.technique.starts_with(kind));
    !basics.iter().any(|end| step.technique.ends_with(end))
        && (!is_subset || step.technique == "hidden-rectangle")
}

fn advanced(explanation: &Explanation) -> usize {
    explanation.steps.iter().filter(|step| is_advanced(step)).count()
}

fn explained(puzzle: &Puzzle) -> Explanation {
    whydoku::explain(puzzle, &Options::default())
}

fn hard(count: usize) -> Vec<Puzzle> {
    generated(json!({"level": "fiendish"}), count)
}

#[test]
fn hard_puzzles_take_few_advanced_steps_and_shortest_takes_fewer() {
    let mut options = Options::default();
    options.shortest = true;
    let (mut usual, mut fewest) = (0, 0);
    for puzzle in hard(12) {
        let (first, second) = (explained(&puzzle), whydoku::explain(&puzzle, &options));
        assert!(verified(&first) > 0 && verified(&second) > 0);
        assert_eq!(first.grade, second.grade);
        assert!(second.steps.iter().all(|step| step.technique != "trial"));
        (usual, fewest) = (usual + advanced(&first), fewest + advanced(&second));
    }
    assert!(12 <= fewest && fewest < usual && usual <= 12 * 4, "{fewest}, {usual}");
}

#[test]
fn no_step_can_be_deleted() {
    let signs = generated(json!({"kind": "greater-than", "size": 6}), 3);
    let dots = generated(json!({"kind": "kropki", "size": 6}), 3);
    for puzzle in [generated(json!({"level": "difficult"}), 5), hard(5), signs, dots].concat() {
        let whole = json!(explained(&puzzle));
        let steps = whole["steps"].as_array().unwrap();
        for index in (0..steps.len()).filter(|&index| steps[index]["placements"] == json!([])) {
            let mut shorter = whole.clone();
            shorter["steps"].as_array_mut().unwrap().remove(index);
            assert!(whydoku::verify_value(&shorter).is_err(), "{}", steps[index]);
        }
    }
}

#[test]
fn the_summary_names_every_key_move_and_no_other_technique() {
    for puzzle in hard(6) {
        let explanation = explained(&puzzle);
        assert!(explanation.steps.iter().all(|step| step.key || !is_advanced(step)));
        assert!(explanation.steps.iter().filter(|step| step.key).count() < explanation.steps.len() / 3);
        for step in explanation.steps.iter().filter(|step| is_advanced(step)) {
            assert!(explanation.summary.contains(&step.name), "{}: {}", step.name, explanation.summary);
        }
    }
}

#[test]
fn a_hint_at_the_first_stall_is_the_move_that_the_solve_makes() {
    for puzzle in hard(6) {
        let steps = explained(&puzzle).steps;
        let first = steps.iter().position(is_advanced).unwrap();
        let mut attempt = Attempt::default();
        attempt.entries = vec![0; 81];
        for placed in steps[..first].iter().flat_map(|step| &step.placements) {
            attempt.entries[(placed.cell.row() - 1) * 9 + placed.cell.column() - 1] = placed.digit;
        }
        let hint = whydoku::hint(&puzzle, &attempt, Depth::Reason, &Options::default());
        let offered = hint.steps().iter().find(|step| is_advanced(step)).unwrap();
        assert_eq!((offered.technique, &offered.uses), (steps[first].technique, &steps[first].uses));

        let open = whydoku::open_steps(&puzzle, &attempt, &Options::default());
        assert!(open.steps().iter().map(|step| !step.finishes.unwrap()).is_sorted());
        let results: std::collections::HashSet<_> =
            open.steps().iter().map(|step| (&step.placements, &step.eliminations)).collect();
        assert_eq!(results.len(), verified(&open));
    }
}

#[test]
fn a_long_answer_says_so_and_names_an_easier_cell() {
    let puzzle = &generated(json!({"needs": "xy-chain"}), 1)[0];
    let steps = explained(puzzle).steps;
    let ask = |step: &Step| {
        let question = step.placements[0].cell.to_string().parse().unwrap();
        whydoku::why(puzzle, question, &Options::default()).unwrap()
    };
    assert_eq!(ask(&steps[0]).summary, "");
    let long = ask(steps.last().unwrap());
    assert!(long.summary.contains(&steps[0].placements[0].cell.to_string()), "{}", long.summary);
}

#[test]
fn allow_means_the_same_to_explain_and_to_grade() {
    for puzzle in generated(json!({"level": "difficult"}), 8) {
        let puzzle = json!(puzzle).to_string();
        for allowed in ["singles,locked-candidates,subsets,xy-wing,w-wing", "singles,single-digit,fish,wings"]
        {
            let status = |command| whydoku_json(&[command, &puzzle, "--allow", allowed]).1;
            let (explained, graded) = (status("explain"), status("grade"));
            assert_eq!(explained["status"], graded["status"], "{puzzle} {allowed}");
        }
    }
}

#[test]
fn a_run_cut_short_claims_no_level() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/fixtures/faults/kropki16-nomarks.json");
    for command in ["explain", "grade", "solve"] {
        assert_eq!(whydoku_json(&[command, path, "--time-limit", "0.2"]).1["status"], "timed-out");
        assert!(!whydoku(&[command, path, "--time-limit", "0.2"]).1.contains("starter"), "{command}");
    }
}

#[test]
fn whole_solves_read_well() {
    let kinds: [(&str, Value); 5] = [
        ("chain", json!({"needs": "aic"})),
        ("signs", json!({"kind": "greater-than", "size": 6, "level": "mild"})),
        ("differences", json!({"kind": "difference", "size": 6, "level": "mild"})),
        ("dots", json!({"kind": "kropki", "size": 6, "level": "mild"})),
        ("thermometers", json!({"kind": "thermo", "size": 6, "level": "mild"})),
    ];
    for (name, request) in kinds {
        let puzzle = &generated(request, 1)[0];
        assert_eq!(explained(puzzle).status, Status::Solved);
        insta::assert_snapshot!(name, whydoku(&["explain", &json!(puzzle).to_string(), "--key-steps"]).1);
    }
}
