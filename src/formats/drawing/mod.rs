//! Grids drawn over several lines: bare rows, any borders, pencil marks, and marks between cells.
//!
//! ```text
//! +-------+-------+
//! | 1 > . | . < . |
//! |     v |       |
//! | .   . | .   . |
//! +-^-----+-------+
//! ```

mod gather;
mod marks;
mod read;
pub(crate) mod rules;
mod tokens;
mod walls;
mod write;

pub(super) use gather::{Block, gather, is_drawn};
pub(super) use read::read;
pub(crate) use rules::line_for;
pub(super) use tokens::is_wall;
pub(crate) use write::write;
