//! SudokuPad's own JSON, often shortened. Its variant rules are mere drawings, so we refuse those.

use serde_json::{Map, Value};

use super::error::refuse;
use super::{Options, ReadError, Record, packed, prose};
use crate::puzzle::{Boxes, MAX_SIZE};

/// The lists that hold drawings: the full name, then the short one.
const DRAWINGS: [(&str, &str); 4] = [("lines", "l"), ("overlays", "o"), ("underlays", "u"), ("arrows", "a")];

pub(super) fn read_packed(text: &str, options: &Options) -> Result<Record, ReadError> {
    match serde_json::from_str(text).or_else(|_| serde_json::from_str(&lengthen(text))) {
        Ok(Value::Object(fields)) => read(&fields, options),
        _ => Err(packed::damaged()),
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

fn field<'a>(value: &'a Value, long: &str, short: &str) -> &'a Value {
    value.get(long).or(value.get(short)).unwrap_or(&Value::Null)
}

fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

pub(super) fn read(fields: &Map<String, Value>, options: &Options) -> Result<Record, ReadError> {
    let top = Value::Object(fields.clone());
    if let Some((name, _)) = DRAWINGS.iter().find(|(long, short)| !list(field(&top, long, short)).is_empty())
    {
        refuse!(
            "this SudokuPad puzzle has drawn {name}, whose rule the link does not state; \
             use its f-puzzles link, or type it as a drawing"
        );
    }
    let rows = list(field(&top, "cells", "ce"));
    let size = rows.len();
    if size > MAX_SIZE || rows.iter().any(|row| list(row).len() != size) {
        refuse!("this grid is not a square of at most {MAX_SIZE} rows");
    }
    let given = |cell: &Value| super::fpuzzles::digit(field(cell, "value", "v"));
    let givens = rows.iter().flat_map(list).map(given).collect::<Result<Vec<u8>, _>>()?;
    let boxes = read_regions(list(field(&top, "regions", "re")), size)?;
    let mut puzzle = Options { boxes: Some(boxes), ..Options::default() }.puzzle(givens, vec![])?;

    let mut notes: Vec<(String, String)> = vec![];
    for cage in list(field(&top, "cages", "ca")) {
        if !list(field(cage, "cells", "ce")).is_empty() {
            return Err(prose::unknown_rule("killer cage"));
        }
        let note = field(cage, "value", "v").as_str().and_then(|note| note.split_once(':'));
        notes.extend(note.map(|(name, text)| (name.to_owned(), text.trim().to_owned())));
    }
    let metadata = field(&top, "metadata", "md").as_object().into_iter().flatten();
    let text = |value: &Value| value.as_str().map_or_else(|| value.to_string(), str::to_owned);
    notes.extend(
        metadata.filter(|(_, value)| **value != false).map(|(name, value)| (name.clone(), text(value))),
    );
    for (name, text) in notes {
        match name.as_str() {
            "rules" if !options.ignores_prose => prose::check(&text, &puzzle)?,
            "title" | "author" | "solution" => drop(puzzle.extra.insert(name, text.into())),
            "antiknight" | "antiking" | "nonconsecutive" | "foglight" => {
                return Err(prose::unknown_rule(&name));
            }
            _ => {}
        }
    }
    Ok(puzzle.into())
}

fn read_regions(regions: &[Value], size: usize) -> Result<Boxes, ReadError> {
    if regions.is_empty() {
        return Ok(Boxes::None);
    }
    let mut labels = vec![None; size * size];
    for (region, cells) in regions.iter().enumerate() {
        for cell in list(cells) {
            let place = |index: usize| cell.get(index)?.as_u64().filter(|&place| place < size as u64);
            match place(0).zip(place(1)).map(|(row, column)| row as usize * size + column as usize) {
                Some(cell) if labels[cell].is_none() => labels[cell] = Some(region),
                Some(_) => return Err(prose::unknown_rule("regions that overlap")),
                None => refuse!("a region has a cell outside the grid"),
            }
        }
    }
    if labels.contains(&None) {
        return Err(prose::unknown_rule("cells that are in no region"));
    }
    Ok(super::regions(&labels, size))
}
