//! What a person is told of a reading.

use itertools::Itertools;

use super::super::{Format, Record};
use super::Photo;
use crate::puzzle::Cell;
use crate::{Message, message};

impl Photo {
    /// What the person should be told beside the grid: the doubts, and all that was left out.
    pub fn notes(&self) -> Vec<Message> {
        let mut notes = vec![];
        notes.extend(self.has_other_grids.then(|| message!("photo-other-grids")));
        notes.extend(self.unread_rule_names().map(|what| message!("photo-rules-not-used", what)));
        notes.extend((!self.has_one_solution).then(|| message!("photo-not-one-solution")));
        for reason in self.doubts.iter().map(|doubt| doubt.reason).sorted().dedup() {
            let cells =
                self.doubts.iter().filter(|doubt| doubt.reason == reason).map(|doubt| doubt.cell).join(" ");
            notes.push(message!("photo-check", cells, reason = reason.message()));
        }
        if !self.unread_handwriting.is_empty() {
            notes.push(message!(
                "photo-handwriting-left-out",
                cells = self.unread_handwriting.iter().join(" ")
            ));
        }
        notes
    }

    pub(super) fn unread_rule_names(&self) -> Option<Message> {
        let both = |first: Message, second: Message| message!("unread-both", first, second);
        self.unread_rules.iter().map(|rule| rule.message()).reduce(both)
    }

    /// All that was read, with each grid as it would be typed, so that it can be copied and put right.
    pub(super) fn transcript(&self) -> Vec<Message> {
        let givens = self.puzzle.givens();
        let drawn = |digits: Vec<u8>| {
            let text = Record::from(self.puzzle.with_givens(digits)).write(Format::Grid).unwrap_or_default();
            format!("\n{}", text.trim_end())
        };
        let mut notes = vec![message!("photo-givens", grid = drawn(givens.to_vec()))];
        if self.entries.iter().any(|&entry| entry != 0) {
            let digits = givens.iter().zip(&self.entries).map(|(&given, &entry)| given.max(entry)).collect();
            notes.push(message!("photo-entries", grid = drawn(digits)));
        }
        let marked = self.marks.iter().enumerate().filter(|(_, marks)| !marks.is_empty());
        let marks = marked
            .map(|(index, marks)| {
                format!("{}={}", Cell::at(index, self.puzzle.size()), marks.iter().join(""))
            })
            .join(" ");
        notes.extend((!marks.is_empty()).then(|| message!("photo-marks", marks)));
        notes
    }
}
