//! A step's facts as a question of pure logic: lists of candidates of which one is true, pairs of
//! candidates that cannot both be, and rules on many cells.

use std::collections::BTreeSet;

use super::{backtrack, learning};
use crate::proof::Uses;
use crate::puzzle::digits::Digits;
use crate::puzzle::{Basis, Candidate, Cell, Only, Position, Puzzle, Relation, Rule, Wide};
use crate::{Message, message};

/// Candidates are numbered from 0, cell by cell.
pub(super) struct Facts<'a> {
    pub position: &'a Position,
    /// By cell: the digits that the step mentions, and the number of the first.
    mentioned: Vec<(Digits, usize)>,
    /// By number: the cell and the digit.
    candidates: Vec<(usize, u8)>,
    relations: Vec<&'a Relation>,
    restrictions: Vec<&'a Only>,
    pub wides: Vec<Wide>,
    /// Cells that hold one of their candidates.
    cells: Vec<usize>,
    /// The cells of a house, and a digit that one of them holds.
    places: Vec<(&'a [usize], u8)>,
    /// Further candidates of which one is true.
    granted: Option<&'a [(usize, u8)]>,
}

/// The opposite of a conclusion: a candidate's number, and whether it is supposed true.
pub(super) type Denial = Option<(usize, bool)>;

/// What the facts make of the conclusions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    Forced,
    /// The index of a conclusion that need not hold, counting placements and then eliminations.
    Open(usize),
    TooHard,
}

/// Judges a step. The error names a cell, house, digit or constraint that the puzzle does not have.
/// It is `granted`, beside the facts, that one of those candidates is true.
pub(crate) fn judge(
    puzzle: &Puzzle,
    position: &Position,
    (uses, granted): (&Uses, Option<&[(usize, u8)]>),
    placements: &[Candidate],
    eliminations: &[Candidate],
) -> Result<Verdict, Message> {
    let mut facts = Facts { granted, ..Facts::read(puzzle, position, uses)? };
    let size = puzzle.size();
    for conclusion in placements.iter().chain(eliminations) {
        facts.mentioned[index(conclusion.cell, size)?].0 |= Digits::only(digit(conclusion.digit, size)?);
    }
    facts.number_candidates();
    let deny = |c: &Candidate, truth| Some((facts.number(c.cell.index(size), c.digit), truth));
    let mut denials: Vec<Denial> = placements.iter().map(|placed| deny(placed, false)).collect();
    denials.extend(eliminations.iter().map(|gone| deny(gone, true)));
    if denials.is_empty() {
        denials.push(None);
    }
    let quick = match facts.count() {
        0..=64 => backtrack::judge::<1>(&facts, &denials),
        65..=256 => backtrack::judge::<4>(&facts, &denials),
        257..=768 => backtrack::judge::<12>(&facts, &denials),
        _ => Verdict::TooHard,
    };
    Ok(if quick == Verdict::TooHard { learning::judge(&facts, &denials) } else { quick })
}

pub(crate) fn index(cell: Cell, size: usize) -> Result<usize, Message> {
    if cell.is_inside(size) { Ok(cell.index(size)) } else { Err(message!("fact-cell-outside", cell)) }
}

pub(crate) fn digit(digit: u8, size: usize) -> Result<u8, Message> {
    let fits = (1..=size).contains(&usize::from(digit));
    if fits { Ok(digit) } else { Err(message!("fact-digit-outside", size, digit)) }
}

