//! The writing end of a batch: results in input order, and a progress bar.

use std::collections::BTreeMap;
use std::io::Write;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use super::output::Output;
use super::{Failure, Outcome, exit};
use crate::formats::{BadRecord, Item, Record};

/// Results that wait behind a slow puzzle may take this much memory before reading pauses.
const MOST_WAITING_BYTES: usize = 12 << 20;
const PROGRESS_DELAY: Duration = Duration::from_millis(500);

/// The results of a run of records.
#[derive(Default)]
pub(super) struct Results {
    pub count: usize,
    bytes: Vec<u8>,
    complaints: Vec<String>,
    outcome: Outcome,
}

impl Results {
    pub fn add(
        &mut self,
        item: &Item,
        on_bad: &impl Fn(&BadRecord, &mut Vec<u8>),
        work: &impl Fn(&Record, &mut Vec<u8>) -> Result<Outcome, Failure>,
    ) -> Result<(), Failure> {
        let outcome = match item {
            Ok(record) => work(record, &mut self.bytes)?,
            Err(bad) => {
                on_bad(bad, &mut self.bytes);
                self.complaints.push(bad.error.report());
                Outcome::Faulty
            }
        };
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
    pub outcome: Outcome,
    started: Instant,
    bar: Option<ProgressBar>,
}

impl<'a> Drain<'a> {
    pub fn new(output: &'a mut Output) -> Self {
        let (waiting, started) = (BTreeMap::new(), Instant::now());
        Self { output, written: 0, waiting, waiting_bytes: 0, outcome: Outcome::Done, started, bar: None }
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
            for complaint in &next.complaints {
                let tell = || exit::tell(format_args!("error: {complaint}"));
                self.bar.as_ref().map_or_else(tell, |bar| bar.suspend(tell));
            }
        }
        Ok(())
    }

    /// Results that scroll by are progress enough. The bar hides itself when nobody is watching.
    pub fn show_progress(&mut self, expected: Option<u64>) {
        if self.bar.is_none() && self.started.elapsed() > PROGRESS_DELAY {
            let template =
                if expected.is_some() { "{bar:20} {percent}%  {pos} done" } else { "{spinner} {pos} done" };
            let style =
                ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar());
            let bar =
                if self.output.is_terminal() { ProgressBar::hidden() } else { ProgressBar::no_length() };
            self.bar = Some(bar.with_style(style).with_finish(ProgressFinish::AndClear));
        }
        if let Some(bar) = self.bar.as_ref().filter(|bar| !bar.is_hidden()) {
            expected.into_iter().for_each(|count| bar.set_length(count));
            bar.set_position(self.written as u64);
        }
    }
}
