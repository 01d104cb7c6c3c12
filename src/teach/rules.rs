//! The rules of a puzzle, as a lesson shows them.

use itertools::Itertools;

use super::{Purpose, Section};
use crate::message;
use crate::messages::Message;
use crate::present::render::{MarkedPair, Style};
use crate::present::{Figure, Picture, Subject};
use crate::puzzle::symbols::Symbols;
use crate::puzzle::{Boxes, Constraint, Mark, Puzzle};
use crate::wording::rules::{in_words, type_of};

/// The rules in words, then a row, a column and a box that obey them, and each sort of mark.
pub(super) fn in_pictures(puzzle: &Puzzle, solution: &[u8], symbols: Symbols) -> Section {
    let (layout, size) = (puzzle.layout(), puzzle.size());
    let plain = Puzzle::new(size, layout.boxes.clone(), vec![0; size * size], vec![]);
    let plain = plain.as_ref().unwrap_or(puzzle);
    let house = |(sort, house): (&str, usize)| {
        let shown = |cell: usize| if layout.houses[house].contains(&cell) { solution[cell] } else { 0 };
        let puzzle = plain.with_givens((0..size * size).map(shown).collect()).into();
        Figure::new(Subject::House { puzzle, house: layout.house(house), symbols })
            .saying(message!("once-in-each", sort))
    };
    let mark = |pair: MarkedPair| {
        let facts = pair.marks.iter().map(|&mark| fact(mark, pair.digits));
        let facts = facts.reduce(|first, next| message!("fact-both", first, next));
        Figure::new(Subject::Pair { pair, symbols }).saying(facts)
    };
    let clue = clue(puzzle, solution, symbols);
    let houses = [("row", 1), ("column", size + 1), ("box", 2 * size)].into_iter();
    Section::new(Purpose::Rules)
        .saying(in_words(&[puzzle], symbols))
        .showing(houses.take(if layout.boxes == Boxes::None { 2 } else { 3 }).map(house))
        .showing(
            MarkedPair::samples(puzzle, solution)
                .into_iter()
                .take(if clue.is_some() { 0 } else { 2 })
                .map(mark),
        )
        .showing(clue)
}

/// One cage or line alone on the grid, filled in, and what it says of its digits.
fn clue(puzzle: &Puzzle, solution: &[u8], symbols: Symbols) -> Option<Figure> {
    let size = puzzle.size();
    let is_wide = |constraint: &&Constraint| {
        use Constraint::*;
        matches!(constraint, Cage { .. } | Arrow { .. } | Whisper { .. } | Renban { .. } | Palindrome { .. })
            || matches!(constraint, Sandwich { sum: 1.., .. })
    };
    let constraint =
        puzzle.constraints().iter().filter(is_wide).min_by_key(|one| one.cells().len().abs_diff(3))?;
    let cells = constraint.extent(size).iter().map(|cell| cell.index(size)).collect_vec();
    let shown =
        (0..size * size).map(|cell| if cells.contains(&cell) { solution[cell] } else { 0 }).collect_vec();
    let mut digits =
        constraint.cells().iter().map(|cell| usize::from(solution[cell.index(size)])).collect_vec();
    match constraint {
        Constraint::Renban { .. } => digits.sort(),
        Constraint::Sandwich { .. } => {
            let (line, is_filling) =
                (cells.iter().map(|&cell| usize::from(solution[cell])), |digit: &usize| {
                    (2..size).contains(digit)
                });
            digits = line.skip_while(is_filling).skip(1).take_while(is_filling).collect();
        }
        _ => {}
    }
    let (sort, sum) = (type_of(constraint), digits.iter().sum::<usize>());
    let words = message!(
        "fact-of-clue",
        sort,
        added = digits.iter().join(" + "),
        listed = digits.iter().join(", "),
        sum
    );
    let alone =
        Puzzle::new(size, puzzle.layout().boxes.clone(), shown.clone(), vec![constraint.clone()]).ok()?;
    Some(Figure::new(Picture::grid(&alone, &shown, Style::plain(symbols))).saying(words))
}

/// What a mark says of the digits on its two sides.
pub(super) fn fact(mark: Mark, [left, right]: [u8; 2]) -> Message {
    let (sort, value) = mark.parts();
    let sort = if mark == Mark::Greater && left < right { "less" } else { sort };
    message!(
        "fact",
        sort,
        left,
        right,
        high = left.max(right),
        low = left.min(right),
        value = value.unwrap_or(0)
    )
}
