//! An elimination that leaves a cell one digit places it, if the step's own facts force that.

use crate::proof::check;
use crate::puzzle::Candidate;
use crate::solver::engine::Deduction;
use crate::solver::grid::{Cells, Grid};
use crate::techniques::Stage;

pub(crate) fn settle<const W: usize>(grid: &Grid<W>, fillable: Cells<W>, deduction: &mut Deduction) {
    let technique = deduction.technique;
    if technique.is_basic() || technique.stage >= Stage::Trial || deduction.placement.is_some() {
        return;
    }
    let position = grid.position();
    let mut after = position.clone();
    deduction.change(&mut after);
    let touched: Cells<W> = deduction.eliminations.iter().map(|gone| gone.cell.index(grid.size)).collect();
    for cell in (touched & fillable & grid.open()).iter().take(grid.size) {
        let Some(digit) = after.candidates[cell].single() else { continue };
        let placed = Candidate { cell: grid.layout.cell(cell), digit };
        if deduction.uses.cells.contains(&placed.cell)
            || check::forces(grid.rules.puzzle, &position, &deduction.uses, &[placed], &[])
        {
            deduction.settled.push(placed);
            deduction.relies.push((cell, grid.unblocked(cell)));
        }
    }
}
