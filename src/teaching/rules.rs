//! The rules of a puzzle, in words.

use itertools::Itertools;

use crate::puzzle::{Boxes, Constraint, Mark, Puzzle};
use crate::render::{self, symbol_character};
use crate::symbols::Symbols;

/// What one of the things in the cells is called.
pub(super) fn noun(symbols: Symbols) -> &'static str {
    match symbols {
        Symbols::Digits => "digit",
        Symbols::Letters => "letter",
        Symbols::Colours => "colour",
        Symbols::Shapes => "shape",
    }
}

pub(super) fn in_words(puzzle: &Puzzle, symbols: Symbols) -> String {
    let (size, symbols) = (puzzle.size(), symbols.for_size(puzzle.size()));
    let houses = match puzzle.layout().boxes {
        Boxes::None => "row and column",
        Boxes::Jigsaw(_) => "row, column and outlined region",
        Boxes::Rectangles { .. } => "row, column and box",
    };
    let sign = |digit: usize| symbol_character(symbols, digit as u8);
    let all = match symbols {
        Symbols::Digits if size > 9 => format!("each of {}", (1..=size).map(sign).join(" ")),
        Symbols::Digits | Symbols::Letters => {
            format!("each {} from {} to {}", noun(symbols), sign(1), sign(size))
        }
        _ => format!("each of the {size} {}s", noun(symbols)),
    };
    let mut sentences = vec![format!("Fill the grid so that every {houses} has {all} exactly once.")];
    if symbols != Symbols::Digits && !puzzle.relations().is_empty() {
        sentences
            .push(format!("They count as {}.", (1..=size).map(|n| format!("{} = {n}", sign(n))).join(", ")));
    }
    let constraints = puzzle.constraints();
    sentences.extend(constraints.iter().map(|one| rule(puzzle, one)).unique().map(String::from));
    sentences.join(" ")
}

fn rule(puzzle: &Puzzle, constraint: &Constraint) -> &'static str {
    let is_plain = |mark| render::is_printed_as_number(puzzle, mark);
    match *constraint {
        Constraint::Greater { .. } => {
            "A sign between two cells opens towards the greater and points at the smaller."
        }
        Constraint::Difference { value, .. } if is_plain(Mark::Difference(value)) => {
            "A number between two cells is their difference: the greater minus the smaller."
        }
        Constraint::Difference { .. } => "Cells with a white dot between them differ by 1.",
        Constraint::Ratio { value: 2, .. } => "At a black dot, one cell is double the other.",
        Constraint::Ratio { .. } => "At a mark with ×, one cell is that many times the other.",
        Constraint::Sum { value, .. } if is_plain(Mark::Sum(value)) => {
            "At a mark with +, the two cells have that sum."
        }
        Constraint::Sum { .. } => "Cells with an X between them add up to 10, and with a V to 5.",
        Constraint::Thermo { .. } => "Along a thermometer the cells grow, from the bulb to the tip.",
        Constraint::Diagonals => "Both long diagonals follow the same rule as a row.",
        Constraint::AllMarked { .. } => "Every such mark is shown: neighbours without one do not fit it.",
    }
}
