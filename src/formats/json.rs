//! JSON: one object a line, objects spread over lines, or a list of them. A bad one spoils no other.

use std::collections::VecDeque;
use std::io::Read;

use serde_json::{Map, Value};

use super::error::refuse;
use super::limits::{MAX_BYTES, MAX_NESTING, too_large};
use super::lines::{Line, Lines};
use super::{Item, ReadError, ReadOptions, Record, fpuzzles, inline, prose, sudokupad};
use crate::message;
use crate::puzzle::Puzzle;
use crate::puzzle::digits::{self, Digits};

/// Cuts a stream into the objects and strings that stand in it, alone or in a list.
#[derive(Default)]
pub(super) struct JsonReader {
    /// The line being read, and how much of it is used up.
    current: Option<(Line, usize)>,
    listed: VecDeque<Item>,
}

/// Something that stands in a stream of JSON.
enum Piece<'a> {
    Value(Value),
    Text(&'a str),
}

/// Gives an error its place in the stream.
type Locate<'a> = &'a dyn Fn(ReadError) -> ReadError;

/// Reads the JSON objects of a file, such as the results of `explain`, with the encodings and limits of
/// any other input. They may be one to a line, indented or in a list.
pub fn read_json<'a>(bytes: impl Read + Send + 'a) -> impl Iterator<Item = Result<Value, ReadError>> + 'a {
    let (mut lines, mut reader) = (Lines::new(bytes), JsonReader::default());
    std::iter::from_fn(move || {
        let value = reader.next_piece(&mut lines, |piece, locate| match piece {
            Piece::Value(value) => Ok(value),
            Piece::Text(_) => Err(locate(ReadError::new(message!("expected-json")))),
        });
        value.or_else(|| lines.failure.take().map(|failure| Err(failure.fatal())))
    })
}

impl JsonReader {
    pub fn next(&mut self, lines: &mut Lines<'_>, options: &ReadOptions) -> Option<Item> {
        while self.listed.is_empty() {
            let items = self.next_piece(lines, |piece, locate| Ok(read_piece(piece, locate, options)))?;
            self.listed = items.unwrap_or_else(|error| vec![Err(error)]).into();
        }
        self.listed.pop_front()
    }

    fn next_piece<T>(
        &mut self,
        lines: &mut Lines<'_>,
        read: impl FnOnce(Piece<'_>, Locate<'_>) -> Result<T, ReadError>,
    ) -> Option<Result<T, ReadError>> {
        loop {
            let (line, used) = self.current.take().or_else(|| Some((lines.next()?, 0)))?;
            let rest =
                line.text[used..].trim_start_matches(|c: char| c.is_whitespace() || "[],\x1e".contains(c));
            let start = line.text.len() - rest.len();
            if rest.is_empty() || ["#", "//", "```"].iter().any(|comment| rest.starts_with(comment)) {
                continue;
            }
            if !rest.starts_with(['{', '"']) {
                return Some(read(Piece::Text(rest), &|error| error.shifted(start).on(&line)));
            }
            let mut span = vec![line];
            let end = find_end(&mut span, start, lines);
            let locate = |error: ReadError| error.shifted(start).on(&span[0]);
            let value = end.clone().map_err(locate).and_then(|end| parse_span(&span, start, end));
            let result = value.and_then(|value| read(Piece::Value(value), &locate));
            self.current = end.ok().flatten().and_then(|end| Some((span.pop()?, end)));
            return Some(result);
        }
    }
}

fn read_piece(piece: Piece<'_>, locate: Locate<'_>, options: &ReadOptions) -> Vec<Item> {
    let read = |value: Value| {
        let id = value.get("id").and_then(as_id);
        read_value(value, options).map_err(|error| locate(error).of_record(id, None))
    };
    match piece {
        Piece::Text(text) => vec![inline::read(text, options).map_err(locate)],
        Piece::Value(Value::Object(mut fields)) if fields.get("puzzles").is_some_and(Value::is_array) => {
            let puzzles = fields["puzzles"].as_array_mut().map(std::mem::take).unwrap_or_default();
            fields.shift_remove("puzzles");
            // What stands beside the list may be a rule for every puzzle in it.
            let shared = prose::in_fields(&fields);
            let weigh = |record| prose::weigh(record, shared.clone(), options).map_err(locate);
            puzzles.into_iter().map(|value| read(value).and_then(weigh)).collect()
        }
        Piece::Value(value) => vec![read(value)],
    }
}

