//! Sets of cells, as bits in `W` words.

use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign};

/// Words in a set for grids up to 11x11. The web page does with one width, and so half the code.
pub(crate) const NARROW: usize = if cfg!(target_family = "wasm") { WIDE } else { 2 };
/// Words in a set for grids up to 25x25.
pub(crate) const WIDE: usize = 10;

/// Whether [`NARROW`] sets hold a grid of this size.
pub(crate) fn is_narrow(size: usize) -> bool {
    size * size <= 64 * NARROW
}

/// A set of cell indices.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Cells<const W: usize>([u64; W]);

impl<const W: usize> Cells<W> {
    pub const NONE: Self = Self([0; W]);

    #[inline]
    pub(super) fn from_words(words: [u64; W]) -> Self {
        Self(words)
    }

    pub(super) fn words(self) -> [u64; W] {
        self.0
    }

    /// The set of the first 128 cells, or the reverse.
    #[cfg(vectors)]
    #[inline]
    pub fn from_bits(bits: u128) -> Self {
        Cells([bits as u64, (bits >> 64) as u64]).at_width()
    }

    #[cfg(vectors)]
    #[inline]
    pub fn bits(self) -> u128 {
        u128::from(self.0[1]) << 64 | u128::from(self.0[0])
    }

    /// The same cells at another width, which must hold them.
    #[inline]
    pub fn at_width<const V: usize>(&self) -> Cells<V> {
        Cells(std::array::from_fn(|word| self.0.get(word).copied().unwrap_or(0)))
    }

    /// The first `count` cells.
    #[inline]
    pub fn below(count: usize) -> Self {
        Self(std::array::from_fn(|word| !u64::MAX.unbounded_shl(count.saturating_sub(64 * word) as u32)))
    }

    #[inline]
    pub fn only(cell: usize) -> Self {
        // Choosing per word keeps a narrow set in registers, where indexing would go through memory.
        Self(std::array::from_fn(|word| u64::from(word == cell / 64) << (cell % 64)))
    }

    #[inline]
    pub fn has(&self, cell: usize) -> bool {
        self.0[cell / 64] >> (cell % 64) & 1 != 0
    }

    #[inline]
    pub const fn insert(&mut self, cell: usize) {
        self.0[cell / 64] |= 1 << (cell % 64);
    }

    /// Visits the cells in reading order, by a loop that is quicker than an iterator's.
    #[inline(always)]
    pub fn each(self, mut visit: impl FnMut(usize)) {
        for (index, mut word) in self.0.into_iter().enumerate() {
            while word != 0 {
                visit(index * 64 + word.trailing_zeros() as usize);
                word &= word - 1;
            }
        }
    }

    #[inline]
    pub fn with(self, cell: usize) -> Self {
        self | Self::only(cell)
    }

    #[inline]
    pub fn without(self, cell: usize) -> Self {
        self - Self::only(cell)
    }

    #[inline]
    pub fn any(self) -> bool {
        self.0.iter().fold(0, |all, word| all | word) != 0
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        !self.any()
    }

    #[inline]
    pub fn is_within(self, other: Self) -> bool {
        (self - other).is_empty()
    }

    #[inline]
    pub fn size(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// Whether there are two cells or more; cheaper than counting.
    #[inline]
    pub fn several(self) -> bool {
        let (mut all, mut repeated) = (0, false);
        for word in self.0 {
            repeated |= (all != 0) & (word != 0);
            all |= word;
        }
        repeated | (all & all.wrapping_sub(1) != 0)
    }

    #[inline]
    pub fn first(self) -> Option<usize> {
        let word = self.0.iter().position(|&word| word != 0)?;
        Some(word * 64 + self.0[word].trailing_zeros() as usize)
    }

    /// The cell, if there is exactly one.
    #[inline]
    pub fn single(self) -> Option<usize> {
        if self.several() { None } else { self.first() }
    }

    /// The cells, if there are exactly two.
    #[inline]
    pub fn pair(self) -> Option<[usize; 2]> {
        let first = self.first()?;
        Some([first, self.without(first).single()?])
    }

    #[inline]
    pub fn iter(self) -> Members<W> {
        Members { words: self.0, word: self.0[0], index: 0 }
    }

    /// The members that pass a test, found without branching on it.
    #[inline]
    pub fn keep(self, test: impl Fn(usize) -> bool) -> Self {
        Self(std::array::from_fn(|word| {
            let (mut rest, mut kept) = (self.0[word], 0);
            while rest != 0 {
                let bit = rest.trailing_zeros();
                kept |= u64::from(test(word * 64 + bit as usize)) << bit;
                rest &= rest - 1;
            }
            kept
        }))
    }

    /// The last member.
    #[inline]
    pub fn last(self) -> Option<usize> {
        let word = self.0.iter().rposition(|&word| word != 0)?;
        Some(word * 64 + self.0[word].ilog2() as usize)
    }

    #[inline]
    fn zip(self, other: Self, join: impl Fn(u64, u64) -> u64) -> Self {
        Self(std::array::from_fn(|word| join(self.0[word], other.0[word])))
    }
}

/// The cells of a set in reading order.
#[derive(Clone)]
pub(crate) struct Members<const W: usize> {
    words: [u64; W],
    word: u64,
    index: usize,
}

impl<const W: usize> Iterator for Members<W> {
    type Item = usize;

    #[inline]
    fn next(&mut self) -> Option<usize> {
        while self.word == 0 {
            self.index += 1;
            self.word = *self.words.get(self.index)?;
        }
        let bit = self.word.trailing_zeros() as usize;
        self.word &= self.word - 1;
        Some(self.index * 64 + bit)
    }
}

impl<const W: usize> IntoIterator for Cells<W> {
    type Item = usize;
    type IntoIter = Members<W>;

    #[inline]
    fn into_iter(self) -> Members<W> {
        self.iter()
    }
}

impl<const W: usize> FromIterator<usize> for Cells<W> {
    #[inline]
    fn from_iter<I: IntoIterator<Item = usize>>(cells: I) -> Self {
        cells.into_iter().fold(Self::NONE, Self::with)
    }
}

macro_rules! operator {
    ($trait:ident $method:ident, $assign_trait:ident $assign:ident, $join:expr) => {
        impl<const W: usize> $trait for Cells<W> {
            type Output = Self;
            #[inline]
            fn $method(self, other: Self) -> Self {
                self.zip(other, $join)
            }
        }

        impl<const W: usize> $assign_trait for Cells<W> {
            #[inline]
            fn $assign(&mut self, other: Self) {
                *self = self.$method(other);
            }
        }
    };
}
operator!(BitAnd bitand, BitAndAssign bitand_assign, u64::bitand);
operator!(BitOr bitor, BitOrAssign bitor_assign, u64::bitor);
operator!(Sub sub, SubAssign sub_assign, |kept, gone| kept & !gone);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn counting_shortcuts_agree_with_counting_across_words() {
        for cells in [vec![], vec![3], vec![70], vec![3, 67], vec![64, 65], vec![0, 63, 624]] {
            let set: Cells<WIDE> = cells.iter().copied().collect();
            assert_eq!(set.iter().collect::<Vec<_>>(), cells);
            assert_eq!(set.several(), cells.len() > 1);
            assert_eq!(set.single().is_some(), cells.len() == 1);
            assert_eq!(set.pair().is_some(), cells.len() == 2);
        }
    }
}
