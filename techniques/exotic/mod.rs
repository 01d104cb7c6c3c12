//! The large patterns by which experts open the hardest 9x9 puzzles.

pub mod exocet;
pub mod fireworks;
pub mod locked_sets;

use super::Grid;
use crate::puzzle::Boxes;

/// These patterns need an open grid: with fewer empty cells they are not worth the search.
const FEWEST_EMPTY: usize = 45;

/// Whether the grid has 3x3 boxes and is still mostly empty.
fn is_open_nine<const W: usize>(grid: &Grid<W>) -> bool {
    grid.layout.boxes == (Boxes::Rectangles { rows: 3, columns: 3 }) && grid.open().size() >= FEWEST_EMPTY
}
