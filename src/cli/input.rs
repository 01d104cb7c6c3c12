//! Where puzzles come from: files, standard input, or the arguments themselves.

use std::collections::VecDeque;
use std::ffi::{OsStr, OsString};
use std::fs::{self, File};
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::Said;
use super::{Failure, Outcome, exit, progress};
use crate::{Attempt, BoxShape, ClassList, Format, Puzzle, ReadError, ReadOptions, Reader, Record, message};

/// A record, or the error that stands in its place.
pub(super) type Item = Result<Record, ReadError>;

/// A file whose every row brings a note would bury the results.
const MOST_NOTES: usize = 20;

/// The puzzles of a command that takes any number of them.
#[derive(clap::Args, Clone, Debug)]
pub(super) struct InputArgs {
    /// A file, - for standard input, or the puzzle itself, in any format
    #[arg(value_name = "PUZZLE")]
    pub puzzles: Vec<OsString>,
    #[command(flatten)]
    pub reading: ReadingArgs,
}

impl InputArgs {
    pub fn open(&self, time_limit: Option<Duration>) -> Result<Input, Failure> {
        self.reading.open(&self.puzzles, time_limit)
    }
}

/// Flags that settle what the input alone leaves open.
#[derive(clap::Args, Clone, Debug, Default)]
pub(super) struct ReadingArgs {
    /// Read this format and no other; `convert --help` lists them
    #[arg(long, value_name = "FORMAT", hide_possible_values = true, help_heading = "Reading")]
    from: Option<Format>,
    /// The number of rows in each grid, where the text could be read two ways
    #[arg(long, value_name = "N", help_heading = "Reading",
          value_parser = clap::value_parser!(u8).range(*Puzzle::SIZES.start() as i64..=*Puzzle::SIZES.end() as i64))]
    size: Option<u8>,
    /// The rows and columns of a box, such as 3x2, or none for Futoshiki
    #[arg(long = "box", value_name = "RxC", help_heading = "Reading")]
    boxes: Option<BoxShape>,
    /// The column of a table that holds the puzzles, by name or number
    #[arg(long, value_name = "NAME", help_heading = "Reading")]
    column: Option<String>,
    /// The one sheet of a workbook to read, by name or number [default: all that are not hidden]
    #[arg(long, value_name = "NAME", help_heading = "Reading")]
    sheet: Option<String>,
    /// Trust that words, colours, drawings and unknown fields add no rule
    #[arg(long, help_heading = "Reading")]
    ignore_prose: bool,
}

impl ReadingArgs {
    pub fn options(&self) -> ReadOptions {
        let mut options = ReadOptions::default();
        (options.format, options.size, options.boxes) =
            (self.from, self.size.map(usize::from), self.boxes.clone());
        (options.column, options.ignores_prose) = (self.column.clone(), self.ignore_prose);
        options.sheet = self.sheet.clone();
        options
    }

    /// Reading solves a puzzle that has prose, and may use a little of a time limit for that.
    pub fn open(&self, puzzles: &[OsString], time_limit: Option<Duration>) -> Result<Input, Failure> {
        let mut options = self.options();
        options.time_limit = time_limit.map(|limit| limit.min(Duration::from_millis(200)));
        Input::open(puzzles, options)
    }
}

/// Reads a player's whole grid for `puzzle`, in any format.
pub(super) fn read_position(argument: &OsStr, puzzle: &Puzzle) -> Result<Attempt, Failure> {
    let mut options = ReadOptions::default();
    // The rules are the puzzle's business.
    (options.size, options.ignores_prose) = (Some(puzzle.size()), true);
    let record = Source::new(argument)?.reader(&options)?.only()?;
    if record.is_from_picture() {
        record.notes.iter().for_each(|text| exit::note(message!("about-position", text = text.said())));
    }
    Ok(record.attempt_at(puzzle)?)
}

/// The name and the bytes of a file, or of standard input for `-`.
pub(super) fn open_file(path: &Path) -> Result<(String, Box<dyn Read + Send>), Failure> {
    if path == Path::new("-") {
        if io::stdin().is_terminal() {
            // It would be drawn over what is being typed.
            progress::stop();
        }
        return Ok((message!("standard-input").said(), Box::new(io::stdin())));
    }
    let name = path.display().to_string();
    if path.is_dir() {
        return Err(message!("input-is-folder", name).into());
    }
    let file =
        File::open(path).map_err(|cause| message!("cannot-read", name = &name, cause = cause.to_string()))?;
    Ok((name, Box::new(file)))
}

