//! The lines beside a grid that state what it cannot show, such as `thermo: r1c1 r1c2 r2c2`.
//!
//! A constraint's line is its JSON in short: the type, its number if it has one, and the cells. So a new
//! constraint needs nothing here, and one with other fields goes whole on a `constraint:` line.

use itertools::Itertools;
use serde_json::{Value, json};

use crate::formats::error::{quoted, refuse};
use crate::formats::lines::{Line, offset_in};
use crate::formats::prose::{self, Unread};
use crate::formats::{BoxShape, ReadError, ReadErrorKind, ReadOptions, Record, houses, line, sdk};
use crate::message;
use crate::puzzle::digits::{self, Digits};
use crate::puzzle::{Boxes, Cell, Constraint, MAX_CONSTRAINTS, Mark, Puzzle};

/// What the rule lines of one grid say.
#[derive(Default)]
pub(in crate::formats) struct Rules {
    id: Option<String>,
    pub boxes: Option<Boxes>,
    constraints: Vec<Constraint>,
    /// The sets of houses whose cells depend on the grid, by name.
    named_houses: Vec<&'static str>,
    candidates: Vec<(Cell, Digits)>,
    moves: Vec<sdk::Move>,
    pub unread: Vec<Unread>,
}

/// The lines that are no type of constraint, and take something after their name.
const NAMES: [&str; 13] = [
    "id",
    "box",
    "boxes",
    "regions",
    "thermometer",
    "less",
    "smaller",
    "candidates",
    "rules",
    "constraint",
    "killer",
    "little-killer",
    "whispers",
];
/// Those that are a line by themselves.
const BARE: [&str; 5] = ["no-boxes", "all-marked", "non-consecutive", "disjoint-groups", "windoku"];
/// Rules that we lack, and that name no cell to give them away.
const UNKNOWN: [&str; 4] = ["cages", "sums", "x-sum", "quadruple"];

/// A line that states a rule.
struct Stated<'a> {
    /// As we spell it, or as it was written if we have no such rule.
    name: Result<&'static str, &'a str>,
    /// The number after the name.
    value: Option<u16>,
    rest: &'a str,
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split([' ', '\t', ',', '>', '<', '-']).filter(|word| !word.is_empty())
}

/// A cell as `r1c2`. The form `A2` is too like a word or a row of a grid.
fn is_cell(word: &str) -> bool {
    word.len() >= 4 && word.parse::<Cell>().is_ok()
}

/// The name that a word is, or is one slip of the keys from.
fn spelled(written: &str, mut names: impl Iterator<Item = &'static str> + Clone) -> Option<&'static str> {
    let is_near = |name: &&str| {
        name.len() >= 5 && name.len().abs_diff(written.len()) <= 1 && strsim::osa_distance(name, written) == 1
    };
    names.clone().find(|&name| name == written).or_else(|| names.find(is_near))
}

/// A rule is one small word, or has a rule's name in it. "Stuck at r3c4" and "XY-Wing: r1c2" are remarks.
fn is_like_a_rule(name: &str) -> bool {
    !name.is_empty() && name.chars().all(|c| c.is_ascii_lowercase()) || prose::names_a_rule(name)
}

fn stated(text: &str) -> Option<Stated<'_>> {
    let text = Some(text.trim()).filter(|text| text.starts_with(char::is_alphabetic))?;
    let names_cells = |text| words(text).next().is_some() && words(text).all(is_cell);
    if sdk::Move::parse(text).is_some() {
        return Some(Stated { name: Ok("move"), value: None, rest: text });
    } else if names_cells(text) && text.contains('<') != text.contains('>') {
        let name = if text.contains('<') { "less" } else { "greater" };
        return Some(Stated { name: Ok(name), value: None, rest: text });
    }
    // Without a colon, the name ends where the cells or the shape of the boxes begin.
    let starts_rest =
        |word: &&str| is_cell(word) || word.contains(['x', 'n']) && word.parse::<BoxShape>().is_ok();
    let unpunctuated = || words(text).find(starts_rest).map(|word| text.split_at(offset_in(text, word)));
    let (head, rest) = text.split_once(':').or_else(unpunctuated).unwrap_or((text, ""));
    let (written, rest) = (head.trim().trim_end_matches(|c: char| c.is_ascii_digit()), rest.trim());
    let (value, written) = (head.trim()[written.len()..].parse().ok(), written.trim_end());
    let plain = written.to_lowercase().replace(' ', "-");
    let types = Constraint::TYPES.iter().map(|(name, _)| *name);
    let is_bare = head.len() == text.len();
    let name = if is_bare {
        spelled(&plain, types.chain(BARE))
            .filter(|name| BARE.contains(name) || constraint(json!({"type": name})).is_some())
    } else {
        spelled(&plain, types.chain(NAMES))
    };
    let name = match name {
        _ if is_bare && value.is_some() => return None,
        // A name in front of a grid on one line.
        Some("id" | "candidates" | "box") if line::grid_word(rest).is_some_and(is_long_grid) => {
            return None;
        }
        Some(name) => Ok(name),
        None if UNKNOWN.contains(&plain.as_str()) && !is_bare => Err(written),
        None if names_cells(rest) && is_like_a_rule(written) => Err(written),
        None => return None,
    };
    Some(Stated { name, value, rest })
}

