//! A table with a puzzle in one column, with or without a header and a title above it.

use std::sync::Arc;

use csv::StringRecord;
use itertools::Itertools;

use super::drawing::rules;
use super::error::{quoted, refuse};
use super::inline::{self, Kind};
use super::lines::{Line, Lines};
use super::row::{Row, unguarded};
use super::table::{self, Ahead, Table, filled};
use super::{Format, Item, ReadError, ReadOptions, Reader, Record, line, prose};
use crate::message;

/// Headings for the column of puzzles, the likeliest first.
const PUZZLE_NAMES: [&str; 10] =
    ["puzzle", "quiz", "quizze", "given", "grid", "sudoku", "question", "board", "problem", "mission"];

pub(super) struct TableReader {
    table: Table,
    header: Arc<[String]>,
    puzzle: usize,
    id: Option<usize>,
    label: Option<usize>,
    /// The columns that may hold a rule.
    suspect: Vec<usize>,
    /// The header as it was written, which comes again where files were joined.
    header_text: Option<String>,
}

/// Whether a cell holds a puzzle and nothing else, or what a spreadsheet left of one.
pub(super) fn is_puzzle(cell: &str) -> bool {
    let cell = unguarded(cell).trim_matches('"');
    match inline::kind(cell) {
        Some(Kind::Grid) => line::grid_word(cell).is_none_or(|word| word.len() == cell.len()),
        Some(Kind::SmallGrid) => cell.len() <= 25 && inline::read(cell, &ReadOptions::default()).is_ok(),
        Some(Kind::Signs) => cell.len() >= 16 && super::signs::is_whole(cell),
        Some(Kind::Json) => cell.ends_with('}'),
        kind => kind.is_some(),
    }
}

/// How well a heading fits the column of puzzles; less is better.
fn rank(heading: &str) -> Option<usize> {
    let name = heading.trim().trim_matches('"').to_lowercase();
    PUZZLE_NAMES.iter().position(|&known| known == name.trim_end_matches('s'))
}

/// Where the first puzzle of a table stands.
struct Start {
    table: Table,
    first: Ahead,
    /// The rows above it that are not empty.
    above: Vec<Ahead>,
}

impl Start {
    fn find(mut table: Table, lines: &mut Lines<'_>) -> Option<Self> {
        let mut above = vec![];
        let first = table.head(lines).find_map(|row| {
            let is_comment =
                inline::is_comment(&row.text) && !row.cells.iter().any(|cell| rank(cell).is_some());
            match inline::kind(&row.text) {
                _ if is_comment || filled(&row.cells) == 0 || rules::is_rule(&row.text) => {}
                // These have commas of their own.
                Some(Kind::Tatham | Kind::Hodoku | Kind::Json) => return Some(None),
                Some(Kind::Link)
                    if row.cells.get(0).is_some_and(|cell| cell.contains("#puzzle=")) && above.is_empty() =>
                {
                    return Some(None);
                }
                _ if row.cells.iter().any(is_puzzle) => return Some(Some(row)),
                Some(Kind::Grid) if above.is_empty() => return Some(None),
                _ => above.push(row),
            }
            None
        })??;
        Some(Self { table, first, above })
    }

    /// The header is the row that names the puzzles, else the last that is words of full width.
    fn header(&self) -> Option<&Ahead> {
        let first = &self.first.cells;
        let names_puzzles = |row: &&Ahead| {
            filled(&row.cells) >= filled(first).min(2) && row.cells.iter().any(|cell| rank(cell).is_some())
        };
        let is_words = |Ahead { cells, .. }: &&Ahead| {
            let is_name =
                |cell: &str| cell.trim().is_empty() || cell.contains(char::is_alphabetic) || cell == "#";
            filled(cells) >= 2 && cells.len() + 1 >= first.len() && cells.iter().all(is_name)
        };
        // `# id,puzzle` is a header, but a comment may also just have commas in it.
        let rows =
            self.above.iter().filter(|row| !inline::is_comment(&row.text) || row.cells.len() == first.len());
        rows.clone().rfind(names_puzzles).or_else(|| rows.clone().rfind(is_words))
    }

    /// How many lines come before the rows. With no header, a row of full width above the first puzzle is a bad row.
    fn lines_above(&self, width: usize) -> usize {
        let is_row = |row: &&Ahead| {
            width > 1
                && row.cells.len() == self.first.cells.len()
                && row.cells.iter().skip(1).any(|cell| !cell.is_empty())
        };
        let first_row = || self.above.iter().rev().take_while(is_row).last().unwrap_or(&self.first);
        self.header().map_or_else(|| first_row().lines.start, |header| header.lines.end)
    }
}

