//! `generate`: new puzzles.

use std::collections::BTreeMap;
use std::hash::{BuildHasher, RandomState};
use std::io::Write;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use itertools::Itertools;

use super::Said;
use super::batch::{STACK_BYTES, ThreadArgs};
use super::levels::{LevelFlag, Several};
use super::output::OutputArgs;
use super::{Failure, Outcome, exit, flags, progress};
use crate::{BoxShape, Generator, Kind, Level, Puzzle, Record, Request, Sieve, Symmetry, Writer, message};

/// Without `--time-limit`, the longest wait for the next puzzle.
const PATIENCE: Duration = Duration::from_secs(60);

#[derive(clap::Args)]
#[command(mut_arg("level", |level| {
    level.value_name("LEVEL,…").help("How hard; several share the count, in this order [default: any up to difficult]")
}))]
pub(super) struct Args {
    #[command(flatten)]
    request: RequestArgs<Several>,
    /// How many puzzles to make in all [default: one for each level]
    #[arg(short = 'n', long, value_name = "N")]
    count: Option<usize>,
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
pub(super) struct RequestArgs<L: LevelFlag = Level> {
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
    #[arg(long, value_parser = L::parser())]
    pub level: Option<L>,
    /// The seconds that it takes, as `grade` gives them: 300..600, 300.. or ..600
    #[arg(long, value_name = "RANGE", value_parser = effort_range)]
    effort: Option<[Option<u32>; 2]>,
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

impl<L: LevelFlag> RequestArgs<L> {
    /// The request at a level, with this seed unless `--seed` gave another.
    fn at_level(&self, level: Option<Level>, seed: u64) -> Result<Request, Failure> {
        let (box_shape, seed) = (box_shape(self.boxes.as_ref(), self.kind)?, self.seed.unwrap_or(seed));
        let &Self { kind, size, symmetry, givens, marks, .. } = self;
        let (needs, [min_effort, max_effort]) = (self.needs.clone(), self.effort.unwrap_or_default());
        Ok(Request {
            kind,
            size,
            box_shape,
            level,
            needs,
            min_effort,
            max_effort,
            symmetry,
            givens,
            marks,
            seed,
        })
    }

    /// A generator for each level, and their seed. Without `--seed` it picks one and says so.
    fn generators(&self, levels: &[Option<Level>]) -> Result<(Vec<Generator>, u64), Failure> {
        let seed = self.seed.unwrap_or_else(chance);
        let generator = |&level| Generator::new(&self.at_level(level, seed)?).map_err(Failure::new);
        let generators: Vec<_> = levels.iter().map(generator).try_collect()?;
        generators.iter().filter_map(Generator::caution).take(1).for_each(exit::note);
        if self.seed.is_none() {
            tell_seed(seed);
        }
        Ok((generators, seed))
    }
}

impl RequestArgs {
    /// The request, with this seed unless `--seed` gave another.
    pub fn with_seed(&self, seed: u64) -> Result<Request, Failure> {
        self.at_level(self.level, seed)
    }

