use assert_cmd::Command;
use serde_json::{Value, json};
use whydoku::{Generator, Puzzle, Request};

/// Figure 1.2, right, of Toh's thesis on 4x4 Sudoku for children (2007).
pub const THESIS: &str = "...2...6827.8...19..4.......4.53.....9.....8.....68.7.......3..32...7.4648...6...";
/// Figure 1.2, left, which as printed has three solutions.
pub const MISPRINT: &str =
    "..32......76...41..14..9..5..8.3...2...742...5...6.1..1..4..32..25...84.......9..";

/// The exit status and the standard output.
pub fn whydoku(arguments: &[&str]) -> (i32, String) {
    let output =
        Command::new(env!("CARGO_BIN_EXE_whydoku")).args(arguments).env_remove("COLUMNS").output().unwrap();
    (output.status.code().unwrap(), String::from_utf8(output.stdout).unwrap())
}

pub fn whydoku_json(arguments: &[&str]) -> (i32, Value) {
    let (status, text) = whydoku(&[arguments, &["--format", "json"]].concat());
    (status, serde_json::from_str(&text).unwrap())
}

pub fn generated(request: Value, count: usize) -> Vec<Puzzle> {
    let request: Request = serde_json::from_value(request).unwrap();
    let puzzles: Vec<Puzzle> = Generator::new(&request).unwrap().puzzles().take(count).collect();
    assert_eq!(puzzles.len(), count);
    puzzles
}

pub fn of_every_kind() -> Vec<Puzzle> {
    let kinds = [
        "greater-than",
        "difference",
        "futoshiki",
        "consecutive",
        "kropki",
        "xv",
        "thermo",
        "diagonal",
        "jigsaw",
        "even-odd",
        "anti-knight",
        "killer",
        "arrow",
        "whisper",
        "renban",
        "palindrome",
        "sandwich",
    ];
    let variants = kinds.map(|kind| json!({"kind": kind, "size": 6}));
    let classics = [json!({"size": 4}), json!({"level": "mild"}), json!({"level": "fiendish"})];
    variants.into_iter().chain(classics).flat_map(|request| generated(request, 1)).collect()
}

pub fn verified(result: &impl serde::Serialize) -> usize {
    let json = serde_json::to_string(result).unwrap();
    whydoku::verify(&json).unwrap_or_else(|fault| panic!("{fault}\n{json}")).steps
}
