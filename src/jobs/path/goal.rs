//! Where a path is to lead.

use crate::puzzle::Position;
use crate::solver::grid::Grid;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Goal {
    Solve,
    Fill(usize),
    RuleOut(usize, u8),
}

impl Goal {
    pub fn is_met<const W: usize>(self, grid: &Grid<W>) -> bool {
        match self {
            Self::Solve => grid.open().is_empty(),
            Self::Fill(cell) => grid.value(cell) != 0,
            Self::RuleOut(cell, digit) => !grid.options(cell).has(digit),
        }
    }

    pub fn is_met_at(self, position: &Position) -> bool {
        match self {
            Self::Solve => !position.values.contains(&0),
            Self::Fill(cell) => position.values[cell] != 0,
            Self::RuleOut(cell, digit) => !position.candidates[cell].has(digit),
        }
    }
}
