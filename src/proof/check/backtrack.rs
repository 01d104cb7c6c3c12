//! Judges a small step by trying every way to satisfy its facts.

use super::facts::{Denial, Facts, Verdict};
use super::wide;
use crate::puzzle::Wide;
use crate::puzzle::digits::Digits;

/// Past this many tries, clause learning is likely to be quicker.
const TRIES: u32 = 20_000;

/// A set of numbered candidates.
type Set<const WORDS: usize> = [u64; WORDS];

fn insert<const W: usize>(set: &mut Set<W>, number: usize) {
    set[number / 64] |= 1 << (number % 64);
}

fn remove<const W: usize>(set: &mut Set<W>, number: usize) {
    set[number / 64] &= !(1 << (number % 64));
}

fn has<const W: usize>(set: &Set<W>, number: usize) -> bool {
    set[number / 64] >> (number % 64) & 1 != 0
}

fn both<const W: usize>(a: &Set<W>, b: &Set<W>) -> Set<W> {
    std::array::from_fn(|word| a[word] & b[word])
}

fn first<const W: usize>(set: &Set<W>) -> Option<usize> {
    set.iter().position(|&word| word != 0).map(|word| word * 64 + set[word].trailing_zeros() as usize)
}

struct Search<'f, const W: usize> {
    facts: &'f Facts<'f>,
    /// By candidate: those that can be true along with it.
    compatible: Vec<Set<W>>,
    /// A stack of lists of the choices still to be made, one list for each depth.
    choices: Vec<Set<W>>,
    tries: u32,
    /// For each rule on many cells.
    groups: Vec<Vec<Vec<usize>>>,
}

pub(super) fn judge<const W: usize>(facts: &Facts, denials: &[Denial]) -> Verdict {
    let everything = [u64::MAX; W];
    let mut search = Search {
        facts,
        compatible: vec![everything; facts.count()],
        choices: vec![],
        tries: TRIES / (1 + 4 * facts.wides.len() as u32),
        groups: facts.wides.iter().map(|rule| wide::groups(rule, &facts.position.layout)).collect(),
    };
    facts.each_clash(|a, b| {
        remove(&mut search.compatible[a], b);
        remove(&mut search.compatible[b], a);
    });
    facts.each_choice(|options| {
        let mut choice = [0; W];
        options.for_each(|number| insert(&mut choice, number));
        search.choices.push(choice);
    });
    search.choices.sort_unstable();
    search.choices.dedup();
    for (index, &denial) in denials.iter().enumerate() {
        let mut alive = everything;
        match denial {
            Some((number, true)) => alive = search.compatible[number],
            Some((number, false)) => remove(&mut alive, number),
            None => {}
        }
        match search.is_satisfiable(0, alive) {
            Some(true) => return Verdict::Open(index),
            Some(false) => {}
            None => return Verdict::TooHard,
        }
    }
    Verdict::Forced
}

impl<const W: usize> Search<'_, W> {
    fn may_hold(&self, rule: &Wide, groups: &[Vec<usize>], alive: &Set<W>) -> bool {
        let options = |&cell: &usize| {
            self.facts
                .numbered(cell)
                .filter(|&(_, number)| has(alive, number))
                .map(|(digit, _)| digit)
                .collect()
        };
        wide::may_hold(rule, groups, &rule.cells.iter().map(options).collect::<Vec<Digits>>())
    }

    /// Whether the choices from `start` on can all be made among the `alive` candidates.
    fn is_satisfiable(&mut self, start: usize, mut alive: Set<W>) -> Option<bool> {
        if !self
            .facts
            .wides
            .iter()
            .zip(&self.groups)
            .all(|(rule, groups)| self.may_hold(rule, groups, &alive))
        {
            return Some(false);
        }
        let end = self.choices.len();
        let options = self.choices[start..].iter().map(|choice| both(choice, &alive));
        let fewest = options.min_by_key(|set| set.iter().map(|word| word.count_ones()).sum::<u32>());
        let Some(options) = fewest else { return Some(true) };
        while let Some(pick) = first(&both(&options, &alive)) {
            self.tries = self.tries.checked_sub(1)?;
            for index in start..end {
                if !has(&self.choices[index], pick) {
                    self.choices.push(self.choices[index]);
                }
            }
            let satisfied = self.is_satisfiable(end, both(&alive, &self.compatible[pick]))?;
            self.choices.truncate(end);
            if satisfied {
                return Some(true);
            }
            remove(&mut alive, pick);
        }
        Some(false)
    }
}
