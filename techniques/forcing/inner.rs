//! What a supposition gives once its singles run out: a pattern or a chain among the candidates
//! that are left.

use std::ops::ControlFlow::{self, Continue};
use std::ops::Range;
use std::sync::Arc;

use super::argument::Argument;
use super::closure::Closure;
use super::net::{Fact, Net};
use super::patterns::{Pattern, Patterns};
use super::search::{Cases, Search};
use super::trail::{Literal, Power, Pulse, Trail};
use crate::proof::{Because, Place, Uses};
use crate::techniques::{DONE, Flow};

/// A deduction inside a supposition.
pub struct Inner {
    pub conclusion: Literal,
    /// Its own position on the trail.
    pub position: usize,
    /// The part of [`Trail::grounds`] that has the entries which made it possible.
    pub parents: Range<usize>,
    /// What it adds to a proof's complexity, beyond its own statement.
    pub complexity: u32,
    pub proof: Option<Box<InnerProof>>,
}

pub struct InnerProof {
    pub facts: Vec<Fact>,
    pub because: Because,
}

impl InnerProof {
    pub fn nested(Argument { proof, facts }: Argument) -> Box<Self> {
        Box::new(Self { facts, because: Because::Nested { reasoning: Arc::new(proof) } })
    }
}

/// The searches inside a supposition. After the patterns, level 2 tries plain chains, and level 3
/// cell and region chains too. Level 4 tries dynamic chains in their place, and level 5 lets those
/// use patterns.
pub struct Nest<'n, 'a> {
    level: u8,
    patterns: Patterns,
    closure: Closure,
    searches: Vec<Search<'n, 'a>>,
    found: Vec<Inner>,
}

impl<'n, 'a> Nest<'n, 'a> {
    pub fn new(start: &Trail<'n, 'a>, level: u8) -> Self {
        let powers: &[Power] = match level {
            ..=1 => &[],
            2 | 3 => &[Power::Static],
            4 => &[Power::Dynamic(0)],
            _ => &[Power::Dynamic(0), Power::Dynamic(1)],
        };
        let searches = powers.iter().map(|&power| Search::new(start.net, power)).collect();
        Self { level, patterns: Patterns::new(start), closure: Closure::default(), searches, found: vec![] }
    }

    /// Gets ready for a new supposition.
    pub fn restart(&mut self, start: &Trail) {
        self.patterns.restart(start);
    }

    /// Finds the deductions of the simplest kind that has any, and says whether there are some.
    pub fn search(&mut self, trail: &mut Trail<'n, 'a>, pulse: Pulse) -> ControlFlow<(), bool> {
        if self.patterns.search(trail) {
            self.found.extend(self.patterns.found.iter().map(|pattern| of_pattern(trail, pattern)));
        }
        for index in 0..self.searches.len() {
            if self.found.is_empty() {
                self.chains(index, trail, pulse)?;
            }
        }
        Continue(!self.found.is_empty())
    }

    pub fn found(&mut self) -> impl Iterator<Item = Inner> {
        self.found.drain(..)
    }

    fn chains(&mut self, index: usize, trail: &mut Trail<'n, 'a>, pulse: Pulse) -> Flow {
        let (search, closure) = (&mut self.searches[index], &mut self.closure);
        let is_static = search.trail.power() == Power::Static;
        if is_static {
            closure.take(trail, self.level >= 3);
            if closure.refuted.is_empty() && closure.splits.is_empty() {
                return DONE;
            }
        }
        search.move_inside(trail);
        match is_static {
            true if closure.refuted.is_empty() => search.split(trail, &closure.splits, pulse)?,
            true => search.refute(&closure.refuted, pulse)?,
            false => {
                pulse()?;
                search.follow_all(trail, pulse)?;
            }
        }
        let mut grounds = std::mem::take(&mut trail.grounds);
        search.trail.keeps_proofs = trail.keeps_proofs;
        for find in search.runs.finds() {
            let first = grounds.len();
            search.grounds(trail, &find, &mut grounds);
            // Written as one chain, the two halves of a contradiction share the statement where they meet.
            let shared = u32::from(is_static && find.cases == Cases::Contradiction);
            self.found.push(Inner {
                conclusion: find.conclusion,
                position: 0,
                parents: first..grounds.len(),
                complexity: find.complexity - shared,
                proof: trail.keeps_proofs.then(|| InnerProof::nested(Argument::on(&mut search.trail, &find))),
            });
        }
        search.trail.keeps_proofs = false;
        trail.grounds = grounds;
        DONE
    }
}

fn of_pattern(trail: &mut Trail, &Pattern { target, technique, bases }: &Pattern) -> Inner {
    let (net, mut grounds) = (trail.net, std::mem::take(&mut trail.grounds));
    let (first, facts) = (grounds.len(), bases.into_iter().flatten().map(|base| net.group(base).fact));
    facts.clone().for_each(|fact| trail.each_struck(fact, None, |parent| grounds.push(parent as u16)));
    trail.grounds = grounds;
    let proof = trail.keeps_proofs.then(|| {
        let facts: Vec<Fact> = facts.collect();
        Box::new(InnerProof { because: Because::Pattern { technique, uses: uses(net, &facts) }, facts })
    });
    let (conclusion, parents) = (Literal::new(target, false), first..trail.grounds.len());
    Inner { conclusion, position: 0, parents, complexity: 0, proof }
}

fn uses(net: &Net, facts: &[Fact]) -> Uses {
    let (layout, mut uses) = (net.frame.layout, Uses::default());
    for &fact in facts {
        match fact {
            Fact::Cell(cell) => uses.cells.push(layout.cell(cell.into())),
            Fact::Place { house, digit } => {
                uses.places.push(Place { house: layout.house(house.into()), digit })
            }
            Fact::Tie { .. } | Fact::Wide(_) => {}
        }
    }
    uses
}
