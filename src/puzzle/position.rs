//! A grid part-way through a solve, in the plain form that words, pictures and checks read.

use std::sync::Arc;

use super::{Candidate, Cell, Layout, Puzzle, Relation};
use crate::puzzle::digits::Digits;

/// The digits placed so far and the candidates that remain, by cell index.
#[derive(Clone, Debug)]
pub(crate) struct Position {
    pub layout: Arc<Layout>,
    /// 0 for an empty cell.
    pub values: Vec<u8>,
    /// A filled cell has its own digit alone.
    pub candidates: Vec<Digits>,
    /// Removals that the reader has seen, each with the number of its step.
    pub history: Vec<(Candidate, usize)>,
}

impl Position {
    /// The givens, and in every other cell each digit that is not given in a cell that it sees.
    pub fn start(puzzle: &Puzzle) -> Self {
        let cells = puzzle.givens().len();
        let candidates = (0..cells).map(|cell| puzzle.allowed(cell)).collect();
        let mut position =
            Self { layout: puzzle.layout().clone(), values: vec![0; cells], candidates, history: vec![] };
        for (cell, &digit) in puzzle.givens().iter().enumerate().filter(|&(_, &digit)| digit != 0) {
            position.place(cell, digit);
        }
        position
    }

    pub fn index(&self, cell: Cell) -> usize {
        cell.index(self.layout.size)
    }

    pub fn place(&mut self, cell: usize, digit: u8) {
        self.values[cell] = digit;
        self.candidates[cell] = Digits::only(digit);
        for &peer in &self.layout.peers[cell] {
            self.candidates[peer] -= Digits::only(digit);
        }
    }

    /// The digits that two cells may hold together, by their candidates and the relations between them.
    pub fn pairs(&self, puzzle: &Puzzle, cells: [usize; 2]) -> Vec<[u8; 2]> {
        self.pairs_among(puzzle, cells, cells.map(|cell| self.candidates[cell]))
    }

    /// The same, if the cells had these candidates.
    pub fn pairs_among(&self, puzzle: &Puzzle, [a, b]: [usize; 2], [xs, ys]: [Digits; 2]) -> Vec<[u8; 2]> {
        let relations: Vec<_> = puzzle.relations_between(a, b).collect();
        let fits = |&[x, y]: &[u8; 2]| {
            let allows = |relation: &&Relation| {
                if relation.cells[0] == a { relation.allows(x, y) } else { relation.allows(y, x) }
            };
            relations.iter().all(allows) && (x != y || !self.layout.sees(a, b))
        };
        xs.iter().flat_map(|x| ys.iter().map(move |y| [x, y])).filter(fits).collect()
    }

    /// The numbers of the steps that removed any of these candidates, in order.
    pub fn removers(&self, is_meant: impl Fn(usize, u8) -> bool) -> Vec<usize> {
        let meant = self.history.iter().filter(|(gone, _)| is_meant(self.index(gone.cell), gone.digit));
        let mut numbers: Vec<usize> = meant.map(|&(_, number)| number).collect();
        numbers.dedup();
        numbers
    }

    /// Whether a placed digit rules this candidate out, with no need for an elimination.
    pub fn is_blocked(&self, cell: usize, digit: u8) -> bool {
        self.values[cell] != 0 || self.layout.peers[cell].iter().any(|&peer| self.values[peer] == digit)
    }

    /// Makes the changes of one step.
    pub fn apply(&mut self, placements: &[Candidate], eliminations: &[Candidate]) {
        for gone in eliminations {
            let cell = self.index(gone.cell);
            self.candidates[cell] -= Digits::only(gone.digit);
        }
        for placed in placements {
            self.place(self.index(placed.cell), placed.digit);
        }
    }
}
