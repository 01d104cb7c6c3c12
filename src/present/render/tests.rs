use serde_json::{Value, json};

use super::terminal::Terminal;
use super::*;
use crate::proof::{Link, Pairs, Pattern, Rating};
use crate::puzzle::{Candidate, Cell};

/// Figure 1.2 of Toh (2007).
const CLASSIC: &str = "...2...6827.8...19..4.......4.53.....9.....8.....68.7.......3..32...7.4648...6...";

fn read(json: Value) -> Puzzle {
    Puzzle::from_json(json).unwrap()
}

/// Reads candidates such as `r1c2=3 r4c5=6`.
fn candidates(text: &str) -> Vec<Candidate> {
    let parts = text.split_whitespace().filter_map(|name| name.split_once('='));
    parts
        .map(|(cell, digit)| Candidate { cell: cell.parse().unwrap(), digit: digit.parse().unwrap() })
        .collect()
}

fn made_up(placements: &str, eliminations: &str, uses: Value, pattern: Pattern) -> Step {
    Step {
        technique: "test",
        name: String::new(),
        rating: Rating::default(),
        placements: candidates(placements),
        eliminations: candidates(eliminations),
        uses: serde_json::from_value(uses).unwrap(),
        assumes_unique: false,
        text: String::new(),
        key: false,
        finishes: None,
        also: vec![],
        pattern,
    }
}

fn hidden_single() -> Step {
    let houses = vec!["b1".parse().unwrap()];
    let blocked = vec![0, 1, 2, 11, 19];
    let pattern =
        Pattern { houses, blocked, blockers: candidates("r1c9=8 r2c4=8 r9c2=8"), ..Pattern::default() };
    made_up("r3c1=8", "", json!({"places": [{"house": "b1", "digit": 8}]}), pattern)
}

fn chain() -> Step {
    let nodes = candidates("r1c2=3 r3c2=3 r3c8=3 r3c8=5 r9c8=5");
    let link = |i: usize| Link {
        from: vec![nodes[i]],
        to: vec![nodes[i + 1]],
        strong: i.is_multiple_of(2),
        set: vec![],
    };
    let pattern =
        Pattern { links: (0..4).map(link).collect(), accents: candidates("r5c5=1"), ..Pattern::default() };
    made_up("", "r1c6=3 r9c7=5", json!({}), pattern)
}

fn marked() -> (Puzzle, Step) {
    let puzzle = read(json!({"givens": "1..............2", "constraints": [
        {"type": "greater", "cells": ["r1c2", "r2c2"]}, {"type": "difference", "cells": ["r1c2", "r2c2"], "value": 1},
        {"type": "greater", "cells": ["r2c1", "r1c1"]}, {"type": "greater", "cells": ["r2c2", "r2c1"]},
        {"type": "greater", "cells": ["r3c1", "r3c2"]}, {"type": "difference", "cells": ["r3c1", "r3c2"], "value": 1},
        {"type": "sum", "cells": ["r4c2", "r4c3"], "value": 5}, {"type": "thermo", "cells": ["r2c3", "r1c3", "r1c4"]}]}));
    let cells: [Cell; 2] = ["r1c2", "r2c2"].map(|name| name.parse().unwrap());
    let pairs = vec![Pairs { cells, digits: vec![[3, 2], [4, 3]] }];
    let pattern =
        Pattern { cells: cells.into(), pairs, ordered_house: "b1".parse().ok(), ..Pattern::default() };
    (puzzle, made_up("", "r1c2=2 r2c2=4", json!({"constraints": [0, 1]}), pattern))
}

fn in_terminal(puzzle: &Puzzle, step: &Step, reveal: Reveal, colour: bool, width: usize) -> String {
    let style = Style { labels: true, reveal, ..Style::default() };
    terminal::step(puzzle, &Position::start(puzzle), step, style, Terminal { colour, width })
}

#[test]
fn steps_read_without_colour() {
    let (classic, (small, step)) = (read(json!({ "givens": CLASSIC })), marked());
    let pictures = [
        (&classic, hidden_single(), 80),
        (&classic, chain(), 100),
        (&classic, chain(), 40),
        (&small, step, 80),
    ];
    let pictures = pictures.map(|(puzzle, step, width)| {
        let picture = in_terminal(puzzle, &step, Reveal::Everything, false, width);
        assert!(picture.lines().all(|line| line.chars().count() <= width));
        assert!(in_terminal(puzzle, &step, Reveal::Everything, true, width).contains("\x1b["));
        picture
    });
    insta::assert_snapshot!(pictures.join("\n"));
}

