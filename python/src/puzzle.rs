//! One puzzle, with whatever came along with it.

use std::sync::Arc;

use pyo3::prelude::*;
use serde::Deserialize;
use serde_json::json;
use whydoku::{Attempt, Format, Picture, PressPicture, Puzzle, ReadOptions, Status};

use crate::settings::{Settings, bad_value};
use crate::{errors, read, worker};

#[pyclass(frozen, module = "whydoku._native")]
pub struct Record(pub Arc<whydoku::Record>);

impl From<whydoku::Record> for Record {
    fn from(record: whydoku::Record) -> Self {
        Self(Arc::new(record))
    }
}

impl Record {
    /// The puzzle, numbered as the command numbers one that has no name, since every result has an id.
    pub fn named(&self) -> Puzzle {
        let puzzle = self.0.puzzle.clone();
        if puzzle.id().is_some() { puzzle } else { puzzle.with_id("1") }
    }
}

#[pymethods]
impl Record {
    #[staticmethod]
    fn parse(py: Python<'_>, text: &str, settings: Settings) -> PyResult<Self> {
        let options = settings.read_options()?;
        let is_unqualified = options.format.is_none() && options.size.is_none() && options.boxes.is_none();
        if let Some(puzzle) = read::plain(text).filter(|_| is_unqualified) {
            return Ok(whydoku::Record::from(puzzle).into());
        }
        let record = only(py, text, options)?;
        errors::warn(py, &record.notes)?;
        Ok(record.into())
    }

    /// The inverse of `state`.
    #[staticmethod]
    fn restore(state: Settings) -> PyResult<Self> {
        let puzzle: Puzzle = state.get("puzzle")?.ok_or_else(|| bad_value("puzzle", "missing"))?;
        let mut record = whydoku::Record::from(puzzle);
        record.symbols = state.or_default("symbols")?;
        record.number = state.get("number")?.unwrap_or(1);
        let attempt: Attempt = state.or_default("position")?;
        record.with_attempt(&attempt).map(Self::from).map_err(|error| errors::read(&error, None))
    }

    /// All that a call depends on, as JSON.
    fn state(&self) -> String {
        let position = self
            .0
            .attempt()
            .map(|Attempt { entries, marks, .. }| json!({ "entries": entries, "marks": marks }));
        json!({ "puzzle": self.0.puzzle, "symbols": self.0.symbols, "position": position, "number": self.0.number }).to_string()
    }

    fn json(&self) -> PyResult<String> {
        errors::json(&self.0.puzzle)
    }

    fn id(&self) -> Option<&str> {
        self.0.puzzle.id()
    }

    fn size(&self) -> usize {
        self.0.puzzle.size()
    }

    fn digits(&self) -> &[u8] {
        self.0.puzzle.givens()
    }

    fn fields(&self) -> Vec<(&str, &str)> {
        self.0.fields().collect()
    }

    fn write(&self, settings: Settings) -> PyResult<String> {
        let format = settings.get("format")?.unwrap_or(Format::Grid);
        // Only what `state` holds is written, so that a copy writes the same.
        let mut puzzle = json!(self.0.puzzle);
        if let Some(fields) = puzzle.as_object_mut()
            && format != Format::Json
            && self.0.id() == self.0.number.to_string()
        {
            // A place in a file is no name.
            fields.shift_remove("id");
        }
        let mut record = whydoku::Record::from(Puzzle::deserialize(puzzle).map_err(errors::write)?);
        record.symbols = self.0.symbols;
        let record = record.with_attempt(&self.0.attempt().unwrap_or_default()).map_err(errors::write)?;
        record.write(format).map_err(errors::write)
    }

    fn svg(&self, settings: Settings) -> PyResult<String> {
        Ok(Picture::of(&self.0.puzzle, &settings.options(self.0.symbols)?).svg())
    }

    /// A picture for print, as PNG or PDF.
    fn press(&self, py: Python<'_>, settings: Settings) -> PyResult<Vec<u8>> {
        let (puzzle, options) = (self.named(), settings.options(self.0.symbols)?);
        let width = settings.within("width_mm", 10.0..=1000.0)?.unwrap_or(80.0);
        let dpi = settings.within("dpi", 36..=4800)?.unwrap_or(300);
        let (is_png, solved): (bool, bool) = (settings.or_default("png")?, settings.or_default("solved")?);
        let file = worker::run(py, move |_| {
            let pair = PressPicture::pair(&puzzle, width, &options).map_err(|status: Status| {
                format!(
                    "only a puzzle with one solution is drawn for print, and this has the status {}",
                    status.id()
                )
            })?;
            let picture = &pair[usize::from(solved)];
            if is_png { picture.png(dpi) } else { picture.pdf() }.map_err(|error| error.to_string())
        })?;
        file.map_err(errors::write)
    }
}

/// The one puzzle in a text. Reading may have to solve it, to tell whether its prose matters.
pub fn only(py: Python<'_>, text: &str, options: ReadOptions) -> PyResult<whydoku::Record> {
    let text = text.to_owned();
    worker::run(py, move |_| whydoku::Reader::new(text.as_bytes(), options).only())?
        .map_err(|error| errors::read(&error, None))
}
