//! Searches that follow every supposition and compare where they lead.

use std::ops::ControlFlow::{self, Continue};

use super::measure::Measure;
use super::net::{Fact, GroupId, Net, NodeId};
use super::trail::{Literal, Power, Pulse, Trail};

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
    let mut search = Search {
        trail: Trail::new(net, power),
        measure: Measure::default(),
        best: vec![None; 2 * net.nodes.len()],
        reached: Vec::with_capacity(64 * net.nodes.len()),
        starts: vec![0],
        tally: vec![(0, 0); 2 * net.nodes.len()],
    };
    for id in net.ids() {
        pulse()?;
        search.follow(Literal::new(id, true), pulse)?;
        search.starts.push(search.reached.len());
        if power != Power::Static {
            search.follow(Literal::new(id, false), pulse)?;
            let [on, off] = [usize::from(id), usize::from(id) + 1].map(|index| search.starts[index]);
            // With two candidates in the cell, "false" is the other one's "true": a cell split.
            if net.members(net.node(id).groups()[0]).len() > 2 {
                search.agree([on..off, off..search.reached.len()].into_iter(), Cases::Both(id));
            }
            search.reached.truncate(off);
        }
    }
    let starts = std::mem::take(&mut search.starts);
    for group in net.group_ids().filter(|_| power != Power::Nishio) {
        let members = net.members(group);
        if power != Power::Static || counts_as_static_split(net, members) {
            search.agree(
                members.iter().map(|&id| starts[usize::from(id)]..starts[usize::from(id) + 1]),
                Cases::Group(group),
            );
        }
    }
    let mut finds: Vec<Find> = search.best.into_iter().flatten().collect();
    finds.sort_by_key(|find| find.complexity);
    Continue(finds)
}

/// A split of two is a plain chain. Sudoku Explainer also passes over some splits whose cells have
/// two candidates, depending on how the grid is turned. Passing over those where half or more do
/// gives the rating that it gives most often.
fn counts_as_static_split(net: &Net, members: &[NodeId]) -> bool {
    let in_wider_cells =
        members.iter().filter(|&&id| net.members(net.node(id).groups()[0]).len() > 2).count();
    members.len() > 2 && 2 * in_wider_cells > members.len()
}

struct Search<'n, 'a> {
    trail: Trail<'n, 'a>,
    measure: Measure,
    best: Vec<Option<Find>>,
    /// What each candidate's being true leads to, with complexities, one run after another.
    reached: Vec<(Literal, u16)>,
    starts: Vec<usize>,
    /// For each literal, how many cases have reached it, and their summed complexity.
    tally: Vec<(u8, u32)>,
}

impl Search<'_, '_> {
    fn follow(&mut self, supposed: Literal, pulse: Pulse) -> ControlFlow<()> {
        self.trail.suppose(supposed, pulse)?;
        let ends = self.trail.contradiction();
        if ends.is_none() && self.trail.power() == Power::Nishio {
            return Continue(());
        }
        let sizes = self.measure.take(&self.trail);
        let sound = self.trail.entries.len() - usize::from(ends.is_some());
        let sized =
            |(&(literal, _), &size): (&(Literal, _), &u32)| (literal, size.min(u32::from(u16::MAX)) as u16);
        if self.trail.power() != Power::Nishio {
            self.reached.extend(self.trail.entries[..sound].iter().zip(sizes).map(sized));
        }
        if let Some(complexity) = ends.map(|[a, b]| sizes[a] + sizes[b]) {
            self.offer(supposed.opposite(), complexity, Cases::Contradiction);
        }
        Continue(())
    }

    fn offer(&mut self, conclusion: Literal, complexity: u32, cases: Cases) {
        let best = &mut self.best[conclusion.index()];
        if best.is_none_or(|best| complexity < best.complexity) {
            *best = Some(Find { conclusion, complexity, cases, power: self.trail.power() });
        }
    }

    /// Offers each statement that all these runs of `reached` share.
    fn agree(&mut self, runs: impl ExactSizeIterator<Item = std::ops::Range<usize>> + Clone, cases: Cases) {
        let Some(shortest) = runs.clone().min_by_key(ExactSizeIterator::len) else { return };
        for &(literal, size) in &self.reached[shortest.clone()] {
            self.tally[literal.index()] = (1, u32::from(size));
        }
        for (count, run) in (1..).zip(runs.clone().filter(|run| *run != shortest)) {
            let mut shared = false;
            for &(literal, size) in &self.reached[run] {
                let tally = &mut self.tally[literal.index()];
                if tally.0 == count {
                    *tally = (count + 1, tally.1 + u32::from(size));
                    shared = true;
                }
            }
            if !shared {
                break;
            }
        }
        for index in shortest {
            let literal = self.reached[index].0;
            let (agreed, complexity) = std::mem::take(&mut self.tally[literal.index()]);
            if usize::from(agreed) == runs.len() {
                self.offer(literal, complexity, cases);
            }
        }
    }
}

impl Find {
    pub fn is_about_cell(&self, net: &Net) -> bool {
        matches!(self.cases, Cases::Group(group) if matches!(net.group(group).fact, Fact::Cell(_)))
    }
}
