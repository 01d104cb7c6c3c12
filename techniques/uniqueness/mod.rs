//! Arguments from uniqueness: a puzzle with one solution cannot end in a *deadly pattern*, cells
//! whose digits could be swapped to give a second.

pub mod avoidable;
pub mod grave;
pub mod loops;
pub mod rectangles;

use super::subsets::bits;
use super::{Cells, DONE, Digits, Flow, Grid};

/// Visits the naked subsets of a house in which the `roof` cells, one of which must hold one of
/// `extras`, count as a single cell. It passes the real cells and the digits.
fn each_roofed_subset<const W: usize>(
    grid: &Grid<W>,
    house: usize,
    (roof, extras): (Cells<W>, Digits),
    most: usize,
    mut visit: impl FnMut(Cells<W>, Digits) -> Flow,
) -> Flow {
    let others: Vec<usize> = ((grid.house(house) & grid.open()) - roof).iter().collect();
    let mut pending = vec![(0u32, extras, 0)];
    while let Some((chosen, digits, next)) = pending.pop() {
        if chosen != 0 && digits.size() == chosen.count_ones() as usize + 1 {
            visit(bits(chosen).map(|index| others[index]).collect(), digits)?;
            continue;
        }
        for (index, &cell) in others.iter().enumerate().skip(next) {
            let wider = digits | grid.candidates(cell);
            if wider.size() <= most {
                pending.push((chosen | 1 << index, wider, index + 1));
            }
        }
    }
    DONE
}