/// Reads a small file that a person has edited, in any usual encoding.
pub(super) fn read_text(path: &Path) -> Result<String, Failure> {
    let (name, bytes) = open_file(path)?;
    Ok(crate::read_text(bytes).map_err(|error| error.in_file(&name))?)
}

/// Reads the pupils of a class list, and tells of the lines that were taken for none.
pub(super) fn read_names(path: &Path, column: Option<&str>) -> Result<Vec<String>, Failure> {
    let (name, bytes) = open_file(path)?;
    let ClassList { names, notes, .. } =
        ClassList::read(bytes, column).map_err(|error| error.in_file(&name))?;
    notes
        .into_iter()
        .take(MOST_NOTES)
        .for_each(|reason| exit::note(message!("in-file", file = &name, reason)));
    Ok(names)
}

/// Keeps a grid that starts with a `-` for a blank from being taken for a flag.
pub(super) fn shield_dashes(argument: OsString) -> OsString {
    let is_grid = |text: &&str| {
        text.starts_with('-') && text.len() >= 16 && !text.contains(|c: char| c.is_ascii_lowercase())
    };
    argument.to_str().filter(is_grid).map(|text| format!(" {text}").into()).unwrap_or(argument)
}

enum Source {
    File(PathBuf),
    Text(String),
}

impl Source {
    fn new(argument: &OsStr) -> Result<Self, Failure> {
        let (path, text) = (Path::new(argument), argument.to_string_lossy());
        match fs::metadata(path) {
            _ if argument == "-" => Ok(Self::File(path.into())),
            Ok(found) if found.is_dir() => Err(message!("input-is-folder", name = &*text).into()),
            Ok(_) => Ok(Self::File(path.into())),
            Err(cause) if looks_like_path(&text) => {
                Err(message!("cannot-read", name = &*text, cause = cause.to_string()).into())
            }
            Err(_) => Ok(Self::Text(text.into_owned())),
        }
    }

    fn reader(&self, options: &ReadOptions) -> Result<Reader<'static>, Failure> {
        let (name, bytes) = match self {
            Self::Text(text) => {
                (message!("the-argument").said(), Box::new(io::Cursor::new(text.clone())) as _)
            }
            Self::File(path) => open_file(path)?,
        };
        Ok(Reader::new(bytes, options.clone()).named(name))
    }
}

/// Whether an argument that names no file was meant to: it has words in it, and is no puzzle.
fn looks_like_path(text: &str) -> bool {
    let has_word = text.as_bytes().windows(3).any(|run| run.iter().all(u8::is_ascii_lowercase));
    has_word && !text.contains(['\n', '{', '<', '>', ':', '?', '=']) && text.parse::<Puzzle>().is_err()
}

/// The records of every input, read as they are asked for and numbered from 1.
pub(super) struct Input {
    waiting: VecDeque<Source>,
    reader: Option<Reader<'static>>,
    options: ReadOptions,
    ahead: VecDeque<Item>,
    paths: Vec<PathBuf>,
    single: bool,
    count: usize,
    notes: usize,
    total_bytes: Option<u64>,
    finished_bytes: u64,
}

impl Input {
    pub fn open(arguments: &[OsString], options: ReadOptions) -> Result<Self, Failure> {
        let mut waiting: VecDeque<Source> =
            arguments.iter().map(|argument| Source::new(argument)).collect::<Result<_, _>>()?;
        if waiting.is_empty() && io::stdin().is_terminal() {
            return Err(message!("no-input").into());
        } else if waiting.is_empty() {
            waiting.push_back(Source::File("-".into()));
        }
        let path = |source: &Source| match source {
            Source::File(path) if path == "-" => Some("/dev/stdin".into()),
            Source::File(path) => Some(path.clone()),
            Source::Text(_) => None,
        };
        let paths: Vec<PathBuf> = waiting.iter().filter_map(path).collect();
        let length = |path| fs::metadata(path).ok().filter(fs::Metadata::is_file).map(|found| found.len());
        let mut input = Self {
            total_bytes: paths.iter().map(length).sum(),
            waiting,
            reader: None,
            options,
            ahead: VecDeque::new(),
            paths,
            single: false,
            count: 0,
            notes: 0,
            finished_bytes: 0,
        };
        for _ in 0..2 {
            let item = input.read()?;
            input.ahead.extend(item);
        }
        input.single = input.ahead.len() == 1;
        Ok(input)
    }

