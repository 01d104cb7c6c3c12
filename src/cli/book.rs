//! `book`: a book of puzzles, ready for print on demand.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use chrono::{DateTime, Datelike};

use super::batch::ThreadArgs;
use super::input::{self, Input};
use super::output::{self, OutputArgs};
use super::print::{self, Format};
use super::{Failure, Outcome, exit, flags, generate};
use crate::{Book, Edition, Generator, Kind, Language, Level, Paper, Puzzle, ReadOptions, Record, Symmetry};
use crate::{TeachError, Writer, message};

const MOST_NOTES: usize = 20;

#[derive(clap::Args)]
pub(super) struct Args {
    /// A collection of puzzles, or a book file that ends in .toml [default: new puzzles]
    file: Option<PathBuf>,
    /// The title [default: Sudoku]
    #[arg(long)]
    title: Option<String>,
    /// The name for the title and copyright pages
    #[arg(long)]
    author: Option<String>,
    /// The trim size: inches such as 6x9, or 148x210mm, a5, a4 or letter [default: 6x9; in large print, letter]
    #[arg(long, value_name = "SIZE", alias = "trim")]
    paper: Option<Paper>,
    /// How much wider the inner margin is than the outer [default: 0.25]
    #[arg(long, value_name = "INCHES")]
    gutter: Option<f64>,
    /// One puzzle to a page, and type of 16 points or more
    #[arg(long)]
    large_print: bool,
    /// Puzzles on a page, from 1 to 12 [default: as many as leave room to write]
    #[arg(long, value_name = "N")]
    per_page: Option<usize>,
    /// Answers on a page, from 1 to 30 [default: as many as can be read]
    #[arg(long, value_name = "N")]
    answers_per_page: Option<usize>,
    /// Leave out the hints
    #[arg(long)]
    no_hints: bool,
    /// The chapters [default: all that a collection has, or easy,mild,difficult,fiendish]
    #[arg(long, value_name = "L,…", value_delimiter = ',', alias = "levels", ignore_case = true)]
    level: Vec<Level>,
    /// How many puzzles, shared evenly among the levels that are named [default: all of a collection, or 120]
    #[arg(short = 'n', long, value_name = "N")]
    count: Option<usize>,
    /// The rules of new puzzles [default: classic]
    #[arg(long)]
    kind: Option<Kind>,
    /// The number of rows [default: 9]
    #[arg(long, value_name = "N")]
    size: Option<usize>,
    /// The pattern of the givens in new puzzles [default: half-turn, if they are classic]
    #[arg(long)]
    symmetry: Option<Symmetry>,
    /// Another seed gives other puzzles [default: 1]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Also write the book's puzzles, in order; .json or .csv chooses that form, and else each has a line
    #[arg(long, value_name = "FILE")]
    puzzles_to: Option<PathBuf>,
    /// Write a book file with these choices, to keep and change, and not the book
    #[arg(long, conflicts_with_all = ["puzzles_to", "format"])]
    source: bool,
    /// The form of the result [default: pdf]
    #[arg(long)]
    format: Option<Format>,
    #[command(flatten)]
    output: OutputArgs,
    #[command(flatten)]
    threads: ThreadArgs,
}

fn is_toml(path: &Path) -> bool {
    path.extension().is_some_and(|end| end.eq_ignore_ascii_case("toml"))
}

impl Args {
    /// The book file's choices, and over them those of the flags.
    fn book(&self) -> Result<Book, Failure> {
        let mut book = Book::default();
        match &self.file {
            Some(path) if is_toml(path) => {
                let (text, file) = (input::read_text(path)?, path.display().to_string());
                book = text.parse().map_err(|fault: TeachError| {
                    message!("in-file", file, reason = fault.reason().clone())
                })?;
                book.collection = book.collection.map(|own| path.with_file_name("").join(own));
            }
            other => book.collection.clone_from(other),
        }
        macro_rules! overridden {
            ($($key:ident),*) => {$(book.$key = self.$key.clone().or(book.$key);)*};
        }
        overridden!(
            title,
            author,
            paper,
            gutter,
            per_page,
            answers_per_page,
            count,
            kind,
            size,
            symmetry,
            seed
        );
        (book.large_print, book.no_hints) =
            (self.large_print || book.large_print, self.no_hints || book.no_hints);
        book.language = Some(flags::language()).filter(|&asked| asked != Language::English).or(book.language);
        if !self.level.is_empty() {
            book.levels.clone_from(&self.level);
        }
        let seconds = SystemTime::UNIX_EPOCH.elapsed().map_or(0, |since| since.as_secs() as i64);
        book.year = book.year.or(DateTime::from_timestamp(seconds, 0).map(|now| now.year() as u16));
        let Some(collection) = &book.collection else { return Ok(book.with_new_puzzles()) };
        match [("--kind", book.kind.is_some()), ("--symmetry", book.symmetry.is_some())]
            .iter()
            .find(|flag| flag.1)
        {
            Some(&(flag, _)) => {
                Err(message!("book-flag-for-new", flag, name = collection.display().to_string()).into())
            }
            None => Ok(book),
        }
    }

