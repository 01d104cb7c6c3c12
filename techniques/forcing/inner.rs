//! What a supposition gives once its singles run out: a pattern or a chain among the candidates
//! that are left.

use std::ops::ControlFlow::{self, Continue};
use std::sync::Arc;

use super::argument::Argument;
use super::net::{Fact, GroupId, Net, NodeId};
use super::plain::{self, Links};
use super::refute::{Proved, refutations};
use super::search;
use super::trail::{Literal, Power, Pulse, Trail};
use crate::proof::{Because, Place, Uses};

/// A deduction inside a supposition.
#[derive(Clone)]
pub struct Inner {
    /// Its own position on the trail.
    pub position: usize,
    /// The entries that made it possible.
    pub parents: Vec<usize>,
    pub facts: Vec<Fact>,
    pub because: Because,
    /// What it adds to a proof's complexity, beyond its own statement.
    pub complexity: u32,
}

/// The deductions of the simplest kind that has any.
pub fn find(trail: &Trail, pulse: Pulse) -> ControlFlow<(), Vec<(Literal, Inner)>> {
    let outer: Vec<NodeId> = trail.net.ids().filter(|&id| trail.is_undecided(id)).collect();
    let net = trail.net.of_only(&outer);
    let adopt = |literal: Literal, facts: Vec<Fact>, because, complexity| {
        let mut parents = vec![];
        facts.iter().for_each(|&fact| trail.each_struck(fact, None, |parent| parents.push(parent)));
        parents.sort_unstable();
        parents.dedup();
        let inner = Inner { position: 0, parents, facts, because, complexity };
        (Literal::new(outer[usize::from(literal.id())], literal.holds()), inner)
    };
    let patterns = patterns(&net);
    if !patterns.is_empty() {
        let adopt_pattern = |(target, technique, groups): Pattern| {
            let facts: Vec<Fact> = groups.into_iter().flatten().map(|group| net.group(group).fact).collect();
            let because = Because::Pattern { technique, uses: uses(&net, &facts) };
            adopt(Literal::new(target, false), facts, because, 0)
        };
        return Continue(patterns.into_iter().map(adopt_pattern).collect());
    }
    let adopt_chain = |(find, Argument { proof, facts }): (search::Find, Argument)| {
        adopt(find.conclusion, facts, Because::Nested { reasoning: Arc::new(proof) }, find.complexity)
    };
    Continue(chains(&net, trail.power(), pulse)?.into_iter().map(adopt_chain).collect())
}

fn chains(net: &Net, power: Power, pulse: Pulse) -> Proved {
    let Power::Dynamic(level @ 2..) = power else { return Continue(vec![]) };
    let mut plain = plain::Search::new(net, u8::MAX);
    plain.run(Links::Mixed);
    let targets = plain.finish().into_iter().map(|find| find.target);
    let mut finds = refutations(net, Power::Static, targets, pulse)?;
    for &stronger in &[Power::Static, Power::Dynamic(0), Power::Dynamic(1)][..usize::from(level) - 2] {
        if finds.is_empty() {
            let mut again = Trail::new(net, stronger);
            let conclusions = search::conclusions(net, stronger, pulse)?.into_iter();
            finds.extend(conclusions.map(|find| (find, Argument::on(&mut again, &find))));
        }
    }
    Continue(finds)
}

/// A candidate that goes, the technique, and the one or two groups that it stands on.
type Pattern = (NodeId, &'static str, [Option<GroupId>; 2]);

fn patterns(net: &Net) -> Vec<Pattern> {
    let mut found = locked(net);
    if found.is_empty() {
        found = pairs(net);
        let easiest = ["hidden-pair", "naked-pair", "x-wing"]
            .into_iter()
            .find(|&id| found.iter().any(|find| find.1 == id));
        found.retain(|find| Some(find.1) == easiest);
    }
    found
}

/// A group that lies inside another empties the rest of that one.
fn locked(net: &Net) -> Vec<Pattern> {
    let mut found = vec![];
    for base in net.group_ids() {
        let (Fact::Place { house, .. }, members @ [first, ..]) = (net.group(base).fact, net.members(base))
        else {
            continue;
        };
        for &cover in &net.node(*first).groups()[1..] {
            if net.members(cover).len() > members.len()
                && members.iter().all(|&id| net.node(id).groups().contains(&cover))
            {
                let technique = if net.frame.layout.box_houses().contains(&house.into()) {
                    "pointing"
                } else {
                    "claiming"
                };
                let targets = net.members(cover).iter().filter(|id| !members.contains(id));
                found.extend(targets.map(|&target| (target, technique, [Some(base), None])));
            }
        }
    }
    found
}

/// Two groups of two that lie inside two others empty the rest of those.
fn pairs(net: &Net) -> Vec<Pattern> {
    let mut found = vec![];
    for base in net.group_ids() {
        let &[a, b] = net.members(base) else { continue };
        for &left in net.node(a).groups().iter().filter(|&group| !net.node(b).groups().contains(group)) {
            for &c in net.members(left).iter().filter(|&&c| c > a) {
                for &twin in net.node(c).groups().iter().filter(|&&group| group != left) {
                    let &[first, second] = net.members(twin) else { continue };
                    let d = if first == c { second } else { first };
                    let Some(technique) =
                        pair_technique(net, [base, twin], left).filter(|_| d != a && d != b)
                    else {
                        continue;
                    };
                    let shared =
                        net.node(b).groups().iter().filter(|&group| net.node(d).groups().contains(group));
                    for &right in
                        shared.filter(|&&right| pair_technique(net, [base, twin], right) == Some(technique))
                    {
                        let targets = net
                            .members(left)
                            .iter()
                            .chain(net.members(right))
                            .filter(|id| ![a, b, c, d].contains(id));
                        found.extend(targets.map(|&target| (target, technique, [Some(base), Some(twin)])));
                    }
                }
            }
        }
    }
    found
}

fn pair_technique(net: &Net, bases: [GroupId; 2], cover: GroupId) -> Option<&'static str> {
    let side = |house: u8| Some(usize::from(house) / net.frame.layout.size).filter(|&side| side < 2);
    match (bases.map(|base| net.group(base).fact), net.group(cover).fact) {
        ([Fact::Cell(_), Fact::Cell(_)], _) => Some("naked-pair"),
        ([Fact::Place { house: a, .. }, Fact::Place { house: b, .. }], Fact::Cell(_)) if a == b => {
            Some("hidden-pair")
        }
        ([Fact::Place { house: a, .. }, Fact::Place { house: b, .. }], Fact::Place { house: cover, .. }) => {
            (side(a)? == side(b)? && side(cover)? != side(a)?).then_some("x-wing")
        }
        _ => None,
    }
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
