//! The pupils of a class, from a plain list or from a table as a school's office keeps it.

use std::io::Read;

use csv::StringRecord;
use itertools::Itertools;

use super::error::{quoted, refuse};
use super::lines::{Line, Lines};
use super::row::unguarded;
use super::table::{self, Ahead, Table, filled};
use super::{ReadError, settings};
use crate::Message;
use crate::message;

/// The words of a heading over whole names, in the languages that class lists have come in.
const WHOLE: &str = "name names fullname pupil pupils student students child children learner learners nama murid pelajar \
    nom nombre nome naam navn namn élève schüler alumno 姓名 名字 学生 学生姓名 氏名";
/// Words that may stand beside those, as in "Name of pupil".
const BESIDE: &str = "full of the s penuh complet completo";
/// Headings over a part of a name, without their spaces.
const PARTS: &str = "firstname first forename givenname middlename lastname last surname familyname vorname nachname \
    prénom prenom apellido apellidos cognome voornaam achternaam";
/// What stands in the column of names, and is no pupil.
const TOTALS: &str = "total totals jumlah sum count average 合计 总计";

/// The names in a class list.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct ClassList {
    /// One for each pupil, in the order of the list.
    pub names: Vec<String>,
    /// What the user should be told: the lines that were taken for no pupil.
    pub notes: Vec<Message>,
}

/// Which columns hold the names, under which header.
struct Choice {
    header: Option<usize>,
    columns: Vec<usize>,
}

impl ClassList {
    /// Reads one name a line, a table or a workbook. `column` says which column has the names, by heading or by
    /// number from 1; without it, a table whose headings leave that unclear is refused.
    pub fn read(bytes: impl Read + Send, column: Option<&str>) -> Result<Self, ReadError> {
        #[cfg_attr(not(feature = "workbooks"), expect(unused_mut))]
        let mut lines = Lines::new(bytes);
        #[cfg(feature = "workbooks")]
        if let Some(archive) = lines.take_archive() {
            return super::workbook::read_names(archive, column);
        }
        let note =
            |line: &Line, _: &_| message!("not-a-pupil", line = line.number, text = quoted(&line.text));
        Self::from_text(&settings::whole(lines)?, column, note).map(|(list, _)| list)
    }

    /// Also says whether the names had a heading. `note` tells of a row that is no pupil.
    pub(super) fn from_text(
        text: &str,
        column: Option<&str>,
        note: impl Fn(&Line, &StringRecord) -> Message,
    ) -> Result<(Self, bool), ReadError> {
        let mut lines = Lines::new(text.as_bytes());
        let tables = Table::candidates(&mut lines);
        let with_head = |mut table: Table| {
            let head = table.head(&mut lines).filter(|row| filled(&row.cells) > 0).collect_vec();
            (table, head)
        };
        let tables = tables.into_iter().map(with_head).collect_vec();
        let fit = |(table, head): &(Table, Vec<Ahead>)| {
            (head.iter().filter(|row| row.cells.len() > 1).count(), table.separator != b',')
        };
        let (mut table, mut head) = tables.into_iter().max_by_key(fit).ok_or_else(ReadError::no_puzzle)?;
        head.retain(|row| !is_remark(&row.text));
        let Choice { header, columns } = choose(&head, column)?;

        let mut list = Self::default();
        let header = header.map(|index| &head[index]);
        let title = title(&head);
        lines.take(header.map_or(0, |header| header.lines.end));
        while let Some((line, cells)) = table.next(&mut lines) {
            if filled(&cells) == 0
                || is_remark(&line.text)
                || header.is_some_and(|header| header.text == line.text)
            {
                continue;
            }
            let name = name_in(&cells, &columns);
            let is_title = header.is_none() && title.is_some_and(|title| title.text == line.text);
            let is_total = words(&name).next().is_some_and(|word| is_in(TOTALS, &word))
                && (name.contains(char::is_numeric) || words(&name).count() == 1);
            if is_title || is_total || !name.contains(char::is_alphanumeric) {
                list.notes.push(note(&line, &cells));
            } else {
                list.names.push(name);
            }
        }
        if list.names.is_empty() {
            refuse!(Empty: message!("no-names"));
        }
        Ok((list, header.is_some()))
    }
}

/// With no header, the first row is a title if a gap sets it apart, or if it alone has a number in it.
fn title(head: &[Ahead]) -> Option<&Ahead> {
    let [first, second, third, ..] = head else { return None };
    let is_apart = second.lines.start > first.lines.end && third.lines.start == second.lines.end;
    let numbered = head.iter().positions(|row| row.text.contains(char::is_numeric));
    (is_apart || numbered.eq([0])).then_some(first)
}

/// The one column with words in it, in a table whose other columns are numbers.
fn only_words(head: &[Ahead]) -> Option<usize> {
    let with_words =
        |row: &Ahead| row.cells.iter().positions(|cell| cell.contains(char::is_alphabetic)).collect_vec();
    head.iter().flat_map(with_words).all_equal_value().ok()
}

