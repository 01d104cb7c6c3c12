//! A block of cells saved from a spreadsheet, where a blank is an empty cell.

use itertools::Itertools;

use super::cells::{self, Symbol};
use super::error::{quoted, refuse};
use super::limits::MAX_BLOCK_LINES;
use super::lines::{Line, Lines};
use super::{ReadError, ReadErrorKind, ReadOptions, Record};
use crate::Message;
use crate::message;
use crate::puzzle::MAX_SIZE;

/// The cells of a line, each with its place in it; `None` in place of an empty one.
type Cells = Vec<(Option<Symbol>, usize)>;

/// A cell's symbol, or `None` within if it is empty. A spreadsheet may write 8 as 8.0, 8,00 or 8E+00.
pub(super) fn symbol(field: &str) -> Option<Option<Symbol>> {
    let word = field.trim().trim_matches('"').trim();
    let is_formatted = || [".0", ",0", "E+"].iter().any(|part| word.contains(part));
    let whole = || {
        word.replace(',', ".").parse::<f32>().ok().filter(|number| is_formatted() && number.fract() == 0.0)
    };
    let symbol = || Symbol::from_word(word).or_else(|| Symbol::from_word(&whole()?.to_string()));
    if word.is_empty() { Some(None) } else { symbol().map(Some) }
}

fn split(line: &Line, separator: char) -> Option<Cells> {
    line.text.split(separator).take(100).map(|field| Some((symbol(field)?, line.offset_of(field)))).collect()
}

/// Takes a square block in which a cell or two hold something else, such as `#N/A`, and names the first.
fn spoilt(lines: &mut Lines<'_>) -> Option<ReadError> {
    let first = &lines.peek(0)?.text;
    let separator = [',', ';', '\t'].into_iter().max_by_key(|&separator| first.matches(separator).count())?;
    let size = Some(first.split(separator).count()).filter(|size| (4..=MAX_SIZE).contains(size))?;
    let is_row = |line: &Line| line.text.split(separator).count() == size && !is_title(&line.text);
    if (0..=size).take_while(|&index| lines.peek(index).is_some_and(is_row)).count() != size {
        return None;
    }
    let faults_in = |line: &Line| {
        let fault = |field: &str| {
            ReadError::new(message!("expected-digit", found = quoted(field)))
                .shifted(line.offset_of(field))
                .on(line)
        };
        line.text.split(separator).filter(|field| symbol(field).is_none()).map(fault).collect_vec()
    };
    let faults = (0..size).filter_map(|index| lines.peek(index).map(faults_in)).concat();
    let first = faults.first().filter(|_| faults.len() <= size / 3)?.clone();
    lines.take(size);
    Some(first)
}

/// Whether a line is one cell that is no digit, such as a date, in a row of empty ones.
pub(super) fn is_title(text: &str) -> bool {
    let fields = || text.split([',', ';', '\t']).map(str::trim);
    let only = fields().filter(|field| !field.is_empty()).exactly_one();
    fields().count() >= 4 && only.is_ok_and(|field| Symbol::from_word(field).is_none())
}

/// Reads the block that starts at the next line, if one does.
pub(super) fn read(lines: &mut Lines<'_>, options: &ReadOptions) -> Option<Result<Record, ReadError>> {
    if let Some(error) = spoilt(lines) {
        return Some(Err(error));
    }
    let first = lines.peek(0)?;
    let is_separator = |&separator: &char| split(first, separator).is_some_and(|cells| cells.len() >= 2);
    let separator = [',', ';', '\t'].into_iter().find(is_separator)?;
    let row = |index| {
        let line = lines.peek(index)?;
        let is_comment = super::inline::is_comment(&line.text);
        Some((index, if is_comment { vec![] } else { split(line, separator)? }))
    };
    let mut found: Vec<(usize, Cells)> = (0..MAX_BLOCK_LINES).map_while(row).collect();
    found.retain(|(_, row)| !row.is_empty());
    // A bare empty line is no row, unless rows are lacking: some programs write an empty row so.
    let is_bare = |(_, row): &(usize, Cells)| row.len() == 1 && row[0].0.is_none();
    found.truncate(found.iter().rposition(|row| !is_bare(row))? + 1);
    if found.iter().filter(|row| !is_bare(row)).count() >= found.iter().map(|(_, row)| row.len()).max()? {
        found.retain(|row| !is_bare(row));
    }
    if has_names_all_round(&found) {
        found.remove(0);
        found.iter_mut().for_each(|(_, row)| row.drain(..1).for_each(drop));
    }
    let (indices, rows): (Vec<usize>, Vec<Cells>) = found.into_iter().unzip();
    let filled = || rows.iter().flatten().filter_map(|cell| cell.0);
    // Where blanks are spelled out, or there are none, this is an ordinary drawing.
    let has_hole = |row: &Cells| row.windows(2).any(|pair| pair[0].0.is_none() && pair[1].0.is_some());
    let blanks = filled().filter(|symbol| symbol.is_blank()).count();
    if rows.len() < 3 || !rows.iter().any(has_hole) || blanks > 0 {
        return None;
    }
    let place = Place::find(&rows, options);
    let lines =
        lines.take(indices[place.as_ref().map_or(rows.len(), |place| place.top + place.size) - 1] + 1);
    let record = place.and_then(|Place { top, left, size }| {
        let cell =
            |index: usize| rows[top + index / size].get(left + index % size).copied().unwrap_or_default();
        let symbols: Vec<Symbol> =
            (0..size * size).map(|index| cell(index).0.unwrap_or(Symbol::Blank)).collect();
        let locate =
            |error: ReadError, index| error.shifted(cell(index).1).on(&lines[indices[top + index / size]]);
        cells::record(&symbols, vec![], options, locate)
    });
    Some(record.map_err(|error| error.on(&lines[0])))
}

