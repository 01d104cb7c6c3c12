//! A schedule as a table, a spreadsheet or JSON.

use serde_json::{Map, Value, json};

use crate::cli::flags::language;
use crate::cli::{Failure, Said};
use crate::schedule::{Days, Slot};
use crate::{Record, TableWriter, message, schedule_table};

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub(super) enum Format {
    #[value(alias = "text")]
    Table,
    Csv,
    Xlsx,
    Json,
}

/// One date.
pub(super) struct Line {
    pub date: String,
    pub slot: Slot,
    pub record: Option<Record>,
    /// The name of its picture files, if it has any.
    pub picture: String,
}

/// `columns` are those of the collection, if there is one.
pub(super) fn write(
    lines: &[Line],
    format: Format,
    columns: Option<Vec<String>>,
) -> Result<Vec<u8>, Failure> {
    let mut out = vec![];
    match format {
        Format::Table => {
            let dates = lines.iter().map(|line| (&*line.date, &line.slot, line.record.as_ref()));
            out.extend(schedule_table(dates, language()).bytes());
        }
        Format::Json => lines.iter().try_for_each(|line| object(line, &mut out))?,
        Format::Csv | Format::Xlsx => {
            let kept = columns.unwrap_or_else(|| ["id", "puzzle"].map(str::to_owned).to_vec());
            spreadsheet(lines, kept, format == Format::Xlsx, &mut out);
        }
    }
    Ok(out)
}

/// The puzzle as `convert` writes it, so that any command can read the schedule, and then its date and grade.
fn object(line: &Line, out: &mut Vec<u8>) -> Result<(), Failure> {
    let Line { date, slot, record, picture } = line;
    let mut fields = Map::new();
    let mut own = json!({ "date": date, "day": Days::name(slot.weekday).said(), "week": slot.week });
    if let Some((record, pick)) = record.as_ref().zip(slot.pick.as_ref()) {
        fields = serde_json::from_str(&record.write(crate::Format::Json).map_err(Failure::new)?)?;
        own["id"] = record.id().into();
        own["status"] = "solved".into();
        own["stars"] = pick.stars.value().into();
        own["minutes"] = json!(pick.minutes);
        own["level"] = pick.level.id().into();
        own["effort"] = pick.effort.into();
        own["hardest"] = pick.hardest.into();
        own["solution"] = pick.solution.clone().into();
    } else {
        own["id"] = date.clone().into();
        own["status"] = "error".into();
        own["error"] = message!("schedule-empty").said().into();
    }
    if !picture.is_empty() {
        own["picture"] = picture.clone().into();
    }
    for (name, value) in fields {
        // A column of the collection that says something else keeps its place under another name.
        let is_other = own.get(&name).is_some_and(|ours: &Value| *ours != value);
        own[if is_other { format!("column_{name}") } else { name }] = value;
    }
    out.extend(format!("{own}\n").bytes());
    Ok(())
}

fn spreadsheet(lines: &[Line], kept: Vec<String>, is_workbook: bool, out: &mut Vec<u8>) {
    let lacks = |names: &[&str]| {
        !kept.iter().any(|own| names.iter().any(|name| own.trim().eq_ignore_ascii_case(name)))
    };
    let has_pictures = lines.iter().any(|line| !line.picture.is_empty());
    let columns = [
        "date",
        "day",
        "week",
        "stars",
        "minutes_low",
        "minutes_high",
        "level",
        "effort",
        "hardest",
        "id",
        "solution",
        "picture",
    ];
    let is_shown = columns.map(|name| match name {
        "id" => lacks(&["id", "name"]),
        "picture" => has_pictures,
        _ => true,
    });
    let shown = |cells: [_; 12]| {
        cells.into_iter().zip(is_shown).filter_map(|(cell, is_shown)| is_shown.then_some(cell))
    };
    let added: Vec<String> = shown(columns.map(str::to_owned)).collect();
    let leading = added.iter().take_while(|name| *name != "solution").count();
    let table =
        TableWriter::new(kept, &Vec::from_iter(added.iter().map(String::as_str)), false).leading(leading);
    let table = if is_workbook { table.for_workbook() } else { table };
    table.header(out);
    for Line { date, slot, record, picture } in lines {
        let (day, week) = (Days::name(slot.weekday).said(), slot.week.to_string());
        let Some((record, pick)) = record.as_ref().zip(slot.pick.as_ref()) else {
            table.empty_row(&[date, &day, &week], out);
            continue;
        };
        let (effort, hardest) = (format!("{:.1}", pick.effort), pick.hardest.unwrap_or_default());
        let (stars, [low, high]) = (pick.stars.to_string(), pick.minutes.map(|end| end.to_string()));
        let cells = [
            date,
            &day,
            &week,
            &stars,
            &low,
            &high,
            pick.level.id(),
            &effort,
            hardest,
            record.id(),
            &pick.solution,
            picture,
        ];
        let cells: Vec<String> = shown(cells.map(str::to_owned)).collect();
        table.row(record, &Vec::from_iter(cells.iter().map(String::as_str)), out);
    }
}
