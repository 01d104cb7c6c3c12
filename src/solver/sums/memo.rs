//! Remembers what a rule keeps of its cells' candidates, since trials ask the same thing over and over.

use std::cell::RefCell;

use rustc_hash::FxHashMap;

use crate::puzzle::Wide;
use crate::puzzle::digits::Digits;

/// It starts afresh at this many answers, which take about 20 MB.
const MOST_ANSWERS: usize = 400_000;

/// The candidates of some cells, side by side.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Packed([u32; 4]);

/// A rule, the digits in its cells, and its empty cells.
type Setting = (Wide, Vec<u8>, Vec<usize>);

#[derive(Default)]
pub(crate) struct Memo {
    topics: RefCell<FxHashMap<Setting, Topic>>,
    answers: RefCell<FxHashMap<(Topic, Packed), Packed>>,
}

/// A rule with some of its cells filled, and the others in some order.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Topic(u32);

impl Memo {
    /// `values` are those of the whole grid.
    pub fn topic(&self, rule: &Wide, values: &[u8], empty: &[usize]) -> Topic {
        let mut topics = self.topics.borrow_mut();
        let (next, digits) = (Topic(topics.len() as u32), rule.cells.iter().map(|&cell| values[cell]));
        *topics.entry((rule.clone(), digits.collect(), empty.to_vec())).or_insert(next)
    }

    /// Replaces the options of a topic's empty cells by what `narrow` makes of them.
    pub fn narrow(&self, topic: Topic, size: usize, options: &mut [Digits], narrow: impl Fn(&mut [Digits])) {
        let (width, mask) = (size + 1, Digits::up_to(size).0);
        if options.len() * width > u128::BITS as usize {
            return narrow(options);
        }
        let pack = |options: &[Digits]| {
            let bits = options.iter().rev().fold(0, |bits, digits| bits << width | u128::from(digits.0));
            Packed(std::array::from_fn(|word| (bits >> (32 * word)) as u32))
        };
        let mut answers = self.answers.borrow_mut();
        if answers.len() >= MOST_ANSWERS {
            answers.clear();
        }
        let Packed(words) = *answers.entry((topic, pack(options))).or_insert_with(|| {
            narrow(options);
            pack(options)
        });
        let bits = words.iter().rev().fold(0, |bits, &word| bits << 32 | u128::from(word));
        for (index, digits) in options.iter_mut().enumerate() {
            *digits = Digits((bits >> (width * index)) as u32 & mask);
        }
    }
}
