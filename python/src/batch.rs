//! Grades many puzzles on many threads.

use std::sync::atomic::Ordering;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedStr;
use pyo3::types::PyString;
use rayon::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};
use whydoku::{Options, Puzzle, ReadError, ReadOptions, Symbols};

use crate::errors;
use crate::grader::Grader;
use crate::puzzle::Record;
use crate::read::{self, Reader};
use crate::rows::{Row, Rows};
use crate::settings::Settings;
use crate::worker::{self, Cancel};

/// A batch whose every row brings a note would bury the results.
const MOST_NOTES: usize = 20;
const ROWS_BETWEEN_SIGNAL_CHECKS: usize = 4096;

enum Source {
    Text(PyBackedStr),
    Read(Arc<whydoku::Record>),
    /// An id, and why the row is no puzzle.
    Bad(Box<(Option<String>, String)>),
}

struct Batch {
    grader: Grader,
    options: Options,
    reading: ReadOptions,
    pool: ThreadPool,
    notes: Mutex<Vec<String>>,
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Batch {
    fn new(settings: &Settings, most_rows: usize) -> PyResult<Self> {
        let pool = ThreadPoolBuilder::new().num_threads(settings.threads()?.min(most_rows.max(1)));
        let pool = pool.stack_size(worker::STACK_BYTES).build();
        Ok(Self {
            grader: Grader::new(settings)?,
            options: settings.options(Symbols::Digits)?,
            reading: settings.read_options()?,
            pool: pool.map_err(|cause| PyRuntimeError::new_err(cause.to_string()))?,
            notes: Mutex::default(),
        })
    }

    /// The rows in order, and the notes. A thread takes one item at a time, since one puzzle can take a
    /// million times as long as the next.
    fn run<T: Send>(
        mut self,
        items: impl Iterator<Item = T> + Send,
        cancel: &Cancel,
        row: impl Fn(&Self, usize, T) -> Row + Sync,
    ) -> (Vec<Row>, Vec<String>) {
        self.options = self.options.cancelled_by(cancel.clone());
        let rows = Mutex::new(Vec::with_capacity(items.size_hint().0));
        let items = items.take_while(|_| !cancel.load(Ordering::Relaxed)).enumerate();
        let keep = |(index, item)| {
            let row = row(&self, index, item);
            let mut rows = lock(&rows);
            if rows.len() <= index {
                rows.resize_with(index + 1, || Row { id: None, result: Err(String::new()) });
            }
            rows[index] = row;
        };
        self.pool.install(|| items.par_bridge().for_each(keep));
        let rows = rows.into_inner().unwrap_or_else(PoisonError::into_inner);
        (rows, self.notes.into_inner().unwrap_or_else(PoisonError::into_inner))
    }

    fn graded(&self, puzzle: &Puzzle) -> Row {
        Row { id: puzzle.id().map(Box::from), result: Ok(self.grader.grade(puzzle, &self.options)) }
    }

    fn of_record(&self, record: Result<whydoku::Record, ReadError>) -> Row {
        match record {
            Ok(record) => {
                if !record.notes.is_empty() {
                    let mut notes = lock(&self.notes);
                    let room = MOST_NOTES - notes.len();
                    notes.extend(read::notes_about(&record).take(room));
                }
                self.graded(&record.puzzle)
            }
            Err(error) => Row {
                id: Some(error.id()).filter(|id| !id.is_empty()).map(Box::from),
                result: Err(error.to_string()),
            },
        }
    }

    fn of_source(&self, index: usize, source: &Source) -> Row {
        match source {
            Source::Read(record) => self.graded(&record.puzzle),
            Source::Bad(bad) => Row { id: bad.0.as_deref().map(Box::from), result: Err(bad.1.clone()) },
            Source::Text(text) => match read::plain(text) {
                Some(puzzle) => self.graded(&puzzle),
                None => {
                    let reader = whydoku::Reader::new(text.as_bytes(), self.reading.clone());
                    self.of_record(reader.numbered_from(index + 1).only())
                }
            },
        }
    }
}

/// `prepare` turns what is no plain string into a string, a `Record`, or a pair of an id and an error.
fn source(item: Bound<'_, PyAny>, prepare: &Bound<'_, PyAny>) -> PyResult<Source> {
    let text = |item: &Bound<'_, PyAny>| item.cast::<PyString>().ok()?.extract().ok().map(Source::Text);
    if let Some(text) = text(&item) {
        return Ok(text);
    }
    let item = prepare.call1((item,))?;
    match item.cast::<Record>() {
        Ok(record) => Ok(Source::Read(record.get().0.clone())),
        Err(_) => text(&item).map_or_else(|| Ok(Source::Bad(Box::new(item.extract()?))), Ok),
    }
}

#[pyfunction]
pub fn grade_many(
    puzzles: &Bound<'_, PyAny>,
    prepare: &Bound<'_, PyAny>,
    settings: Settings,
) -> PyResult<Rows> {
    let (py, mut sources) = (puzzles.py(), vec![]);
    for item in puzzles.try_iter()? {
        if sources.len() % ROWS_BETWEEN_SIGNAL_CHECKS == 0 {
            // Lets Python's other threads have a turn.
            py.detach(|| ());
            py.check_signals()?;
        }
        sources.push(source(item?, prepare)?);
    }
    let batch = Batch::new(&settings, sources.len())?;
    // The sources come back, since Python's strings are freed fastest by the thread that has its lock.
    let ((rows, notes), _sources) =
        worker::run(py, move |cancel| (batch.run(sources.iter(), &cancel, Batch::of_source), sources))?;
    errors::warn(py, notes)?;
    Ok(Rows(rows))
}

/// The puzzles go from the file to the threads, and none becomes a Python object.
#[pyfunction]
pub fn grade_file(py: Python<'_>, reader: &Reader, settings: Settings) -> PyResult<Rows> {
    let (batch, records) = (Batch::new(&settings, usize::MAX)?, reader.records.clone());
    let graded = worker::run(py, move |cancel| {
        let (mut records, mut fatal) = (lock(&records), None);
        let items = records.by_ref().map_while(|record| match record {
            Err(error) if error.is_fatal() => {
                fatal = Some(error);
                None
            }
            record => Some(record),
        });
        let (rows, mut notes) = batch.run(items, &cancel, |batch, _, record| batch.of_record(record));
        notes.extend(records.take_notes().iter().map(ToString::to_string));
        fatal.map_or(Ok((rows, notes)), Err)
    })?;
    let (rows, notes) = graded.map_err(|error| errors::read(&error, reader.name.as_deref()))?;
    errors::warn(py, notes)?;
    Ok(Rows(rows))
}
