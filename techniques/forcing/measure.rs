//! The complexity of each statement on a trail: the distinct statements in its proof.

use super::trail::{Cause, Power, Trail};

/// Scratch space, kept between trails.
#[derive(Default)]
pub struct Measure {
    pub sizes: Vec<u32>,
    /// For each entry with several parents, the set of entries in its proof.
    sets: Vec<u64>,
}

impl Measure {
    pub fn take(&mut self, trail: &Trail) -> &[u32] {
        let count = trail.entries.len();
        let words = count.div_ceil(64);
        self.sizes.clear();
        if trail.power() != Power::Static && self.sets.len() < count * words {
            self.sets.resize(count * words, 0);
        }
        for (position, &(_, cause)) in trail.entries.iter().enumerate() {
            let size = match cause {
                Cause::Taken(parent) | Cause::Mark(parent) => self.sizes[usize::from(parent)] + 1,
                _ if trail.power() == Power::Static => {
                    let mut size = 1;
                    trail.each_parent(position, |parent| size += self.sizes[parent]);
                    size
                }
                _ => self.gather(trail, position, words),
            };
            self.sizes.push(size);
        }
        &self.sizes
    }

    #[inline]
    fn gather(&mut self, trail: &Trail, position: usize, words: usize) -> u32 {
        let (earlier, rest) = self.sets.split_at_mut(position * words);
        let own = &mut rest[..words];
        own.fill(0);
        own[position / 64] = 1 << (position % 64);
        let (mut parents, mut size) = (0, 1);
        trail.each_parent(position, |parent| {
            // An exclusion has no set of its own: its proof is itself and the placement before it.
            let holder = match trail.entries[parent].1 {
                Cause::Taken(placement) | Cause::Mark(placement) => usize::from(placement),
                _ => parent,
            };
            own.iter_mut().zip(&earlier[holder * words..]).for_each(|(word, more)| *word |= more);
            own[parent / 64] |= 1 << (parent % 64);
            parents += 1;
            size += self.sizes[parent];
        });
        if parents <= 1 && trail.inner.is_empty() {
            return size;
        }
        let mut size = own.iter().map(|word| word.count_ones()).sum();
        for inner in &trail.inner {
            if inner.position <= position && own[inner.position / 64] >> (inner.position % 64) & 1 != 0 {
                size += inner.complexity;
            }
        }
        size
    }

    /// The complexity of a trail's contradiction, if it has one.
    pub fn of_contradiction(&mut self, trail: &Trail) -> Option<u32> {
        let ends = trail.contradiction()?;
        let sizes = self.take(trail);
        Some(sizes[ends[0]] + sizes[ends[1]])
    }
}
