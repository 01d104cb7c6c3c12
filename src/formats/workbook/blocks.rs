//! Finds the grids that are typed with a digit to a cell, anywhere on a sheet.

use std::collections::BTreeMap;
use std::ops::Range;

use itertools::{Itertools, iproduct};

use super::{Address, Sheet};
use crate::formats::cells::Symbol;
use crate::formats::sheet::symbol;
use crate::puzzle::MAX_SIZE;

const USUAL_SIZES: [u32; 6] = [4, 6, 9, 12, 16, 25];
/// A row with this many symbols is a whole puzzle.
const WHOLE_ROW: usize = 36;
/// After so many symbols in a row that start no grid, the sheet holds figures of another sort.
const MOST_MISSES: usize = 700;

type Symbols = BTreeMap<Address, Symbol>;

#[derive(Clone, Copy, Debug)]
pub(super) struct Block {
    pub top: u32,
    pub left: u32,
    pub size: u32,
}

#[derive(Default)]
pub(super) struct Found {
    pub blocks: Vec<Block>,
    /// The numbers or letters that name a grid's rows and columns.
    pub headings: Vec<Address>,
    /// The symbols that are in no grid.
    pub strays: Vec<Address>,
}

impl Block {
    pub fn rows(self) -> Range<u32> {
        self.top..self.top + self.size
    }

    pub fn columns(self) -> Range<u32> {
        self.left..self.left + self.size
    }

    fn has(self, (row, column): Address) -> bool {
        self.rows().contains(&row) && self.columns().contains(&column)
    }

    /// Whether no symbols adjoin it, but for a number above it or whole further grids below.
    fn stands_apart(self, near: &[(Address, Symbol)], symbols: &Symbols) -> bool {
        let is_beside = |&((row, column), _): &(Address, Symbol)| {
            self.rows().contains(&row) && (column + 1 == self.left || column == self.columns().end)
        };
        let in_row = |row: u32| symbols.range((row, self.left)..(row, self.columns().end)).count();
        !near.iter().any(is_beside)
            && self.top.checked_sub(1).is_none_or(|above| in_row(above) <= 1)
            && (in_row(self.rows().end) == 0
                || (self.top..).take_while(|&row| in_row(row) > 0).count() % self.size as usize == 0)
    }

    /// Whether it has the digits of a puzzle of its size, which can lack only one of them.
    fn has_its_digits(self, near: &[(Address, Symbol)], is_expected: bool) -> bool {
        let inside = near.iter().filter(|&&(at, _)| self.has(at)).map(|&(_, symbol)| symbol).collect_vec();
        let is_too_high = |symbol: &&Symbol| matches!(symbol, Symbol::Number(n) if u32::from(*n) > self.size);
        let digits =
            inside.iter().filter(|symbol| !symbol.is_blank()).map(Symbol::to_string).unique().count();
        let is_spelled_out = inside.len() as u32 == self.size * self.size;
        inside.iter().filter(is_too_high).count() <= 1
            && (digits as u32 + u32::from(is_expected) >= self.size || is_spelled_out)
    }

    fn is_used_to_its_edges(self, near: &[(Address, Symbol)]) -> bool {
        let inside = || near.iter().map(|&(at, _)| at).filter(|&at| self.has(at));
        [self.top, self.rows().end - 1].iter().all(|&edge| inside().any(|(row, _)| row == edge))
            && [self.left, self.columns().end - 1]
                .iter()
                .all(|&edge| inside().any(|(_, column)| column == edge))
    }

    fn words_inside(self, sheet: &Sheet) -> usize {
        let cells =
            self.rows().flat_map(|row| sheet.cells.range((row, self.left)..(row, self.columns().end)));
        cells.filter(|(_, value)| symbol(&value.text).is_none()).count()
    }
}

