//! Runs one piece of work on every record: on many threads, in input order, in bounded memory.
//!
//! Workers take turns to read a share of records and to write whatever is next in order. A share
//! is sized to take about [`SHARE_TIME`]; a worker whose share turns out slow hands the rest back.

use std::collections::{BTreeMap, VecDeque};
use std::io::Write;
use std::num::NonZero;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use super::drain::{Drain, Results};
use super::input::{Input, Item};
use super::output::Output;
use super::{Failure, Outcome, Said, progress};
use crate::{Options, ReadError, Record, message};

const SHARE_TIME: Duration = Duration::from_millis(1);
const MOST_IN_SHARE: usize = 256;
/// Deep trials recurse, so a worker gets as much stack as a main thread.
pub(super) const STACK_BYTES: usize = 8 << 20;

#[derive(clap::Args, Clone, Copy, Debug, Default)]
pub(super) struct ThreadArgs {
    /// How many puzzles to work on at once, or threads for one very hard puzzle [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(0..=1024))]
    pub threads: Option<u16>,
}

impl ThreadArgs {
    pub fn count(self) -> usize {
        let asked = self.threads.filter(|&count| count > 0).map(usize::from);
        asked.unwrap_or_else(|| thread::available_parallelism().map_or(1, NonZero::get))
    }

    /// A puzzle that comes alone gets the threads that a batch would have had.
    pub fn shared_with(self, mut options: Options, input: &Input) -> Options {
        options.threads = if input.is_single() { self.count() } else { 1 };
        options
    }

    /// For work on a collection that is held whole.
    pub fn pool(self) -> Result<rayon::ThreadPool, Failure> {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(self.count()).stack_size(STACK_BYTES).build();
        pool.map_err(|fault| Failure::new(fault.to_string()))
    }
}

/// The result of a bad row in JSON.
pub(super) fn json_error(bad: &ReadError, out: &mut Vec<u8>) {
    out.extend(
        format!("{}\n", serde_json::json!({"id": bad.id(), "status": "error", "error": bad.said()})).bytes(),
    );
}

/// The result of a bad row in text.
pub(super) fn text_error(bad: &ReadError, out: &mut Vec<u8>) {
    out.extend(
        format!("{}: {}\n", bad.id().escape_debug(), message!("error-line", text = bad.to_message()).said())
            .bytes(),
    );
}

/// Writes what `work` makes of each record, and what `on_bad` makes of each bad row, then finishes
/// the output. Write any heading to the output first. A bad row is also shown on standard error.
pub(super) fn run(
    input: Input,
    mut output: Output,
    threads: ThreadArgs,
    on_bad: impl Fn(&ReadError, &mut Vec<u8>) + Sync,
    work: impl Fn(&Record, &mut Vec<u8>) -> Result<Outcome, Failure> + Sync,
) -> Result<Outcome, Failure> {
    let outcome = run_open(input, &mut output, threads, on_bad, work)?;
    output.finish().map(|()| outcome)
}

/// As [`run`], but leaves the output open for a footer. If every row is refused, it replaces no file.
pub(super) fn run_open(
    input: Input,
    output: &mut Output,
    threads: ThreadArgs,
    on_bad: impl Fn(&ReadError, &mut Vec<u8>) + Sync,
    work: impl Fn(&Record, &mut Vec<u8>) -> Result<Outcome, Failure> + Sync,
) -> Result<Outcome, Failure> {
    if let (true, Some(Err(bad))) = (input.is_single(), input.first()) {
        // A person needs the error once; a program that reads results gets one for this puzzle too.
        let mut result = vec![];
        on_bad(bad, &mut result);
        if result.starts_with(b"{") && !output.is_terminal() {
            let _ = output.write_all(&result);
        }
        return Err(bad.clone().into());
    }
    let threads = if input.is_single() { 1 } else { threads.count() };
    let batch = Batch {
        feed: Mutex::new(Feed { input, taken: 0, returned: BTreeMap::new() }),
        drain: Mutex::new(Drain::new(output)),
        room: Condvar::new(),
        stopped: AtomicBool::new(false),
    };
    let worker = || {
        let _stop_on_panic = StopOnPanic(&batch);
        batch.work(&on_bad, &work).inspect_err(|_| batch.stop())
    };
    thread::scope(|scope| {
        let spawn = |_| thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, worker).ok();
        let helpers: Vec<_> = (1..threads).filter_map(spawn).collect();
        let own = worker();
        let join = |helper: thread::ScopedJoinHandle<'_, _>| {
            helper.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
        };
        helpers.into_iter().map(join).fold(own, Result::and)
    })?;
    Ok(lock(&batch.drain).close())
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

