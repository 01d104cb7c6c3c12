//! Drops the steps, and the single eliminations, that nothing later needs.

use std::collections::HashMap;

use crate::puzzle::{Candidate, Position};
use crate::solver::engine::Deduction;

/// Which step made each elimination, and which eliminations each step stands on.
pub(super) struct Ledger<'d> {
    deductions: &'d [Deduction],
    /// The start, with every digit that the steps place.
    placed_only: Position,
    /// For each candidate: the step that removed it, and the first step after which a placed digit
    /// rules it out anyway.
    removals: HashMap<Candidate, (usize, usize)>,
}

impl<'d> Ledger<'d> {
    pub fn new(start: &Position, deductions: &'d [Deduction]) -> Self {
        let (mut placed_only, mut removals) = (start.clone(), HashMap::new());
        for (index, deduction) in deductions.iter().enumerate() {
            removals.extend(deduction.eliminations.iter().map(|&gone| (gone, (index, usize::MAX))));
            if deduction.places_digit() {
                deduction.placements().for_each(|placed| placed_only.apply(&[placed], &[]));
                for (gone, (_, until)) in &mut removals {
                    if !placed_only.candidates[start.index(gone.cell)].has(gone.digit) {
                        *until = index.min(*until);
                    }
                }
            }
        }
        Self { deductions, placed_only, removals }
    }

    /// The eliminations that a step at `index` stands on, each with the step that made it.
    fn sources(&self, deduction: &Deduction, index: usize) -> Vec<(Candidate, usize)> {
        let relied = deduction.relied().flat_map(|(cell, digits)| {
            let cell = self.placed_only.layout.cell(cell);
            digits.iter().map(move |digit| Candidate { cell, digit })
        });
        let source = |gone| {
            let &(by, until) = self.removals.get(&gone)?;
            (by < index && index <= until).then_some((gone, by))
        };
        relied.filter_map(source).collect()
    }

    /// The steps that a further one would stand on, and those that they stand on in turn.
    pub fn behind(&self, further: &Deduction) -> impl Iterator<Item = &'d Deduction> + use<'d> {
        let mut kept = vec![None::<Vec<_>>; self.deductions.len()];
        for (gone, by) in self.sources(further, self.deductions.len()) {
            kept[by].get_or_insert_default().push(gone);
        }
        self.deductions.iter().zip(self.traced(kept)).filter_map(|(step, kept)| kept.map(|_| step))
    }

    /// From some steps, each with the eliminations that it must keep, all that are needed.
    fn traced(&self, mut kept: Vec<Option<Vec<Candidate>>>) -> Vec<Option<Vec<Candidate>>> {
        for (index, deduction) in self.deductions.iter().enumerate().rev() {
            let Some(needed) = &mut kept[index] else { continue };
            let sources = if deduction.relies_for.is_empty() {
                needed.clone_from(&deduction.eliminations);
                self.sources(deduction, index)
            } else {
                needed.sort();
                needed.dedup();
                self.sources(&Deduction { eliminations: needed.clone(), ..deduction.clone() }, index)
            };
            sources.into_iter().for_each(|(gone, by)| kept[by].get_or_insert_default().push(gone));
        }
        kept
    }
}

/// Keeps every placement and contradiction, the steps that `pinned` picks by index, and the
/// eliminations that any kept step stands on.
pub(crate) fn prune(
    start: &Position,
    deductions: Vec<Deduction>,
    pinned: impl Fn(usize) -> bool,
) -> Vec<Deduction> {
    let wanted = |(index, step): (usize, &Deduction)| {
        (step.places_digit() || step.eliminations.is_empty() || pinned(index))
            .then(|| step.eliminations.clone())
    };
    let kept = Ledger::new(start, &deductions).traced(deductions.iter().enumerate().map(wanted).collect());
    let trimmed =
        |(deduction, kept): (Deduction, Option<_>)| Some(Deduction { eliminations: kept?, ..deduction });
    deductions.into_iter().zip(kept).filter_map(trimmed).collect()
}