    /// Whether the inputs hold exactly one puzzle, good or bad.
    pub fn is_single(&self) -> bool {
        self.single
    }

    /// The files that are read, which the output must not replace.
    pub fn paths(&self) -> &[PathBuf] {
        &self.paths
    }

    /// The first record, before any is taken.
    pub fn first(&self) -> Option<&Item> {
        self.ahead.front()
    }

    /// The column names of the inputs, before any record is taken. An input that is no table has
    /// `id` and `puzzle`.
    pub fn columns(&self) -> Vec<String> {
        // A pipe cannot be read twice.
        let later =
            self.waiting.iter().filter(|source| !matches!(source, Source::File(path) if !path.is_file()));
        let later: Vec<Item> = later.filter_map(|source| source.reader(&self.options).ok()?.next()).collect();
        crate::columns(self.ahead.iter().chain(&later))
    }

    /// About how many records there are in all, judged by the bytes of those read so far.
    pub fn expected_count(&self) -> Option<usize> {
        let read = self.finished_bytes + self.reader.as_ref().map_or(0, Reader::bytes_read);
        let total = self.total_bytes.filter(|_| read > 0)?.max(read);
        Some((self.count as f64 * total as f64 / read as f64).ceil() as usize)
    }

    /// The next record. An error means that a file could not be read at all.
    pub fn next(&mut self) -> Result<Option<Item>, Failure> {
        match self.ahead.pop_front() {
            Some(item) => Ok(Some(item)),
            None => self.read(),
        }
    }

    /// Every good record. The bad rows are shown, and make the outcome worse; with no others, they fail.
    pub fn all(&mut self) -> Result<(Vec<Record>, Outcome), Failure> {
        let (mut records, mut bad) = (vec![], vec![]);
        while let Some(item) = self.next()? {
            item.map_or_else(|error| bad.push(error), |record| records.push(record));
        }
        let last = bad.pop_if(|_| records.is_empty());
        bad.iter().for_each(|error| exit::error(exit::report(error)));
        last.map_or(Ok((records, if bad.is_empty() { Outcome::Done } else { Outcome::Refused })), |last| {
            Err(last.into())
        })
    }

    fn read(&mut self) -> Result<Option<Item>, Failure> {
        loop {
            let next = self.reader.as_mut().and_then(Reader::next);
            self.reader.iter_mut().flat_map(Reader::take_notes).for_each(exit::note);
            match next {
                Some(Err(error)) if error.is_fatal() => return Err(error.into()),
                Some(item) => {
                    self.count += 1;
                    item.iter().for_each(|record| self.tell_notes(record));
                    return Ok(Some(item));
                }
                None => self.finished_bytes += self.reader.take().map_or(0, |reader| reader.bytes_read()),
            }
            let Some(source) = self.waiting.pop_front() else { return Ok(None) };
            self.reader = Some(source.reader(&self.options)?.numbered_from(self.count + 1));
        }
    }

    fn tell_notes(&mut self, record: &Record) {
        for text in &record.notes {
            // What was read from a picture is always shown, since it may be wrong.
            self.notes += usize::from(!record.is_from_picture());
            if self.notes <= MOST_NOTES || record.is_from_picture() {
                exit::note(about(record, text.said()));
            }
        }
    }
}

impl Drop for Input {
    fn drop(&mut self) {
        if self.notes > MOST_NOTES {
            exit::note(message!("more-notes", count = self.notes - MOST_NOTES));
        }
    }
}

/// A remark that names its puzzle.
pub(super) fn about(record: &Record, text: String) -> crate::Message {
    message!("about-puzzle", id = record.id().escape_debug().to_string(), text)
}
