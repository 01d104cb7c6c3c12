//! Every constraint, reduced to "which pairs of digits may these two cells hold".

use std::collections::HashSet;

use super::{Constraint, Layout, Mark};

/// Why two cells are related.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Rule {
    /// A mark, with the index of the constraint that it belongs to.
    Marked { mark: Mark, constraint: usize },
    /// Under `all-marked`, none of these marks holds.
    Unmarked(Vec<Mark>),
}

/// A rule on the digits of two cells.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Relation {
    pub cells: [usize; 2],
    pub rule: Rule,
}

impl Relation {
    /// Whether the first and the second cell may hold these digits, houses apart.
    pub fn allows(&self, first: u8, second: u8) -> bool {
        match &self.rule {
            Rule::Marked { mark, .. } => mark.holds(first, second),
            Rule::Unmarked(marks) => !marks.iter().any(|mark| mark.holds(first, second)),
        }
    }
}

pub(super) fn relations(layout: &Layout, constraints: &[Constraint]) -> Vec<Relation> {
    let mut relations = vec![];
    let mut drawn = HashSet::new();
    let mut complete: Vec<Vec<Mark>> = vec![];
    for (constraint, item) in constraints.iter().enumerate() {
        for (mark, cells) in item.marks() {
            let [a, b] = cells.map(|cell| cell.index(layout.size));
            drawn.insert((mark, a.min(b), a.max(b)));
            relations.push(Relation { cells: [a, b], rule: Rule::Marked { mark, constraint } });
        }
        if let Constraint::AllMarked { marks } = item {
            complete.push(marks.iter().filter_map(|mark| mark.parse().ok()).collect());
        }
    }
    if complete.is_empty() {
        return relations;
    }
    for (a, b) in layout.neighbours() {
        let unmarked =
            complete.iter().filter(|marks| !marks.iter().any(|&mark| drawn.contains(&(mark, a, b))));
        let mut marks: Vec<Mark> = unmarked.flatten().copied().collect();
        marks.sort();
        marks.dedup();
        if !marks.is_empty() {
            relations.push(Relation { cells: [a, b], rule: Rule::Unmarked(marks) });
        }
    }
    relations
}
