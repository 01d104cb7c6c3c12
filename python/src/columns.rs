//! The results of a batch as one list for each field.

use std::collections::HashMap;

use pyo3::prelude::*;
use pyo3::types::{PyDict, PyList, PyString};
use whydoku::Grade;

use crate::rows::Row;

/// One Python string for each name, however many rows have it.
struct Names<'py>(Python<'py>, HashMap<&'static str, Bound<'py, PyString>>);

impl<'py> Names<'py> {
    fn get(&mut self, name: &'static str) -> Bound<'py, PyString> {
        self.1.entry(name).or_insert_with(|| PyString::new(self.0, name)).clone()
    }
}

pub fn of<'py>(py: Python<'py>, rows: &[Row]) -> PyResult<Bound<'py, PyDict>> {
    let (columns, mut names) = (PyDict::new(py), Names(py, HashMap::new()));
    let add = |name: &str, column: PyResult<Bound<'py, PyList>>| {
        py.check_signals()?;
        columns.set_item(name, column?)
    };
    let grades =
        || rows.iter().map(|row| row.result.as_ref().ok().and_then(|judged| judged.graded.grade.as_ref()));
    let numbers = |field: fn(&Grade) -> Option<f64>| PyList::new(py, grades().map(|grade| field(grade?)));
    let status = |row: &Row| row.result.as_ref().map_or("error", |judged| judged.graded.status.id());

    add("id", PyList::new(py, rows.iter().enumerate().map(|(index, row)| row.id(index))))?;
    add("status", PyList::new(py, rows.iter().map(|row| names.get(status(row)))))?;
    add("stars", numbers(|grade| Some(grade.stars?.value())))?;
    add("minutes_low", numbers(|grade| Some(grade.minutes?[0].into())))?;
    add("minutes_high", numbers(|grade| Some(grade.minutes?[1].into())))?;
    add("rating", numbers(|grade| Some(grade.rating.value())))?;
    add("pearl", numbers(|grade| Some(grade.pearl.value())))?;
    add("diamond", numbers(|grade| Some(grade.diamond.value())))?;
    add("effort", numbers(|grade| grade.effort))?;
    add("level", PyList::new(py, grades().map(|grade| Some(names.get(grade?.level.id())))))?;
    add("hardest", PyList::new(py, grades().map(|grade| Some(names.get(grade?.hardest?)))))?;
    let mut counts = |grade: &Grade| {
        let counts = PyDict::new(py);
        grade.techniques.iter().try_for_each(|&(id, count)| counts.set_item(names.get(id), count))?;
        Ok(counts)
    };
    let techniques: PyResult<Vec<_>> = grades().map(|grade| grade.map(&mut counts).transpose()).collect();
    add("techniques", PyList::new(py, techniques?))?;
    add("lower_bound", PyList::new(py, grades().map(|grade| grade.is_some_and(|grade| grade.lower_bound))))?;
    add("reason", PyList::new(py, rows.iter().map(|row| row.result.as_ref().ok()?.reason.as_deref())))?;
    add("error", PyList::new(py, rows.iter().map(|row| row.result.as_ref().err())))?;
    Ok(columns)
}
