//! Sets of nodes, or of positions on a trail, in blocks of one vector.

use crate::solver::grid::Cells;

/// One is enough for most 9x9 grids.
pub type Block = Cells<4>;
pub const BLOCK: usize = 256;

/// Each member of a block alone, and then none. Joining one of these is quicker than setting a bit.
pub static ALONE: [Block; BLOCK + 1] = {
    let (mut alone, mut member) = ([Block::NONE; BLOCK + 1], 0);
    while member < BLOCK {
        alone[member].insert(member);
        member += 1;
    }
    alone
};

/// What the block that starts at `first` has of a set of one.
#[inline(always)]
pub fn alone(member: usize, first: usize) -> Block {
    ALONE[member.wrapping_sub(first).min(BLOCK)]
}

/// Visits the members of a whole set.
#[inline(always)]
pub fn each_member(blocks: &[Block], mut visit: impl FnMut(usize)) {
    for (block, set) in blocks.iter().enumerate() {
        set.each(
            #[inline(always)]
            |member| visit(block * BLOCK + member),
        );
    }
}
