//! A sentence as data: the key of a message and the values for its named slots.

use crate::puzzle::Wide;
use crate::puzzle::digits::Digits;

/// A value for a slot. Cells and houses are indices.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Slot {
    Digits(Digits),
    /// Digits of which one holds: "2 or 5".
    Choice(Digits),
    Cells(Vec<usize>),
    /// Cells in an order that matters, such as a run of signs or a loop.
    Path(Vec<usize>),
    Houses(Vec<usize>),
    Number(usize),
    /// A key by which a message chooses between wordings.
    Key(&'static str),
    /// Whole sentences, one after another.
    Sentences(Vec<Phrase>),
    /// Whole sentences, each on a line of its own.
    Lines(Vec<Phrase>),
    /// Clauses, parted by semicolons.
    Clauses(Vec<Phrase>),
    /// Things, listed with commas and "and".
    List(Vec<Phrase>),
    /// Short clauses, listed likewise. Some languages have another "and" for them.
    Statements(Vec<Phrase>),
    /// Ways to fill some cells, each with one digit per cell.
    Fillings(Vec<Vec<u8>>),
    /// Numbers that are added, or subtracted if negative, and what they come to: "45 − 38 = 7".
    Arithmetic(Vec<i64>),
    /// Cells that are added, each with its weight.
    Addends(Vec<(usize, i64)>),
    /// Sets of digits of which one makes a sum, or with `true`, a run.
    Combinations(Vec<Digits>, bool),
    /// What the constraint with this index is called.
    Clue(usize),
    /// Sentences that say how a sum or a run can be completed when the step is taken.
    Ways(Wide),
    /// Which of these cells can take only one of these digits.
    Forced(Vec<usize>, Digits),
    /// The candidates that a cell has when the step is taken.
    Options(usize),
    /// The pairs that two tied cells may hold when the step is taken.
    Pairs(usize, usize),
    /// Sentences that say why the digits that the step removes from two tied cells have no partner.
    Partnerless(usize, usize),
    /// What the marks between two cells say.
    Tie(usize, usize),
    /// Sentences that say what keeps a digit out of these cells.
    Blocked(u8, Vec<usize>),
    /// Sentences that say what keeps these digits out of a cell.
    Excluded(usize, Digits),
}

/// A message key with its slots.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Phrase {
    pub key: &'static str,
    pub slots: Vec<(&'static str, Slot)>,
}

impl Phrase {
    pub fn new(key: &'static str) -> Self {
        Self { key, slots: vec![] }
    }

    pub fn with(mut self, name: &'static str, slot: Slot) -> Self {
        self.slots.push((name, slot));
        self
    }

    pub fn digit(self, name: &'static str, digit: u8) -> Self {
        self.digits(name, Digits::only(digit))
    }

    pub fn digits(self, name: &'static str, digits: Digits) -> Self {
        self.with(name, Slot::Digits(digits))
    }

    pub fn choice(self, name: &'static str, digits: Digits) -> Self {
        self.with(name, Slot::Choice(digits))
    }

    pub fn cell(self, name: &'static str, cell: usize) -> Self {
        self.cells(name, [cell])
    }

    pub fn cells(self, name: &'static str, cells: impl IntoIterator<Item = usize>) -> Self {
        self.with(name, Slot::Cells(cells.into_iter().collect()))
    }

    pub fn house(self, name: &'static str, house: usize) -> Self {
        self.houses(name, [house])
    }

    pub fn houses(self, name: &'static str, houses: impl IntoIterator<Item = usize>) -> Self {
        self.with(name, Slot::Houses(houses.into_iter().collect()))
    }

    pub fn number(self, name: &'static str, number: usize) -> Self {
        self.with(name, Slot::Number(number))
    }

    pub fn arithmetic(self, name: &'static str, numbers: impl IntoIterator<Item = i64>) -> Self {
        self.with(name, Slot::Arithmetic(numbers.into_iter().collect()))
    }

    pub fn key(self, name: &'static str, key: &'static str) -> Self {
        self.with(name, Slot::Key(key))
    }
}
