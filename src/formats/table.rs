//! CSV and its relatives: a puzzle in one column, with or without a header and a title above it.

use std::sync::Arc;

use csv_core::{ReadFieldResult, ReaderBuilder};

use super::error::refuse;
use super::inline::{self, Kind};
use super::limits::{MAX_BLOCK_LINES, MAX_LINE_BYTES};
use super::lines::{Line, Lines};
use super::row::{Fields, Row, unguarded};
use super::{BadRecord, Format, Item, Options, ReadError, Record, line};

const SEPARATORS: [u8; 4] = [b'\t', b';', b',', b'|'];
/// Headings for the column of puzzles, the likeliest first.
const PUZZLE_NAMES: [&str; 10] =
    ["puzzle", "quiz", "quizze", "given", "grid", "sudoku", "question", "board", "problem", "mission"];
/// How far down the first puzzle of a table may stand.
const HEAD_LINES: usize = 60;

pub(super) struct TableReader {
    splitter: Splitter,
    header: Arc<[String]>,
    puzzle: usize,
    id: Option<usize>,
    label: Option<usize>,
    /// The header as it was written, which comes again where files were joined.
    header_text: Option<String>,
}

pub(super) struct Splitter {
    separator: u8,
    quoted: Box<csv_core::Reader>,
}

impl Splitter {
    pub fn new(separator: u8) -> Self {
        Self { separator, quoted: Box::new(ReaderBuilder::new().delimiter(separator).build()) }
    }

    /// The cells of a row; none if a quoted cell is still open at its end.
    pub fn split(&mut self, text: &str) -> Option<Fields> {
        if memchr::memchr(b'"', text.as_bytes()).is_none() {
            return Some(self.split_bare(text));
        }
        let input = format!("{text}\n");
        let (mut rest, mut bytes, mut ends) = (input.as_bytes(), vec![0; input.len() + 1], vec![]);
        self.quoted.reset();
        loop {
            let start = ends.last().map_or(0, |end| end + 1);
            let (result, read, written) = self.quoted.read_field(rest, &mut bytes[start..]);
            let ReadFieldResult::Field { record_end } = result else { return None };
            rest = &rest[read..];
            ends.push(start + written);
            if record_end {
                bytes.truncate(start + written);
                return Some(Fields { text: String::from_utf8(bytes).ok()?, ends });
            }
        }
    }

    fn split_bare(&self, text: &str) -> Fields {
        let mut ends = Vec::with_capacity(8);
        ends.extend(memchr::memchr_iter(self.separator, text.as_bytes()).chain([text.len()]));
        Fields { text: text.to_owned(), ends }
    }

    /// The row that starts `from` lines ahead with `first`, and how many more lines it takes. A quote
    /// that never closes, or only beyond another puzzle, is an ordinary character.
    fn row(&mut self, first: &str, lines: &mut Lines<'_>, from: usize) -> (Fields, usize) {
        if let Some(fields) = self.split(first) {
            return (fields, 0);
        }
        let mut text = first.to_owned();
        let has_puzzle = line::grid_word(first).is_some();
        for more in 1..MAX_BLOCK_LINES {
            let is_part = |next: &&Line| !has_puzzle || line::grid_word(&next.text).is_none();
            let Some(next) = lines.peek(from + more - 1).filter(is_part) else { break };
            text = text + "\n" + &next.text;
            if text.len() > MAX_LINE_BYTES {
                break;
            } else if let Some(fields) = next.text.contains('"').then(|| self.split(&text)).flatten() {
                return (fields, more);
            }
        }
        (self.split_bare(first), 0)
    }
}

fn is_empty(fields: &Fields) -> bool {
    fields.iter().all(|cell| cell.trim().is_empty())
}

