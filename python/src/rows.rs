//! The results of a batch. They stay in Rust until they are asked for, since an easy puzzle is rated in
//! the time that a few Python objects take to make.

use std::borrow::Cow;

use pyo3::exceptions::PyIndexError;
use pyo3::prelude::*;
use pyo3::types::PyDict;
use serde_json::json;

use crate::calls::WithId;
use crate::grader::Judged;
use crate::{columns, errors};

pub struct Row {
    pub id: Option<Box<str>>,
    /// The grade, or why the row is no puzzle.
    pub result: Result<Judged, String>,
}

impl Row {
    /// The puzzle's name, or else its place in the batch.
    pub fn id(&self, index: usize) -> Cow<'_, str> {
        self.id.as_deref().map_or_else(|| (index + 1).to_string().into(), Cow::from)
    }
}

#[pyclass(frozen, module = "whydoku._native")]
pub struct Rows(pub Vec<Row>);

#[pymethods]
impl Rows {
    fn __len__(&self) -> usize {
        self.0.len()
    }

    /// The JSON of one row.
    fn __getitem__(&self, index: usize) -> PyResult<String> {
        let row = self.0.get(index).ok_or_else(|| PyIndexError::new_err("no such row"))?;
        match &row.result {
            Ok(result) => errors::json(&WithId { id: &row.id(index), result }),
            Err(error) => errors::json(&json!({ "id": row.id(index), "status": "error", "error": error })),
        }
    }

    fn columns<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        columns::of(py, &self.0)
    }
}
