//! Stars, minutes and the reason for a grade, wherever they are shown.

use std::time::Duration;

use itertools::Itertools;
use serde_json::{Value, json};
use whydoku::{Grade, Options, Puzzle, Report};

use crate::common::{MISPRINT, THESIS, generated, of_every_kind, whydoku, whydoku_json};

const SHIDOKU: &str = "1.....2..3.....4";
/// Rated 10.0.
const EXTREME: &str = "..54.7.8.....95........8..2.8..6..1.9...8...3..27..8...54.7.1..6..3......7.....4.";

fn graded(puzzle: &Puzzle) -> Grade {
    whydoku::grade(puzzle, &Options::default()).grade.unwrap()
}

fn stars(request: Value) -> Vec<f64> {
    let each = generated(request, 9).into_iter().map(|puzzle| graded(&puzzle).stars.unwrap().value());
    each.sorted_by(f64::total_cmp).collect()
}

#[test]
fn stars_run_from_a_childs_grid_to_an_extreme_one() {
    assert_eq!(stars(json!({"size": 4})), [1.0; 9]);
    assert_eq!(stars(json!({"level": "extreme"})), [5.0; 9]);
    let [easy, mild, difficult] =
        ["easy", "mild", "difficult"].map(|level| stars(json!({"level": level}))[4]);
    assert!(easy + 1.0 <= mild && mild < difficult, "{easy} {mild} {difficult}");
}

#[test]
fn a_solve_that_does_not_finish_has_stars_only_if_they_are_five_already() {
    let (_, stuck) = whydoku_json(&["grade", THESIS, "--allow", "singles", "--reason"]);
    assert_eq!((&stuck["status"], stuck.get("stars"), stuck.get("minutes")), (&json!("stuck"), None, None));
    assert!(
        stuck["reason"].as_str().unwrap().starts_with("The solve stopped after 14 digits, with 41 cells")
    );
    let (_, deep) = whydoku_json(&["grade", EXTREME, "--allow", "singles,dynamic-forcing-chain"]);
    assert_eq!((&deep["status"], &deep["stars"], deep.get("minutes")), (&json!("stuck"), &json!(5.0), None));
}

#[test]
fn the_reason_says_where_how_narrow_and_whether_marks_are_needed() {
    let requests = [
        json!({"size": 4}),
        json!({"level": "starter"}),
        json!({"needs": "naked-single"}),
        json!({"needs": "pointing"}),
        json!({"needs": "xy-wing"}),
        json!({"level": "extreme"}),
        json!({"kind": "greater-than", "size": 6, "level": "easy"}),
        json!({"kind": "killer", "size": 6, "level": "easy"}),
        json!({"kind": "kropki", "size": 6, "level": "difficult"}),
    ];
    let made = requests.map(|request| (request.to_string(), generated(request, 1).remove(0)));
    let typed = [EXTREME, "123434122143432.", "1234341221434321"]
        .map(|grid| (grid.to_owned(), grid.parse().unwrap()));
    let told = |(name, puzzle): (String, Puzzle)| {
        let grade = graded(&puzzle);
        format!("{name}\n{}\n{}\n", grade.headline().unwrap(), grade.reason(&puzzle, &Options::default()))
    };
    insta::assert_snapshot!("reasons", made.into_iter().chain(typed).map(told).join("\n"));
}

#[test]
fn the_reason_agrees_with_the_report_and_with_what_singles_can_do() {
    let mut singles = Options::default();
    singles.allow = "singles".parse().unwrap();
    for puzzle in [generated(json!({"level": "mild"}), 60), of_every_kind()].concat() {
        let (grade, options) = (graded(&puzzle), Options::default());
        let reason = grade.reason(&puzzle, &options);
        assert_eq!(reason, Report::new(&puzzle, &grade, &options).reason);
        if puzzle.constraints().is_empty() {
            let is_plain = whydoku::grade_rating(&puzzle, &singles).status == whydoku::Status::Solved;
            assert_eq!(reason.to_string().contains("Singles fill"), is_plain, "{reason}");
        }
    }
}

#[test]
fn a_reason_that_runs_out_of_time_claims_nothing() {
    let (puzzle, mut options) = (THESIS.parse().unwrap(), Options::default());
    options.time_limit = Some(Duration::ZERO);
    assert!(graded(&puzzle).reason(&puzzle, &options).to_string().starts_with("The time limit came"));
}

#[test]
fn tables_and_reports_lead_with_stars() {
    let report = whydoku(&["grade", THESIS]).1;
    let table = whydoku(&["grade", THESIS, SHIDOKU, MISPRINT, "--reason"]).1;
    insta::assert_snapshot!("tables", report + "\n" + &table);
}

#[test]
fn a_batch_has_its_reasons_on_request_in_every_form() {
    for sorted in [&[][..], &["--sort"]] {
        let run = |more: &[&str]| whydoku(&[&["grade", SHIDOKU, THESIS, "12x"], sorted, more].concat()).1;
        assert!(!run(&["--format", "json"]).contains("reason"));
        let json = run(&["--format", "json", "--reason"]);
        let thesis: Value = json.lines().nth(1).unwrap().parse().unwrap();
        let csv = run(&["--format", "csv", "--reason"]);
        assert!(
            csv.lines().next().unwrap().ends_with(",techniques,stars,minutes_low,minutes_high,reason,note")
        );
        assert!(csv.contains(&format!(",3,6,12,{},\n", thesis["reason"])), "{csv}");
        assert!(!run(&["--format", "csv", "--scale", "rating"]).contains("stars"));
    }
}

#[test]
fn html_plots_every_step_and_keeps_an_id_as_text() {
    let named = json!({"id": "<script>&", "givens": THESIS}).to_string();
    for sorted in [&[][..], &["--sort"]] {
        let (status, html) = whydoku(&[&["grade", &named, MISPRINT, "--format", "html"], sorted].concat());
        assert!(status == 1 && html.starts_with("<!doctype html>") && html.ends_with("</html>\n"));
        assert!(html.contains("Puzzle &lt;script&gt;&amp;") && !html.contains("<script"));
        assert!(html.contains("3 stars out of 5") && html.contains("more than one solution"));
        let steps = whydoku_json(&["explain", THESIS, "--pipeline", "se"]).1["steps"].take();
        let ratings = steps.as_array().unwrap().iter().map(|step| &step["rating"]).join(", ");
        assert!(html.contains(&format!("<desc>{ratings}</desc>")));
    }
}

#[test]
fn printed_puzzles_have_a_badge_unless_they_are_for_children() {
    let printed = |arguments: &[&str]| whydoku(&[arguments, &["--format", "markdown"]].concat()).1;
    assert!(printed(&["worksheet", THESIS]).contains("★★★ 6–12 min · mild"));
    let book = printed(&["book", THESIS]);
    assert!(
        book.contains("**1** ★★★ 6–12 min\n") && book.contains("Expect 3 stars out of 5, and 6 to 12"),
        "{book}"
    );
    let children = printed(&["worksheet", SHIDOKU, "--children"]);
    assert!(!children.is_empty() && !children.contains("1–2 min"));
}
