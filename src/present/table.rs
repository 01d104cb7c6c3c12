//! Figures in aligned columns, for a terminal.

use comfy_table::{CellAlignment, Table, presets};
use itertools::Itertools;

use crate::messages::{Language, Message};

/// The columns that `is_figure` picks stand to the right. Wide characters line up too.
pub(super) fn table<Row: IntoIterator<Item = String>>(
    rows: impl IntoIterator<Item = Row>,
    is_figure: impl Fn(usize) -> bool,
) -> String {
    let mut table = Table::new();
    table.load_style(presets::NOTHING).add_rows(rows.into_iter().map(|row| row.into_iter().collect_vec()));
    for column in table.column_iter_mut() {
        column.set_padding((0, 3));
        if is_figure(column.index) {
            column.set_cell_alignment(CellAlignment::Right);
        }
    }
    table.trim_fmt()
}

/// The same, under a heading.
pub(super) fn titled<Row: IntoIterator<Item = String>>(
    title: &str,
    rows: impl IntoIterator<Item = Row>,
) -> String {
    format!("{title}\n{}", textwrap::indent(&table(rows, |column| column > 0), "  "))
}

/// The headings of a table, from the messages with these ids.
pub(super) fn headings(ids: &[&'static str], language: Language) -> Vec<String> {
    ids.iter().map(|&id| Message::new(id).in_language(language)).collect()
}
