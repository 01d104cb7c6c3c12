//! The puzzles of a file, a few at a time.

use std::fs::File;
use std::io::{self, Cursor, Read};
use std::path::PathBuf;
use std::sync::atomic::Ordering;
use std::sync::{Arc, Mutex, PoisonError};

use pyo3::prelude::*;
use whydoku::Puzzle;

use crate::puzzle::Record;
use crate::settings::{Settings, bad_value};
use crate::{errors, worker};

/// Enough that starting a thread for them costs little.
const RECORDS_AT_ONCE: usize = 1024;

#[pyclass(frozen, module = "whydoku._native")]
pub struct Reader {
    pub records: Arc<Mutex<whydoku::Reader<'static>>>,
    pub name: Option<String>,
}

/// A record, or the exception that stands in its place.
#[derive(IntoPyObject)]
enum Item {
    Good(Record),
    Bad(PyErr),
}

impl Reader {
    fn new(bytes: impl Read + Send + 'static, name: Option<String>, settings: &Settings) -> PyResult<Self> {
        let mut records = whydoku::Reader::new(bytes, settings.read_options()?).numbered_from(1);
        if let Some(name) = &name {
            records = records.named(name);
        }
        Ok(Self { records: Arc::new(Mutex::new(records)), name })
    }
}

#[pymethods]
impl Reader {
    #[staticmethod]
    fn of_file(py: Python<'_>, path: PathBuf, settings: Settings) -> PyResult<Self> {
        // A pipe makes both the opening and the first bytes wait.
        worker::run(py, move |_| {
            let name = path.display().to_string();
            let with_name = |cause: io::Error| io::Error::new(cause.kind(), format!("{name}: {cause}"));
            if name.contains('\0') {
                return Err(bad_value("source", "a path cannot hold a null character"));
            } else if path.is_dir() {
                return Err(with_name(io::ErrorKind::IsADirectory.into()).into());
            }
            let file = File::open(&path).map_err(with_name)?;
            Self::new(file, Some(name), &settings)
        })?
    }

    #[staticmethod]
    fn of_bytes(bytes: &[u8], name: Option<String>, settings: Settings) -> PyResult<Self> {
        Self::new(Cursor::new(bytes.to_vec()), name, &settings)
    }

    /// The next few items, each with its notes and whether it ends the file. At the end there are none.
    fn take(&self, py: Python<'_>) -> PyResult<Vec<(Item, Vec<String>, bool)>> {
        let records = self.records.clone();
        let (items, notes) = worker::run(py, move |cancel| {
            let mut records = records.lock().unwrap_or_else(PoisonError::into_inner);
            let next = records.by_ref().take(RECORDS_AT_ONCE);
            (next.take_while(|_| !cancel.load(Ordering::Relaxed)).collect::<Vec<_>>(), records.take_notes())
        })?;
        errors::warn(py, notes)?;
        let item = |item: Result<whydoku::Record, whydoku::ReadError>| match item {
            Ok(record) => {
                let notes = notes_about(&record).collect();
                (Item::Good(record.into()), notes, false)
            }
            Err(error) => (Item::Bad(errors::read(&error, self.name.as_deref())), vec![], error.is_fatal()),
        };
        Ok(items.into_iter().map(item).collect())
    }
}

pub fn notes_about(record: &whydoku::Record) -> impl Iterator<Item = String> {
    let about = move |note| {
        whydoku::message!("about-puzzle", id = record.id().escape_debug().to_string(), text = note)
    };
    record.notes.iter().cloned().map(about).map(|note| note.to_string())
}

/// The commonest rows by far: a small grid of digits and dots, or a 9x9 one, perhaps with a comment. To start
/// a reader for each would take longer than to rate it.
pub fn plain(text: &str) -> Option<Puzzle> {
    let line = text.trim_end_matches(['\r', '\n']).as_bytes();
    let (cells, comment) = line.split_at(line.len().min(81));
    // With one of these it may be a table, or more than one line.
    let is_comment =
        matches!(comment, [] | [b' ' | b'#', ..]) && !comment.iter().any(|byte| b",;|\t\r\n".contains(byte));
    let size = [9, 6, 4].into_iter().find(|size| size * size == cells.len()).filter(|_| is_comment)?;
    let is_plain = cells.iter().fold(true, |plain, &cell| plain & (cell.is_ascii_digit() | (cell == b'.')));
    let givens = || cells.iter().map(|cell| cell.saturating_sub(b'0')).collect::<Vec<_>>();
    is_plain.then(|| Puzzle::builder(size).givens(givens()).build().ok())?
}
