//! The complexity of each statement on a trail: the distinct statements in its proof, and the
//! complexities of the chains nested in it.

use super::blocks::{ALONE, BLOCK, Block, alone};
use super::trail::{Cause, Literal, Power, Trail};
use crate::solver::vectors::with_vectors;

/// A statement on a trail.
#[derive(Clone, Copy)]
pub struct Measured {
    pub literal: Literal,
    pub size: u16,
    /// Where [`Measure`] keeps the entries in its proof. An exclusion shares those of its placement.
    pub set: u32,
}

#[derive(Default)]
pub struct Measure {
    /// The last trail's entries, from its supposition on.
    pub entries: Vec<Measured>,
    /// Sets of positions. Those of a trail inside another are kept until [`Self::forget`].
    sets: Vec<Block>,
}

impl Measure {
    /// Measures a trail, and gives the complexity of its contradiction if it has one.
    pub fn take(&mut self, trail: &Trail) -> Option<u32> {
        let (floor, blocks) = (trail.floor(), trail.entries().len().div_ceil(BLOCK));
        let unmeasured = |&(literal, _): &(Literal, Cause)| Measured { literal, size: 0, set: 0 };
        self.entries.clear();
        self.entries.extend(trail.entries()[floor..].iter().map(unmeasured));
        if floor == 0 {
            self.forget();
        }
        if floor == 0 && trail.power() == Power::Static {
            self.count_along(trail);
        } else {
            with_vectors!(for block in 0..blocks {
                self.gather(trail, block, blocks);
            });
        }
        let [a, b] = self.ends(trail)?;
        // A nested chain counts once, though both sides of the contradiction may stand on it.
        let twice = |block: usize| {
            let [a, b] = [a, b].map(|end| self.sets[end.set as usize + block]);
            nested_in(trail, block, a & b & nested_entries(trail, block))
        };
        let twice = if trail.inner.is_empty() { 0 } else { (0..blocks).map(twice).sum() };
        Some((u32::from(a.size) + u32::from(b.size)).saturating_sub(twice).max(a.size.into()))
    }

    /// The two statements that contradict each other on the trail that was last taken.
    pub fn ends(&self, trail: &Trail) -> Option<[Measured; 2]> {
        Some(trail.contradiction()?.map(|end| self.entries[end - trail.floor()]))
    }

    pub fn forget(&mut self) {
        self.sets.clear();
    }

    /// The entries below `floor`, and so of the outer trail, that these sets have.
    pub fn grounds(&self, sets: &[u32], floor: usize, out: &mut Vec<u16>) {
        for block in 0..floor.div_ceil(BLOCK) {
            let all = sets.iter().fold(Block::NONE, |all, &set| all | self.sets[set as usize + block]);
            let below = all & Block::below(floor - block * BLOCK);
            out.extend(below.iter().map(|position| (block * BLOCK + position) as u16));
        }
    }

    /// For a trail on which each statement has one parent.
    fn count_along(&mut self, trail: &Trail) {
        for position in 0..self.entries.len() {
            let mut size = 1;
            trail.each_parent(position, |parent| size += self.entries[parent].size);
            self.entries[position].size = size;
        }
    }

    /// Adds to each size the statements of its proof that lie in one block of positions.
    #[inline(always)]
    fn gather(&mut self, trail: &Trail, block: usize, blocks: usize) {
        let (floor, first, entries) = (trail.floor(), block * BLOCK, &mut self.entries[..]);
        let (outer, nested) = (Block::below(floor.saturating_sub(first)), nested_entries(trail, block));
        for (index, &(_, cause)) in trail.entries()[floor..].iter().enumerate() {
            if let Cause::Taken(parent) | Cause::Mark(parent) = cause {
                let parent = entries[usize::from(parent) - floor];
                (entries[index].size, entries[index].set) = (parent.size.saturating_add(1), parent.set);
                continue;
            }
            let mut own = alone(floor + index, first);
            trail.each_parent(floor + index, |parent| {
                own |= alone(parent, first);
                if let Some(parent) = entries.get(parent.wrapping_sub(floor)) {
                    own |= self.sets[parent.set as usize + block];
                }
            });
            let entry = &mut entries[index];
            if block == 0 {
                entry.set = self.sets.len() as u32;
                self.sets.extend(std::iter::repeat_n(own, blocks));
            } else {
                self.sets[entry.set as usize + block] = own;
            }
            let size = nested_in(trail, block, own & nested).saturating_add((own - outer).size() as u32);
            entry.size = entry.size.saturating_add(size.try_into().unwrap_or(u16::MAX));
        }
    }
}

/// The entries in a block that stand on a nested chain.
#[inline(always)]
fn nested_entries(trail: &Trail, block: usize) -> Block {
    let chains = trail.inner.iter().filter(|inner| inner.complexity > 0 && inner.position / BLOCK == block);
    chains.fold(Block::NONE, |all, inner| all | ALONE[inner.position % BLOCK])
}

/// The summed complexity of the chains behind these entries.
#[inline(always)]
fn nested_in(trail: &Trail, block: usize, entries: Block) -> u32 {
    let complexity = |position| match trail.entries()[block * BLOCK + position] {
        (_, Cause::Inner(index)) => trail.inner[usize::from(index)].complexity,
        _ => 0,
    };
    if entries.is_empty() { 0 } else { entries.iter().map(complexity).fold(0, u32::saturating_add) }
}
