//! Searches that follow every supposition and compare where they lead.

use std::ops::ControlFlow::{self, Continue};

use super::closure::Closure;
use super::measure::Measure;
use super::net::{Fact, GroupId, Net, NodeId};
use super::runs::Runs;
use super::trail::{Literal, Power, Pulse, Trail};
use crate::puzzle::MAX_SIZE;
use crate::techniques::subsets::at_most;
use crate::techniques::{DONE, Flow};

/// The cases of a proof.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cases {
    /// The opposite of the conclusion contradicts itself.
    Contradiction,
    /// The conclusion follows whether this candidate is true or false.
    Both(NodeId),
    /// The conclusion follows from each member of this group.
    Group(GroupId),
}

#[derive(Clone, Copy)]
pub struct Find {
    pub conclusion: Literal,
    pub complexity: u32,
    pub cases: Cases,
    pub power: Power,
}

/// `Break` if the search was stopped.
pub type Finds = ControlFlow<(), Vec<Find>>;

/// Every conclusion of this power, each with its simplest proof, simplest first.
pub fn conclusions(net: &Net, power: Power, pulse: Pulse) -> Finds {
    let (start, mut search) = (Trail::new(net, Power::Dynamic(0)), Search::new(net, power));
    match power {
        Power::Nishio => search.refute_all(&start, pulse)?,
        Power::Static => {
            let mut closure = Closure::default();
            closure.take(&start, true);
            search.refute(&closure.refuted, pulse)?;
            search.split(&start, &closure.splits, pulse)?;
        }
        Power::Dynamic(_) => search.follow_all(&start, pulse)?,
    }
    Continue(search.runs.finds())
}

/// The suppositions of one search. Where a method takes a `start`, that is a dynamic trail which
/// stands where they are made.
pub struct Search<'n, 'a> {
    pub trail: Trail<'n, 'a>,
    measure: Measure,
    pub runs: Runs,
    /// By supposition, the sets of the two statements in its contradiction.
    ends: Vec<[u32; 2]>,
}

impl<'n, 'a> Search<'n, 'a> {
    pub fn new(net: &'n Net<'a>, power: Power) -> Self {
        let (trail, runs) = (Trail::new(net, power), Runs::new(net, power));
        Self { trail, measure: Measure::default(), runs, ends: vec![[0; 2]; 2 * net.nodes.len()] }
    }

    /// Starts afresh, from where another trail has stalled.
    pub fn move_inside(&mut self, outer: &Trail<'n, 'a>) {
        self.trail.move_inside(outer);
        self.measure.forget();
        self.runs.clear();
    }

    fn follow(&mut self, supposed: Literal, pulse: Pulse) -> Flow {
        if self.trail.floor() == 0 || self.trail.power() == Power::Dynamic(1) {
            pulse()?;
        }
        self.trail.suppose(supposed, pulse)?;
        let contradiction = self.measure.take(&self.trail);
        if let Some(ends) = self.measure.ends(&self.trail) {
            self.ends[supposed.index()] = ends.map(|end| end.set);
        }
        self.runs.add(&self.measure.entries, contradiction);
        DONE
    }

    /// Looks for contradictions alone.
    fn refute_all(&mut self, start: &Trail, pulse: Pulse) -> Flow {
        // What follows from a harmless supposition is harmless too.
        let mut harmless = vec![false; 2 * self.trail.net.nodes.len()];
        for supposed in self.trail.net.ids().flat_map(|id| [true, false].map(|holds| Literal::new(id, holds)))
        {
            if harmless[supposed.index()] || !supposed.holds() && !is_linked(start, supposed.id()) {
                continue;
            }
            pulse()?;
            self.trail.suppose(supposed, pulse)?;
            match self.trail.contradicted.then(|| self.measure.take(&self.trail)).flatten() {
                Some(complexity) => self.runs.offer(supposed.opposite(), complexity, Cases::Contradiction),
                None => self.trail.entries().iter().for_each(|(literal, _)| harmless[literal.index()] = true),
            }
        }
        DONE
    }

