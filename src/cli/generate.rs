//! `generate`: new puzzles.

use std::collections::BTreeMap;
use std::hash::{BuildHasher, RandomState};
use std::io::Write;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use super::Said;
use super::batch::{STACK_BYTES, ThreadArgs};
use super::output::OutputArgs;
use super::{Failure, Outcome, exit, flags, progress};
use crate::{BoxShape, Generator, Kind, Level, Puzzle, Record, Request, Symmetry, Writer, message};

/// Without `--time-limit`, the longest wait for the next puzzle.
const PATIENCE: Duration = Duration::from_secs(60);

#[derive(clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    request: RequestArgs,
    /// How many puzzles to make
    #[arg(short = 'n', long, value_name = "N", default_value = "1")]
    count: usize,
    /// The form of the puzzles [default: text]
    #[arg(long)]
    format: Option<Format>,
    /// Stop after this many seconds, and keep what was found [default: after 60 with nothing new]
    #[arg(long, value_name = "SECONDS", value_parser = flags::seconds)]
    time_limit: Option<Duration>,
    #[command(flatten)]
    output: OutputArgs,
    #[command(flatten)]
    threads: ThreadArgs,
}

/// The flags that say which puzzles to make.
#[derive(clap::Args, Clone, Debug)]
pub(super) struct RequestArgs {
    /// The rules [default: classic, or what --needs calls for]
    #[arg(long)]
    pub kind: Option<Kind>,
    /// The number of rows [default: 9; 5 for futoshiki]
    #[arg(long, value_name = "N")]
    pub size: Option<usize>,
    /// The rows and columns of a box, such as 3x2
    #[arg(long = "box", value_name = "RxC")]
    pub boxes: Option<BoxShape>,
    /// How hard [default: any up to difficult]
    #[arg(long)]
    pub level: Option<Level>,
    /// A technique or family: it and those taught before it solve the puzzle, and without it they do not
    #[arg(long, value_name = "ID")]
    pub needs: Option<String>,
    /// The pattern of the givens
    #[arg(long, default_value = "none")]
    symmetry: Symmetry,
    /// Exactly this many givens [default: as few as the level allows]
    #[arg(long, value_name = "N", alias = "clues")]
    pub givens: Option<usize>,
    /// Exactly this many signs, marks or thermometers
    #[arg(long, value_name = "N")]
    marks: Option<usize>,
    /// The same seed gives the same puzzles [default: random, and printed]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

impl RequestArgs {
    /// The request, with this seed unless `--seed` gave another.
    pub fn with_seed(&self, seed: u64) -> Result<Request, Failure> {
        let box_shape = self.boxes.as_ref().and_then(BoxShape::sides);
        if self.boxes.is_some() && box_shape.is_none() && self.kind != Some(Kind::Futoshiki) {
            return Err(message!("boxless-kind").into());
        }
        let seed = self.seed.unwrap_or(seed);
        let &Self { kind, size, level, symmetry, givens, marks, .. } = self;
        let needs = self.needs.clone();
        Ok(Request { kind, size, box_shape, level, needs, symmetry, givens, marks, seed })
    }

    /// The generator and its seed. Without `--seed` it picks one and says so.
    pub fn generator(&self) -> Result<(Generator, u64), Failure> {
        let request = self.with_seed(RandomState::new().hash_one(()) % 1_000_000)?;
        let generator = Generator::new(&request).map_err(Failure::new)?;
        generator.caution().into_iter().for_each(exit::note);
        if self.seed.is_none() {
            exit::note(message!("random-seed", seed = request.seed.to_string()));
        }
        Ok((generator, request.seed))
    }
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Format {
    /// A drawing that every command can read back
    #[value(alias = "grid")]
    Text,
    /// One line each: the grid, or JSON where a grid would lose a rule
    Line,
    /// One object a line, with the solution, and the level as its label
    Json,
    /// A table with id, puzzle, label and solution
    Csv,
}

impl From<Format> for crate::Format {
    fn from(format: Format) -> Self {
        match format {
            Format::Text => Self::Grid,
            Format::Line => Self::Line,
            Format::Json => Self::Json,
            Format::Csv => Self::Csv,
        }
    }
}

pub(super) fn run(args: Args) -> Result<Outcome, Failure> {
    let (generator, _) = args.request.generator()?;
    let format = args.output.format(args.format, Format::Text)?;
    let mut output = args.output.open(&[])?;
    let columns = ["id", "puzzle", "label", "solution"].map(str::to_owned).to_vec();
    let (writer, mut out, mut made) = (Writer::with_columns(format.into(), columns), vec![], 0);
    writer.header(&mut out);
    let shortfall = make(generator, args.count, args.threads, args.time_limit, |puzzle| {
        made += 1;
        let mut record = Record::from(puzzle);
        record.number = made;
        match writer.write(&record, &mut out) {
            Err(_) if format == Format::Line => Writer::new(crate::Format::Json).write(&record, &mut out),
            written => written,
        }
        .map_err(Failure::new)?;
        Ok(output.write_all(&std::mem::take(&mut out))?)
    })?;
    if made == 0 && shortfall.is_some() {
        output.abandon();
    } else {
        output.write_all(&out)?;
    }
    output.finish()?;
    shortfall.iter().for_each(exit::error);
    Ok(if shortfall.is_some() { Outcome::Faulty } else { Outcome::Done })
}

/// Hands `keep` the first `count` of [`Generator::puzzles`], made on many threads with a progress
/// bar. If it falls short, it says how far it got and why.
pub(super) fn make(
    generator: Generator,
    count: usize,
    threads: ThreadArgs,
    time_limit: Option<Duration>,
    mut keep: impl FnMut(Puzzle) -> Result<(), Failure>,
) -> Result<Option<String>, Failure> {
    let (mut sieve, shared) = (generator.sieve(), Arc::new((generator, AtomicU64::new(0))));
    let (sender, results) = mpsc::sync_channel(64);
    for _ in 0..threads.count() {
        let (sender, shared) = (sender.clone(), shared.clone());
        // Nobody waits for these threads, so a slow attempt cannot hold up the time limit.
        thread::Builder::new().stack_size(STACK_BYTES).spawn(move || {
            loop {
                let index = shared.1.fetch_add(1, Ordering::Relaxed);
                if sender.send((index, shared.0.draw(index))).is_err() {
                    break;
                }
            }
        })?;
    }
    let (started, mut last_found) = (Instant::now(), Instant::now());
    let (mut waiting, mut next, mut made) = (BTreeMap::new(), 0, 0);
    while made < count && sieve.shortfall().is_none() {
        let time_left = match time_limit {
            Some(limit) => limit.saturating_sub(started.elapsed()),
            None => PATIENCE.saturating_sub(last_found.elapsed()),
        };
        // At the limit, what waits behind an unfinished attempt is kept too.
        let result = if time_left.is_zero() {
            let Some((_, result)) = waiting.pop_first() else { break };
            result
        } else if let Some(result) = waiting.remove(&next) {
            next += 1;
            result
        } else {
            match results.recv_timeout(time_left) {
                Ok((index, result)) => drop(waiting.insert(index, result)),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => break,
            }
            continue;
        };
        if let Some(puzzle) = sieve.pass(result) {
            keep(puzzle)?;
            made += 1;
            progress::count(made, Some(count));
            last_found = if time_left.is_zero() { last_found } else { Instant::now() };
        }
    }
    let why = sieve.shortfall().map_or(message!("time-ran-out").said(), |why| why.said());
    Ok((made < count).then(|| message!("made-too-few", made, count, why).said()))
}
