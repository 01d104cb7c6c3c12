use assert_cmd::Command;
use serde_json::Value;

fn run(arguments: &[&str], input: &str) -> (Option<i32>, String) {
    let output =
        Command::new(env!("CARGO_BIN_EXE_whydoku")).args(arguments).write_stdin(input).output().unwrap();
    (output.status.code(), String::from_utf8(output.stdout).unwrap())
}

#[test]
fn each_verdict_has_its_words_and_exit_status() {
    for (puzzle, status, words) in [
        (".2.43412.1.34321", 0, "│ 1  2 │ 3  4 │"),
        ("..34341221434321", 0, "the only solution"),
        ("..343412..434321", 1, "differ in 4 cells: r1c1, r1c2, r3c1, r3c2."),
        ("1..1............", 1, "the givens in r1c1 and r1c4 clash"),
    ] {
        let (code, text) = run(&["solve", puzzle], "");
        assert!(code == Some(status) && text.contains(words), "{puzzle}: {text}");
    }
}

#[test]
fn a_batch_goes_on_past_a_bad_row() {
    let batch = "{\"size\": 4}\n{\"size\": 0}\n{\"givens\": \"..34341221434321\"}\n";
    let (code, text) = run(&["solve", "-", "--format", "json"], batch);
    let statuses: Vec<Value> =
        text.lines().map(|line| line.parse::<Value>().unwrap()["status"].clone()).collect();
    assert_eq!(statuses, ["multiple-solutions", "error", "solved"]);
    assert_eq!(code, Some(1));
}

#[test]
fn verify_tells_a_bad_proof_from_a_bad_file() {
    let proof = r#"{"id": "p", "puzzle": {"givens": "..34341221434321"}, "steps": [{"technique": "naked-single",
        "text": "…", "placements": [{"cell": "r1c1", "digit": 1}], "uses": {"cells": ["r1c1"]}}]}"#;
    let (code, verdict) = run(&["verify", "-"], proof);
    assert!(code == Some(0) && verdict.starts_with("p: valid, 1 step;"), "{verdict}");
    let fault = "p: invalid: step 1 (naked-single): its facts do not force 1 into r1c1\n";
    assert_eq!(run(&["verify", "-"], &proof.replace("[\"r1c1\"]", "[]")), (Some(1), fault.into()));
    for file in ["", "{", "[]", "{\"size\": 4}"] {
        assert_eq!(run(&["verify", "-"], file).0, Some(2), "{file}");
    }
}

#[test]
fn verify_reads_as_every_other_command_does() {
    let (_, json) = run(&["explain", "..34341221434321", "--format", "json"], "");
    let verify = |bytes: Vec<u8>| {
        Command::new(env!("CARGO_BIN_EXE_whydoku")).arg("verify").write_stdin(bytes).output().unwrap()
    };
    let marked = format!("\u{feff}{json}");
    assert!(verify(marked.encode_utf16().flat_map(u16::to_le_bytes).collect()).status.success());
    assert!(verify(marked.into()).status.success());
    let huge = verify(format!("{{\"text\":\"{}\"}}", "a".repeat(80 << 20)).into());
    assert!(huge.status.code() == Some(2) && String::from_utf8_lossy(&huge.stderr).contains("limit"));
}

#[test]
fn cancelling_stops_the_count_of_solutions() {
    let puzzle: whydoku::Puzzle =
        include_str!("../../fixtures/faults/kropki16-nomarks.json").parse().unwrap();
    let options = whydoku::Options::default().cancelled_by(std::sync::Arc::new(true.into()));
    assert_eq!(whydoku::solve_in_time(&puzzle, &options), None);
}
