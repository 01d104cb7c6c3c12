//! What a chain search takes from a grid, in the order in which it will meet it.
//!
//! How long a dynamic chain comes out depends on that order. So those searches use the order of the
//! canonical form, and a puzzle has the same rating however it is turned or labelled.

use std::sync::Arc;

use itertools::Itertools;

use crate::proof::Cited;
use crate::puzzle::digits::Digits;
use crate::puzzle::{Boxes, Layout, MAX_SIZE, Wide};
use crate::solver::grid::{Grid, Tie};
use crate::solver::sums::{Memo, Sort, Topic};
use crate::techniques::subsets::bits;
use crate::techniques::sums::{Source, Subject};

/// The houses of one cell that become groups: enough for a row, a column, a box and both diagonals.
/// An extra house that would pass this only makes its cells see each other.
pub const MOST_HOUSES: usize = 5;

pub struct Frame<'a> {
    pub layout: &'a Layout,
    /// Each candidate's cell and digit.
    pub candidates: Vec<(usize, u8)>,
    /// By cell: how many houses, and which.
    houses_of: Vec<(u8, [u8; MOST_HOUSES])>,
    /// By cell, or empty if no cell has any.
    ties: Vec<Vec<&'a Tie>>,
    peers_apart: Vec<Vec<usize>>,
    /// The rules on many cells that a supposition is followed through.
    pub wides: Vec<Watched>,
    /// By cell: the indices of those that it is in, and its digit if it is filled.
    wides_of: Vec<(Vec<u16>, u8)>,
    pub memo: &'a Memo,
}

pub struct Watched {
    pub rule: Wide,
    /// Its empty cells, in the order of the frame.
    pub empty: Vec<usize>,
    pub cited: Arc<Cited>,
    pub topic: Topic,
}

/// A frame without marks or further rules, in a form that can go to another thread.
pub struct Bare<'a> {
    layout: &'a Layout,
    candidates: &'a [(usize, u8)],
    houses_of: &'a [(u8, [u8; MOST_HOUSES])],
}

impl<'a> Bare<'a> {
    pub fn frame(&self, memo: &'a Memo) -> Frame<'a> {
        Frame::plain(self.layout, self.candidates.to_vec(), self.houses_of.to_vec(), memo)
    }
}

impl<'a> Frame<'a> {
    /// Reading order, for a search whose result does not depend on its order.
    pub fn natural<const W: usize>(grid: &Grid<'a, W>) -> Self {
        Self::new(grid, grid.open().iter(), &grid.digits().collect_vec(), |cell| cell)
    }

    /// The order of the canonical form. A cell's box comes first, then its lines.
    pub fn canonical<const W: usize>(grid: &Grid<'a, W>) -> Self {
        Self::of_digits(grid, Digits::up_to(grid.size))
    }

    /// The same with only some digits, for a search that never passes from one digit to another.
    pub fn of_digits<const W: usize>(grid: &Grid<'a, W>, digits: Digits) -> Self {
        let (layout, disguise) = (grid.layout, grid.rules.canonical());
        let rank = |cell| disguise.cell(cell);
        let digits = digits.iter().sorted_by_key(|&digit| disguise.digit(digit)).collect_vec();
        let mut frame =
            Self::new(grid, grid.open().iter().sorted_by_cached_key(|&cell| rank(cell)), &digits, rank);
        let place = |(house, cells): (usize, &Vec<usize>)| match house {
            _ if grid.board.boxes.has(house) => 0,
            // Neighbours in what has become a row are less than a row's length apart.
            _ if house < 2 * layout.size => {
                1 + usize::from(rank(cells[0]).abs_diff(rank(cells[1])) >= layout.size)
            }
            _ => 3 + cells.iter().map(|&cell| rank(cell)).min().unwrap_or(0),
        };
        let places = layout.houses.iter().enumerate().map(place).collect_vec();
        for (count, houses) in &mut frame.houses_of {
            houses[..usize::from(*count)].sort_by_key(|&house| places[usize::from(house)]);
        }
        frame
    }

    /// The same, with the puzzle's rules on many cells, and the small sums that the rule of 45 gives.
    pub fn for_trials<const W: usize>(grid: &Grid<'a, W>) -> Self {
        let (mut frame, sums) = (Self::canonical(grid), grid.sums());
        if !sums.has_wide() {
            return frame;
        }
        let rank = |cell: usize| grid.rules.canonical().cell(cell);
        let own = sums
            .clues
            .iter()
            .filter(|clue| clue.sort != Sort::Mark)
            .map(|clue| (Source::Clue(clue), clue.rule.clone()));
        let derived =
            sums.watched(grid.open()).into_iter().map(|(balance, rule)| (Source::Balance(balance), rule));
        let watched = |(source, rule): (Source<'a>, Wide)| {
            let subject = Subject::new(grid, source);
            let empty = subject.rest.cells.iter().copied().sorted_by_key(|&cell| rank(cell)).collect_vec();
            let topic = sums.memo.topic(&rule, grid.values(), &empty);
            Watched {
                rule,
                empty,
                topic,
                cited: Arc::new(Cited { uses: subject.fact(), phrase: subject.brief() }),
            }
        };
        frame.wides = own.chain(derived).map(watched).filter(|wide| !wide.empty.is_empty()).collect();
        frame.wides.sort_by_cached_key(|Watched { empty, cited, .. }| {
            (cited.uses.totals.len(), empty.len(), empty.iter().map(|&cell| rank(cell)).collect_vec())
        });
        frame.wides.truncate(u16::MAX.into());
        frame.wides_of = grid.values().iter().map(|&digit| (vec![], digit)).collect();
        for (index, wide) in (0..).zip(&frame.wides) {
            wide.empty.iter().for_each(|&cell| frame.wides_of[cell].0.push(index));
        }
        frame
    }

