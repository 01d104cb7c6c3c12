//! `convert`, and with it what every command shares: inputs, outputs, batches and exit codes.

use std::fs;
use std::io::Read;
use std::process::Stdio;

use assert_cmd::Command;

const GRID: &str = "1.....2..3.....4";

fn convert(arguments: &[&str], input: impl Into<Vec<u8>>) -> (Option<i32>, String, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_whydoku"));
    let output = command.arg("convert").args(arguments).write_stdin(input).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code(), text(output.stdout), text(output.stderr))
}

#[test]
fn a_lone_bad_puzzle_is_2_and_a_bad_row_is_1() {
    assert_eq!(convert(&["1234.", "--to", "line"], "").0, Some(2));
    assert_eq!(convert(&["no-such-file.txt"], "").0, Some(2));
    let (status, out, error) = convert(&["-"], format!("{GRID}\noops\n{GRID}\n"));
    assert_eq!((status, out.lines().count()), (Some(1), 3));
    assert!(out.lines().nth(1).unwrap().starts_with(r#"{"id":"2","status":"error","error":"#), "{out}");
    assert!(error.contains("standard input, line 2, column 1"), "{error}");
}

#[test]
fn many_threads_keep_the_order() {
    let rows: String = (0..5000).map(|row| format!("{row},{GRID}\n")).collect();
    let table = format!("id,puzzle\n{rows}");
    assert_eq!(convert(&["-", "--to", "csv", "--threads", "4"], table.clone()).1, table);
}

#[test]
fn a_table_keeps_its_columns_and_text_stays_text() {
    let (_, out, _) = convert(&["-", "--to", "csv"], "note;puzzle;n\n=1+1;1000002003000004;-2\n");
    assert_eq!(out, "note,puzzle,n\n'=1+1,'1000002003000004,-2\n");
    assert_eq!(convert(&["-", "--to", "line"], out).1.trim(), GRID);
}

#[test]
fn a_file_is_written_whole_or_not_at_all_and_never_over_its_input() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("out.csv");
    let name = path.to_str().unwrap();
    assert_eq!(convert(&[GRID, "-o", name], "").0, Some(0));
    let (status, _, error) = convert(&["fixtures/formats/typed-signs.txt", "--to", "line", "-o", name], "");
    assert!(status == Some(2) && error.contains("\"greater\""), "{error}");
    let (status, _, error) = convert(&[name, "--to", "json", "-o", name], "");
    assert!(status == Some(2) && error.contains("also the input"), "{error}");
    assert_eq!(fs::read_to_string(&path).unwrap(), format!("id,puzzle\n1,{GRID}\n"));
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_an_error() {
    let (status, _, error) = convert(&[GRID, "-o", "/dev/full"], "");
    assert!(status == Some(2) && error.contains("cannot write"), "{error}");
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, format!("{GRID}\n").repeat(50_000)).unwrap();
    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_whydoku"));
    command.arg("convert").arg(file.path()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}

#[test]
fn prose_is_noted_or_refused_with_the_flag_that_gets_past_it() {
    let (status, _, error) = convert(&["fixtures/faults/prose-negative.json"], "");
    assert!(
        status == Some(2) && error.contains("negative constraint") && error.contains("--ignore-prose"),
        "{error}"
    );
    assert_eq!(convert(&["fixtures/faults/prose-negative.json", "--ignore-prose"], "").0, Some(0));
    let (status, _, note) = convert(&["-"], format!("{GRID}\nrules: Corners are odd."));
    assert!(status == Some(0) && note.starts_with("note: ") && note.contains("Corners are odd."), "{note}");
}
