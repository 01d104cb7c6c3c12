//! Among the likely readings of the givens, prefers one that has one solution.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::statistics::best;

/// How much less likely than the likeliest a reading may be, as a natural logarithm.
const FURTHEST: f32 = 9.0;
/// A rival reading this close leaves a doubt.
const CLOSE: f32 = 3.0;
const MOST_TRIES: usize = 1500;

/// For one cell, the chance of no given, and then of each digit as a given.
pub(super) type Chances = [f32; 10];

pub(super) struct Choice {
    pub givens: Vec<u8>,
    pub solution: Option<Vec<u8>>,
    /// The cells that do not have their likeliest reading.
    pub changed: Vec<usize>,
    /// The cells that have another close reading, which the solver does not rule out.
    pub open: Vec<usize>,
}

struct Change {
    cost: f32,
    cell: usize,
    digit: u8,
}

/// `solve` gives the solution of some givens, if they have just one.
pub(super) fn choose(cells: &[Chances], solve: &dyn Fn(&[u8]) -> Option<Vec<u8>>) -> Choice {
    let likeliest: Vec<u8> = cells.iter().map(|chances| best(chances) as u8).collect();
    let mut changes = vec![];
    for (cell, (chances, &first)) in cells.iter().zip(&likeliest).enumerate() {
        let change = |digit: u8| Change {
            cost: (chances[usize::from(first)] / chances[usize::from(digit)]).ln(),
            cell,
            digit,
        };
        changes.extend(
            (0..10).filter(|&digit| digit != first).map(change).filter(|change| change.cost < FURTHEST),
        );
    }
    changes.sort_by(|a, b| a.cost.total_cmp(&b.cost));
    let solved = solve(&likeliest).map(|solution| (likeliest.clone(), solution));
    let (givens, solution) = solved.or_else(|| search(&likeliest, &changes, solve)).unzip();
    let givens = givens.unwrap_or_else(|| likeliest.clone());
    let is_rival = |change: &&Change| {
        let mut rival = givens.clone();
        rival[change.cell] = change.digit;
        solution.is_none() || solve(&rival).is_some()
    };
    // With no solution something is wrong, and less likely readings are worth a look.
    let close = if solution.is_some() { CLOSE } else { 2.0 * CLOSE };
    let open = changes
        .iter()
        .take_while(|change| change.cost < close)
        .filter(is_rival)
        .map(|change| change.cell)
        .collect();
    let changed = (0..cells.len()).filter(|&cell| givens[cell] != likeliest[cell]).collect();
    Choice { givens, solution, changed, open }
}

/// Tries sets of changes, the cheapest first.
fn search(
    likeliest: &[u8],
    changes: &[Change],
    solve: &dyn Fn(&[u8]) -> Option<Vec<u8>>,
) -> Option<(Vec<u8>, Vec<u8>)> {
    let mut waiting = BinaryHeap::new();
    let offer = |waiting: &mut BinaryHeap<_>, kept: &[usize], next: usize| {
        let set = [kept, &[next]].concat();
        let cost: Option<f32> = set.iter().map(|&index| Some(changes.get(index)?.cost)).sum();
        waiting.extend(cost.filter(|&cost| cost < FURTHEST).map(|cost| Reverse(((cost * 1e4) as u32, set))));
    };
    offer(&mut waiting, &[], 0);
    for _ in 0..MOST_TRIES {
        let Reverse((_, set)) = waiting.pop()?;
        let mut givens = likeliest.to_vec();
        set.iter().for_each(|&index| givens[changes[index].cell] = changes[index].digit);
        if let Some(solution) = solve(&givens) {
            return Some((givens, solution));
        }
        // Each set comes once: from the one without its last change, or with the change before that one.
        let (&last, rest) = set.split_last()?;
        offer(&mut waiting, &set, last + 1);
        offer(&mut waiting, rest, last + 1);
    }
    None
}