fn as_id(id: &Value) -> Option<String> {
    (!id.is_null()).then(|| id.as_str().map_or_else(|| id.to_string(), str::to_owned))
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
                refuse!(TooLarge: message!("json-too-deep", limit = MAX_NESTING));
            } else if depth == 0 && !in_string {
                return Ok(Some(at + 1));
            }
        }
        length += line.text.trim_start().len() + 4;
        if length > MAX_BYTES {
            // Where the value ends is unknown, so nothing after it can be trusted.
            return Err(too_large(message!("this-json-value")).fatal());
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
    let (text, place) = (fault.to_string(), format!(" at line {} column {}", fault.line(), fault.column()));
    let reason = if fault.is_eof() {
        message!("json-cut-short")
    } else {
        message!("json-invalid", cause = text.trim_end_matches(&place))
    };
    ReadError::new(reason).shifted(fault.column().saturating_sub(1))
}

/// Reads one JSON value that is all of `text`.
pub(super) fn read(text: &str, options: &ReadOptions) -> Result<Record, ReadError> {
    read_value(serde_json::from_str(text).map_err(|fault| syntax_error(&fault))?, options)
}

pub(super) fn read_value(value: Value, options: &ReadOptions) -> Result<Record, ReadError> {
    let mut fields = match value {
        Value::String(text) => return read_inner(&text, options),
        Value::Object(fields) => fields,
        _ => refuse!(message!("puzzle-not-an-object")),
    };
    let has_rows_of_objects = |name: &str| fields.get(name).is_some_and(|rows| rows[0][0].is_object());
    if has_rows_of_objects("grid") {
        return fpuzzles::read(&fields, options);
    } else if has_rows_of_objects("cells") {
        return sudokupad::read(fields, options);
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
        refuse!(message!("earlier-error", error));
    }
    if let Some(boxes) = options.boxes.as_ref().filter(|_| !fields.contains_key("box")) {
        fields.insert("box".into(), serde_json::json!(boxes.sides()));
    }
    for name in ["size", "box", "constraints"] {
        fields.get_mut(name).into_iter().for_each(make_numbers_whole);
    }
    let written = fields.get("constraints").cloned().unwrap_or_default();
    let record = with_position(Puzzle::from_json(Value::Object(fields))?)?;
    let constraints = fpuzzles::list(&written).iter().zip(record.puzzle.constraints());
    let mut unread: Vec<_> =
        constraints.flat_map(|(written, read)| prose::in_constraint(written, read)).collect();
    unread.extend(prose::in_fields(&record.puzzle.extra));
    prose::weigh(record, unread, options)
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

fn read_inner(text: &str, options: &ReadOptions) -> Result<Record, ReadError> {
    inline::read(text, options).map_err(ReadError::unplaced)
}

/// A puzzle that is one field of an object: a result of `explain`, or a row of someone's export.
fn read_wrapped(
    inner: Value,
    mut fields: Map<String, Value>,
    options: &ReadOptions,
) -> Result<Record, ReadError> {
    let is_result = inner.is_object();
    let mut record = match inner {
        Value::Array(_) => read_inner(&inner.to_string().replace("null", "0").replace("\"\"", "0"), options)?,
        _ => read_value(inner, options)?,
    };
    record.puzzle.id = fields.shift_remove("id").as_ref().and_then(as_id).or(record.puzzle.id.take());
    if is_result {
        return prose::weigh(record, prose::in_named_fields(&fields), options);
    }
    if ["constraints", "box", "regions", "candidates", "size"].iter().any(|name| fields.contains_key(*name)) {
        fields.insert("givens".into(), digits::grid_string(record.puzzle.givens()).into());
        fields.insert("id".into(), record.puzzle.id.into());
        return read_value(Value::Object(fields), options);
    }
    let unread = prose::in_fields(&fields);
    record.puzzle.extra.extend(fields);
    prose::weigh(record, unread, options)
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
