//! The symbols that stand for cells, and which alphabet a grid is written in.

use super::{ReadError, ReadOptions, Record};
use crate::Message;
use crate::message;
use crate::puzzle::digits;
use crate::puzzle::symbols::Symbols;
use crate::puzzle::{Cell, Constraint};

/// One cell as written, before the alphabet of its grid is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Symbol {
    Blank,
    Number(u8),
    /// An upper-case ASCII letter.
    Letter(u8),
}

impl Symbol {
    pub fn from_char(character: char) -> Option<Self> {
        match character {
            '0'..='9' => Some(Self::Number(character as u8 - b'0')),
            '０'..='９' => Some(Self::Number((u32::from(character) - u32::from('０')) as u8)),
            '.' | '_' | '*' | '-' | '?' | '·' | '•' | '□' | '–' | '—' | '．' => Some(Self::Blank),
            'a'..='z' | 'A'..='Z' => Some(Self::Letter(character.to_ascii_uppercase() as u8)),
            _ => None,
        }
    }

    /// A cell that stands apart from its neighbours, and so may be a number of two digits.
    pub fn from_word(word: &str) -> Option<Self> {
        let mut characters = word.chars();
        match (characters.next(), characters.next(), characters.next()) {
            (Some(only), None, _) => Self::from_char(only),
            (Some('0'..='9'), Some('0'..='9'), None) => word.parse().ok().map(Self::Number),
            (Some(first @ ('.' | '_' | '-')), Some(second), None) if first == second => Some(Self::Blank),
            _ => None,
        }
    }

    /// Whether the symbol is blank in the usual alphabet.
    pub fn is_blank(self) -> bool {
        matches!(self, Self::Blank | Self::Number(0) | Self::Letter(b'X'))
    }
}

impl std::fmt::Display for Symbol {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match *self {
            Self::Blank => f.write_str("."),
            Self::Number(number) => write!(f, "{number}"),
            Self::Letter(letter) => write!(f, "{}", char::from(letter)),
        }
    }
}

/// The first letters of the colours of a 4x4 grid, for 1 to 4.
pub(super) const COLOUR_LETTERS: &[u8; 4] = b"RGBY";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Alphabet {
    /// 1 to 9, then A for 10.
    Usual,
    /// 0 for 1, as in hexadecimal.
    FromZero,
    /// A for 1.
    Letters,
    Colours,
}

impl Alphabet {
    /// Looks at all the symbols of a grid.
    pub fn of(symbols: &[Symbol], size: usize) -> Self {
        let count = |test: &dyn Fn(Symbol) -> bool| symbols.iter().filter(|&&symbol| test(symbol)).count();
        let numbers = count(&|symbol| matches!(symbol, Symbol::Number(1..)));
        let zeros = count(&|symbol| symbol == Symbol::Number(0));
        let colours = count(&|symbol| matches!(symbol, Symbol::Letter(b'R' | b'G' | b'Y')));
        let has_highest =
            count(&|symbol| Self::Usual.digit(symbol).is_some_and(|d| usize::from(d) >= size)) > 0;
        // A digit stands at most once in a row, so any more zeros than that are blanks.
        let has_other_blanks = count(&Symbol::is_blank) > zeros || count(&Symbol::is_blank) == size;
        match () {
            () if numbers == 0 && size == 4 && colours > 0 => Self::Colours,
            () if numbers == 0 && count(&|symbol| !symbol.is_blank()) > 0 => Self::Letters,
            () if size > 9 && (1..=size).contains(&zeros) && has_other_blanks && !has_highest => {
                Self::FromZero
            }
            () => Self::Usual,
        }
    }

    /// The digit, or 0 for a blank.
    pub fn digit(self, symbol: Symbol) -> Option<u8> {
        match (self, symbol) {
            (Self::FromZero, Symbol::Number(0)) => Some(1),
            _ if symbol.is_blank() => Some(0),
            (Self::Usual, Symbol::Number(number)) => Some(number),
            (Self::Usual, Symbol::Letter(letter)) => Some(letter - b'A' + 10),
            (Self::FromZero, _) => Self::Usual.digit(symbol).map(|digit| digit + 1),
            (Self::Letters, Symbol::Letter(letter)) => Some(letter - b'A' + 1),
            (Self::Colours, Symbol::Letter(letter)) => {
                COLOUR_LETTERS.iter().position(|&known| known == letter).map(|index| index as u8 + 1)
            }
            _ => None,
        }
    }

    fn range(self, size: usize) -> Message {
        let [first, last] = match self {
            Self::Colours => return message!("colour-letters"),
            Self::Usual if size > 9 => {
                return message!("range-in-two-spellings", last = digits::character(size as u8), size);
            }
            Self::Usual => ['1', digits::character(size as u8)],
            Self::FromZero => ['0', digits::character(size as u8 - 1)],
            Self::Letters => ['A', char::from(b'A' + size as u8 - 1)],
        };
        message!("range", first, last)
    }
}

/// The record for a square of symbols. `locate` says where in the text a faulty cell stands.
pub(super) fn record(
    symbols: &[Symbol],
    constraints: Vec<Constraint>,
    options: &ReadOptions,
    locate: impl Fn(ReadError, usize) -> ReadError,
) -> Result<Record, ReadError> {
    let size = symbols.len().isqrt();
    let alphabet = Alphabet::of(symbols, size);
    let digit = |(index, &symbol): (usize, &Symbol)| {
        alphabet.digit(symbol).filter(|&digit| usize::from(digit) <= size).ok_or_else(|| {
            let (cell, range) = (Cell::at(index, size), alphabet.range(size));
            let message = message!("symbol-out-of-range", symbol = symbol.to_string(), cell, size, range);
            locate(ReadError::new(message), index)
        })
    };
    let givens = symbols.iter().enumerate().map(digit).collect::<Result<_, _>>()?;
    let symbols = if alphabet == Alphabet::Colours { Symbols::Colours } else { Symbols::Digits };
    Ok(Record { symbols, ..options.puzzle(givens, constraints)?.into() })
}
