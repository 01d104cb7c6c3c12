//! The few kinds of rule that every constraint is compiled into. The engine knows only these.
//!
//! Each question below matches on every kind, so a new kind cannot be passed over in silence.

use std::collections::HashSet;

use super::digits::Digits;
use super::{Cell, Constraint, House, Mark, Test, Wide, layout};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Rule {
    /// These cells hold every digit once. Rows, columns and boxes need no rule.
    House { name: House, cells: Vec<usize> },
    /// Two cells differ, though they may share no house.
    Distinct { cells: [usize; 2], sight: Sight },
    /// A cell holds one of these digits.
    Only(Only),
    /// Two cells hold one of some pairs of digits.
    Pair(Relation),
    /// Many cells pass a test together.
    Wide { rule: Wide, constraint: usize },
}

/// How two cells see each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sight {
    /// They share the house with this index.
    House(usize),
    Knight,
    King,
    Cage,
    Renban,
}

impl Sight {
    /// The key by which a message names it.
    pub fn key(self) -> &'static str {
        match self {
            Self::House(_) => "house",
            Self::Knight => "knight",
            Self::King => "king",
            Self::Cage => "cage",
            Self::Renban => "renban",
        }
    }
}

/// A rule on the digit of one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Only {
    pub cell: usize,
    pub digits: Digits,
    pub constraint: usize,
}

/// A rule on the digits of two cells.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Relation {
    pub cells: [usize; 2],
    pub basis: Basis,
}

/// Why two cells are related.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Basis {
    /// A mark, with the index of the constraint that it belongs to.
    Marked { mark: Mark, constraint: usize },
    /// Under `all-marked`, none of these marks holds.
    Unmarked(Vec<Mark>),
}

impl Relation {
    /// Whether the first and the second cell may hold these digits, houses apart.
    pub fn allows(&self, first: u8, second: u8) -> bool {
        match &self.basis {
            Basis::Marked { mark, .. } => mark.holds(first, second),
            Basis::Unmarked(marks) => !marks.iter().any(|mark| mark.holds(first, second)),
        }
    }
}

impl Rule {
    /// The constraint that a step names to use this rule. Houses and sight come free, and an
    /// unmarked pair is named by its cells.
    pub fn cited_as(&self) -> Option<usize> {
        match *self {
            Self::Only(Only { constraint, .. })
            | Self::Wide { constraint, .. }
            | Self::Pair(Relation { basis: Basis::Marked { constraint, .. }, .. }) => Some(constraint),
            Self::House { .. }
            | Self::Distinct { .. }
            | Self::Pair(Relation { basis: Basis::Unmarked(_), .. }) => None,
        }
    }

    /// Whether it matters which digit is which. If not, digits may be relabelled, and placing a
    /// digit in a cell and removing it from the peers enforces the rule.
    pub fn reads_values(&self) -> bool {
        match self {
            Self::House { .. } | Self::Distinct { .. } => false,
            Self::Only(_) | Self::Pair(_) | Self::Wide { .. } => true,
        }
    }

    /// Whether the rule still holds, with its signs flipped, when low digits swap with high ones.
    pub fn survives_reversal(&self, size: usize) -> bool {
        match self {
            Self::House { .. } | Self::Distinct { .. } => true,
            Self::Wide { rule, .. } => rule.test == Test::Run,
            Self::Only(Only { digits, .. }) => digits.iter().all(|digit| digits.has(size as u8 + 1 - digit)),
            Self::Pair(Relation { basis: Basis::Marked { mark, .. }, .. }) => mark.survives_reversal(size),
            Self::Pair(Relation { basis: Basis::Unmarked(marks), .. }) => {
                marks.iter().all(|mark| mark.survives_reversal(size))
            }
        }
    }

    /// The cells where this rule could object to a swap of digits that keeps every house whole. No
    /// argument from uniqueness may pass through them.
    pub fn pinned_cells(&self) -> &[usize] {
        match self {
            Self::House { .. } => &[],
            Self::Distinct { cells, .. } | Self::Pair(Relation { cells, .. }) => cells,
            Self::Only(Only { cell, .. }) => std::slice::from_ref(cell),
            Self::Wide { rule, .. } => &rule.cells,
        }
    }

    pub fn as_pair(&self) -> Option<&Relation> {
        match self {
            Self::Pair(relation) => Some(relation),
            Self::House { .. } | Self::Distinct { .. } | Self::Only(_) | Self::Wide { .. } => None,
        }
    }

    pub fn as_only(&self) -> Option<&Only> {
        match self {
            Self::Only(only) => Some(only),
            Self::House { .. } | Self::Distinct { .. } | Self::Pair(_) | Self::Wide { .. } => None,
        }
    }

    pub fn as_wide(&self) -> Option<(&Wide, usize)> {
        match self {
            Self::Wide { rule, constraint } => Some((rule, *constraint)),
            Self::House { .. } | Self::Distinct { .. } | Self::Only(_) | Self::Pair(_) => None,
        }
    }
}

/// The rules of well-formed constraints, in their order, and then those of the unmarked pairs.
pub(super) fn compile(size: usize, constraints: &[Constraint]) -> Vec<Rule> {
    let mut rules = vec![];
    let (mut extra_houses, mut said) = (0, HashSet::new());
    for (index, constraint) in constraints.iter().enumerate() {
        // A rule of the whole grid says nothing more the second time.
        if !constraint.cells().is_empty() || said.insert(constraint) {
            rules.extend(constraint.compile(index, size, &mut extra_houses));
        }
    }
    rules.extend(unmarked_pairs(size, constraints).map(Rule::Pair));
    rules
}

/// What `all-marked` says of each pair of neighbours.
fn unmarked_pairs(size: usize, constraints: &[Constraint]) -> impl Iterator<Item = Relation> {
    let complete: Vec<Vec<Mark>> = constraints.iter().filter_map(Constraint::complete_marks).collect();
    let ends =
        |cells: [Cell; 2]| [cells[0].min(cells[1]), cells[0].max(cells[1])].map(|cell| cell.index(size));
    let drawn = constraints.iter().filter(|_| !complete.is_empty()).flat_map(Constraint::marks);
    let drawn: HashSet<_> = drawn.map(|(mark, cells)| (mark, ends(cells))).collect();
    layout::neighbours(if complete.is_empty() { 0 } else { size }).filter_map(move |(a, b)| {
        let absent =
            complete.iter().filter(|marks| !marks.iter().any(|&mark| drawn.contains(&(mark, [a, b]))));
        let mut marks: Vec<Mark> = absent.flatten().copied().collect();
        marks.sort();
        marks.dedup();
        (!marks.is_empty()).then_some(Relation { cells: [a, b], basis: Basis::Unmarked(marks) })
    })
}
