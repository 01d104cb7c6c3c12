//! A puzzle: a size, houses, givens and constraints.

mod board;
mod builder;
pub(crate) mod cells;
mod constraint;
pub(crate) mod digits;
mod error;
mod json;
mod layout;
mod mark;
mod meaning;
mod names;
mod position;
mod rules;
pub(crate) mod symbols;
mod wide;

use std::sync::Arc;

pub(crate) use board::{Board, Houses};
pub use builder::PuzzleBuilder;
pub use constraint::Constraint;
use digits::Digits;
pub use error::{PuzzleError, PuzzleErrorKind};
pub(crate) use layout::{Boxes, Layout};
pub(crate) use mark::Mark;
pub use names::{Candidate, Cell, House};
pub(crate) use position::Position;
pub(crate) use rules::{Basis, Only, Relation, Rule, Sight};
use serde_json::{Map, Value};
pub(crate) use wide::{Test, Wide, house_total};

use crate::message;

pub(crate) const MIN_SIZE: usize = 3;
pub(crate) const MAX_SIZE: usize = 25;
/// A 25x25 grid has 1,200 borders between cells, so this is four marks on each, and more.
pub(crate) const MAX_CONSTRAINTS: usize = 5_000;
/// Enough for windows and disjoint groups together on a 25x25 grid.
pub(crate) const MAX_EXTRA_HOUSES: usize = 50;
/// Cages, lines and the like: more than one for each cell of the largest grid.
const MAX_WIDE: usize = 1_000;

/// A well-formed puzzle. It may still have no solution, or several.
#[derive(Clone, Debug)]
pub struct Puzzle {
    pub(crate) id: Option<String>,
    layout: Arc<Layout>,
    givens: Vec<u8>,
    /// One set per cell, or no sets at all. An empty set leaves its cell as it is.
    candidates: Vec<Digits>,
    constraints: Vec<Constraint>,
    rules: Vec<Rule>,
    /// Fields that are carried along and never used to solve, such as `label` and `solution`.
    pub(crate) extra: Map<String, Value>,
}

impl Puzzle {
    /// The numbers of rows that a grid may have.
    pub const SIZES: std::ops::RangeInclusive<usize> = MIN_SIZE..=MAX_SIZE;

    /// `givens` has one digit per cell in reading order, 0 for a blank.
    pub(crate) fn new(
        size: usize,
        boxes: Boxes,
        givens: Vec<u8>,
        constraints: Vec<Constraint>,
    ) -> Result<Self, PuzzleError> {
        layout::check_size(size)?;
        check_constraints(size, &constraints)?;
        let rules = if constraints.is_empty() { vec![] } else { rules::compile(size, &constraints) };
        let layout = Layout::new(size, boxes, &rules)?;
        if givens.len() != size * size {
            let (count, cells) = (givens.len(), size * size);
            return Err(PuzzleErrorKind::Size.saying(message!("wrong-cell-count", count, size, cells)));
        }
        if let Some(cell) = givens.iter().position(|&digit| usize::from(digit) > size) {
            return Err(digit_too_high(layout.cell(cell), givens[cell], size));
        }
        Ok(Self { id: None, layout, givens, candidates: vec![], constraints, rules, extra: Map::new() })
    }

    /// Narrows the starting candidates: one set per cell, where an empty set changes nothing.
    pub(crate) fn with_candidates(mut self, candidates: Vec<Digits>) -> Result<Self, PuzzleError> {
        let (size, cells) = (self.size(), self.givens.len());
        if candidates.len() != cells {
            let count = candidates.len();
            return Err(PuzzleErrorKind::Size.saying(message!("wrong-candidate-count", count, cells)));
        }
        if let Some(cell) = candidates.iter().position(|set| usize::from(set.highest()) > size) {
            return Err(digit_too_high(self.layout.cell(cell), candidates[cell].highest(), size));
        }
        self.candidates = if candidates.iter().any(|set| set.any()) { candidates } else { vec![] };
        Ok(self)
    }

    /// The same rules with other givens, which must fit the grid.
    pub(crate) fn with_givens(&self, givens: Vec<u8>) -> Self {
        debug_assert_eq!(givens.len(), self.givens.len());
        Self { givens, ..self.clone() }
    }

