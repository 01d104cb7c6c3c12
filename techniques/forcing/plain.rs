//! Plain chains and cycles, grown breadth first from every start at once.
//!
//! A chain runs "A is false, so B is true, so C is false … so Z is true", which proves that A or Z
//! is true. Every candidate that conflicts with both goes. If A and Z conflict with each other, the
//! chain is a cycle.

use std::collections::VecDeque;

use super::blocks::BLOCK;
use super::layers::Layers;
use super::length_tenths;
use super::net::{Fact, GroupId, Net, NodeId};
use super::rivals::RivalSets;
use crate::solver::vectors::with_vectors;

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

    /// The members of a group, if it is a strong link of this kind.
    #[inline]
    fn pair(self, net: &Net, group: GroupId) -> Option<[NodeId; 2]> {
        let is_link = (net.group(group).size == 2) & self.is_strong(net.group(group).fact);
        is_link.then(|| [1, 2].map(|seat| net.member(group, seat)))
    }

    /// The candidates that are true if this one is false.
    fn partners(self, net: &Net, id: NodeId) -> impl Iterator<Item = NodeId> {
        net.node(id)
            .groups()
            .iter()
            .filter_map(move |&group| self.pair(net, group))
            .map(move |[a, b]| a ^ b ^ id)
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
    layers: Layers,
    of_one_digit: Option<RivalSets>,
}

impl<'n, 'a> Search<'n, 'a> {
    pub fn new(net: &'n Net<'a>, reach: u8) -> Self {
        Self { net, reach, easiest: u8::MAX, finds: vec![], layers: Layers::default(), of_one_digit: None }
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

    /// Says whether it met any chain, even one that the scale does not count.
    pub fn run(&mut self, links: Links) -> bool {
        if links.rating(4, true) > Some(self.limit()) {
            return false;
        }
        let (net, mut of_one_digit, mut has_met) = (self.net, self.of_one_digit.take(), false);
        let rivals = match links {
            Links::Mixed => net.rival_sets(),
            Links::X | Links::Y => of_one_digit.get_or_insert_with(|| RivalSets::of_one_digit(net)),
        };
        with_vectors!({
            self.layers.link(net, rivals, |group| links.pair(net, group));
            for nodes in (2..).step_by(2) {
                for block in 0..self.layers.linked.len() {
                    let targets = self.layers.next_targets(block, rivals);
                    has_met |= targets.any();
                    // A chain of this kind counts only if it closes.
                    if links == Links::Y && !self.layers.has_next_cycle() {
                        continue;
                    }
                    targets
                        .each(|target| self.record(links, nodes, (block * BLOCK + target) as NodeId, rivals));
                }
                if links.rating(nodes + 2, true) > Some(self.limit()) || !self.layers.grow() {
                    break;
                }
            }
        });
        self.of_one_digit = of_one_digit;
        has_met
    }

    /// Notes the chain or cycle of the next layer that removes `target`, unless an easier one does.
    fn record(&mut self, links: Links, nodes: usize, target: NodeId, rivals: &RivalSets) {
        let known = self.finds.iter().position(|find| find.target == target);
        let to_beat = known.map_or(u8::MAX, |index| self.finds[index].rating);
        if links.rating(nodes, true) >= Some(to_beat) {
            return;
        }
        let cycle = (nodes >= 4).then(|| self.cycle(links, target)).flatten();
        let Some(rating) = links.rating(nodes, cycle.is_some()).filter(|&rating| rating < to_beat) else {
            return;
        };
        let leads_to_target =
            |&start: &NodeId| links.partners(self.net, start).any(|on| self.layers.strikes(on, true, target));
        let start = cycle.map(|[start, _]| start).or_else(|| rivals.of(target).find(leads_to_target));
        let Some(start) = start else { return };
        let find = Find { target, rating, links, start, closes_at: cycle.map(|[_, end]| end) };
        self.easiest = self.easiest.min(rating);
        match known {
            Some(index) => self.finds[index] = find,
            None => self.finds.push(find),
        }
    }

    /// The two ends of a cycle of the next layer that lie in a house with `target`. The scale credits
    /// a cycle only with removals along its houses, not inside its cells.
    fn cycle(&self, links: Links, target: NodeId) -> Option<[NodeId; 2]> {
        let (net, layers) = (self.net, &self.layers);
        net.node(target).groups()[1..].iter().find_map(|&house| {
            let members = net.members(house);
            let is_end = |&&id: &&NodeId| id != target && layers.is_linked(id);
            members.iter().enumerate().filter(|(_, id)| is_end(id)).find_map(|(index, &start)| {
                let closes = |&&end: &&NodeId| {
                    links.partners(net, end).any(|off| off != start && layers.strikes(start, false, off))
                };
                members[index + 1..].iter().filter(is_end).find(closes).map(|&end| [start, end])
            })
        })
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