    /// The generator and its seed. Without `--seed` it picks one and says so.
    pub fn generator(&self) -> Result<(Generator, u64), Failure> {
        self.generators(&[self.level]).map(|(mut one, seed)| (one.remove(0), seed))
    }
}

pub(super) fn box_shape(boxes: Option<&BoxShape>, kind: Option<Kind>) -> Result<Option<[usize; 2]>, Failure> {
    let sides = boxes.and_then(BoxShape::sides);
    if boxes.is_some() && sides.is_none() && kind != Some(Kind::Futoshiki) {
        return Err(message!("boxless-kind").into());
    }
    Ok(sides)
}

fn chance() -> u64 {
    RandomState::new().hash_one(()) % 1_000_000
}

fn tell_seed(seed: u64) {
    exit::note(message!("random-seed", seed = seed.to_string()));
}

/// Without a seed it picks one and says so.
pub(super) fn seed_or_chance(seed: Option<u64>) -> u64 {
    seed.or_else(|| Some(chance()).inspect(|&seed| tell_seed(seed))).unwrap_or_default()
}

/// The least and the most, from `300..600` or `300-600`. Either may be left out.
fn effort_range(text: &str) -> Result<[Option<u32>; 2], String> {
    let bound =
        |part: &str| if part.trim().is_empty() { Some(None) } else { part.trim().parse().ok().map(Some) };
    let parts = text.split_once("..").or_else(|| text.split_once(['-', '–']));
    let bounds = parts.and_then(|(least, most)| Some([bound(least)?, bound(most)?]));
    bounds.filter(|&bounds| bounds != [None, None]).ok_or_else(|| message!("effort-expected").said())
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
    /// The same as a workbook
    Xlsx,
}

impl From<Format> for crate::Format {
    fn from(format: Format) -> Self {
        match format {
            Format::Text => Self::Grid,
            Format::Line => Self::Line,
            Format::Json => Self::Json,
            Format::Csv | Format::Xlsx => Self::Csv,
        }
    }
}

pub(super) fn run(args: Args) -> Result<Outcome, Failure> {
    let levels = args.request.level.iter().flat_map(|several| several.0.iter().copied().map(Some));
    let levels = levels.pad_using(1, |_| None).collect_vec();
    let count = args.count.unwrap_or(levels.len());
    if (1..levels.len()).contains(&count) {
        return Err(message!("generate-few-for-levels", levels = levels.len()).into());
    }
    let (generators, _) = args.request.generators(&levels)?;
    let format = args.output.format(args.format, Format::Text)?;
    let mut output = args.output.open(&[])?;
    output.set_workbook(format == Format::Xlsx)?;
    let columns = ["id", "puzzle", "label", "solution"].map(str::to_owned).to_vec();
    let writer = match format {
        Format::Xlsx => Writer::for_workbook(columns),
        _ => Writer::with_columns(format.into(), columns),
    };
    let (mut out, mut made, mut shortfalls) = (vec![], 0, vec![]);
    writer.header(&mut out);
    let mut keep = |puzzle| {
        made += 1;
        let mut record = Record::from(puzzle);
        record.number = made;
        match writer.write(&record, &mut out) {
            Err(_) if format == Format::Line => Writer::new(crate::Format::Json).write(&record, &mut out),
            written => written,
        }
        .map_err(Failure::new)?;
        Ok(output.write_all(&std::mem::take(&mut out))?)
    };
    let (mut sieve, started) = (generators[0].sieve(), Instant::now());
    for (index, (generator, level)) in generators.into_iter().zip(&levels).enumerate() {
        let (share, levels_left) =
            ((count - index.min(count)).div_ceil(levels.len()), (levels.len() - index) as u32);
        let time = args.time_limit.map(|limit| limit.saturating_sub(started.elapsed()) / levels_left);
        sieve.renew();
        let shortfall = make_through(&mut sieve, generator, share, args.threads, time, &mut keep)?;
        shortfalls.extend(shortfall.map(|text| match level.filter(|_| levels.len() > 1) {
            Some(level) => {
                message!("generate-at-level", level = message!("level-name", level = level.id()), text).said()
            }
            None => text,
        }));
    }
    if made == 0 && !shortfalls.is_empty() {
        output.abandon();
    } else {
        output.write_all(&out)?;
    }
    output.finish()?;
    shortfalls.iter().for_each(exit::error);
    Ok(if shortfalls.is_empty() { Outcome::Done } else { Outcome::Faulty })
}

/// Hands `keep` the first `count` of [`Generator::puzzles`], made on many threads with a progress
/// bar. If it falls short, it says how far it got and why.
pub(super) fn make(
    generator: Generator,
    count: usize,
    threads: ThreadArgs,
    time_limit: Option<Duration>,
    keep: impl FnMut(Puzzle) -> Result<(), Failure>,
) -> Result<Option<String>, Failure> {
    make_through(&mut generator.sieve(), generator, count, threads, time_limit, keep)
}

fn make_through(
    sieve: &mut Sieve,
    generator: Generator,
    count: usize,
    threads: ThreadArgs,
    time_limit: Option<Duration>,
    mut keep: impl FnMut(Puzzle) -> Result<(), Failure>,
) -> Result<Option<String>, Failure> {
    let shared = Arc::new((generator, AtomicU64::new(0)));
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
