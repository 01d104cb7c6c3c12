//! One line for each graded puzzle. A rating takes a few microseconds, so these are written as bytes.

use std::collections::HashMap;
use std::io::Write;
use std::sync::LazyLock;

use itertools::Itertools;

use super::report::wrapped;
use super::{Format, Scale};
use crate::cli::flags::language;
use crate::cli::input::Input;
use crate::cli::{Failure, Said, batch};
use crate::collection::{Entry, Levels};
use crate::{
    Catalogue, Grade, GradePage, Language, Message, Options, Rating, ReadError, Record, Report, Stars,
    Status, TableWriter, message,
};

const COLUMNS: [&str; 6] = ["rating", "pearl", "diamond", "effort", "level", "hardest"];
/// Two numbers, since a spreadsheet takes `5-8` for a date.
const FELT_COLUMNS: [&str; 3] = ["stars", "minutes_low", "minutes_high"];
const REASON: &str = "reason";
pub(super) const DUPLICATE_OF: &str = "duplicate_of";
pub(super) const BETTER_LABEL: &str = "better_label";
pub(super) const SAME_SOLUTION_AS: &str = "same_solution_as";

pub(super) struct Rows {
    pub format: Format,
    scale: Scale,
    gives_reason: bool,
    table: TableWriter,
    /// How many columns a spreadsheet gains.
    added: usize,
    note_columns: Vec<&'static str>,
    /// What a table calls each level and technique.
    names: HashMap<String, String>,
}

fn tenths(rating: Rating) -> &'static str {
    static TEXTS: LazyLock<Vec<String>> =
        LazyLock::new(|| (0..=u8::MAX).map(|tenths| format!("{}.{}", tenths / 10, tenths % 10)).collect());
    &TEXTS[(rating.value() * 10.0).round() as usize]
}

/// Why a result is not a whole grade.
pub(super) fn trouble(entry: &Entry) -> Option<Message> {
    let (status, has_bound) = (entry.graded.status, usize::from(entry.graded.grade.is_some()));
    (status != Status::Solved).then(|| message!("grade-trouble", status = status.id(), has_bound))
}

/// What comparing a puzzle with the others has shown: the column, the message for a table, and the value.
fn flags<'a>(entry: &Entry<'a>) -> impl Iterator<Item = (&'static str, &'static str, &'a str)> + use<'a> {
    let flags = [
        (DUPLICATE_OF, "row-duplicate", entry.duplicate_of),
        (SAME_SOLUTION_AS, "row-same-solution", entry.same_solution_as),
        (BETTER_LABEL, "row-better-label", entry.better_label),
    ];
    flags.into_iter().filter_map(|(column, words, value)| Some((column, words, value?)))
}

fn notes<'a>(entry: &Entry<'a>) -> impl Iterator<Item = Message> + use<'a> {
    let flagged =
        flags(entry).map(|(_, words, value)| message!(words, value = value.escape_debug().to_string()));
    trouble(entry).into_iter().chain(flagged)
}

fn names(levels: &Levels) -> HashMap<String, String> {
    let levels =
        levels.names().into_iter().chain(["none"]).map(|level| (level, message!("level-name", level)));
    let ids = Catalogue::default().entries.into_iter().map(|one| one.id);
    let techniques = ids.map(|id| (id, Message::technique(id)));
    techniques.chain(levels).map(|(id, name)| (id.to_owned(), name.said())).collect()
}

fn width(text: &str) -> usize {
    if text.is_ascii() { text.len() } else { textwrap::core::display_width(text) }
}

fn push(out: &mut Vec<u8>, pieces: &[&str]) {
    pieces.iter().for_each(|piece| out.extend_from_slice(piece.as_bytes()));
}

impl Rows {
    pub fn new(
        format: Format,
        scale: Scale,
        input: &Input,
        levels: &Levels,
        note_columns: Vec<&'static str>,
        gives_reason: bool,
    ) -> Self {
        let mut added = vec!["status"];
        added.extend(shown(scale, COLUMNS));
        added.push("techniques");
        added.extend(FELT_COLUMNS.iter().filter(|_| scale != Scale::Rating));
        added.extend(gives_reason.then_some(REASON).iter().chain(&note_columns).chain(&["note"]));
        // The ids are English words already.
        let names = if format == Format::Table && language() != Language::English {
            names(levels)
        } else {
            HashMap::new()
        };
        let kept = if format.is_spreadsheet() { input.columns() } else { vec![] };
        let table = TableWriter::new(kept, &added, format == Format::Tsv);
        let table = if format == Format::Xlsx { table.for_workbook() } else { table };
        Self { format, scale, gives_reason, table, added: added.len(), note_columns, names }
    }

