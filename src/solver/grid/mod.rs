//! The candidate grid that techniques search.
//!
//! Candidates are kept both ways, as digits per cell and as cells per digit. `W` is the width of a
//! cell set, so each technique is written once and a 9x9 pays nothing for the 25x25.

mod ties;

use std::cell::OnceCell;

pub(crate) use crate::puzzle::cells::{Cells, NARROW, WIDE, is_narrow};
pub(crate) use crate::puzzle::{Board, Houses};
pub(crate) use ties::{Tie, Ties};

use crate::puzzle::digits::Digits;
use crate::puzzle::{Layout, MAX_EXTRA_HOUSES, MAX_SIZE, Only, Position, Puzzle, Rule, Wide};
use crate::solver::canonical::{self, Disguise};
use crate::solver::sums::{Rest, Sums};

/// One set of cells for each digit; index 0 is unused.
pub(crate) type ByDigit<const W: usize> = [Cells<W>; MAX_SIZE + 1];

const MAX_HOUSES: usize = 3 * MAX_SIZE + 2 + MAX_EXTRA_HOUSES;

/// What stays the same while a puzzle is solved.
pub(crate) struct Rules<'a> {
    pub puzzle: &'a Puzzle,
    pub ties: Ties,
    pub sums: Sums<'a>,
    /// The rules on single cells.
    pub restrictions: Vec<Only>,
    /// By cell, whether a rule pins it against swaps; no flags at all if there is no rule.
    pinned: Vec<bool>,
    canonical: OnceCell<Disguise>,
}

impl<'a> Rules<'a> {
    pub fn new(puzzle: &'a Puzzle) -> Self {
        let mut pinned = vec![false; if puzzle.rules().is_empty() { 0 } else { puzzle.givens().len() }];
        puzzle.rules().iter().flat_map(Rule::pinned_cells).for_each(|&cell| pinned[cell] = true);
        let restrictions = puzzle.rules().iter().filter_map(Rule::as_only).copied().collect();
        Self {
            puzzle,
            ties: Ties::new(puzzle),
            sums: Sums::new(puzzle),
            restrictions,
            pinned,
            canonical: OnceCell::new(),
        }
    }

    /// The map to the puzzle's canonical form, for searches whose result depends on their order.
    pub fn canonical(&self) -> &Disguise {
        self.canonical.get_or_init(|| canonical::form(self.puzzle))
    }
}

/// Placed digits and candidates. A filled cell has no candidates here; see [`Grid::options`].
#[derive(Clone)]
pub(crate) struct Grid<'a, const W: usize> {
    pub rules: &'a Rules<'a>,
    pub layout: &'a Layout,
    pub board: &'a Board,
    pub size: usize,
    values: [[u8; 64]; W],
    candidates: [[Digits; 64]; W],
    places: ByDigit<W>,
    open: Cells<W>,
    missing: [Digits; MAX_HOUSES],
    lacking: [Houses; MAX_SIZE + 1],
    /// Whether two cells that see each other hold the same digit.
    clashed: bool,
}

impl<'a, const W: usize> Grid<'a, W> {
    /// The start of a solve.
    pub fn new(rules: &'a Rules<'a>) -> Self {
        let (puzzle, size) = (rules.puzzle, rules.puzzle.size());
        let layout: &Layout = puzzle.layout();
        let board = &layout.board;
        debug_assert_eq!(W == NARROW, is_narrow(size));
        let mut grid = Self {
            rules,
            layout,
            board,
            size,
            values: [[0; 64]; W],
            candidates: [[Digits::NONE; 64]; W],
            places: [Cells::NONE; MAX_SIZE + 1],
            open: Cells::below(size * size),
            missing: [Digits::up_to(size); MAX_HOUSES],
            lacking: [board.boxes | board.lines; MAX_SIZE + 1],
            clashed: false,
        };
        let mut blocked: ByDigit<W> = [Cells::NONE; MAX_SIZE + 1];
        for (cell, &digit) in puzzle.givens().iter().enumerate().filter(|&(_, &digit)| digit != 0) {
            grid.fill(cell, digit);
            blocked[usize::from(digit)] |= grid.peers(cell);
        }
        for digit in grid.digits() {
            grid.places[usize::from(digit)] = grid.open - blocked[usize::from(digit)];
        }
        for cell in grid.open {
            let fits = layout.houses_of[cell]
                .iter()
                .fold(Digits::up_to(size), |fits, &house| fits & grid.missing[house]);
            grid.candidates.as_flattened_mut()[cell] = fits;
        }
        if layout.has_peers_beyond_houses() {
            for cell in grid.cells() {
                let seen = grid.seen_beyond_houses(cell);
                grid.clashed |= seen.has(grid.value(cell));
                grid.candidates.as_flattened_mut()[cell] -= seen;
            }
        }
        if !puzzle.candidates().is_empty() {
            for cell in grid.open {
                for digit in (grid.candidates(cell) - puzzle.allowed(cell)).iter() {
                    grid.remove(digit, Cells::only(cell));
                }
            }
        }
        grid
    }

