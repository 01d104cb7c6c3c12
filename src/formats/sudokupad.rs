//! SudokuPad's own JSON, often shortened. It is put in the terms of f-puzzles, whose reader judges each key.

use itertools::Itertools;
use serde_json::{Map, Value, json};

use super::error::{quoted, refuse};
use super::fpuzzles::{self, list};
use super::{ReadError, ReadOptions, Record, packed, prose};
use crate::message;
use crate::puzzle::{Cell, MAX_SIZE};

/// The keys that a link shortens.
const SHORT_KEYS: [(&str, &str); 18] = [
    ("a", "arrows"),
    ("ca", "cages"),
    ("ce", "cells"),
    ("cs", "cellSize"),
    ("ct", "center"),
    ("c2", "backgroundColor"),
    ("d", "duration"),
    ("h", "height"),
    ("l", "lines"),
    ("md", "metadata"),
    ("o", "overlays"),
    ("re", "regions"),
    ("t", "title"),
    ("te", "text"),
    ("u", "underlays"),
    ("v", "value"),
    ("vd", "videos"),
    ("w", "width"),
];

pub(super) fn read_packed(text: &str, options: &ReadOptions) -> Result<Record, ReadError> {
    match serde_json::from_str(text).or_else(|_| serde_json::from_str(&lengthen(text))).map(with_long_keys) {
        Ok(Value::Object(fields)) if fields.contains_key("grid") => fpuzzles::read(&fields, options),
        Ok(Value::Object(fields)) => read(fields, options),
        _ => Err(packed::damaged()),
    }
}

fn with_long_keys(value: Value) -> Value {
    let long = |key: String| {
        SHORT_KEYS.iter().find(|(short, _)| *short == key).map_or(key, |(_, long)| (*long).into())
    };
    match value {
        Value::Array(items) => items.into_iter().map(with_long_keys).collect(),
        Value::Object(fields) => {
            fields.into_iter().map(|(key, value)| (long(key), with_long_keys(value))).collect()
        }
        other => other,
    }
}

/// Turns the shortened form into JSON: it has bare keys, single quotes, and nothing for `{}`.
fn lengthen(text: &str) -> String {
    let mut json = String::new();
    let mut characters = text.chars().peekable();
    while let Some(first) = characters.next() {
        if first == ',' && json.ends_with(['[', ',']) || first == ']' && json.ends_with(',') {
            json.push_str("{}");
        }
        let mut word = String::new();
        if first == '\'' || first == '"' {
            while let Some(next) = characters.next().filter(|&next| next != first) {
                let escaped = if next == '\\' { characters.next() } else { None };
                word.push(escaped.map_or(next, |escaped| if escaped == 'n' { '\n' } else { escaped }));
            }
            json += &Value::from(word).to_string();
        } else if "{}[],:".contains(first) {
            json.push(first);
        } else if !first.is_whitespace() {
            word.push(first);
            word.extend(std::iter::from_fn(|| characters.next_if(|&next| !"{}[],:".contains(next))));
            let value = match word.as_str() {
                _ if characters.peek() == Some(&':') => Value::from(word),
                "t" => true.into(),
                "f" => false.into(),
                _ => serde_json::from_str(&word).unwrap_or(word.into()),
            };
            json += &value.to_string();
        }
    }
    json
}

pub(super) fn read(mut fields: Map<String, Value>, options: &ReadOptions) -> Result<Record, ReadError> {
    // Even with no lit cell, this key puts the grid in fog.
    if fields.get("foglight").is_some_and(Value::is_array) {
        fields["foglight"] = true.into();
    }
    let [cells, regions, cages, global, underlays] = ["cells", "regions", "cages", "global", "underlays"]
        .map(|key| fields.shift_remove(key).unwrap_or_default());
    let size = list(&cells).len();
    if size == 0 || size > MAX_SIZE || list(&cells).iter().any(|row| list(row).len() != size) {
        refuse!(message!("grid-not-square", most = MAX_SIZE));
    }
    let grid = list(&cells).iter().flat_map(list).map(cell).collect();
    let mut puzzle = Translation { size, grid, fields };
    list(&regions).iter().enumerate().try_for_each(|(number, region)| puzzle.add_region(number, region))?;
    list(&cages).iter().try_for_each(|cage| puzzle.add_cage(cage))?;
    list(&underlays).iter().for_each(|underlay| puzzle.add_underlay(underlay));
    for name in prose::text(&global).lines().filter(|_| !global.is_null()) {
        match name {
            "antiratio" | "antixv" => puzzle.push("negative", name.trim_start_matches("anti").into()),
            "disjoint" => puzzle.switch_on("disjointgroups"),
            "antiknight" | "antiking" | "nonconsecutive" => puzzle.switch_on(name),
            _ => return Err(ReadError::unknown_rule(quoted(name))),
        }
    }
    puzzle.fields.insert("grid".into(), puzzle.grid.chunks(size).map(<[Value]>::to_vec).collect());
    fpuzzles::read(&puzzle.fields, options)
}

