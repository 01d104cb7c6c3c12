//! What has been worked out for a text before.

use std::cell::{Cell, RefCell};
use std::hash::Hash;

use rustc_hash::FxHashMap;

use super::given;

/// Past this many texts for one key, a long-running program starts afresh.
const MOST: usize = 50_000;

pub(super) struct Memo<K, V> {
    known: RefCell<FxHashMap<K, FxHashMap<Box<str>, V>>>,
    /// One more given font changes the answers.
    given_fonts: Cell<usize>,
}

impl<K, V> Default for Memo<K, V> {
    fn default() -> Self {
        Self { known: RefCell::default(), given_fonts: Cell::default() }
    }
}

impl<K: Hash + Eq, V: Clone> Memo<K, V> {
    pub fn get(&self, key: K, text: &str, work_out: impl FnOnce() -> V) -> V {
        let (mut known, given_fonts) = (self.known.borrow_mut(), given::count());
        if self.given_fonts.replace(given_fonts) != given_fonts {
            known.clear();
        }
        let texts = known.entry(key).or_default();
        if let Some(value) = texts.get(text) {
            return value.clone();
        }
        if texts.len() == MOST {
            texts.clear();
        }
        texts.entry(text.into()).or_insert_with(work_out).clone()
    }
}
