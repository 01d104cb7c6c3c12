//! The list of all the techniques.

use itertools::Itertools;

use super::Ladder;
use super::{Rating, Stage, Technique, contradiction};
use crate::solver::grid::NARROW;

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

/// The technique that a step names.
pub(crate) fn by_id(id: &str) -> Option<&'static Technique> {
    let listed =
        Ladder::<NARROW>::TEACH.iter().chain(Ladder::<NARROW>::SE).flat_map(|rung| rung.techniques());
    listed.chain([&contradiction::CONTRADICTION]).find(|technique| technique.id == id)
}

impl Stage {
    /// The rating from which Sudoku Explainer's techniques are of this stage or a later one.
    pub fn first_rating(self) -> Rating {
        let first = Ladder::<NARROW>::SE.iter().find(|rung| rung.technique.stage >= self);
        first.map_or(Rating(u8::MAX), |rung| rung.rating)
    }
}
