//! The sets that a step's words name: each has its own colour, outline and letter.

use super::board::Board;
use super::highlights::Highlights;
use super::overlay::ring_radius;
use super::scene::{Colour, Paint, Scene};
use crate::puzzle::digits::Digits;
use crate::puzzle::{Candidate, Position};

/// A line and a tint. Red and green are kept for what a step removes and places.
const COLOURS: [[u32; 2]; 6] = [
    [0x17508c, 0xdbe9ff],
    [0xa85200, 0xffe6c7],
    [0x6a3d9a, 0xeee0fa],
    [0x00706b, 0xd2f2ee],
    [0x6b6200, 0xf5f0b8],
    [0x4a4a4a, 0xe6e6e6],
];

fn colours(index: usize) -> [Colour; 2] {
    COLOURS[index % COLOURS.len()].map(Colour)
}

pub(super) fn tints(scene: &mut Scene, board: &Board, shown: &Highlights) {
    for (index, (_, cells)) in shown.sets.iter().enumerate() {
        board.tint(scene, cells.iter().map(|cell| cell.index(board.layout.size)), colours(index)[1]);
    }
}

/// Every second outline is dashed, and one that shares cells with an earlier one lies inside it.
pub(super) fn outlines(scene: &mut Scene, board: &Board, shown: &Highlights) {
    for (index, (_, cells)) in shown.sets.iter().enumerate() {
        let overlaps =
            shown.sets[..index].iter().any(|(_, earlier)| earlier.iter().any(|cell| cells.contains(cell)));
        let paint = Paint::line(colours(index)[0], 2.2);
        board.inset_outline(
            scene,
            cells,
            if overlaps { 5.0 } else { 2.6 },
            if index % 2 == 1 { paint.dashed() } else { paint },
        );
    }
}

/// Each letter takes the place of a pencil mark that its cell has lost. Gives those places.
pub(super) fn letters(
    scene: &mut Scene,
    board: &Board,
    position: &Position,
    shown: &Highlights,
) -> Vec<Candidate> {
    let (half, mut taken) = (ring_radius(board) * 0.8, vec![]);
    for (index, (letter, cells)) in shown.sets.iter().enumerate() {
        for &cell in cells {
            let lost = Digits::up_to(board.layout.size) - position.candidates[position.index(cell)];
            let Some(free) =
                lost.iter().map(|digit| Candidate { cell, digit }).find(|free| !taken.contains(free))
            else {
                continue;
            };
            taken.push(free);
            let (x, y) = board.spot(free);
            scene.rounded(
                (x - half, y - half),
                (2.0 * half, 2.0 * half),
                3.0,
                Paint::fill(colours(index)[0]),
            );
            scene.label((x, y), letter, board.pencil().bold().coloured(Colour::WHITE));
        }
    }
    taken
}
