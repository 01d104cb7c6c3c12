//! One standard form for all the puzzles that are the same in disguise.
//!
//! A classic grid may be relabelled, transposed, and have its bands, stacks and lines shuffled. Any
//! other puzzle may be turned and reflected, and its digits changed as far as its rules allow.

mod disguise;
mod lines;
#[cfg(test)]
mod tests;

pub(crate) use disguise::Disguise;

use crate::puzzle::digits::Digits;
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
    /// What a disguise makes of a puzzle, without the cost of building its houses.
    fn new(puzzle: &Puzzle, disguise: &Disguise) -> Self {
        let boxes = match disguise.boxes(&puzzle.layout().boxes) {
            Boxes::None => vec![],
            Boxes::Rectangles { rows, .. } => vec![rows as u8],
            Boxes::Jigsaw(regions) => regions,
        };
        let mut constraints: Vec<_> =
            puzzle.constraints().iter().map(|rule| disguise.constraint(rule)).collect();
        constraints.sort_unstable();
        Self {
            boxes,
            givens: disguise.grid(puzzle.givens()),
            candidates: disguise.candidates(puzzle.candidates()),
            constraints,
        }
    }
}

/// The disguise that takes a puzzle to its standard form.
pub(crate) fn form(puzzle: &Puzzle) -> Disguise {
    if let (true, &Boxes::Rectangles { rows, columns }) = (puzzle.is_classic(), &puzzle.layout().boxes) {
        return lines::form(puzzle, [rows, columns]);
    }
    let mut choices = vec![];
    for turned in (0..8).map(|turn| Disguise::turn(puzzle.size(), turn)) {
        if !puzzle.reads_values() {
            choices.push(turned.relabelled_in_order(puzzle));
            continue;
        }
        if disguise::allows_reversal(puzzle) {
            choices.push(turned.clone().reversed());
        }
        choices.push(turned);
    }
    let best = choices.into_iter().min_by_key(|disguise| Key::new(puzzle, disguise));
    best.unwrap_or_else(|| Disguise::identity(puzzle.size()))
}

/// A value for finding duplicates.
pub(crate) fn key(puzzle: &Puzzle) -> Key {
    Key::new(puzzle, &form(puzzle))
}

/// Equal for two puzzles whose solutions are one grid in disguise. None for a grid under 8x8, which
/// has so few solutions that puzzles must share them.
pub(crate) fn solution_key(puzzle: &Puzzle, solution: &[u8]) -> Option<Key> {
    let plain = Puzzle::new(puzzle.size(), puzzle.layout().boxes.clone(), solution.to_vec(), vec![]).ok()?;
    (plain.size() >= 8).then(|| key(&plain))
}
