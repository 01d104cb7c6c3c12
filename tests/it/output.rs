use assert_cmd::Command;

use crate::common::{THESIS, whydoku};

#[test]
fn an_extension_that_the_command_cannot_write_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name).display().to_string();
    for (command, name) in [
        ("grade", "a.pdf"),
        ("hint", "a.html"),
        ("solve", "a.csv"),
        ("convert", "a.pdf"),
        ("explain", "a.eps"),
        ("solve", "a.odt"),
    ] {
        assert_eq!(whydoku(&[command, THESIS, "-o", &path(name)]).0, 2, "{command}");
    }
    assert_eq!(whydoku(&["grade", THESIS, "--chart", &path("a.out"), "-o", &path("a.out")]).0, 2);
    assert_eq!(whydoku(&["man", "-o", &path("a.pdf")]).0, 2);
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
    assert_eq!(whydoku(&["man", "-o", &path("a.1")]).0, 0);
    for name in ["a.sh", "a.ps1"] {
        assert_eq!(whydoku(&["completions", "bash", "-o", &path(name)]).0, 0);
    }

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

#[test]
fn a_command_without_a_result_leaves_its_file_as_it_was() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name).display().to_string();
    let (kept, empty, bad, variants) = (path("kept.txt"), path("empty"), path("bad"), path("variants"));
    let diagonal = format!("{THESIS}\ndiagonals\n");
    for (name, text) in
        [(&kept, "old"), (&empty, ""), (&bad, "{\"size\":0}\n{\"size\":1}"), (&variants, &diagonal.repeat(2))]
    {
        std::fs::write(name, text).unwrap();
    }
    for arguments in [
        &["verify", &empty][..],
        &["verify", &bad],
        &["generate", "--givens", "17", "--level", "starter", "--time-limit", "0"],
        &["convert", &variants, "--to", "line"],
        &["solve", &bad],
        &["explain", &bad],
        &["grade", &bad],
        &["grade", &bad, "--sort"],
        &["grade", THESIS, "--chart", &path("missing/chart.svg")],
        &["grade", THESIS, "--chart", &path("chart.png")],
        &[
            "grade",
            THESIS,
            "--chart",
            &format!("{}/../{}/kept.txt", path(""), folder.path().file_name().unwrap().display()),
        ],
    ] {
        assert_ne!(whydoku(&[arguments, &["-o", &kept]].concat()).0, 0, "{arguments:?}");
        assert_eq!(std::fs::read_to_string(&kept).unwrap(), "old", "{arguments:?}");
    }
    assert_eq!(folder.path().read_dir().unwrap().count(), 4);
}
