use serde_json::{Value, json};
use whydoku::{Options, Puzzle, Status, Voice};

use crate::common::{generated, verified, whydoku, whydoku_json};

const TYPED: &str = "a a b b\nc d d e\nc f f e\ng g h h\na=3 b=7 c=5 d=7 e=3 f=5 g=7 h=3\n";

fn killer(size: usize, level: &str) -> Puzzle {
    generated(json!({"kind": "killer", "size": size, "level": level}), 1).remove(0)
}

fn told(puzzle: &Puzzle, voice: Voice) -> String {
    let mut options = Options::default();
    options.voice = voice;
    let explanation = whydoku::explain(puzzle, &options);
    assert_eq!(verified(&explanation), explanation.steps.len());
    let steps = explanation.steps.iter().map(|step| format!("{}: {}\n", step.name, step.text));
    format!("{}\n{}", explanation.summary, steps.collect::<String>())
}

fn cages(puzzle: &Puzzle) -> Vec<Vec<[i64; 2]>> {
    let place = |cell: &Value| {
        let (row, column) = cell.as_str().unwrap()[1..].split_once('c').unwrap();
        [row.parse().unwrap(), column.parse().unwrap()]
    };
    let cells = |cage: &Value| cage["cells"].as_array().unwrap().iter().map(place).collect();
    json!(puzzle)["constraints"].as_array().unwrap().iter().map(cells).collect()
}

#[test]
fn a_small_killer_is_adding_practice() {
    insta::assert_snapshot!(told(&killer(4, "starter"), Voice::Child));
}

#[test]
fn an_easy_killer_is_combinations_the_rule_of_45_and_singles() {
    insta::assert_snapshot!(told(&killer(6, "easy"), Voice::Beginner));
}

#[test]
fn a_killer_is_read_however_it_is_typed() {
    let clean = json!(TYPED.parse::<Puzzle>().unwrap());
    assert_eq!(clean["constraints"][3], json!({"type": "cage", "cells": ["r2c2", "r2c3"], "sum": 7}));
    for typed in [
        "aabb\ncdde\ncffe\ngghh\nsums: 3 7 5 7 3 5 7 3",
        "A,A,B,B\r\nC,D,D,E\r\nC,F,F,E\r\nG,G,H,H\r\n\r\na: 3, b: 7, c: 5, d: 7\r\ne: 3, f: 5, g: 7, h: 3\r\n",
        "Monday,,,\n,,,\n\"a\",\"a\",\"b\",\"b\"\nc,d,d,e\nc,f,f,e\ng,g,h,h\n\"a=3\",b=7,c=5,d=7\ne=3,f=5,g=7,h=3",
        "1 1 2 2\n3 4 4 5\n3 6 6 5\n7 7 8 8\n1=3 2=7 3=5 4=7 5=3 6=5 7=7 8=3",
    ] {
        assert_eq!(json!(typed.parse::<Puzzle>().unwrap())["constraints"], clean["constraints"], "{typed}");
    }
}

#[test]
fn a_faulty_killer_gets_its_reason() {
    let reason = |from: &str, to: &str| match TYPED.replace(from, to).parse::<Puzzle>() {
        Err(error) => error.to_string(),
        Ok(puzzle) => {
            let explanation = whydoku::explain(&puzzle, &Options::default());
            assert_eq!((explanation.status, verified(&explanation)), (Status::NoSolution, 1));
            explanation.steps[0].text.clone()
        }
    };
    let faults = [
        ("h=3", "h=4"),
        ("a=3 b=7", "a=2 b=8"),
        (" h=3", ""),
        ("h=3", "h=3 z=1"),
        ("h=3", "h=3\ncage 3: r4c4 r5c4"),
    ];
    insta::assert_snapshot!(faults.map(|(from, to)| reason(from, to)).join("\n"));
}

#[test]
fn generated_cages_are_connected_and_cover_a_grid_with_no_givens() {
    for (size, level) in [(4, "easy"), (6, "mild"), (9, "mild")] {
        let puzzle = killer(size, level);
        assert!(puzzle.givens().iter().all(|&digit| digit == 0));
        assert_eq!(cages(&puzzle).concat().len(), size * size);
        for cage in cages(&puzzle) {
            let mut reached = vec![cage[0]];
            let touch = |a: &[i64; 2], b: &[i64; 2]| (a[0] - b[0]).abs() + (a[1] - b[1]).abs() == 1;
            while let Some(&next) =
                cage.iter().find(|cell| !reached.contains(cell) && reached.iter().any(|own| touch(own, cell)))
            {
                reached.push(next);
            }
            assert_eq!(reached.len(), cage.len());
        }
        assert_eq!(whydoku_json(&["grade", &json!(puzzle).to_string()]).1["level"], level);
    }
}

#[test]
fn a_grade_is_the_same_when_the_grid_is_turned_or_mirrored() {
    let (puzzle, grade) =
        (killer(9, "difficult"), |puzzle: &Value| whydoku_json(&["grade", &puzzle.to_string()]).1);
    let moves: [fn([i64; 2]) -> [i64; 2]; 2] =
        [|[row, column]| [column, 10 - row], |[row, column]| [row, 10 - column]];
    for moved in moves {
        let mut other = json!(puzzle);
        for (index, cage) in cages(&puzzle).into_iter().enumerate() {
            let cells = cage.into_iter().map(moved).map(|[row, column]| format!("r{row}c{column}"));
            other["constraints"][index]["cells"] = cells.collect();
        }
        for field in ["rating", "effort", "level", "techniques"] {
            assert_eq!(grade(&other)[field], grade(&json!(puzzle))[field], "{field}");
        }
    }
}

#[test]
fn a_killer_goes_through_each_format_that_holds_it() {
    let puzzle = killer(9, "easy");
    let sorted = |puzzle: &Puzzle| cages(puzzle).into_iter().collect::<std::collections::BTreeSet<_>>();
    let solution = |text: &str| whydoku::solve(&text.parse().unwrap());
    for format in ["grid", "tatham", "sudokuwiki", "fpuzzles-link", "sudokupad"] {
        let (status, text) = whydoku(&["convert", &json!(puzzle).to_string(), "--to", format]);
        assert_eq!((status, sorted(&text.parse().unwrap())), (0, sorted(&puzzle)), "{format}");
        assert_eq!(solution(&text), whydoku::solve(&puzzle), "{format}");
    }
}

#[test]
fn the_table_of_combinations_has_every_way() {
    let (status, table) = whydoku(&["lesson", "combination-table", "--size", "4", "--format", "markdown"]);
    assert_eq!(status, 0);
    insta::assert_snapshot!(table);
}
