//! Searches for candidates that contradict themselves.

use std::cmp::Reverse;
use std::ops::ControlFlow::{self, Continue};

use super::argument::Argument;
use super::measure::Measure;
use super::net::{Net, NodeId};
use super::search::{Cases, Find};
use super::trail::{Literal, Power, Pulse, Trail};

/// Finds with their proofs, simplest first; `Break` if the search was stopped.
pub type Proved = ControlFlow<(), Vec<(Find, Argument)>>;

/// Those of the candidates that contradict themselves. It stops at `enough`.
pub fn refutations(
    net: &Net,
    power: Power,
    ids: impl IntoIterator<Item = NodeId>,
    enough: usize,
    pulse: Pulse,
) -> Proved {
    let (mut trail, mut measure) = (Trail::new(net, power), Measure::default());
    let mut finds = vec![];
    // What follows from a harmless supposition is harmless too.
    let mut harmless = vec![false; 2 * net.nodes.len()];
    for supposed in ids.into_iter().map(|id| Literal::new(id, true)) {
        if harmless[supposed.index()] {
            continue;
        }
        pulse()?;
        trail.suppose(supposed, pulse)?;
        let Some(complexity) = measure.of_contradiction(&trail) else {
            trail.entries.iter().for_each(|(literal, _)| harmless[literal.index()] = true);
            continue;
        };
        let find = Find { conclusion: supposed.opposite(), complexity, cases: Cases::Contradiction, power };
        finds.push((find, Argument::of_contradiction(&trail)));
        if finds.len() >= enough {
            break;
        }
    }
    finds.sort_by_key(|(find, _)| find.complexity);
    Continue(finds)
}

/// The candidates in order of how much a nested trial promises: much follows if they are true, and
/// also if they are false, and they have few rivals.
pub fn promising(net: &Net, pulse: Pulse) -> ControlFlow<(), Vec<NodeId>> {
    let mut trail = Trail::new(net, Power::Dynamic(0));
    let mut scored = vec![];
    // A candidate that follows from another and leads just as far is the same question again.
    let mut covered = vec![0; 2 * net.nodes.len()];
    for id in net.ids() {
        let mut lengths = [0; 2];
        for holds in [false, true] {
            trail.suppose(Literal::new(id, holds), pulse)?;
            lengths[usize::from(holds)] = trail.entries.len();
        }
        if covered[Literal::new(id, true).index()] == lengths[1] {
            continue;
        }
        trail.entries.iter().for_each(|(literal, _)| covered[literal.index()] = lengths[1]);
        // A supposition that fills the grid without a contradiction will never give one.
        if trail.contradicted || lengths[1] < net.nodes.len() {
            let rivals =
                net.node(id).groups().iter().map(|&group| net.members(group).len()).min().unwrap_or(1);
            scored.push((Reverse(100 * lengths[1] * (lengths[0] + 1) / rivals.pow(2)), id));
        }
    }
    scored.sort();
    Continue(scored.into_iter().map(|(_, id)| id).collect())
}