    /// The name that the puzzle came with.
    pub fn id(&self) -> Option<&str> {
        self.id.as_deref()
    }

    /// The same puzzle under another name.
    #[must_use]
    pub fn with_id(self, id: impl Into<String>) -> Self {
        Self { id: Some(id.into()), ..self }
    }

    /// The number of rows, which is also the number of columns and of digits.
    pub fn size(&self) -> usize {
        self.layout.size
    }

    /// One digit per cell in reading order, 0 for a blank.
    pub fn givens(&self) -> &[u8] {
        &self.givens
    }

    /// The rules beyond rows, columns and boxes.
    pub fn constraints(&self) -> &[Constraint] {
        &self.constraints
    }

    /// The cells that have no given.
    #[inline]
    pub(crate) fn blank_count(&self) -> usize {
        self.givens().iter().map(|&digit| u16::from(digit == 0)).sum::<u16>().into()
    }

    pub(crate) fn layout(&self) -> &Arc<Layout> {
        &self.layout
    }

    /// What the constraints compile to.
    pub(crate) fn rules(&self) -> &[Rule] {
        &self.rules
    }

    /// Whether some rule cares which digit is which, as a sign does and a house does not.
    pub(crate) fn reads_values(&self) -> bool {
        self.rules.iter().any(Rule::reads_values)
    }

    /// The rules on pairs of cells.
    pub(crate) fn relations(&self) -> impl Iterator<Item = &Relation> + Clone {
        self.rules.iter().filter_map(Rule::as_pair)
    }

    /// The rules on many cells, each with the index of its constraint.
    pub(crate) fn wide_rules(&self) -> impl Iterator<Item = (&Wide, usize)> + Clone {
        self.rules.iter().filter_map(Rule::as_wide)
    }

    pub(crate) fn has_cages(&self) -> bool {
        self.constraints().iter().any(|constraint| matches!(constraint, Constraint::Cage { .. }))
    }

    pub(crate) fn relations_between(&self, a: usize, b: usize) -> impl Iterator<Item = &Relation> {
        self.relations().filter(move |relation| relation.cells == [a, b] || relation.cells == [b, a])
    }

    /// The narrowed starting candidates: one set per cell, or none at all.
    pub(crate) fn candidates(&self) -> &[Digits] {
        &self.candidates
    }

    /// The digits that a cell may hold before any given is looked at.
    pub(crate) fn allowed(&self, cell: usize) -> Digits {
        self.candidates.get(cell).copied().filter(|set| set.any()).unwrap_or(Digits::up_to(self.size()))
    }

    /// Rectangular boxes and no further rule.
    pub(crate) fn is_classic(&self) -> bool {
        self.constraints.is_empty() && matches!(self.layout.boxes, Boxes::Rectangles { .. })
    }

    /// The same, with nine boxes of nine cells.
    pub(crate) fn is_classic_nine(&self) -> bool {
        self.constraints.is_empty() && self.layout.boxes == Boxes::Rectangles { rows: 3, columns: 3 }
    }
}

fn digit_too_high(cell: Cell, digit: u8, size: usize) -> PuzzleError {
    let (found, highest) = (digits::character(digit), digits::character(size as u8));
    PuzzleErrorKind::Digit.saying(message!("digit-too-high", cell, found, size, highest))
}

fn check_constraints(size: usize, constraints: &[Constraint]) -> Result<(), PuzzleError> {
    let houses =
        constraints.iter().filter(|constraint| matches!(constraint, Constraint::House { .. })).count();
    let wide = constraints.iter().filter(|constraint| constraint.cells().len() > 2).count();
    let fault = match constraints.len() {
        count if count > MAX_CONSTRAINTS => message!("too-many-constraints", count, limit = MAX_CONSTRAINTS),
        _ if wide > MAX_WIDE => message!("too-many-wide", count = wide, limit = MAX_WIDE),
        _ if houses > MAX_EXTRA_HOUSES => {
            message!("too-many-houses", count = houses, limit = MAX_EXTRA_HOUSES)
        }
        _ => {
            let mut numbered = constraints.iter().enumerate();
            return numbered
                .try_for_each(|(index, one)| one.check(size).map_err(|fault| fault.in_constraint(index)));
        }
    };
    Err(PuzzleErrorKind::Constraint.saying(fault))
}
