//! Plain chains and cycles, grown breadth first from every start at once.
//!
//! A chain runs "A is false, so B is true, so C is false … so Z is true", which proves that A or Z
//! is true. Every candidate that conflicts with both goes. If A and Z conflict with each other, the
//! chain is a cycle. Each candidate holds a bit set of the starts that have reached it.

use std::collections::VecDeque;

use super::length_tenths;
use super::net::{Fact, GroupId, Net, NodeId};
use crate::solver::grid::Cells;

type Starts = Cells<2>;
const STARTS_AT_ONCE: usize = 128;

/// Which links a chain may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Links {
    /// One digit throughout.
    X,
    /// Cells with two candidates, joined by shared digits.
    Y,
    /// Every link, those of signs and marks included.
    Mixed,
}

impl Links {
    fn is_strong(self, fact: Fact) -> bool {
        self == Self::Mixed || matches!(fact, Fact::Cell(_)) == (self == Self::Y)
    }

    fn is_weak(self, fact: Fact) -> bool {
        self == Self::Mixed || !matches!(fact, Fact::Cell(_))
    }

    /// The rating of a chain or cycle with this many nodes, if the scale has such a thing.
    fn rating(self, nodes: usize, is_cycle: bool) -> Option<u8> {
        // A chain's proof has two more statements than nodes: its target on, and its target off.
        match (self, is_cycle) {
            (Self::X | Self::Y, true) => Some(65 + length_tenths(nodes)),
            (Self::X, false) => Some(66 + length_tenths(nodes + 2)),
            (Self::Y, false) => None,
            (Self::Mixed, true) => Some(70 + length_tenths(nodes)),
            (Self::Mixed, false) => Some(70 + length_tenths(nodes + 2)),
        }
    }
}

/// A candidate that a chain removes.
#[derive(Clone, Copy)]
pub struct Find {
    pub target: NodeId,
    pub rating: u8,
    pub links: Links,
    pub start: NodeId,
    /// The last node, if the chain closes.
    pub closes_at: Option<NodeId>,
}

/// The easiest find for each target, for those rated up to `reach`, or else the easiest of all.
pub struct Search<'n, 'a> {
    net: &'n Net<'a>,
    reach: u8,
    easiest: u8,
    finds: Vec<Find>,
    /// The conflicts outside the groups: by marks, and by sight.
    tied: Vec<(NodeId, NodeId)>,
    seen: Vec<(NodeId, NodeId)>,
}

impl<'n, 'a> Search<'n, 'a> {
    pub fn new(net: &'n Net<'a>, reach: u8) -> Self {
        let ids = if net.frame.has_ties() { net.ids() } else { 0..0 };
        let tied = ids.flat_map(|id| net.forbidden_by(id).map(move |other| (id, other))).collect();
        let ids = if net.frame.has_peers_apart() { net.ids() } else { 0..0 };
        let seen = ids.flat_map(|id| net.seen_apart(id).map(move |other| (id, other))).collect();
        Self { net, reach, easiest: u8::MAX, finds: vec![], tied, seen }
    }

    pub fn finish(mut self) -> Vec<Find> {
        let limit = self.limit();
        self.finds.retain(|find| find.rating <= limit);
        self.finds
    }

    pub fn has_find_within_reach(&self) -> bool {
        self.easiest <= self.reach
    }

    fn limit(&self) -> u8 {
        self.reach.max(self.easiest)
    }

    pub fn run(&mut self, links: Links) {
        if links.rating(4, true) > Some(self.limit()) {
            return;
        }
        let net = self.net;
        let strong = net.groups.iter().filter(|group| group.size == 2 && links.is_strong(group.fact));
        let strong: Vec<&[NodeId]> = strong.map(|group| net.members_of(group)).collect();
        let weak: Vec<&[NodeId]> = net
            .groups
            .iter()
            .filter(|group| links.is_weak(group.fact))
            .map(|group| net.members_of(group))
            .collect();
        let mut is_start = vec![false; net.nodes.len()];
        strong.iter().copied().flatten().for_each(|&id| is_start[usize::from(id)] = true);
        let starts: Vec<NodeId> = net.ids().filter(|&id| is_start[usize::from(id)]).collect();
        for starts in starts.chunks(STARTS_AT_ONCE) {
            self.grow(links, starts, &strong, &weak);
        }
    }

