//! Trials inside trials, as deep as it takes.
//!
//! Two things keep the proofs short. The search supposes next where earlier contradictions lay,
//! and a supposition that a contradiction did not need is left out along with its other cases.

use std::cmp::Reverse;
use std::ops::ControlFlow::{self, Continue};

use itertools::Itertools;

use super::argument::{self, Argument};
use super::inner::{Inner, InnerProof};
use super::net::{Net, NodeId};
use super::refute::Proved;
use super::search::{Cases, Find};
use super::trail::{Cause, Literal, Power, Pulse, Trail};

/// Each round gives this many candidates a try.
const TRIES: usize = 8;
/// The suppositions that a try may make in the first round. Each round allows twice as many.
const FIRST_BUDGET: usize = 16;
/// The last round, where there are rules on many cells.
const LAST_WIDE_BUDGET: usize = 32;

/// Why a try ended without a contradiction.
enum Failure {
    /// Every cell was filled, so the supposition will never give one.
    Filled,
    OverBudget,
}

struct Search<'n, 'a> {
    trail: Trail<'n, 'a>,
    /// How often each candidate has been part of a contradiction.
    blame: Vec<u64>,
    budget: usize,
}

/// Some candidates that contradict themselves, if any does.
pub fn refutations(net: &Net, pulse: Pulse) -> Proved {
    let power = Power::Dynamic(0);
    let mut search = Search { trail: Trail::new(net, power), blame: vec![1; net.nodes.len()], budget: 0 };
    let (start, mut open, mut budget) = (search.trail.checkpoint(), net.ids().collect_vec(), FIRST_BUDGET);
    let mut finds = vec![];
    let last_budget = if net.frame.wides.is_empty() { usize::MAX } else { LAST_WIDE_BUDGET };
    while finds.is_empty() && !open.is_empty() && budget <= last_budget {
        open.sort_by_key(|&id| Reverse(search.blame[usize::from(id)]));
        for id in open.iter().copied().take(TRIES).collect_vec() {
            search.trail.rewind(&start);
            search.budget = budget;
            match search.refute(id, pulse)? {
                Ok(()) => {
                    let needed = search.accuse(0);
                    let complexity = search.complexity(&needed, 0);
                    let conclusion = Literal::new(id, false);
                    let find = Find { conclusion, complexity, cases: Cases::Contradiction, power };
                    finds.push((find, Argument::of_part(&search.trail, &needed, 0)));
                }
                Err(Failure::Filled) => {
                    open.retain(|&id| search.trail.position(Literal::new(id, false)).is_some());
                }
                Err(Failure::OverBudget) => {}
            }
        }
        budget = budget.saturating_mul(2);
    }
    finds.sort_by_key(|(find, _)| find.complexity);
    Continue(finds)
}

impl Search<'_, '_> {
    /// Supposes a candidate, and refutes others until the trail contradicts itself.
    fn refute(&mut self, id: NodeId, pulse: Pulse) -> ControlFlow<(), Result<(), Failure>> {
        pulse()?;
        self.trail.extend(Literal::new(id, true), Cause::Supposed);
        while !self.trail.contradicted {
            let Some(next) = self.most_blamed() else { return Continue(Err(Failure::Filled)) };
            let Some(left) = self.budget.checked_sub(1) else { return Continue(Err(Failure::OverBudget)) };
            self.budget = left;
            let (checkpoint, start) = (self.trail.checkpoint(), self.trail.entries().len());
            if let Err(failure) = self.refute(next, pulse)? {
                return Continue(Err(failure));
            }
            let needed = self.accuse(start);
            if needed[start] {
                let proof = Some(InnerProof::nested(Argument::of_part(&self.trail, &needed, start)));
                let complexity = self.complexity(&needed, start);
                self.trail.rewind(&checkpoint);
                let first = self.trail.grounds.len();
                self.trail.grounds.extend(needed[..start].iter().positions(|&is| is).map(|at| at as u16));
                let (conclusion, parents) = (Literal::new(next, false), first..self.trail.grounds.len());
                self.trail.extend_by_inner(Inner { conclusion, position: start, parents, complexity, proof });
            }
        }
        Continue(Ok(()))
    }

    /// Blames the entries that the contradiction stands on, going back as far as `start`.
    fn accuse(&mut self, start: usize) -> Vec<bool> {
        let needed = argument::needed(&self.trail, self.trail.contradiction().into_iter().flatten(), start);
        for position in needed.iter().positions(|&is_needed| is_needed) {
            self.blame[usize::from(self.trail.entries()[position].0.id())] += 1;
        }
        needed
    }

    /// The statements of a proof, with those of the proofs inside it.
    fn complexity(&self, needed: &[bool], start: usize) -> u32 {
        let inside =
            self.trail.inner.iter().filter(|inner| inner.position >= start && needed[inner.position]);
        let own = needed[start..].iter().filter(|&&is_needed| is_needed).count() as u32;
        inside.fold(own, |sum, inner| sum.saturating_add(inner.complexity))
    }

    /// The most blamed candidate of the cell or house that has the most blame for its few choices.
    fn most_blamed(&self) -> Option<NodeId> {
        let net = self.trail.net;
        let blame = |id: &NodeId| self.blame[usize::from(*id)];
        let open = |group| self.trail.open_members(group);
        let weighed = net.group_ids().filter_map(|group| {
            let choices = u64::from(self.trail.seats(group).count_ones());
            (choices > 1)
                .then(|| ((open(group).map(|id| blame(&id)).sum::<u64>() << 16) / choices.pow(3), group))
        });
        open(weighed.max()?.1).max_by_key(blame)
    }
}
