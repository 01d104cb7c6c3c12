//! One block of a Greater Than puzzle, with a sign between every two neighbours.

use std::fmt;
use std::str::FromStr;

use itertools::Itertools;

use super::CensusError;
use super::fillings::Counter;
use crate::message;
use crate::puzzle::{Cell, MAX_SIZE};

/// One block of a Greater Than puzzle. It is parsed from its signs, such as `></v^v/<>`, and serialises as
/// its analysis.
// Cells are indices in the block's own reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Block {
    pub(crate) rows: usize,
    pub(crate) columns: usize,
    /// One bit for each of the [`borders`], set where the earlier cell is the greater.
    pub(crate) pattern: u64,
}

/// Every pair of neighbours, in the order in which their signs are read.
pub(super) fn borders(rows: usize, columns: usize) -> impl Iterator<Item = (usize, usize)> {
    (0..rows).flat_map(move |row| {
        let cells = row * columns..(row + 1) * columns;
        let below = cells.clone().filter(move |_| row + 1 < rows).map(move |cell| (cell, cell + columns));
        cells.tuple_windows().chain(below)
    })
}

impl Block {
    /// The signs of a filled block.
    pub(crate) fn of_digits(rows: usize, columns: usize, digits: &[u8]) -> Self {
        let bits =
            borders(rows, columns).enumerate().map(|(bit, (a, b))| u64::from(digits[a] > digits[b]) << bit);
        Self { rows, columns, pattern: bits.sum() }
    }

    pub(crate) fn cell_count(self) -> usize {
        self.rows * self.columns
    }

    pub(crate) fn cell(self, index: usize) -> Cell {
        Cell::at(index, self.columns)
    }

    /// Each sign as (greater, smaller).
    pub(crate) fn signs(self) -> impl Iterator<Item = (usize, usize)> {
        let sign = move |(bit, (a, b))| if self.pattern >> bit & 1 == 1_u64 { (a, b) } else { (b, a) };
        borders(self.rows, self.columns).enumerate().map(sign)
    }

    /// The cells that are smaller than all their neighbours.
    pub(crate) fn minimal_cells(self) -> Vec<usize> {
        (0..self.cell_count()).filter(|&cell| self.signs().all(|(greater, _)| greater != cell)).collect()
    }

    /// The cells that are greater than all their neighbours.
    pub(crate) fn maximal_cells(self) -> Vec<usize> {
        (0..self.cell_count()).filter(|&cell| self.signs().all(|(_, smaller)| smaller != cell)).collect()
    }

    /// A shortest cycle: each cell is greater than the next, and the last is greater than the first.
    pub(crate) fn cycle(self) -> Option<Vec<usize>> {
        let through = |start: usize| {
            let mut paths = vec![vec![start]];
            let mut next = 0;
            while let Some(path) = paths.get(next).cloned() {
                for (_, smaller) in self.signs().filter(|(greater, _)| path.last() == Some(greater)) {
                    if smaller == start {
                        return Some(path);
                    }
                    if paths.iter().all(|known| known.last() != Some(&smaller)) {
                        paths.push([&path[..], &[smaller]].concat());
                    }
                }
                next += 1;
            }
            None
        };
        (0..self.cell_count()).filter_map(through).min_by_key(Vec::len)
    }

    /// The number of ways to write in the digits.
    pub fn fillings(self) -> u128 {
        Counter::new(self.cell_count()).count(self.signs())
    }

    /// The signs line by line: those within a row, then those under it, and so on.
    fn lines(self) -> Vec<Vec<char>> {
        let glyph = |(greater, smaller): (usize, usize)| {
            let glyphs =
                if greater / self.columns == smaller / self.columns { ['<', '>'] } else { ['^', 'v'] };
            glyphs[usize::from(greater < smaller)]
        };
        let mut glyphs = self.signs().map(glyph);
        (0..2 * self.rows - 1)
            .map(|line| glyphs.by_ref().take(self.columns - 1 + line % 2).collect())
            .collect()
    }

    /// The block as it is drawn, with a dot for each cell.
    pub fn drawing(self) -> String {
        let draw = |(line, signs): (usize, Vec<char>)| match line % 2 {
            0 => signs.iter().fold(String::from("."), |row, sign| format!("{row} {sign} .")),
            _ => signs.iter().join("   "),
        };
        self.lines().into_iter().enumerate().map(draw).join("\n")
    }
}

/// The signs on one line, such as `></v^v/<>`.
impl fmt::Display for Block {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.lines().iter().filter(|line| !line.is_empty()).map(String::from_iter).join("/"))
    }
}

impl FromStr for Block {
    type Err = CensusError;

    /// Reads the signs in reading order. Dots, borders and line breaks around them do not matter.
    fn from_str(text: &str) -> Result<Self, CensusError> {
        let mut signs = vec![];
        for character in text.chars() {
            match character {
                '<' | '>' => signs.push((true, character == '>')),
                '^' | '∧' | 'v' | 'V' | '∨' => signs.push((false, !matches!(character, '^' | '∧'))),
                _ if character.is_alphanumeric() => {
                    return Err(CensusError::Signs(message!("census-not-a-sign", character)));
                }
                _ => {}
            }
        }
        if signs.is_empty() {
            return Err(CensusError::Signs(message!("census-no-signs")));
        }
        let columns = signs.iter().take_while(|(across, _)| *across).count() + 1;
        let runs = signs.chunk_by(|a, b| a.0 == b.0).map(<[_]>::len).collect_vec();
        let rows = if columns == 1 { runs[0] + 1 } else { runs.len() / 2 + 1 };
        let wanted =
            |line: usize| if columns == 1 { [rows - 1, 0][line.min(1)] } else { columns - 1 + line % 2 };
        let lines = if columns == 1 { runs.len() } else { 2 * rows - 1 };
        let found = |line: usize| runs.get(line).copied().unwrap_or(0);
        if let Some(line) = (0..lines).find(|&line| found(line) != wanted(line)) {
            let (number, found, wanted) = (line + 1, found(line), wanted(line));
            return Err(CensusError::Signs(message!("census-line-length", number, found, wanted)));
        }
        if rows * columns > MAX_SIZE {
            return Err(CensusError::Signs(message!(
                "census-block-too-large",
                rows,
                columns,
                most = MAX_SIZE
            )));
        }
        Ok(Self {
            rows,
            columns,
            pattern: (0..).zip(signs).map(|(bit, (_, set))| u64::from(set) << bit).sum(),
        })
    }
}
