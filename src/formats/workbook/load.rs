//! The bytes of a workbook as sheets of cells, within the limits.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::io::{self, BufReader, Cursor, Read};
use std::sync::Arc;

use calamine::{Ods, OdsError, Reader, SheetType, SheetVisible, Xlsx};
use zip::ZipArchive;

use super::{Sheet, Value, ods_extent};
use crate::formats::error::{quoted, refuse, unreadable};
use crate::formats::limits::{MAX_BYTES, MAX_WORKBOOK_CELLS, MAX_WORKBOOK_UNPACKED, too_large};
use crate::formats::{ReadError, ReadErrorKind};
use crate::message;

pub(super) fn damaged(cause: impl Display) -> ReadError {
    ReadError::new(message!("workbook-damaged", cause = quoted(cause)))
}

fn unpacks_too_far() -> ReadError {
    ReadErrorKind::TooLarge.saying(message!("workbook-unpacked-limit", limit = MAX_WORKBOOK_UNPACKED >> 20))
}

/// What the sheets have taken so far. A small file can repeat one cell, or one text, without end.
#[derive(Default)]
pub(super) struct Budget {
    cells: u64,
    bytes: u64,
}

impl Budget {
    pub fn spend(&mut self, sheet: &str, cells: u64, bytes: u64) -> Result<(), ReadError> {
        (self.cells, self.bytes) = (self.cells.saturating_add(cells), self.bytes.saturating_add(bytes));
        if self.cells > MAX_WORKBOOK_CELLS {
            let limit = MAX_WORKBOOK_CELLS / 1_000_000;
            refuse!(TooLarge: message!("workbook-cell-limit", sheet = quoted(sheet), limit));
        }
        if self.bytes > MAX_WORKBOOK_UNPACKED { Err(unpacks_too_far()) } else { Ok(()) }
    }
}

pub(super) fn sheets(source: impl Read) -> Result<Vec<Sheet>, ReadError> {
    let mut bytes = vec![];
    source.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes).map_err(unreadable)?;
    if bytes.len() > MAX_BYTES {
        return Err(too_large(message!("this-file")));
    }
    let mut archive = ZipArchive::new(Cursor::new(&bytes[..])).map_err(damaged)?;
    // The sizes that an archive states need not be true.
    let mut unpacked = 0;
    for index in 0..archive.len() {
        let mut part = archive.by_index(index).map_err(damaged)?.take(MAX_WORKBOOK_UNPACKED + 1 - unpacked);
        unpacked += io::copy(&mut part, &mut io::sink()).map_err(damaged)?;
        if unpacked > MAX_WORKBOOK_UNPACKED {
            return Err(unpacks_too_far());
        }
    }
    let has = |part| archive.index_for_name(part).is_some();
    let sheets = if has("xl/workbook.xml") {
        xlsx(&bytes)?
    } else if has("encrypted-package") {
        refuse!(NotText: message!("workbook-locked"));
    } else if has("content.xml") {
        ods_extent::check(BufReader::new(archive.by_name("content.xml").map_err(damaged)?))?;
        ods(&bytes)?
    } else {
        refuse!(NotText: message!("workbook-other-archive"));
    };
    // A sheet is read as a table of the rows and columns that it uses.
    let mut budget = Budget::default();
    for sheet in &sheets {
        let rows = itertools::Itertools::dedup(sheet.cells.keys().map(|&(row, _)| row)).count();
        budget.spend(&sheet.name, rows as u64 * sheet.columns().len() as u64, 0)?;
    }
    Ok(sheets)
}

/// Cell by cell, since a range would hold every empty cell up to the furthest full one.
fn xlsx(bytes: &[u8]) -> Result<Vec<Sheet>, ReadError> {
    let mut book = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    let (mut sheets, mut budget, mut formats) = (vec![], Budget::default(), None::<Vec<Option<Arc<str>>>>);
    for about in book.sheets_metadata().to_vec() {
        let mut cells = BTreeMap::new();
        if about.typ == SheetType::WorkSheet {
            let mut reader = book.worksheet_cells_reader(&about.name).map_err(damaged)?;
            let formats = formats.get_or_insert_with(|| reader.styles().iter().map(number_format).collect());
            while let Some((cell, style)) = reader.next_cell_with_style_id().map_err(damaged)? {
                let format = formats.get(style).cloned().flatten();
                if let Some(value) = Value::new(cell.get_value().clone().into(), format) {
                    budget.spend(&about.name, 1, value.text.len() as u64)?;
                    cells.insert(cell.get_position(), value);
                }
            }
        }
        sheets.push(Sheet { name: about.name, is_hidden: about.visible != SheetVisible::Visible, cells });
    }
    Ok(sheets)
}

fn number_format(style: &calamine::Style) -> Option<Arc<str>> {
    let format = style.number_format.as_ref()?;
    // Formats 14 and 22 stand for the date as each reader's country writes it, and have no one code.
    let is_own =
        !matches!(format.format_id, Some(14 | 22)) && !["General", "@"].contains(&&*format.format_code);
    (is_own && format.format_code.len() <= 255).then(|| format.format_code.as_str().into())
}

fn ods(bytes: &[u8]) -> Result<Vec<Sheet>, ReadError> {
    let mut book = Ods::new(Cursor::new(bytes)).map_err(|fault| match fault {
        OdsError::Password => ReadErrorKind::NotText.saying(message!("workbook-locked")),
        OdsError::InvalidMime(_) | OdsError::Io(_) => {
            ReadErrorKind::NotText.saying(message!("workbook-other-archive"))
        }
        fault => damaged(fault),
    })?;
    let all = book.sheets_metadata().to_vec();
    let sheet = |about: calamine::Sheet| {
        let range = book.worksheet_range(&about.name).map_err(damaged)?;
        let (top, left) = range.start().unwrap_or_default();
        let cells = range.used_cells().filter_map(|(row, column, data)| {
            Some(((top + row as u32, left + column as u32), Value::new(data.clone(), None)?))
        });
        Ok(Sheet {
            name: about.name,
            is_hidden: about.visible != SheetVisible::Visible,
            cells: cells.collect(),
        })
    };
    all.into_iter().map(sheet).collect()
}