/// Where the grid lies among the cells.
struct Place {
    top: usize,
    left: usize,
    size: usize,
}

impl Place {
    fn find(rows: &[Cells], options: &ReadOptions) -> Result<Self, ReadError> {
        let is_empty = |row: &Cells| row.iter().all(|cell| cell.0.is_none());
        let heading = usize::from(names_columns(&rows[0]) && rows.len() > rows[0].len());
        let rows = &rows[heading..];
        let width = rows.iter().map(Vec::len).max().unwrap_or(0);
        let used =
            |column: &usize| rows.iter().any(|row| row.get(*column).is_some_and(|cell| cell.0.is_some()));
        let (first, last) = ((0..width).find(used).unwrap_or(0), (0..width).rfind(used).unwrap_or(0));
        let highest =
            rows.iter().flatten().map(|cell| if let Some(Symbol::Number(n)) = cell.0 { n } else { 0 }).max();
        let least = usize::from(highest.unwrap_or(0)).max(last - first + 1);
        let usual = [4, 6, 9, 12, 16, 25].into_iter().find(|&size| size >= least).unwrap_or(width);
        let size = options.size.unwrap_or(if rows.len() == width && width < usual { width } else { usual });
        let left = match () {
            () if last - first + 1 > size => {
                refuse!(message!("block-too-wide", count = last - first + 1, size))
            }
            () if width <= size => 0,
            () if last - first + 1 == size || last + 1 == size => last + 1 - size,
            () => refuse!(UnclearSize: unclear()),
        };
        let start = rows.iter().position(|row| !is_empty(row)).unwrap_or(0);
        let ends_at = |end: usize| rows.get(end).is_none_or(is_empty);
        let row_count = || {
            ReadErrorKind::UnclearSize.saying(message!(
                "block-row-count",
                count = rows.len(),
                unclear = unclear(),
                size
            ))
        };
        let top = match () {
            () if rows.len() < size => return Err(row_count()),
            () if rows.len() == size => 0,
            () if rows.get(start + size - 1).is_some_and(|row| !is_empty(row)) && ends_at(start + size) => {
                start
            }
            () if rows.len().is_multiple_of(size) || start == 0 && ends_at(size) => 0,
            () => return Err(row_count()),
        };
        Ok(Self { top: top + heading, left, size })
    }
}

fn unclear() -> Message {
    message!("block-unclear")
}

/// Whether the corner is empty, with the names of the columns beside it and those of the rows below.
fn has_names_all_round(rows: &[(usize, Cells)]) -> bool {
    let Some([(None, _), top @ ..]) = rows.first().map(|(_, row)| &row[..]) else { return false };
    let side: Cells = rows[1..].iter().map(|(_, row)| row[0]).collect();
    top.len() >= 4 && side.len() == top.len() && names_columns(top) && names_columns(&side)
}

/// Whether a row is A, B, C or 1, 2, 3 and so on.
fn names_columns(row: &[(Option<Symbol>, usize)]) -> bool {
    let is_name = |(index, cell): (usize, &(Option<Symbol>, usize))| {
        [Symbol::Number(index as u8 + 1), Symbol::Letter(b'A' + index as u8)].map(Some).contains(&cell.0)
    };
    row.iter().enumerate().all(is_name)
}
