use std::process::Command;

use serde_json::{Value, json};
use whydoku::{Options, Photo, PressPicture, Puzzle, ReadErrorKind, ReadOptions, Reader, UnreadRule};

use crate::common::{generated, whydoku, whydoku_json};

const SCREENSHOT: &str = "fixtures/photos/dark.png";

/// The exit status and the standard error.
fn told(arguments: &[&str]) -> (i32, String) {
    let output = Command::new(env!("CARGO_BIN_EXE_whydoku")).args(arguments).output().unwrap();
    (output.status.code().unwrap(), String::from_utf8(output.stderr).unwrap())
}

fn printed(request: Value) -> (Puzzle, Vec<u8>) {
    let puzzle = generated(request, 1).remove(0);
    let [picture, _] = PressPicture::pair(&puzzle, 90.0, &Options::default()).unwrap();
    (puzzle, picture.png(200).unwrap())
}

#[test]
fn a_hint_from_a_screenshot_is_the_hint_from_its_typed_position() {
    let (_, typed) = whydoku(&["convert", SCREENSHOT, "--to", "json"]);
    assert!(typed.contains("\"position\"") && typed.contains("\"marks\""), "{typed}");
    let expected = whydoku_json(&["hint", &typed, "--depth", "4"]);
    assert_eq!(whydoku_json(&["hint", SCREENSHOT, "--depth", "4"]), expected);
    let (_, givens) = whydoku(&["convert", SCREENSHOT, "--to", "line"]);
    assert_eq!(whydoku_json(&["hint", &givens, "--position", SCREENSHOT, "--depth", "4"]), expected);
    assert_ne!(whydoku_json(&["hint", &givens, "--depth", "4"]), expected);
}

#[test]
fn the_grid_that_was_read_goes_to_standard_error() {
    let (_, line) = whydoku(&["convert", SCREENSHOT, "--to", "line"]);
    let (_, grid) = whydoku(&["convert", &line, "--to", "grid"]);
    for arguments in [
        &["solve", SCREENSHOT][..],
        &["hint", &line, "--position", SCREENSHOT],
        &["solve", SCREENSHOT, "--language", "zh"],
    ] {
        let (status, said) = told(arguments);
        assert!(status == 0 && said.contains(grid.trim()), "{said}");
    }
}

#[test]
fn every_picture_of_a_batch_is_shown_and_a_bad_one_does_not_stop_it() {
    let folder = tempfile::tempdir().unwrap();
    let bad = folder.path().join("bad.png");
    std::fs::write(&bad, &std::fs::read(SCREENSHOT).unwrap()[..500]).unwrap();
    let (status, said) =
        told(&[&["solve", bad.to_str().unwrap()][..], &["fixtures/photos/cmyk.jpg"; 21]].concat());
    assert_eq!((status, said.matches("the givens read from the picture").count()), (1, 21));
    assert!(said.contains("bad.png: this picture is damaged"), "{said}");
}

#[test]
fn printed_grids_are_read_with_their_boxes() {
    for request in
        [json!({"size": 4}), json!({"size": 6}), json!({"size": 6, "box": [3, 2]}), json!({"size": 9})]
    {
        let (puzzle, png) = printed(request);
        let photo = Photo::read(&png, &ReadOptions::default()).unwrap();
        let shape = |puzzle: &Puzzle| json!(puzzle)["box"].clone();
        assert_eq!((photo.puzzle.givens(), shape(&photo.puzzle)), (puzzle.givens(), shape(&puzzle)));
        assert_eq!(photo.notes(), []);
    }
}

#[test]
fn other_sizes_are_refused() {
    for size in [8, 12] {
        let error = Photo::read(&printed(json!({"size": size})).1, &ReadOptions::default()).unwrap_err();
        assert!(error.message().contains("9x9, 6x6 or 4x4"), "{size}: {error}");
    }
}

#[test]
fn rules_that_are_drawn_are_named_and_not_passed_over() {
    let kinds = [
        ("killer", UnreadRule::Cages),
        ("greater-than", UnreadRule::Signs),
        ("kropki", UnreadRule::Signs),
        ("thermo", UnreadRule::Lines),
        ("diagonal", UnreadRule::Lines),
        ("even-odd", UnreadRule::Lines),
        ("palindrome", UnreadRule::Lines),
        ("jigsaw", UnreadRule::Regions),
    ];
    for (kind, rule) in kinds {
        let (_, png) = printed(json!({"kind": kind, "size": 6}));
        let photo =
            Photo::read(&png, &ReadOptions::default()).unwrap_or_else(|error| panic!("{kind}: {error}"));
        assert!(photo.unread_rules.contains(&rule), "{kind}: {:?}", photo.unread_rules);
        assert!(photo.marks.iter().all(Vec::is_empty), "{kind}: {:?}", photo.marks);
        let error = Reader::new(&png[..], ReadOptions::default()).only().unwrap_err();
        assert_eq!(error.kind(), ReadErrorKind::Prose, "{kind}");
    }
}

#[test]
fn a_picture_of_another_kind_is_named_as_one() {
    let error = Reader::new(&b"\0\0\0\x18ftypheic\0\0\0\0"[..], ReadOptions::default()).only().unwrap_err();
    assert!(error.message().contains("not a JPEG, PNG or WebP"), "{error}");
}
