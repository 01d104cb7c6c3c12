//! How much input one puzzle may take. Each limit is far above real use.

/// One line, and one JSON value or XML tag however many lines it has.
pub(super) const MAX_LINE_BYTES: usize = 8 << 20;
/// The packed part of a link.
pub(super) const MAX_PACKED_BYTES: usize = 64 << 10;
/// What a link unpacks to, in characters.
pub(super) const MAX_UNPACKED: usize = 1 << 20;
/// Lists and objects inside each other.
pub(super) const MAX_NESTING: usize = 64;
/// One line of a drawn grid.
pub(super) const MAX_ROW_BYTES: usize = 4 << 10;
/// The lines of one drawn grid, or of one quoted cell of a table.
pub(super) const MAX_BLOCK_LINES: usize = 200;
