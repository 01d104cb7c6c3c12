//! The writing end of a batch: results in input order.

use std::collections::BTreeMap;
use std::io::Write;

use super::input::Item;
use super::output::Output;
use super::{Failure, Outcome, exit};
use crate::{ReadError, Record};

/// Results that wait behind a slow puzzle may take this much memory before reading pauses.
const MOST_WAITING_BYTES: usize = 12 << 20;

/// The results of a run of records.
#[derive(Default)]
pub(super) struct Results {
    pub count: usize,
    bytes: Vec<u8>,
    complaints: Vec<String>,
    outcome: Outcome,
    has_result: bool,
}

impl Results {
    pub fn add(
        &mut self,
        item: &Item,
        on_bad: &impl Fn(&ReadError, &mut Vec<u8>),
        work: &impl Fn(&Record, &mut Vec<u8>) -> Result<Outcome, Failure>,
    ) -> Result<(), Failure> {
        let outcome = match item {
            Ok(record) => work(record, &mut self.bytes)?,
            Err(bad) => {
                on_bad(bad, &mut self.bytes);
                self.complaints.push(exit::report(bad));
                Outcome::Refused
            }
        };
        self.has_result |= outcome != Outcome::Refused;
        self.outcome = self.outcome.max(outcome);
        self.count += 1;
        Ok(())
    }

    fn memory(&self) -> usize {
        size_of::<Self>() + self.bytes.capacity() + self.complaints.iter().map(String::len).sum::<usize>()
    }
}

/// Writes results in input order, holding back those that come early.
pub(super) struct Drain<'a> {
    output: &'a mut Output,
    pub written: usize,
    waiting: BTreeMap<usize, Results>,
    waiting_bytes: usize,
    outcome: Outcome,
    has_result: bool,
}

impl<'a> Drain<'a> {
    pub fn new(output: &'a mut Output) -> Self {
        Self {
            output,
            written: 0,
            waiting: BTreeMap::new(),
            waiting_bytes: 0,
            outcome: Outcome::Done,
            has_result: false,
        }
    }

    pub fn is_full(&self) -> bool {
        self.waiting_bytes > MOST_WAITING_BYTES
    }

    pub fn accept(&mut self, first: usize, results: Results) -> Result<(), Failure> {
        self.waiting_bytes += results.memory();
        self.waiting.insert(first, results);
        while let Some(next) = self.waiting.remove(&self.written) {
            self.waiting_bytes -= next.memory();
            self.written += next.count;
            self.outcome = self.outcome.max(next.outcome);
            self.output.write_all(&next.bytes)?;
            self.has_result |= next.has_result;
            next.complaints.iter().for_each(exit::error);
        }
        Ok(())
    }

    pub fn close(&mut self) -> Outcome {
        if !self.has_result {
            self.output.abandon();
        }
        self.outcome
    }
}