    /// Whether writing a row takes another solve.
    pub fn solves_again(&self) -> bool {
        self.gives_reason || self.format == Format::Html
    }

    pub fn footer(&self) -> &'static [u8] {
        if self.format == Format::Html { GradePage::new(language()).closing().as_bytes() } else { &[] }
    }

    pub fn header(&self) -> Vec<u8> {
        let mut out = vec![];
        match self.format {
            Format::Table => {
                let heading = |column: &str| message!("grade-column", column).said();
                self.aligned(
                    &heading("id"),
                    [&heading("stars"), &heading("minutes")],
                    "",
                    COLUMNS.map(heading).each_ref().map(String::as_str),
                    &mut out,
                );
                out.push(b'\n');
            }
            Format::Csv | Format::Tsv | Format::Xlsx => self.table.header(&mut out),
            Format::Html => out.extend(GradePage::new(language()).opening().bytes()),
            Format::Json => {}
        }
        out
    }

    pub fn bad(&self, bad: &ReadError, out: &mut Vec<u8>) {
        match self.format {
            Format::Table => batch::text_error(bad, out),
            Format::Json => batch::json_error(bad, out),
            Format::Html => {
                let error = message!("error-line", text = bad.to_message());
                out.extend(GradePage::new(language()).notice(bad.id(), &error).bytes());
            }
            Format::Csv | Format::Tsv | Format::Xlsx => {
                let error = bad.said();
                let blanks = std::iter::repeat_n("", self.added - 2);
                self.table.bad_row(
                    bad,
                    &["error"].into_iter().chain(blanks).chain([&*error]).collect_vec(),
                    out,
                );
            }
        }
    }

    /// The options are for any further solve.
    pub fn write(
        &self,
        record: &Record,
        entry: &Entry,
        report: Option<&Report>,
        options: &Options,
        out: &mut Vec<u8>,
    ) -> Result<(), Failure> {
        if self.format == Format::Html {
            let notes = notes(entry).map(|note| message!("grades-note", note)).collect_vec();
            out.extend(GradePage::new(language()).section(entry, &notes, options).bytes());
            return Ok(());
        }
        let (status, grade) = (entry.graded.status, entry.graded.grade.as_ref());
        let reason = grade.filter(|_| self.gives_reason).map(|grade| match report {
            Some(report) => report.reason.said(),
            None => grade.reason(&record.puzzle, options).said(),
        });
        if self.format == Format::Json {
            return json(record.id(), entry, reason.as_deref(), report, out);
        }
        let (stars, minutes) = grade.map(|grade| (grade.stars, grade.minutes)).unwrap_or_default();
        let digits = usize::from(self.format.is_spreadsheet());
        let effort = grade.and_then(|grade| grade.effort).map(|effort| format!("{effort:.digits$}"));
        let cells = grade.map_or([""; 6], |grade| {
            let [rating, pearl, diamond] = [grade.rating, grade.pearl, grade.diamond].map(tenths);
            let (effort, level) = (effort.as_deref().unwrap_or_default(), entry.level_name());
            let [level, hardest] = [level, grade.hardest.unwrap_or_default()]
                .map(|id| self.names.get(id).map_or(id, String::as_str));
            [rating, pearl, diamond, effort, level, hardest]
        });
        if self.format.is_spreadsheet() {
            let mut counts = Vec::with_capacity(128);
            grade.into_iter().for_each(|grade| techniques(grade, ["", ":", " "], &mut counts));
            let note = |&name| flags(entry).find(|&(column, ..)| column == name).map(|(.., value)| value);
            let trouble = trouble(entry).map(|words| words.said()).unwrap_or_default();
            let stars = stars.map(|stars| stars.to_string()).unwrap_or_default();
            let [low, high] = minutes.map(|range| range.map(|end| end.to_string())).unwrap_or_default();
            let mut added = Vec::with_capacity(self.added);
            added.extend([status.id()].into_iter().chain(shown(self.scale, cells)));
            added.push(str::from_utf8(&counts).unwrap_or_default());
            if self.scale != Scale::Rating {
                added.extend([&*stars, &low, &high]);
            }
            added.extend(self.gives_reason.then(|| reason.as_deref().unwrap_or_default()));
            added.extend(
                self.note_columns.iter().map(|name| note(name).unwrap_or_default()).chain([&*trouble]),
            );
            self.table.row(record, &added, out);
            return Ok(());
        }
        let escaped = record.id().contains(char::is_control).then(|| record.id().escape_debug().to_string());
        let id = escaped.as_deref().unwrap_or(record.id());
        let stars = stars.map(Stars::symbols).unwrap_or_default();
        let minutes = minutes.map(|[low, high]| format!("{low}–{high}")).unwrap_or_default();
        match grade {
            Some(grade) => {
                self.aligned(id, [&stars, &minutes], if grade.lower_bound { "≥" } else { "" }, cells, out)
            }
            None => write!(out, "{id:<13} {}", status.id())?,
        }
        notes(entry).try_for_each(|note| write!(out, "  ({})", note.said()))?;
        out.push(b'\n');
        if let Some(reason) = reason {
            writeln!(out, "{}", wrapped(&reason, "    "))?;
        }
        Ok(())
    }

    /// Figures to the right of their columns, words to the left. `bound` goes before the figures that it limits.
    fn aligned(
        &self,
        id: &str,
        [stars, minutes]: [&str; 2],
        bound: &str,
        cells: [&str; 6],
        out: &mut Vec<u8>,
    ) {
        let pad = |out: &mut Vec<u8>, room: usize, used: usize| {
            out.resize(out.len() + 1 + room.saturating_sub(used), b' ')
        };
        let [rating, pearl, diamond, effort, level, hardest] = cells;
        push(out, &[id]);
        pad(out, 12, width(id));
        if self.scale != Scale::Rating {
            push(out, &[" ", stars]);
            pad(out, 15, width(stars) + width(minutes));
            push(out, &[minutes]);
        }
        let figures = [(rating, 6, bound), (pearl, 6, ""), (diamond, 8, ""), (effort, 7, bound)];
        for (figure, room, bound) in shown(self.scale, figures) {
            let bound = if figure.is_empty() { "" } else { bound };
            pad(out, room, width(figure) + usize::from(!bound.is_empty()));
            push(out, &[bound, figure]);
        }
        push(out, &["  ", level]);
        pad(out, 10, width(level));
        push(out, &[hardest]);
    }
}