    /// A position that was reached from the puzzle's start.
    pub fn at(rules: &'a Rules<'a>, position: &Position) -> Self {
        let mut grid = Self::new(rules);
        for cell in grid.open() {
            match position.values[cell] {
                0 => (grid.candidates(cell) - position.candidates[cell])
                    .iter()
                    .for_each(|digit| grid.remove(digit, Cells::only(cell))),
                digit => grid.place(cell, digit),
            }
        }
        grid
    }

    #[inline]
    fn fill(&mut self, cell: usize, digit: u8) {
        let houses = self.board.houses_of[cell];
        self.clashed |= !houses.is_within(self.lacking(digit));
        self.values.as_flattened_mut()[cell] = digit;
        self.open = self.open.without(cell);
        self.lacking[usize::from(digit)] -= houses;
        for &house in &self.layout.houses_of[cell] {
            self.missing[house] -= Digits::only(digit);
        }
    }

    /// Fills an empty cell and removes the digit from its peers.
    #[inline]
    pub fn place(&mut self, cell: usize, digit: u8) {
        self.fill(cell, digit);
        let only = Cells::only(cell);
        for other in std::mem::take(&mut self.candidates.as_flattened_mut()[cell]).iter() {
            self.places[usize::from(other)] -= only;
        }
        self.remove(digit, self.peers(cell));
    }

    #[inline]
    pub fn remove(&mut self, digit: u8, cells: Cells<W>) {
        for cell in self.places(digit) & cells {
            self.candidates.as_flattened_mut()[cell] -= Digits::only(digit);
        }
        self.places[usize::from(digit)] -= cells;
    }

    /// Every digit of this size of grid.
    #[inline]
    pub fn digits(&self) -> std::ops::Range<u8> {
        1..self.size as u8 + 1
    }

    /// Every house index.
    #[inline]
    pub fn houses(&self) -> std::ops::Range<usize> {
        0..self.layout.houses.len()
    }

    pub fn candidate_count(&self) -> usize {
        self.digits().map(|digit| self.places(digit).size()).sum()
    }

    /// The candidates of every cell, which between them tell one position of a solve from another.
    pub fn all_candidates(&self) -> &[Digits] {
        &self.candidates.as_flattened()[..self.size * self.size]
    }

    pub fn position(&self) -> Position {
        let candidates = self.cells().iter().map(|cell| self.options(cell)).collect();
        let layout = self.rules.puzzle.layout().clone();
        Position { layout, values: self.values().to_vec(), candidates, history: vec![] }
    }

