//! The candidates of a grid as a graph for chain searches.
//!
//! A *node* is one candidate. A *group* is some nodes of which exactly one is true: the candidates of
//! a cell, or a digit's places in a house. So placing a node strikes the rest of its groups, and a
//! group with one node left places it.
//!
//! ```text
//! nodes     0: r1c1=2   1: r1c1=5   2: r1c4=2   3: r1c4=7
//! groups    cell r1c1    start 0, size 2        members  0 1
//!           2 in row 1   start 2, size 2                     0 2
//!           cell r1c4    start 4, size 2                         2 3
//! ```
//!
//! Nodes can also conflict outside any group, by a mark or a chess move. The [`Frame`] has those.

use super::frame::{Frame, MOST_HOUSES};
use crate::puzzle::Candidate;
use crate::puzzle::digits::Digits;

/// An index into [`Net::nodes`].
pub type NodeId = u16;
/// An index into [`Net::groups`].
pub type GroupId = u16;

const NO_GROUP: GroupId = GroupId::MAX;

/// Something that a proof stands on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fact {
    Cell(u16),
    Place {
        house: u8,
        digit: u8,
    },
    /// The tie between two cells, and the digits that `other` must have lost.
    Tie {
        cell: u16,
        other: u16,
        absent: Digits,
    },
    /// An index into the frame's rules on many cells.
    Wide(u16),
}

/// One candidate.
#[derive(Clone, Copy)]
pub struct Node {
    pub cell: u16,
    pub digit: u8,
    group_count: u8,
    groups: [GroupId; 1 + MOST_HOUSES],
}

impl Node {
    /// Its cell's group, then its houses' groups.
    #[inline]
    pub fn groups(&self) -> &[GroupId] {
        &self.groups[..usize::from(self.group_count)]
    }
}

/// Candidates of which exactly one is true: those of a cell, or a digit's places in a house.
#[derive(Clone, Copy)]
pub struct Group {
    pub fact: Fact,
    start: u32,
    pub size: u8,
}

pub struct Net<'a> {
    pub frame: &'a Frame<'a>,
    pub nodes: Vec<Node>,
    pub groups: Vec<Group>,
    /// The nodes of every group, one group after another.
    members: Vec<NodeId>,
    /// The group of each cell, then of each house and digit; see [`Net::slot`].
    slots: Vec<GroupId>,
}

impl<'a> Net<'a> {
    pub fn new(frame: &'a Frame<'a>) -> Self {
        let layout = frame.layout;
        let slots = vec![NO_GROUP; layout.cell_count() + layout.houses.len() * layout.size];
        let (nodes, groups) = (Vec::with_capacity(frame.candidates.len()), Vec::with_capacity(slots.len()));
        let mut net = Self { frame, nodes, groups, members: vec![], slots };
        frame.candidates.iter().for_each(|&(cell, digit)| net.add_node(cell, digit));
        net.list_members();
        net
    }

    /// Adds a node, and counts it in each of its groups.
    #[inline]
    fn add_node(&mut self, cell: usize, digit: u8) {
        let mut node = Node { cell: cell as u16, digit, group_count: 1, groups: [NO_GROUP; 1 + MOST_HOUSES] };
        node.groups[0] = self.join(Fact::Cell(node.cell));
        for &house in self.frame.houses_of(cell) {
            node.groups[usize::from(node.group_count)] = self.join(Fact::Place { house, digit });
            node.group_count += 1;
        }
        self.nodes.push(node);
    }

    /// A counting sort: each group's `start` begins at its end, and moves back as its nodes go in.
    fn list_members(&mut self) {
        let mut end = 0;
        for group in &mut self.groups {
            end += u32::from(group.size);
            group.start = end;
        }
        self.members = vec![0; end as usize];
        for (id, node) in self.nodes.iter().enumerate().rev() {
            for &group in node.groups() {
                let start = &mut self.groups[usize::from(group)].start;
                *start -= 1;
                self.members[*start as usize] = id as NodeId;
            }
        }
    }

