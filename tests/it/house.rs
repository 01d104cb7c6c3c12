//! Learning a publisher's own scale.

use std::fs;
use std::sync::LazyLock;

use assert_cmd::Command;
use itertools::Itertools;
use serde_json::{Value, json};
use tempfile::TempDir;
use whydoku::{Grade, Options};

use crate::common::{MISPRINT, THESIS, generated};

/// Twelve puzzles each of three levels, easiest first, as grids with their grades.
static STOCK: LazyLock<Vec<(String, Grade)>> = LazyLock::new(|| {
    let puzzles =
        ["starter", "mild", "fiendish"].map(|level| generated(json!({"level": level}), 12)).concat();
    let graded = puzzles.iter().map(|puzzle| {
        let grid = json!(puzzle)["givens"].as_str().unwrap().to_owned();
        (grid, whydoku::grade(puzzle, &Options::default()).grade.unwrap())
    });
    graded.collect()
});

/// A folder with `in.csv`, whose column `Ours` has what `cell` gives for each puzzle's place and grade.
fn archive<T: ToString>(cell: impl Fn(usize, &Grade) -> T) -> TempDir {
    let rows =
        STOCK.iter().enumerate().map(|(at, (grid, grade))| format!("{grid},{}", cell(at, grade).to_string()));
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("in.csv"), format!("puzzle,Ours\n{}\n", rows.format("\n"))).unwrap();
    folder
}

/// The exit status, the standard output and the standard error.
fn grade(folder: &TempDir, arguments: &str) -> (i32, String, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_whydoku"));
    let output = command.current_dir(folder).arg("grade").args(arguments.split(' ')).output().unwrap();
    let [out, errors] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    (output.status.code().unwrap(), out, errors)
}

fn learnt(folder: &TempDir) -> Value {
    let (status, out, errors) = grade(folder, "in.csv --learn ours --format json --save-levels ours.toml");
    assert_eq!(status, 0, "{errors}");
    out.parse().unwrap()
}

fn regraded(folder: &TempDir, field: &str) -> Vec<Value> {
    let rows = grade(folder, "in.csv --levels ours.toml --format json").1;
    rows.lines().map(|line| line.parse::<Value>().unwrap()[field].take()).collect()
}

fn names(scale: &Value) -> Vec<&str> {
    scale["labels"].as_array().unwrap().iter().map(|label| label["name"].as_str().unwrap()).collect()
}

#[test]
fn labels_are_put_in_order_whatever_their_names_and_case_and_then_label_new_puzzles() {
    let own = ["Zéphyr", "It's \\ odd", "Aïe"];
    let folder = archive(|at, _| match at {
        0 => String::new(),
        1 => "Special".to_owned(),
        _ if at % 4 == 0 => format!(" {} ", own[at / 12].to_uppercase()),
        _ => own[at / 12].to_owned(),
    });
    let scale = learnt(&folder);
    assert_eq!(names(&scale), own);
    assert_eq!(scale["left_out"], json!({"blank": 1, "ungraded": 0, "unusable": 1}));
    assert_eq!(regraded(&folder, "level"), (0..36).map(|at| own[at / 12]).collect_vec());
    let (_, text, notes) = grade(&folder, "in.csv --learn 2");
    insta::assert_snapshot!("labels", text + &notes);
}

#[test]
fn a_house_that_counts_clues_is_found_out() {
    let blanks = |at: usize| STOCK[at].0.matches('.').count();
    let most = (0..36).map(blanks).sorted().nth(22).unwrap();
    let label = |at| if blanks(at) <= most { "few" } else { "many" };
    let folder = archive(|at, _| label(at));
    assert_eq!(learnt(&folder)["labels"][0]["max_blanks"], most);
    assert_eq!(regraded(&folder, "level"), (0..36).map(label).collect_vec());
}

#[test]
fn numbered_labels_may_run_either_way() {
    assert_eq!(names(&learnt(&archive(|at, _| 8 + at / 12))), ["8", "9", "10"]);
    assert_eq!(names(&learnt(&archive(|at, _| 3 - at / 12))), ["3", "2", "1"]);
}

