//! For each candidate, those that go when it is placed: as lists to follow, and as sets.

use super::blocks::{ALONE, BLOCK, Block, alone};
use super::net::{Net, NodeId};
use crate::solver::vectors::with_vectors;

pub struct Rivals {
    /// Each node's rivals, one node after another.
    all: Vec<NodeId>,
    /// By node, where they start: those in its cell, those that it sees, those across a mark; and the end.
    starts: Vec<[u32; 4]>,
}

impl Rivals {
    pub fn new(net: &Net) -> Self {
        let room = net.groups.iter().map(|group| usize::from(group.size).pow(2)).sum();
        let (mut all, mut starts, mut end) = (vec![0; room], Vec::with_capacity(net.nodes.len()), 0);
        // By node, the last one that listed it.
        let mut listed = vec![NodeId::MAX; net.nodes.len()];
        for id in net.ids() {
            let (first, groups) = (end, net.node(id).groups());
            listed[usize::from(id)] = id;
            for &group in groups {
                for &rival in net.members(group) {
                    all[end] = rival;
                    end += usize::from(std::mem::replace(&mut listed[usize::from(rival)], id) != id);
                }
            }
            let mut tied = end;
            if net.frame.has_peers_apart() || net.frame.has_ties() {
                let more: Vec<NodeId> = net.seen_apart(id).chain(net.forbidden_by(id)).collect();
                all.resize(all.len() + more.len(), 0);
                all[end..][..more.len()].copy_from_slice(&more);
                (tied, end) = (end + net.seen_apart(id).count(), end + more.len());
            }
            starts.push([first, first + net.members(groups[0]).len() - 1, tied, end].map(|at| at as u32));
        }
        Self { all, starts }
    }

    #[inline]
    fn between(&self, id: NodeId, from: usize, to: usize) -> &[NodeId] {
        let starts = &self.starts[usize::from(id)];
        &self.all[starts[from] as usize..starts[to] as usize]
    }

    #[inline]
    pub fn of(&self, id: NodeId) -> &[NodeId] {
        self.between(id, 0, 3)
    }

    /// In its cell, and then in the cells that it sees.
    #[inline]
    pub fn by_sight(&self, id: NodeId) -> &[NodeId] {
        self.between(id, 0, 2)
    }

    #[inline]
    pub fn of_its_digit(&self, id: NodeId) -> &[NodeId] {
        self.between(id, 1, 2)
    }

    #[inline]
    pub fn by_marks(&self, id: NodeId) -> &[NodeId] {
        self.between(id, 2, 3)
    }
}

pub struct RivalSets {
    /// For each block of nodes in turn, each node's rivals within it.
    sets: Vec<Block>,
    nodes: usize,
}

impl RivalSets {
    pub fn new(net: &Net) -> Self {
        let mut rivals = Self::in_groups(net, 0);
        if net.frame.has_ties() {
            net.ids().for_each(|id| net.forbidden_by(id).for_each(|rival| rivals.add(id, rival)));
        }
        rivals
    }

    /// Only those of the same digit.
    pub fn of_one_digit(net: &Net) -> Self {
        Self::in_groups(net, 1)
    }

    /// Those that a node sees, and those in its groups from `first_group` on.
    fn in_groups(net: &Net, first_group: usize) -> Self {
        let nodes = net.nodes.len();
        let mut rivals = Self { sets: Vec::with_capacity(nodes * nodes.div_ceil(BLOCK)), nodes };
        with_vectors!(for (first, block) in (0..).step_by(BLOCK).zip(net.nodes.chunks(BLOCK)) {
            let mut members = vec![Block::NONE; net.groups.len()];
            for (node, &alone) in block.iter().zip(&ALONE) {
                node.each_seat(|group, _| members[usize::from(group)] |= alone);
            }
            for (id, node) in net.nodes.iter().enumerate() {
                let groups = node.groups()[first_group..].iter();
                let all = groups.fold(Block::NONE, |all, &group| all | members[usize::from(group)]);
                rivals.sets.push(all - alone(id, first));
            }
        });
        if net.frame.has_peers_apart() {
            net.ids().for_each(|id| net.seen_apart(id).for_each(|rival| rivals.add(id, rival)));
        }
        rivals
    }

    fn add(&mut self, id: NodeId, rival: NodeId) {
        let rival = usize::from(rival);
        self.sets[rival / BLOCK * self.nodes + usize::from(id)].insert(rival % BLOCK);
    }

    #[inline]
    pub fn has(&self, id: NodeId, other: NodeId) -> bool {
        self.in_block(usize::from(other) / BLOCK)[usize::from(id)].has(usize::from(other) % BLOCK)
    }

    /// Each node's rivals within one block of nodes.
    #[inline]
    pub fn in_block(&self, block: usize) -> &[Block] {
        &self.sets[block * self.nodes..][..self.nodes]
    }

    pub fn of(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        let blocks = self.sets[id.into()..].iter().step_by(self.nodes).enumerate();
        blocks.flat_map(|(block, set)| set.iter().map(move |rival| (block * BLOCK + rival) as NodeId))
    }

    pub fn all(&self) -> &[Block] {
        &self.sets
    }
}
