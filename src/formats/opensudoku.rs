//! OpenSudoku's XML: collections of `<game data="…"/>`, and exports with the player's state.

use quick_xml::XmlVersion;
use quick_xml::events::Event;

use super::error::{quoted, refuse};
use super::limits::MAX_BYTES;
use super::lines::{Line, Lines};
use super::{Item, ReadError, ReadOptions, Record, line};
use crate::message;
use crate::puzzle::digits::{Digits, grid_string};
use crate::puzzle::{Cell, Puzzle};

/// OpenSudoku imports nothing without a name, from which it makes the folder.
pub(super) const HEADER: &str =
    "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<opensudoku>\n  <name>whydoku</name>\n";
pub(super) const FOOTER: &str = "</opensudoku>\n";

/// Takes one `game` tag at a time, so that a bad one spoils no other and memory stays flat.
#[derive(Default)]
pub(super) struct XmlReader {
    line: Line,
    used: usize,
}

impl XmlReader {
    pub fn next(&mut self, lines: &mut Lines<'_>, options: &ReadOptions) -> Option<Item> {
        loop {
            self.skip_to("<", lines)?;
            let rest = &self.line.text[self.used..];
            if rest.starts_with("<!--") {
                self.skip_to("-->", lines)?;
            } else if rest
                .strip_prefix("<game")
                .is_some_and(|after| !after.starts_with(char::is_alphanumeric))
            {
                let (start, first) = (self.used, self.line.number);
                let (tag, earlier) = self.take_tag(lines);
                let line = earlier.as_ref().filter(|line| line.number == first).unwrap_or(&self.line);
                return Some(read_game(&tag, options).map_err(|error| error.shifted(start).on(line)));
            } else {
                self.used += 1;
            }
        }
    }

    fn skip_to(&mut self, wanted: &str, lines: &mut Lines<'_>) -> Option<()> {
        loop {
            if let Some(at) = self.line.text[self.used..].find(wanted) {
                self.used += at;
                return Some(());
            }
            (self.line, self.used) = (lines.next()?, 0);
        }
    }

    /// The tag that starts here, up to the next one, and its first line if it has several.
    fn take_tag(&mut self, lines: &mut Lines<'_>) -> (String, Option<Line>) {
        let (mut tag, mut first) = (String::from("<"), None);
        self.used += 1;
        loop {
            let rest = &self.line.text[self.used..];
            let end = rest.find('<');
            tag += &rest[..end.unwrap_or(rest.len())];
            self.used += end.unwrap_or(rest.len());
            let is_whole = end.is_some() || rest.trim_end().ends_with('>') || tag.len() > MAX_BYTES;
            let Some(next) = (!is_whole).then(|| lines.next()).flatten() else { return (tag, first) };
            first.get_or_insert(std::mem::replace(&mut self.line, next));
            self.used = 0;
            tag.push('\n');
        }
    }
}

fn read_game(tag: &str, options: &ReadOptions) -> Result<Record, ReadError> {
    let malformed =
        |cause: &dyn std::fmt::Display| ReadError::new(message!("xml-invalid", cause = cause.to_string()));
    let event = quick_xml::Reader::from_str(tag).read_event().map_err(|cause| malformed(&cause))?;
    let no_data = || ReadError::new(message!("game-without-data"));
    let (Event::Empty(game) | Event::Start(game)) = event else { return Err(no_data()) };
    let data = ["cells_data", "data"].into_iter().find_map(|name| game.try_get_attribute(name).transpose());
    let data = data.ok_or_else(no_data)?.map_err(|cause| malformed(&cause))?;
    let data = data.normalized_value(XmlVersion::Implicit1_0).map_err(|cause| malformed(&cause))?;
    match data
        .trim_start()
        .strip_prefix("version:")
        .and_then(|rest| rest.trim_start().split_once(char::is_whitespace))
    {
        Some((version, cells)) => read_state(version, cells, options),
        None => line::read(data.trim(), options)
            .map_err(|error| error.shifted(tag.find(data.trim()).unwrap_or(0))),
    }
}

/// Reads the fields of each cell: `value|notes|editable|`. Version 4 has a second set of notes, and
/// version 5 a colour after those.
fn read_state(version: &str, text: &str, options: &ReadOptions) -> Result<Record, ReadError> {
    let width = match version {
        "1" | "2" | "3" => 3,
        "4" => 4,
        "5" => 5,
        _ => refuse!(message!("game-version", version = quoted(version))),
    };
    let fields: Vec<&str> = text.split('|').map(str::trim).filter(|field| !field.is_empty()).collect();
    if fields.len() != width * 81 {
        refuse!(message!("game-field-count", count = fields.len(), width));
    }
    let digit = |text: &str| text.parse::<u8>().ok().filter(|&digit| digit <= 9);
    let notes = |text: &str| match text {
        "-" => Some(Digits::NONE),
        _ if version == "1" => text.split_terminator(',').map(digit).collect(),
        _ => text.parse::<u32>().ok().filter(|&mask| mask < 512).map(|mask| Digits(mask << 1)),
    };
    let (mut givens, mut values, mut marks) = (vec![], vec![], vec![]);
    for (index, cell) in fields.chunks(width).enumerate() {
        let both =
            cell[1..(width - 1).min(3)].iter().try_fold(Digits::NONE, |all, text| Some(all | notes(text)?));
        let Some((value, notes)) = digit(cell[0]).zip(both) else {
            refuse!(message!("game-cell", cell = Cell::at(index, 9)));
        };
        givens.push(if cell[width - 1] == "0" { value } else { 0 });
        values.push(value);
        marks.push(notes.without(0));
    }
    Record::from(options.puzzle(givens, vec![])?).with_position(values, marks)
}

pub(super) fn write(puzzle: &Puzzle) -> String {
    format!("  <game data=\"{}\"/>", grid_string(puzzle.givens()).replace('.', "0"))
}
