//! The further houses that other formats call by a name: a diagonal, disjoint groups, Windoku's windows.

use itertools::{Itertools, iproduct};

use super::ReadError;
use super::error::refuse;
use crate::message;
use crate::puzzle::{Boxes, Cell, Constraint, Puzzle};

fn house(size: usize, cells: impl Iterator<Item = usize>) -> Constraint {
    Constraint::House { cells: cells.sorted().map(|cell| Cell::at(cell, size)).collect() }
}

/// A house with its cells in reading order, as all those made here are.
pub(super) fn sorted(constraint: &Constraint) -> Constraint {
    match constraint {
        Constraint::House { cells } => Constraint::House { cells: cells.iter().copied().sorted().collect() },
        other => other.clone(),
    }
}

/// The diagonal from the top left, and the one from the top right.
pub(super) fn diagonals(size: usize) -> [Constraint; 2] {
    [
        house(size, (0..size).map(|row| row * size + row)),
        house(size, (0..size).map(|row| row * size + size - 1 - row)),
    ]
}

/// The cells that stand first in their boxes, those that stand second, and so on.
pub(super) fn disjoint_groups(size: usize, boxes: &Boxes) -> Result<Vec<Constraint>, ReadError> {
    if *boxes == Boxes::None {
        refuse!(message!("groups-without-boxes"));
    }
    let empty = Puzzle::new(size, boxes.clone(), vec![0; size * size], vec![])?;
    let members = (0..size * size).into_group_map_by(|&cell| empty.layout().box_of(cell));
    Ok((0..size).map(|place| house(size, members.values().map(|cells| cells[place]))).collect())
}

/// The disjoint groups, if the puzzle has them all as houses.
pub(super) fn groups_of(puzzle: &Puzzle) -> Vec<Constraint> {
    let own = puzzle
        .constraints()
        .iter()
        .filter(|one| matches!(one, Constraint::House { .. }))
        .map(sorted)
        .collect_vec();
    let groups =
        (own.len() >= puzzle.size()).then(|| disjoint_groups(puzzle.size(), &puzzle.layout().boxes).ok());
    groups.flatten().filter(|groups| groups.iter().all(|group| own.contains(group))).unwrap_or_default()
}

/// The square windows that stand one cell apart, and one cell from the edge.
pub(super) fn windows(size: usize) -> Result<Vec<Constraint>, ReadError> {
    let side = size.isqrt();
    if side * side != size {
        refuse!(message!("windows-do-not-fit"));
    }
    let corners = (0..side - 1).map(|index| 1 + index * (side + 1));
    let window = |(top, left)| {
        house(size, iproduct!(top..top + side, left..left + side).map(|(row, column)| row * size + column))
    };
    Ok(iproduct!(corners.clone(), corners).map(window).collect())
}
