//! A grid that follows a puzzle may be no second puzzle, but its solution or a later state of it.

use itertools::Itertools;

use super::drawing::Block;
use super::{ReadOptions, Record};
use crate::puzzle::digits::grid_string;

/// How a puzzle was written, which decides what may follow it as a part of it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Form {
    OneLine,
    Drawn,
    /// In the `*---*` frame of Simple Sudoku.
    Framed,
    Pencilled,
}

impl Form {
    pub fn of(block: &Block) -> Self {
        if block.is_pencilled() {
            Self::Pencilled
        } else if block.lines[0].text.trim_start().starts_with("*-") {
            Self::Framed
        } else {
            Self::Drawn
        }
    }
}

/// Makes `next` a part of `record` if it is its solution, or a later state of it.
pub(super) fn absorb(
    record: &mut Record,
    form: Form,
    next: &Record,
    next_form: Form,
    options: &ReadOptions,
) -> bool {
    let (givens, later) = (record.puzzle.givens(), next.puzzle.givens());
    let is_state = form != Form::OneLine && form != Form::Pencilled && next_form == Form::Pencilled
        || form == Form::Framed && next_form == Form::Framed && record.position.is_none() && givens != later;
    if !is_state && (later.contains(&0) || form != next_form || next.puzzle.id.is_some()) {
        return false;
    }
    let blanks = record.puzzle.blank_count();
    let grows = givens.len() == later.len() && givens.iter().zip(later).all(|(&a, &b)| a == 0 || a == b);
    if !grows || blanks == givens.len() || record.puzzle.extra.contains_key("solution") {
        return false;
    }
    if is_state {
        let values = record.position.as_ref().map_or(later, |position| &position.values).to_vec();
        let marks = next.position.as_ref().map(|position| position.marks.clone()).unwrap_or_default();
        return record.clone().with_position(values, marks).map(|merged| *record = merged).is_ok();
    }
    // A grid that is nearly full is a row of its own in a list of positions.
    let is_complete = |house: &Vec<usize>| house.iter().map(|&cell| later[cell]).all_unique();
    let is_solution = 4 * blanks > givens.len() && record.puzzle.layout().houses.iter().all(is_complete);
    if is_solution && options.keeps_notes {
        record.puzzle.extra.insert("solution".into(), grid_string(later).into());
    }
    is_solution
}