    /// The net of these candidates alone, which must be in order. Its groups keep their ids, so
    /// some are empty.
    pub fn of_only(&self, kept: &[NodeId]) -> Self {
        let mut renamed = vec![NodeId::MAX; self.nodes.len()];
        (0..).zip(kept).for_each(|(new, &old)| renamed[usize::from(old)] = new);
        let (mut groups, mut members, mut end) = (self.groups.clone(), self.members.clone(), 0);
        for group in &mut groups {
            let start = end;
            for &old in self.members_of(group) {
                // Written whether it is kept or not, since a branch here would often be mispredicted.
                let new = renamed[usize::from(old)];
                members[end] = new;
                end += usize::from(new != NodeId::MAX);
            }
            (group.start, group.size) = (start as u32, (end - start) as u8);
        }
        let nodes = kept.iter().map(|&id| *self.node(id)).collect();
        Self { frame: self.frame, nodes, groups, members, slots: self.slots.clone() }
    }

    /// Where `slots` keeps the group of a fact.
    #[inline]
    fn slot(&self, fact: Fact) -> usize {
        let size = self.frame.layout.size;
        match fact {
            Fact::Cell(cell) | Fact::Tie { other: cell, .. } => usize::from(cell),
            Fact::Place { house, digit } => (size + usize::from(house)) * size + usize::from(digit) - 1,
            Fact::Wide(_) => unreachable!("it has no one group"),
        }
    }

    /// The group of a fact, made if it is new, with room for one more node.
    #[inline]
    fn join(&mut self, fact: Fact) -> GroupId {
        let slot = self.slot(fact);
        if self.slots[slot] == NO_GROUP {
            self.slots[slot] = self.groups.len() as GroupId;
            self.groups.push(Group { fact, start: 0, size: 0 });
        }
        self.groups[usize::from(self.slots[slot])].size += 1;
        self.slots[slot]
    }

    #[inline]
    pub fn node(&self, id: NodeId) -> &Node {
        &self.nodes[usize::from(id)]
    }

    pub fn ids(&self) -> std::ops::Range<NodeId> {
        0..self.nodes.len() as NodeId
    }

    pub fn group_ids(&self) -> std::ops::Range<GroupId> {
        0..self.groups.len() as GroupId
    }

    #[inline]
    pub fn group(&self, id: GroupId) -> &Group {
        &self.groups[usize::from(id)]
    }

    #[inline]
    pub fn members(&self, group: GroupId) -> &[NodeId] {
        self.members_of(self.group(group))
    }

    #[inline]
    pub fn members_of(&self, group: &Group) -> &[NodeId] {
        &self.members[group.start as usize..][..usize::from(group.size)]
    }

    /// The candidates of a fact's cell or house; none if it is already settled.
    #[inline]
    pub fn members_for(&self, fact: Fact) -> &[NodeId] {
        self.groups.get(usize::from(self.slots[self.slot(fact)])).map_or(&[], |group| self.members_of(group))
    }

    #[inline]
    pub fn in_cell(&self, cell: usize) -> &[NodeId] {
        self.members_for(Fact::Cell(cell as u16))
    }

    /// The candidates in other cells that a mark forbids beside this one.
    pub fn forbidden_by(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        let node = *self.node(id);
        self.frame.ties_of(usize::from(node.cell)).iter().flat_map(move |tie| {
            let is_forbidden = move |&other: &NodeId| !tie.partners(node.digit).has(self.node(other).digit);
            self.in_cell(tie.other).iter().copied().filter(is_forbidden)
        })
    }

    /// The same digit in the cells that this one sees without sharing a group.
    pub fn seen_apart(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        let node = *self.node(id);
        let cells = self.frame.peers_apart(usize::from(node.cell)).iter();
        cells
            .flat_map(|&cell| self.in_cell(cell))
            .copied()
            .filter(move |&other| self.node(other).digit == node.digit)
    }

    pub fn share_group(&self, a: NodeId, b: NodeId) -> bool {
        self.node(a).groups().iter().any(|group| self.node(b).groups().contains(group))
    }

    pub fn pair(&self, id: NodeId) -> (usize, u8) {
        (usize::from(self.node(id).cell), self.node(id).digit)
    }

    pub fn candidate(&self, id: NodeId) -> Candidate {
        let (cell, digit) = self.pair(id);
        Candidate { cell: self.frame.layout.cell(cell), digit }
    }
}
