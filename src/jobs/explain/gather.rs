//! One idea is one step, however many cells it touches.

use crate::proof::{Part, Pattern};
use crate::puzzle::digits::Digits;
use crate::puzzle::{Candidate, Position};
use crate::solver::engine::Deduction;

/// More lines than this are no longer one step to a reader.
const MOST_PARTS: usize = 6;

/// Joins the finds that share a theme, or a chain, where no step between them is in the way.
pub(super) fn gather(start: &Position, deductions: Vec<Deduction>) -> Vec<Deduction> {
    let mut groups: Vec<Vec<Deduction>> = vec![];
    for deduction in deductions {
        let mut home = None;
        for (index, group) in groups.iter().enumerate().rev() {
            if group.iter().any(Deduction::places_digit) {
                break;
            }
            if belongs(&deduction, group) {
                home = Some(index);
                break;
            }
            let is_in_the_way = |other| reads(start, &deduction, other) || reads(start, other, &deduction);
            if deduction.places_digit() || group.iter().any(is_in_the_way) {
                break;
            }
        }
        match home {
            Some(index) => groups[index].push(deduction),
            None => groups.push(vec![deduction]),
        }
    }
    groups.into_iter().filter_map(join).collect()
}

fn belongs(deduction: &Deduction, group: &[Deduction]) -> bool {
    let touches =
        |other: &Deduction| other.pattern.cells.iter().any(|cell| deduction.pattern.cells.contains(cell));
    let digits = |one: &Deduction| one.eliminations.iter().map(|gone| gone.digit).collect::<Digits>();
    match &deduction.theme {
        Some(theme) => {
            group[0].theme.as_ref() == Some(theme)
                && group.len() < MOST_PARTS
                && (!theme.is_connected
                    || group.iter().any(|other| touches(other) || digits(other) == digits(deduction)))
        }
        None => is_same_chain(deduction, &group[0]),
    }
}

/// The rating's own search reports a chain once for each candidate that it removes.
fn is_same_chain(one: &Deduction, other: &Deduction) -> bool {
    let ends = |Pattern { links, reasoning, .. }: &Pattern| {
        let mut strong = links.iter().filter(|link| link.strong && reasoning.is_none());
        let mut ends = [strong.clone().next()?.from.clone(), strong.next_back()?.to.clone()];
        ends.sort();
        Some(ends)
    };
    one.technique == other.technique
        && one.technique.stage == crate::techniques::Stage::Chain
        && !one.places_digit()
        && one.uses.is_same_as(&other.uses)
        && ends(&one.pattern).is_some_and(|own| Some(own) == ends(&other.pattern))
}

/// Whether what one step removes matters to another.
fn reads(start: &Position, reader: &Deduction, writer: &Deduction) -> bool {
    let is_removed = |cell: usize, digits: Digits, gone: &Candidate| {
        start.index(gone.cell) == cell && digits.has(gone.digit)
    };
    reader
        .relied()
        .any(|(cell, digits)| writer.eliminations.iter().any(|gone| is_removed(cell, digits, gone)))
}

fn join(group: Vec<Deduction>) -> Option<Deduction> {
    let part =
        |one: &Deduction| Part { phrase: one.pattern.phrase.clone(), eliminations: one.eliminations.clone() };
    let parts: Vec<Part> = group.iter().map(part).collect();
    let mut whole = group.into_iter().reduce(|mut whole, next| {
        whole.rating = whole.rating.max(next.rating);
        whole.uses.include(&next.uses);
        whole.relies.extend(next.relied());
        whole.eliminations.extend(next.eliminations);
        whole.settled = next.settled;
        let cells = next.pattern.cells.into_iter().filter(|cell| !whole.pattern.cells.contains(cell));
        whole.pattern.cells.extend(cells.collect::<Vec<_>>());
        whole
    })?;
    whole.eliminations.sort();
    if let Some(theme) = whole.theme.take().filter(|_| parts.len() > 1) {
        whole.pattern =
            Pattern { phrase: theme.phrase, parts, cells: whole.pattern.cells, ..Pattern::default() };
    }
    Some(whole)
}
