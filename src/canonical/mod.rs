//! One standard form for all the puzzles that are the same in disguise.
//!
//! A classic grid may be relabelled, transposed, and have its bands, stacks and lines shuffled. Any
//! other puzzle may be turned and reflected, and its digits changed as far as its rules allow.

mod lines;
mod symmetry;
#[cfg(test)]
mod tests;

pub(crate) use symmetry::Symmetry;

use crate::digits::Digits;
use crate::puzzle::{Boxes, Constraint, Puzzle};

/// Equal for two puzzles exactly when they are the same in disguise.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Key {
    boxes: Vec<u8>,
    givens: Vec<u8>,
    candidates: Vec<Digits>,
    constraints: Vec<Constraint>,
}

impl Key {
    /// What a symmetry makes of a puzzle, without the cost of building its houses.
    fn new(puzzle: &Puzzle, symmetry: &Symmetry) -> Self {
        let boxes = match symmetry.boxes(&puzzle.layout().boxes) {
            Boxes::None => vec![],
            Boxes::Rectangles { rows, .. } => vec![rows as u8],
            Boxes::Jigsaw(regions) => regions,
        };
        let mut constraints: Vec<_> =
            puzzle.constraints().iter().map(|rule| symmetry.constraint(rule)).collect();
        constraints.sort_unstable();
        Self {
            boxes,
            givens: symmetry.grid(puzzle.givens()),
            candidates: symmetry.candidates(puzzle.candidates()),
            constraints,
        }
    }
}

/// The symmetry that takes a puzzle to its standard form.
pub(crate) fn form(puzzle: &Puzzle) -> Symmetry {
    if let (true, &Boxes::Rectangles { rows, columns }) = (puzzle.is_classic(), &puzzle.layout().boxes) {
        return lines::form(puzzle, [rows, columns]);
    }
    let mut choices = vec![];
    for turned in (0..8).map(|turn| Symmetry::turn(puzzle.size(), turn)) {
        if puzzle.relations().is_empty() {
            choices.push(turned.relabelled_in_order(puzzle));
            continue;
        }
        if symmetry::allows_reversal(puzzle) {
            choices.push(turned.clone().reversed());
        }
        choices.push(turned);
    }
    let best = choices.into_iter().min_by_key(|symmetry| Key::new(puzzle, symmetry));
    best.unwrap_or_else(|| Symmetry::identity(puzzle.size()))
}

/// A value for finding duplicates.
pub(crate) fn key(puzzle: &Puzzle) -> Key {
    Key::new(puzzle, &form(puzzle))
}
