//! JSON: one object a line, objects spread over lines, or a list of them. A bad one spoils no other.

use std::collections::VecDeque;

use serde_json::{Map, Value};

use super::error::refuse;
use super::limits::{MAX_LINE_BYTES, MAX_NESTING};
use super::lines::{Line, Lines};
use super::{BadRecord, Item, Options, ReadError, Record, fpuzzles, inline, sudokupad};
use crate::puzzle::digits::{self, Digits};
use crate::puzzle::{Boxes, Puzzle};

/// Cuts a stream into the objects and strings that stand in it, alone or in a list.
#[derive(Default)]
pub(super) struct JsonReader {
    /// The line being read, and how much of it is used up.
    current: Option<(Line, usize)>,
    listed: VecDeque<Item>,
}

impl JsonReader {
    pub fn next(&mut self, lines: &mut Lines<'_>, options: &Options) -> Option<Item> {
        loop {
            if let Some(item) = self.listed.pop_front() {
                return Some(item);
            }
            let (line, used) = self.current.take().or_else(|| Some((lines.next()?, 0)))?;
            let rest =
                line.text[used..].trim_start_matches(|c: char| c.is_whitespace() || "[],\x1e".contains(c));
            let start = line.text.len() - rest.len();
            if rest.is_empty() || ["#", "//", "```"].iter().any(|comment| rest.starts_with(comment)) {
                continue;
            }
            if !rest.starts_with(['{', '"']) {
                return Some(
                    inline::read(rest, options).map_err(|error| error.shifted(start).on(&line).into()),
                );
            }
            let mut span = vec![line];
            let end = find_end(&mut span, start, lines);
            self.parse(&span, start, end.clone(), options);
            self.current = end.ok().flatten().and_then(|end| Some((span.pop()?, end)));
        }
    }

    fn parse(
        &mut self,
        span: &[Line],
        start: usize,
        end: Result<Option<usize>, ReadError>,
        options: &Options,
    ) {
        let locate = |error: ReadError| error.shifted(start).on(&span[0]);
        let value = end.map_err(locate).and_then(|end| parse_span(span, start, end));
        let values = match value {
            Err(error) => return self.listed.push_back(Err(error.into())),
            Ok(Value::Object(mut fields)) if fields.get("puzzles").is_some_and(Value::is_array) => {
                fields["puzzles"].as_array_mut().map(std::mem::take).unwrap_or_default()
            }
            Ok(value) => vec![value],
        };
        self.listed.extend(values.into_iter().map(|value| {
            let id = value.get("id").filter(|id| !id.is_null());
            let id = id.map(|id| id.as_str().map_or_else(|| id.to_string(), str::to_owned));
            read_value(value, options)
                .map_err(|error| Box::new(BadRecord { error: locate(error), id, row: None }))
        }));
    }
}

/// Takes lines until the value that starts in `span` closes, and says where in the last one it does.
fn find_end(span: &mut Vec<Line>, start: usize, lines: &mut Lines<'_>) -> Result<Option<usize>, ReadError> {
    let (mut depth, mut from, mut length) = (0usize, start, 0);
    while let Some(line) = span.last() {
        let (mut in_string, mut escaped) = (false, false);
        for (at, byte) in line.text.bytes().enumerate().skip(from) {
            match byte {
                _ if std::mem::take(&mut escaped) => continue,
                b'\\' if in_string => escaped = true,
                b'"' => in_string = !in_string,
                b'{' | b'[' if !in_string => depth += 1,
                b'}' | b']' if !in_string => depth = depth.saturating_sub(1),
                _ => continue,
            }
            if depth > MAX_NESTING {
                refuse!("this JSON is nested deeper than the limit of {MAX_NESTING}");
            } else if depth == 0 && !in_string {
                return Ok(Some(at + 1));
            }
        }
        length += line.text.len() + size_of::<Line>();
        if length > MAX_LINE_BYTES {
            refuse!("this JSON value is longer than the limit of {} MB", MAX_LINE_BYTES >> 20);
        }
        // A line that was cut short must not swallow the puzzles after it.
        let starts_puzzle = |next: &Line| {
            next.text.starts_with('{') && (next.text.contains("\"givens\"") || next.text.contains("\"size\""))
        };
        let opens_list = line.text.trim_end().ends_with('[') && line.text.contains("\"puzzles\"")
            || span.len() > 1 && span.iter().take(3).any(|line| line.text.contains("\"puzzles\""));
        if lines.peek(0).is_none_or(|next| starts_puzzle(next) && !opens_list) {
            break;
        }
        span.extend(lines.next());
        from = 0;
    }
    Ok(None)
}

fn parse_span(span: &[Line], start: usize, end: Option<usize>) -> Result<Value, ReadError> {
    let part = |(index, line): (usize, &Line)| {
        let to = end.filter(|_| index + 1 == span.len()).unwrap_or(line.text.len());
        line.text[if index == 0 { start } else { 0 }..to].to_owned()
    };
    let text = span.iter().enumerate().map(part).collect::<Vec<_>>().join("\n");
    serde_json::from_str(&text).map_err(|fault| {
        let index = fault.line().clamp(1, span.len()) - 1;
        syntax_error(&fault).shifted(if index == 0 { start } else { 0 }).on(&span[index])
    })
}

