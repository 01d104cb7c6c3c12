//! What a technique saw, as data that words and pictures are made from.

use serde::ser::SerializeMap;
use serde::{Deserialize, Serialize, Serializer};

use super::{Phrase, Reasoning};
use crate::puzzle::{Candidate, Cell, House};

/// The parts of a step that its words tell and its picture shows.
#[derive(Clone, Debug, Default)]
pub(crate) struct Pattern {
    /// The message that words the step, and what fills its slots.
    pub phrase: Phrase,
    /// The finds that the step gathers, in order, if it is more than one.
    pub parts: Vec<Part>,
    /// The numbers of the earlier steps whose removals it stands on.
    pub leans_on: Vec<usize>,
    /// The inner reasoning of a forcing chain or trial.
    pub reasoning: Option<Reasoning>,
    /// The houses to outline; the first is where to look.
    pub houses: Vec<House>,
    /// The cells that the pattern is made of.
    pub cells: Vec<Cell>,
    /// The candidates that cause the result.
    pub causes: Vec<Candidate>,
    /// Causes of a second kind, to be told apart from the first: fins, a pivot, the other colour.
    pub accents: Vec<Candidate>,
    /// The candidates that a supposition rules out on its way.
    pub struck: Vec<Candidate>,
    /// The letters by which the words name sets or colours of cells.
    pub letters: Vec<(Cell, &'static str)>,
    /// The cells that the rule of 45 leaves inside its houses, and those that it leaves outside.
    pub overhang: [Vec<Cell>; 2],
    /// Filled cells whose digits rule out the other choices of a single.
    pub blockers: Vec<Candidate>,
    /// The empty cells that the words say they rule out.
    pub blocked: Vec<usize>,
    /// The links of a chain, in order, or the arrows that sum up the `reasoning`.
    pub links: Vec<Link>,
    /// The pairs of digits that a mark still allows.
    pub pairs: Vec<Pairs>,
    /// The house whose order of signs the step reads, for a Hasse diagram.
    pub ordered_house: Option<House>,
    /// For an argument from uniqueness: the cells that must not all end with one of their two digits.
    pub deadly: Vec<Swap>,
}

impl Serialize for Pattern {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        match &self.reasoning {
            Some(proof) => map.serialize_entry("reasoning", proof)?,
            None if self.links.is_empty() => {}
            None => map.serialize_entry("links", &self.links)?,
        }
        if !self.deadly.is_empty() {
            map.serialize_entry("deadly", &self.deadly)?;
        }
        map.end()
    }
}

/// A link between two nodes of a chain. A node is true when one of its candidates is.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub(crate) struct Link {
    pub from: Vec<Candidate>,
    pub to: Vec<Candidate>,
    /// Strong: at least one end is true. Weak: at most one is.
    pub strong: bool,
    /// The cells of the almost locked set that makes it strong, if one does.
    #[serde(skip)]
    pub set: Vec<usize>,
}

impl Link {
    pub fn new(from: Vec<Candidate>, to: Vec<Candidate>, strong: bool) -> Self {
        Self { from, to, strong, set: vec![] }
    }

    /// The number by which words and picture know a strong link; 0 in a chain too short to need any.
    pub fn number(index: usize, count: usize) -> usize {
        if count >= 3 { index + 1 } else { 0 }
    }
}

/// One line of a step that gathers several finds.
#[derive(Clone, Debug)]
pub(crate) struct Part {
    pub phrase: Phrase,
    pub eliminations: Vec<Candidate>,
}

/// The digits that two marked cells may still hold together.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Pairs {
    pub cells: [Cell; 2],
    pub digits: Vec<[u8; 2]>,
}

/// A cell of a deadly pattern, with the two digits that could change places in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Swap {
    pub cell: Cell,
    pub digits: [u8; 2],
}
