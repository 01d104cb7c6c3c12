//! Drops the steps that nothing later needed.

use crate::puzzle::Position;
use crate::solver::engine::Deduction;

/// For each deduction, the earlier eliminations that it stands on. A candidate that a placed digit
/// rules out needs none.
fn prerequisites(start: &Position, deductions: &[Deduction]) -> Vec<Vec<usize>> {
    let mut placed_only = start.clone();
    let size = start.layout.size;
    let mut removed_by = vec![None; start.values.len() * (size + 1)];
    let slot = |cell: usize, digit: u8| cell * (size + 1) + usize::from(digit);
    let mut lists = vec![];
    for (index, deduction) in deductions.iter().enumerate() {
        let relied = deduction.relies.iter().flat_map(|&(cell, digits)| {
            (digits & placed_only.candidates[cell]).iter().map(move |digit| slot(cell, digit))
        });
        lists.push(relied.filter_map(|slot| removed_by[slot]).collect());
        for gone in &deduction.eliminations {
            removed_by[slot(start.index(gone.cell), gone.digit)] = Some(index);
        }
        placed_only.apply(deduction.placement.as_slice(), &[]);
    }
    lists
}

/// Keeps every placement and contradiction, the steps that `pinned` picks by index, and the
/// eliminations that any kept step stands on.
pub(crate) fn prune(
    start: &Position,
    deductions: Vec<Deduction>,
    pinned: impl Fn(usize) -> bool,
) -> Vec<Deduction> {
    let prerequisites = prerequisites(start, &deductions);
    let mut kept = vec![false; deductions.len()];
    for (index, deduction) in deductions.iter().enumerate().rev() {
        if kept[index] || deduction.eliminations.is_empty() || pinned(index) {
            kept[index] = true;
            prerequisites[index].iter().for_each(|&earlier| kept[earlier] = true);
        }
    }
    deductions.into_iter().zip(kept).filter_map(|(deduction, kept)| kept.then_some(deduction)).collect()
}
