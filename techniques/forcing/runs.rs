//! Where each of many suppositions led, and the conclusions that can be drawn from that.

use std::ops::Range;

use super::blocks::{BLOCK, Block, alone};
use super::measure::Measured;
use super::net::{Net, NodeId};
use super::search::{Cases, Find};
use super::trail::{Literal, Power};
use crate::solver::vectors::with_vectors;

#[derive(Clone, Default)]
struct Run {
    /// Its part of [`Runs::reached`]; empty if it has not been followed.
    reached: Range<u32>,
    /// Where its part of [`Runs::struck`] starts.
    struck: u32,
}

pub struct Runs {
    power: Power,
    /// By supposition.
    runs: Vec<Run>,
    reached: Vec<Measured>,
    /// The candidates that each run strikes, in `blocks` blocks.
    struck: Vec<Block>,
    blocks: usize,
    /// For each literal, how many cases have reached it, and their summed complexity.
    tally: Vec<(u16, u16)>,
    /// By conclusion, the simplest proof.
    best: Vec<Option<(u32, Cases)>>,
}

impl Runs {
    pub fn new(net: &Net, power: Power) -> Self {
        let literals = 2 * net.nodes.len();
        Self {
            power,
            runs: vec![Run::default(); literals],
            reached: vec![],
            struck: vec![],
            blocks: net.nodes.len().div_ceil(BLOCK),
            tally: vec![(0, 0); literals],
            best: vec![None; literals],
        }
    }

    pub fn clear(&mut self) {
        self.runs.fill(Run::default());
        self.best.fill(None);
        self.reached.clear();
        self.struck.clear();
    }

    /// Adds the entries of a trail, and the complexity of its contradiction if it has one.
    pub fn add(&mut self, entries: &[Measured], contradiction: Option<u32>) {
        let (supposed, first) = (entries[0].literal, self.reached.len() as u32);
        let sound = &entries[..entries.len() - usize::from(contradiction.is_some())];
        let struck = self.struck.len();
        self.reached.extend_from_slice(sound);
        with_vectors!(for first in (0..self.blocks * BLOCK).step_by(BLOCK) {
            // A placement is given a number beyond every block.
            let member = |literal: Literal| usize::from(literal.0.rotate_right(1));
            self.struck
                .push(sound.iter().fold(Block::NONE, |all, entry| all | alone(member(entry.literal), first)));
        });
        self.runs[supposed.index()] =
            Run { reached: first..self.reached.len() as u32, struck: struck as u32 };
        if let Some(complexity) = contradiction {
            self.offer(supposed.opposite(), complexity, Cases::Contradiction);
        }
    }

    pub fn has(&self, supposed: Literal) -> bool {
        !self.runs[supposed.index()].reached.is_empty()
    }

    /// What a supposition led to.
    pub fn reached(&self, supposed: Literal) -> &[Measured] {
        let reached = &self.runs[supposed.index()].reached;
        &self.reached[reached.start as usize..reached.end as usize]
    }

    pub fn offer(&mut self, conclusion: Literal, complexity: u32, cases: Cases) {
        let best = &mut self.best[conclusion.index()];
        if best.is_none_or(|(best, _)| complexity < best) {
            *best = Some((complexity, cases));
        }
    }

    /// Offers what follows whether a candidate is true or false.
    pub fn agree_on_both(&mut self, id: NodeId) {
        self.agree([true, false].map(|holds| Literal::new(id, holds)).into_iter(), Cases::Both(id));
    }

    /// Offers each statement that all these suppositions led to.
    #[inline]
    pub fn agree(&mut self, suppositions: impl Iterator<Item = Literal> + Clone, cases: Cases) {
        if !suppositions.clone().all(|supposed| self.has(supposed)) {
            return;
        }
        // Cases that agree on a placement also agree on the rest of its cell.
        let strike_alike = |block: usize| {
            let struck = |supposed: Literal| self.struck[self.runs[supposed.index()].struck as usize + block];
            suppositions.clone().map(struck).reduce(|common, struck| common & struck).is_some_and(Block::any)
        };
        if (0..self.blocks).any(strike_alike) {
            self.count(suppositions, cases);
        }
    }

    fn count(&mut self, suppositions: impl Iterator<Item = Literal> + Clone, cases: Cases) {
        let runs = suppositions.map(|supposed| self.runs[supposed.index()].reached.clone());
        let runs = runs.map(|run| &self.reached[run.start as usize..run.end as usize]);
        let (Some(shortest), wanted) = (runs.clone().min_by_key(|run| run.len()), runs.clone().count())
        else {
            return;
        };
        let tally = &mut self.tally[..];
        shortest.iter().for_each(|entry| tally[entry.literal.index()] = (0, 0));
        for entry in runs.flatten() {
            let (count, sum) = &mut tally[entry.literal.index()];
            (*count, *sum) = (count.wrapping_add(1), sum.saturating_add(entry.size));
        }
        for entry in shortest {
            let ((count, sum), best) = (tally[entry.literal.index()], &mut self.best[entry.literal.index()]);
            if (usize::from(count) == wanted) & best.is_none_or(|(best, _)| u32::from(sum) < best) {
                *best = Some((sum.into(), cases));
            }
        }
    }

    /// Every conclusion, each with its simplest proof, simplest first.
    pub fn finds(&self) -> Vec<Find> {
        let find = |(literal, best): (u16, &Option<(u32, Cases)>)| {
            best.map(|(complexity, cases)| Find {
                conclusion: Literal(literal),
                complexity,
                cases,
                power: self.power,
            })
        };
        let mut finds: Vec<Find> = (0..).zip(&self.best).filter_map(find).collect();
        finds.sort_by_key(|find| find.complexity);
        finds
    }
}
