//! Turns the lines of one drawn grid into a puzzle.

use super::Block;
use super::marks::Between;
use super::rules::Rules;
use super::tokens::{Kind, Token};
use super::walls::Walls;
use crate::Message;
use crate::formats::cells::{self, Symbol};
use crate::formats::error::{quoted, refuse};
use crate::formats::lines::Line;
use crate::formats::{BoxShape, ReadError, ReadOptions, Record, pencil};
use crate::message;
use crate::puzzle::{Cell, Constraint, MAX_SIZE};

/// One row, taken apart.
struct Row<'a> {
    line: &'a Line,
    cells: Vec<Token<'a>>,
}

fn fault(line: &Line, token: &Token<'_>, message: Message) -> ReadError {
    ReadError::new(message).shifted(line.offset_of(token.text)).on(line)
}

impl Block {
    /// Whether there is a grid here at all, and not just a rule across the page or a stray number.
    pub fn has_rows(&self) -> bool {
        !self.rows.is_empty()
    }

    pub fn row_count(&self) -> usize {
        self.rows.len()
    }

    /// Whether the cells hold lists of candidates.
    pub fn is_pencilled(&self) -> bool {
        let longest = if self.size <= 9 { 1 } else { 2 };
        let is_list = |token: &Token<'_>| {
            token.is_word()
                && token.text.trim_start_matches('0').chars().filter(|c| c.is_alphanumeric()).count()
                    > longest
        };
        self.manner.by_word
            && self.rows.iter().any(|&row| self.manner.tokens(&self.lines[row].text).iter().any(is_list))
    }
}

pub(in crate::formats) fn read(
    block: &Block,
    rules: &Rules,
    options: &ReadOptions,
) -> Result<Record, ReadError> {
    let first = &block.lines[block.rows.first().copied().unwrap_or(0)];
    read_block(block, rules, options).map_err(|error| error.on(first))
}

fn read_block(block: &Block, rules: &Rules, options: &ReadOptions) -> Result<Record, ReadError> {
    let size = block.size;
    if size > MAX_SIZE {
        refuse!(message!("rows-too-long", most = MAX_SIZE, size));
    }
    let mut walls = Walls::new(size);
    let mut constraints = vec![];
    let mut rows: Vec<Row<'_>> = vec![];
    check_shape(block)?;
    for (number, &index) in block.rows.iter().enumerate() {
        if let Some(above) = rows.last() {
            for line in &block.lines[block.rows[number - 1] + 1..index] {
                read_marks_below(block, line, above, number - 1, &mut walls, &mut constraints)?;
            }
        }
        rows.push(read_row(block, &block.lines[index], number, &mut walls, &mut constraints)?);
    }

    let stated = rules.boxes.clone().or_else(|| options.boxes());
    let boxes = if stated.is_some() { stated } else { walls.boxes()? };
    constraints.extend(rules.constraints(size, boxes.clone())?);
    let options = ReadOptions { boxes: boxes.map(BoxShape), ..options.clone() };
    let cell_at = |index: usize| (rows[index / size].line, &rows[index / size].cells[index % size]);
    let locate = |error: ReadError, index| {
        let (line, token) = cell_at(index);
        error.shifted(line.offset_of(token.text)).on(line)
    };
    let words = rows.iter().flat_map(|row| &row.cells).map(|cell| cell.text);
    if block.is_pencilled() {
        pencil::read(&words.collect::<Vec<_>>(), constraints, &options, locate)
    } else {
        let symbol = |(index, word): (usize, &str)| {
            let message = || message!("expected-digit", found = quoted(word));
            Symbol::from_word(word).ok_or_else(|| locate(ReadError::new(message()), index))
        };
        let symbols: Vec<Symbol> = words.enumerate().map(symbol).collect::<Result<_, _>>()?;
        cells::record(&symbols, constraints, &options, locate)
    }
}