/// A long name has small letters, which below 10x10 a grid has only for its blanks.
fn is_long_grid(word: &str) -> bool {
    let is_name = word.len() < 100 && word.contains(|c: char| c.is_ascii_lowercase() && !"xo".contains(c));
    word.len() > 35 && !is_name
}

pub(in crate::formats) fn is_rule(text: &str) -> bool {
    stated(text).is_some()
}

/// Whether a line is a rule of ours that would change which grids solve a puzzle.
pub(in crate::formats) fn is_constraint(text: &str) -> bool {
    stated(text)
        .is_some_and(|rule| rule.name.is_ok_and(|name| !["id", "rules", "candidates", "box"].contains(&name)))
}

fn constraint(fields: Value) -> Option<Constraint> {
    serde_json::from_value(fields).ok()
}

/// The constraints on a line in the short form. A rule on one cell may list several.
fn short_form(name: &str, value: Option<u16>, rest: &str) -> Result<Vec<Constraint>, ReadError> {
    if let Some(switch) = constraint(json!({"type": name})) {
        return Ok(Vec::from_iter((!matches!(rest, "no" | "none" | "false")).then_some(switch)));
    }
    let house = words(rest).exactly_one().ok().filter(|_| name == "sandwich");
    let mut cells: Vec<Cell> = words(rest).filter(|_| house.is_none()).map(str::parse).try_collect()?;
    // An arrow starts with its circle, and its number says how many cells that has.
    let circle = cells
        .drain(..if name == "arrow" { cells.len().min(value.unwrap_or(1).into()) } else { 0 })
        .collect_vec();
    let with = |value| {
        constraint(
            json!({"type": name, "value": value, "sum": value, "min": value, "cells": cells, "circle": circle, "house": house}),
        )
    };
    let whole = with(value).map(|one| vec![one]);
    let each =
        || cells.iter().map(|cell| constraint(json!({"type": name, "value": value, "cell": cell}))).collect();
    match whole.or_else(each).filter(|found: &Vec<_>| !found.is_empty()) {
        Some(found) => Ok(found),
        None if with(Some(1)).is_some() => {
            refuse!(message!("rule-needs-number", name))
        }
        None => refuse!(message!("rule-cell-count", count = cells.len(), name)),
    }
}

