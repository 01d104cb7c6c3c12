//! What a step places and removes, worded the same way for every technique.

use itertools::Itertools;

use super::{Teller, Voice};
use crate::proof::{Phrase, Slot, Step};
use crate::puzzle::Candidate;
use crate::puzzle::digits::Digits;

/// A cell that loses this many candidates, and more than it keeps, is told by what it keeps.
const FEWEST_TOLD_AS_KEPT: usize = 3;

impl Teller<'_> {
    /// With `is_shown`, the step's own words have shown the digits that it places.
    pub(super) fn result(&self, step: &Step, is_shown: bool) -> String {
        let (position, voice) = (self.position, self.speaker.voice);
        let placing = |placed: &Candidate| {
            Phrase::new("placement").cell("cell", position.index(placed.cell)).digit("digit", placed.digit)
        };
        if step.eliminations.is_empty() {
            let only =
                step.placements.first().map(|placed| Phrase { key: "result-place", ..placing(placed) });
            return only.map(|phrase| self.tell(&phrase)).unwrap_or_default();
        }
        let is_placed =
            |cell: usize| step.placements.iter().any(|placed| position.index(placed.cell) == cell);
        let follows = |cell: usize, digit: u8| {
            step.placements.iter().any(|placed| {
                placed.digit == digit && position.layout.sees(position.index(placed.cell), cell)
            })
        };
        // What a placed digit removes by itself goes without saying.
        let told = |cell: usize| match is_placed(cell) {
            true if is_shown || self.lost(cell).size() >= FEWEST_TOLD_AS_KEPT => Digits::NONE,
            true => self.lost(cell),
            false => self.lost(cell).iter().filter(|&digit| !(is_shown && follows(cell, digit))).collect(),
        };
        let kept = |cell: usize| position.candidates[cell] - self.lost(cell);
        let is_narrowed = |cell: usize| {
            voice != Voice::Child
                && told(cell).size() >= FEWEST_TOLD_AS_KEPT
                && (1..told(cell).size()).contains(&kept(cell).size())
        };
        let cells = step.eliminations.iter().map(|gone| position.index(gone.cell)).dedup();
        let (narrowed, struck): (Vec<_>, Vec<_>) =
            cells.filter(|&cell| told(cell).any()).partition(|&cell| is_narrowed(cell));
        let grouped = |key, cells: &[usize], digits_of: &dyn Fn(usize) -> Digits| {
            let clause = |digits: Digits| {
                let phrase = Phrase::new(key).digits("digits", digits).choice("choice", digits);
                phrase.cells("cells", cells.iter().copied().filter(|&cell| digits_of(cell) == digits))
            };
            cells.iter().map(|&cell| digits_of(cell)).unique().map(clause).collect_vec()
        };
        let all = step.eliminations.iter().map(|gone| gone.digit).collect();
        let sentences = [
            ("result-remove", Slot::Clauses(grouped("removal", &struck, &told)), struck.len()),
            ("result-keep", Slot::Clauses(grouped("kept", &narrowed, &kept)), narrowed.len()),
            (
                "result-settle",
                Slot::List(step.placements.iter().map(placing).collect()),
                step.placements.len(),
            ),
        ];
        let sentence = |(key, clauses, _)| {
            self.tell(
                &Phrase::new(key)
                    .with("clauses", clauses)
                    .digits("digits", all)
                    .number("shown", is_shown.into()),
            )
        };
        sentences.into_iter().filter(|&(.., count)| count > 0).map(sentence).join(if voice == Voice::Expert {
            "; "
        } else {
            " "
        })
    }
}