struct Batch<'a> {
    feed: Mutex<Feed>,
    drain: Mutex<Drain<'a>>,
    /// Signalled when waiting results have been written.
    room: Condvar,
    stopped: AtomicBool,
}

/// Keeps the other workers from waiting for ever on a result that will not come.
struct StopOnPanic<'a, 'b>(&'a Batch<'b>);

impl Drop for StopOnPanic<'_, '_> {
    fn drop(&mut self) {
        if thread::panicking() {
            self.0.stop();
        }
    }
}

impl Batch<'_> {
    fn stop(&self) {
        let _drain = lock(&self.drain);
        self.stopped.store(true, Ordering::Relaxed);
        self.room.notify_all();
    }

    fn work(
        &self,
        on_bad: &impl Fn(&ReadError, &mut Vec<u8>),
        work: &impl Fn(&Record, &mut Vec<u8>) -> Result<Outcome, Failure>,
    ) -> Result<(), Failure> {
        let mut wanted = 1;
        let mut share = VecDeque::new();
        while !self.stopped.load(Ordering::Relaxed) {
            let started = Instant::now();
            let (first, expected) = {
                let mut feed = lock(&self.feed);
                (feed.take(wanted, &mut share)?, feed.input.expected_count())
            };
            if share.is_empty() {
                break;
            }
            let mut results = Results::default();
            while let Some(item) = share.pop_front() {
                results.add(&item, on_bad, work)?;
                if started.elapsed() > 4 * SHARE_TIME {
                    break;
                }
            }
            let fitting = results.count as u128 * SHARE_TIME.as_nanos() / started.elapsed().as_nanos().max(1);
            wanted = (fitting as usize).clamp(1, MOST_IN_SHARE.min(2 * wanted));

            if !share.is_empty() {
                lock(&self.feed).returned.insert(first + results.count, std::mem::take(&mut share));
            }
            self.deliver(first, results, expected)?;
        }
        Ok(())
    }

    /// Hands in results, then waits while too many are held up behind an earlier one. The worker
    /// whose results were next never waits, so the records that it handed back are always taken up.
    fn deliver(&self, first: usize, results: Results, expected: Option<usize>) -> Result<(), Failure> {
        let mut drain = lock(&self.drain);
        let was_full = drain.is_full();
        let was_next = first == drain.written;
        drain.accept(first, results)?;
        progress::count(drain.written, expected);
        if was_full && !drain.is_full() {
            self.room.notify_all();
        }
        if !was_next {
            let held_up = |drain: &mut Drain<'_>| drain.is_full() && !self.stopped.load(Ordering::Relaxed);
            // A timeout lets this worker help with records that were handed back meanwhile.
            while held_up(&mut drain) {
                drop(self.room.wait_timeout(drain, 20 * SHARE_TIME));
                if !lock(&self.feed).returned.is_empty() {
                    break;
                }
                drain = lock(&self.drain);
            }
        }
        Ok(())
    }
}

struct Feed {
    input: Input,
    taken: usize,
    /// Records that were handed back, by the index of the first of each run.
    returned: BTreeMap<usize, VecDeque<Item>>,
}

impl Feed {
    /// Fills `share` with the earliest records that nobody has, and returns the index of the first.
    fn take(&mut self, wanted: usize, share: &mut VecDeque<Item>) -> Result<usize, Failure> {
        if let Some((first, mut run)) = self.returned.pop_first() {
            share.extend(run.drain(..wanted.min(run.len())));
            if !run.is_empty() {
                self.returned.insert(first + share.len(), run);
            }
            return Ok(first);
        }
        while share.len() < wanted
            && let Some(item) = self.input.next()?
        {
            share.push_back(item);
        }
        self.taken += share.len();
        Ok(self.taken - share.len())
    }
}
