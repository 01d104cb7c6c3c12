//! A layout's houses and peers as bit sets.

use super::House;
use super::cells::{Cells, NARROW, WIDE, is_narrow};

/// A set of house indices.
pub(crate) type Houses = Cells<2>;

#[derive(Debug)]
pub(crate) struct Board {
    /// Sets of cells, one after another, each of as many words as this size of grid takes.
    houses: Vec<u64>,
    peers: Vec<u64>,
    pub houses_of: Vec<Houses>,
    pub boxes: Houses,
    /// Every house but the boxes.
    pub lines: Houses,
    /// For each house, the others that share a cell with it.
    pub crossing: Vec<Houses>,
}

impl Board {
    pub(super) fn new(
        names: &[House],
        houses: &[Vec<usize>],
        houses_of: &[Vec<usize>],
        peers: &[Vec<usize>],
    ) -> Self {
        let width = if is_narrow(peers.len().isqrt()) { NARROW } else { WIDE };
        let words = |lists: &[Vec<usize>]| {
            let set = |list: &Vec<usize>| list.iter().copied().collect::<Cells<WIDE>>().words();
            lists.iter().flat_map(|list| set(list).into_iter().take(width)).collect()
        };
        let houses_of: Vec<Houses> = houses_of.iter().map(|list| list.iter().copied().collect()).collect();
        let all = Houses::from_iter(0..houses.len());
        let boxes = all.keep(|house| matches!(names[house], House::Box(_)));
        let crossing = |(house, cells): (usize, &Vec<usize>)| {
            cells.iter().fold(Houses::NONE, |all, &cell| all | houses_of[cell]).without(house)
        };
        let crossing = houses.iter().enumerate().map(crossing).collect();
        Self { houses: words(houses), peers: words(peers), houses_of, boxes, lines: all - boxes, crossing }
    }

    /// Here and below, `W` must be the width for this size of grid.
    #[inline]
    pub fn house<const W: usize>(&self, house: usize) -> Cells<W> {
        Cells::from_words(self.houses.as_chunks().0[house])
    }

    #[inline]
    pub fn peers<const W: usize>(&self, cell: usize) -> Cells<W> {
        Cells::from_words(self.peers.as_chunks().0[cell])
    }
}
