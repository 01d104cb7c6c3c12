//! The rules of a puzzle, as a lesson shows them.

use super::{Purpose, Section};
use crate::message;
use crate::messages::Message;
use crate::present::render::MarkedPair;
use crate::present::{Figure, Subject};
use crate::puzzle::symbols::Symbols;
use crate::puzzle::{Boxes, Mark, Puzzle};
use crate::wording::rules::in_words;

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
    let houses = [("row", 1), ("column", size + 1), ("box", 2 * size)].into_iter();
    Section::new(Purpose::Rules)
        .saying(in_words(&[puzzle], symbols))
        .showing(houses.take(if layout.boxes == Boxes::None { 2 } else { 3 }).map(house))
        .showing(MarkedPair::samples(puzzle, solution).into_iter().take(2).map(mark))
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