    pub fn wides_of(&self, cell: usize) -> &[u16] {
        &self.wides_of[cell].0
    }

    /// The digit of a cell that is in a rule on many cells; 0 if it is empty.
    pub fn value(&self, cell: usize) -> u8 {
        self.wides_of[cell].1
    }

    fn new<const W: usize>(
        grid: &Grid<'a, W>,
        cells: impl Iterator<Item = usize>,
        digits: &[u8],
        rank: impl Fn(usize) -> usize,
    ) -> Self {
        let layout = grid.layout;
        let (mut candidates, mut ranks_of) = (Vec::with_capacity(256), [0; MAX_SIZE + 1]);
        digits.iter().enumerate().for_each(|(rank, &digit)| ranks_of[usize::from(digit)] = 1 << rank);
        for cell in cells {
            let own = grid.candidates(cell);
            let ranks = own.iter().fold(0, |ranks, digit| ranks | ranks_of[usize::from(digit)]);
            bits(ranks).for_each(|rank| candidates.push((cell, digits[rank])));
        }
        let (mut houses_of, mut is_whole) = (vec![(0, [0; MOST_HOUSES]); layout.cell_count()], true);
        for (house, cells) in layout.houses.iter().enumerate() {
            if house >= layout.box_houses().end
                && cells.iter().any(|&cell| usize::from(houses_of[cell].0) == MOST_HOUSES)
            {
                is_whole = false;
                continue;
            }
            for &cell in cells {
                let (count, houses) = &mut houses_of[cell];
                houses[usize::from(*count)] = house as u8;
                *count += 1;
            }
        }
        let mut frame = Self::plain(layout, candidates, houses_of, &grid.sums().memo);
        if !grid.ties().is_empty() {
            let ties_of = |cell| grid.ties().of(cell).iter().sorted_by_key(|tie| rank(tie.other)).collect();
            frame.ties = grid.cells().iter().map(ties_of).collect();
        }
        if layout.has_peers_beyond_houses() || !is_whole {
            let apart = |cell| {
                let houses = frame.houses_of(cell).iter();
                let rest = houses.fold(grid.peers(cell), |rest, &house| rest - grid.house(house.into()));
                rest.iter().sorted_by_key(|&peer| rank(peer)).collect()
            };
            frame.peers_apart = grid.cells().iter().map(apart).collect();
        }
        frame
    }

    fn plain(
        layout: &'a Layout,
        candidates: Vec<(usize, u8)>,
        houses_of: Vec<(u8, [u8; MOST_HOUSES])>,
        memo: &'a Memo,
    ) -> Self {
        let (ties, peers_apart, wides, wides_of) = Default::default();
        Self { layout, candidates, houses_of, ties, peers_apart, wides, wides_of, memo }
    }

    /// The most cells that two houses can share.
    pub fn longest_lock(&self) -> usize {
        match self.layout.boxes {
            Boxes::Rectangles { rows, columns } if self.layout.houses.len() == 3 * self.layout.size => {
                rows.max(columns)
            }
            _ => self.layout.size,
        }
    }

    pub fn as_bare(&self) -> Option<Bare<'_>> {
        let bare = Bare { layout: self.layout, candidates: &self.candidates, houses_of: &self.houses_of };
        (!self.has_ties() && !self.has_peers_apart() && self.wides.is_empty()).then_some(bare)
    }

    #[inline]
    pub fn houses_of(&self, cell: usize) -> &[u8] {
        let (count, houses) = &self.houses_of[cell];
        &houses[..usize::from(*count)]
    }

    pub fn ties_of(&self, cell: usize) -> &[&'a Tie] {
        self.ties.get(cell).map_or(&[], Vec::as_slice)
    }

    pub fn has_ties(&self) -> bool {
        !self.ties.is_empty()
    }

    /// The cells that a cell sees without sharing one of these houses.
    pub fn peers_apart(&self, cell: usize) -> &[usize] {
        self.peers_apart.get(cell).map_or(&[], Vec::as_slice)
    }

    #[inline]
    pub fn has_peers_apart(&self) -> bool {
        !self.peers_apart.is_empty()
    }
}
