use assert_cmd::Command;
use serde_json::{Value, json};

fn census(arguments: &[&str]) -> std::process::Output {
    Command::new(env!("CARGO_BIN_EXE_whydoku")).arg("census").args(arguments).output().unwrap()
}

fn fields(arguments: &[&str], names: &[&str]) -> Value {
    let result: Value =
        serde_json::from_slice(&census(&[arguments, &["--format", "json"]].concat()).stdout).unwrap();
    names.iter().map(|&name| result[name].clone()).collect()
}

#[test]
fn the_counts_have_their_fixed_names() {
    let names = ["orientations", "acyclic", "most_fillings", "one_filling"];
    assert_eq!(fields(&["blocks", "--box", "2x3"], &names), json!([128, 98, 44, 16]));
    let names = ["grids", "greater_than_puzzles", "fewest_clues", "fewest_clue_puzzles"];
    assert_eq!(fields(&["shidoku"], &names), json!([288, 224, 4, 25_728]));
}

#[test]
fn a_block_has_a_cycle_or_a_diagram() {
    assert_eq!(
        fields(&["block", ">/^v/<"], &["cycle", "fillings"]),
        json!([["r1c1", "r1c2", "r2c2", "r2c1"], 0])
    );
    assert_eq!(census(&["block", ">/^v/<", "--format", "svg"]).status.code(), Some(1));
    assert!(census(&["block", ">/v^/<", "--format", "svg"]).stdout.starts_with(b"<svg"));
}

#[test]
fn a_shape_beyond_the_limit_is_refused() {
    for shape in ["5x5", "0x3", "99999999999x99999999999"] {
        let output = census(&["blocks", "--box", shape]);
        assert_eq!(output.status.code(), Some(2));
        assert!(String::from_utf8_lossy(&output.stderr).contains("2 to 16 cells"));
    }
}
