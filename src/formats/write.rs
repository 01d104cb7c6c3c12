//! Writes a record in a format, or says what the format would lose.

use std::collections::BTreeSet;

use itertools::Itertools;
use serde_json::Value;

use super::drawing::{self, rules};
use super::row::unguarded;
use super::{Format, Options, PlayerGrid, Record};
use super::{candidates, fpuzzles, hodoku, line, opensudoku, packed, pencil, sdk, signs, sudokuwiki, tatham};
use crate::puzzle::digits::{Digits, grid_string};
use crate::puzzle::{Boxes, Constraint, Mark, Position, Puzzle};

impl Format {
    /// What goes before the first puzzle of a file, and after the last.
    pub fn frame(self) -> (&'static str, &'static str) {
        if self == Self::Opensudoku { (opensudoku::HEADER, opensudoku::FOOTER) } else { ("", "") }
    }

    /// Whether a puzzle takes several lines, and needs an empty one to part it from the next.
    pub fn is_block(self) -> bool {
        matches!(self, Self::Grid | Self::Sdk | Self::Sdx | Self::Ss | Self::Pencilmarks)
    }

    pub fn is_one_line(self) -> bool {
        matches!(self, Self::Line | Self::Sdm | Self::Hodoku | Self::Candidates | Self::Tatham)
    }

    /// Whether a player's entries and pencil marks are written too.
    pub fn holds_position(self) -> bool {
        use Format::*;
        matches!(
            self,
            Json | Sdk | Sdx | Pencilmarks | Hodoku | Sudokuwiki | Fpuzzles | FpuzzlesLink | Sudokupad
        )
    }
}

/// The record as text that ends in a newline, or else what the format cannot hold. Tables are
/// written by [`super::CsvWriter`].
pub(crate) fn write(record: &Record, format: Format) -> Result<String, String> {
    let puzzle = &record.puzzle;
    let is_classic = line::can_hold(puzzle);
    let needs_classic_9x9 = matches!(
        format,
        Format::Sdm
            | Format::Sdk
            | Format::Sdx
            | Format::Ss
            | Format::Hodoku
            | Format::Opensudoku
            | Format::Sudokuwiki
    );
    if needs_classic_9x9 && puzzle.size() != 9 {
        return Err(format!("a {0}x{0} grid", puzzle.size()));
    }
    let position = || {
        let start = || PlayerGrid {
            values: puzzle.givens().to_vec(),
            marks: vec![Digits::NONE; puzzle.givens().len()],
        };
        record.position.clone().unwrap_or_else(start)
    };
    let fpuzzles = || fpuzzles::write(puzzle, &position()).to_string();
    let mut text = match format {
        Format::Json => return Ok(json(record).to_string() + "\n"),
        Format::Line | Format::Csv | Format::Tsv => grid_string(puzzle.givens()),
        Format::Sdm => grid_string(puzzle.givens()).replace('.', "0"),
        Format::Grid => {
            let id = puzzle
                .id()
                .filter(|_| record.named)
                .map(|id| format!("id: {}\n", id.replace(char::is_control, " ")));
            drawing::write(puzzle, puzzle.givens(), record.symbols)
                + &rules::write_candidates(puzzle)
                + &id.unwrap_or_default()
        }
        Format::Sdk => sdk::write(puzzle, record.position.as_ref()),
        Format::Ss => sdk::write_ss(puzzle),
        Format::Sdx => pencil::write_sdx(puzzle, &position()),
        Format::Pencilmarks => pencil::write(puzzle, &position()),
        Format::Hodoku => hodoku::write(puzzle, &position()),
        Format::Candidates => candidates::write(puzzle).ok_or("a cell without candidates")?,
        Format::Signs => {
            signs::write(puzzle).ok_or("a puzzle that lacks a sign on some border within a box")?
        }
        Format::Opensudoku => opensudoku::write(puzzle),
        Format::Sudokuwiki => sudokuwiki::write(puzzle, record.position.as_ref()),
        Format::Tatham => tatham::write(puzzle),
        Format::Fpuzzles => fpuzzles(),
        Format::FpuzzlesLink => format!("https://www.f-puzzles.com/?load={}", packed::pack(&fpuzzles())),
        Format::Sudokupad => {
            format!("https://sudokupad.app/fpuzzles{}", packed::pack(&fpuzzles()).replace('/', "%2F"))
        }
    };
    if !text.ends_with('\n') {
        text.push('\n');
    }
    if is_classic && matches!(format, Format::Line | Format::Sdm | Format::Opensudoku) {
        return Ok(text);
    }
    // What is lost is found by reading the text back, so that no writer can drop a rule unnoticed.
    let options = Options { format: (format == Format::Opensudoku).then_some(format), ..Options::default() };
    let copy =
        super::read_record(&text, options).map_err(|error| format!("this puzzle ({})", error.message()))?;
    loss(record, &copy, format).map_or(Ok(text), Err)
}

