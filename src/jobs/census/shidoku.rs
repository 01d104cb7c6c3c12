//! All the 4x4 grids, and the puzzles that can be made of them.

use std::collections::BTreeMap;

use itertools::Itertools;
use serde::Serialize;

use super::Block;
use crate::puzzle::digits::Digits;
use crate::puzzle::{Boxes, Cell, Mark, Puzzle};

type Grid = [u8; 16];

const BOXES: [[usize; 4]; 4] = [[0, 1, 4, 5], [2, 3, 6, 7], [8, 9, 12, 13], [10, 11, 14, 15]];

/// The counts for 4x4 grids. `Display` gives them as a table.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct ShidokuCensus {
    /// The grids without boxes.
    pub latin_squares: usize,
    /// The grids with boxes.
    pub grids: usize,
    /// Those whose first box reads 1, 2, 3, 4.
    pub grids_with_first_box_fixed: usize,
    /// The fewest clues that leave one solution.
    pub fewest_clues: usize,
    /// The puzzles with that many.
    pub fewest_clue_puzzles: usize,
    /// The grids that their signs alone settle.
    pub greater_than_puzzles: usize,
    pub(crate) board_types: Vec<BoardType>,
}

/// The grids whose blocks are of the same classes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub(crate) struct BoardType {
    pub classes: [&'static str; 2],
    pub grids: usize,
    /// How many grids share the signs of one such grid.
    pub solutions: usize,
}

fn latin_squares() -> Vec<Grid> {
    let rows: Vec<Vec<u8>> = (1..=4).permutations(4).collect();
    let extend = |above: &Vec<u8>| {
        let fits = |row: &&Vec<u8>| above.iter().zip(row.iter().cycle()).all(|(a, b)| a != b);
        rows.iter().filter(fits).map(|row| [&above[..], row].concat()).collect_vec()
    };
    let squares = (0..4).fold(vec![vec![]], |partial, _| partial.iter().flat_map(extend).collect());
    squares.into_iter().filter_map(|square| square.try_into().ok()).collect()
}

pub(crate) fn grids() -> Vec<Grid> {
    let complete =
        |grid: &Grid, cells: &[usize; 4]| Digits::from_iter(cells.map(|cell| grid[cell])).size() == 4;
    latin_squares().into_iter().filter(|grid| BOXES.iter().all(|cells| complete(grid, cells))).collect()
}

pub(crate) fn blocks_of(grid: &Grid) -> [Block; 4] {
    BOXES.map(|cells| Block::of_digits(2, 2, &cells.map(|cell| grid[cell])))
}

/// The grids, grouped by their signs.
fn grids_by_signs() -> Vec<Vec<Grid>> {
    let mut groups: BTreeMap<_, Vec<Grid>> = BTreeMap::new();
    grids()
        .into_iter()
        .for_each(|grid| groups.entry(blocks_of(&grid).map(|b| b.pattern)).or_default().push(grid));
    groups.into_values().collect()
}

/// Every choice of this many clues that fits one grid alone.
fn clue_sets(count: usize) -> impl Iterator<Item = Grid> {
    let grids = grids();
    (0..=u16::MAX).filter(move |cells| cells.count_ones() as usize == count).flat_map(move |cells| {
        let clues = |grid: &Grid| -> Grid { std::array::from_fn(|i| grid[i] * (cells >> i & 1) as u8) };
        let sets = grids.iter().map(clues).sorted_unstable().dedup_with_count();
        sets.filter_map(|(grids, clues)| (grids == 1).then_some(clues))
    })
}

/// Every Greater Than Shidoku puzzle.
pub fn greater_than_puzzles() -> impl Iterator<Item = Puzzle> {
    sign_boards().filter(|(_, grids)| grids.len() == 1).map(|(puzzle, _)| puzzle)
}

/// Every pattern of signs that some grid fits, with all the grids that do.
pub(crate) fn sign_boards() -> impl Iterator<Item = (Puzzle, Vec<Grid>)> {
    grids_by_signs().into_iter().filter_map(|grids| {
        let signs = BOXES.into_iter().zip(blocks_of(&grids[0])).flat_map(|(cells, block)| {
            block.signs().map(move |(a, b)| Mark::Greater.between([a, b].map(|i| Cell::at(cells[i], 4))))
        });
        Some((Puzzle::new(4, Boxes::usual(4), vec![0; 16], signs.collect()).ok()?, grids))
    })
}

/// Every 4x4 puzzle with four clues and one solution.
pub fn four_clue_puzzles() -> impl Iterator<Item = Puzzle> {
    clue_sets(4).filter_map(|clues| Puzzle::new(4, Boxes::usual(4), clues.to_vec(), vec![]).ok())
}

/// The paper numbers the classes of 2x2 blocks by rising number of fillings: 1, 2 and 4.
pub(crate) fn class(block: Block) -> &'static str {
    ["I", "II", "III"][block.fillings().ilog2() as usize]
}

/// Counts the 4x4 grids and puzzles.
pub fn count_shidoku() -> ShidokuCensus {
    let mut types: BTreeMap<_, usize> = BTreeMap::new();
    for group in grids_by_signs() {
        let mut classes = blocks_of(&group[0]).map(class);
        classes.sort_unstable();
        *types.entry((group.len(), [classes[0], classes[3]])).or_default() += group.len();
    }
    let mut counts = (0..=16).map(|clues| (clues, clue_sets(clues).count()));
    let (fewest_clues, fewest_clue_puzzles) = counts.find(|&(_, puzzles)| puzzles > 0).unwrap_or_default();
    let board_type = |((solutions, classes), grids)| BoardType { classes, grids, solutions };
    ShidokuCensus {
        latin_squares: latin_squares().len(),
        grids: grids().len(),
        grids_with_first_box_fixed: grids()
            .iter()
            .filter(|grid| BOXES[0].map(|i| grid[i]) == [1, 2, 3, 4])
            .count(),
        fewest_clues,
        fewest_clue_puzzles,
        greater_than_puzzles: greater_than_puzzles().count(),
        board_types: types.into_iter().map(board_type).collect(),
    }
}