fn syntax_error(fault: &serde_json::Error) -> ReadError {
    let message = fault.to_string();
    let cause =
        if fault.is_eof() { "it is cut short" } else { message.split(" at line ").next().unwrap_or("") };
    ReadError::new(format!("this is not valid JSON: {cause}")).shifted(fault.column().saturating_sub(1))
}

/// Reads one JSON value that is all of `text`.
pub(super) fn read(text: &str, options: &Options) -> Result<Record, ReadError> {
    read_value(serde_json::from_str(text).map_err(|fault| syntax_error(&fault))?, options)
}

pub(super) fn read_value(value: Value, options: &Options) -> Result<Record, ReadError> {
    let mut fields = match value {
        Value::String(text) => return read_inner(&text, options),
        Value::Object(fields) => fields,
        _ => refuse!("a puzzle in JSON is an object with \"size\" or \"givens\""),
    };
    let has_rows_of_objects = |name: &str| fields.get(name).is_some_and(|rows| rows[0][0].is_object());
    if has_rows_of_objects("grid") {
        return fpuzzles::read(&fields, options);
    } else if has_rows_of_objects("cells") {
        return sudokupad::read(&fields, options);
    }
    if !fields.contains_key("givens")
        && let Some(inner) =
            ["puzzle", "grid", "board", "quiz"].iter().find_map(|name| fields.shift_remove(*name))
    {
        return read_wrapped(inner, fields, options);
    }
    if let (Some("error"), Some(Value::String(error))) =
        (fields.get("status").and_then(Value::as_str), fields.get("error"))
    {
        refuse!("this row is an earlier error: {error}");
    }
    if let Some(boxes) = options.boxes.as_ref().filter(|_| !fields.contains_key("box")) {
        let shape =
            if let Boxes::Rectangles { rows, columns } = boxes { Some([*rows, *columns]) } else { None };
        fields.insert("box".into(), serde_json::json!(shape));
    }
    for name in ["size", "box", "constraints"] {
        fields.get_mut(name).into_iter().for_each(make_numbers_whole);
    }
    with_position(Puzzle::from_json(Value::Object(fields))?)
}

/// Programs that export JSON write the number 9 as `9.0` or `"9"` too.
fn make_numbers_whole(value: &mut Value) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(make_numbers_whole),
        Value::Object(fields) => fields.get_mut("value").into_iter().for_each(make_numbers_whole),
        _ => {
            let number = value.as_f64().or_else(|| value.as_str()?.trim().parse().ok());
            if let Some(whole) = number.filter(|number| number.fract() == 0.0 && (0.0..1e9).contains(number))
            {
                *value = (whole as u64).into();
            }
        }
    }
}

/// The place of a fault inside a string is not its place in the file, so it is dropped.
fn read_inner(text: &str, options: &Options) -> Result<Record, ReadError> {
    inline::read(text, options).map_err(|error| ReadError::new(error.message()))
}

/// A puzzle that is one field of an object: a result of `explain`, or a row of someone's export.
fn read_wrapped(
    inner: Value,
    mut fields: Map<String, Value>,
    options: &Options,
) -> Result<Record, ReadError> {
    let is_result = inner.is_object();
    let mut record = match inner {
        Value::Array(_) => read_inner(&inner.to_string().replace("null", "0").replace("\"\"", "0"), options)?,
        _ => read_value(inner, options)?,
    };
    if let Some(id) = fields.shift_remove("id").filter(|id| !id.is_null()) {
        record.puzzle.id = Some(id.as_str().map_or_else(|| id.to_string(), str::to_owned));
    }
    if is_result {
        return Ok(record);
    }
    if ["constraints", "box", "regions", "candidates", "size"].iter().any(|name| fields.contains_key(*name)) {
        fields.insert("givens".into(), digits::grid_string(record.puzzle.givens()).into());
        fields.insert("id".into(), record.puzzle.id.into());
        return read_value(Value::Object(fields), options);
    }
    record.puzzle.extra.extend(fields);
    Ok(record)
}

/// Takes up the fields `position` and `marks`, where they are in the form that we write.
fn with_position(mut puzzle: Puzzle) -> Result<Record, ReadError> {
    let cells = puzzle.givens().len();
    let digits =
        |value: &Value| value.as_str()?.chars().map(digits::from_character).collect::<Option<Vec<_>>>();
    let Some(values) = puzzle.extra.get("position").and_then(digits).filter(|values| values.len() == cells)
    else {
        return Ok(puzzle.into());
    };
    puzzle.extra.shift_remove("position");
    let set = |list: &Value| Some(Digits::from_iter(digits(list)?).without(0));
    let marks =
        puzzle.extra.get("marks").and_then(|lists| lists.as_array()?.iter().map(set).collect::<Option<_>>());
    if marks.is_some() {
        puzzle.extra.shift_remove("marks");
    }
    Record::from(puzzle).with_position(values, marks.unwrap_or_default())
}
