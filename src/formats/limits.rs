//! How much input one puzzle may take. Each limit is far above real use.

use super::{ReadError, ReadErrorKind};
use crate::Message;
use crate::message;

/// Whatever is held whole: a line, a JSON value, an XML tag, or a file of names or settings. The largest
/// explanations are about half of this.
pub(super) const MAX_BYTES: usize = 64 << 20;
/// All the parts of a workbook once they are unpacked, and all the text of its cells.
pub(super) const MAX_WORKBOOK_UNPACKED: u64 = 256 << 20;
/// The cells of all its sheets, with the empty ones among them.
pub(super) const MAX_WORKBOOK_CELLS: u64 = 5_000_000;
/// The file of a picture.
pub(super) const MAX_PICTURE_BYTES: usize = 256 << 20;
/// Links inside links.
pub(super) const MAX_LINK_DEPTH: u8 = 3;
/// A link.
pub(super) const MAX_PACKED_BYTES: usize = 64 << 10;
/// What a link unpacks to, in characters.
pub(super) const MAX_UNPACKED: usize = 1 << 20;
/// Lists and objects inside each other.
pub(super) const MAX_NESTING: usize = 64;
/// The rules beside one grid: enough to show that there are too many.
pub(super) const MAX_RULE_LINES: usize = 2 * crate::puzzle::MAX_CONSTRAINTS;
/// One line of a drawn grid.
pub(super) const MAX_ROW_BYTES: usize = 4 << 10;
/// The lines of one drawn grid, or of one quoted cell of a table.
pub(super) const MAX_BLOCK_LINES: usize = 200;

pub(super) fn too_large(what: Message) -> ReadError {
    ReadErrorKind::TooLarge.saying(message!("past-size-limit", limit = MAX_BYTES >> 20, what))
}
