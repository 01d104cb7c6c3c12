//! Hands the finds of a chain search to a visitor.

use itertools::Itertools;

use super::argument::Argument;
use super::net::{Fact, Net};
use super::plain::{self, Links};
use super::search::{Cases, Find};
use super::trail::Power;
use super::{CELL, CHAIN, MIXED_CYCLE, REGION, X_CHAIN, X_CYCLE, Y_CYCLE, length_tenths};
use crate::proof::{Because, Link, Pattern, Reasoning};
use crate::techniques::{Cells, DONE, Digits, Effect, Flow, Grid, Phrase, Reason, Visitor};

fn use_fact<const W: usize>(grid: &Grid<W>, net: &Net, fact: Fact, why: &mut Reason) {
    match fact {
        Fact::Cell(cell) => why.use_cells([usize::from(cell)]),
        Fact::Place { house, digit } => why.use_place(house.into(), digit),
        Fact::Tie { cell, other, absent } => {
            grid.ties().between(cell.into(), other.into()).into_iter().for_each(|tie| why.use_tie(tie));
            why.rely(other.into(), absent);
        }
        Fact::Wide(index) => {
            let wide = &net.frame.wides[usize::from(index)];
            why.uses.include(&wide.cited.uses);
            wide.empty.iter().for_each(|&cell| why.rely(cell, Digits::up_to(grid.size)));
        }
    }
}

fn removal<const W: usize>(grid: &Grid<W>, (cell, digit): (usize, u8)) -> Effect<W> {
    let mut effect = Effect::NONE;
    effect.remove(grid, digit, Cells::only(cell));
    effect
}

pub fn plain<const W: usize>(
    grid: &Grid<W>,
    net: &Net,
    find: &plain::Find,
    out: &mut dyn Visitor<W>,
) -> Flow {
    let technique = match (find.links, find.closes_at) {
        (Links::X, Some(_)) => &X_CYCLE,
        (Links::X, None) => &X_CHAIN,
        (Links::Y, _) => &Y_CYCLE,
        (Links::Mixed, Some(_)) => &MIXED_CYCLE,
        (Links::Mixed, None) => &CHAIN,
    };
    out.found(&removal(grid, net.pair(find.target)).by(technique).rated(find.rating), &|why| {
        let path = plain::path(net, find);
        for &(_, group) in &path {
            group.into_iter().for_each(|group| use_fact(grid, net, net.group(group).fact, why));
        }
        for (&(from, _), &(to, group)) in path.iter().tuple_windows() {
            why.link(net.pair(from), net.pair(to), group.is_some());
        }
        let target = [(find.target, None)];
        for (&(a, _), &(b, _)) in target.iter().chain(&path).chain(&target).tuple_windows() {
            if !net.share_group(a, b) && !net.seen_apart(a).contains(&b) {
                use_fact(
                    grid,
                    net,
                    Fact::Tie { cell: net.node(a).cell, other: net.node(b).cell, absent: Digits::NONE },
                    why,
                );
            }
        }
        if let Some(end) = find.closes_at {
            why.link(net.pair(end), net.pair(find.start), false);
        }
        why.say(Phrase::new(if find.closes_at.is_some() { "loop" } else { "chain" }));
    })
}

/// `finds` come simplest first, with their proofs if those are at hand. `base` is their rating
/// before length.
pub fn forcing<const W: usize>(
    grid: &Grid<W>,
    net: &Net,
    finds: impl IntoIterator<Item = (Find, Option<Argument>)>,
    base: u8,
    out: &mut dyn Visitor<W>,
) -> Flow {
    let rating = |find: &Find| base + length_tenths(find.complexity as usize);
    let mut finds = finds.into_iter().peekable();
    let Some(limit) = finds.peek().map(|(easiest, _)| rating(easiest).max(out.reach().0)) else {
        return DONE;
    };
    for (ref find, argument) in finds.take_while(|(find, _)| rating(find) <= limit) {
        let (cell, digit) = net.pair(find.conclusion.id());
        let mut effect =
            if find.conclusion.holds() { Effect::placing(cell, digit) } else { removal(grid, (cell, digit)) };
        if find.power == Power::Static {
            effect = effect.by(if find.is_about_cell(net) { &CELL } else { &REGION });
        }
        out.found(&effect.rated(rating(find)), &|why| {
            let Argument { proof, facts } = argument.clone().unwrap_or_else(|| Argument::of(net, find));
            facts.into_iter().for_each(|fact| use_fact(grid, net, fact, why));
            why.order = find.complexity as usize;
            draw(&proof, &mut why.pattern);
            why.pattern.reasoning = Some(proof);
            let is_trial = find.cases == Cases::Contradiction && !find.conclusion.holds();
            why.say(if is_trial {
                Phrase::new("trial").digit("tried", digit)
            } else {
                Phrase::new("forcing")
            });
        })?;
    }
    DONE
}

/// The picture of a proof: suppositions, the digits that they force, and the candidates struck on the
/// way. Each statement gets one arrow, from the latest that it follows from; all of them would tangle.
fn draw(proof: &Reasoning, pattern: &mut Pattern) {
    for branch in &proof.branches {
        let end = branch.last().map(|last| last.candidate);
        for inference in branch {
            let is_end = Some(inference.candidate) == end;
            match inference.because {
                Because::Supposed => pattern.accents.push(inference.candidate),
                _ if inference.holds => pattern.causes.push(inference.candidate),
                _ if is_end => {}
                _ => pattern.struck.push(inference.candidate),
            }
            let sources = inference.from.iter().map(|&parent| branch[parent].taken_by().unwrap_or(parent));
            if let Some(source) = sources.max().filter(|_| is_end || inference.taken_by().is_none()) {
                let (from, to) = (vec![branch[source].candidate], vec![inference.candidate]);
                pattern.links.push(Link::new(from, to, inference.holds));
            }
        }
    }
}
