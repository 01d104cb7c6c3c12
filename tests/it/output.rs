use assert_cmd::Command;

use crate::common::{THESIS, whydoku};

#[test]
fn an_extension_that_the_command_cannot_write_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name).display().to_string();
    for (command, name) in [("grade", "a.pdf"), ("hint", "a.html"), ("solve", "a.csv"), ("convert", "a.pdf")]
    {
        assert_eq!(whydoku(&[command, THESIS, "-o", &path(name)]).0, 2, "{command}");
    }
    assert_eq!(whydoku(&["grade", THESIS, "--chart", &path("a.out"), "-o", &path("a.out")]).0, 2);
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);

    assert_eq!(whydoku(&["grade", THESIS, "-o", &path("a.tsv")]).0, 0);
    assert!(std::fs::read_to_string(path("a.tsv")).unwrap().starts_with("id\tpuzzle\tstatus\trating"));
    assert_eq!(whydoku(&["solve", THESIS, "-o", &path("a.out")]).0, 0);
}

#[test]
fn steps_are_wrapped_to_a_narrow_window() {
    let output =
        Command::new(env!("CARGO_BIN_EXE_whydoku")).args(["explain", THESIS]).env("COLUMNS", "40").unwrap();
    let text = String::from_utf8(output.stdout).unwrap();
    assert_eq!(text.lines().map(|line| line.chars().count()).max(), Some(40));
}