fn check_shape(block: &Block) -> Result<(), ReadError> {
    let (size, count) = (block.size, block.rows.len());
    for (number, &index) in block.rows.iter().enumerate() {
        let line = &block.lines[index];
        let cells: Vec<_> = block.manner.tokens(&line.text).into_iter().filter(Token::is_word).collect();
        if cells.len() != size {
            let (row, count) = (number + 1, cells.len());
            let message = if count > size && block.manner.style.marks {
                message!("row-length-among-marks", row, count, size)
            } else {
                message!("row-length", row, count, size)
            };
            let place = cells.get(size).map_or(line.text.trim_end().len(), |cell| line.offset_of(cell.text));
            return Err(ReadError::new(message).shifted(place).on(line));
        }
    }
    match count {
        _ if count == size => Ok(()),
        1 => refuse!(message!("lone-line", size)),
        _ => refuse!(UnclearSize: message!("row-count", count, size)),
    }
}

fn known(line: &Line, token: &Token<'_>, mark: Option<Between>) -> Result<Between, ReadError> {
    let message = || message!("unknown-mark", found = token.text);
    mark.ok_or_else(|| fault(line, token, message()))
}

fn read_row<'a>(
    block: &Block,
    line: &'a Line,
    row: usize,
    walls: &mut Walls,
    constraints: &mut Vec<Constraint>,
) -> Result<Row<'a>, ReadError> {
    let size = block.size;
    let mut cells: Vec<Token<'a>> = vec![];
    for token in block.manner.tokens(&line.text) {
        let is_between = (1..size).contains(&cells.len());
        let cell = row * size + cells.len();
        match token.kind {
            Kind::Word => {
                if cells.last().is_some_and(|last| last.x + last.text.chars().count() < token.x) {
                    walls.space_before(cell);
                }
                cells.push(token);
            }
            Kind::Wall if is_between => walls.wall_before(cell),
            Kind::Wall => {}
            Kind::Mark(mark) => {
                let mark = known(line, &token, mark)?;
                if !is_between || matches!(mark.sign, Some('^' | 'v')) {
                    let message = message!("mark-not-between");
                    return Err(fault(line, &token, message));
                }
                walls.mark_before(cell);
                constraints.extend(mark.constraints([cell - 1, cell].map(|cell| Cell::at(cell, size))));
            }
        }
    }
    Ok(Row { line, cells })
}

/// Reads a line between two rows. Each mark belongs to the cell that it stands under.
fn read_marks_below(
    block: &Block,
    line: &Line,
    above: &Row<'_>,
    row: usize,
    walls: &mut Walls,
    constraints: &mut Vec<Constraint>,
) -> Result<(), ReadError> {
    let size = block.size;
    walls.line_below(row, &line.text, above.cells.iter().map(|cell| cell.x));
    if !block.manner.style.marks || crate::formats::inline::is_comment(&line.text) {
        return Ok(());
    }
    let mark = |token: Token<'_>| match token.kind {
        Kind::Mark(mark) => Some(mark),
        Kind::Word => token.text.parse::<u8>().ok().map(|_| Between::parse(token.text)),
        Kind::Wall => None,
    };
    let marks: Vec<_> =
        block.manner.tokens(&line.text).into_iter().filter_map(|token| Some((token, mark(token)?))).collect();
    let mut previous = None;
    for (index, (token, mark)) in marks.iter().enumerate() {
        let mark = known(line, token, *mark)?;
        let distance = |column: &usize| above.cells[*column].middle().abs_diff(token.middle());
        let nearest = (0..size).min_by_key(distance).unwrap_or(0);
        // A full line of marks needs no lining up.
        let column = if marks.len() == size { index } else { nearest };
        let is_tied = (nearest + 1..size).next().is_some_and(|next| distance(&next) == distance(&nearest));
        if matches!(mark.sign, Some('<' | '>')) {
            return Err(fault(line, token, message!("level-sign-between-rows")));
        }
        if marks.len() != size && (is_tied || previous == Some(column) || distance(&column) > 6) {
            return Err(fault(line, token, message!("mark-not-under-cell")));
        }
        previous = Some(column);
        let cell = row * size + column;
        constraints.extend(mark.constraints([cell, cell + size].map(|cell| Cell::at(cell, size))));
    }
    Ok(())
}
