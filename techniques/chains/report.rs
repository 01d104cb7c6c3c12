//! What a chain removes, what it is called, and its reason.

use itertools::Itertools;

use super::graph::{Graph, Ground, Node};
use super::search::{Chain, Hop};
use super::{GROUPED, Kind, OF_SETS, PLAIN, X_CHAIN, XY_CHAIN};
use crate::proof::Link;
use crate::techniques::als::letter;
use crate::techniques::{Cells, DONE, Digits, Effect, Flow, Phrase, Reason, Slot, Technique, Visitor};

/// How a chain is read. The order is that of [`PLAIN`] and [`GROUPED`].
#[derive(Clone, Copy, PartialEq, Eq)]
enum Form {
    /// One of its ends is true.
    Open,
    /// It starts and ends at one cell, and settles something there.
    Discontinuous,
    /// Its ends conflict, so each weak link has a true end.
    Continuous,
}

struct Reporter<'r, 'g, 'a, const W: usize> {
    graph: &'r Graph<'g, 'a, W>,
    kind: Kind,
    reported: Vec<(&'static Technique, Effect<W>)>,
}

/// Reports each chain, unless an earlier one of the same name removes as much.
pub fn all<const W: usize>(graph: &Graph<W>, kind: Kind, chains: &[Chain], out: &mut dyn Visitor<W>) -> Flow {
    let mut reporter = Reporter { graph, kind, reported: vec![] };
    let everything = out.reach().0 == u8::MAX;
    for chain in chains {
        let (start, end) = (chain[0].from, chain[chain.len() - 1].to);
        let [first, last] = [start, end].map(|node| graph.nodes[node]);
        let effect = reporter.between(start, end, Effect::NONE);
        let cells = effect.removals().fold(Cells::NONE, |all, (_, cells)| all | cells);
        let is_loop = kind.is_mixed() && graph.links.conflict(start, end);
        let is_local = kind.is_mixed() && (start == end || (first.digit != last.digit && !cells.several()));
        if is_loop {
            reporter.report(chain, Form::Continuous, reporter.round(chain), out)?;
        }
        if everything || !(is_loop || is_local) {
            reporter.report(chain, Form::Open, effect.clone(), out)?;
        }
        if kind.is_mixed() && (everything || (is_local && !is_loop)) {
            for cell in cells {
                let mut local = Effect::NONE;
                local.remove_all(graph.grid, effect.removed_from(cell), Cells::only(cell));
                reporter.report(chain, Form::Discontinuous, local, out)?;
            }
        }
    }
    DONE
}

/// The two ends of each weak link, the one that would close a loop last.
fn weak_links(chain: &[Hop]) -> impl Iterator<Item = (usize, usize)> {
    chain.iter().zip(chain.iter().cycle().skip(1)).map(|(hop, next)| (hop.to, next.from))
}

