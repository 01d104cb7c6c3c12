//! The puzzles of a workbook: a table or grids on each sheet, joined into one collection.

use std::collections::HashSet;
use std::io::Read;

use itertools::Itertools;

use super::blocks::Block;
use super::join::{join, row_of};
use super::transcript::Transcript;
use super::{Sheet, blocks, chosen, load};
use crate::formats::error::quoted;
use crate::formats::puzzle_table::is_puzzle;
use crate::formats::{Item, ReadError, ReadErrorKind, ReadOptions, Reader};
use crate::{Message, message};

/// Also gives a note on each sheet that was passed over.
pub(in crate::formats) fn read(
    source: impl Read,
    options: &ReadOptions,
) -> Result<(Vec<Item>, Vec<Message>), ReadError> {
    let (sheets, mut notes) = chosen(load::sheets(source)?, options.sheet.as_deref())?;
    let options = ReadOptions { sheet: None, ..options.clone() };
    let sheets = sheets.into_iter().flat_map(|sheet| parts(sheet, &options)).collect_vec();
    let mut read = vec![];
    for sheet in &sheets {
        let items = of_sheet(sheet, &options);
        match &items[..] {
            [Err(error)] if error.kind() == ReadErrorKind::Empty => {
                notes.push(message!("workbook-sheet-without-puzzle", sheet = quoted(&sheet.name)));
            }
            _ => read.push((sheet, items)),
        }
    }
    if read.len() > 1 {
        join(&mut read);
    }
    let items = read.into_iter().flat_map(|(_, items)| items).collect_vec();
    if items.is_empty() {
        let reason =
            notes.into_iter().take(10).fold(message!("workbook-no-puzzle"), |all, note| all.above(note));
        return Err(ReadErrorKind::Empty.saying(reason));
    }
    Ok((items, notes))
}

/// A sheet with both grids of cells and a table is read as two, or the grids would pass for titles.
fn parts(mut sheet: Sheet, options: &ReadOptions) -> Vec<Sheet> {
    let with_puzzle = sheet.cells.iter().filter(|(_, value)| is_puzzle(&value.text));
    let table_rows: HashSet<u32> = with_puzzle.map(|(&(row, _), _)| row).collect();
    if table_rows.is_empty() {
        return vec![sheet];
    }
    let blocks = blocks::find(&sheet, options.size).blocks;
    // Columns of small figures in the table itself can look like a grid.
    let grids =
        blocks.iter().filter(|block| block.rows().filter(|row| table_rows.contains(row)).count() <= 1);
    let with_title = |block: &Block| {
        let above = (block.top.saturating_sub(2)..block.top).filter(|row| !table_rows.contains(row));
        above.chain(block.rows()).cartesian_product(block.columns())
    };
    let cells = grids.flat_map(with_title).filter_map(|at| sheet.cells.remove_entry(&at)).collect();
    let grids = Sheet { name: sheet.name.clone(), is_hidden: false, cells };
    [grids, sheet].into_iter().filter(|part| !part.cells.is_empty()).collect()
}

fn of_sheet(sheet: &Sheet, options: &ReadOptions) -> Vec<Item> {
    let columns = sheet.columns();
    if columns.len() > 1 && sheet.cells.values().any(|value| is_puzzle(&value.text)) {
        return of_table(sheet, options);
    }
    let found = if columns.len() > 1 { blocks::find(sheet, options.size) } else { blocks::Found::default() };
    let lost = lost_grid(sheet, &found);
    let page = Transcript::of_page(sheet, &found);
    let items = Reader::new(page.text.as_bytes(), options.clone());
    let items = items.map(|item| item.map_err(|error| page.locate(sheet, error)));
    let is_wordy = found.blocks.is_empty() && columns.len() > 1;
    match lost {
        Some(error) => items.filter(Result::is_ok).chain([Err(error)]).collect(),
        // Rows of words and figures, such as a summary's, are no attempt at a puzzle.
        None if is_wordy && (!found.strays.is_empty() || options.column.is_some()) => {
            vec![Err(ReadError::no_puzzle())]
        }
        None => items.collect(),
    }
}

/// The fault of digits that are in no grid, and are too many to be the numbers of puzzles.
fn lost_grid(sheet: &Sheet, found: &blocks::Found) -> Option<ReadError> {
    let strays: HashSet<_> = found.strays.iter().collect();
    let wordy: HashSet<u32> =
        sheet.cells.keys().filter(|at| !strays.contains(at)).map(|&(row, _)| row).collect();
    let bare =
        found.strays.iter().filter(|(row, _)| !found.blocks.is_empty() || !wordy.contains(row)).collect_vec();
    (bare.len() > found.blocks.len() + 2)
        .then(|| ReadErrorKind::UnclearSize.saying(message!("block-unclear")).at(sheet.place(*bare[0])))
}

fn of_table(sheet: &Sheet, options: &ReadOptions) -> Vec<Item> {
    let table = Transcript::of_table(sheet);
    let column = table.own_column(options.column.as_deref());
    let read = |item: Item| {
        let mut item = item.map_err(|error| table.locate(sheet, error));
        if let Some(row) = row_of(&mut item)
            && let Some((number, _)) = table.origin(row.line)
        {
            let value = |&column: &u32| sheet.cells.get(&(number, column)).cloned().unwrap_or_default();
            row.stored = table.columns.iter().map(|column| value(column).stored).collect();
        }
        item
    };
    let options = ReadOptions { column, ..options.clone() };
    Reader::new(table.text.as_bytes(), options).map(read).collect()
}
