use serde_json::json;
use whydoku::{Language, Options, Pipeline, Status, Symbols, Voice};

use crate::common::{MISPRINT, THESIS, generated, of_every_kind, verified, whydoku, whydoku_json};

#[test]
fn a_newspaper_puzzle_reads_well_to_a_beginner_and_an_expert() {
    insta::assert_snapshot!("beginner", whydoku(&["explain", THESIS]).1);
    insta::assert_snapshot!("expert", whydoku(&["explain", THESIS, "--voice", "expert"]).1);
}

#[test]
fn a_puzzle_typed_in_colours_is_told_to_a_child() {
    insta::assert_snapshot!("child", whydoku(&["explain", "RGBY.YR.G..B.B.R"]).1);
    insta::assert_snapshot!("malay", whydoku(&["explain", "RGBY.YR.G..B.B.R", "--language", "ms"]).1);
}

#[test]
fn every_kind_is_proved_to_the_end_in_every_pipeline_and_voice() {
    for puzzle in of_every_kind() {
        for (pipeline, voice, language) in [
            (Pipeline::Teach, Voice::Beginner, Language::English),
            (Pipeline::Teach, Voice::Child, Language::English),
            (Pipeline::Teach, Voice::Child, Language::Malay),
            (Pipeline::Se, Voice::Expert, Language::English),
        ] {
            let mut options = Options::default();
            (options.pipeline, options.voice, options.language, options.symbols) =
                (pipeline, voice, language, Symbols::Shapes);
            let explanation = whydoku::explain(&puzzle, &options);
            assert_eq!(explanation.status, Status::Solved);
            verified(&explanation);
            if pipeline == Pipeline::Se {
                let grade = explanation.grade.unwrap();
                assert_eq!(explanation.steps.iter().map(|step| step.rating).max(), Some(grade.rating));
                assert_eq!(explanation.steps[0].rating, grade.diamond);
            }
        }
    }
}

#[test]
fn a_trial_finishes_what_singles_cannot() {
    let (status, stuck) = whydoku_json(&["explain", THESIS, "--allow", "singles"]);
    assert_eq!((status, &stuck["status"]), (0, &json!("stuck")));
    let (_, solved) = whydoku_json(&["explain", THESIS, "--allow", "singles,trial"]);
    assert_eq!(solved["status"], "solved");
    let trial = solved["steps"].as_array().unwrap().iter().find(|step| step["technique"] == "trial").unwrap();
    assert_eq!(trial["reasoning"]["branches"][0][0]["because"], "supposed");
    insta::assert_snapshot!("trial", trial["text"].as_str().unwrap());
    verified(&solved);
    assert_eq!(whydoku(&["explain", THESIS, "--allow", "guessing"]).0, 2);
}

#[test]
fn a_faulty_puzzle_gets_its_reason() {
    let last_words = |puzzle: &str| {
        let (status, result) = whydoku_json(&["explain", puzzle]);
        assert_eq!((status, &result["status"]), (1, &json!("no-solution")));
        verified(&result);
        result["steps"].as_array().unwrap().last().unwrap()["text"].as_str().unwrap().to_owned()
    };
    assert!(last_words("1..1............").starts_with("r1c1 and r1c4 are both 1"));
    let sign = |a, b| json!({"type": "greater", "cells": [a, b]});
    let cycle = json!({"size": 4, "constraints": [sign("A1", "A2"), sign("A2", "B2"), sign("B2", "B1"), sign("B1", "A1")]});
    assert!(last_words(&cycle.to_string()).contains("r1c1 > r1c2 > r2c2 > r2c1 > r1c1"));
    assert!(last_words(&THESIS.replacen('.', "1", 1)).ends_with("so this is impossible."));

    let (status, several) = whydoku_json(&["explain", MISPRINT]);
    assert_eq!((status, &several["status"]), (1, &json!("multiple-solutions")));
    assert_ne!(several["solutions"][0], several["solutions"][1]);
    assert!(verified(&several) > 0 && !several["differ"].as_array().unwrap().is_empty());
    assert!(several["steps"].as_array().unwrap().iter().all(|step| step["assumes_unique"] == false));
}

#[test]
fn a_time_limit_gives_a_lower_bound_that_says_so() {
    let mut options = Options::default();
    options.time_limit = Some(std::time::Duration::ZERO);
    let puzzle = &generated(json!({"level": "fiendish"}), 1)[0];
    let (bound, whole) = (whydoku::grade(puzzle, &options), whydoku::grade(puzzle, &Options::default()));
    assert_eq!(bound.status, Status::TimedOut);
    let (bound, whole) = (bound.grade.unwrap(), whole.grade.unwrap());
    assert!(bound.lower_bound && !whole.lower_bound && bound.rating < whole.rating);
    assert_eq!(whydoku::explain(puzzle, &options).status, Status::TimedOut);
}

#[test]
fn a_title_stays_text_in_every_document() {
    let puzzle =
        json!({"id": "<img src=x>", "title": "<script>[a](b)", "givens": "12.43.1221.34321"}).to_string();
    for format in ["html", "markdown"] {
        let (_, document) = whydoku(&["explain", &puzzle, "--format", format]);
        assert!(
            document.contains("&lt;script&gt;")
                && !document.contains("<img")
                && !document.contains("<script>[")
        );
    }
    assert!(whydoku(&["explain", &puzzle, "--format", "markdown"]).1.contains(r"\[a\](b)"));
}

#[test]
fn the_catalogue_page_is_current_and_every_technique_has_a_lesson() {
    let page = whydoku(&["techniques", "--format", "markdown"]).1;
    assert!(
        page == include_str!("../../docs/techniques.md"),
        "run `whydoku techniques -o docs/techniques.md`"
    );
    for line in whydoku(&["techniques", "--format", "json"]).1.lines() {
        let entry: serde_json::Value = serde_json::from_str(line).unwrap();
        let (_, lesson) = whydoku_json(&["techniques", entry["id"].as_str().unwrap()]);
        assert_eq!(lesson["example"]["steps"][0]["technique"], entry["id"]);
        assert_eq!(verified(&lesson["example"]), 1);
    }
    insta::assert_snapshot!("x-wing-lesson", whydoku(&["techniques", "x-wing"]).1);
}

#[test]
fn help_the_man_page_and_completions_cover_every_command() {
    let (help, page, script) =
        (whydoku(&["--help"]).1, whydoku(&["man"]).1, whydoku(&["completions", "bash"]).1);
    let listed =
        help.lines().skip_while(|line| *line != "Commands:").skip(1).take_while(|line| !line.is_empty());
    let names = listed
        .filter_map(|line| line.strip_prefix("  ")?.split(' ').next())
        .filter(|name| !["", "help"].contains(name));
    assert!(names.clone().count() > 10);
    for name in names {
        assert!(whydoku(&[name, "--help"]).1.contains(&format!("  whydoku {name}")), "{name} has no example");
        assert!(
            page.contains(&format!("WHYDOKU {}", name.to_uppercase())) && script.contains(name),
            "{name}"
        );
    }
}
