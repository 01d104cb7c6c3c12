//! What each technique is called, and the list of them all.

use itertools::Itertools;

use super::Rating;
use super::pipelines::Ladder;
use crate::solver::grid::NARROW;

/// A technique's identity. Its name and sentences are in the message files.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Technique {
    pub id: &'static str,
    pub family: &'static str,
}

impl Technique {
    pub const fn new(id: &'static str, family: &'static str) -> Self {
        Self { id, family }
    }

    pub fn assumes_unique(&self) -> bool {
        self.family == "uniqueness"
    }

    /// Whether this id or family names the technique.
    pub fn is_named(&self, name: &str) -> bool {
        self.id == name || self.family == name
    }
}

/// A technique as the catalogue lists it.
pub(crate) struct Entry {
    pub technique: &'static Technique,
    /// The rating of its easiest form.
    pub rating: Rating,
    pub in_teach: bool,
    pub in_se: bool,
}

/// Every technique: those of `teach` in its order, then those that only `se` has.
pub(crate) fn entries() -> Vec<Entry> {
    let [teach, se] = [Ladder::<NARROW>::TEACH, Ladder::<NARROW>::SE].map(|rungs| {
        let techniques =
            rungs.iter().flat_map(|rung| rung.techniques().map(|technique| (technique, rung.rating)));
        techniques.collect_vec()
    });
    let has = |list: &[(&Technique, Rating)], technique| list.iter().any(|&(listed, _)| listed == technique);
    let entry = |&(technique, rating): &(&'static Technique, Rating)| Entry {
        technique,
        rating,
        in_teach: has(&teach, technique),
        in_se: has(&se, technique),
    };
    teach.iter().chain(&se).unique_by(|(technique, _)| technique.id).map(entry).collect()
}
