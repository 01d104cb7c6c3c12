//! What static chains strike, from every candidate at once, with two more nodes in each layer.
//!
//! A candidate is *linked* if it is in a group of two: a chain can go on only through those.

use super::blocks::{BLOCK, Block, alone, each_member};
use super::net::{GroupId, Net, NodeId};
use super::rivals::RivalSets;

#[derive(Default)]
pub struct Layers {
    nodes: usize,
    /// The groups of two, and their members.
    pairs: Vec<[NodeId; 2]>,
    pub linked: Vec<Block>,
    /// The pairs of linked candidates that cannot both be true.
    conflicts: Vec<[NodeId; 2]>,
    /// For each block in turn, what each linked candidate strikes there.
    struck: Vec<Struck>,
}

#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Struck {
    if_true: Block,
    pub if_false: Block,
}

impl Layers {
    /// Starts afresh, with chains of no nodes. `pair` gives the members of each group that is a link.
    #[inline(always)]
    pub fn link(&mut self, net: &Net, rivals: &RivalSets, pair: impl Fn(GroupId) -> Option<[NodeId; 2]>) {
        self.nodes = net.nodes.len();
        self.pairs.clear();
        self.pairs.reserve(self.nodes);
        self.linked.clear();
        self.linked.resize(self.nodes.div_ceil(BLOCK), Block::NONE);
        for group in net.group_ids() {
            let Some(pair) = pair(group) else { continue };
            self.pairs.push(pair);
            for id in pair.map(usize::from) {
                self.linked[id / BLOCK].insert(id % BLOCK);
            }
        }
        self.conflicts.clear();
        self.conflicts.reserve(4 * self.nodes);
        for block in 0..self.linked.len() {
            let (rivals, mut earlier) = (rivals.in_block(block), Block::NONE);
            each_member(
                &self.linked,
                #[inline(always)]
                |id| {
                    let add = |rival| self.conflicts.push([id as NodeId, (block * BLOCK + rival) as NodeId]);
                    (rivals[id] & earlier).each(add);
                    earlier |= alone(id, block * BLOCK);
                },
            );
        }
        self.struck.clear();
        self.struck.extend(rivals.all().iter().map(|&if_true| Struck { if_true, if_false: Block::NONE }));
    }

    /// Lengthens the chains, and says whether they strike anything new.
    #[inline(always)]
    pub fn grow(&mut self) -> bool {
        let mut has_grown = false;
        for struck in self.struck.chunks_exact_mut(self.nodes.max(1)) {
            let mut new = Block::NONE;
            for &[a, b] in &self.pairs {
                for (off, on) in [(usize::from(a), usize::from(b)), (usize::from(b), usize::from(a))] {
                    new |= struck[on].if_true - struck[off].if_false;
                    struck[off].if_false |= struck[on].if_true;
                }
            }
            if new.any() {
                has_grown = true;
                for &[a, b] in &self.conflicts {
                    for (off, on) in [(usize::from(a), usize::from(b)), (usize::from(b), usize::from(a))] {
                        struck[on].if_true |= struck[off].if_false;
                    }
                }
            }
        }
        has_grown
    }

    /// The candidates of a block that conflict with both ends of a chain in the next layer.
    #[inline(always)]
    pub fn next_targets(&self, block: usize, rivals: &RivalSets) -> Block {
        let (struck, rivals) = (self.in_block(block), &rivals.in_block(block)[..self.nodes]);
        let mut targets = Block::NONE;
        for &[a, b] in &self.pairs {
            let [a, b] = [usize::from(a), usize::from(b)];
            targets |= (rivals[a] & struck[b].if_true) | (rivals[b] & struck[a].if_true);
        }
        targets
    }

    /// Whether a chain in the next layer strikes the candidate that it starts from.
    pub fn has_next_cycle(&self) -> bool {
        self.pairs.iter().any(|&[a, b]| self.strikes(a, true, b))
    }

    #[inline(always)]
    pub fn in_block(&self, block: usize) -> &[Struck] {
        &self.struck[block * self.nodes..][..self.nodes]
    }

    #[inline]
    pub fn is_linked(&self, id: NodeId) -> bool {
        self.linked[usize::from(id) / BLOCK].has(usize::from(id) % BLOCK)
    }

    /// Whether a linked candidate's being true, or false, strikes another.
    #[inline]
    pub fn strikes(&self, id: NodeId, holds: bool, other: NodeId) -> bool {
        let struck = self.in_block(usize::from(other) / BLOCK)[usize::from(id)];
        if holds { struck.if_true } else { struck.if_false }.has(usize::from(other) % BLOCK)
    }
}
