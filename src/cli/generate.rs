//! `generate`: new puzzles.

use std::collections::BTreeMap;
use std::hash::{BuildHasher, RandomState};
use std::io::Write;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use super::batch::{STACK_BYTES, ThreadArgs};
use super::output::OutputArgs;
use super::{Failure, Outcome, exit, flags};
use crate::formats::{self, BoxShape, CsvWriter, Record};
use crate::jobs::generate::{Generator, Kind, Request, Symmetry};
use crate::jobs::grade::Level;
use crate::puzzle::{Boxes, Puzzle};

/// Without `--time-limit`, the longest wait for the next puzzle.
const PATIENCE: Duration = Duration::from_secs(60);
const TICK: Duration = Duration::from_millis(200);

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
        let box_shape = match self.boxes {
            Some(BoxShape(Boxes::Rectangles { rows, columns })) => Some([rows, columns]),
            Some(_) if self.kind != Some(Kind::Futoshiki) => {
                return Err(Failure::new("for a puzzle without boxes, use --kind futoshiki"));
            }
            _ => None,
        };
        let seed = self.seed.unwrap_or(seed);
        let &Self { kind, size, level, symmetry, givens, marks, .. } = self;
        let needs = self.needs.clone();
        Ok(Request { kind, size, box_shape, level, needs, symmetry, givens, marks, seed })
    }

    /// The generator and its seed. Without `--seed` it picks one and says so.
    pub fn generator(&self) -> Result<(Generator, u64), Failure> {
        let request = self.with_seed(RandomState::new().hash_one(()) % 1_000_000)?;
        let generator = Generator::new(&request).map_err(Failure::new)?;
        if self.seed.is_none() {
            exit::tell(format_args!("note: --seed {} makes these puzzles again", request.seed));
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

pub(super) fn run(args: Args) -> Result<Outcome, Failure> {
    let (generator, _) = args.request.generator()?;
    let format = args.output.format(args.format, Format::Text)?;
    let mut output = args.output.open(&[])?;
    let table = CsvWriter::new(vec!["id".into(), "puzzle".into()], &["label", "solution"]);
    if format == Format::Csv {
        output.write_all(&table.header())?;
    }
    let mut is_first = true;
    let shortfall = make(generator, args.count, args.threads, args.time_limit, |puzzle| {
        let (record, mut out) = (Record::from(puzzle), vec![]);
        let write = |format| formats::write(&record, format).map(String::into_bytes).map_err(Failure::new);
        match format {
            Format::Text => {
                out.extend((!std::mem::take(&mut is_first)).then_some(b'\n'));
                out.extend(write(formats::Format::Grid)?);
            }
            Format::Line => out = write(formats::Format::Line).or_else(|_| write(formats::Format::Json))?,
            Format::Json => out = write(formats::Format::Json)?,
            Format::Csv => {
                let field = |name| record.puzzle.extra.get(name).and_then(|value| value.as_str());
                table.row(
                    &record,
                    &["label", "solution"].map(|name| field(name).unwrap_or_default()),
                    &mut out,
                );
            }
        }
        Ok(output.write_all(&out)?)
    })?;
    output.finish()?;
    shortfall.iter().for_each(|why| exit::tell(format_args!("error: {why}")));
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
    let (started, mut last_found, mut bar) = (Instant::now(), Instant::now(), None::<ProgressBar>);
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
            match results.recv_timeout(time_left.min(TICK)) {
                Ok((index, result)) => drop(waiting.insert(index, result)),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => break,
            }
            if started.elapsed() > 2 * TICK {
                bar.get_or_insert_with(|| progress_bar(count)).set_position(made as u64);
            }
            continue;
        };
        if let Some(puzzle) = sieve.pass(result) {
            match &bar {
                Some(bar) => bar.suspend(|| keep(puzzle))?,
                None => keep(puzzle)?,
            }
            made += 1;
            last_found = if time_left.is_zero() { last_found } else { Instant::now() };
        }
    }
    let why =
        sieve.shortfall().map_or("time ran out; --time-limit allows more".into(), |why| why.to_string());
    Ok((made < count).then(|| format!("made {made} of {count} puzzles: {why}")))
}

fn progress_bar(count: usize) -> ProgressBar {
    let style = ProgressStyle::with_template("{bar:20} {pos} of {len}  {elapsed}");
    let bar = ProgressBar::new(count as u64).with_finish(ProgressFinish::AndClear);
    bar.with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
}
