//! The simple patterns that a supposition may use: locked candidates, pairs and X-Wings.
//!
//! A pattern appears only when a group that it stands on loses a member, so only those are looked at.

use super::net::{Fact, GroupId, NodeId};
use super::trail::Trail;
use crate::solver::vectors::with_vectors;
use crate::techniques::subsets::{at_most, bits};

pub struct Pattern {
    pub target: NodeId,
    pub technique: &'static str,
    /// The one or two groups that it stands on.
    pub bases: [Option<GroupId>; 2],
}

pub struct Patterns {
    pub found: Vec<Pattern>,
    /// The seats of each group when it last had no lock to give, and no pair.
    spent: [Vec<u32>; 2],
    /// Whether there are patterns before anything is supposed, as when they are not allowed alone.
    has_any_at_start: bool,
}

impl Patterns {
    /// `start` is a trail with nothing supposed.
    pub fn new(start: &Trail) -> Self {
        let spent = [(); 2].map(|()| vec![0; start.net.groups.len()]);
        let mut patterns = Self { found: vec![], spent, has_any_at_start: false };
        patterns.has_any_at_start = patterns.search(start);
        patterns
    }

    /// Gets ready for a new supposition.
    pub fn restart(&mut self, start: &Trail) {
        for spent in &mut self.spent {
            if self.has_any_at_start { spent.fill(0) } else { spent.copy_from_slice(start.all_seats()) }
        }
    }

    /// Fills `found` with the patterns of the simplest kind that has any, which must all be taken.
    pub fn search(&mut self, trail: &Trail) -> bool {
        with_vectors!(self.simplest(trail))
    }

    #[inline(always)]
    fn simplest(&mut self, trail: &Trail) -> bool {
        let (found, [for_locks, for_pairs], seats) = (&mut self.found, &mut self.spent, trail.all_seats());
        found.clear();
        each_changed(seats, for_locks, trail.net.frame.longest_lock(), |base| locked(trail, base, found));
        for_locks.copy_from_slice(seats);
        if !found.is_empty() {
            return true;
        }
        each_changed(seats, for_pairs, 2, |base| pairs(trail, base, found));
        let is_found = |&id: &&str| found.iter().any(|find| find.technique == id);
        let Some(easiest) = ["hidden-pair", "naked-pair", "x-wing"].into_iter().find(is_found) else {
            for_pairs.copy_from_slice(seats);
            return false;
        };
        found.retain(|find| find.technique == easiest);
        true
    }
}

/// Visits the unsettled groups of at most `most` members whose seats are not as they were.
#[inline(always)]
fn each_changed(seats: &[u32], before: &[u32], most: usize, mut visit: impl FnMut(GroupId)) {
    for (first, (seats, before)) in (0..).step_by(32).zip(seats.chunks(32).zip(before.chunks(32))) {
        let is_changed = |(&now, &before): (&u32, &u32)| (now != before) & Trail::is_unsettled(now);
        let changed = (0..)
            .zip(seats.iter().zip(before))
            .fold(0, |all, (at, pair)| all | u32::from(is_changed(pair)) << at);
        bits(changed).filter(|&at| at_most(seats[at], most)).for_each(|at| visit((first + at) as GroupId));
    }
}

/// A group that lies inside another empties the rest of that one.
#[inline(always)]
fn locked(trail: &Trail, base: GroupId, found: &mut Vec<Pattern>) {
    let (net, seats) = (trail.net, trail.seats(base));
    let (Fact::Place { house, .. }, 1..) = (net.group(base).fact, seats) else { return };
    let is_in = |id: NodeId, group| net.node(id).is_in(group);
    for &cover in net.node(net.member(base, seats)).groups()[1..].iter().filter(|&&cover| cover != base) {
        if trail.open_members(base).skip(1).all(|id| is_in(id, cover)) {
            let is_box = net.frame.layout.box_houses().contains(&house.into());
            let (technique, bases) = (if is_box { "pointing" } else { "claiming" }, [Some(base), None]);
            let targets = trail.open_members(cover).filter(|&id| !is_in(id, base));
            targets.for_each(|target| found.push(Pattern { target, technique, bases }));
        }
    }
}

/// Two groups of two that lie inside two others empty the rest of those.
#[inline(always)]
fn pairs(trail: &Trail, base: GroupId, found: &mut Vec<Pattern>) {
    let net = trail.net;
    let Some([a, b]) = trail.pair(base) else { return };
    let (fact, groups) = (net.group(base).fact, net.node(a).groups());
    for (index, &left) in groups.iter().enumerate().filter(|&(_, &group)| !net.node(b).is_in(group)) {
        let line = |fact| match fact {
            Fact::Place { house, .. } => usize::from(house) < 2 * net.frame.layout.size,
            _ => false,
        };
        let technique = match fact {
            Fact::Cell(_) => "naked-pair",
            _ if index == 0 => "hidden-pair",
            _ if line(fact) && line(net.group(left).fact) => "x-wing",
            _ => continue,
        };
        // A node's cell and lines come at the same places among its groups as any other node's.
        let place = groups.iter().position(|&group| group == base).unwrap_or(0);
        for c in trail.open_members(left).filter(|&c| c != a) {
            let twin = match fact {
                Fact::Place { house, .. } if index == 0 => {
                    net.group_for(Fact::Place { house, digit: net.node(c).digit })
                }
                _ => Some(net.node(c).groups()[place]),
            };
            let Some((twin, [first, second])) = twin.and_then(|twin| Some((twin, trail.pair(twin)?))) else {
                continue;
            };
            let d = first ^ second ^ c;
            if !net.rival_sets().has(b, d) {
                continue;
            }
            let is_like_left = |&&right: &&GroupId| technique != "x-wing" || line(net.group(right).fact);
            for &right in
                net.node(b).groups().iter().filter(|&&group| net.node(d).is_in(group)).filter(is_like_left)
            {
                let covered = trail.open_members(left).chain(trail.open_members(right));
                for target in covered.filter(|id| ![a, b, c, d].contains(id)) {
                    found.push(Pattern { target, technique, bases: [Some(base), Some(twin)] });
                }
            }
        }
    }
}