impl Rules {
    /// Takes in a line, if it is a rule.
    pub fn add(&mut self, line: &Line, options: &ReadOptions) -> Result<(), ReadError> {
        match stated(&line.text) {
            Some(Stated { name: Ok(name), value, rest }) => {
                self.add_rule(name, value, rest).map_err(|error| error.shifted(line.offset_of(rest)).on(line))
            }
            Some(Stated { name: Err(name), .. }) if !options.ignores_prose => {
                let reason = message!("rule-line-not-known", name);
                Err(ReadErrorKind::UnknownRule.saying(reason).on(line))
            }
            _ => Ok(()),
        }
    }

    fn add_rule(&mut self, name: &'static str, value: Option<u16>, rest: &str) -> Result<(), ReadError> {
        if self.constraints.len()
            + self.candidates.len()
            + self.moves.len()
            + self.named_houses.len()
            + self.unread.len()
            > MAX_CONSTRAINTS
        {
            refuse!(TooLarge: message!("too-many-rule-lines", limit = MAX_CONSTRAINTS));
        }
        match name {
            "id" => self.id = Some(rest.to_owned()),
            "rules" => self.unread.push(Unread::Words(rest.to_owned())),
            "move" => self.moves.extend(sdk::Move::parse(rest)),
            "box" | "boxes" => self.boxes = Some(rest.parse::<BoxShape>()?.0),
            "no-boxes" => self.boxes = Some(Boxes::None),
            "regions" => self.boxes = Some(Boxes::jigsaw(&words(rest).flat_map(str::chars).collect_vec())),
            "candidates" => words(rest).try_for_each(|word| self.add_candidates(word))?,
            "disjoint-groups" | "windoku" => self.named_houses.push(name),
            "non-consecutive" => self.add_rule("all-marked", None, "difference 1")?,
            "all-marked" if rest.is_empty() => refuse!(message!("marks-unnamed")),
            "all-marked" => {
                let parts = words(rest).flat_map(|word| word.split(':')).filter(|part| !part.is_empty());
                let marks: Vec<String> = parts.chunks(2).into_iter().map(|mut pair| pair.join(":")).collect();
                marks.iter().try_for_each(|mark| mark.parse::<Mark>().map(drop))?;
                self.constraints.push(Constraint::AllMarked { marks });
            }
            "constraint" => {
                let invalid = |cause: serde_json::Error| {
                    ReadError::new(message!("constraint-line", cause = cause.to_string()))
                };
                self.constraints.push(serde_json::from_str(rest).map_err(invalid)?);
            }
            "less" | "smaller" => {
                self.add_rule("greater", None, &words(rest).collect_vec().iter().rev().join(" "))?
            }
            "killer" => self.add_rule("cage", value, rest)?,
            "little-killer" => self.add_rule("total", value, rest)?,
            "whispers" => self.add_rule("whisper", value, rest)?,
            "thermometer" => self.add_rule("thermo", None, rest)?,
            _ => self.constraints.extend(short_form(name, value, rest)?),
        }
        Ok(())
    }

    fn add_candidates(&mut self, word: &str) -> Result<(), ReadError> {
        let list = |list: &str| list.chars().map(digits::from_character).collect::<Option<Digits>>();
        let Some((cell, set)) = word.split_once('=').and_then(|(cell, set)| Some((cell, list(set)?))) else {
            refuse!(message!("candidates-line", word = quoted(word)));
        };
        self.candidates.push((cell.parse()?, set.without(0)));
        Ok(())
    }

    /// The constraints for a grid of this size, with these boxes or else the usual ones.
    pub fn constraints(&self, size: usize, boxes: Option<Boxes>) -> Result<Vec<Constraint>, ReadError> {
        let (boxes, mut constraints) =
            (boxes.unwrap_or_else(|| Boxes::usual(size)), self.constraints.clone());
        for &name in self.named_houses.iter().unique() {
            constraints.extend(if name == "windoku" {
                houses::windows(size)?
            } else {
                houses::disjoint_groups(size, &boxes)?
            });
        }
        Ok(constraints)
    }

