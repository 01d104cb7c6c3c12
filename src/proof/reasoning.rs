//! The inner reasoning of a forcing chain or a trial.

use std::sync::Arc;

use serde::Serialize;

use super::{Phrase, Uses};
use crate::puzzle::{Candidate, Cell, House};

/// Cases that cover every possibility, each followed to the same end.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub(crate) struct Reasoning {
    #[serde(flatten)]
    pub split: Split,
    pub branches: Vec<Branch>,
}

/// Why the branches of a proof are all the cases there are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "split", rename_all = "kebab-case")]
pub(crate) enum Split {
    /// One supposition, which leads to a contradiction.
    Contradiction,
    /// A candidate is true, or it is false.
    Candidate,
    /// One branch for each candidate of a cell.
    Cell,
    /// One branch for each place of a digit in a house.
    House { house: House },
}

/// A supposition and what follows from it. The last inference is the conclusion, or else it
/// contradicts an earlier one.
pub(crate) type Branch = Vec<Inference>;

/// One statement: a cell holds a digit, or does not.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub(crate) struct Inference {
    #[serde(flatten)]
    pub candidate: Candidate,
    pub holds: bool,
    #[serde(flatten)]
    pub because: Because,
    /// The earlier statements of the branch that this one follows from.
    pub from: Vec<usize>,
}

impl Reasoning {
    pub fn inferences(&self) -> impl Iterator<Item = &Inference> {
        self.branches.iter().flatten()
    }
}

impl Inference {
    /// The statement whose digit struck this candidate from its own cell or from a peer.
    pub fn taken_by(&self) -> Option<usize> {
        self.from.first().copied().filter(|_| self.because == Because::Taken)
    }
}

/// The rule behind one statement.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "because", rename_all = "kebab-case")]
pub(crate) enum Because {
    Supposed,
    /// The cell holds another digit, or a peer holds this one.
    Taken,
    /// A mark forbids it beside the digit of the other cell.
    Mark {
        other: Cell,
    },
    /// No digit that is left in the other cell fits a mark with it.
    NoPartner {
        other: Cell,
    },
    /// The cell has no other candidate left.
    LastDigit,
    /// The house has no other place left for the digit.
    LastPlace {
        house: House,
    },
    /// Locked candidates, a pair or an X-Wing appears.
    Pattern {
        technique: &'static str,
        uses: Uses,
    },
    /// With what is left in its other cells, a sum or a line could not hold.
    Rule(Arc<Cited>),
    /// A chain or trial inside this one settles it.
    Nested {
        reasoning: Arc<Reasoning>,
    },
}

/// A rule on many cells, as a fact and in words.
#[derive(Debug, PartialEq, Eq, Serialize)]
pub(crate) struct Cited {
    pub uses: Uses,
    #[serde(skip)]
    pub phrase: Phrase,
}