fn is_remark(text: &str) -> bool {
    text.starts_with("# ")
}

fn words(text: &str) -> impl Iterator<Item = String> {
    text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).map(str::to_lowercase)
}

fn is_in(list: &str, word: &str) -> bool {
    list.split(' ').any(|known| known == word)
}

/// With no columns, the whole row is the name, as in `Lee, Bob`.
fn name_in(cells: &StringRecord, columns: &[usize]) -> String {
    let is_part = |&(column, cell): &(usize, &str)| {
        !cell.is_empty() && (columns.is_empty() || columns.contains(&column))
    };
    let mut parts = cells.iter().map(unguarded).enumerate().filter(is_part).map(|(_, cell)| cell);
    parts
        .join(if columns.is_empty() { ", " } else { " " })
        .replace(char::is_control, " ")
        .split_whitespace()
        .join(" ")
}

/// The columns whose headings say that they hold whole names, and those for parts of names.
fn headed(cells: &StringRecord) -> [Vec<usize>; 2] {
    let is_whole = |cell: &str| {
        words(cell).any(|word| is_in(WHOLE, &word))
            && words(cell).all(|word| is_in(WHOLE, &word) || is_in(BESIDE, &word))
    };
    let is_part = |cell: &str| {
        is_in(PARTS, &words(cell).filter(|word| !["student", "pupil", "s"].contains(&word.as_str())).join(""))
    };
    [cells.iter().positions(is_whole).collect(), cells.iter().positions(is_part).collect()]
}

fn choose(head: &[Ahead], asked: Option<&str>) -> Result<Choice, ReadError> {
    let width = head.iter().map(|row| filled(&row.cells)).max().unwrap_or(0);
    // A title such as "Pupils" has a heading's words too, so the widest such row is the header.
    let headers = head.iter().positions(|row| headed(&row.cells).iter().any(|columns| !columns.is_empty()));
    let header = headers.min_by_key(|&index| std::cmp::Reverse(filled(&head[index].cells)));
    let widest = head.iter().position(|row| filled(&row.cells) == width);
    let headings = |index: Option<usize>| {
        index.iter().flat_map(|&index| &head[index].cells).map(|cell| cell.trim().to_owned()).collect_vec()
    };
    if let Some(asked) = asked {
        let find = |index: usize, width| table::find_column(asked, &headings(Some(index)), width).ok();
        if let Some((index, column)) = (0..head.len())
            .find_map(|index| Some((index, find(index, 0)?)))
            .filter(|_| asked.parse::<usize>().is_err())
        {
            return Ok(Choice { header: Some(index), columns: vec![column] });
        }
        let column = table::find_column(
            asked,
            &headings(header.or(widest)),
            head.iter().map(|row| row.cells.len()).max().unwrap_or(0),
        )?;
        return Ok(Choice {
            header: header.or(widest.filter(|&index| heads_numbers(&head[index..]))),
            columns: vec![column],
        });
    }
    match header.map(|index| (filled(&head[index].cells), headed(&head[index].cells))) {
        // "Name" over "Lee, Bob" is a plain list; over wider rows it is only a title.
        Some((1, _)) if width == 1 || is_plain_list(head) => return Ok(Choice { header, columns: vec![] }),
        Some((2.., [whole, parts])) if parts.len() > 1 || whole.is_empty() => {
            return Ok(Choice { header, columns: parts });
        }
        Some((2.., [whole, parts])) if whole.len() == 1 => {
            return Ok(Choice { header, columns: [whole, parts].concat() });
        }
        None if is_plain_list(head) => return Ok(Choice { header, columns: vec![] }),
        None if let Some(column) = only_words(head) => return Ok(Choice { header, columns: vec![column] }),
        _ => {}
    }
    refuse!(UnclearColumn: message!("names-unclear", columns = quoted(headings(header.or(widest)).join(", "))))
}

/// Whether each row is one name, perhaps with the surname first.
fn is_plain_list(head: &[Ahead]) -> bool {
    let is_name = |cell: &str| {
        cell.chars().filter(|c| c.is_alphabetic()).count() > 1 && !cell.contains(char::is_numeric)
    };
    let is_inverted =
        |row: &Ahead| row.cells.len() == 2 && row.text.contains(", ") && row.cells.iter().all(is_name);
    head.iter().all(|row| filled(&row.cells) == 1 || is_inverted(row))
}

/// Whether the first row has words in a column where the next has a number, as only a header does.
fn heads_numbers(rows: &[Ahead]) -> bool {
    let is_number = |cell: &str| cell.contains(char::is_numeric);
    let [first, second, ..] = rows else { return false };
    first
        .cells
        .iter()
        .zip(&second.cells)
        .any(|(above, below)| !above.is_empty() && !is_number(above) && is_number(below))
}
