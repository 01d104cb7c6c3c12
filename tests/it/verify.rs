use serde_json::json;

use crate::common::{THESIS, whydoku, whydoku_json};

#[test]
fn forged_explanations_are_invalid() {
    for (name, fault) in [
        ("why-false-answer", "is not what its steps show"),
        ("oneshot-made-up", "assume"),
        ("allfacts-skyscraper", "a step of this name has at most 2"),
    ] {
        let path = format!("{}/fixtures/faults/verify-{name}.json", env!("CARGO_MANIFEST_DIR"));
        let (status, verdict) = whydoku_json(&["verify", &path]);
        assert_eq!((status, &verdict["status"]), (1, &json!("invalid")), "{name}");
        assert!(verdict["error"].as_str().unwrap().contains(fault), "{verdict}");
    }
}

#[test]
fn the_report_says_what_it_did_not_check() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("solve.json");
    std::fs::write(&path, format!("\u{feff}{}", whydoku_json(&["explain", THESIS]).1)).unwrap();
    let (status, report) = whydoku(&["verify", path.to_str().unwrap()]);
    assert!(status == 0 && report.contains("the text") && report.contains("not checked"), "{report}");
}
