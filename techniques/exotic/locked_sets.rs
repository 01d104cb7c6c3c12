//! Locked sets over several houses: the SK Loop, and multi-sector locked sets (MSLS).
//!
//! **What.** Some cells, and as many *slots*, each a digit in a house, that take in all their
//! candidates. A slot's digit goes from the other cells of its house. An MSLS is where some rows
//! cross some columns. An SK Loop is sixteen cells that ring four boxes.
//!
//! **Why.** A slot can fill only one of the cells, so every slot is needed.
//!
//! **Example.** Four rows cross four columns in sixteen empty cells. Their 1s, 2s and 7s lie in eight
//! row slots, and all their other candidates in eight column slots: sixteen in all.

use itertools::{Itertools, iproduct};

use super::is_open_nine;
use crate::solver::grid::Houses;
use crate::techniques::fish::line_masks;
use crate::techniques::subsets::bits;
use crate::techniques::{Cells, DONE, Digits, Effect, Family, Flow, Grid, Phrase, Slot, Technique, Visitor};

pub static SK_LOOP: Technique = Technique::new("sk-loop", Family::Exotic);
pub static MSLS: Technique = Technique::new("multi-sector-locked-set", Family::Exotic);

/// A smaller set is some simpler pattern, and a larger one is beyond anyone's eye.
const CELLS: std::ops::RangeInclusive<usize> = 12..=20;

pub fn sk_loop<const W: usize>(grid: &Grid<W>, out: &mut dyn Visitor<W>) -> Flow {
    let apart = (0..9_usize).array_combinations().filter(|[a, b]| a / 3 != b / 3);
    for ([top, bottom], [left, right]) in iproduct!(apart.clone(), apart).filter(|_| is_open_nine(grid)) {
        let corners = [(top, left), (top, right), (bottom, right), (bottom, left)]
            .map(|(row, column)| 9 * row + column);
        if corners.iter().any(|&corner| grid.open().has(corner)) {
            continue;
        }
        // Round the ring, a box and a line by turns.
        let ring: [usize; 8] = std::array::from_fn(|index| {
            grid.layout.houses_of[corners[index / 2]][if index % 2 == 0 { 2 } else { index / 2 % 2 }]
        });
        let pairs: [Cells<W>; 8] = std::array::from_fn(|index| {
            grid.house(ring[index]) & grid.house(ring[(index + 1) % 8]) & grid.open()
        });
        let cells = pairs.iter().fold(Cells::NONE, |all, &pair| all | pair);
        let slots = |digit| {
            let held = (0..8)
                .filter(|&index| (pairs[index] & grid.places(digit)).any())
                .fold(0_u8, |all, index| all | 1 << index);
            let covers = |chosen: &u8| held & !(chosen | chosen.rotate_right(1)) == 0;
            let fewest = (0..=u8::MAX).filter(covers).min_by_key(|chosen| chosen.count_ones());
            bits(fewest.unwrap_or(u8::MAX).into()).map(|index| ring[index]).collect()
        };
        if CELLS.contains(&cells.size()) {
            report(grid, cells, &grid.digits().map(slots).collect_vec(), "sk-loop", out)?;
        }
    }
    DONE
}

pub fn msls<const W: usize>(grid: &Grid<W>, out: &mut dyn Visitor<W>) -> Flow {
    if !is_open_nine(grid) {
        return DONE;
    }
    let masks = grid.digits().map(|digit| line_masks(grid, digit)).collect_vec();
    let choices = (0..1_u32 << 9).filter(|lines| (4..=5).contains(&lines.count_ones())).collect_vec();
    // For each choice of rows, and of columns: the crossing lines in which each digit has a place there.
    let reach = |side: usize| {
        let crossed = |lines: u32| {
            std::array::from_fn::<_, 9, _>(|digit| {
                bits(lines).fold(0, |all, line| all | masks[digit][side][line])
            })
        };
        let cells = |lines: u32| {
            bits(lines).fold(Cells::NONE, |all, line| all | grid.house(9 * side + line)) & grid.open()
        };
        choices.iter().map(|&lines| (lines, cells(lines), crossed(lines))).collect_vec()
    };
    let (by_rows, by_columns) = (reach(0), reach(1));
    for (&(rows, across, columns_of), &(columns, down, rows_of)) in iproduct!(&by_rows, &by_columns) {
        let cells = across & down;
        // A digit's slots are its rows, or else its columns, as indices of houses.
        let slots = |digit: usize| {
            std::cmp::min_by_key(rows_of[digit] & rows, (columns_of[digit] & columns) << 9, |lines| {
                lines.count_ones()
            })
        };
        if CELLS.contains(&cells.size())
            && (0..9).map(|digit| slots(digit).count_ones() as usize).sum::<usize>() == cells.size()
        {
            report(
                grid,
                cells,
                &(0..9).map(|digit| bits(slots(digit)).collect()).collect_vec(),
                "msls",
                out,
            )?;
        }
    }
    DONE
}

/// `slots` has the houses for each digit from 1.
fn report<const W: usize>(
    grid: &Grid<W>,
    cells: Cells<W>,
    slots: &[Houses],
    key: &'static str,
    out: &mut dyn Visitor<W>,
) -> Flow {
    if slots.iter().map(|houses| houses.size()).sum::<usize>() != cells.size() {
        return DONE;
    }
    let mut effect = Effect::NONE;
    for (digit, &houses) in (1..).zip(slots) {
        houses.iter().for_each(|house| effect.remove(grid, digit, grid.house(house) - cells));
    }
    out.report(&effect, &|why| {
        why.use_cells(cells);
        let digits = |house| {
            (1..)
                .zip(slots)
                .filter(|(_, houses)| houses.has(house))
                .map(|(digit, _)| digit)
                .collect::<Digits>()
        };
        let houses = slots.iter().fold(Houses::NONE, |all, &houses| all | houses);
        let slot = |house| Phrase::new("slots-of").house("house", house).digits("digits", digits(house));
        why.order = cells.size();
        why.say(
            Phrase::new(key)
                .cells("cells", cells)
                .with("slots", Slot::Clauses(houses.iter().map(slot).collect())),
        );
    })
}