impl TableReader {
    /// Reads up to the first row, if the lines are a table. Otherwise it takes none.
    pub fn detect(lines: &mut Lines<'_>, options: &ReadOptions) -> Result<Option<Self>, ReadError> {
        let is_asked = options.column.is_some() || matches!(options.format, Some(Format::Csv | Format::Tsv));
        let starts = Table::candidates(lines).into_iter().filter_map(|table| Start::find(table, lines));
        let is_table = |start: &Start| {
            let is_drawn =
                start.table.separator == b'|' && start.first.cells.iter().all(|cell| cell.len() < 36);
            !is_drawn && (is_asked || start.first.cells.len() > 1 || start.header().is_some())
        };
        let fit = |start: &Start| {
            let (headings, width) =
                (start.header().map_or(0, |header| header.cells.len()), start.first.cells.len());
            (std::cmp::Reverse(start.first.lines.start), headings.min(width), width)
        };
        let Some(start) = starts.filter(is_table).max_by_key(fit) else {
            return if is_asked { refuse!(Empty: message!("no-puzzle-column")) } else { Ok(None) };
        };
        let mut names =
            start.header().iter().flat_map(|header| &header.cells).map(str::to_owned).collect_vec();
        let puzzle = choose_column(&names, &start.first.cells, options)?;
        let width = start.first.cells.iter().positions(|cell| !cell.is_empty()).last().unwrap_or(0) + 1;
        names.resize(names.len().max(width).max(puzzle + 1), String::new());
        name_columns(&mut names, puzzle);
        lines.take(start.lines_above(width));
        let header_text = start.header().map(|header| header.text.clone());
        let find = |wanted: &str| names.iter().position(|name| name.trim().eq_ignore_ascii_case(wanted));
        let (id, label) = (find("id").or_else(|| find("name")), find("label"));
        let suspect = names
            .iter()
            .positions(|name| prose::is_suspect(name))
            .filter(|&column| column != puzzle)
            .collect();
        Ok(Some(Self { table: start.table, header: names.into(), puzzle, id, label, suspect, header_text }))
    }

    pub fn next(&mut self, lines: &mut Lines<'_>, options: &ReadOptions) -> Option<Item> {
        loop {
            let (line, cells) = self.table.next(lines)?;
            let is_comment = inline::is_comment(&line.text);
            if filled(&cells) == 0 || is_comment && cells.len() < self.header.len().max(2) {
                continue;
            }
            let result = self.read_puzzle(&line, &cells, options);
            if result.is_err()
                && (line.text.starts_with("# ") || self.header_text.as_ref() == Some(&line.text))
            {
                continue;
            }
            let cell =
                |column: Option<usize>| cells.get(column?).map(unguarded).filter(|cell| !cell.is_empty());
            let (id, label) = (cell(self.id).map(str::to_owned), cell(self.label).map(Into::into));
            let row = Some(Row::new(self.header.clone(), self.puzzle, cells, line.number));
            return Some(match result {
                Ok(mut record) => {
                    record.puzzle.id = id.or(record.puzzle.id.take());
                    record.puzzle.extra.extend(label.map(|label| ("label".into(), label)));
                    Ok(Record { row, ..record })
                }
                Err(error) => Err(error.of_record(id, row)),
            });
        }
    }

    fn read_puzzle(
        &self,
        line: &Line,
        cells: &StringRecord,
        options: &ReadOptions,
    ) -> Result<Record, ReadError> {
        let cell = unguarded(cells.get(self.puzzle).unwrap_or_default());
        let result = match cell.trim_matches('"') {
            "" => Err(ReadError::new(message!(
                "empty-puzzle-cell",
                heading = quoted(&self.header[self.puzzle])
            ))),
            cell if cell.contains('\n') => {
                Reader::new(cell.as_bytes(), options.inside()).only().map_err(ReadError::unplaced)
            }
            cell => inline::read(cell, options),
        };
        let unread = |&column: &usize| prose::in_field(&self.header[column], &cells.get(column)?.into());
        let weigh = |record| prose::weigh(record, self.suspect.iter().filter_map(unread).collect(), options);
        result.and_then(weigh).map_err(|error| error.shifted(line.text.find(cell).unwrap_or(0)).on(line))
    }
}

fn choose_column(names: &[String], first: &StringRecord, options: &ReadOptions) -> Result<usize, ReadError> {
    if let Some(asked) = &options.column {
        return table::find_column(asked, names, first.len());
    }
    let is_full = |cell: &str| !cell.contains(['.', '0', '_', '-', '*']);
    let key = |&column: &usize| {
        let (name, cell) =
            (names.get(column).map_or("", String::as_str), first.get(column).unwrap_or_default());
        let is_answer = ["solution", "answer"].iter().any(|word| name.to_lowercase().contains(word));
        // A column named `puzzle` may hold just a number; an empty or short cell there is a bad row.
        let holds = is_puzzle(cell)
            || rank(name).is_some() && !first.iter().any(|other| is_puzzle(other) && !is_full(other));
        (!holds, rank(name).unwrap_or(usize::MAX), is_answer, is_full(cell), cell.contains("://"))
    };
    Ok((0..first.len()).min_by_key(key).unwrap_or(0))
}

/// Gives every column a name of its own.
fn name_columns(names: &mut [String], puzzle: usize) {
    let mut taken = std::collections::HashSet::new();
    for (column, name) in names.iter_mut().enumerate() {
        if name.trim().is_empty() {
            *name = if column == puzzle { "puzzle".into() } else { format!("column{}", column + 1) };
        }
        while !taken.insert(name.clone()) {
            *name = format!("{name}_{}", column + 1);
        }
    }
}
