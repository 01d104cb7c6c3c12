//! A simulated person who places singles, going through the digits in turn.

use rand_core::Rng;
use rand_pcg::Pcg32;

use crate::puzzle::MAX_SIZE;
use crate::solver::grid::{Board, ByDigit, Cells, Grid, Houses};

/// What the simulated person notices. A digit's only place in a box is always seen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Habits {
    /// The chance of seeing a digit's only place in a row or column, while looking at that digit.
    pub line: f64,
    /// The chance of seeing that a cell can hold nothing else.
    pub naked: f64,
    /// How many times greater both are once a whole round of the digits has found nothing.
    pub closer: f64,
}

/// Just as much of a grid as singles need, which is quicker to change.
#[derive(Clone)]
pub(super) struct Sheet<const W: usize> {
    size: usize,
    open: Cells<W>,
    places: ByDigit<W>,
    lacking: [Houses; MAX_SIZE + 1],
}

impl<const W: usize> Sheet<W> {
    pub fn of(grid: &Grid<W>) -> Self {
        let places = std::array::from_fn(|digit| grid.places(digit as u8));
        Self {
            size: grid.size,
            open: grid.open(),
            places,
            lacking: std::array::from_fn(|digit| grid.lacking(digit as u8)),
        }
    }

    /// Filled cells stay in the other digits' places, so every reader masks them.
    #[inline]
    fn place(&mut self, board: &Board, cell: usize, digit: usize) {
        self.open = self.open.without(cell);
        self.places[digit] -= board.peers(cell);
        self.lacking[digit] -= board.houses_of[cell];
    }

    /// The cells that are a digit's only place in one of these houses.
    #[inline]
    pub fn hidden(&self, board: &Board, digit: usize, houses: Houses) -> Cells<W> {
        let places = self.places[digit] & self.open;
        (self.lacking[digit] & houses).iter().fold(Cells::NONE, |found, house| {
            let cells = places & board.house(house);
            found | if cells.several() { Cells::NONE } else { cells }
        })
    }

    /// The cells that can hold only this digit.
    #[inline]
    fn naked(&self, digit: usize) -> Cells<W> {
        let others = self.places[1..digit].iter().chain(&self.places[digit + 1..=self.size]);
        others.fold(self.places[digit] & self.open, |cells, &other| cells - other)
    }

    /// The cells where a digit is a single of any kind.
    pub fn singles(&self, board: &Board, digit: usize) -> Cells<W> {
        self.hidden(board, digit, board.boxes | board.lines) | self.naked(digit)
    }
}

/// Part of a solve that singles carry: from a sheet until only these cells are empty.
pub(super) struct Stretch<const W: usize> {
    pub start: Sheet<W>,
    pub left: Cells<W>,
}

/// The boxes that one person looks into, over all the stretches of a solve.
pub(super) fn looks<const W: usize>(
    stretches: &[Stretch<W>],
    board: &Board,
    habits: Habits,
    rng: &mut Pcg32,
) -> usize {
    let Some(size) = stretches.first().map(|stretch| stretch.start.size) else { return 0 };
    let mut order: [usize; MAX_SIZE] = std::array::from_fn(|index| index + 1);
    for last in (1..size).rev() {
        order.swap(last, rng.next_u32() as usize % (last + 1));
    }
    let odds = |factor: f64| {
        [habits.line, habits.naked].map(|chance| (chance * factor * f64::from(u32::MAX)) as u32)
    };
    let (passing, closer) = (odds(1.0), odds(habits.closer));
    // Without boxes, the rows take their place.
    let first = if board.boxes.any() { board.boxes } else { (0..size).collect() };
    let (mut turns, mut looks) = (order[..size].iter().cycle(), 0);
    for Stretch { start, left } in stretches {
        let (mut sheet, mut fruitless) = (start.clone(), 0);
        // It takes a fruitless round to learn that no single is left.
        while sheet.open.any() && (sheet.open != *left || fruitless < size) {
            let Some(&digit) = turns.next() else { break };
            let [line, naked] = if fruitless < size { passing } else { closer };
            looks += (sheet.lacking[digit] & first).size();
            fruitless += 1;
            while sheet.lacking[digit].any() {
                let mut seen = sheet.hidden(board, digit, first);
                let in_lines = sheet.hidden(board, digit, board.lines) - seen;
                seen |= in_lines.iter().filter(|_| rng.next_u32() <= line).collect();
                seen |= (sheet.naked(digit) - seen).iter().filter(|_| rng.next_u32() <= naked).collect();
                if seen.is_empty() {
                    break;
                }
                seen.iter().for_each(|cell| sheet.place(board, cell, digit));
                fruitless = 0;
            }
        }
    }
    looks
}