/// A cell as f-puzzles has it. Here every value is a given.
fn cell(cell: &Value) -> Value {
    let mut translated = json!({"given": true, "region": null});
    for (key, value) in cell.as_object().into_iter().flatten() {
        let key = match key.as_str() {
            "centremarks" => "centerPencilMarks",
            "pencilMarks" => "cornerPencilMarks",
            other => other,
        };
        translated[key] = value.clone();
    }
    translated
}

/// A puzzle on its way into the terms of f-puzzles.
struct Translation {
    size: usize,
    grid: Vec<Value>,
    fields: Map<String, Value>,
}

impl Translation {
    fn switch_on(&mut self, key: &str) {
        self.fields.insert(key.into(), true.into());
    }

    fn push(&mut self, key: &str, item: Value) {
        match self.fields.entry(key).or_insert(Value::Null) {
            Value::Array(items) => items.push(item),
            other => *other = json!([item]),
        }
    }

    /// Reads a list of `[row, column]`, counted from 0.
    fn indices(&self, cells: &Value) -> Result<Vec<usize>, ReadError> {
        let index = |cell: &Value| {
            let place =
                |index: usize| Some(cell.get(index)?.as_u64()? as usize).filter(|&place| place < self.size);
            Some(place(0)? * self.size + place(1)?)
        };
        let indices = list(cells).iter().map(index).collect::<Option<Vec<_>>>();
        indices.ok_or_else(|| ReadError::new(message!("region-outside")))
    }

    fn add_house(&mut self, cells: &[usize]) {
        let is_shared = |key: &dyn Fn(usize) -> Option<u64>| {
            cells.iter().map(|&cell| key(cell)).all_equal_value().is_ok_and(|key| key.is_some())
        };
        let is_known = is_shared(&|cell| Some((cell / self.size) as u64))
            || is_shared(&|cell| Some((cell % self.size) as u64))
            || is_shared(&|cell| self.grid[cell]["region"].as_u64());
        if !is_known {
            let names = cells.iter().map(|&cell| Cell::at(cell, self.size)).collect_vec();
            self.push("extraregion", json!({"cells": names}));
        }
    }

    /// A region that overlaps earlier ones is one more house.
    fn add_region(&mut self, number: usize, region: &Value) -> Result<(), ReadError> {
        let cells = self.indices(region)?;
        if cells.iter().any(|&cell| !self.grid[cell]["region"].is_null()) {
            self.add_house(&cells);
        } else {
            cells.into_iter().for_each(|cell| self.grid[cell]["region"] = number.into());
        }
        Ok(())
    }

    fn add_cage(&mut self, cage: &Value) -> Result<(), ReadError> {
        let cells = self.indices(&cage["cells"])?;
        let (is_hidden, is_distinct) = (cage["hidden"] == true, cage["unique"] == true);
        let totals = || [&cage["value"], &cage["sum"]].into_iter().filter(|total| !prose::is_blank(total));
        let is_house = cells.len() == self.size
            && totals().all(|total| prose::text(total).parse() == Ok(self.size * (self.size + 1) / 2));
        match cage["value"].as_str() {
            Some(text) if cells.is_empty() || text.contains(": ") || text.starts_with("FO") => {
                self.push("cage", json!({"value": text}))
            }
            _ if cells.is_empty() => {}
            _ if cage["type"] == "disjoint" => self.switch_on("disjointgroups"),
            _ if is_distinct && is_house && (is_hidden || totals().next().is_none()) => {
                self.add_house(&cells)
            }
            // Such a cage only gathers the cells that are in no region.
            _ if is_hidden && !is_distinct && totals().next().is_none() => {}
            _ if is_hidden => return Err(ReadError::unknown_rule(message!("hidden-cage"))),
            _ if cage["unique"] == false => {
                return Err(ReadError::unknown_rule(message!("cage-with-repeats")));
            }
            _ => {
                let names = cells.iter().map(|&cell| Cell::at(cell, self.size)).collect_vec();
                let value = totals().next().map(prose::text);
                // A bare outline may mean anything.
                let key = if is_distinct || value.is_some() { "killercage" } else { "cage" };
                self.push(key, json!({"cells": names, "value": value}));
            }
        }
        Ok(())
    }

    /// A plain square that fills one cell is that cell's colour. Any other is a drawing.
    fn add_underlay(&mut self, underlay: &Value) {
        let is_square =
            underlay["width"] == 1 && underlay["height"] == 1 && prose::is_blank(&underlay["text"]);
        let place = |index: usize| {
            underlay["center"][index].as_f64().filter(|at| at.fract() == 0.5 && *at < self.size as f64)
        };
        match place(0).zip(place(1)).filter(|_| is_square) {
            Some((row, column)) => {
                self.grid[row as usize * self.size + column as usize]["c"] =
                    underlay["backgroundColor"].clone()
            }
            None => self.push("underlays", underlay.clone()),
        }
    }
}
