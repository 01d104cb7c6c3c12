//! Random full grids and jigsaw regions, and small changes to them.

use itertools::Itertools;

use super::dice::Dice;
use crate::puzzle::digits::Digits;
use crate::puzzle::{Boxes, Layout, Puzzle};
use crate::solver::exact::{self, Solutions};

/// Above this size, most random regions hold no grid, and finding that out is slow.
const LARGEST_FREE_JIGSAW: usize = 9;

/// The cells beside, above and below a cell.
pub(super) fn beside(cell: usize, size: usize) -> impl Iterator<Item = usize> {
    let (left, right) = (!cell.is_multiple_of(size), cell % size + 1 < size);
    let below = Some(cell + size).filter(|&below| below < size * size);
    [cell.checked_sub(size), left.then(|| cell - 1), right.then_some(cell + 1), below].into_iter().flatten()
}

/// A random solution of an empty grid, unless the few digits that it starts from allow none.
pub(super) fn solution(empty: &Puzzle, dice: &mut Dice) -> Option<Vec<u8>> {
    let (layout, size) = (empty.layout(), empty.size());
    let mut givens = vec![0; size * size];
    givens[..size].copy_from_slice(&dice.shuffled(1..=size as u8));
    let is_tight = !empty.constraints().is_empty() || matches!(layout.boxes, Boxes::Jigsaw(_));
    for _ in 0..if is_tight { size / 4 } else { 2 * size - 6 } {
        let cell = size + dice.below(size * size - size);
        let seen: Digits = layout.peers[cell].iter().map(|&peer| givens[peer]).collect();
        givens[cell] = dice.pick(&(Digits::up_to(size) - seen).iter().collect_vec())?;
    }
    let (Solutions::One(mut grid) | Solutions::Several([mut grid, _])) = exact::solve_with(empty, &givens)
    else {
        return None;
    };
    // The solver tries low digits first; these swaps wash that out.
    for _ in 0..4 * size {
        nudge(layout, &mut grid, dice);
    }
    let names = dice.shuffled(1..=size as u8);
    Some(grid.into_iter().map(|digit| names[usize::from(digit) - 1]).collect())
}

/// Changes a full grid a little, or not at all, and keeps every house right.
pub(super) fn nudge(layout: &Layout, grid: &mut [u8], dice: &mut Dice) {
    if dice.below(2) == 0 { swap_digits(layout, grid, dice) } else { swap_between_lines(layout, grid, dice) }
}

/// Swaps two close digits in a set of cells that share houses.
fn swap_digits(layout: &Layout, grid: &mut [u8], dice: &mut Dice) {
    let start = dice.below(grid.len());
    let first = grid[start];
    let near = (1..=layout.size as u8).filter(|digit| (1..=2).contains(&digit.abs_diff(first))).collect_vec();
    let Some(second) = dice.pick(&near) else { return };
    let (mut group, mut next) = (vec![start], 0);
    while let Some(&cell) = group.get(next) {
        for &peer in &layout.peers[cell] {
            if grid[peer] == first + second - grid[cell] && !group.contains(&peer) {
                group.push(peer);
            }
        }
        next += 1;
    }
    group.into_iter().for_each(|cell| grid[cell] = first + second - grid[cell]);
}

/// Swaps a cycle of digits between two close rows or columns, if the other houses allow it.
fn swap_between_lines(layout: &Layout, grid: &mut [u8], dice: &mut Dice) {
    let size = layout.size;
    let (direction, line) = (size * dice.below(2), dice.below(size));
    let [one, other] = [line, (line + 1 + dice.below(2)) % size].map(|line| &layout.houses[direction + line]);
    let start = dice.below(size);
    let next = |&place: &usize| {
        (0..size).find(|&next| grid[one[next]] == grid[other[place]]).filter(|&next| next != start)
    };
    let cycle = std::iter::successors(Some(start), next).collect_vec();
    let swap = |grid: &mut [u8]| cycle.iter().for_each(|&place| grid.swap(one[place], other[place]));
    swap(grid);
    let clashes = |cell: usize| layout.peers[cell].iter().any(|&peer| grid[peer] == grid[cell]);
    if cycle.iter().any(|&place| clashes(one[place]) || clashes(other[place])) {
        swap(grid);
    }
}

/// An empty jigsaw and a solution of it. The regions start as the boxes of `empty`, or else its rows.
pub(super) fn jigsaw(empty: &Puzzle, dice: &mut Dice) -> Option<(Puzzle, Vec<u8>)> {
    let size = empty.size();
    let kept = if size > LARGEST_FREE_JIGSAW { Some(solution(empty, dice)?) } else { None };
    let start = |cell| empty.layout().box_of(cell).unwrap_or(cell / size);
    let mut regions = (0..size * size).map(start).collect_vec();
    for _ in 0..40 * size * size {
        let first = dice.below(regions.len());
        let across = dice.pick(&beside(first, size).collect_vec())?;
        let (from, to) = (regions[first], regions[across]);
        if from == to {
            continue;
        }
        let can_return = |&cell: &usize| {
            regions[cell] == to
                && kept.as_ref().is_none_or(|grid| grid[cell] == grid[first])
                && beside(cell, size).any(|next| regions[next] == from)
        };
        let Some(second) = dice.pick(&(0..regions.len()).filter(can_return).collect_vec()) else { continue };
        regions.swap(first, second);
        if !is_whole(&regions, first, size) || !is_whole(&regions, second, size) {
            regions.swap(first, second);
        }
    }
    let jigsaw = Puzzle::new(size, Boxes::jigsaw(&regions), vec![0; size * size], vec![]).ok()?;
    let houses = &jigsaw.layout().houses;
    // A region that is a whole row or column adds no rule.
    if !houses.iter().all_unique() {
        return None;
    }
    let grid = kept.or_else(|| solution(&jigsaw, dice))?;
    Some((jigsaw, grid))
}

/// Whether the region of a cell is in one piece.
fn is_whole(regions: &[usize], start: usize, size: usize) -> bool {
    let (mut reached, mut next) = (vec![start], 0);
    while let Some(&cell) = reached.get(next) {
        for other in beside(cell, size).filter(|&other| regions[other] == regions[start]) {
            if !reached.contains(&other) {
                reached.push(other);
            }
        }
        next += 1;
    }
    reached.len() == size
}
