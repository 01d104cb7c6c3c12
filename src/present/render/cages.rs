//! Cages as players know them: dashed, with the sum in the corner. Other totals have a thin outline.

use itertools::Itertools;

use super::board::{Board, CELL};
use super::highlights::Highlights;
use super::scene::{Colour, Paint, Scene};
use super::text::Font;
use crate::message;
use crate::messages::Language;
use crate::puzzle::{Cell, Constraint, Puzzle};
use crate::wording::rules::diagonal_of;

const INSET: f32 = 5.0;
const INNIE: [Colour; 2] = [Colour::BLUE, Colour::PALE_BLUE];
const OUTIE: [Colour; 2] = [Colour::PURPLE, Colour::PALE_PURPLE];

pub(super) struct Cage<'a> {
    pub constraint: usize,
    pub cells: &'a [Cell],
    pub corner: Cell,
    /// What the corner says, which may be nothing.
    pub label: String,
    pub is_dashed: bool,
}

pub(super) fn of(puzzle: &Puzzle) -> impl Iterator<Item = Cage<'_>> {
    puzzle.constraints().iter().enumerate().filter_map(|(constraint, written)| {
        let (label, is_dashed) = match written {
            Constraint::Cage { sum, .. } => (sum.iter().join(""), true),
            Constraint::Total { cells, sum } if diagonal_of(cells, puzzle.size()).is_none() => {
                (format!("={sum}"), false)
            }
            _ => return None,
        };
        let cells = written.cells();
        Some(Cage { constraint, cells, corner: *cells.iter().min()?, label, is_dashed })
    })
}

/// A cage that shares cells with earlier ones lies inside them.
pub(super) fn outlines(scene: &mut Scene, board: &Board, puzzle: &Puzzle, shown: &Highlights) {
    let mut layers = vec![0_u8; puzzle.givens().len()];
    for cage in of(puzzle) {
        let cells = || cage.cells.iter().map(|cell| cell.index(puzzle.size()));
        let layer = cells().map(|cell| layers[cell]).max().unwrap_or(0).min(2);
        cells().for_each(|cell| layers[cell] = layer + 1);
        let paint = match shown.constraints.contains(&cage.constraint) {
            true => Paint::line(Colour::BLUE, 2.0),
            false => Paint::line(Colour(0x333333), 1.1),
        };
        let inset = INSET + 2.8 * f32::from(layer);
        board.inset_outline(scene, cage.cells, inset, if cage.is_dashed { paint.dashed() } else { paint });
    }
}

/// A sum that the step uses is white on blue.
pub(super) fn sums(scene: &mut Scene, board: &Board, puzzle: &Puzzle, shown: &Highlights) {
    let font = Font::new(if shown.pencil_marks || !shown.roles.is_empty() { 12.5 } else { 15.0 }).bold();
    let mut taken = vec![0.0; puzzle.givens().len()];
    for cage in of(puzzle).filter(|cage| !cage.label.is_empty()) {
        let ((x, y), taken) = (board.centre(cage.corner), &mut taken[cage.corner.index(puzzle.size())]);
        let at = (x - CELL / 2.0 + 2.4 + *taken, y - CELL / 2.0 + 2.4);
        let size = (font.width(&cage.label) + 3.0, font.capital_height() + 4.0);
        let is_used = shown.constraints.contains(&cage.constraint);
        let [ground, ink] =
            if is_used { [Colour::BLUE, Colour::WHITE] } else { [Colour::WHITE, Colour::INK] };
        scene.rectangle(at, size, Paint::fill(ground));
        scene.label((at.0 + size.0 / 2.0, at.1 + size.1 / 2.0), &cage.label, font.coloured(ink));
        *taken += size.0 + 3.0;
    }
}

pub(super) fn overhang_tints(scene: &mut Scene, board: &Board, shown: &Highlights) {
    for (cells, [_, tint]) in shown.overhang.into_iter().zip([INNIE, OUTIE]) {
        board.tint(scene, cells.iter().map(|cell| cell.index(board.layout.size)), tint);
    }
}

/// Innies and outies are outlined, and say which they are.
pub(super) fn overhang(scene: &mut Scene, board: &Board, shown: &Highlights, language: Language) {
    let font = Font::new(9.0).bold().coloured(Colour::WHITE);
    let sides = [(INNIE, "picture-innie"), (OUTIE, "picture-outie")];
    for (cells, ([ink, _], name)) in shown.overhang.into_iter().zip(sides) {
        board.inset_outline(scene, cells, 1.6, Paint::line(ink, 3.2));
        for (x, y) in cells.iter().map(|&cell| board.centre(cell)) {
            let name = message!(name).in_language(language);
            let (right, top, width) = (x + CELL / 2.0 - 1.0, y - CELL / 2.0 + 1.0, font.width(&name) + 5.0);
            scene.rectangle((right - width, top), (width, 11.0), Paint::fill(ink));
            scene.label((right - width / 2.0, top + 5.2), &name, font);
        }
    }
}
