//! Counts the fillings of a block: the linear extensions of the order that its signs make.
//!
//! The digits go in from the lowest. The cells filled so far always include every cell below any of
//! them, and it is enough to know in how many ways each such set is reached.

use crate::puzzle::MAX_SIZE;

/// A block of 25 cells has fewer than 200,000 such sets.
const MOST_SLOTS: usize = 1 << 19;

/// Keeps its memory from one block to the next, since a census counts a great many.
pub(super) struct Counter {
    cells: usize,
    /// Each set of cells, the ways to reach it, and its slot.
    sets: Vec<(u32, u128, usize)>,
    /// A hash table of indices into `sets`; 0 is an empty slot.
    slots: Vec<u32>,
}

impl Counter {
    pub fn new(cells: usize) -> Self {
        Self { cells, sets: vec![], slots: vec![0; MOST_SLOTS.min(2 << cells)] }
    }

    /// The signs are (greater, smaller). Signs with a cycle have no fillings.
    pub fn count(&mut self, signs: impl Iterator<Item = (usize, usize)>) -> u128 {
        let mut below = [0_u32; MAX_SIZE];
        signs.for_each(|(greater, smaller)| below[greater] |= 1 << smaller);
        // Placing cells greedily finds a cycle far sooner than counting does.
        let ready =
            |set: u32| (0..self.cells).fold(0, |all, cell| all | u32::from(below[cell] & !set == 0) << cell);
        let (everything, mut reached) = ((1 << self.cells) - 1, 0);
        while reached != everything {
            let next = ready(reached);
            if next == reached {
                return 0;
            }
            reached = next;
        }
        self.sets.drain(..).for_each(|(_, _, slot)| self.slots[slot] = 0);
        self.sets.push((0, 1, 0));
        let mut index = 0;
        while let Some(&(set, ways, _)) = self.sets.get(index) {
            let mut open = ready(set) & !set;
            while open != 0 {
                let larger = set | 1 << open.trailing_zeros();
                open &= open - 1;
                let mut slot =
                    (larger ^ (larger >> 16).wrapping_mul(0x9E37_79B9)) as usize & (self.slots.len() - 1);
                while self.slots[slot] != 0 && self.sets[self.slots[slot] as usize].0 != larger {
                    slot = (slot + 1) & (self.slots.len() - 1);
                }
                if self.slots[slot] == 0 {
                    self.slots[slot] = self.sets.len() as u32;
                    self.sets.push((larger, 0, slot));
                }
                self.sets[self.slots[slot] as usize].1 += ways;
            }
            index += 1;
        }
        self.sets[index - 1].1
    }
}
