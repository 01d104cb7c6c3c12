//! Cages as other formats keep them: a label for each cell, and a sum in one cell of each.

use itertools::Itertools;

use super::ReadError;
use super::error::refuse;
use crate::message;
use crate::puzzle::{Cell, Constraint, Puzzle};

/// For each cell, the first cell of the group that the `joined` pairs make.
pub(super) fn groups(size: usize, joined: impl Iterator<Item = (usize, usize)>) -> Vec<usize> {
    let mut labels: Vec<usize> = (0..size * size).collect();
    for (a, b) in joined {
        let (kept, merged) = (labels[a].min(labels[b]), labels[a].max(labels[b]));
        labels.iter_mut().filter(|label| **label == merged).for_each(|label| *label = kept);
    }
    labels
}

/// `sums` has 0 for a cell without one. A lone cell without a sum is in no cage.
pub(super) fn from_groups(labels: &[usize], sums: &[u16]) -> Result<Vec<Constraint>, ReadError> {
    let (size, mut cages) = (labels.len().isqrt(), vec![]);
    for &label in labels.iter().unique() {
        let members = labels.iter().positions(|&own| own == label).collect_vec();
        let cells = members.iter().map(|&cell| Cell::at(cell, size)).collect_vec();
        let Ok(sum) = members.iter().map(|&cell| sums[cell]).filter(|&sum| sum != 0).at_most_one() else {
            refuse!(message!("cage-sums-in-one", cell = cells[0]));
        };
        cages.extend((cells.len() > 1 || sum.is_some()).then_some(Constraint::Cage { cells, sum }));
    }
    Ok(cages)
}

/// A puzzle's cages in reading order. Where they overlap, this loses something.
pub(super) struct Caged {
    /// For each cell, the number of its cage.
    pub cage_of: Vec<Option<usize>>,
    /// Each cage's first cell, and its sum.
    pub cages: Vec<(usize, Option<u16>)>,
    pub overlap: bool,
}

impl Caged {
    pub fn of(puzzle: &Puzzle) -> Self {
        let size = puzzle.size();
        let cages = puzzle.constraints().iter().filter_map(|constraint| match constraint {
            Constraint::Cage { cells, sum } => {
                Some((cells.iter().map(|cell| cell.index(size)).sorted().collect_vec(), *sum))
            }
            _ => None,
        });
        let mut caged = Self { cage_of: vec![None; size * size], cages: vec![], overlap: false };
        for (number, (cells, sum)) in cages.sorted().enumerate() {
            cells.iter().for_each(|&cell| caged.overlap |= caged.cage_of[cell].replace(number).is_some());
            caged.cages.push((cells[0], sum));
        }
        caged
    }

    pub fn are_joined(&self, a: usize, b: usize) -> bool {
        self.cage_of[a].is_some() && self.cage_of[a] == self.cage_of[b]
    }

    /// For each cell, the sum that is written in it, or 0.
    pub fn sums(&self) -> Vec<u16> {
        let mut sums = vec![0; self.cage_of.len()];
        self.cages.iter().for_each(|&(first, sum)| sums[first] = sum.unwrap_or(0));
        sums
    }
}
