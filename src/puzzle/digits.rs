//! Sets of digits, and the one character that stands for each digit.

use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign};

const CHARACTERS: &[u8; 26] = b".123456789ABCDEFGHIJKLMNOP";

/// The character for a digit in a grid string; 0 is the blank.
pub(crate) fn character(digit: u8) -> char {
    CHARACTERS.get(usize::from(digit)).map_or('?', |&byte| char::from(byte))
}

/// The digit that a character of a grid string stands for; `.` and `0` give 0.
pub(crate) fn from_character(character: char) -> Option<u8> {
    if character == '.' { Some(0) } else { character.to_digit(26).map(|digit| digit as u8) }
}

/// A whole grid as one string, with `.` for 0.
pub(crate) fn grid_string(digits: &[u8]) -> String {
    digits.iter().map(|&digit| character(digit)).collect()
}

/// A set of digits from 1 to 25. Digit `d` is bit `d`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Digits(pub u32);

impl Digits {
    pub const NONE: Self = Self(0);
    pub const ODD: Self = Self(0xAAAA_AAAA);

    /// Every digit from 1 to `highest`.
    #[inline]
    pub fn up_to(highest: usize) -> Self {
        Self((2 << highest) - 2)
    }

    #[inline]
    pub fn only(digit: u8) -> Self {
        Self(1 << digit)
    }

    #[inline]
    pub fn has(self, digit: u8) -> bool {
        self.0 >> digit & 1 != 0
    }

    #[inline]
    pub fn with(self, digit: u8) -> Self {
        self | Self::only(digit)
    }

    #[inline]
    pub fn without(self, digit: u8) -> Self {
        self - Self::only(digit)
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub fn any(self) -> bool {
        self.0 != 0
    }

    #[inline]
    pub fn size(self) -> usize {
        self.0.count_ones() as usize
    }

    /// The digit, if there is exactly one.
    #[inline]
    pub fn single(self) -> Option<u8> {
        (self.0 != 0 && self.0 & (self.0 - 1) == 0).then(|| self.lowest())
    }

    /// The lowest digit; 32 for the empty set.
    #[inline]
    pub fn lowest(self) -> u8 {
        self.0.trailing_zeros() as u8
    }

    /// The highest digit; 0 for the empty set.
    #[inline]
    pub fn highest(self) -> u8 {
        (self.0 | 1).ilog2() as u8
    }

    #[inline]
    pub fn is_within(self, other: Self) -> bool {
        (self - other).is_empty()
    }

    /// The digits in rising order.
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = u8> + Clone {
        let mut rest = self;
        std::iter::from_fn(move || {
            rest.any().then(|| {
                let digit = rest.lowest();
                rest.0 &= rest.0 - 1;
                digit
            })
        })
    }
}

impl FromIterator<u8> for Digits {
    fn from_iter<I: IntoIterator<Item = u8>>(digits: I) -> Self {
        digits.into_iter().fold(Self::NONE, Self::with)
    }
}

impl std::fmt::Display for Digits {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(&self.iter().map(character).collect::<String>())
    }
}

impl BitAnd for Digits {
    type Output = Self;
    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Digits {
    type Output = Self;
    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Sub for Digits {
    type Output = Self;
    #[inline]
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl BitAndAssign for Digits {
    #[inline]
    fn bitand_assign(&mut self, other: Self) {
        *self = *self & other;
    }
}

impl BitOrAssign for Digits {
    #[inline]
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl SubAssign for Digits {
    #[inline]
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}
