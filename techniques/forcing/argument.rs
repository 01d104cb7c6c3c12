//! Turns a find back into its proof, with the facts that the proof stands on.

use itertools::Itertools;

use super::net::{Fact, Net};
use super::search::{Cases, Find};
use super::trail::{Cause, Literal, Trail};
use crate::proof::{Because, Branch, Inference, Reasoning, Split};
use crate::techniques::DONE;

#[derive(Clone)]
pub struct Argument {
    pub proof: Reasoning,
    pub facts: Vec<Fact>,
}

impl Argument {
    pub fn of(net: &Net, find: &Find) -> Self {
        Self::on(&mut Trail::proving(net, find.power), find)
    }

    /// The proof on a trail that has just contradicted itself.
    pub fn of_contradiction(trail: &Trail) -> Self {
        Self::of_part(trail, &needed(trail, trail.contradiction().into_iter().flatten(), 0), 0)
    }

    /// The proof that the supposition at `start` leads to the contradiction.
    pub fn of_part(trail: &Trail, needed: &[bool], start: usize) -> Self {
        let mut facts = vec![];
        let branches = vec![branch(trail, needed, start, &mut facts)];
        Self::new(Reasoning { split: Split::Contradiction, branches }, facts)
    }

    fn new(proof: Reasoning, mut facts: Vec<Fact>) -> Self {
        facts.sort_unstable();
        facts.dedup();
        Self { proof, facts }
    }

    /// The proof of a find, reusing a trail of its power.
    pub fn on(trail: &mut Trail, find: &Find) -> Self {
        let (net, floor) = (trail.net, trail.floor());
        let mut facts = vec![];
        let (split, suppositions) = match find.cases {
            Cases::Contradiction => (Split::Contradiction, vec![find.conclusion.opposite()]),
            Cases::Both(id) => (Split::Candidate, vec![Literal::new(id, true), Literal::new(id, false)]),
            Cases::Group(group) => {
                let fact = net.group(group).fact;
                facts.push(fact);
                let split = match fact {
                    Fact::Place { house, .. } => {
                        Split::House { house: net.frame.layout.house(usize::from(house)) }
                    }
                    _ => Split::Cell,
                };
                (split, trail.cases(group).map(|id| Literal::new(id, true)).collect())
            }
        };
        let mut follow = |supposed| {
            let _never_stopped = trail.suppose(supposed, &mut || DONE);
            let ends = match find.cases {
                Cases::Contradiction => trail.contradiction().map_or(vec![], Vec::from),
                _ => Vec::from_iter(trail.position(find.conclusion)),
            };
            branch(trail, &needed(trail, ends, floor), floor, &mut facts)
        };
        let in_reading_order = suppositions.into_iter().sorted_by_key(|case| net.pair(case.id()));
        let branches = in_reading_order.map(&mut follow).collect();
        Self::new(Reasoning { split, branches }, facts)
    }
}

/// Which entries the `ends` stand on. What those before `start` stand on in turn is not traced.
pub fn needed(trail: &Trail, ends: impl IntoIterator<Item = usize>, start: usize) -> Vec<bool> {
    let mut needed = vec![false; trail.entries().len()];
    ends.into_iter().for_each(|end| needed[end] = true);
    for position in (start..needed.len()).rev() {
        if needed[position] {
            trail.each_parent(position, |parent| needed[parent] = true);
        }
    }
    needed
}

/// The supposition at `start` and the needed entries after it, in order.
fn branch(trail: &Trail, needed: &[bool], start: usize, facts: &mut Vec<Fact>) -> Branch {
    let kept: Vec<usize> =
        (start..needed.len()).filter(|&position| position == start || needed[position]).collect();
    let layout = trail.net.frame.layout;
    let infer = |&position: &usize| {
        let (literal, cause) = trail.entries()[position];
        let fact = trail.fact(position);
        facts.extend(fact);
        let because = match (cause, fact) {
            (Cause::Inner(index), _) => {
                let proof = trail.inner[usize::from(index)].proof.as_ref().expect("the trail keeps proofs");
                facts.extend(&proof.facts);
                proof.because.clone()
            }
            (Cause::Mark(_), Some(Fact::Tie { other, .. })) => {
                Because::Mark { other: layout.cell(other.into()) }
            }
            (_, Some(Fact::Tie { other, .. })) => Because::NoPartner { other: layout.cell(other.into()) },
            (_, Some(Fact::Wide(index))) => {
                Because::Rule(trail.net.frame.wides[usize::from(index)].cited.clone())
            }
            (_, Some(Fact::Cell(_))) => Because::LastDigit,
            (_, Some(Fact::Place { house, .. })) => Because::LastPlace { house: layout.house(house.into()) },
            (Cause::Supposed, None) => Because::Supposed,
            (_, None) => Because::Taken,
        };
        let mut from = vec![];
        trail.each_parent(position, |parent| from.extend(kept.binary_search(&parent)));
        from.sort_unstable();
        Inference { candidate: trail.net.candidate(literal.id()), holds: literal.holds(), because, from }
    };
    kept.iter().map(infer).collect()
}
