//! The pictures that the page shows, as SVG.

use serde_json::{Map, Value, json};

use crate::jobs::options::Options;
use crate::present::document::step_style;
use crate::present::render::{self, CELL, MARGIN, Reveal};
use crate::proof::Step;
use crate::puzzle::{Position, Puzzle};

/// What it takes to build a grid to play on: its picture without digits, and the symbols to put there.
pub(super) fn board(puzzle: &Puzzle, options: &Options) -> Value {
    let (layout, size) = (puzzle.layout(), puzzle.size());
    let speaker = options.speaker(layout);
    let scene =
        render::puzzle(&puzzle.with_givens(vec![0; size * size]), step_style(options, Reveal::Nothing));
    let side = size as f32 * CELL;
    let symbol = |digit| {
        let name = speaker.digit(digit);
        json!({ "picture": render::symbol_tile(speaker.symbols, digit).svg(&name, ""), "name": name })
    };
    let houses = layout.houses.iter().enumerate();
    json!({
        "picture": scene.svg("", ""),
        "start": (scene.width - MARGIN - side) / scene.width,
        "side": side / scene.width,
        "symbols": Value::from_iter((1..=size as u8).map(symbol)),
        "houses": Map::from_iter(houses.map(|(index, cells)| (layout.house(index).to_string(), json!(cells)))),
    })
}

/// A picture for each of the steps, which follow one another from `start`.
pub(super) fn of_steps(puzzle: &Puzzle, start: &Puzzle, steps: &[Step], options: &Options) -> Value {
    let (mut position, style) = (Position::start(start), step_style(options, Reveal::Everything));
    let picture = |step: &Step| {
        let scene = render::step(puzzle, &position, step, style);
        position.apply(&step.placements, &step.eliminations);
        scene.svg(&step.name, "")
    };
    steps.iter().map(picture).collect()
}
