//! The candidates of a grid as a compact graph for chain searches.

use itertools::Itertools;

use crate::puzzle::digits::Digits;
use crate::puzzle::{Candidate, Layout};
use crate::solver::grid::{Grid, Tie};

/// An index into [`Net::nodes`].
pub type NodeId = u16;
/// An index into [`Net::groups`].
pub type GroupId = u16;

const NO_GROUP: GroupId = GroupId::MAX;

/// The order in which a search meets cells, digits, houses and ties.
pub struct Frame<'a> {
    pub layout: &'a Layout,
    houses_of: Vec<[u8; 5]>,
    ties: Vec<Vec<&'a Tie>>,
}

impl<'a> Frame<'a> {
    pub fn ties_of(&self, cell: usize) -> &[&'a Tie] {
        self.ties.get(cell).map_or(&[], Vec::as_slice)
    }

    pub fn has_ties(&self) -> bool {
        !self.ties.is_empty()
    }

    /// `rank` gives each cell's place in the order. A cell's box comes first, then its lines.
    fn new<const W: usize>(grid: &Grid<'a, W>, rank: impl Fn(usize) -> usize) -> Self {
        let layout = grid.layout;
        // From end to end a row spans the fewest ranks, so this key follows the order when it is turned.
        let span = |cells: &Vec<usize>| rank(cells[0]).abs_diff(rank(cells[1]));
        let keys = layout.houses.iter().map(|cells| span(cells) >= layout.size).collect_vec();
        let in_order = |own: &Vec<usize>| {
            let mut houses = [u8::MAX; 5];
            houses.iter_mut().zip(own).for_each(|(slot, &house)| *slot = house as u8);
            houses[..own.len()].sort_by_key(|&house| match usize::from(house) {
                house if grid.board.boxes.has(house) => 0,
                house if house < 2 * layout.size => 1 + usize::from(keys[house]),
                house => 3 + layout.houses[house].iter().map(|&cell| rank(cell)).min().unwrap_or(0),
            });
            houses
        };
        let ties_of = |cell| grid.ties().of(cell).iter().sorted_by_key(|tie| rank(tie.other)).collect();
        let ties = if grid.ties().is_empty() { vec![] } else { grid.board.all.iter().map(ties_of).collect() };
        Self { layout, houses_of: layout.houses_of.iter().map(in_order).collect(), ties }
    }

    /// Reading order, for a search whose result does not depend on its order.
    pub fn natural<const W: usize>(grid: &Grid<'a, W>) -> (Self, Vec<(usize, u8)>) {
        let mut candidates = Vec::with_capacity(256);
        for cell in grid.open() {
            candidates.extend(grid.candidates(cell).iter().map(|digit| (cell, digit)));
        }
        let fixed = |own: &Vec<usize>| {
            std::array::from_fn(|slot| own.get(slot).map_or(u8::MAX, |&house| house as u8))
        };
        let ties_of = |cell| grid.ties().of(cell).iter().collect();
        let ties = if grid.ties().is_empty() { vec![] } else { grid.board.all.iter().map(ties_of).collect() };
        (
            Self { layout: grid.layout, houses_of: grid.layout.houses_of.iter().map(fixed).collect(), ties },
            candidates,
        )
    }

    /// The order of the canonical form, which is the same however the puzzle is turned or labelled.
    pub fn canonical<const W: usize>(grid: &Grid<'a, W>) -> (Self, Vec<(usize, u8)>) {
        let symmetry = grid.rules.canonical();
        let digits = grid.digits().sorted_by_key(|&digit| symmetry.digit(digit)).collect_vec();
        let mut candidates = Vec::with_capacity(256);
        for cell in grid.open().iter().sorted_by_cached_key(|&cell| symmetry.cell(cell)) {
            candidates.extend(
                digits.iter().filter(|&&digit| grid.candidates(cell).has(digit)).map(|&digit| (cell, digit)),
            );
        }
        (Self::new(grid, |cell| symmetry.cell(cell)), candidates)
    }
}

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
}

/// One candidate.
#[derive(Clone, Copy)]
pub struct Node {
    pub cell: u16,
    pub digit: u8,
    group_count: u8,
    groups: [GroupId; 6],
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
    members: Vec<NodeId>,
    /// The group of each cell, then of each house and digit.
    slots: Vec<GroupId>,
}

impl<'a> Net<'a> {
    pub fn new(frame: &'a Frame<'a>, candidates: &[(usize, u8)]) -> Self {
        let layout = frame.layout;
        let slots = vec![NO_GROUP; layout.cell_count() + layout.houses.len() * layout.size];
        let groups = Vec::with_capacity(slots.len());
        let mut net =
            Self { frame, nodes: Vec::with_capacity(candidates.len()), groups, members: vec![], slots };
        for &(cell, digit) in candidates {
            let mut node = Node { cell: cell as u16, digit, group_count: 1, groups: [NO_GROUP; 6] };
            node.groups[0] = net.join(Fact::Cell(node.cell));
            for &house in frame.houses_of[cell].iter().take_while(|&&house| house != u8::MAX) {
                node.groups[usize::from(node.group_count)] = net.join(Fact::Place { house, digit });
                node.group_count += 1;
            }
            net.nodes.push(node);
        }
        let mut end = 0;
        for group in &mut net.groups {
            end += u32::from(group.size);
            group.start = end;
        }
        net.members = vec![0; end as usize];
        for (id, node) in net.nodes.iter().enumerate().rev() {
            for &group in node.groups() {
                let start = &mut net.groups[usize::from(group)].start;
                *start -= 1;
                net.members[*start as usize] = id as NodeId;
            }
        }
        net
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

    #[inline]
    fn slot(&self, fact: Fact) -> usize {
        let size = self.frame.layout.size;
        match fact {
            Fact::Cell(cell) | Fact::Tie { other: cell, .. } => usize::from(cell),
            Fact::Place { house, digit } => (size + usize::from(house)) * size + usize::from(digit) - 1,
        }
    }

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