/// The cells that a scale shows, from three ratings, the effort and any more.
fn shown<T, const N: usize>(scale: Scale, cells: [T; N]) -> impl Iterator<Item = T> {
    let is_shown = move |index| match scale {
        Scale::Rating => index != 3,
        Scale::Effort => index >= 3,
        Scale::All => true,
    };
    cells.into_iter().enumerate().filter(move |&(index, _)| is_shown(index)).map(|(_, cell)| cell)
}

fn techniques(grade: &Grade, [before, between, separator]: [&str; 3], out: &mut Vec<u8>) {
    for (index, (id, count)) in grade.techniques.iter().enumerate() {
        push(out, &[if index > 0 { separator } else { "" }, before, id, between]);
        let _cannot_fail = serde_json::to_writer(&mut *out, count);
    }
}

/// The same fields as serde gives a [`Grade`].
fn json(
    id: &str,
    entry: &Entry,
    reason: Option<&str>,
    report: Option<&Report>,
    out: &mut Vec<u8>,
) -> Result<(), Failure> {
    fn field(out: &mut Vec<u8>, name: &str, value: impl serde::Serialize) -> serde_json::Result<()> {
        push(out, &[",\"", name, "\":"]);
        serde_json::to_writer(out, &value)
    }
    push(out, &["{\"id\":"]);
    serde_json::to_writer(&mut *out, id)?;
    push(out, &[",\"status\":\"", entry.graded.status.id(), "\""]);
    if let Some(grade) = &entry.graded.grade {
        grade.stars.map(|stars| field(out, "stars", stars)).transpose()?;
        grade.minutes.map(|minutes| field(out, "minutes", minutes)).transpose()?;
        let [rating, pearl, diamond] = [grade.rating, grade.pearl, grade.diamond].map(tenths);
        push(out, &[",\"rating\":", rating, ",\"pearl\":", pearl, ",\"diamond\":", diamond]);
        field(out, "hardest", grade.hardest)?;
        grade.effort.map(|effort| field(out, "effort", effort)).transpose()?;
        field(out, "level", entry.level)?;
        push(out, &[",\"techniques\":{"]);
        techniques(grade, ["\"", "\":", ","], out);
        push(out, &["}", if grade.lower_bound { ",\"lower_bound\":true" } else { "" }]);
    }
    reason.map(|reason| field(out, REASON, reason)).transpose()?;
    flags(entry).try_for_each(|(column, _, value)| field(out, column, value))?;
    report.map(|report| field(out, "report", report)).transpose()?;
    push(out, &["}\n"]);
    Ok(())
}
