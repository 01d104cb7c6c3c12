//! One step of a solve: its effect, the facts that prove it, and what there is to say and show.

use serde::{Deserialize, Serialize};

use super::{Pattern, Rating, Total};
use crate::puzzle::{Candidate, Cell, House};

/// One deduction, which is a proof: the facts in `uses` force its placements and eliminations.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Step {
    /// The technique's id, such as `hidden-single`.
    pub technique: &'static str,
    /// The technique's name, such as "Hidden Single".
    pub name: String,
    /// How hard the step is.
    pub rating: Rating,
    /// The digits that the step places.
    pub placements: Vec<Candidate>,
    /// The candidates that the step removes.
    pub eliminations: Vec<Candidate>,
    /// The facts that the step stands on.
    pub uses: Uses,
    /// Whether the step relies on the puzzle having exactly one solution.
    pub assumes_unique: bool,
    /// The step in words. A longer argument has a line for each inference.
    pub text: String,
    /// In a whole solve, whether a walk-through of only the key moves would show this step.
    pub key: bool,
    /// In a list of the open steps, whether singles, locked candidates and subsets then solve the puzzle.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub finishes: Option<bool>,
    /// In a list of the open steps, the other techniques that reach the same result.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub also: Vec<&'static str>,
    #[serde(flatten)]
    pub(crate) pattern: Pattern,
}

/// The facts that a step stands on.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Uses {
    /// Each of these cells holds one of its candidates.
    pub cells: Vec<Cell>,
    /// Each of these houses has the digit in a cell where it is still a candidate.
    pub places: Vec<Place>,
    /// Each of these constraints holds; they are indices into the puzzle's list.
    pub constraints: Vec<usize>,
    /// Each of these pairs of neighbours obeys `all-marked`.
    pub unmarked: Vec<[Cell; 2]>,
    /// Each of these sums holds, its cells taking their candidates.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub totals: Vec<Total>,
}

impl Uses {
    pub(crate) fn count(&self) -> usize {
        self.cells.len()
            + self.places.len()
            + self.constraints.len()
            + self.unmarked.len()
            + self.totals.len()
    }

    /// Adds the facts that are not among these yet.
    pub(crate) fn include(&mut self, other: &Self) {
        fn join<T: Clone + PartialEq>(own: &mut Vec<T>, more: &[T]) {
            let new: Vec<T> = more.iter().filter(|fact| !own.contains(fact)).cloned().collect();
            own.extend(new);
        }
        join(&mut self.cells, &other.cells);
        join(&mut self.places, &other.places);
        join(&mut self.constraints, &other.constraints);
        join(&mut self.unmarked, &other.unmarked);
        join(&mut self.totals, &other.totals);
    }

    /// Whether both are the same facts, in any order.
    pub(crate) fn is_same_as(&self, other: &Self) -> bool {
        self.count() == other.count() && {
            let mut both = self.clone();
            both.include(other);
            both.count() == self.count()
        }
    }

    /// These facts but one, counting through the lists in order.
    pub(crate) fn without(&self, index: usize) -> Self {
        fn copy<T: Clone>(facts: &[T], counter: &mut std::ops::RangeFrom<usize>, skipped: usize) -> Vec<T> {
            facts.iter().filter(|_| counter.next() != Some(skipped)).cloned().collect()
        }
        let counter = &mut (0..);
        Self {
            cells: copy(&self.cells, counter, index),
            places: copy(&self.places, counter, index),
            constraints: copy(&self.constraints, counter, index),
            unmarked: copy(&self.unmarked, counter, index),
            totals: copy(&self.totals, counter, index),
        }
    }
}

/// The fact that a digit goes somewhere in a house.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Place {
    /// The house.
    pub house: House,
    /// The digit.
    pub digit: u8,
}