    /// Adds the boxes and constraints to a puzzle that was read without them.
    pub fn constrain(&self, mut record: Record) -> Result<Record, ReadError> {
        let old = &record.puzzle;
        let boxes = self.boxes.clone().unwrap_or_else(|| old.layout().boxes.clone());
        let constraints = [old.constraints(), &self.constraints(old.size(), Some(boxes.clone()))?].concat();
        let mut puzzle = Puzzle::new(old.size(), boxes, old.givens().to_vec(), constraints)?;
        if !old.candidates().is_empty() {
            puzzle = puzzle.with_candidates(old.candidates().to_vec())?;
        }
        (puzzle.id, puzzle.extra) = (old.id.clone(), old.extra.clone());
        record.puzzle = puzzle;
        Ok(record)
    }

    /// Adds the rest to a puzzle that has its boxes and constraints.
    pub fn complete(self, mut record: Record, options: &ReadOptions) -> Result<Record, ReadError> {
        let size = record.puzzle.size();
        if !self.candidates.is_empty() {
            let mut sets = record.puzzle.candidates().to_vec();
            sets.resize(size * size, Digits::NONE);
            for (cell, set) in self.candidates {
                if !cell.is_inside(size) {
                    refuse!(message!("candidates-outside", cell, size));
                }
                sets[cell.index(size)] = set;
            }
            record.puzzle = record.puzzle.with_candidates(sets)?;
        }
        record.puzzle.id = self.id.or(record.puzzle.id.take());
        prose::weigh(sdk::with_moves(record, &self.moves)?, self.unread, options)
    }
}

/// The lines for a puzzle's boxes, where they are not the usual ones, and for these constraints.
pub(crate) fn write(puzzle: &Puzzle, constraints: &[&Constraint]) -> String {
    let boxes = match &puzzle.layout().boxes {
        usual if *usual == Boxes::usual(puzzle.size()) => None,
        Boxes::None => Some("boxes: none".to_owned()),
        Boxes::Rectangles { rows, columns } => Some(format!("boxes: {rows}x{columns}")),
        Boxes::Jigsaw(regions) => {
            let row = |row: &[u8]| row.iter().map(|region| digits::character(region + 1)).collect::<String>();
            Some(format!("regions: {}", regions.chunks(puzzle.size()).map(row).join(" ")))
        }
    };
    boxes
        .into_iter()
        .chain(constraints.iter().map(|constraint| line_for(constraint)))
        .map(|line| line + "\n")
        .collect()
}

pub(crate) fn line_for(constraint: &Constraint) -> String {
    if let Constraint::AllMarked { marks } = constraint {
        return format!("all marked: {}", marks.join(", ").replace(':', " "));
    }
    let fields = json!(constraint);
    let name = fields["type"].as_str().unwrap_or_default();
    let pill = fields["circle"].as_array().map(|circle| circle.len() as u64).filter(|&length| length > 1);
    let value = ["value", "sum", "min"].iter().find_map(|&key| fields[key].as_u64()).or(pill);
    let value = value.and_then(|value| u16::try_from(value).ok());
    let cells = fields["house"].as_str().map_or_else(|| constraint.extent(0).iter().join(" "), str::to_owned);
    match (short_form(name, value, &cells).is_ok_and(|read| read == [constraint.clone()]), value) {
        (false, _) => format!("constraint: {fields}"),
        (true, _) if cells.is_empty() => name.to_owned(),
        (true, Some(value)) => format!("{name} {value}: {cells}"),
        (true, None) => format!("{name}: {cells}"),
    }
}

/// The lines for a puzzle's narrowed candidates, one for each row that has some.
pub(in crate::formats) fn write_candidates(puzzle: &Puzzle) -> String {
    let narrowed = puzzle.candidates().iter().enumerate().filter(|(_, set)| set.any());
    let rows = narrowed.chunk_by(|(cell, _)| cell / puzzle.size());
    let item = |(cell, set): (usize, &Digits)| format!("{}={set}", puzzle.layout().cell(cell));
    rows.into_iter().map(|(_, row)| format!("candidates: {}\n", row.map(item).join(" "))).collect()
}