    fn grow(&mut self, links: Links, starts: &[NodeId], strong: &[&[NodeId]], weak: &[&[NodeId]]) {
        let count = self.net.nodes.len();
        let mut storage = vec![Starts::NONE; 4 * count];
        let (first, second) = storage.split_at_mut(2 * count);
        let ((on, off), (reached, conflicts)) = (first.split_at_mut(count), second.split_at_mut(count));
        for (bit, &start) in starts.iter().enumerate() {
            off[usize::from(start)] = Starts::only(bit);
        }
        self.spread_weak(links, weak, off, conflicts);
        for nodes in (2..).step_by(2) {
            if links.rating(nodes, true) > Some(self.limit()) {
                return;
            }
            on.fill(Starts::NONE);
            let mut any = Starts::NONE;
            for pair in strong {
                let [a, b] = [pair[0], pair[1]].map(usize::from);
                for (from, to) in [(a, b), (b, a)] {
                    let new = off[from] - reached[to];
                    on[to] |= new;
                    reached[to] |= new;
                    any |= new;
                }
            }
            if any.is_empty() {
                return;
            }
            self.spread_weak(links, weak, on, off);
            for (target, (&off, &conflicts)) in off.iter().zip(&*conflicts).enumerate() {
                if (off & conflicts).any() {
                    self.record(links, nodes, target as NodeId, off & conflicts, starts, on);
                }
            }
        }
    }

    /// Sets `off` to the starts that have turned on some candidate in conflict with each node.
    #[inline]
    fn spread_weak(&self, links: Links, weak: &[&[NodeId]], on: &[Starts], off: &mut [Starts]) {
        off.fill(Starts::NONE);
        for &members in weak {
            let (mut once, mut twice) = (Starts::NONE, Starts::NONE);
            for &id in members {
                twice |= once & on[usize::from(id)];
                once |= on[usize::from(id)];
            }
            if once.any() {
                for &id in members {
                    off[usize::from(id)] |= twice | (once - on[usize::from(id)]);
                }
            }
        }
        for &(from, to) in self.tied.iter().filter(|_| links == Links::Mixed).chain(&self.seen) {
            off[usize::from(to)] |= on[usize::from(from)];
        }
    }

    fn record(
        &mut self,
        links: Links,
        nodes: usize,
        target: NodeId,
        hits: Starts,
        starts: &[NodeId],
        on: &[Starts],
    ) {
        let net = self.net;
        let known = self.finds.iter().position(|find| find.target == target);
        let to_beat = known.map_or(u8::MAX, |index| self.finds[index].rating);
        if links.rating(nodes, true) >= Some(to_beat) {
            return;
        }
        // The scale credits a cycle only with removals along its houses, not inside its cells.
        let mut closing =
            net.node(target).groups()[1..].iter().flat_map(|&group| net.members(group)).flat_map(|&end| {
                let reaching = (on[usize::from(end)] & hits).iter().map(|bit| starts[bit]);
                let closes = move |&start: &NodeId| {
                    end != target
                        && start != end
                        && net.node(start).digit == net.node(end).digit
                        && net.share_group(start, end)
                };
                reaching.filter(closes).map(move |start| (start, Some(end)))
            });
        let (start, closes_at) =
            closing.next().filter(|_| nodes >= 4).unwrap_or((starts[hits.first().unwrap_or(0)], None));
        let Some(rating) = links.rating(nodes, closes_at.is_some()).filter(|&rating| rating < to_beat) else {
            return;
        };
        let find = Find { target, rating, links, start, closes_at };
        self.easiest = self.easiest.min(rating);
        match known {
            Some(index) => self.finds[index] = find,
            None => self.finds.push(find),
        }
    }
}

/// The nodes of a find's chain in order. Each second one comes with the group that made it true.
pub fn path(net: &Net, find: &Find) -> Vec<(NodeId, Option<GroupId>)> {
    let conflicting = |id: NodeId| {
        let groups = net.node(id).groups().iter().filter(|&&group| find.links.is_weak(net.group(group).fact));
        let tied = net.forbidden_by(id).filter(|_| find.links == Links::Mixed).chain(net.seen_apart(id));
        groups.flat_map(|&group| net.members(group)).copied().chain(tied).filter(move |&other| other != id)
    };
    let mut made_true: Vec<Option<(NodeId, GroupId)>> = vec![None; net.nodes.len()];
    let mut made_false: Vec<Option<NodeId>> = vec![None; net.nodes.len()];
    let mut queue = VecDeque::from([find.start]);
    while let Some(off) = queue.pop_front() {
        for &group in net.node(off).groups() {
            let &[a, b] = net.members(group) else { continue };
            let on = if a == off { b } else { a };
            if !find.links.is_strong(net.group(group).fact) || made_true[usize::from(on)].is_some() {
                continue;
            }
            made_true[usize::from(on)] = Some((off, group));
            if find.closes_at.map_or_else(|| conflicting(on).any(|id| id == find.target), |end| end == on) {
                let ons = std::iter::successors(Some(on), |&on| {
                    made_false[usize::from(made_true[usize::from(on)]?.0)]
                });
                let steps = ons.filter_map(|on| {
                    made_true[usize::from(on)].map(|(off, group)| [(on, Some(group)), (off, None)])
                });
                let mut path: Vec<_> = steps.flatten().collect();
                path.reverse();
                return path;
            }
            for next in conflicting(on).filter(|&next| next != find.start) {
                if made_false[usize::from(next)].is_none() {
                    made_false[usize::from(next)] = Some(on);
                    queue.push_back(next);
                }
            }
        }
    }
    vec![]
}
