//! A class list in a workbook.

use std::io::Read;

use csv::StringRecord;
use itertools::Itertools;

use super::transcript::Transcript;
use super::{Sheet, chosen, load};
use crate::formats::error::quoted;
use crate::formats::lines::Line;
use crate::formats::{ClassList, ReadError, ReadErrorKind};
use crate::message;

/// The first sheet that holds names. The others may be other classes, so they are named and not read.
pub(in crate::formats) fn read(source: impl Read, column: Option<&str>) -> Result<ClassList, ReadError> {
    let (sheets, hidden) = chosen(load::sheets(source)?, None)?;
    let mut lists: Vec<_> = sheets.iter().map(|sheet| of_sheet(sheet, column)).collect();
    // A sheet of remarks reads as a plain list too, so one with a heading over its names goes first.
    let headed = lists.iter().position(|list| list.as_ref().is_ok_and(|&(_, has_header)| has_header));
    if lists.is_empty() {
        return Err(ReadErrorKind::Empty.saying(message!("no-names")));
    }
    let index = headed.unwrap_or(0);
    let (mut list, _) = lists.swap_remove(index)?;
    let others = sheets.iter().enumerate().filter(|&(other, _)| other != index).map(|(_, other)| {
        message!("workbook-names-sheet", read = quoted(&sheets[index].name), sheet = quoted(&other.name))
    });
    list.notes.splice(0..0, others.chain(hidden));
    Ok(list)
}

fn of_sheet(sheet: &Sheet, column: Option<&str>) -> Result<(ClassList, bool), ReadError> {
    let table = Transcript::of_table(sheet);
    let note = |line: &Line, cells: &StringRecord| {
        let text = quoted(cells.iter().filter(|cell| !cell.is_empty()).join(", "));
        let (row, _) = table.origin(line.number).unwrap_or_default();
        message!(
            "workbook-not-a-pupil",
            sheet = quoted(&sheet.name),
            row = (u64::from(row) + 1).to_string(),
            text
        )
    };
    ClassList::from_text(&table.text, table.own_column(column).as_deref(), note)
}