    /// Follows each of these candidates.
    pub fn refute(&mut self, ids: &[NodeId], pulse: Pulse) -> Flow {
        ids.iter().try_for_each(|&id| self.follow(Literal::new(id, true), pulse))
    }

    /// Compares the cases of each of these groups, by static chains.
    pub fn split(&mut self, start: &Trail, groups: &[GroupId], pulse: Pulse) -> Flow {
        for &group in groups.iter().filter(|&&group| counts_as_static_split(start, group)) {
            let cases = start.open_members(group).map(|id| Literal::new(id, true));
            for supposed in cases.clone() {
                if !self.runs.has(supposed) {
                    self.follow(supposed, pulse)?;
                }
            }
            self.runs.agree(cases, Cases::Group(group));
        }
        DONE
    }

    /// Follows every supposition, and compares every set of cases.
    pub fn follow_all(&mut self, start: &Trail, pulse: Pulse) -> Flow {
        let is_inert = self.trail.power() == Power::Dynamic(0) && !start.net.frame.has_ties();
        for id in start.net.ids().filter(|&id| start.is_undecided(id)) {
            self.follow(Literal::new(id, true), pulse)?;
            if !is_inert || is_linked(start, id) {
                self.follow(Literal::new(id, false), pulse)?;
            }
        }
        compare_all(start, &mut self.runs);
        DONE
    }

    /// Adds to `out` the entries of the outer trail that a find stands on.
    pub fn grounds(&self, outer: &Trail, find: &Find, out: &mut Vec<u16>) {
        let (mut sets, mut count) = ([0; MAX_SIZE], 0);
        let mut add = |supposed: Literal| {
            let entry = self.runs.reached(supposed).iter().find(|entry| entry.literal == find.conclusion);
            sets[count] = entry.map_or(0, |entry| entry.set);
            count += 1;
        };
        match find.cases {
            Cases::Contradiction => {
                let ends = &self.ends[find.conclusion.opposite().index()];
                return self.measure.grounds(ends, self.trail.floor(), out);
            }
            Cases::Both(id) => [true, false].into_iter().for_each(|holds| add(Literal::new(id, holds))),
            Cases::Group(group) => {
                outer.open_members(group).for_each(|id| add(Literal::new(id, true)));
                outer.each_struck(outer.net.group(group).fact, None, |parent| out.push(parent as u16));
            }
        }
        self.measure.grounds(&sets[..count], self.trail.floor(), out);
    }
}

/// Draws every conclusion that the suppositions followed so far agree on.
pub fn compare_all(start: &Trail, runs: &mut Runs) {
    // With two candidates in the cell, "false" is the other one's "true": a cell split.
    start.net.ids().filter(|&id| is_in_wide_cell(start, id)).for_each(|id| runs.agree_on_both(id));
    for group in start.net.group_ids().filter(|&group| start.seats(group) != 0) {
        runs.agree(start.open_members(group).map(|id| Literal::new(id, true)), Cases::Group(group));
    }
}

/// Whether striking a candidate leaves a single.
pub fn is_linked(start: &Trail, id: NodeId) -> bool {
    start.net.node(id).groups().iter().any(|&group| at_most(start.seats(group), 2))
}

fn is_in_wide_cell(start: &Trail, id: NodeId) -> bool {
    !at_most(start.seats(start.net.node(id).groups()[0]), 2)
}

/// A split of two is a plain chain. Sudoku Explainer also passes over some splits whose cells have
/// two candidates, depending on how the grid is turned. Passing over those where half or more do
/// gives the rating that it gives most often.
fn counts_as_static_split(start: &Trail, group: GroupId) -> bool {
    let members = start.open_members(group);
    2 * members.clone().filter(|&id| is_in_wide_cell(start, id)).count() > members.count()
}

impl Find {
    pub fn is_about_cell(&self, net: &Net) -> bool {
        matches!(self.cases, Cases::Group(group) if matches!(net.group(group).fact, Fact::Cell(_)))
    }
}
