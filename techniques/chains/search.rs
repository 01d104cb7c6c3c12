//! Breadth-first search for chains, so the shortest come first.

use std::collections::BTreeSet;
use std::ops::ControlFlow;

use super::Kind;
use super::graph::{Ground, Links, members};
use crate::techniques::Flow;

/// The most strong links in a chain.
const LONGEST: usize = 20;
/// A search ends after reading this many words of links. Only large grids come near it.
const MOST_WORK: usize = 100_000_000;
/// How far a chain has come towards deserving its name; see [`Search::stage_after`].
const STAGES: usize = 4;

/// One strong link of a chain: if `from` is false, `to` is true.
#[derive(Clone, Copy)]
pub struct Hop {
    pub from: usize,
    pub to: usize,
    pub ground: Ground,
}

pub type Chain = Vec<Hop>;

#[derive(Clone, Copy)]
struct Visit {
    hop: Hop,
    parent: Option<usize>,
    length: usize,
    stage: usize,
}

struct Search<'l> {
    links: &'l Links,
    kind: Kind,
    /// Whether chains are wanted even where a shorter or plainer one does the same.
    everything: bool,
    longest: usize,
    /// The nodes that have a strong link, as a row of bits.
    linked: Vec<u64>,
    /// For each stage, the nodes that are yet to be supposed false, and those found true.
    open: Vec<u64>,
    reached: Vec<bool>,
    visits: Vec<Visit>,
    work: usize,
}

/// The shortest chains that remove something, and all that are rated up to `reach`, shortest first.
pub fn chains(
    links: &Links,
    kind: Kind,
    reach: u8,
    pulse: &mut dyn FnMut() -> Flow,
) -> ControlFlow<(), Vec<Chain>> {
    let nodes = links.strong.len();
    let mut linked = vec![0; links.words];
    (0..nodes)
        .filter(|&node| !links.strong[node].is_empty())
        .for_each(|node| linked[node / 64] |= 1 << (node % 64));
    let everything = reach == u8::MAX;
    let (open, reached, visits) = (vec![], vec![], vec![]);
    let mut search =
        Search { links, kind, everything, longest: LONGEST, linked, open, reached, visits, work: 0 };
    let wanted = (0..=LONGEST).rfind(|&length| kind.rating(length) <= reach).unwrap_or(0);
    let (mut found, mut is_safe) = (vec![], vec![false; nodes]);
    for target in 0..links.candidates {
        if is_safe[target] || search.work > MOST_WORK {
            continue;
        }
        pulse()?;
        let before = found.len();
        let is_whole = search.run(links.weak(target));
        let ends = search.ends().filter(|&end| links.conflict(search.visits[end].hop.to, target));
        let mut stages = [false; STAGES];
        for end in ends.filter(|&end| !std::mem::replace(&mut stages[search.visits[end].stage], true)) {
            found.push(search.chain(end));
        }
        if let Some(chain) = found.get(before) {
            search.longest = search.longest.min(chain.len().max(wanted));
        } else if is_whole && !everything {
            // What follows from a candidate that no chain refutes cannot be refuted either.
            search.visits.iter().for_each(|visit| is_safe[visit.hop.to] = true);
        }
    }
    if everything && kind != Kind::Sets {
        search.between_all_ends(&mut found, pulse)?;
    }
    found.retain(|chain| chain.len() <= search.longest);
    found.sort_by_key(Vec::len);
    ControlFlow::Continue(found)
}

