//! What stands beside the grid: the order of a house's signs, or the pairs that marks still allow.

use super::glyphs;
use super::hasse::{HasseNode, hasse_diagram};
use super::highlights::points_at_answer;
use super::overlay::CROSS;
use super::scene::{Colour, Paint, Scene};
use super::text::Font;
use super::{Reveal, Style};
use crate::proof::{Pairs, Step};
use crate::puzzle::symbols::Symbols;
use crate::puzzle::{Basis, Candidate, House, Mark, Position, Puzzle};

const GAP: f32 = 24.0;
/// The side of one square in a table of pairs.
const SQUARE: f32 = 28.0;
const PAIRS_IN_A_LINE: usize = 6;

pub(super) fn beside(board: Scene, puzzle: &Puzzle, before: &Position, step: &Step, style: Style) -> Scene {
    let symbols = style.symbols.for_size(puzzle.size());
    let order = step.pattern.ordered_house.and_then(|house| order(puzzle, before, step, house, style));
    let gone = if style.reveal == Reveal::Everything { &step.eliminations[..] } else { &[] };
    let panels: Vec<Scene> =
        order.into_iter().chain(step.pattern.pairs.iter().map(|pairs| table(pairs, gone, symbols))).collect();
    if panels.is_empty() {
        return board;
    }
    let mut column = Scene::new(0.0, -GAP);
    for panel in panels {
        let top = column.height + GAP;
        (column.width, column.height) = (column.width.max(panel.width), top + panel.height);
        column.place(panel, (0.0, top), 1.0);
    }
    let wanted = (board.width / 480.0).max(0.85);
    let scale = (board.height / column.height).min(board.width * 0.7 / column.width).min(wanted);
    let mut scene = Scene::new(board.width + GAP + column.width * scale, board.height);
    let at = (board.width + GAP, (board.height - column.height * scale) / 2.0);
    scene.place(board, (0.0, 0.0), 1.0);
    scene.place(column, at, scale);
    scene
}

/// Filled cells fade, so that the lowest and highest open cells stand out.
fn order(puzzle: &Puzzle, before: &Position, step: &Step, house: House, style: Style) -> Option<Scene> {
    let cells = before.layout.cells_of(house);
    let symbols = style.symbols.for_size(puzzle.size());
    let is_secret = style.reveal < Reveal::Everything && points_at_answer(before, step);
    let node = |&index: &usize| {
        let cell = before.layout.cell(index);
        let plain = HasseNode::plain(cell.to_string());
        let placed =
            step.placements.iter().any(|placed| placed.cell == cell) && style.reveal == Reveal::Everything;
        match before.values[index] {
            0 if placed => HasseNode { paint: Paint::fill(Colour::GREEN), ink: Colour::WHITE, ..plain },
            0 if step.pattern.cells.contains(&cell) && !is_secret => {
                HasseNode { paint: Paint::fill(Colour::PALE_BLUE).outlined(Colour::BLUE, 3.0), ..plain }
            }
            0 => plain,
            digit => HasseNode {
                label: symbols.character(digit).to_string(),
                paint: Paint::fill(Colour(0xe8e8e8)),
                ink: Colour::GREY,
            },
        }
    };
    let place = |cell| cells.iter().position(|&other| other == cell);
    let signs = puzzle.relations().filter(|r| matches!(r.basis, Basis::Marked { mark: Mark::Greater, .. }));
    let signs: Vec<_> = signs.filter_map(|sign| place(sign.cells[0]).zip(place(sign.cells[1]))).collect();
    hasse_diagram(&cells.iter().map(node).collect::<Vec<_>>(), &signs)
}

/// Each pair is a domino, with the first cell's digit above the second's. One that needs a
/// candidate that is `gone` is struck through.
fn table(pairs: &Pairs, gone: &[Candidate], symbols: Symbols) -> Scene {
    let name = Font::new(16.0).right();
    let names = pairs.cells.map(|cell| cell.to_string());
    let left = name.width(&names[0]).max(name.width(&names[1])) + 10.0;
    let (across, down) = (SQUARE + 6.0, 2.0 * SQUARE + 8.0);
    let lines = pairs.digits.len().div_ceil(PAIRS_IN_A_LINE).max(1);
    let mut scene =
        Scene::new(left + across * pairs.digits.len().min(PAIRS_IN_A_LINE) as f32, down * lines as f32);
    for (text, row) in names.iter().zip([0.5, 1.5]) {
        scene.text((left - 8.0, 4.0 + row * SQUARE + name.capital_height() / 2.0), text, name);
    }
    for (index, digits) in pairs.digits.iter().enumerate() {
        let (x, y) =
            (left + (index % PAIRS_IN_A_LINE) as f32 * across, 4.0 + (index / PAIRS_IN_A_LINE) as f32 * down);
        scene.rounded((x, y), (SQUARE, 2.0 * SQUARE), 5.0, Paint::line(Colour::BLUE, 1.6));
        scene.line(&[(x + 5.0, y + SQUARE), (x + SQUARE - 5.0, y + SQUARE)], Paint::line(Colour::BLUE, 1.6));
        for (&digit, row) in digits.iter().zip([0.5, 1.5]) {
            glyphs::draw(&mut scene, (x + SQUARE / 2.0, y + row * SQUARE), symbols, digit, Font::new(19.0));
        }
        if pairs.cells.iter().zip(digits).any(|(&cell, &digit)| gone.contains(&Candidate { cell, digit })) {
            scene.line(&[(x, y + 2.0 * SQUARE), (x + SQUARE, y)], Paint::line(CROSS, 2.4));
        }
    }
    scene
}
