//! Where puzzles come from: files, standard input, or the arguments themselves.

use std::collections::VecDeque;
use std::ffi::{OsStr, OsString};
use std::fs::{self, File};
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};

use super::Failure;
use crate::formats::{BoxShape, Format, Item, Options, PlayerGrid, Reader, Record, settings};
use crate::puzzle::{MAX_SIZE, MIN_SIZE, Puzzle};

const MOST_TEXT_BYTES: u64 = 8 << 20;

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
    pub fn open(&self) -> Result<Input, Failure> {
        Input::open(&self.puzzles, self.reading.options())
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
          value_parser = clap::value_parser!(u8).range(MIN_SIZE as i64..=MAX_SIZE as i64))]
    size: Option<u8>,
    /// The rows and columns of a box, such as 3x2, or none for Futoshiki
    #[arg(long = "box", value_name = "RxC", help_heading = "Reading")]
    boxes: Option<BoxShape>,
    /// The column of a table that holds the puzzles, by name or number
    #[arg(long, value_name = "NAME", help_heading = "Reading")]
    column: Option<String>,
    /// Trust that a link's rules in words, and its decorations, add no rule
    #[arg(long, help_heading = "Reading")]
    ignore_prose: bool,
}

impl ReadingArgs {
    pub fn options(&self) -> Options {
        Options {
            format: self.from,
            size: self.size.map(usize::from),
            boxes: self.boxes.clone().map(|shape| shape.0),
            column: self.column.clone(),
            ignores_prose: self.ignore_prose,
            ..Options::default()
        }
    }
}

/// Reads a player's whole grid for `puzzle`, in any format.
pub(super) fn read_position(argument: &OsStr, puzzle: &Puzzle) -> Result<PlayerGrid, Failure> {
    let options = Options { size: Some(puzzle.size()), ..Options::default() };
    let record = Input::open(&[argument.to_owned()], options)?.only()?;
    record.into_position(puzzle).map_err(Failure::from)
}

/// Reads a small file that a person has edited, in any usual encoding.
pub(super) fn read_text(path: &Path) -> Result<String, String> {
    let mut bytes = vec![];
    let read = File::open(path).and_then(|file| file.take(MOST_TEXT_BYTES + 1).read_to_end(&mut bytes));
    let text = match read {
        Ok(length) if length as u64 > MOST_TEXT_BYTES => {
            Err(format!("it is larger than the limit of {} MB", MOST_TEXT_BYTES >> 20))
        }
        Ok(_) => settings::decode(&bytes).map_err(|fault| fault.to_string()),
        Err(cause) => Err(cause.to_string()),
    };
    text.map_err(|cause| format!("cannot read {}: {cause}", path.display()))
}

/// Keeps a grid that starts with a `-` for a blank from being taken for a flag.
pub(super) fn shield_dashes(argument: OsString) -> OsString {
    let is_grid = |text: &&str| {
        text.starts_with('-') && text.len() >= 16 && !text.contains(|c: char| c.is_ascii_lowercase())
    };
    argument.to_str().filter(is_grid).map(|text| format!(" {text}").into()).unwrap_or(argument)
}

enum Source {
    Standard,
    File(PathBuf),
    Text(String),
}

impl Source {
    fn new(argument: &OsStr) -> Result<Self, Failure> {
        let (path, text) = (Path::new(argument), argument.to_string_lossy());
        match fs::metadata(path) {
            _ if argument == "-" => Ok(Self::Standard),
            Ok(found) if found.is_dir() => {
                Err(Failure::new(format!("{text} is a folder; name the files in it")))
            }
            Ok(_) => Ok(Self::File(path.into())),
            Err(cause) if looks_like_path(&text) => Err(Failure::new(format!("cannot read {text}: {cause}"))),
            Err(_) => Ok(Self::Text(text.into_owned())),
        }
    }

    fn open(&self, options: &Options) -> Result<Reader<'static>, Failure> {
        let (name, bytes): (String, Box<dyn Read + Send>) = match self {
            Self::Standard => ("standard input".into(), Box::new(io::stdin())),
            Self::Text(text) => ("argument".into(), Box::new(io::Cursor::new(text.clone()))),
            Self::File(path) => {
                let name = path.display().to_string();
                let file =
                    File::open(path).map_err(|cause| Failure::new(format!("cannot read {name}: {cause}")))?;
                (name, Box::new(file))
            }
        };
        Ok(Reader::new(bytes, Some(name), options.clone()))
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
    options: Options,
    ahead: VecDeque<Item>,
    paths: Vec<PathBuf>,
    single: bool,
    count: usize,
    total_bytes: Option<u64>,
    finished_bytes: u64,
}

impl Input {
    pub fn open(arguments: &[OsString], options: Options) -> Result<Self, Failure> {
        let mut waiting: VecDeque<Source> =
            arguments.iter().map(|argument| Source::new(argument)).collect::<Result<_, _>>()?;
        if waiting.is_empty() && io::stdin().is_terminal() {
            return Err(Failure::new("give a puzzle: a file, - for standard input, or the grid itself"));
        } else if waiting.is_empty() {
            waiting.push_back(Source::Standard);
        }
        let path = |source: &Source| match source {
            Source::File(path) => Some(path.clone()),
            Source::Standard => Some("/dev/stdin".into()),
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

    /// The one record, for a command that takes no batch.
    pub fn only(mut self) -> Result<Record, Failure> {
        match self.ahead.pop_front() {
            Some(Err(bad)) => Err(bad.error.into()),
            Some(Ok(record)) if self.single => Ok(record),
            _ => Err(Failure::new("the input holds several puzzles, and only one is wanted here")),
        }
    }

    /// The column names of the inputs, before any record is taken. An input that is no table has
    /// `id` and `puzzle`.
    pub fn columns(&self) -> Vec<String> {
        let later = self.waiting.iter().filter(|source| match source {
            Source::File(path) => path.is_file(),
            Source::Text(_) => true,
            Source::Standard => false,
        });
        let later = later.filter_map(|source| source.open(&self.options).ok()?.next());
        let mut columns = vec![];
        self.ahead.iter().for_each(|item| crate::formats::add_columns(item, &mut columns));
        later.for_each(|item| crate::formats::add_columns(&item, &mut columns));
        columns
    }

    /// About how many records there are in all, judged by the bytes of those read so far.
    pub fn expected_count(&self) -> Option<u64> {
        let read = self.finished_bytes + self.reader.as_ref().map_or(0, Reader::bytes_read);
        let total = self.total_bytes.filter(|_| read > 0)?.max(read);
        Some((self.count as f64 * total as f64 / read as f64).ceil() as u64)
    }

    /// The next record. An error means that a file could not be read at all.
    pub fn next(&mut self) -> Result<Option<Item>, Failure> {
        match self.ahead.pop_front() {
            Some(item) => Ok(Some(item)),
            None => self.read(),
        }
    }

    fn read(&mut self) -> Result<Option<Item>, Failure> {
        loop {
            if let Some(reader) = &mut self.reader {
                if let Some(mut item) = reader.next() {
                    self.count += 1;
                    crate::formats::number(&mut item, self.count);
                    return Ok(Some(item));
                }
                if let Some(error) = reader.failure() {
                    return Err(error.into());
                }
                self.finished_bytes += reader.bytes_read();
            }
            self.reader = self.waiting.pop_front().map(|source| source.open(&self.options)).transpose()?;
            if self.reader.is_none() {
                return Ok(None);
            }
        }
    }
}
