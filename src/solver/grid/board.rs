//! A layout's houses as bit sets.

use super::{Cells, NARROW};
use crate::puzzle::Layout;

/// A set of house indices.
pub(crate) type Houses = Cells<2>;

/// The tables of one layout, built once and shared by every puzzle that has it.
pub(crate) struct Board<const W: usize> {
    pub all: Cells<W>,
    pub houses: Vec<Cells<W>>,
    pub peers: Vec<Cells<W>>,
    pub houses_of: Vec<Houses>,
    pub boxes: Houses,
    /// Rows, columns and diagonals.
    pub lines: Houses,
    /// For each house, the others that share a cell with it.
    pub crossing: Vec<Houses>,
}

impl<const W: usize> Board<W> {
    pub fn of(layout: &Layout) -> &Self {
        let tables = layout.tables[usize::from(W != NARROW)].get_or_init(|| Box::new(Self::new(layout)));
        tables.downcast_ref().expect("each width has its own slot")
    }

    fn new(layout: &Layout) -> Self {
        let houses_of: Vec<Houses> = sets(&layout.houses_of);
        let boxes: Houses = layout.box_houses().collect();
        let crossing = |(house, cells): (usize, &Vec<usize>)| {
            cells.iter().fold(Houses::NONE, |all, &cell| all | houses_of[cell]).without(house)
        };
        Self {
            all: (0..layout.cell_count()).collect(),
            houses: sets(&layout.houses),
            peers: sets(&layout.peers),
            boxes,
            lines: Houses::from_iter(0..layout.houses.len()) - boxes,
            crossing: layout.houses.iter().enumerate().map(crossing).collect(),
            houses_of,
        }
    }
}

fn sets<const W: usize>(lists: &[Vec<usize>]) -> Vec<Cells<W>> {
    lists.iter().map(|list| list.iter().copied().collect()).collect()
}
