//! Clues outside the grid: a sandwich's sum, and a diagonal's with its small arrow.

use std::collections::HashMap;

use super::board::{Board, CELL};
use super::highlights::Highlights;
use super::scene::{Colour, Paint, Scene};
use super::text::Font;
use crate::puzzle::{Constraint, House, Puzzle};
use crate::wording::rules::diagonal_of;

/// The room that they take beside the grid.
const ROOM: f32 = 46.0;

struct Clue {
    constraint: usize,
    sum: u16,
    /// The row and column of its first cell, and the steps down and across from there.
    start: [isize; 2],
    way: [isize; 2],
}

impl Clue {
    /// The row and column where it stands, one of which is 0 or past the last.
    fn place(&self) -> [isize; 2] {
        [0, 1].map(|axis| self.start[axis] - self.way[axis])
    }
}

fn clues(puzzle: &Puzzle) -> impl Iterator<Item = Clue> {
    puzzle.constraints().iter().enumerate().filter_map(|(constraint, written)| {
        let (sum, start, way) = match *written {
            Constraint::Sandwich { house: House::Row(row), sum } => (sum, [row.into(), 1], [0, 1]),
            Constraint::Sandwich { house: House::Column(column), sum } => (sum, [1, column.into()], [1, 0]),
            Constraint::Total { ref cells, sum } => {
                let way = diagonal_of(cells, puzzle.size())?;
                (sum, [cells[0].row() as isize, cells[0].column() as isize], way)
            }
            _ => return None,
        };
        Some(Clue { constraint, sum, start, way })
    })
}

/// The room needed above and to the left of the grid, and below and to the right.
pub(super) fn room(puzzle: &Puzzle) -> [f32; 2] {
    [0, puzzle.size() as isize + 1]
        .map(|edge| if clues(puzzle).any(|clue| clue.place().contains(&edge)) { ROOM } else { 0.0 })
}

/// A clue that the step uses is white on blue.
pub(super) fn draw(scene: &mut Scene, board: &Board, puzzle: &Puzzle, shown: &Highlights) {
    let mut sharing = HashMap::<_, usize>::new();
    clues(puzzle).for_each(|clue| *sharing.entry(clue.place()).or_default() += 1);
    for clue in clues(puzzle) {
        let [down, across] = clue.way.map(|step| step as f32);
        let origin = board.corner(0, 0).0;
        // Where the line of cells enters the grid.
        let [y, x] =
            [0, 1].map(|axis| origin + CELL * (clue.start[axis] as f32 - 0.5 - clue.way[axis] as f32 / 2.0));
        let back = |distance: f32| (x - across * distance, y - down * distance);
        let (is_diagonal, is_crowded) = (!clue.way.contains(&0), sharing[&clue.place()] > 1);
        let (distance, size) = match (is_diagonal, is_crowded) {
            (true, false) => (27.0, 21.0),
            (true, true) => (17.0, 12.0),
            (false, false) => (22.0, 23.0),
            (false, true) => (36.0, 15.0),
        };
        let (at, text, font) = (back(distance), clue.sum.to_string(), Font::new(size).bold());
        let is_used = shown.constraints.contains(&clue.constraint);
        if is_used {
            let half = (font.width(&text) / 2.0 + 3.0, font.capital_height() / 2.0 + 3.5);
            scene.rounded(
                (at.0 - half.0, at.1 - half.1),
                (2.0 * half.0, 2.0 * half.1),
                5.0,
                Paint::fill(Colour::BLUE),
            );
        }
        scene.label(at, &text, font.coloured(if is_used { Colour::WHITE } else { Colour::INK }));
        if is_diagonal {
            let (paint, tip) =
                (Paint::line(if is_used { Colour::BLUE } else { Colour::INK }, 1.8), back(4.5));
            scene.line(&[back(if is_crowded { 11.0 } else { 15.0 }), tip], paint);
            scene.line(&[(tip.0 - across * 6.0, tip.1), tip, (tip.0, tip.1 - down * 6.0)], paint);
        }
    }
}
