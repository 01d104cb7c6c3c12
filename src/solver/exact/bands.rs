//! The search for classic 9x9 grids.
//!
//! One digit's places in a band of three rows are 27 bits, in reading order. A *triad* is the three
//! cells that a row shares with a box; a digit takes one triad of each row and of each box.
//!
//! ```text
//! cells   0  1  2 |  3  4  5 |  6  7  8     triads  0 | 1 | 2
//!         9 10 11 | 12 13 14 | 15 16 17             3 | 4 | 5
//!        18 19 20 | 21 22 23 | 24 25 26             6 | 7 | 8
//! ```

use super::Solutions;
use crate::puzzle::Puzzle;

const BAND: u32 = (1 << 27) - 1;
const ROW: u32 = 0o777;
const EVERY_ROW: u32 = 0o001_001_001;
/// The hardest known puzzles take a few thousand guesses.
const GUESSES: u32 = 20_000;

/// Builds a table with an entry for every nine bits.
macro_rules! table {
    ($entry:ident) => {{
        let (mut table, mut bits) = ([0; 512], 0);
        while bits < 512 {
            table[bits] = $entry(bits as u32);
            bits += 1;
        }
        table
    }};
}

static TRIADS: [u32; 512] = table!(triads_of_row);
static VIABLE: [u32; 512] = table!(viable_cells);
static CLAIMED: [u32; 512] = table!(claimed_columns);
static LONE: [u32; 512] = table!(lone_cell);

const fn triads_of_row(row: u32) -> u32 {
    (row & 0o7 != 0) as u32 | ((row & 0o70 != 0) as u32) << 1 | ((row & 0o700 != 0) as u32) << 2
}

/// The cells of those triads that are part of some way to serve all three rows and boxes.
const fn viable_cells(triads: u32) -> u32 {
    let ways = [[0, 4, 8], [0, 5, 7], [1, 3, 8], [1, 5, 6], [2, 3, 7], [2, 4, 6]];
    let (mut cells, mut way) = (0, 0);
    while way < ways.len() {
        let [a, b, c] = ways[way];
        if (triads >> a) & (triads >> b) & (triads >> c) & 1 != 0 {
            cells |= 7 << (3 * a) | 7 << (3 * b) | 7 << (3 * c);
        }
        way += 1;
    }
    cells
}

/// The cells of each column that is the only one left to its box.
const fn claimed_columns(columns: u32) -> u32 {
    (lone_cell(columns & 0o7) | lone_cell(columns & 0o70) | lone_cell(columns & 0o700)) * EVERY_ROW
}

const fn lone_cell(row: u32) -> u32 {
    if row.is_power_of_two() { row } else { 0 }
}

#[inline(always)]
fn rows(places: u32) -> [usize; 3] {
    [places & ROW, places >> 9 & ROW, places >> 18 & ROW].map(|row| row as usize)
}

#[derive(Clone, Copy)]
struct Bands {
    /// By band, then by digit from 0.
    places: [[u32; 9]; 3],
    /// The places as they were when their consequences were last drawn.
    settled: [[u32; 9]; 3],
    open: [u32; 3],
}

/// Adds solutions to `found` until there are two. False if the budget ran out first.
pub(super) fn search(puzzle: &Puzzle, givens: &[u8], found: &mut Solutions) -> bool {
    let mut bands = Bands { places: [[BAND; 9]; 3], settled: [[u32::MAX; 9]; 3], open: [BAND; 3] };
    for (cell, &digit) in givens.iter().enumerate().filter(|&(_, &digit)| digit != 0) {
        bands.place(cell / 27, usize::from(digit) - 1, 1 << (cell % 27));
    }
    for cell in (0..puzzle.candidates().len()).filter(|&cell| givens[cell] == 0) {
        for digit in (0..9).filter(|&digit| !puzzle.allowed(cell).has(digit + 1)) {
            bands.places[cell / 27][usize::from(digit)] &= !(1 << (cell % 27));
        }
    }
    let mut guesses = GUESSES;
    bands.search(found, &mut guesses);
    guesses > 0 || found.are_several()
}

