//! What people stored with release 0.1 still opens. That release wrote the files in tests/release-0.1.

use crate::common::{THESIS, whydoku, whydoku_json};

fn path(name: &str) -> String {
    format!("{}/tests/release-0.1/{name}", env!("CARGO_MANIFEST_DIR"))
}

#[test]
fn its_explanations_verify() {
    let saved = std::fs::read_to_string(path("explanations.jsonl")).unwrap();
    let verified: Vec<_> = saved.lines().map(|line| whydoku::verify(line).unwrap()).collect();
    assert_eq!(
        verified.iter().map(|one| one.steps).sum::<usize>(),
        saved.matches("\"assumes_unique\"").count()
    );
    assert!(verified.iter().any(|one| one.assuming_unique > 0));
    assert_eq!(whydoku(&["verify", &path("explanations.jsonl")]).0, 0);
}

#[test]
fn its_course_file_prints() {
    let (status, text) = whydoku(&["course", &path("course.toml"), "--count", "1", "--format", "markdown"]);
    assert_eq!((status, text.matches("\n# Lesson ").count()), (0, 7));
}

#[test]
fn its_levels_file_grades() {
    let (status, grade) = whydoku_json(&["grade", THESIS, "--levels", &path("levels.toml")]);
    assert_eq!((status, grade["level"].as_str()), (0, Some("Saturday")));
}

#[test]
fn its_links_open() {
    let game: serde_json::Value =
        serde_json::from_slice(&std::fs::read(path("web-game.json")).unwrap()).unwrap();
    let link = format!("https://example.org/{}", game["link"].as_str().unwrap());
    assert_eq!(whydoku_json(&["solve", &link]).1["solution"], "2431134232144123");
}

#[test]
fn a_seed_alone_gives_the_puzzle_that_it_gave() {
    assert_eq!(
        whydoku(&["generate", "--seed", "7", "--format", "line"]).1,
        std::fs::read_to_string(path("seed-7.txt")).unwrap()
    );
}
