//! The tables of several sheets as one table.

use std::sync::Arc;

use super::Sheet;
use crate::formats::Item;
use crate::formats::row::{OWN_COLUMNS, Row, puzzle_cell};
use crate::formats::stored::Stored;

/// The column that is added to say where each puzzle was, if several sheets have some.
const SHEET: &str = "sheet";

pub(super) fn row_of(item: &mut Item) -> &mut Option<Row> {
    match item {
        Ok(record) => &mut record.row,
        Err(error) => error.row_mut(),
    }
}

/// Gives the rows of all the sheets one header, in which columns of one name are one.
pub(super) fn join(sheets: &mut [(&Sheet, Vec<Item>)]) {
    for (sheet, items) in sheets.iter_mut() {
        if let [Ok(lone)] = &mut items[..]
            && lone.row.is_none()
        {
            lone.puzzle.id.get_or_insert_with(|| sheet.name.clone());
        }
    }
    if sheets.iter_mut().flat_map(|(_, items)| items).all(|item| row_of(item).is_none()) {
        return;
    }
    let own: Arc<[String]> = OWN_COLUMNS.map(str::to_owned).into();
    let (mut header, mut puzzle, mut places) = (Vec::<String>::new(), None, vec![]);
    for (_, items) in sheets.iter_mut() {
        let mut place = vec![];
        for item in items {
            let cells = match item {
                Ok(record) if record.row.is_none() => vec![record.id().to_owned(), puzzle_cell(record)],
                _ => vec![],
            };
            let row = row_of(item).get_or_insert_with(|| Row::new(own.clone(), 1, cells.into(), 0));
            for (column, name) in row.header.iter().enumerate().skip(place.len()) {
                let is_same = |&known: &usize| {
                    header[known].trim().to_lowercase() == name.trim().to_lowercase()
                        && Some(known) != puzzle
                        && !place.contains(&known)
                };
                let known = if column == row.puzzle { puzzle } else { (0..header.len()).find(is_same) };
                place.push(known.unwrap_or(header.len()));
                header.extend(known.is_none().then(|| distinct(name, &header)));
                puzzle = puzzle.or((column == row.puzzle).then(|| place[column]));
            }
        }
        places.push(place);
    }
    header.push(distinct(SHEET, &header));
    let header: Arc<[String]> = header.into();
    for ((sheet, items), place) in sheets.iter_mut().zip(places) {
        for row in items.iter_mut().filter_map(|item| row_of(item).as_mut()) {
            let mut cells = vec![("", Stored::Text); header.len()];
            cells[header.len() - 1].0 = &sheet.name;
            for column in 0..row.cells.len() {
                match place.get(column) {
                    Some(&to) => cells[to] = row.typed(column),
                    None => cells.push(row.typed(column)),
                }
            }
            let (texts, stored): (Vec<_>, Vec<_>) = cells.into_iter().unzip();
            *row = Row { stored, ..Row::new(header.clone(), puzzle.unwrap_or(0), texts.into(), row.line) };
        }
    }
}

fn distinct(name: &str, taken: &[String]) -> String {
    let mut name = name.to_owned();
    while taken.iter().any(|known| known.eq_ignore_ascii_case(&name)) {
        name += &format!("_{}", taken.len() + 1);
    }
    name
}
