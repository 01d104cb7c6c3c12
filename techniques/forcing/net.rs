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

use std::cell::OnceCell;

use super::frame::{Frame, MOST_HOUSES};
use super::rivals::{RivalSets, Rivals};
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
    /// Its place among the members of each of its groups.
    places: [u8; 1 + MOST_HOUSES],
}

impl Node {
    const NONE: Self = Self {
        cell: 0,
        digit: 0,
        group_count: 0,
        groups: [NO_GROUP; 1 + MOST_HOUSES],
        places: [0; 1 + MOST_HOUSES],
    };

    /// Its cell's group, then its houses' groups.
    #[inline]
    pub fn groups(&self) -> &[GroupId] {
        &self.groups[..usize::from(self.group_count)]
    }

    #[inline]
    pub fn is_in(&self, group: GroupId) -> bool {
        self.groups.iter().fold(false, |is_in, &own| is_in | (own == group))
    }

    /// Visits each of its groups, with the bit that stands for it there.
    #[inline(always)]
    pub fn each_seat(&self, mut visit: impl FnMut(GroupId, u32)) {
        // With the usual count as a constant, the loop is unrolled.
        if self.group_count == 4 {
            for index in 0..4 {
                visit(self.groups[index], 1 << (self.places[index] % 32));
            }
        } else {
            for (&group, place) in self.groups().iter().zip(self.places) {
                visit(group, 1 << (place % 32));
            }
        }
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
    /// The group of each cell, then of each house and digit; see [`slot_of`].
    slots: Vec<GroupId>,
    rivals: OnceCell<Rivals>,
    rival_sets: OnceCell<RivalSets>,
}

impl<'a> Net<'a> {
    pub fn new(frame: &'a Frame<'a>) -> Self {
        let (size, houses) = (frame.layout.size, frame.layout.houses.len());
        let mut slots = vec![NO_GROUP; (size + houses) * size];
        let mut groups = vec![Group { fact: Fact::Cell(0), start: 0, size: 0 }; slots.len()];
        let mut nodes = vec![Node::NONE; frame.candidates.len()];
        let mut joined = Joined { slots: &mut slots, groups: &mut groups, count: 0, size };
        for (node, &(cell, digit)) in nodes.iter_mut().zip(&frame.candidates) {
            let houses = frame.houses_of(cell);
            (node.cell, node.digit, node.group_count) = (cell as u16, digit, 1 + houses.len() as u8);
            (node.groups[0], node.places[0]) = joined.join(Fact::Cell(cell as u16));
            for (index, &house) in houses.iter().enumerate().take(MOST_HOUSES) {
                (node.groups[index + 1], node.places[index + 1]) = joined.join(Fact::Place { house, digit });
            }
        }
        let count = joined.count;
        groups.truncate(count.into());
        let members = list_members(&nodes, &mut groups);
        Self { frame, nodes, groups, members, slots, rivals: OnceCell::new(), rival_sets: OnceCell::new() }
    }

    #[inline]
    pub fn rivals(&self) -> &Rivals {
        self.rivals.get_or_init(|| Rivals::new(self))
    }

    #[inline]
    pub fn rival_sets(&self) -> &RivalSets {
        self.rival_sets.get_or_init(|| RivalSets::new(self))
    }

    /// The group of a cell or of a digit in a house, unless it is already settled.
    #[inline]
    pub fn group_for(&self, fact: Fact) -> Option<GroupId> {
        Some(self.slots[slot_of(fact, self.frame.layout.size)]).filter(|&group| group != NO_GROUP)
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

    /// The member whose bit is the lowest in `seats`.
    #[inline]
    pub fn member(&self, group: GroupId, seats: u32) -> NodeId {
        self.members[(self.group(group).start + seats.trailing_zeros()) as usize]
    }

    /// The candidates of a fact's cell or house; none if it is already settled.
    #[inline]
    pub fn members_for(&self, fact: Fact) -> &[NodeId] {
        self.group_for(fact).map_or(&[], |group| self.members(group))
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

/// Where [`Net::slots`] keeps the group of a fact.
#[inline]
fn slot_of(fact: Fact, size: usize) -> usize {
    match fact {
        Fact::Cell(cell) | Fact::Tie { other: cell, .. } => usize::from(cell),
        Fact::Place { house, digit } => (size + usize::from(house)) * size + usize::from(digit) - 1,
        Fact::Wide(_) => unreachable!("it has no one group"),
    }
}

/// The groups of a net that is being built.
struct Joined<'b> {
    slots: &'b mut [GroupId],
    groups: &'b mut [Group],
    count: GroupId,
    size: usize,
}

impl Joined<'_> {
    /// The group of a fact, made if it is new, and the place in it for one more node.
    #[inline(always)]
    fn join(&mut self, fact: Fact) -> (GroupId, u8) {
        let slot = &mut self.slots[slot_of(fact, self.size)];
        // A branch on whether it is new would often be mispredicted.
        let id = self.count.min(*slot);
        (*slot, self.count) = (id, self.count + GroupId::from(id == self.count));
        let group = &mut self.groups[usize::from(id)];
        let place = group.size;
        (group.fact, group.size) = (fact, place + 1);
        (id, place)
    }
}

/// The nodes of every group, one group after another. It sets where each group starts.
fn list_members(nodes: &[Node], groups: &mut [Group]) -> Vec<NodeId> {
    let mut end = 0;
    for group in groups.iter_mut() {
        group.start = end;
        end += u32::from(group.size);
    }
    let mut members = vec![0; end as usize];
    for (id, node) in (0..).zip(nodes) {
        node.each_seat(|group, seat| {
            members[(groups[usize::from(group)].start + seat.trailing_zeros()) as usize] = id
        });
    }
    members
}