#[test]
fn a_hint_does_not_give_the_result_away() {
    let puzzle = read(json!({ "givens": CLASSIC }));
    let other = Step { placements: candidates("r3c2=8"), ..hidden_single() };
    for reveal in [Reveal::Nothing, Reveal::Look, Reveal::Pattern, Reveal::Everything] {
        let draw = |shown: &Step| {
            step(&puzzle, &Position::start(&puzzle), shown, Style { reveal, ..Style::default() })
        };
        assert_eq!(draw(&hidden_single()) == draw(&other), reveal != Reveal::Everything);
    }
}

#[test]
fn a_single_gets_pencil_marks_only_after_an_elimination() {
    let puzzle = read(json!({ "givens": CLASSIC }));
    let mut before = Position::start(&puzzle);
    let needed =
        |before: &Position| Highlights::of(&puzzle, before, &hidden_single(), Style::default()).pencil_marks;
    assert!(!needed(&before));
    before.apply(&[], &candidates("r3c1=8"));
    assert!(needed(&before));
}

#[test]
fn text_stays_text_in_svg() {
    let mut scene = Scene::new(100.0, 20.0);
    scene.text((0.0, 10.0), "<b>&\u{1}", Font::new(9.0));
    let svg = scene.svg("<script>", "a\u{0}b");
    assert!(
        svg.contains("<title>&lt;script&gt;</title><desc>a b</desc>") && svg.contains(">&lt;b&gt;&amp; <")
    );
}

#[test]
fn every_size_and_symbol_set_is_drawn() {
    for (size, symbols) in
        (3..=25).zip([Symbols::Shapes, Symbols::Letters, Symbols::Colours].into_iter().cycle())
    {
        let style = Style { symbols, pencil_marks: Some(true), labels: true, ..Style::default() };
        let svg = puzzle(&read(json!({ "size": size })), style).svg("", "");
        let drawn: usize = ["<text", "<path", "<circle"].iter().map(|tag| svg.matches(tag).count()).sum();
        assert!(drawn > size * size * size && !svg.contains("NaN"), "{size}");
    }
}

#[test]
fn wrapped_lines_fit_and_lose_nothing() {
    let (font, text) =
        (Font::new(10.0), "Every row, column and box holds each digit once. Unbreakablelongword");
    let lines = font.wrap(text, 70.0);
    assert!(lines.iter().all(|line| font.width(line) <= 70.1));
    assert_eq!(lines.concat().replace(' ', ""), text.replace(' ', ""));
}

#[test]
fn a_hasse_diagram_leaves_out_lines_that_follow() {
    assert_eq!(hasse_levels(3, &[(2, 1), (1, 0), (2, 0)]), Some((vec![0, 1, 2], vec![(2, 1), (1, 0)])));
    assert_eq!(hasse_levels(2, &[(0, 1), (1, 0)]), None);
}

#[cfg(feature = "pdf")]
#[test]
fn a_pdf_is_small_and_repeatable() {
    let mut page = Scene::new(595.0, 842.0);
    page.fit(puzzle(&read(json!({ "givens": CLASSIC })), Style::default()), (50.0, 50.0), (400.0, 400.0));
    let pages = [page, Scene::new(612.0, 792.0)];
    let bytes = pdf::document("Test", &pages, &[("First", 0)]).unwrap();
    assert!(bytes.starts_with(b"%PDF") && bytes.len() < 30_000);
    assert_eq!(Ok(bytes), pdf::document("Test", &pages, &[("First", 0)]));
}

#[test]
fn a_picture_closes_only_the_cells_that_the_words_rule_out() {
    let request =
        crate::Request { kind: Some(crate::Kind::GreaterThan), size: Some(6), ..Default::default() };
    let puzzle = crate::Generator::new(&request).unwrap().puzzles().next().unwrap();
    let explanation = crate::explain(&puzzle, &Default::default());
    let steps = explanation.steps.iter().zip(explanation.positions());
    let mut checked = 0;
    for (step, before) in steps.filter(|(step, _)| step.pattern.phrase.key == "extreme-cell") {
        let shown = super::Highlights::of(&puzzle, &before, step, Style::default());
        for cell in (0..36).filter(|&cell| shown.closes(cell)) {
            assert!(step.text.contains(&before.layout.cell(cell).to_string()), "{}", step.text);
            checked += 1;
        }
    }
    assert!(checked > 0);
}