    pub fn ties(&self) -> &'a Ties {
        &self.rules.ties
    }

    pub fn sums(&self) -> &'a Sums<'a> {
        &self.rules.sums
    }

    /// What is left of a rule on many cells.
    pub fn rest(&self, rule: &Wide) -> Rest<'a> {
        Rest::new(rule, self.layout, |cell| (self.value(cell), self.candidates(cell)))
    }

    /// One digit per cell, 0 where it is empty.
    pub fn values(&self) -> &[u8] {
        &self.values.as_flattened()[..self.size * self.size]
    }

    #[inline]
    pub fn value(&self, cell: usize) -> u8 {
        self.values.as_flattened()[cell]
    }

    #[inline]
    pub fn candidates(&self, cell: usize) -> Digits {
        self.candidates.as_flattened()[cell]
    }

    /// What a cell may hold: its candidates, or its digit once it is filled.
    #[inline]
    pub fn options(&self, cell: usize) -> Digits {
        self.candidates(cell).with(self.value(cell)).without(0)
    }

    /// The digits that are candidates in any of these cells.
    #[inline]
    pub fn candidates_in(&self, cells: Cells<W>) -> Digits {
        cells.iter().fold(Digits::NONE, |all, cell| all | self.candidates(cell))
    }

    /// What a cell could hold if only the placed digits counted, and no elimination.
    pub fn unblocked(&self, cell: usize) -> Digits {
        match self.value(cell) {
            0 => self.layout.houses_of[cell]
                .iter()
                .fold(Digits::up_to(self.size) - self.seen_beyond_houses(cell), |fits, &house| {
                    fits & self.missing(house)
                }),
            digit => Digits::only(digit),
        }
    }

    /// The placed digits that a cell sees without sharing a house.
    fn seen_beyond_houses(&self, cell: usize) -> Digits {
        self.layout
            .peers_beyond_houses(cell)
            .iter()
            .map(|&(peer, _)| self.value(peer))
            .collect::<Digits>()
            .without(0)
    }

    /// Every cell.
    #[inline]
    pub fn cells(&self) -> Cells<W> {
        Cells::below(self.size * self.size)
    }

    /// Whether digits could change places among these cells with no rule but the houses objecting,
    /// which every argument from uniqueness assumes.
    pub fn may_swap(&self, cells: Cells<W>) -> bool {
        self.rules.pinned.is_empty() || cells.iter().all(|cell| !self.rules.pinned[cell])
    }

    /// The empty cells.
    #[inline]
    pub fn open(&self) -> Cells<W> {
        self.open
    }

    #[inline]
    pub fn house(&self, house: usize) -> Cells<W> {
        self.board.house(house)
    }

    #[inline]
    pub fn peers(&self, cell: usize) -> Cells<W> {
        self.board.peers(cell)
    }

    /// The cells that see every one of these.
    #[inline]
    pub fn common_peers(&self, cells: Cells<W>) -> Cells<W> {
        cells.iter().fold(self.cells(), |common, cell| common & self.peers(cell))
    }

    /// The houses that hold every one of these cells.
    #[inline]
    pub fn common_houses(&self, cells: Cells<W>) -> Houses {
        let all = self.board.boxes | self.board.lines;
        cells.iter().fold(all, |common, cell| common & self.board.houses_of[cell])
    }

    /// The empty cells where a digit is a candidate.
    #[inline]
    pub fn places(&self, digit: u8) -> Cells<W> {
        self.places[usize::from(digit)]
    }

    #[inline]
    pub fn places_in(&self, house: usize, digit: u8) -> Cells<W> {
        self.places(digit) & self.house(house)
    }

    /// The digits that a house still needs.
    #[inline]
    pub fn missing(&self, house: usize) -> Digits {
        self.missing[house]
    }

    /// The houses that still need a digit.
    #[inline]
    pub fn lacking(&self, digit: u8) -> Houses {
        self.lacking[usize::from(digit)]
    }

    /// The cells with exactly one, two and three candidates.
    #[inline]
    pub fn by_count(&self) -> [Cells<W>; 3] {
        let mut at_least = [Cells::NONE; 4];
        for digit in self.digits() {
            let places = self.places(digit);
            for count in (1..4).rev() {
                at_least[count] |= at_least[count - 1] & places;
            }
            at_least[0] |= places;
        }
        std::array::from_fn(|count| at_least[count] - at_least[count + 1])
    }

    /// The cells with exactly two candidates.
    #[inline]
    pub fn bivalue(&self) -> Cells<W> {
        self.by_count()[1]
    }

    /// Whether two cells that see each other hold the same digit.
    pub fn has_clash(&self) -> bool {
        self.clashed
    }
}
