//! The mathematics of Greater Than blocks and of 4x4 grids, by exhaustive count.

mod block;
mod blocks;
mod fillings;
mod shidoku;
#[cfg(test)]
mod tests;

use crate::message;
use crate::messages::Message;

pub use block::Block;
pub use blocks::{BlockCensus, Class, count_blocks};
pub use shidoku::{ShidokuCensus, count_shidoku, four_clue_puzzles, greater_than_puzzles};
pub(crate) use shidoku::{blocks_of, class, grids, sign_boards};

/// Why a block cannot be read or counted.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.reason())]
#[non_exhaustive]
pub enum CensusError {
    /// A census takes no block of this shape.
    Shape {
        /// The rows that were asked for.
        rows: usize,
        /// The columns.
        columns: usize,
    },
    /// The text is not the signs of a block.
    Signs(Message),
}

impl CensusError {
    /// The cause, to be put into any language.
    pub fn reason(&self) -> Message {
        match self {
            Self::Shape { rows, columns } => {
                message!("census-shape", most = blocks::MOST_CELLS, shape = format!("{rows}x{columns}"))
            }
            Self::Signs(reason) => reason.clone(),
        }
    }
}