/// Whether a cell holds a puzzle and nothing else, or what a spreadsheet left of one.
fn is_puzzle(cell: &str) -> bool {
    let cell = unguarded(cell).trim_matches('"');
    match inline::kind(cell) {
        Some(Kind::Grid) => line::grid_word(cell).is_none_or(|word| word.len() == cell.len()),
        Some(Kind::SmallGrid) => cell.len() <= 25 && inline::read(cell, &Options::default()).is_ok(),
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
    splitter: Splitter,
    first: Fields,
    /// The rows above it that are not empty, each with the index of its last line.
    above: Vec<(usize, Fields)>,
    index: usize,
}

impl Start {
    fn find(lines: &mut Lines<'_>, separator: u8) -> Option<Self> {
        let (mut splitter, mut above, mut index) = (Splitter::new(separator), vec![], 0);
        while let Some(text) = lines.peek(index).filter(|_| index < HEAD_LINES).map(|line| line.text.clone())
        {
            let (fields, more) = splitter.row(&text, lines, index + 1);
            let is_comment = inline::is_comment(&text) && !fields.iter().any(|cell| rank(cell).is_some());
            let is_whole = matches!(inline::kind(&text), Some(Kind::Tatham | Kind::Hodoku | Kind::Json));
            if !is_comment && (is_whole || fields.iter().any(is_puzzle)) {
                return (!is_whole).then_some(Self { splitter, first: fields, above, index });
            } else if !is_comment && inline::kind(&text) == Some(Kind::Grid) && above.is_empty() {
                return None;
            } else if !is_comment && !is_empty(&fields) {
                above.push((index + more, fields));
            }
            index += more + 1;
        }
        None
    }

    /// Which of the rows above is the header: one that names the puzzles, else the first of full width.
    fn header(&self) -> Option<usize> {
        let filled = |fields: &Fields| fields.iter().filter(|cell| !cell.trim().is_empty()).count();
        let is_wide = |fields: &Fields| filled(fields) >= filled(&self.first).min(2);
        let names_puzzles =
            |fields: &Fields| is_wide(fields) && fields.iter().any(|cell| rank(cell).is_some());
        let is_words = |fields: &Fields| {
            let is_name =
                |cell: &str| cell.trim().is_empty() || cell.contains(char::is_alphabetic) || cell == "#";
            filled(fields) >= 2
                && fields.ends.len() + 1 >= self.first.ends.len()
                && fields.iter().all(is_name)
        };
        let rows = || self.above.iter().map(|(_, fields)| fields);
        rows().rposition(names_puzzles).or_else(|| rows().rposition(is_words))
    }
}

impl TableReader {
    /// Reads up to the first row, if the lines are a table. Otherwise it takes none.
    pub fn detect(lines: &mut Lines<'_>, options: &Options) -> Result<Option<Self>, ReadError> {
        let is_asked = options.column.is_some() || matches!(options.format, Some(Format::Csv | Format::Tsv));
        let starts = SEPARATORS.iter().filter_map(|&separator| Start::find(lines, separator));
        let is_table = |start: &Start| {
            let is_drawn = start.splitter.separator == b'|' && start.first.iter().all(|cell| cell.len() < 36);
            !is_drawn && (is_asked || start.first.ends.len() > 1 || start.header().is_some())
        };
        let fit = |start: &Start| {
            let headings = start.header().map_or(0, |header| start.above[header].1.ends.len());
            (std::cmp::Reverse(start.index), headings.min(start.first.ends.len()), start.first.ends.len())
        };
        let Some(start) = starts.filter(is_table).max_by_key(fit) else {
            return if is_asked { refuse!("no column of this table holds a puzzle") } else { Ok(None) };
        };
        let header = start.header().map(|header| &start.above[header]);
        let mut names: Vec<String> =
            header.map(|(_, row)| row.iter().map(str::to_owned).collect()).unwrap_or_default();
        let puzzle = choose_column(&names, &start.first, options)?;
        let width =
            start.first.iter().collect::<Vec<_>>().iter().rposition(|cell| !cell.is_empty()).unwrap_or(0) + 1;
        names.resize(names.len().max(width).max(puzzle + 1), String::new());
        name_columns(&mut names, puzzle);
        // With no header, rows of the same width above the first puzzle are bad rows, not titles.
        let is_row = |(_, row): &&(usize, Fields)| {
            width > 1
                && row.ends.len() == start.first.ends.len()
                && row.iter().skip(1).any(|cell| !cell.is_empty())
        };
        let skipped = match header {
            Some((index, _)) => index + 1,
            None => {
                start.above.iter().rev().take_while(is_row).last().map_or(start.index, |(index, _)| *index)
            }
        };
        let header_text = lines.take(skipped).pop().filter(|_| header.is_some()).map(|line| line.text);
        let find = |wanted: &str| names.iter().position(|name| name.trim().eq_ignore_ascii_case(wanted));
        let (id, label) = (find("id").or_else(|| find("name")), find("label"));
        Ok(Some(Self { splitter: start.splitter, header: names.into(), puzzle, id, label, header_text }))
    }

    pub fn next(&mut self, lines: &mut Lines<'_>, options: &Options) -> Option<Item> {
        loop {
            let line = lines.next()?;
            let (fields, more) = self.splitter.row(&line.text, lines, 0);
            if more > 0 {
                lines.take(more);
            }
            let result = self.read_puzzle(&line, &fields, options);
            let is_remark = || inline::is_comment(&line.text) && fields.ends.len() < self.header.len().max(2);
            if result.is_err()
                && (is_empty(&fields) || is_remark() || self.header_text.as_ref() == Some(&line.text))
            {
                continue;
            }
            let cell =
                |column: Option<usize>| fields.get(column?).map(unguarded).filter(|cell| !cell.is_empty());
            let (id, label) = (cell(self.id).map(str::to_owned), cell(self.label).map(Into::into));
            let row = Some(Row { header: self.header.clone(), puzzle: self.puzzle, fields });
            return Some(match result {
                Ok(mut record) => {
                    record.puzzle.id = id.or(record.puzzle.id.take());
                    record.puzzle.extra.extend(label.map(|label| ("label".into(), label)));
                    Ok(Record { row, ..record })
                }
                Err(error) => Err(Box::new(BadRecord { error, id, row })),
            });
        }
    }

    fn read_puzzle(&self, line: &Line, fields: &Fields, options: &Options) -> Result<Record, ReadError> {
        let cell = unguarded(fields.get(self.puzzle).unwrap_or_default());
        if let Some(record) = line::read_plain(cell, options) {
            return Ok(record);
        }
        let result = match cell.trim_matches('"') {
            "" => Err(ReadError::new(format!("this row has nothing under {:?}", self.header[self.puzzle]))),
            cell if cell.contains('\n') => {
                let options = Options { format: None, column: None, in_cell: true, ..options.clone() };
                super::read_record(cell, options).map_err(|error| ReadError::new(error.message()))
            }
            cell => inline::read(cell, options),
        };
        result.map_err(|error| error.shifted(line.text.find(cell).unwrap_or(0)).on(line))
    }
}

fn choose_column(names: &[String], first: &Fields, options: &Options) -> Result<usize, ReadError> {
    if let Some(asked) = &options.column {
        let named = names.iter().position(|name| name.trim().eq_ignore_ascii_case(asked));
        let numbered = asked.parse::<usize>().ok().filter(|number| (1..=first.ends.len()).contains(number));
        return match named.or(numbered.map(|number| number - 1)) {
            Some(column) => Ok(column),
            None => refuse!("there is no column {asked:?}; the table has {}", names.join(", ")),
        };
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
    Ok((0..first.ends.len()).min_by_key(key).unwrap_or(0))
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
