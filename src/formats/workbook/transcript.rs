//! A sheet as lines of text, each of which knows the cells that it came from.

use std::collections::{BTreeMap, HashSet};

use itertools::{Itertools, iproduct};

use super::blocks::{Block, Found};
use super::{Address, Sheet};
use crate::formats::ReadError;
use crate::formats::drawing::rules;
use crate::formats::sheet::symbol;

#[derive(Default)]
pub(super) struct Transcript {
    pub text: String,
    /// For each line, its first cell. The next is a tab further on.
    origins: Vec<Address>,
    /// In a table, the column of the sheet for each of its own.
    pub columns: Vec<u32>,
}

impl Transcript {
    /// The columns that are used, as a table with tabs.
    pub fn of_table(sheet: &Sheet) -> Self {
        let (mut table, columns, mut next_row) = (Self::default(), sheet.columns(), 0);
        table.push("sep=\t", (0, 0));
        for row in sheet.cells.keys().map(|&(row, _)| row).dedup() {
            if row > next_row {
                table.push("", (next_row, 0));
            }
            let cell = |&column: &u32| sheet.cells.get(&(row, column)).map(|value| in_quotes(&value.text));
            table.push(
                &columns.iter().map(|column| cell(column).unwrap_or_default()).join("\t"),
                (row, columns[0]),
            );
            next_row = row.saturating_add(1);
        }
        Self { columns, ..table }
    }

    /// The grids as drawings, among the other cells as lines of words, in reading order.
    pub fn of_page(sheet: &Sheet, found: &Found) -> Self {
        let in_blocks = found.blocks.iter().flat_map(|block| iproduct!(block.rows(), block.columns()));
        let taken: HashSet<Address> = in_blocks.chain(found.headings.iter().copied()).collect();
        let words = sheet.cells.iter().filter(|(at, _)| !taken.contains(at));
        let words: BTreeMap<Address, &str> = words.map(|(&at, value)| (at, value.text.as_str())).collect();
        let has_ids = words.values().any(|text| text.to_lowercase().starts_with("id:"));
        let mut blocks = found.blocks.iter().sorted_by_key(|block| (block.top, block.left)).peekable();
        let (mut page, mut next_row) = (Self::default(), 0);
        let mut draw_before = |page: &mut Self, next_row: &mut u32, end: Address| {
            while let Some(&block) = blocks.next_if(|block| (block.top, block.left) <= end) {
                page.push("", (block.top, block.left));
                page.draw(sheet, block, title(&words, block).filter(|_| !has_ids));
                *next_row = block.rows().end;
            }
        };
        for (row, cells) in &words.iter().chunk_by(|((row, _), _)| *row) {
            let cells = cells.collect_vec();
            let (start, text) = (*cells[0].0, cells.iter().map(|(_, text)| text).join("\t"));
            draw_before(&mut page, &mut next_row, start);
            // A whole drawing in one cell is set apart from the next.
            if row > next_row || text.contains('\n') {
                page.push("", start);
            }
            page.push(&text, start);
            next_row = next_row.max(row.saturating_add(1));
        }
        draw_before(&mut page, &mut next_row, (u32::MAX, u32::MAX));
        page
    }

    fn draw(&mut self, sheet: &Sheet, block: Block, title: Option<&str>) {
        let cell = |at: Address| sheet.cells.get(&at).map_or(".", |value| value.text.trim());
        for row in block.rows() {
            let cells = block.columns().map(|column| cell((row, column)).replace(char::is_control, " "));
            self.push(&cells.collect_vec().join("\t"), (row, block.left));
        }
        // A full grid with no id is taken for the answer to the one before.
        let is_blank = |at| symbol(cell(at)).flatten().is_some_and(|symbol| symbol.is_blank());
        if let Some(title) = title.filter(|_| iproduct!(block.rows(), block.columns()).any(is_blank)) {
            self.push(&format!("id: {title}"), (block.top, block.left));
        }
    }

    fn push(&mut self, text: &str, origin: Address) {
        self.text.extend([text, "\n"]);
        self.origins.extend(text.split('\n').map(|_| origin));
    }

    /// A column that the user asks for, whose number counts the sheet's empty columns too.
    pub fn own_column(&self, asked: Option<&str>) -> Option<String> {
        let index = asked?.parse::<u32>().ok().and_then(|number| number.checked_sub(1));
        let own = self.columns.iter().position(|&column| Some(column) == index);
        own.map(|own| (own + 1).to_string()).or(asked.map(str::to_owned))
    }

    /// The first cell of a line, counted from 1.
    pub fn origin(&self, line: usize) -> Option<Address> {
        self.origins.get(line.checked_sub(1)?).copied()
    }

    /// The error with its cell in place of its line.
    pub fn locate(&self, sheet: &Sheet, error: ReadError) -> ReadError {
        let Some((row, left)) = error.line().and_then(|line| self.origin(line)) else { return error };
        let column = match error.row() {
            Some(own) if !self.columns.is_empty() => self.columns.get(own.puzzle).copied().unwrap_or(left),
            _ => left.saturating_add(error.tabs_before() as u32),
        };
        error.at(sheet.place((row, column)))
    }
}

/// What stands just above a grid, if that is one line of words.
fn title<'a>(words: &BTreeMap<Address, &'a str>, block: Block) -> Option<&'a str> {
    let in_row = |row| words.range((row, block.left.saturating_sub(1))..(row, block.columns().end));
    let row = (block.top.saturating_sub(2)..block.top).rfind(|&row| in_row(row).next().is_some())?;
    let text = in_row(row).exactly_one().ok()?.1.trim();
    (!text.contains('\n') && !rules::is_rule(text)).then_some(text)
}

/// In quotes, no cell is taken for a comment, a rule or two cells.
fn in_quotes(text: &str) -> String {
    let is_plain = text.chars().all(|character| character.is_alphanumeric() || character == '.');
    if is_plain { text.to_owned() } else { format!("\"{}\"", text.replace('"', "\"\"")) }
}
