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

#[test]
fn a_sheet_stays_as_it_was_when_its_key_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let [sheet, key] = ["sheet.html", "key.pdf"].map(|name| folder.path().join(name).display().to_string());
    std::fs::write(&sheet, "old").unwrap();
    assert_eq!(
        whydoku(&["worksheet", "--size", "4", "--title", "\u{378}", "-o", &sheet, "--key", &key]).0,
        2
    );
    assert_eq!(
        (std::fs::read_to_string(sheet).unwrap(), folder.path().read_dir().unwrap().count()),
        ("old".into(), 1)
    );
}

#[test]
fn the_hint_on_a_sheet_is_for_the_step_that_the_puzzle_needs() {
    let arguments =
        ["worksheet", "--needs", "xy-wing", "--seed", "1", "--count", "1", "--hints", "--format", "markdown"];
    let text = whydoku(&arguments).1;
    let hint = text.lines().find(|line| line.starts_with("Hint: Stuck")).unwrap();
    assert!(hint.contains("Try ") && !hint.contains("Single"), "{hint}");
}

#[test]
fn a_lesson_on_a_rule_of_its_own_has_puzzles_with_that_rule() {
    for (id, rule) in [("even-or-odd", "grey square is even"), ("common-peer", "knight's move")] {
        let text = whydoku(&["lesson", id, "--size", "6", "--count", "1", "--format", "markdown"]).1;
        assert!(text.contains(rule) && text.contains(&format!("{id}-1-1")), "{text}");
    }
}

#[test]
fn a_book_file_keeps_the_choices_and_makes_the_same_book() {
    let folder = tempfile::tempdir().unwrap();
    let [file, list] =
        ["book.toml", "puzzles.txt"].map(|name| folder.path().join(name).display().to_string());
    let choices =
        ["book", "--title", "<i>Six</i>", "--size", "6", "--level", "mild,easy", "-n", "5", "--paper", "a5"];
    assert_eq!(whydoku(&[&choices[..], &["--source", "-o", &file]].concat()).0, 0);
    let (status, html) = whydoku(&["book", &file, "--format", "html", "--puzzles-to", &list]);
    assert_eq!((status, &html), (0, &whydoku(&[&choices[..], &["--format", "html"]].concat()).1));
    assert!(html.contains("<h1>&lt;i&gt;Six&lt;/i&gt;</h1>") && html.contains("href=\"#answer-5\""));
    let grades = whydoku(&["grade", &list, "--format", "json"]).1;
    let is_easy: Vec<_> = grades.lines().map(|line| line.contains("\"level\":\"easy\"")).collect();
    assert_eq!(is_easy, [true, true, true, false, false]);
    let (status, text) = whydoku(&["book", &list, "--level", "mild", "--format", "markdown"]);
    assert!(status == 0 && text.contains("2 puzzles, all mild"), "{text}");
    assert_eq!(whydoku(&["book", &list, "--count", "6", "--format", "markdown"]).0, 1);
}

#[test]
fn slides_are_pdf_or_html_and_keep_to_their_minutes() {
    let slides = |more: &[&str]| whydoku(&[&["explain", "12.43.1221.34321", "--slides"], more].concat());
    let (status, html) = slides(&["--format", "html", "--minutes", "25"]);
    assert!(status == 0 && html.contains("Plan for 25 minutes") && html.contains("–25 min"));
    assert_eq!(
        [slides(&["--format", "json"]).0, slides(&["--paper", "a4"]).0, slides(&["--minutes", "5"]).0],
        [2; 3]
    );
}
