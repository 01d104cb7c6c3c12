//! Random choices that are the same on every platform.

use rand_core::{Rng, SeedableRng};
use rand_pcg::Pcg64;

pub(super) struct Dice(Pcg64);

impl Dice {
    /// The stream of one attempt. Nearby seeds share none of their streams.
    pub fn new(seed: u64, attempt: u64) -> Self {
        Self(Pcg64::seed_from_u64(Pcg64::seed_from_u64(seed).next_u64() ^ attempt))
    }

    /// A seed of its own for each request, so that two requests share no grids. The standard
    /// library's hash would not do: it may change between releases.
    pub fn seed_for(seed: u64, request: &str) -> u64 {
        request
            .bytes()
            .fold(seed, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3).rotate_left(29))
    }

    pub fn rng(&mut self) -> &mut impl Rng {
        &mut self.0
    }

    pub fn below(&mut self, limit: usize) -> usize {
        ((u64::from(self.0.next_u32()) * limit as u64) >> 32) as usize
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        items.get(self.below(items.len())).copied()
    }

    pub fn shuffled<T>(&mut self, items: impl IntoIterator<Item = T>) -> Vec<T> {
        let mut items: Vec<T> = items.into_iter().collect();
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
        items
    }

    /// How much worse a climb may get in one move: mostly little, now and then several times `scale`.
    pub fn slack(&mut self, scale: usize) -> usize {
        scale * self.0.next_u32().trailing_zeros() as usize
    }
}