impl Bands {
    /// Clearing the rest of the row is enough: `settle` draws the other consequences.
    #[inline]
    fn place(&mut self, band: usize, digit: usize, cell: u32) {
        self.places[band][digit] &= cell | !(ROW << (cell.trailing_zeros() / 9 * 9));
    }

    fn search(&mut self, found: &mut Solutions, guesses: &mut u32) {
        while let Some(pairs) = self.propagate() {
            if self.open == [0; 3] {
                return found.add(self.grid());
            }
            if *guesses == 0 {
                return;
            }
            *guesses -= 1;
            let (band, cell) = self.choose(pairs);
            let Some(digit) = self.places[band].iter().position(|places| places & cell != 0) else { return };
            let mut trial = *self;
            trial.place(band, digit, cell);
            trial.search(found, guesses);
            if found.are_several() {
                return;
            }
            self.places[band][digit] &= !cell;
        }
    }

    /// A cell with two candidates, in the band that has most of them; else one with the fewest.
    fn choose(&self, pairs: [u32; 3]) -> (usize, u32) {
        let band = (0..3).max_by_key(|&band| pairs[band].count_ones()).unwrap_or(0);
        if pairs[band] != 0 {
            return (band, 1 << pairs[band].trailing_zeros());
        }
        (0..81)
            .map(|cell| (cell / 27, 1 << (cell % 27)))
            .filter(|&(band, cell)| self.open[band] & cell != 0)
            .min_by_key(|&(band, cell)| self.places[band].iter().filter(|&places| places & cell != 0).count())
            .unwrap_or((0, 1))
    }

    /// Applies singles and locked candidates, and gives the cells that are left with two candidates.
    fn propagate(&mut self) -> Option<[u32; 3]> {
        loop {
            while self.settle::<0>()? | self.settle::<1>()? | self.settle::<2>()? {}
            let (mut pairs, mut placed) = ([0; 3], false);
            for (band, pairs) in pairs.iter_mut().enumerate() {
                let (mut one, mut two, mut three) = (0, 0, 0);
                for places in self.places[band] {
                    three |= two & places;
                    two |= one & places;
                    one |= places;
                }
                if one != BAND {
                    return None;
                }
                *pairs = two & !three;
                let mut singles = self.open[band] & !two;
                while singles != 0 {
                    let cell = 1 << singles.trailing_zeros();
                    let digit = self.places[band].iter().position(|places| places & cell != 0)?;
                    self.place(band, digit, cell);
                    singles ^= cell;
                    placed = true;
                }
            }
            if !placed {
                return Some(pairs);
            }
        }
    }

    /// Draws the consequences of each digit's changes in one band, and says whether there were any.
    #[inline(always)]
    fn settle<const B: usize>(&mut self) -> Option<bool> {
        let mut changed = false;
        for digit in 0..9 {
            let mut places = self.places[B][digit];
            if places == self.settled[B][digit] {
                continue;
            }
            changed = true;
            let [top, middle, bottom] = rows(places);
            places &= VIABLE[((TRIADS[top] | TRIADS[middle] << 3 | TRIADS[bottom] << 6) & ROW) as usize];
            if places == 0 {
                return None;
            }
            let [top, middle, bottom] = rows(places);
            let claimed = CLAIMED[top | middle | bottom];
            self.places[(B + 1) % 3][digit] &= !claimed;
            self.places[(B + 2) % 3][digit] &= !claimed;
            let filled = LONE[top] | LONE[middle] << 9 | LONE[bottom] << 18;
            self.open[B] &= !filled;
            self.places[B].iter_mut().for_each(|others| *others &= !filled);
            self.places[B][digit] = places;
            self.settled[B][digit] = places;
        }
        Some(changed)
    }

    fn grid(&self) -> Vec<u8> {
        let mut grid = vec![0; 81];
        for (band, digits) in self.places.iter().enumerate() {
            for (digit, &places) in (1..).zip(digits) {
                for (row, cell) in rows(places).into_iter().enumerate() {
                    grid[band * 27 + row * 9 + cell.trailing_zeros() as usize] = digit;
                }
            }
        }
        grid
    }
}
