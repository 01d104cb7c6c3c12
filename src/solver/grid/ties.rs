//! A puzzle's relations, indexed by cell.

use crate::puzzle::digits::Digits;
use crate::puzzle::{Basis, MAX_SIZE, Mark, Puzzle};

/// All the relations between a cell and one other, as seen from the first.
#[derive(Clone, Debug)]
pub(crate) struct Tie {
    pub cell: usize,
    pub other: usize,
    /// For each digit here, the digits that `other` may then hold.
    partners: [Digits; MAX_SIZE + 1],
    /// Indices into the puzzle's rules.
    pub relations: Vec<usize>,
    /// The relation that says `cell > other`, if one does.
    pub greater: Option<usize>,
    /// The relation that says `cell < other`, if one does.
    pub smaller: Option<usize>,
    /// The first drawn mark that is not a sign.
    pub mark: Option<Mark>,
    /// Whether `all-marked` has something to say.
    pub unmarked: bool,
}

impl Tie {
    #[inline]
    pub fn partners(&self, digit: u8) -> Digits {
        self.partners[usize::from(digit)]
    }

    /// The digits that `other` may hold while `cell` holds one of these.
    #[inline]
    pub fn partners_of(&self, digits: Digits) -> Digits {
        digits.iter().fold(Digits::NONE, |all, digit| all | self.partners(digit))
    }

    pub fn is_only_signs(&self) -> bool {
        self.mark.is_none() && !self.unmarked
    }
}

/// The ties of every cell.
#[derive(Debug, Default)]
pub(crate) struct Ties {
    by_cell: Vec<Vec<Tie>>,
    pub has_signs: bool,
    /// Whether any relation is more than a sign.
    pub has_marks: bool,
}

impl Ties {
    pub fn new(puzzle: &Puzzle) -> Self {
        if puzzle.relations().next().is_none() {
            return Self::default();
        }
        let mut ties = Self { by_cell: vec![vec![]; puzzle.givens().len()], ..Self::default() };
        let all = Digits::up_to(puzzle.size());
        for (index, rule) in puzzle.rules().iter().enumerate() {
            let Some(relation) = rule.as_pair() else { continue };
            let [first, second] = relation.cells;
            for (cell, other) in [(first, second), (second, first)] {
                let tie = ties.entry(puzzle, cell, other);
                let allows = |here, there| {
                    if cell == first { relation.allows(here, there) } else { relation.allows(there, here) }
                };
                for digit in all.iter() {
                    tie.partners[usize::from(digit)] &=
                        all.iter().filter(|&there| allows(digit, there)).collect();
                }
                tie.relations.push(index);
                match relation.basis {
                    Basis::Marked { mark: Mark::Greater, .. } if cell == first => tie.greater = Some(index),
                    Basis::Marked { mark: Mark::Greater, .. } => tie.smaller = Some(index),
                    Basis::Marked { mark, .. } => tie.mark = tie.mark.or(Some(mark)),
                    Basis::Unmarked(_) => tie.unmarked = true,
                }
            }
        }
        let has_signs = ties.all().any(|tie| tie.greater.is_some());
        let has_marks = ties.all().any(|tie| !tie.is_only_signs());
        Self { has_signs, has_marks, ..ties }
    }

    fn entry(&mut self, puzzle: &Puzzle, cell: usize, other: usize) -> &mut Tie {
        let own = &mut self.by_cell[cell];
        let slot = own.iter().position(|tie| tie.other == other).unwrap_or_else(|| {
            let (all, distinct) = (Digits::up_to(puzzle.size()), puzzle.layout().sees(cell, other));
            let partners = std::array::from_fn(|digit| if distinct { all.without(digit as u8) } else { all });
            let relations = vec![];
            own.push(Tie {
                cell,
                other,
                partners,
                relations,
                greater: None,
                smaller: None,
                mark: None,
                unmarked: false,
            });
            own.len() - 1
        });
        &mut own[slot]
    }

    pub fn is_empty(&self) -> bool {
        self.by_cell.is_empty()
    }

    #[inline]
    pub fn of(&self, cell: usize) -> &[Tie] {
        self.by_cell.get(cell).map_or(&[], Vec::as_slice)
    }

    pub fn between(&self, cell: usize, other: usize) -> Option<&Tie> {
        self.of(cell).iter().find(|tie| tie.other == other)
    }

    /// Every tie, once from each of its ends.
    pub fn all(&self) -> impl Iterator<Item = &Tie> {
        self.by_cell.iter().flatten()
    }
}
