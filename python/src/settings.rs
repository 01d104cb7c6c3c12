//! Keyword arguments, turned into the library's options. A fault names its argument.

use std::fmt::Display;
use std::num::NonZero;
use std::ops::RangeInclusive;
use std::str::FromStr;
use std::sync::LazyLock;
use std::thread;
use std::time::Duration;

use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};
use whydoku::{Language, Options, Pipeline, Puzzle, ReadOptions, Symbols, Voice};

const MOST_THREADS: usize = 1024;
/// Reading solves a puzzle that has prose, and may use this much of a time limit for that.
const MOST_READING_TIME: Duration = Duration::from_millis(200);

/// Arguments by name, from a JSON object. Null stands for the default.
pub struct Settings(Map<String, Value>);

impl FromPyObject<'_, '_> for Settings {
    type Error = PyErr;

    fn extract(json: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        serde_json::from_str(json.extract()?).map(Self).map_err(|cause| bad_value("an argument", cause))
    }
}

pub fn bad_value(name: &str, cause: impl Display) -> PyErr {
    PyValueError::new_err(format!("{name}: {cause}"))
}

impl Settings {
    pub fn get<T: DeserializeOwned>(&self, name: &str) -> PyResult<Option<T>> {
        Option::deserialize(self.0.get(name).unwrap_or(&Value::Null)).map_err(|cause| {
            // Serde tells a wrong type from a wrong value only in its words.
            match cause.to_string().strip_prefix("invalid type: ") {
                Some(cause) => PyTypeError::new_err(format!("{name}: got {cause}")),
                None => bad_value(name, cause),
            }
        })
    }

    pub fn or_default<T: DeserializeOwned + Default>(&self, name: &str) -> PyResult<T> {
        self.get(name).map(Option::unwrap_or_default)
    }

    pub fn parsed<T: FromStr<Err: Display>>(&self, name: &str) -> PyResult<Option<T>> {
        let text = self.get::<String>(name)?;
        text.map(|text| text.parse().map_err(|cause| bad_value(name, cause))).transpose()
    }

    pub fn within<T>(&self, name: &str, range: RangeInclusive<T>) -> PyResult<Option<T>>
    where
        T: DeserializeOwned + PartialOrd + Display,
    {
        match self.get(name)? {
            Some(value) if !range.contains(&value) => {
                Err(bad_value(name, format_args!("{value} is not from {} to {}", range.start(), range.end())))
            }
            value => Ok(value),
        }
    }

    pub fn language(&self) -> PyResult<Language> {
        let Some(tag) = self.get::<String>("language")? else { return Ok(Language::default()) };
        let known = Language::BUILT_IN.iter().find(|language| language.tag() == tag);
        known.copied().ok_or_else(|| {
            let tags: Vec<_> = Language::BUILT_IN.iter().map(|language| language.tag()).collect();
            bad_value("language", format_args!("{tag:?} is not one of {}", tags.join(", ")))
        })
    }

    pub fn time_limit(&self) -> PyResult<Option<Duration>> {
        let duration = |seconds| {
            Duration::try_from_secs_f64(seconds)
                .map_err(|_| bad_value("time_limit", "expected seconds, from 0"))
        };
        self.get("time_limit")?.map(duration).transpose()
    }

    pub fn threads(&self) -> PyResult<usize> {
        let asked = self.within("threads", 1..=MOST_THREADS)?;
        // Asking reads system files, which takes longer than rating an easy puzzle.
        static CORES: LazyLock<usize> =
            LazyLock::new(|| thread::available_parallelism().map_or(1, NonZero::get));
        Ok(asked.unwrap_or(*CORES))
    }

    /// The options for a puzzle that was typed in `typed`, with the command's defaults.
    pub fn options(&self, typed: Symbols) -> PyResult<Options> {
        let mut options = Options::default();
        options.language = self.language()?;
        options.symbols = self.get("symbols")?.unwrap_or(typed);
        let is_for_children = typed == Symbols::Colours || options.language == Language::Malay;
        options.voice =
            self.get("voice")?.unwrap_or(if is_for_children { Voice::Child } else { Voice::Beginner });
        options.allow = self.parsed("allow")?.unwrap_or_default();
        options.no_uniqueness = !self.get("uniqueness")?.unwrap_or(true);
        options.pipeline = self.or_default("pipeline")?;
        options.shortest = self.or_default("shortest")?;
        options.time_limit = self.time_limit()?;
        if options.shortest && options.pipeline == Pipeline::Se {
            return Err(bad_value("shortest", "the pipeline \"se\" has only the one path"));
        }
        Ok(options)
    }

    pub fn read_options(&self) -> PyResult<ReadOptions> {
        let mut options = ReadOptions::default();
        options.format = self.get("format")?;
        options.size = self.within("size", Puzzle::SIZES)?;
        options.boxes = self.parsed("box")?;
        options.column = self.get("column")?;
        options.sheet = self.get("sheet")?;
        options.ignores_prose = self.or_default("ignore_prose")?;
        options.time_limit = self.time_limit()?.map(|limit| limit.min(MOST_READING_TIME));
        Ok(options)
    }
}
