//! What a technique saw, as data that words and pictures are made from.

use serde::Serialize;

use super::{Phrase, Proof};
use crate::puzzle::{Candidate, Cell, House};

/// The parts of a step that its words tell and its picture shows.
#[derive(Clone, Debug, Default, Serialize)]
pub(crate) struct Pattern {
    /// The message that words the step, and what fills its slots.
    #[serde(skip)]
    pub phrase: Phrase,
    /// The inner reasoning of a forcing chain or trial.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reasoning: Option<Proof>,
    /// The houses to outline; the first is where to look.
    #[serde(skip)]
    pub houses: Vec<House>,
    /// The cells that the pattern is made of.
    #[serde(skip)]
    pub cells: Vec<Cell>,
    /// The candidates that cause the result.
    #[serde(skip)]
    pub causes: Vec<Candidate>,
    /// Causes of a second kind, to be told apart from the first: fins, a pivot, the other colour.
    #[serde(skip)]
    pub accents: Vec<Candidate>,
    /// Filled cells whose digits rule out the other choices of a single.
    #[serde(skip)]
    pub blockers: Vec<Candidate>,
    /// The links of a chain, in order.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub links: Vec<Link>,
    /// The pairs of digits that a mark still allows.
    #[serde(skip)]
    pub pairs: Vec<Pairs>,
    /// The house whose order of signs the step reads, for a Hasse diagram.
    #[serde(skip)]
    pub ordered_house: Option<House>,
}

/// A link between two nodes of a chain. A node is true when one of its candidates is.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub(crate) struct Link {
    pub from: Vec<Candidate>,
    pub to: Vec<Candidate>,
    /// Strong: at least one end is true. Weak: at most one is.
    pub strong: bool,
}

/// The digits that two marked cells may still hold together.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Pairs {
    pub cells: [Cell; 2],
    pub digits: Vec<[u8; 2]>,
}
