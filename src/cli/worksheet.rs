//! `worksheet`: pages of puzzles to print, with a key.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use super::batch::ThreadArgs;
use super::generate::{self, RequestArgs};
use super::input::{self, Input};
use super::print::PrintArgs;
use super::{Failure, Outcome, Said, exit, flags};
use crate::{Level, Message, Puzzle, ReadOptions, Symbols, TeachError, TeachErrorKind, Worksheet, message};

/// Beyond this a document outgrows a printer, and then the memory.
const MOST_PUZZLES: usize = 5_000;

#[derive(clap::Args)]
pub(super) struct Args {
    /// Files or puzzles to print; - reads standard input [default: new puzzles]
    #[arg(value_name = "PUZZLES", conflicts_with_all = ["kind", "level", "needs", "symmetry", "givens", "marks"])]
    puzzles: Vec<OsString>,
    #[command(flatten)]
    request: RequestArgs,
    /// How many puzzles, for each pupil of a class [default: 6 new ones, 2 in a class, 1 for a child in one, or all in the files]
    #[arg(short = 'n', long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..))]
    count: Option<u16>,
    /// Puzzles on a page, from 1 to 12 [default: as many as leave room to write]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=12))]
    per_page: Option<u8>,
    /// The heading of the sheet [default: Sudoku]
    #[arg(long)]
    title: Option<String>,
    /// What stands for the digits [default: digits, or as the puzzles were typed]
    #[arg(long)]
    symbols: Option<Symbols>,
    /// Print a hint under each puzzle, for the place where a solver sticks
    #[arg(long)]
    hints: bool,
    /// For young children: one large 4x4 starter to a page, in shapes to colour, unless other flags say otherwise
    #[arg(long)]
    children: bool,
    /// Add tiles to cut out, which fit the empty cells
    #[arg(long)]
    tiles: bool,
    #[command(flatten)]
    names: NamesArgs,
    /// Trust that words, colours, drawings and unknown fields in the files add no rule
    #[arg(long, requires = "puzzles")]
    ignore_prose: bool,
    /// Stop looking for puzzles after this many seconds, and print those that were found
    #[arg(long, value_name = "SECONDS", value_parser = flags::seconds)]
    time_limit: Option<Duration>,
    #[command(flatten)]
    threads: ThreadArgs,
    #[command(flatten)]
    print: PrintArgs,
}

#[derive(clap::Args)]
pub(super) struct NamesArgs {
    /// A sheet for each of this many pupils, with different puzzles of equal difficulty
    #[arg(long, value_name = "N", alias = "class-set", value_parser = clap::value_parser!(u16).range(1..))]
    class: Option<u16>,
    /// Like --class, for the pupils in this file: one name a line, or a table with a Name column
    #[arg(long, value_name = "FILE", conflicts_with = "class")]
    pub names: Option<PathBuf>,
    /// The column of --names that holds the names, by heading or number
    #[arg(long, value_name = "NAME", requires = "names")]
    names_column: Option<String>,
}

impl NamesArgs {
    pub fn pupils(&self) -> Result<Vec<String>, Failure> {
        let Some(path) = &self.names else {
            return Ok(vec![String::new(); self.class.map_or(0, usize::from)]);
        };
        input::read_names(path, self.names_column.as_deref())
    }
}

pub(super) fn run(args: Args) -> Result<Outcome, Failure> {
    let pupils = args.names.pupils()?;
    let input = (!args.puzzles.is_empty()).then(|| Input::open(&args.puzzles, args.reading())).transpose()?;
    let sources = input.iter().flat_map(Input::paths).chain(&args.names.names).cloned().collect::<Vec<_>>();
    let printer = args.print.open(&sources)?;
    let (mut puzzles, mut typed, mut shortfall) = (vec![], Symbols::Digits, None);
    let sheets = pupils.len().max(1);
    let each = match (args.count, &input) {
        (Some(count), _) => usize::from(count),
        (None, Some(_)) => 0,
        (None, None) if !pupils.is_empty() && args.children => args.per_page.map_or(1, usize::from),
        (None, None) if !pupils.is_empty() || args.tiles => 2,
        (None, None) => args.per_page.map_or(if args.children { 4 } else { 6 }, usize::from),
    };
    let wanted = each * sheets;
    let too_many = || Failure::new(message!("worksheet-too-many", most = MOST_PUZZLES));
    if wanted > MOST_PUZZLES {
        return Err(too_many());
    }
    if let Some(mut input) = input {
        while (wanted == 0 || puzzles.len() < wanted)
            && let Some(item) = input.next()?
        {
            let record = item?;
            typed = record.symbols;
            puzzles.push(record.puzzle);
            if puzzles.len() > MOST_PUZZLES {
                return Err(too_many());
            }
        }
        if puzzles.len() < wanted {
            exit::note(message!("worksheet-few-in-files", found = puzzles.len(), wanted));
        }
    } else {
        shortfall = args.make(wanted, !pupils.is_empty(), &mut puzzles)?;
    }
    if let Some(why) = shortfall.as_ref().filter(|_| puzzles.len() < sheets) {
        return Err(Failure::new(why));
    }
    let mut sheet = Worksheet::default();
    sheet.symbols = args.symbols.unwrap_or(if args.children { Symbols::Outlines } else { typed });
    (sheet.language, sheet.children) = (flags::language(), args.children);
    sheet.per_page = args.per_page.map(usize::from);
    (sheet.title, sheet.hints, sheet.tiles, sheet.pupils) =
        (args.title.clone(), args.hints, args.tiles, pupils);
    printer.print(sheet.of(&puzzles).map_err(|fault| Failure::new(advised(&fault)))?)?;
    shortfall.iter().for_each(exit::error);
    Ok(if shortfall.is_some() { Outcome::Faulty } else { Outcome::Done })
}

fn advised(fault: &TeachError) -> Message {
    let cause = fault.reason().clone();
    if fault.kind() == TeachErrorKind::FaultyPuzzle { message!("worksheet-faulty", cause) } else { cause }
}

impl Args {
    fn reading(&self) -> ReadOptions {
        let mut options = ReadOptions::default();
        (options.size, options.boxes, options.ignores_prose) =
            (self.request.size, self.request.boxes.clone(), self.ignore_prose);
        options
    }

    /// Makes the puzzles, and says why if they are too few.
    fn make(
        &self,
        wanted: usize,
        is_class: bool,
        puzzles: &mut Vec<Puzzle>,
    ) -> Result<Option<String>, Failure> {
        let mut asked = self.request.clone();
        if self.children && asked.boxes.is_none() {
            asked.size.get_or_insert(4);
        }
        if asked.needs.is_none()
            && asked.givens.is_none()
            && (self.children || is_class && asked.kind.is_none())
        {
            asked.level.get_or_insert(if self.children { Level::Starter } else { Level::Easy });
        }
        let (generator, seed) = asked.generator()?;
        // A class gets the most alike of a larger pool.
        let pool = if is_class { 3 * wanted } else { wanted };
        let shortfall = generate::make(generator, pool, self.threads, self.time_limit, |puzzle| {
            puzzles.push(puzzle);
            Ok(())
        })?;
        if !is_class {
            return Ok(shortfall);
        }
        let rearranged;
        (*puzzles, rearranged) = Worksheet::class_set(puzzles, wanted, seed);
        if rearranged > 0 {
            exit::note(message!("worksheet-rearranged", count = rearranged));
        }
        Ok((puzzles.len() < wanted).then(|| message!("worksheet-short", made = puzzles.len(), wanted).said()))
    }
}
