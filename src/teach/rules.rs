//! The rules of a puzzle, in words and pictures.

use itertools::Itertools;

use super::handout::{Block, Figure};
use crate::formats::drawing;
use crate::present::render::{self, Style, symbol_character};
use crate::puzzle::symbols::{COLOURS, Symbols};
use crate::puzzle::{Boxes, Constraint, Mark, Puzzle};

/// What one of the things in the cells is called.
pub(super) fn noun(symbols: Symbols) -> &'static str {
    match symbols {
        Symbols::Digits => "digit",
        Symbols::Letters => "letter",
        Symbols::Colours => "colour",
        Symbols::Shapes => "shape",
    }
}

fn of_houses(puzzle: &Puzzle, symbols: Symbols) -> String {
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
    if symbols == Symbols::Colours {
        // In black and white only the shapes tell the colours apart.
        sentences.push(format!(
            "{}.",
            (1..=size).map(|n| format!("{} is {}", sign(n), COLOURS[n - 1])).join(", ")
        ));
    }
    if symbols != Symbols::Digits && puzzle.reads_values() {
        sentences
            .push(format!("They count as {}.", (1..=size).map(|n| format!("{} = {n}", sign(n))).join(", ")));
    }
    if puzzle.layout().diagonals {
        sentences.push("So do both long diagonals.".into());
    }
    sentences.join(" ")
}

/// Puzzles that agree in this can share one statement of their rules.
pub(super) fn family(puzzle: &Puzzle, symbols: Symbols) -> (String, Vec<Mark>) {
    (of_houses(puzzle, symbols), complete_marks(puzzle))
}

/// The marks that are shown wherever they hold.
fn complete_marks(puzzle: &Puzzle) -> Vec<Mark> {
    let names = puzzle.constraints().iter().flat_map(|constraint| match constraint {
        Constraint::AllMarked { marks } => &marks[..],
        _ => &[],
    });
    names.filter_map(|name| name.parse().ok()).collect()
}

/// The rules of some puzzles of one [`family`].
pub(super) fn in_words(puzzles: &[&Puzzle], symbols: Symbols) -> String {
    let Some(first) = puzzles.first() else { return String::new() };
    let mut meanings = vec![];
    for puzzle in puzzles {
        let (thermometers, others): (Vec<_>, Vec<_>) =
            puzzle.constraints().iter().partition(|one| matches!(one, Constraint::Thermo { .. }));
        let marks =
            others.iter().flat_map(|one| one.marks()).map(|(mark, _)| mark).chain(complete_marks(puzzle));
        meanings.extend(marks.unique().map(|mark| meaning(puzzle, mark)));
        meanings.extend(
            thermometers.first().map(|_| "Along a thermometer the cells grow, from the bulb to the tip."),
        );
    }
    let complete = complete_marks(first)
        .first()
        .map(|_| "Every such mark is shown, so neighbours without one do not fit it.");
    [&*of_houses(first, symbols)]
        .into_iter()
        .chain(meanings.into_iter().sorted().dedup())
        .chain(complete)
        .join(" ")
}

fn meaning(puzzle: &Puzzle, mark: Mark) -> &'static str {
    match (mark, render::is_printed_as_number(puzzle, mark)) {
        (Mark::Greater, _) => "A sign between two cells opens towards the greater and points at the smaller.",
        (Mark::Difference(_), true) => {
            "A number between two cells is their difference: the greater minus the smaller."
        }
        (Mark::Difference(_), false) => "At a white dot, the two cells differ by 1.",
        (Mark::Ratio(2), _) => "At a black dot, one cell is double the other.",
        (Mark::Ratio(_), _) => "At a mark with ×, one cell is that many times the other.",
        (Mark::Sum(_), true) => "At a mark with +, the two cells have that sum.",
        (Mark::Sum(_), false) => "At an X, the two cells add up to 10, and at a V to 5.",
    }
}

/// The rules in words, then a row, a column and a box that obey them, and each sort of mark.
pub(super) fn in_pictures(puzzle: &Puzzle, solution: &[u8], symbols: Symbols) -> [Block; 3] {
    let (layout, size) = (puzzle.layout(), puzzle.size());
    let plain = Puzzle::new(size, layout.boxes.clone(), vec![0; size * size], vec![]);
    let plain = plain.as_ref().unwrap_or(puzzle);
    let houses = [("row", 1), ("column", size + 1), ("box", 2 * size)];
    let house = |(name, house): (&str, usize)| {
        let shown = |cell: usize| if layout.houses[house].contains(&cell) { solution[cell] } else { 0 };
        let digits = (0..size * size).map(shown).collect_vec();
        let style = Style { symbols, ..Style::default() };
        let scene = render::house(&plain.with_givens(digits.clone()), layout.house(house), style);
        Figure::new(scene, drawing::write(plain, &digits, symbols)).saying(format!("Once in each {name}"))
    };
    let mark = |(scene, [a, b], marks): (_, [u8; 2], Vec<Mark>)| {
        let (high, low) = (a.max(b), a.min(b));
        let fact = |mark: &Mark| match mark {
            Mark::Greater => format!("{a} is {} than {b}", if a > b { "greater" } else { "less" }),
            Mark::Difference(value) => format!("{high} − {low} = {value}"),
            Mark::Ratio(value) => format!("{low} × {value} = {high}"),
            Mark::Sum(value) => format!("{a} + {b} = {value}"),
        };
        Figure::new(scene, format!("[{a}] [{b}]")).saying(marks.iter().map(fact).join(", and "))
    };
    let houses = houses.into_iter().take(if layout.boxes == Boxes::None { 2 } else { 3 }).map(house);
    let figures = houses
        .chain(render::mark_samples(puzzle, solution, symbols).into_iter().take(2).map(mark))
        .collect_vec();
    let rows = Block::Rows { columns: figures.len(), figures, height: 104.0 };
    [Block::heading("The rules"), Block::Paragraph(in_words(&[puzzle], symbols)), rows]
}