#[test]
fn labels_that_follow_nothing_do_not_beat_the_baseline() {
    let folder = archive(|at, _| ["a", "b", "c"][at % 3]);
    let scale = learnt(&folder);
    assert!(scale["beats_baseline"] == false && scale["accuracy"].as_f64() < Some(0.5), "{scale}");
    assert!(grade(&folder, "in.csv --learn Ours").2.contains("not clearly better"));
}

#[test]
fn times_give_the_houses_own_minutes() {
    let seconds = |at: usize, grade: &Grade| (grade.effort.unwrap() * [2.6, 3.0, 3.4][at % 3]) as u64;
    let folder = archive(|at, grade| match (at, seconds(at, grade)) {
        (0, _) => "gave up".to_owned(),
        (_, time) if at % 2 == 0 => format!("{}:{:02}:{:02}", time / 3_600, time / 60 % 60, time % 60),
        (_, time) => time.to_string(),
    });
    let scale = learnt(&folder);
    assert!((scale["time"]["power"].as_f64().unwrap() - 1.0).abs() < 0.1, "{scale}");
    for (minutes, (_, grade)) in regraded(&folder, "minutes").iter().zip(&*STOCK) {
        let usual = (seconds(1, grade) / 60) as f64;
        let [low, high] = [0, 1].map(|end| minutes[end].as_f64().unwrap() / usual);
        assert!(0.6 < low && low < 1.15 && 0.85 < high && high < 1.6, "{minutes} for {usual}");
    }
    assert_eq!(regraded(&folder, "level")[0], "starter");
    let (_, text, notes) = grade(&folder, "in.csv --learn Ours");
    insta::assert_snapshot!("times", text + &notes);
}

#[test]
fn json_may_hold_numbers_and_a_faulty_puzzle_is_left_out() {
    let folder = tempfile::tempdir().unwrap();
    let rows = STOCK.iter().map(|(grid, grade)| json!({"givens": grid, "time": grade.effort}));
    let rows = rows.chain([json!({"givens": MISPRINT, "time": 300}), json!({"givens": THESIS})]).join("\n");
    fs::write(folder.path().join("in.jsonl"), rows).unwrap();
    let (status, out, _) = grade(&folder, "in.jsonl --learn time --format json");
    let scale: Value = out.parse().unwrap();
    assert_eq!((status, &scale["time"]["power"]), (1, &json!(1.0)));
    assert_eq!(scale["left_out"], json!({"blank": 1, "ungraded": 1, "unusable": 0}));
}

#[test]
fn what_cannot_be_learnt_is_refused_with_the_cause_and_saves_nothing() {
    let cases = [
        (archive(|at, _| if at < 9 { ["a", "b"][at % 2] } else { "" }), "", "at least 10 sound puzzles"),
        (archive(|at, _| ["Easy", "EASY"][at % 2]), "", "at least two labels"),
        (archive(|at, _| format!("no. {at}")), "", "fewer than 3 puzzles"),
        (archive(|_, _| "5:00"), "", "the same time"),
        (archive(|_, _| ""), "", "no puzzle has anything"),
        (archive(|at, _| ["a", "b"][at % 2]), " --learn-as seconds", "not times"),
        (archive(|at, _| at / 12), " -o ours.csv", "--format table or json"),
        (archive(|at, _| at / 12), " -o ours.toml --format json", "the one file"),
    ];
    for (folder, flags, cause) in cases {
        let (status, _, errors) =
            grade(&folder, &format!("in.csv --learn Ours --save-levels ours.toml{flags}"));
        assert!(status == 2 && errors.contains(cause), "{cause}: {errors}");
        assert!(!folder.path().join("ours.toml").exists());
    }
}

#[test]
fn a_time_that_is_edited_into_nonsense_is_refused() {
    let time = |figures: [&str; 4]| {
        let keys = ["effort", "low-seconds", "high-seconds", "power"].into_iter().zip(figures);
        format!("[time]\n{}", keys.map(|(key, figure)| format!("{key} = {figure}")).join("\n"))
    };
    let parses = |figures| time(figures).parse::<whydoku::collection::Levels>().is_ok();
    assert!(parses(["400", "300", "500", "1"]));
    assert!(
        ![["0", "3", "5", "1"], ["4", "5", "3", "1"], ["4", "3", "inf", "1"], ["4", "3", "5", "nan"]]
            .into_iter()
            .any(parses)
    );
}
