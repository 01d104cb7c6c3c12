use assert_cmd::Command;

use crate::common::whydoku;

#[test]
fn a_lesson_takes_the_flags_of_generate() {
    let lesson =
        |level| whydoku(&["lesson", "pointing", "--level", level, "--count", "1", "--format", "markdown"]);
    let (status, text) = lesson("mild");
    assert!(status == 0 && text.contains("pointing-1-1"), "{text}");
    assert_eq!(lesson("starter").0, 2);
}

#[test]
fn the_kind_chooses_a_course_that_is_not_named() {
    let (status, text) = whydoku(&["course", "--kind", "difference", "--count", "1", "--format", "markdown"]);
    assert!(status == 0 && text.starts_with("# Difference Sudoku"), "{text}");
    assert!(text.contains("Whole puzzles: 1 ") && !text.contains("Whole puzzles: 4"), "{text}");
}

#[test]
fn a_course_says_why_a_lesson_has_no_puzzles() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, b"title = 'Caf\xe9'\n[[lesson]]\ntechnique = 'pointing'\nsize = 6").unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_whydoku"));
    let output = command.arg("course").arg(file.path()).args(["--format", "markdown"]).unwrap();
    assert!(output.stdout.starts_with("# Café".as_bytes()));
    assert!(String::from_utf8(output.stderr).unwrap().contains("lesson 1: no whole puzzle was found"));
}