    fn write_source(&self, mut book: Book, inputs: &[PathBuf]) -> Result<Outcome, Failure> {
        let path = self.output.output.as_deref().filter(|path| *path != Path::new("-"));
        if path.is_some_and(|path| !is_toml(path)) {
            return Err(message!("book-source-only").into());
        }
        book.requests().map_err(Failure::new)?;
        // A book file names its collection from its own folder.
        let folder = std::path::absolute(path.unwrap_or(Path::new("-")))?.with_file_name("");
        let whole = book.collection.map(std::path::absolute).transpose()?;
        book.collection = whole.map(|whole| whole.strip_prefix(folder).unwrap_or(&whole).to_owned());
        book.paper = book.paper.or(Some(book.trim()));
        let mut output = self.output.open(inputs)?;
        output.write_all(book.source().as_bytes())?;
        output.finish().map(|()| Outcome::Done)
    }
}

pub(super) fn run(args: Args) -> Result<Outcome, Failure> {
    let book = args.book()?;
    let inputs: Vec<_> = args.file.iter().chain(&book.collection).cloned().collect();
    if args.source {
        return args.write_source(book, &inputs);
    }
    let (format, mut pages) =
        (print::format(&args.output, args.format, Format::Pdf)?, args.output.open(&inputs)?);
    if format == Format::Pdf {
        print::refuse_terminal(&pages)?;
    }
    let list = OutputArgs { output: args.puzzles_to.clone() };
    let list_format = match list.format(None, crate::Format::Line)? {
        crate::Format::Grid => crate::Format::Line,
        other => other,
    };
    let mut list = args.puzzles_to.as_ref().map(|_| list.open(&inputs)).transpose()?;
    let edition = match &book.collection {
        Some(path) => from_collection(&book, path)?,
        None => book.of(new_puzzles(&book, args.threads)?).map_err(Failure::new)?,
    };
    edition.notes.iter().take(MOST_NOTES).for_each(exit::note);
    if edition.notes.len() > MOST_NOTES {
        exit::note(message!("more-notes", count = edition.notes.len() - MOST_NOTES));
    }
    let bytes = match format {
        Format::Pdf => edition.document.pdf(book.trim()).map_err(Failure::new)?,
        Format::Html => edition.document.html().into_bytes(),
        Format::Markdown => edition.document.markdown().into_bytes(),
    };
    if let Some(list) = &mut list {
        // A line of digits cannot hold a sign or a cage, and a line of JSON can.
        let or_json = |fault| {
            if list_format == crate::Format::Line {
                listed(&edition.puzzles, crate::Format::Json)
            } else {
                Err(fault)
            }
        };
        list.write_all(&listed(&edition.puzzles, list_format).or_else(or_json)?)?;
    }
    pages.write_all(&bytes)?;
    output::finish_all(list.into_iter().chain([pages]))?;
    Ok(if edition.has_faults { Outcome::Faulty } else { Outcome::Done })
}

/// A row that cannot be read is reported, and the book goes on without it.
fn from_collection(book: &Book, path: &Path) -> Result<Edition, Failure> {
    let mut options = ReadOptions::default();
    options.size = book.size;
    let (mut input, mut failure, mut has_bad_rows) = (Input::open(&[path.into()], options)?, None, false);
    let items = std::iter::from_fn(|| input.next().map_err(|cause| failure = Some(cause)).ok().flatten());
    let puzzles = items.filter_map(|item| {
        has_bad_rows |= item.is_err();
        item.inspect_err(|bad| exit::error(exit::report(bad))).ok().map(|record| record.puzzle)
    });
    let edition = book.of(puzzles);
    let mut edition = failure.map_or(edition.map_err(Failure::new), Err)?;
    edition.has_faults |= has_bad_rows;
    Ok(edition)
}

fn new_puzzles(book: &Book, threads: ThreadArgs) -> Result<Vec<Puzzle>, Failure> {
    let mut puzzles = vec![];
    for (request, count) in book.requests().map_err(Failure::new)? {
        // The book itself says if it is short.
        generate::make(Generator::new(&request).map_err(Failure::new)?, count, threads, None, |puzzle| {
            puzzles.push(puzzle);
            Ok(())
        })?;
    }
    Ok(puzzles)
}

fn listed(puzzles: &[Puzzle], format: crate::Format) -> Result<Vec<u8>, Failure> {
    let (writer, mut out) = (Writer::new(format), vec![]);
    writer.header(&mut out);
    for (puzzle, number) in puzzles.iter().cloned().zip(1..) {
        let mut record = Record::from(puzzle);
        record.number = number;
        writer.write(&record, &mut out).map_err(Failure::new)?;
    }
    Ok(out)
}
