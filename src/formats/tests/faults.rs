//! Files that other programs really write: each rule in them is read, noted or refused.

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use serde_json::{Value, json};

use crate::formats::{Format, ReadError, ReadErrorKind, ReadOptions, Reader, Record, packed};
use crate::puzzle::digits::grid_string;
use crate::puzzle::{Boxes, Constraint, Puzzle};
use crate::solver::exact::solve;

const GRID: &str = "..21.8.6.......9.3.6.23..14..4..35..685..24.17........8..3.6.......5...2.3..296.8";

fn read(text: impl AsRef<[u8]>) -> Result<Record, ReadError> {
    Reader::new(text.as_ref(), ReadOptions::default()).only()
}

fn fixture(name: &str) -> Result<Record, ReadError> {
    read(std::fs::read(format!("{}/fixtures/faults/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap())
}

fn with_fields(mut puzzle: Value, fields: &Value) -> String {
    puzzle.as_object_mut().unwrap().extend(fields.as_object().cloned().unwrap());
    puzzle.to_string()
}

#[test]
fn a_puzzle_that_needs_its_prose_is_refused_with_the_words() {
    for (name, words) in [
        ("prose-negative.json", "The negative constraint applies"),
        ("prose-number.json", "differ by 2"),
        ("prose-coloured-region.json", "coloured cells"),
        ("prose-disjoint.json", "the same place in different boxes"),
    ] {
        let error = fixture(name).unwrap_err();
        assert_eq!(error.kind(), ReadErrorKind::Prose);
        assert!(error.message().contains(words) && !error.message().contains("--"), "{error}");
    }
}

#[test]
fn what_looks_like_a_rule_is_noted_or_refused() {
    for fields in [
        json!({"cages": [{"cells": ["r1c1"], "sum": 3}]}),
        json!({"constraint": [{"type": "diagonals"}]}),
        json!({"antiKnight": true}),
        json!({"diagonal": 1}),
        json!({"blobs": [[[0, 0], [0, 1]]]}),
        json!({"rules": "Corners are odd."}),
        json!({"description": "A killer, with hidden cages"}),
        json!({"constraints": [{"type": "greater", "cells": ["r1c1", "r1c3"], "value": 1}]}),
    ] {
        assert_eq!(read(with_fields(json!({"givens": GRID}), &fields)).unwrap().notes.len(), 1, "{fields}");
        assert_eq!(read(with_fields(json!({"size": 4}), &fields)).unwrap_err().kind(), ReadErrorKind::Prose);
    }
    let harmless = json!({"size": 4, "title": "Killer", "line": 1, "minutes": [3, 5], "rules": "Normal sudoku rules apply."});
    assert_eq!(read(harmless.to_string()).unwrap().notes, []);
}

#[test]
fn words_about_a_rule_beside_a_grid_are_not_dropped() {
    for layout in ["Killer Sudoku\n@", "@\nAnti-knight rules apply", "@\nrules: no two 5s touch"] {
        assert_eq!(read(layout.replace('@', GRID)).unwrap().notes.len(), 1, "{layout}");
        assert_eq!(read(layout.replace('@', "1...............")).unwrap_err().kind(), ReadErrorKind::Prose);
    }
}

#[test]
fn sudokupad_keys_are_read_or_refused_by_name() {
    let puzzle = |name| fixture(name).unwrap().puzzle;
    let solution = solve(&puzzle("scl-global-nonconsecutive.txt")).unique().map(grid_string);
    assert_eq!(solution.unwrap(), "246351513624351462624135462513135246");
    assert!(fixture("scl-foglight.txt").unwrap_err().message().contains("fog of war"));
    assert_eq!(puzzle("scl-latin-square.txt").layout().boxes, Boxes::None);
    assert_eq!(fixture("scl-title.txt").unwrap().field("title"), Some("Monday"));
    let groups = puzzle("scl-disjoint.txt");
    assert_eq!(groups.constraints().iter().filter(|one| matches!(one, Constraint::House { .. })).count(), 9);
    for name in ["scl-default-rules.txt", "meta-cage.json", "link-other-path.txt"] {
        let record = fixture(name).unwrap();
        assert_eq!((grid_string(record.puzzle.givens()).as_str(), record.notes), (GRID, vec![]), "{name}");
    }
}

#[test]
fn an_scf_link_gives_its_grid_rules_and_title() {
    let puzzle = read(format!("https://sudokupad.app/scf{}xtMonday*", GRID.replace('.', "0"))).unwrap();
    assert_eq!(grid_string(puzzle.puzzle.givens()), GRID);
    assert_eq!(
        (puzzle.puzzle.constraints(), puzzle.field("title")),
        (&[Constraint::Diagonals][..], Some("Monday"))
    );
}

#[test]
fn a_link_opens_whatever_its_host_and_encoding() {
    let json = Record::from(GRID.parse::<Puzzle>().unwrap()).write(Format::Fpuzzles).unwrap();
    let lz = packed::pack(&json);
    let encoded = |text: &str| {
        percent_encoding::utf8_percent_encode(text, percent_encoding::NON_ALPHANUMERIC).to_string()
    };
    let deflated =
        BASE64_URL_SAFE_NO_PAD.encode(miniz_oxide::deflate::compress_to_vec_zlib(GRID.as_bytes(), 6));
    for link in [
        format!("https://example.org/a/b/fpuz{lz}?setting-nogrid=1"),
        format!("https://example.org/?puzzleid=fpuzzles{}", encoded(&lz)),
        format!(
            "<https://mail.example.org/out?url={}>",
            encoded(&format!("https://f-puzzles.com/?load={lz}"))
        ),
        format!("file:///home/ann/index.html#packed={deflated}"),
        format!("http://localhost:8000/#puzzle={}", encoded(&json)),
        format!("#puzzle={}", GRID.replace('.', "0")),
        format!("#puzzle={}&for=children", GRID.replace('.', "0")),
        format!("#packed={deflated}&for=letters"),
        format!(
            "# By Ann: thermo, givens, king\n# solution {}\nhttps://f-puzzles.com/?load={lz}",
            "1".repeat(81)
        ),
    ] {
        assert_eq!(
            grid_string(read(&link).unwrap_or_else(|error| panic!("{error}\n{link}")).puzzle.givens()),
            GRID
        );
    }
}

#[test]
fn a_saved_game_keeps_its_entries_and_marks() {
    for name in ["export-v4.opensudoku", "export-cells-data.opensudoku"] {
        let record = fixture(name).unwrap();
        let attempt = record.attempt().unwrap();
        assert_eq!(grid_string(record.puzzle.givens()), GRID);
        assert_eq!((attempt.entries[0], &attempt.marks[1][..]), (3, &[3, 4][..]), "{name}");
    }
    let attempt = fixture("saved-game.ss").unwrap().attempt().unwrap();
    assert_eq!(attempt.entries[0], 5);
    assert!(!attempt.marks[8].is_empty() && !attempt.marks[8].contains(&5));
}

#[test]
fn what_we_write_carries_its_rules_in_words_and_a_name() {
    let negative = fixture("write-link-no-rules.json").unwrap().write(Format::Fpuzzles).unwrap();
    assert!(negative.parse::<Value>().unwrap()["ruleset"].as_str().unwrap().contains("are not consecutive"));
    assert_eq!(read(negative).unwrap().notes, []);
    let xml = fixture("write-opensudoku.txt").unwrap().write(Format::Opensudoku).unwrap();
    assert!(xml.contains("<name>whydoku</name>\n  <game"), "{xml}");
}

#[test]
fn houses_moves_and_parity_go_wherever_they_can_and_are_named_elsewhere() {
    for (rule, key, name) in [
        ("anti-knight", "antiknight", "anti-knight"),
        ("anti-king", "antiking", "anti-king"),
        ("even: r1c1", "even", "even"),
        ("odd: r1c1", "odd", "odd"),
        ("windoku", "extraregion", "house"),
        ("disjoint groups", "disjointgroups", "house"),
        ("house: r1c1 r2c2 r3c3 r4c4 r5c5 r6c6 r7c7 r8c8 r9c9", "diagonal-", "house"),
    ] {
        let record = read(format!("{GRID}\n{rule}")).unwrap();
        for format in [Format::Grid, Format::Csv, Format::FpuzzlesLink, Format::Sudokupad] {
            assert_eq!(
                read(record.write(format).unwrap()).unwrap().puzzle.constraints(),
                record.puzzle.constraints()
            );
        }
        assert!(record.write(Format::Fpuzzles).unwrap().contains(&format!("\"{key}\"")), "{rule}");
        for format in [Format::Line, Format::Sdk, Format::Tatham, Format::Opensudoku] {
            let lost = record.write(format).unwrap_err().to_string();
            assert!(lost.contains(name), "{lost}");
        }
    }
}

#[test]
fn rules_and_ids_stay_with_their_one_line_grids() {
    for layout in ["@\nid: a\ndiagonals\n@\nid: b", "id: a\ndiagonals\n@\nid: b\n@"] {
        let text = layout.replace('@', GRID);
        let found = |puzzle: Puzzle| (puzzle.id.clone().unwrap(), puzzle.constraints().len());
        let all: Vec<_> = crate::read_puzzles(&text).map(Result::unwrap).map(found).collect();
        assert_eq!(all, [("a".into(), 1), ("b".into(), 0)], "{layout}");
    }
}