fn json(record: &Record) -> Value {
    let mut value = serde_json::to_value(&record.puzzle).unwrap_or_default();
    let Some(fields) = value.as_object_mut() else { return value };
    if !record.named {
        fields.shift_remove("id");
    }
    if let Some(position) = &record.position {
        fields.insert("position".into(), grid_string(&position.values).into());
        if position.marks.iter().any(|set| set.any()) {
            fields.insert("marks".into(), position.marks.iter().map(Digits::to_string).collect());
        }
    }
    for (name, cell) in
        record.row.iter().flat_map(|row| row.other_cells()).filter(|(_, cell)| !cell.is_empty())
    {
        // A column must not pass for a part of the puzzle.
        let name = name.trim().to_lowercase();
        let is_ours = ["size", "box", "regions", "givens", "candidates", "constraints", "position", "marks"];
        let name = if is_ours.contains(&name.as_str()) { format!("column_{name}") } else { name };
        fields.entry(name).or_insert_with(|| unguarded(cell).into());
    }
    value
}

/// A puzzle's constraints in one spelling: pairs in order, and a thermometer of two cells as a sign.
pub(super) fn rule_set(puzzle: &Puzzle) -> BTreeSet<Constraint> {
    let plain = |constraint: &Constraint| match (constraint, &constraint.marks()[..]) {
        (_, &[(Mark::Greater, cells)]) => Constraint::Greater { cells },
        (_, &[(mark, [a, b])]) => mark.between([a.min(b), a.max(b)]),
        (Constraint::AllMarked { marks }, _) => {
            Constraint::AllMarked { marks: marks.iter().cloned().sorted().collect() }
        }
        _ => constraint.clone(),
    };
    puzzle.constraints().iter().map(plain).collect()
}

/// What `copy` lacks of the record, if anything.
fn loss(record: &Record, copy: &Record, format: Format) -> Option<String> {
    let (puzzle, read) = (&record.puzzle, &copy.puzzle);
    if let Some(rule) = rule_set(puzzle).symmetric_difference(&rule_set(read)).next() {
        let kind = serde_json::to_value(rule).unwrap_or_default()["type"].take();
        return Some(format!("the {kind} constraints of this puzzle"));
    }
    if puzzle.layout().boxes != read.layout().boxes {
        return Some(match puzzle.layout().boxes {
            Boxes::None => "a grid without boxes".into(),
            Boxes::Rectangles { rows, columns } => format!("boxes of {rows} by {columns}"),
            Boxes::Jigsaw(_) => "jigsaw regions".into(),
        });
    }
    // These formats do not tell a given from a last candidate, so only the candidates must agree.
    if matches!(format, Format::Candidates | Format::Pencilmarks | Format::Sdx) {
        let (ours, theirs) = (Position::start(puzzle).candidates, Position::start(read).candidates);
        let is_kept = puzzle.candidates().is_empty()
            || ours.iter().zip(theirs).all(|(&ours, theirs)| theirs.is_within(ours));
        return (!is_kept).then(|| "narrowed candidates beside this many givens".into());
    }
    if puzzle.givens() != read.givens() {
        return Some("the givens of this puzzle".into());
    }
    (puzzle.candidates() != read.candidates()).then(|| "narrowed candidates".into())
}
