//! The puzzles that a schedule picks from: those of a collection, or new ones.

use std::time::{Duration, Instant};

use itertools::Itertools;
use rayon::prelude::*;

use crate::cli::batch::ThreadArgs;
use crate::cli::input::{self, Input};
use crate::cli::{Failure, Outcome, Said, exit, generate};
use crate::schedule::{Candidate, Days, Period, Schedule};
use crate::{Generator, Record, Request, message};

/// New puzzles are made until each date has this many to choose from, which evens the rise.
const CHOICE: usize = 3;
/// After the first rounds, more are made only for a day with an empty date.
const CHOOSY_ROUNDS: usize = 4;
const ROUNDS: usize = 12;
/// More than the batches of any schedule, so that two seeds share none.
const BATCHES_PER_SEED: u64 = 1_000;

/// The new puzzles to make.
pub(super) struct Order {
    pub like: Request,
    pub time_limit: Option<Duration>,
}

pub(super) struct Stock<'a> {
    days: &'a Days,
    period: Period,
    seed: u64,
    threads: ThreadArgs,
    used: Vec<Candidate>,
    candidates: Vec<Candidate>,
    /// One for each candidate.
    pub records: Vec<Record>,
    pub outcome: Outcome,
}

impl<'a> Stock<'a> {
    pub fn new(days: &'a Days, period: Period, seed: u64, threads: ThreadArgs) -> Self {
        Self {
            days,
            period,
            seed,
            threads,
            used: vec![],
            candidates: vec![],
            records: vec![],
            outcome: Outcome::Done,
        }
    }

    pub fn schedule(&self) -> Schedule {
        Schedule::new(self.days, self.period, &self.candidates, &self.used, self.seed)
    }

    pub fn avoid(&mut self, mut input: Input) -> Result<(), Failure> {
        let (records, outcome) = input.all()?;
        // A faulty puzzle cannot be picked, so it needs no barring.
        self.used = self
            .threads
            .pool()?
            .install(|| records.par_iter().flat_map(|one| Candidate::used(&one.puzzle)).collect());
        self.outcome = self.outcome.max(outcome);
        Ok(())
    }

    pub fn read(&mut self, mut input: Input) -> Result<(), Failure> {
        let (records, outcome) = input.all()?;
        self.outcome = self.outcome.max(outcome);
        if !records.iter().map(|one| (one.puzzle.size(), one.puzzle.constraints().is_empty())).all_equal() {
            exit::note(message!("schedule-mixed"));
        }
        self.add(records)
    }

    fn add(&mut self, records: Vec<Record>) -> Result<(), Failure> {
        let measure = |record: &Record| Candidate::new(&record.puzzle, self.days);
        let measured: Vec<_> =
            self.threads.pool()?.install(|| records.par_iter().with_max_len(8).map(measure).collect());
        for (record, candidate) in records.into_iter().zip(measured) {
            match candidate {
                Ok(candidate) if (0..7).any(|weekday| candidate.suits(weekday)) => {
                    self.candidates.push(candidate);
                    self.records.push(record);
                }
                Ok(_) => {}
                Err(status) => {
                    exit::error(input::about(
                        &record,
                        message!("editor-faulty", status = status.id()).said(),
                    ));
                    self.outcome = self.outcome.max(Outcome::Faulty);
                }
            }
        }
        Ok(())
    }

    /// Makes puzzles in rounds, for each day that has too few, until the schedule is full.
    pub fn make(&mut self, order: &Order) -> Result<(), Failure> {
        let dates = self.schedule().slots.iter().counts_by(|slot| slot.weekday);
        let sources = |&weekday: &usize| Ok::<_, Failure>((weekday, self.requests(weekday, &order.like)?));
        let mut sources: Vec<_> = dates.keys().sorted().map(sources).try_collect()?;
        let (started, mut batch) = (Instant::now(), self.seed.wrapping_mul(BATCHES_PER_SEED));
        for round in 0..ROUNDS {
            let slots = self.schedule().slots;
            let gaps = slots.iter().filter(|slot| slot.pick.is_none()).map(|slot| slot.weekday).collect_vec();
            // The first round is short, so that a time limit is not spent on the first days alone.
            let choice = if round == 0 { 1 } else { CHOICE };
            for (weekday, requests) in &mut sources {
                // Later rounds look for puzzles that need the day's own techniques.
                let counts = if round == 0 { Candidate::suits } else { Candidate::stretches };
                let good = self.candidates.iter().filter(|one| counts(one, *weekday)).count();
                let lacking = (choice * dates[weekday]).saturating_sub(good);
                let wanted = match round {
                    ..CHOOSY_ROUNDS => lacking,
                    _ if gaps.contains(weekday) => round * dates[weekday],
                    _ => 0,
                };
                let count = wanted.div_ceil(requests.len().max(1));
                for mut request in std::mem::take(requests) {
                    let left = order.time_limit.map(|limit| limit.saturating_sub(started.elapsed()));
                    batch = batch.wrapping_add(1);
                    request.seed = batch;
                    if count == 0 || self.add_batch(&request, count, left)? {
                        requests.push(request);
                    }
                }
            }
        }
        Ok(())
    }

    /// A day's requests that can be met. There must be one.
    fn requests(&self, weekday: usize, like: &Request) -> Result<Vec<Request>, Failure> {
        Generator::new(like).map_err(Failure::new)?;
        let checked =
            self.days.requests(weekday, like).into_iter().map(|one| Generator::new(&one).map(|_| one));
        let (requests, refusals): (Vec<_>, Vec<_>) = checked.partition_result();
        match refusals.first().filter(|_| requests.is_empty()) {
            Some(refusal) => Err(message!(
                "schedule-impossible-day",
                day = Days::name(weekday),
                cause = refusal.reason().clone()
            )
            .into()),
            None => Ok(requests),
        }
    }

    /// Says whether it is worth asking again.
    fn add_batch(
        &mut self,
        request: &Request,
        count: usize,
        time_limit: Option<Duration>,
    ) -> Result<bool, Failure> {
        let (generator, mut records) = (Generator::new(request).map_err(Failure::new)?, vec![]);
        let keep = |puzzle| {
            records.push(Record::from(puzzle));
            Ok(())
        };
        let shortfall = generate::make(generator, count, self.threads, time_limit, keep)?;
        self.add(records).map(|()| shortfall.is_none())
    }
}
