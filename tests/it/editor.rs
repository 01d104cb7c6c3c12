//! An editor's month: schedules, levels and effort, workbooks and press pictures.

use std::fs;
use std::path::Path;

use assert_cmd::Command;
use itertools::Itertools;
use serde_json::{Value, json};
use whydoku::collection::{Fingerprint, duplicates};
use whydoku::{Options, PressPicture, Puzzle, Status};

use crate::common::{MISPRINT, THESIS, generated, of_every_kind};

/// The exit status, the lines of JSON on standard output, and standard error.
fn run(folder: &Path, arguments: &str) -> (i32, Vec<Value>, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_whydoku"));
    let output = command.current_dir(folder).args(arguments.split(' ')).output().unwrap();
    let lines =
        output.stdout.split(|&byte| byte == b'\n').filter_map(|line| serde_json::from_slice(line).ok());
    (output.status.code().unwrap(), lines.collect(), String::from_utf8(output.stderr).unwrap())
}

fn column<'a>(rows: &'a [Value], name: &str) -> Vec<&'a str> {
    rows.iter().map(|row| row[name].as_str().unwrap_or_default()).collect()
}

fn puzzle(row: &Value) -> Puzzle {
    row["givens"].as_str().unwrap().parse().unwrap()
}

fn effort(puzzle: &Puzzle) -> f64 {
    whydoku::grade(puzzle, &Options::default()).grade.unwrap().effort.unwrap()
}

fn is_solved_by(puzzle: &Puzzle, techniques: &str) -> bool {
    let mut options = Options::default();
    options.allow = techniques.parse().unwrap();
    whydoku::grade_rating(puzzle, &options).status == Status::Solved
}

fn has_repeats(rows: &[Value]) -> bool {
    duplicates(rows.iter().map(|row| Fingerprint::of(&puzzle(row), &Options::default())))
        .iter()
        .any(Option::is_some)
}

#[test]
fn a_month_rises_each_week_keeps_to_its_days_and_can_be_picked_again() {
    let folder = tempfile::tempdir().unwrap();
    let make = "schedule --seed 5 --start 2027-01-04";
    let (status, month, errors) = run(folder.path(), &format!("{make} --format json --threads 1"));
    assert_eq!((status, month.len(), &*errors), (0, 28, ""));
    assert_eq!((&month[27]["date"], &month[27]["day"]), (&json!("2027-01-31"), &json!("Sunday")));
    assert!(!has_repeats(&month));
    for day in &month {
        let grade = json!(whydoku::grade(&puzzle(day), &Options::default()));
        assert!(
            day["stars"].is_number()
                && (&day["stars"], &day["minutes"]) == (&grade["stars"], &grade["minutes"])
        );
    }
    let sets = [
        "singles",
        "singles,locked-candidates",
        "singles,locked-candidates,subsets",
        "singles,locked-candidates,subsets,fish,wings",
    ];
    for week in month.chunks(7) {
        let week = week.iter().map(puzzle).collect_vec();
        assert!(week.iter().map(effort).is_sorted_by(|earlier, later| earlier < later));
        assert!(week.iter().zip([0, 0, 0, 1, 2, 3]).all(|(puzzle, set)| is_solved_by(puzzle, sets[set])));
    }
    assert!(month.chunks(7).any(|week| !is_solved_by(&puzzle(&week[3]), sets[0])));

    assert_eq!(run(folder.path(), &format!("{make} --threads 3 -o month.xlsx")).0, 0);
    assert_eq!(column(&run(folder.path(), "convert month.xlsx").1, "givens"), column(&month, "givens"));
    let (status, again, errors) = run(folder.path(), "schedule month.xlsx --seed 1 --format json");
    assert_eq!((status, again.len()), (0, 28), "{errors}");
    let (status, _, errors) =
        run(folder.path(), "schedule month.xlsx --avoid month.xlsx --seed 1 -o next.csv");
    assert!(status == 1 && errors.contains("Monday cannot be filled in 4 of 4 weeks: no unused"), "{errors}");
    assert!(!folder.path().join("next.csv").exists());
}

#[test]
fn a_collection_that_falls_short_says_for_which_day_and_repeats_no_solution() {
    let folder = tempfile::tempdir().unwrap();
    let easy = generated(json!({"level": "easy"}), 3).iter().map(|one| json!(one)).collect_vec();
    let (givens, solution) = (column(&easy, "givens"), easy[0]["solution"].as_str().unwrap());
    let sibling = format!("{}{}", &solution[..20], &givens[0][20..]);
    let rows =
        givens.iter().chain(&[&*sibling, givens[1], MISPRINT]).map(|grid| format!("{grid},Ann\n")).join("");
    fs::write(folder.path().join("stock.csv"), format!("puzzle,setter\n{rows}")).unwrap();
    let days = "[monday]\n[tuesday]\n[wednesday]\n[thursday]\n[friday]\nskip = true\n[saturday]\nskip = true";
    fs::write(folder.path().join("days.toml"), days).unwrap();
    let (status, week, errors) = run(
        folder.path(),
        "schedule stock.csv --days days.toml --weeks 1 --start 2027-01-06 --seed 1 --format json",
    );
    assert_eq!(column(&week, "day"), ["Wednesday", "Thursday", "Sunday", "Monday", "Tuesday"]);
    let filled = week.iter().filter(|row| row["status"] == "solved").cloned().collect_vec();
    assert_eq!((status, column(&filled, "setter")), (1, vec!["Ann"; 3]));
    assert!(!has_repeats(&filled));
    assert!(
        errors.contains("Sunday cannot be filled") && errors.contains("6: it has more than one"),
        "{errors}"
    );
}

