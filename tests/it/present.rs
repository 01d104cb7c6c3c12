//! What `explain` shows of a solve, in each format.

use std::fs;

use itertools::Itertools;
use serde_json::Value;

use crate::common::{THESIS, verified, whydoku, whydoku_json};

/// Rated 7.1.
const HARD: &str = "..5.....6..6327..8..2....9.8...69.....38.....2......7....28..35....3.96.5.4.962..";

/// Text without its line breaks, markup and escapes.
fn words(text: &str) -> String {
    let text = text.replace("&apos;", "").replace("&quot;", "").replace("&lt;", "").replace("&gt;", "");
    text.chars().filter(|letter| letter.is_alphanumeric()).collect()
}

#[test]
fn key_steps_follow_the_summary_in_every_format() {
    let (_, json) = whydoku_json(&["explain", HARD, "--key-steps"]);
    let (steps, shown) = (json["steps"].as_array().unwrap(), json["shown"].as_array().unwrap());
    assert_eq!(verified(&json), steps.len());
    let number = |value: &Value| value.as_u64().map(|number| number as usize);
    let keys = shown.iter().filter_map(|part| number(&part["step"])).collect_vec();
    assert_eq!(keys, steps.iter().positions(|step| step["key"] == true).map(|index| index + 1).collect_vec());
    let runs = shown.iter().filter_map(|part| Some(number(&part["first"])?..=number(&part["last"])?));
    assert!(!keys.is_empty() && runs.flatten().chain(keys.clone()).sorted().eq(1..=steps.len()));

    let said = |value: &Value| words(value.as_str().unwrap());
    let hidden = steps.iter().rfind(|step| step["key"] != true).unwrap();
    for format in ["text", "markdown", "html"] {
        let text = words(&whydoku(&["explain", HARD, "--key-steps", "--format", format]).1);
        let opening = json["summary"].as_str().unwrap().lines().next().unwrap();
        let (summary, run) = (text.find(&words(opening)), text.find(&said(&shown[0]["text"])));
        assert!(summary.is_some() && summary < run, "{format}");
        let key = steps[keys[0] - 1]["text"].as_str().unwrap().lines().last().unwrap();
        assert!(text.contains(&words(key)) && !text.contains(&said(&hidden["text"])), "{format}");
    }
    let svg = whydoku(&["explain", HARD, "--key-steps", "--format", "svg"]).1;
    assert!(svg.contains(&format!(">{}. {}<", keys[0], steps[keys[0] - 1]["name"].as_str().unwrap())));
}

#[test]
fn markdown_gets_real_pictures() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("my solve.md");
    assert_eq!(whydoku(&["explain", HARD, "--key-steps", "-o", file.to_str().unwrap()]).0, 0);
    let links = fs::read_to_string(file).unwrap().matches("](my%20solve-pictures/picture-").count();
    assert!(links > 2 && links == folder.path().join("my solve-pictures").read_dir().unwrap().count());
    let piped = whydoku(&["explain", HARD, "--key-steps", "--format", "markdown"]).1;
    assert_eq!(piped.matches("](data:image/svg+xml,").count(), links);
}

#[test]
fn only_the_steps_in_a_list_are_shown() {
    let text = whydoku(&["explain", THESIS, "--step", "2,5-6", "--format", "markdown"]).1;
    let headings = text.lines().filter_map(|line| line.strip_prefix("## ")?.split('.').next());
    assert_eq!(headings.collect_vec(), ["2", "5", "6"]);
    for refused in
        [["--step", "999"], ["--step", "1-18446744073709551615"], ["--step", "3-2"], ["--paper", "letter"]]
    {
        assert_eq!(whydoku(&[&["explain", THESIS], &refused[..]].concat()).0, 2, "{refused:?}");
    }
}

#[test]
fn the_puzzle_alone_takes_one_page_and_a_strange_format_none() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name).display().to_string();
    assert_eq!(whydoku(&["explain", THESIS, "--step", "0", "-o", &path("p.pdf")]).0, 0);
    assert_eq!(String::from_utf8_lossy(&fs::read(path("p.pdf")).unwrap()).matches("/MediaBox").count(), 1);
    assert_eq!(whydoku(&["explain", THESIS, "-o", &path("p.eps")]).0, 2);
    assert_eq!(folder.path().read_dir().unwrap().count(), 1);
}

#[test]
fn the_answer_to_why_comes_first_and_once() {
    let answer = whydoku_json(&["why", THESIS, "r9c4"]).1["answer"].as_str().unwrap().to_owned();
    let text = whydoku(&["why", THESIS, "r9c4"]).1;
    assert!(text.starts_with(&answer) && !text.lines().skip(1).any(|line| line == answer), "{text}");
}

#[test]
fn houses_moves_and_parity_are_drawn_and_stated() {
    let puzzle = r#"{"size": 4, "constraints": [{"type": "anti-knight"}, {"type": "even", "cell": "r1c1"},
        {"type": "odd", "cell": "r1c2"}, {"type": "house", "cells": ["r2c2", "r2c3", "r3c2", "r3c3"]}]}"#;
    let html = whydoku(&["explain", puzzle, "--format", "html"]).1;
    for rule in ["knight&apos;s move", "grey square is even", "grey circle is odd", "shaded group"] {
        assert!(html.contains(rule), "{rule}");
    }
    let svg = whydoku(&["explain", puzzle, "--step", "0", "--format", "svg"]).1;
    let shapes = |fill| svg.split(fill).nth(1).unwrap().split("</g>").next().unwrap().matches("/>").count();
    assert_eq!((shapes("#c6c6c6"), shapes("#dedede")), (2, 1));
}

#[test]
fn rival_solutions_frame_the_digits_that_differ() {
    let framed = |text: &str| -> Vec<Vec<u8>> {
        let options = whydoku::Options::default();
        let solve = whydoku::Walkthrough::new(whydoku::explain(&text.parse().unwrap(), &options), &options);
        let digits = |picture: &whydoku::Picture| {
            picture.step().unwrap().placements.iter().map(|one| one.digit).collect()
        };
        solve.rival_solutions().iter().map(digits).collect()
    };
    assert_eq!(framed("..343412..434321"), [[1, 2, 2, 1], [2, 1, 1, 2]]);
    assert!(framed("12.43.1221.34321").is_empty());
}

#[test]
fn differences_of_only_one_are_dots_unless_the_puzzle_refuses() {
    for (field, dots) in [("", true), (r#""dots": false,"#, false)] {
        let mark = r#"{"type": "difference", "cells": ["r1c1", "r1c2"], "value": 1}"#;
        let puzzle = format!(r#"{{"size": 4, {field} "constraints": [{mark}]}}"#).parse().unwrap();
        let board = whydoku::PlayingBoard::new(&puzzle, &Default::default());
        assert_eq!((board.rules.contains("dot"), board.picture.contains(">1</text>")), (dots, !dots));
    }
}
