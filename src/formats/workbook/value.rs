//! The contents of one cell.

use std::sync::Arc;

use calamine::{Data, ExcelDateTime};

use crate::formats::stored::Stored;

#[derive(Clone, Debug, Default)]
pub(super) struct Value {
    pub text: String,
    pub stored: Stored,
}

impl Value {
    /// None for a cell that looks empty.
    pub fn new(data: Data, format: Option<Arc<str>>) -> Option<Self> {
        let (text, stored) = match data {
            Data::Empty => return None,
            Data::String(text) => (text.replace("\r\n", "\n").replace('\r', "\n"), Stored::Text),
            Data::Int(whole) => (number(whole as f64, format.as_deref()), Stored::Number(format)),
            Data::Float(real) => (number(real, format.as_deref()), Stored::Number(format)),
            Data::Bool(truth) => (truth.to_string().to_uppercase(), Stored::Truth),
            Data::DateTime(moment) => (date(moment), Stored::Date(format)),
            Data::DateTimeIso(text) => {
                (text.trim_end_matches("T00:00:00").replace('T', " "), Stored::Date(format))
            }
            Data::DurationIso(text) => (duration(&text).unwrap_or(text), Stored::Date(format)),
            Data::Error(fault) => (fault.to_string(), Stored::Text),
        };
        (!text.trim().is_empty()).then_some(Self { text, stored })
    }
}

/// To the 15 digits that a spreadsheet keeps. A longer one gets a power of ten, so that the rest of
/// it is never taken for a part of a grid.
fn number(number: f64, format: Option<&str>) -> String {
    let rounded: f64 = format!("{number:.14e}").parse().unwrap_or(number);
    // An id that is shown as 007 is the number 7 in the format 000.
    let width = format.filter(|code| code.bytes().all(|byte| byte == b'0') && rounded.fract() == 0.0);
    let width = width.map_or(0, str::len).min(15);
    if rounded.abs() >= 1e15 {
        format!("{rounded:E}").replace('E', "E+")
    } else {
        format!("{rounded:0width$}")
    }
}

fn date(moment: ExcelDateTime) -> String {
    let (days, (year, month, day, hour, minute, second, _)) = (moment.as_f64(), moment.to_ymd_hms_milli());
    match (hour, minute, second) {
        _ if moment.is_duration() || days < 1.0 => clock(days * 86_400.0),
        (0, 0, 0) => format!("{year}-{month:02}-{day:02}"),
        _ => format!("{year}-{month:02}-{day:02} {hour:02}:{minute:02}:{second:02}"),
    }
}

/// From the form `PT01H05M30S`.
fn duration(text: &str) -> Option<String> {
    let (hours, rest) = text.strip_prefix("PT")?.split_once('H')?;
    let (minutes, seconds) = rest.strip_suffix('S')?.split_once('M')?;
    let [hours, minutes, seconds] = [hours, minutes, seconds].map(|part| part.parse::<f64>().ok());
    Some(clock(3600.0 * hours? + 60.0 * minutes? + seconds?))
}

fn clock(seconds: f64) -> String {
    let (sign, seconds) = (if seconds < 0.0 { "-" } else { "" }, seconds.abs().round() as u64);
    format!("{sign}{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60)
}