pub(super) fn find(sheet: &Sheet, size: Option<usize>) -> Found {
    // No spreadsheet has such addresses, and sums of them could overflow.
    let cells = sheet.cells.iter().filter(|((row, column), _)| row | column < 1 << 30);
    let mut symbols: Symbols = cells.filter_map(|(&at, value)| Some((at, symbol(&value.text)??))).collect();
    let in_row = symbols.keys().counts_by(|&(row, _)| row);
    symbols.retain(|&(row, _), _| in_row[&row] < WHOLE_ROW || has_gaps(sheet, row));
    let (mut found, mut misses) = (Found::default(), 0);
    for first in symbols.keys().copied().collect_vec() {
        if !symbols.contains_key(&first) {
            continue;
        }
        let headings = headings(&symbols, first);
        if !headings.is_empty() {
            headings.iter().for_each(|at| _ = symbols.remove(at));
            found.headings.extend(headings);
        } else if misses < MOST_MISSES
            && let Some(block) = block_from(sheet, &symbols, first, size)
        {
            iproduct!(block.rows(), block.columns()).for_each(|at| _ = symbols.remove(&at));
            found.blocks.push(block);
            misses = 0;
        } else {
            misses += 1;
        }
    }
    found.strays = symbols.into_keys().collect();
    found
}

/// Whether a row has empty cells among its full ones, as between grids that stand side by side.
fn has_gaps(sheet: &Sheet, row: u32) -> bool {
    let columns = sheet.cells.range((row, 0)..(row + 1, 0)).map(|(&(_, column), _)| column);
    columns.tuple_windows().any(|(left, right)| left + 1 < right)
}

/// The names of a grid's columns, if they start here, and those of its rows.
fn headings(symbols: &Symbols, (top, left): Address) -> Vec<Address> {
    let run = |place: &dyn Fn(u32) -> Address| {
        let is_next = |&index: &u32| {
            let names = [Symbol::Number(index as u8 + 1), Symbol::Letter(b'A' + index as u8)];
            symbols.get(&place(index)).is_some_and(|symbol| names.contains(symbol))
        };
        (0..MAX_SIZE as u32).take_while(is_next).map(place).collect_vec()
    };
    let across = run(&|index| (top, left + index));
    let count = across.len() as u32;
    let down = if left > 0 { run(&|index| (top + 1 + index, left - 1)) } else { vec![] };
    let is_used = |row| symbols.range((row, left)..(row, left + count)).next().is_some();
    match () {
        () if count < 4 => vec![],
        () if down.len() == across.len() => [across, down].concat(),
        () if is_used(top + count) && !is_used(top + count + 1) => across,
        () => vec![],
    }
}

/// The grid whose first symbol is this one. One with an empty edge must have only one place to be.
fn block_from(
    sheet: &Sheet,
    symbols: &Symbols,
    (row, column): Address,
    size: Option<usize>,
) -> Option<Block> {
    let reach = MAX_SIZE as u32;
    let in_row = |row| symbols.range((row, column.saturating_sub(reach))..=(row, column + reach));
    let near =
        (row.saturating_sub(2)..row + reach).flat_map(in_row).map(|(&at, &one)| (at, one)).collect_vec();
    let is_expected = |own: u32| size.map_or(USUAL_SIZES.contains(&own), |asked| asked == own as usize);
    let sizes = (4..=reach).rev().filter(|&own| size.is_none() || is_expected(own));
    let fitting = sizes
        .flat_map(|size| {
            let corners = iproduct!(row.saturating_sub(2)..=row, (column + 1).saturating_sub(size)..=column);
            corners.map(move |(top, left)| Block { top, left, size })
        })
        .filter(|block| !near.iter().take_while(|&&(at, _)| at < (row, column)).any(|&(at, _)| block.has(at)))
        .filter(|block| {
            block.stands_apart(&near, symbols) && block.has_its_digits(&near, is_expected(block.size))
        })
        .collect_vec();
    // A cell or two of something else is a slip, which the reader will name.
    let is_exact = |block: &&Block| {
        block.is_used_to_its_edges(&near) && block.words_inside(sheet) <= block.size as usize / 3
    };
    // Digits just above would make it the lower part of a grid that was not found.
    let is_clear_above = |block: &Block| {
        let mut above = iproduct!(block.top.saturating_sub(3)..block.top, block.columns());
        above.all(|at| !symbols.contains_key(&at))
    };
    let is_possible = |block: &&Block| is_expected(block.size) && block.words_inside(sheet) == 0;
    let only_place =
        || fitting.iter().filter(is_possible).exactly_one().ok().filter(|one| is_clear_above(one));
    fitting.iter().find(is_exact).or_else(only_place).copied()
}
