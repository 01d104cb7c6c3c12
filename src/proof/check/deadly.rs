//! The check of a deadly pattern.
//!
//! Give each of some cells two digits, so that every house has each digit in two of those cells or
//! in none. If a solution took one of its two digits in every cell, taking the other in each would
//! leave every house with the same digits: a second solution. So in a puzzle with only one, some
//! cell of the pattern holds a third digit.

use std::collections::BTreeMap;

use super::facts;
use crate::proof::Swap;
use crate::puzzle::digits::Digits;
use crate::puzzle::{Position, Puzzle, Rule};
use crate::{Message, message};

/// The candidates that break the pattern, of which one is true if the puzzle has one solution.
/// The error says why the pattern is not deadly. See also [`objection`].
pub(crate) fn escapes(position: &Position, pattern: &[Swap]) -> Result<Vec<(usize, u8)>, Message> {
    let layout = &position.layout;
    let (mut pairs, mut counts) = (BTreeMap::new(), BTreeMap::new());
    for &Swap { cell: name, digits: [one, other] } in pattern {
        let cell = facts::index(name, layout.size)?;
        let pair = Digits::only(facts::digit(one, layout.size)?).with(facts::digit(other, layout.size)?);
        if one == other || pairs.insert(cell, pair).is_some() {
            return Err(message!("deadly-repeats", cell = name));
        }
        for &house in &layout.houses_of[cell] {
            pair.iter().for_each(|digit| *counts.entry((house, digit)).or_insert(0_usize) += 1);
        }
    }
    if let Some((&(house, digit), &count)) = counts.iter().find(|&(_, &count)| count != 2) {
        return Err(message!("deadly-unpaired", house = layout.house(house), digit, count));
    }
    let others = |(cell, pair): (usize, Digits)| {
        (position.candidates[cell] - pair).iter().map(move |digit| (cell, digit))
    };
    Ok(pairs.into_iter().flat_map(others).collect())
}

/// What in the puzzle itself would forbid the swap. The pattern must have passed [`escapes`].
pub(crate) fn objection(puzzle: &Puzzle, pattern: &[Swap]) -> Option<Message> {
    let pinned: Vec<usize> = puzzle.rules().iter().flat_map(Rule::pinned_cells).copied().collect();
    let is_fixed = |swap: &&Swap| {
        let cell = swap.cell.index(puzzle.size());
        puzzle.givens()[cell] != 0
            || pinned.contains(&cell)
            || !Digits::from_iter(swap.digits).is_within(puzzle.allowed(cell))
    };
    pattern.iter().find(is_fixed).map(|swap| message!("deadly-fixed", cell = swap.cell))
}