#[test]
fn a_schedule_refuses_what_it_cannot_understand() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("days.toml"), "[friday]\nallow = ['sets']").unwrap();
    for (flags, cause) in [
        ("--start 01/02/2027", "year-month-day"),
        ("--days days.toml", "Friday"),
        ("--size 4 --seed 1", "Saturday"),
        ("--width 50", "--pictures"),
        ("-o month.ods", "xlsx"),
    ] {
        let (status, _, errors) = run(folder.path(), &format!("schedule {flags}"));
        assert!(status == 2 && errors.contains(cause), "{flags}: {errors}");
    }
}

#[test]
fn levels_share_the_count_and_keep_to_a_range_of_effort() {
    let here = Path::new(".");
    let (status, made, _) =
        run(here, "generate --level easy,medium -n 5 --effort 270..330 --seed 1 --format json");
    assert_eq!((status, column(&made, "label")), (0, vec!["easy", "easy", "easy", "mild", "mild"]));
    assert!(column(&made, "id").iter().all_unique());
    assert!(made.iter().all(|row| (270.0..=330.0).contains(&effort(&puzzle(row)))));
    let quick = generated(json!({"level": "starter", "max_effort": 100}), 1);
    assert!(effort(&quick[0]) <= 100.0);
    for flags in ["--effort 600..300", "--effort 600", "--level easy,mild -n 1", "--level easy,tough"] {
        assert_eq!(run(here, &format!("generate {flags}")).0, 2, "{flags}");
    }
}

#[test]
fn each_command_writes_a_workbook_that_reads_back() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("in.csv"), format!("id,puzzle,note\n007,{THESIS},=1+1\nbad,12,x\n"))
        .unwrap();
    for command in ["grade in.csv", "grade in.csv --sort", "convert in.csv"] {
        assert_eq!(run(folder.path(), &format!("{command} -o OUT.XLSX")).0, 1);
        let (_, rows, _) = run(folder.path(), "convert OUT.XLSX");
        assert_eq!((column(&rows, "id"), &rows[0]["note"]), (vec!["007", "bad"], &json!("=1+1")));
        assert_eq!(rows[0]["level"] == "mild", command.starts_with("grade"));
    }
    assert_eq!(run(folder.path(), "generate --kind killer --size 4 --seed 1 -o new.xlsx").0, 0);
    assert_eq!(run(folder.path(), "explain new.xlsx --format json").1[0]["status"], "solved");
}

#[test]
fn press_pictures_are_named_by_id_and_have_their_size() {
    let folder = tempfile::tempdir().unwrap();
    let stock = format!("id,puzzle\n../a,{THESIS}\nA,{THESIS}\nfaulty,{MISPRINT}\n");
    fs::write(folder.path().join("in.csv"), stock).unwrap();
    let (status, _, errors) = run(folder.path(), "press in.csv -o out --width 50.8 --dpi 100");
    assert!(status == 1 && errors.contains("faulty: it has more than one solution"), "{errors}");
    let names = fs::read_dir(folder.path().join("out")).unwrap().map(|file| file.unwrap().file_name());
    let expected =
        ["A-2-answer", "A-2", "a-answer", "a"].into_iter().cartesian_product(["pdf", "png", "svg"]);
    assert_eq!(
        names.sorted().collect_vec(),
        expected
            .map(|(name, ending)| format!("{name}.{ending}"))
            .collect_vec()
            .iter()
            .map(String::as_str)
            .collect_vec()
    );

    let read = |name: &str| fs::read(folder.path().join("out").join(name)).unwrap();
    let pdf = String::from_utf8_lossy(&read("a.pdf")).replace(' ', "");
    assert!(pdf.contains("/Count1") && pdf.contains("/MediaBox[00144144]"));
    let ink = |name| {
        let mut reader = png::Decoder::new(std::io::Cursor::new(read(name))).read_info().unwrap();
        let info = reader.info();
        assert_eq!(
            (info.size(), info.color_type, info.pixel_dims.unwrap().xppu),
            ((200, 200), png::ColorType::Grayscale, 3937)
        );
        let mut greys = vec![0; 200 * 200];
        reader.next_frame(&mut greys).unwrap();
        greys.iter().filter(|&&grey| grey < 128).count()
    };
    assert!(ink("a.png") < ink("a-answer.png") && ink("a-answer.png") < 200 * 200 / 3);

    let (status, week, _) = run(
        folder.path(),
        "schedule --size 6 --weeks 1 --start 2027-01-04 --seed 1 --pictures week --picture-format svg --format json",
    );
    assert_eq!((status, fs::read_dir(folder.path().join("week")).unwrap().count()), (0, 14));
    assert_eq!(week[0]["picture"], "classic-2027-01-04");
}

#[test]
fn every_kind_is_pressed_in_black_with_no_labels() {
    let colour = regex::Regex::new("\"#(..)(..)(..)\"").unwrap();
    for puzzle in of_every_kind() {
        let pair = PressPicture::pair(&puzzle, 40.0, &Options::default()).unwrap();
        for picture in &pair {
            let svg = picture.svg();
            assert!(
                colour.captures_iter(&svg).all(|found| found
                    .iter()
                    .skip(1)
                    .flatten()
                    .map(|part| part.as_str())
                    .all_equal())
            );
            assert!(svg.contains("#000000") && !svg.contains(">r1<") && !svg.contains(">c1<"));
            assert!(picture.png(72).is_ok() && picture.pdf().is_ok());
        }
        let [set, solved] = pair.map(|picture| picture.svg().matches("<text").count());
        assert_eq!(solved - set, puzzle.givens().iter().filter(|&&digit| digit == 0).count());
    }
}