impl Search<'_> {
    /// Adds a chain for each different effect that two ends can have.
    fn between_all_ends(&mut self, found: &mut Vec<Chain>, pulse: &mut dyn FnMut() -> Flow) -> Flow {
        let links = self.links;
        let (mut effects, mut only) = (BTreeSet::new(), vec![0; links.words]);
        for start in 0..links.strong.len() {
            if self.work > MOST_WORK {
                break;
            }
            pulse()?;
            only.fill(0);
            only[start / 64] = 1 << (start % 64);
            self.run(&only);
            for end in self.ends() {
                let last = self.visits[end].hop.to;
                let victims: Vec<usize> = links.victims(start, last).collect();
                let is_loop = self.kind.is_mixed() && links.conflict(start, last);
                let is_plain_loop = is_loop && start.max(last) < links.candidates;
                if is_plain_loop || ((is_loop || !victims.is_empty()) && effects.insert((is_loop, victims))) {
                    found.push(self.chain(end));
                }
            }
        }
        ControlFlow::Continue(())
    }

    /// Sets count their length up to four. Other chains count whether they have a special link.
    fn stage_after(&self, stage: usize, length: usize, is_special: bool) -> usize {
        match self.kind {
            Kind::Sets => length.min(STAGES) - 1,
            Kind::Grouped | Kind::GroupedWithSets => stage | usize::from(is_special),
            _ => 0,
        }
    }

    /// The visits that end a chain of the kind that is sought.
    fn ends(&self) -> impl Iterator<Item = usize> {
        (0..self.visits.len()).filter(|&index| {
            let Visit { length, stage, .. } = self.visits[index];
            match self.kind {
                Kind::X | Kind::Plain => length >= 2,
                Kind::Xy | Kind::Sets => length >= 3,
                Kind::Grouped | Kind::GroupedWithSets => length >= 2 && stage == 1,
            }
        })
    }

    /// Follows all that comes of these nodes being false. Returns whether it got to the end.
    fn run(&mut self, starts: &[u64]) -> bool {
        let layers = if self.everything { STAGES } else { 1 };
        self.visits.clear();
        self.open.clear();
        (0..layers).for_each(|_| self.open.extend(&self.linked));
        self.reached.clear();
        self.reached.resize(layers * self.links.strong.len(), false);
        self.deny(starts, None);
        let mut next = 0;
        while let Some(&visit) = self.visits.get(next) {
            if visit.length >= self.longest {
                return false;
            }
            self.deny(self.links.weak(visit.hop.to), Some(next));
            next += 1;
        }
        true
    }

    fn deny(&mut self, nodes: &[u64], parent: Option<usize>) {
        let links = self.links;
        let (stage, length) =
            parent.map_or((0, 1), |parent| (self.visits[parent].stage, self.visits[parent].length + 1));
        let layer = |stage: usize| if self.everything { stage } else { 0 };
        self.work += links.words;
        for (word, &denied) in nodes.iter().enumerate() {
            let slot = layer(stage) * links.words + word;
            let fresh = denied & self.open[slot];
            if fresh == 0 {
                continue;
            }
            for from in members(std::iter::once(fresh)).map(|bit| word * 64 + bit) {
                if self.everything && self.back_from(parent).any(|hop| hop.from == from || hop.to == from) {
                    continue;
                }
                if parent.is_some() || self.kind != Kind::Sets || !self.everything {
                    self.open[slot] &= !(1 << (from % 64));
                }
                for link in &links.strong[from] {
                    let stage = self.stage_after(stage, length, link.is_special);
                    let slot = layer(stage) * links.strong.len() + link.to;
                    let hop = Hop { from, to: link.to, ground: link.ground };
                    if !(self.reached[slot] || self.everything && self.repeats(hop, parent)) {
                        self.reached[slot] = true;
                        self.visits.push(Visit { hop, parent, length, stage });
                    }
                }
            }
        }
    }

    /// Whether a hop goes over old ground. It may come back to the very start.
    fn repeats(&self, hop: Hop, parent: Option<usize>) -> bool {
        std::iter::successors(parent, |&index| self.visits[index].parent).any(|index| {
            let Visit { hop: old, parent, .. } = self.visits[index];
            let is_same_set = matches!(hop.ground, Ground::Set(_)) && old.ground == hop.ground;
            is_same_set || old.to == hop.to || (old.from == hop.to && parent.is_some())
        })
    }

    fn back_from(&self, visit: Option<usize>) -> impl Iterator<Item = Hop> {
        std::iter::successors(visit, |&index| self.visits[index].parent).map(|index| self.visits[index].hop)
    }

    fn chain(&self, end: usize) -> Chain {
        let mut chain: Chain = self.back_from(Some(end)).collect();
        chain.reverse();
        chain
    }
}
