//! New puzzles. Attempts run on many threads and are sifted in order, so a seed gives the command's puzzles.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};
use std::{io, thread};

use pyo3::prelude::*;
use whydoku::{Draw, Generator, Puzzle, Request};

use crate::errors;
use crate::puzzle::Record;
use crate::settings::Settings;
use crate::worker::{self, Cancel};

/// Without a time limit, the longest wait for the next puzzle.
const PATIENCE: Duration = Duration::from_secs(60);
const BETWEEN_CANCEL_CHECKS: Duration = Duration::from_millis(50);

/// The puzzles, and why there are no more if they are too few.
#[pyfunction]
pub fn generate(py: Python<'_>, settings: Settings) -> PyResult<(Vec<Record>, Option<String>)> {
    let request = request(&settings)?;
    let generator =
        worker::run(py, move |_| Generator::new(&request))?.map_err(|error| errors::generate(&error))?;
    let (count, time_limit) = (settings.get("count")?.unwrap_or(1), settings.time_limit()?);
    errors::warn(py, generator.caution())?;
    let draws = draw_on_threads(&generator, settings.threads()?)?;
    let (puzzles, shortfall) =
        worker::run(py, move |cancel| sift(&generator, &draws, count, time_limit, &cancel))?;
    Ok((puzzles.into_iter().map(|puzzle| whydoku::Record::from(puzzle).into()).collect(), shortfall))
}

fn request(settings: &Settings) -> PyResult<Request> {
    let mut request = Request::default();
    request.kind = settings.get("kind")?;
    request.size = settings.get("size")?;
    request.box_shape = settings.get("box")?;
    request.level = settings.get("level")?;
    request.needs = settings.get("needs")?;
    (request.min_effort, request.max_effort) = settings.or_default("effort")?;
    request.symmetry = settings.or_default("symmetry")?;
    request.givens = settings.get("givens")?;
    request.marks = settings.get("marks")?;
    request.seed = settings.or_default("seed")?;
    Ok(request)
}

/// Numbered draws, in any order. Each thread ends with the attempt during which the receiver is dropped.
fn draw_on_threads(generator: &Generator, threads: usize) -> io::Result<Receiver<(u64, Draw)>> {
    let (shared, (sender, draws)) =
        (Arc::new((generator.clone(), AtomicU64::new(0))), mpsc::sync_channel(64));
    for _ in 0..threads {
        let (sender, shared) = (sender.clone(), shared.clone());
        thread::Builder::new().stack_size(worker::STACK_BYTES).spawn(move || {
            let (generator, next) = &*shared;
            let mut indices = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
            indices.try_for_each(|index| sender.send((index, generator.draw(index))).ok())
        })?;
    }
    Ok(draws)
}

fn sift(
    generator: &Generator,
    draws: &Receiver<(u64, Draw)>,
    count: usize,
    time_limit: Option<Duration>,
    cancel: &Cancel,
) -> (Vec<Puzzle>, Option<String>) {
    let (mut sieve, mut puzzles, mut waiting, mut next) = (generator.sieve(), vec![], BTreeMap::new(), 0);
    let (started, mut last_found) = (Instant::now(), Instant::now());
    while puzzles.len() < count && !cancel.load(Ordering::Relaxed) {
        if let Some(reason) = sieve.shortfall() {
            return (puzzles, Some(reason.to_string()));
        } else if time_limit.map_or(last_found.elapsed() >= PATIENCE, |limit| started.elapsed() >= limit) {
            return (puzzles, Some("time ran out; time_limit allows more".into()));
        }
        let Some(draw) = waiting.remove(&next) else {
            waiting.extend(draws.recv_timeout(BETWEEN_CANCEL_CHECKS).ok());
            continue;
        };
        next += 1;
        if let Some(puzzle) = sieve.pass(draw) {
            puzzles.push(puzzle);
            last_found = Instant::now();
        }
    }
    (puzzles, None)
}
