use assert_cmd::Command;
use serde_json::Value;

const PUZZLE: &str = "1.....2..3.....4";
/// The same puzzle with the digits 1 and 4 swapped.
const RELABELLED: &str = "4.....2..3.....1";

fn run(arguments: &str, input: &str) -> (Option<i32>, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_whydoku"));
    let output = command.args(arguments.split(' ')).write_stdin(input).output().unwrap();
    (output.status.code(), String::from_utf8(output.stdout).unwrap())
}

fn objects(text: &str) -> Vec<Value> {
    text.lines().map(|line| line.parse().unwrap()).collect()
}

#[test]
fn json_is_what_the_library_gives_and_the_level_is_the_same_at_every_scale() {
    let (_, puzzles) = run("generate --count 6 --seed 1 --format line", "");
    let [all, rating] = ["all", "rating"]
        .map(|scale| objects(&run(&format!("grade - --format json --scale {scale}"), &puzzles).1));
    assert_eq!(all.len(), 6);
    for ((line, mut all), rating) in puzzles.lines().zip(all).zip(rating) {
        let mut expected =
            serde_json::to_value(whydoku::grade(&line.parse().unwrap(), &Default::default())).unwrap();
        expected["id"] = all["id"].clone();
        assert_eq!(all, expected);
        for field in ["effort", "stars", "minutes"] {
            assert!(all.as_object_mut().unwrap().remove(field).is_some());
        }
        assert_eq!(all, rating);
    }
}

#[test]
fn csv_keeps_every_column_and_row_and_says_what_is_wrong() {
    let table = format!("day,puzzle\nMon,{PUZZLE}\nTue,1..1............\nWed,12x\nThu,{RELABELLED}\n");
    for flags in ["", " --duplicates"] {
        let (code, text) = run(&format!("grade - --format csv{flags}"), &table);
        let lines: Vec<_> = text.lines().collect();
        assert_eq!((code, lines.len()), (Some(1), 5), "{text}");
        assert!(lines[0].starts_with("day,puzzle,status,rating,pearl,diamond,effort,level,"));
        assert!(lines[1].starts_with(&format!("Mon,{PUZZLE},solved,1.")));
        assert!(lines[2].ends_with("the puzzle has no solution") && lines[3].starts_with("Wed,12x,error,"));
        assert_eq!(lines[4].ends_with(",1,"), !flags.is_empty());
    }
}

#[test]
fn a_collection_is_sorted_and_summed_up() {
    let table = format!("puzzle,label\n{PUZZLE},extreme\n..34341221434321,starter\n{RELABELLED},\n");
    let sorted = objects(&run("grade --sort - --format json", &table).1);
    assert_eq!(sorted.iter().map(|row| &row["id"]).collect::<Vec<_>>(), ["2", "1", "3"]);
    let summary = &objects(&run("grade - --summary --format json", &table).1)[0];
    assert_eq!(summary["duplicates"], serde_json::json!([{"id": "3", "duplicate_of": "1"}]));
    assert_eq!(summary["mislabelled"].as_array().unwrap().len(), 1);
    assert_eq!(
        (&summary["solved_by"][0]["puzzles"], &summary["solved_by"][3]["puzzles"]),
        (&1.into(), &3.into())
    );
}

#[test]
fn a_lower_bound_says_that_it_is_one() {
    let (_, puzzles) = run("generate --level fiendish --count 2 --seed 1 --format line", "");
    assert!(run("grade - --time-limit 0", &puzzles).1.lines().skip(1).all(|row| row.contains('≥')));
    assert!(run("grade - --time-limit 0 --report", &puzzles).1.contains("Rating   at least"));
}

#[test]
fn a_seed_gives_the_same_puzzles_at_any_thread_count() {
    let made =
        |threads| run(&format!("generate --level difficult --count 8 --seed 5 --threads {threads}"), "");
    let (code, drawings) = made(1);
    assert_eq!((code, drawings.clone()), made(3));
    assert_eq!(run("grade -", &drawings).1.matches("difficult").count(), 8);
}

#[test]
fn a_request_that_cannot_be_filled_keeps_what_was_found() {
    let (code, text) = run("generate --size 4 --givens 4 --count 50 --seed 1 --format line", "");
    assert_eq!((code, text.lines().count()), (Some(1), 13));
    assert_eq!(run("generate --givens 17 --level starter --time-limit 0.1", ""), (Some(1), String::new()));
    assert_eq!(run("generate --size 4 --needs swordfish", "").0, Some(2));
}

#[test]
fn a_shared_solution_is_flagged_in_any_disguise() {
    let first = crate::common::THESIS;
    let solved = objects(&run("solve - --format json", first).1);
    // One more given, turned half round, with 1 and 2 swapped.
    let second = format!("{}{}", &solved[0]["solution"].as_str().unwrap()[..1], &first[1..]);
    let second: String = second
        .chars()
        .rev()
        .map(|digit| match digit {
            '1' => '2',
            '2' => '1',
            other => other,
        })
        .collect();
    let rows = objects(&run("grade - --duplicates --format json", &format!("{first}\n{second}\n{first}")).1);
    assert_eq!((&rows[1]["same_solution_as"], &rows[1]["duplicate_of"]), (&"1".into(), &Value::Null));
    assert_eq!((&rows[2]["same_solution_as"], &rows[2]["duplicate_of"]), (&Value::Null, &"1".into()));
}

#[test]
fn labels_under_another_heading_take_a_flag() {
    let table = format!("puzzle,Claimed\n{PUZZLE},extreme\n{RELABELLED},extreme\n");
    assert_eq!(run("grade - --check-labels", &table).0, Some(2));
    assert_eq!(run("grade - --label-column missing", &table).0, Some(2));
    for column in ["claimed", "2"] {
        let rows = objects(&run(&format!("grade - --label-column {column} --format json"), &table).1);
        assert!(rows[0]["better_label"].is_string() && rows[0]["better_label"] == rows[0]["level"]);
    }
}
