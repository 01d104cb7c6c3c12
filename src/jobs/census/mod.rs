//! The mathematics of Greater Than blocks and of 4x4 grids, by exhaustive count.

mod block;
mod blocks;
mod fillings;
mod shidoku;
#[cfg(test)]
mod tests;

pub(crate) use block::Block;
pub(crate) use blocks::{BlockCensus, count_blocks};
pub(crate) use shidoku::{ShidokuCensus, count_shidoku, four_clue_puzzles, greater_than_puzzles};
