//! A schedule as a table for a terminal.

use super::table::table;
use crate::formats::{Record, puzzle_cell};
use crate::jobs::schedule::{Days, Slot};
use crate::message;
use crate::messages::{Language, Message};

const COLUMNS: [&str; 9] = ["date", "day", "stars", "minutes", "level", "effort", "hardest", "id", "puzzle"];

/// A line for each date, with its slot and its puzzle, and an empty line between weeks.
pub fn schedule_table<'a>(
    dates: impl IntoIterator<Item = (&'a str, &'a Slot, Option<&'a Record>)>,
    language: Language,
) -> String {
    let say = |message: Message| message.in_language(language);
    let mut rows = vec![COLUMNS.map(|column| say(message!("schedule-column", column))).to_vec()];
    let mut week = None;
    for (date, slot, record) in dates {
        if week.replace(slot.week).is_some_and(|last| last != slot.week) {
            rows.push(vec![String::new()]);
        }
        let mut row = vec![date.to_owned(), say(Days::name(slot.weekday))];
        match record.zip(slot.pick.as_ref()) {
            Some((record, pick)) => row.extend([
                pick.stars.symbols(),
                format!("{}–{}", pick.minutes[0], pick.minutes[1]),
                say(message!("level-name", level = pick.level.id())),
                pick.effort.round().to_string(),
                pick.hardest.map(|id| say(Message::technique(id))).unwrap_or_default(),
                record.id().replace(char::is_control, " "),
                puzzle_cell(record),
            ]),
            None => row.push(say(message!("schedule-empty"))),
        }
        rows.push(row);
    }
    table(rows, |column| matches!(COLUMNS[column], "minutes" | "effort")) + "\n"
}
