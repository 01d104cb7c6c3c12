//! Where static chains of any length lead to something. It shows which few suppositions are worth
//! following.

use super::blocks::{BLOCK, Block, each_member};
use super::layers::Layers;
use super::net::{GroupId, NodeId};
use super::trail::Trail;
use crate::solver::vectors::with_vectors;
use crate::techniques::subsets::at_most;

#[derive(Default)]
pub struct Closure {
    /// The candidates that a static chain leads from true to false.
    pub refuted: Vec<NodeId>,
    /// The groups whose members all strike some candidate.
    pub splits: Vec<GroupId>,
    layers: Layers,
    /// By candidate, what its being true strikes within one block.
    struck: Vec<Block>,
}

impl Closure {
    /// Works from where a trail has stalled. It lists the `splits` only if they are wanted.
    pub fn take(&mut self, trail: &Trail, wants_splits: bool) {
        let (net, rivals) = (trail.net, trail.net.rival_sets());
        self.refuted.clear();
        self.splits.clear();
        with_vectors!({
            self.layers.link(net, rivals, |group| trail.pair(group));
            while self.layers.grow() {}
            for block in 0..self.layers.linked.len() {
                let open = trail.undecided(block);
                let refuted = self.layers.next_targets(block, rivals) & open;
                refuted.each(|id| self.refuted.push((block * BLOCK + id) as NodeId));
                if wants_splits {
                    self.split(trail, block, open);
                }
            }
        });
        self.splits.sort_unstable();
        self.splits.dedup();
    }

    #[inline(always)]
    fn split(&mut self, trail: &Trail, block: usize, open: Block) {
        let (net, rivals, layers) = (trail.net, trail.net.rivals(), self.layers.in_block(block));
        net.rival_sets().in_block(block).clone_into(&mut self.struck);
        let struck = &mut self.struck[..];
        each_member(
            &self.layers.linked,
            #[inline(always)]
            |id| {
                let further = layers[id].if_false;
                rivals.of(id as NodeId).iter().for_each(|&by| struck[usize::from(by)] |= further);
            },
        );
        for group in net.group_ids().filter(|&group| !at_most(trail.seats(group), 2)) {
            if trail.open_members(group).fold(open, |common, id| common & struck[usize::from(id)]).any() {
                self.splits.push(group);
            }
        }
    }
}