impl<const W: usize> Reporter<'_, '_, '_, W> {
    /// Adds what goes when one of two nodes is true.
    fn between(&self, a: usize, b: usize, mut effect: Effect<W>) -> Effect<W> {
        for Node { digit, cells } in self.graph.links.victims(a, b).map(|victim| self.graph.nodes[victim]) {
            effect.remove(self.graph.grid, digit, cells);
        }
        effect
    }

    /// What a closed loop removes. A set in it lacks one of its two link digits, so holds the rest.
    fn round(&self, chain: &[Hop]) -> Effect<W> {
        let Graph { grid, nodes, sets, .. } = self.graph;
        let mut effect = weak_links(chain).fold(Effect::NONE, |effect, (a, b)| self.between(a, b, effect));
        for hop in chain {
            if let Ground::Set(index) = hop.ground {
                for digit in
                    sets[index].digits.without(nodes[hop.from].digit).without(nodes[hop.to].digit).iter()
                {
                    effect.remove(grid, digit, sets[index].victims(grid, digit));
                }
            }
        }
        effect
    }

    fn report(&mut self, chain: &[Hop], form: Form, effect: Effect<W>, out: &mut dyn Visitor<W>) -> Flow {
        let technique = match self.kind {
            Kind::X => &X_CHAIN,
            Kind::Xy => &XY_CHAIN,
            Kind::Plain => PLAIN[form as usize],
            Kind::Grouped | Kind::GroupedWithSets => GROUPED[form as usize],
            Kind::Sets => OF_SETS[usize::from(chain.len() > 3)],
        };
        let covers = |old: &Effect<W>| {
            effect.digits.is_within(old.digits)
                && effect
                    .removals()
                    .all(|(digit, cells)| old.removals().any(|old| old.0 == digit && cells.is_within(old.1)))
        };
        if effect.is_empty()
            || self.reported.iter().any(|(by, old)| std::ptr::eq(*by, technique) && covers(old))
        {
            return DONE;
        }
        let effect = effect.by(technique).rated(self.kind.rating(chain.len()));
        out.found(&effect, &|why| self.explain(chain, form, &effect, why))?;
        self.reported.push((technique, effect));
        DONE
    }

    fn clause(&self, node: usize, key: &'static str) -> Slot {
        let Node { digit, cells } = self.graph.nodes[node];
        Slot::Clauses(vec![Phrase::new(key).cells("cells", cells).digit("digits", digit)])
    }

    /// Uses the sign or mark behind a weak link, if there is one, and gives its words.
    fn use_weak(&self, a: usize, b: usize, why: &mut Reason) -> Option<Phrase> {
        let (grid, [a, b]) = (self.graph.grid, [a, b].map(|node| self.graph.nodes[node]));
        let (here, there) = a.cells.single().zip(b.cells.single())?;
        let is_plain = a.digit == b.digit && grid.peers(here).has(there);
        why.use_tie(grid.ties().between(here, there).filter(|_| !is_plain)?);
        Some(Phrase::new("hop-mark").with("tie", Slot::Tie(here, there)))
    }

    fn draw(&self, from: usize, to: usize, strong: bool, why: &mut Reason) {
        let [from, to] = [from, to].map(|node| self.graph.nodes[node]);
        let [from, to] = [from, to].map(|node| why.candidates(node.cells, Digits::only(node.digit)));
        if strong && self.kind != Kind::Sets {
            why.pattern.causes.extend(&from);
            why.pattern.accents.extend(&to);
        }
        why.pattern.links.push(Link::new(from, to, strong));
    }

    /// Uses the fact behind a strong link, and gives its words.
    fn use_strong(&self, hop: Hop, why: &mut Reason) -> Phrase {
        match hop.ground {
            Ground::House(house) => {
                let Node { digit, cells } = self.graph.nodes[hop.to];
                why.use_place(house, digit);
                Phrase::new("hop-house").house("house", house).cells("cells", cells)
            }
            Ground::Set(index) => {
                let set = self.graph.sets[index];
                why.use_cells(set.cells);
                why.shade(set.cells);
                Phrase::new("hop-set").cells("cells", set.cells).digits("digits", set.digits)
            }
        }
    }

    fn explain(&self, chain: &[Hop], form: Form, effect: &Effect<W>, why: &mut Reason) {
        let graph = self.graph;
        let (start, end) = (chain[0].from, chain[chain.len() - 1].to);
        let (mut sentences, mut sets) = (vec![], vec![]);
        for (index, &hop) in chain.iter().enumerate() {
            let before = index.checked_sub(1).map(|index| chain[index].to);
            before.into_iter().for_each(|before| self.draw(before, hop.from, false, why));
            let mark = before.and_then(|before| self.use_weak(before, hop.from, why));
            self.draw(hop.from, hop.to, true, why);
            if let (Ground::Set(set), Some(link)) = (hop.ground, why.pattern.links.last_mut()) {
                link.set = graph.sets[set].cells.iter().collect();
            }
            let sentence = match hop.ground {
                Ground::Set(set) if self.kind == Kind::Sets => {
                    sets.push(graph.sets[set].show(index, why));
                    Phrase::new("set-hop")
                        .key("name", letter(index))
                        .digit("lost", graph.nodes[hop.from].digit)
                }
                _ => Phrase::new("hop").with("because", Slot::Clauses(vec![self.use_strong(hop, why)])),
            };
            let sentence = sentence
                .number("index", index)
                .number("numbered", Link::number(index, chain.len()))
                .with("mark", Slot::Clauses(Vec::from_iter(mark)));
            sentences.push(
                sentence
                    .with("from", self.clause(hop.from, "node-false"))
                    .with("to", self.clause(hop.to, "node-true")),
            );
        }
        why.order += 100 * chain.len()
            + chain
                .iter()
                .map(|hop| (graph.nodes[hop.from].cells | graph.nodes[hop.to].cells).size())
                .sum::<usize>()
                * usize::from(self.kind != Kind::Plain);
        let mut marks = vec![];
        if form == Form::Continuous {
            self.draw(end, start, false, why);
            marks.extend(self.use_weak(end, start, why));
        }
        let pairs = if form == Form::Continuous { weak_links(chain).collect() } else { vec![(start, end)] };
        let mut settled = vec![];
        for (a, b) in pairs {
            let is_removed = |&victim: &usize| {
                let Node { digit, cells } = graph.nodes[victim];
                effect.removals().any(|removal| removal.0 == digit && cells.is_within(removal.1))
            };
            let victims = graph.links.victims(a, b).filter(is_removed).collect_vec();
            for (&victim, node) in victims.iter().cartesian_product([a, b]) {
                marks.extend(self.use_weak(victim, node, why).filter(|mark| !marks.contains(mark)));
            }
            if !victims.is_empty() {
                settled.push(
                    Phrase::new("either-node")
                        .with("a", self.clause(a, "node-true"))
                        .with("b", self.clause(b, "node-true")),
                );
            }
        }
        let [first, last] = [start, end].map(|node| graph.nodes[node]);
        let key = match form {
            Form::Continuous => "continuous-loop",
            _ if self.kind == Kind::Sets => "set-chain",
            Form::Discontinuous => "discontinuous-loop",
            Form::Open => "open-chain",
        };
        let ends = if start == end {
            "same"
        } else if first.digit == last.digit && marks.is_empty() && effect.digits == Digits::only(first.digit)
        {
            "digit"
        } else {
            "mixed"
        };
        let has_sets =
            chain.iter().any(|hop| matches!(hop.ground, Ground::Set(set) if graph.sets[set].cells.several()));
        let phrase = Phrase::new(key).with("hops", Slot::Lines(sentences)).with("sets", Slot::Clauses(sets));
        let phrase = phrase.with("marks", Slot::Clauses(marks)).with("settled", Slot::Clauses(settled));
        let phrase = phrase.with("start", self.clause(start, "node-false")).key("ends", ends);
        let phrase = phrase.cells("end-cells", first.cells | last.cells).digit("z", first.digit);
        let phrase = phrase.cells("target", effect.removals().take(1).filter_map(|(_, cells)| cells.first()));
        why.say(phrase.choice("lost", effect.digits).number("has-sets", has_sets.into()));
    }
}
