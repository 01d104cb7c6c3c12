//! Searches for candidates that contradict themselves.

use std::ops::ControlFlow::{self, Continue};

use super::argument::Argument;
use super::measure::Measure;
use super::net::Net;
use super::search::{Cases, Find};
use super::trail::{Literal, Power, Pulse, Trail};

/// Finds with their proofs, simplest first; `Break` if the search was stopped.
pub type Proved = ControlFlow<(), Vec<(Find, Argument)>>;

/// The candidates that contradict themselves.
pub fn refutations(net: &Net, power: Power, pulse: Pulse) -> Proved {
    let (mut trail, mut measure) = (Trail::proving(net, power), Measure::default());
    let mut finds = vec![];
    // What follows from a harmless supposition is harmless too.
    let mut harmless = vec![false; 2 * net.nodes.len()];
    for supposed in net.ids().map(|id| Literal::new(id, true)) {
        if harmless[supposed.index()] {
            continue;
        }
        pulse()?;
        trail.suppose(supposed, pulse)?;
        let Some(complexity) = trail.contradicted.then(|| measure.take(&trail)).flatten() else {
            trail.entries().iter().for_each(|(literal, _)| harmless[literal.index()] = true);
            continue;
        };
        let find = Find { conclusion: supposed.opposite(), complexity, cases: Cases::Contradiction, power };
        finds.push((find, Argument::of_contradiction(&trail)));
    }
    finds.sort_by_key(|(find, _)| find.complexity);
    Continue(finds)
}