impl<'a> Facts<'a> {
    fn read(puzzle: &'a Puzzle, position: &'a Position, uses: &Uses) -> Result<Self, Message> {
        let (layout, size) = (puzzle.layout(), puzzle.size());
        if let Some(&index) = uses.constraints.iter().find(|&&index| index >= puzzle.constraints().len()) {
            return Err(message!("fact-constraint-missing", index));
        }
        let ends = |&[a, b]: &[Cell; 2]| Ok([index(a.min(b), size)?, index(a.max(b), size)?]);
        let unmarked: BTreeSet<[usize; 2]> =
            uses.unmarked.iter().map(ends).collect::<Result<_, Message>>()?;
        let cited: BTreeSet<usize> = uses.constraints.iter().copied().collect();
        let (mut relations, mut restrictions) = (vec![], Vec::<&Only>::new());
        let mut wides =
            uses.totals.iter().map(|total| total.equation(puzzle)).collect::<Result<Vec<_>, _>>()?;
        for rule in puzzle.rules().iter().take_while(|_| !(cited.is_empty() && unmarked.is_empty())) {
            let is_cited = rule.cited_as().is_some_and(|index| cited.contains(&index));
            match rule {
                Rule::Pair(relation @ Relation { cells, basis: Basis::Unmarked(_) }) => {
                    relations.extend(unmarked.contains(cells).then_some(relation));
                }
                Rule::Pair(relation) => relations.extend(is_cited.then_some(relation)),
                Rule::Only(only) => restrictions.extend(is_cited.then_some(only)),
                Rule::Wide { rule, .. } => wides.extend(is_cited.then(|| rule.clone())),
                // That cells which see each other differ needs no fact.
                Rule::House { .. } | Rule::Distinct { .. } => {}
            }
        }
        let mut cells = uses.cells.iter().map(|&cell| index(cell, size)).collect::<Result<Vec<_>, _>>()?;
        cells.extend(relations.iter().flat_map(|relation| relation.cells));
        cells.extend(restrictions.iter().map(|only| only.cell));
        cells.extend(wides.iter().flat_map(|wide| &wide.cells));
        cells.sort_unstable();
        cells.dedup();
        let mut places = vec![];
        for place in &uses.places {
            match layout.cells_of(place.house) {
                [] => return Err(message!("fact-house-missing", house = place.house)),
                house => places.push((house, digit(place.digit, size)?)),
            }
        }
        let mentioned = vec![(Digits::NONE, 0); layout.cell_count()];
        Ok(Self {
            position,
            mentioned,
            candidates: vec![],
            relations,
            restrictions,
            wides,
            cells,
            places,
            granted: None,
        })
    }

    fn number_candidates(&mut self) {
        for &cell in &self.cells {
            self.mentioned[cell].0 |= self.position.candidates[cell];
        }
        for &(house, digit) in &self.places {
            for &cell in house {
                self.mentioned[cell].0 |= self.position.candidates[cell] & Digits::only(digit);
            }
        }
        for &(cell, digit) in self.granted.unwrap_or_default() {
            self.mentioned[cell].0 |= Digits::only(digit);
        }
        for (cell, (digits, first)) in self.mentioned.iter_mut().enumerate() {
            *first = self.candidates.len();
            self.candidates.extend(digits.iter().map(|digit| (cell, digit)));
        }
    }

    fn number(&self, cell: usize, digit: u8) -> usize {
        let (digits, first) = self.mentioned[cell];
        first + (digits & Digits::up_to(usize::from(digit) - 1)).size()
    }

    /// The candidates of a cell that the facts name, each with its number.
    pub fn numbered(&self, cell: usize) -> impl Iterator<Item = (u8, usize)> {
        self.position.candidates[cell].iter().map(move |digit| (digit, self.number(cell, digit)))
    }

    pub fn count(&self) -> usize {
        self.candidates.len()
    }

    /// Reports each list of candidates of which one must be true.
    pub fn each_choice(&self, mut report: impl FnMut(&mut dyn Iterator<Item = usize>)) {
        let candidates = &self.position.candidates;
        for &cell in &self.cells {
            report(&mut candidates[cell].iter().map(|digit| self.number(cell, digit)));
        }
        if let Some(granted) = self.granted {
            report(&mut granted.iter().map(|&(cell, digit)| self.number(cell, digit)));
        }
        for only in &self.restrictions {
            report(
                &mut (candidates[only.cell] & only.digits).iter().map(|digit| self.number(only.cell, digit)),
            );
        }
        for &(house, digit) in &self.places {
            let places = house.iter().filter(|&&cell| candidates[cell].has(digit));
            report(&mut places.map(|&cell| self.number(cell, digit)));
        }
    }

    /// Reports each pair of candidates that cannot both be true.
    pub fn each_clash(&self, mut report: impl FnMut(usize, usize)) {
        for (number, &(cell, digit)) in self.candidates.iter().enumerate() {
            (self.mentioned[cell].1..number).for_each(|other| report(number, other));
            for &peer in self.position.layout.peers[cell].iter().take_while(|&&peer| peer < cell) {
                if self.mentioned[peer].0.has(digit) {
                    report(number, self.number(peer, digit));
                }
            }
        }
        for relation in &self.relations {
            let [(firsts, a), (seconds, b)] = relation.cells.map(|cell| self.mentioned[cell]);
            for (first, a) in firsts.iter().zip(a..) {
                let refused = seconds.iter().zip(b..).filter(|&(second, _)| !relation.allows(first, second));
                refused.for_each(|(_, b)| report(a, b));
            }
        }
    }
}
