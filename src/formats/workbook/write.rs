//! A table as an .xlsx file.

use rust_xlsxwriter::{ExcelDateTime, Format, IgnoreError, Workbook, Worksheet, XlsxError};

use super::Sheet;
use crate::formats::stored::Stored;
use crate::{Message, message};

const NAME: &str = "Puzzles";
/// In pixels: room for a 9x9 grid on one line.
const WIDEST_COLUMN: u32 = 620;
/// A longer cell in the Text format shows as `###` in older spreadsheets.
const LONGEST_IN_TEXT_FORMAT: usize = 255;

/// The rows are lines of JSON, each a list of cells with their types. The first is the header.
pub(in crate::formats) fn pack(rows: &[u8]) -> Result<Vec<u8>, Message> {
    let failed = |cause: String| message!("workbook-not-written", cause);
    let mut book = Workbook::new();
    let sheet = book.add_worksheet().set_name(NAME).map_err(|fault| failed(fault.to_string()))?;
    let mut last = (0, 0);
    for (cells, row) in serde_json::Deserializer::from_slice(rows).into_iter().zip(0..) {
        let cells: Vec<(String, Stored)> = cells.map_err(|fault| failed(fault.to_string()))?;
        for ((text, stored), column) in cells.iter().zip(0..).filter(|((text, _), _)| !text.is_empty()) {
            let place = || Sheet::place_in(NAME, (row, column));
            let narrow = u16::try_from(column).unwrap_or(u16::MAX);
            write(sheet, row, narrow, text, stored).map_err(|fault| match fault {
                XlsxError::RowColumnLimitError => message!("workbook-too-many-rows"),
                XlsxError::MaxStringLengthExceeded => message!("workbook-cell-too-long", place = place()),
                fault => failed(fault.to_string()),
            })?;
            last = (row, narrow.max(last.1));
        }
    }
    arrange(sheet, last).and_then(|()| book.save_to_buffer()).map_err(|fault| failed(fault.to_string()))
}

fn arrange(sheet: &mut Worksheet, (row, column): (u32, u16)) -> Result<(), XlsxError> {
    // Excel would otherwise offer to turn each grid into a number.
    sheet.ignore_error_range(0, 0, row, column, IgnoreError::NumberStoredAsText)?;
    sheet.set_freeze_panes(1, 0)?.set_autofit_max_width(WIDEST_COLUMN).autofit();
    Ok(())
}

fn write(sheet: &mut Worksheet, row: u32, column: u16, text: &str, stored: &Stored) -> Result<(), XlsxError> {
    let shown = |code: &str| Format::new().set_num_format(code);
    match stored {
        _ if row == 0 => sheet.write_string_with_format(row, column, text, &Format::new().set_bold()),
        Stored::Truth => sheet.write_boolean(row, column, text == "TRUE"),
        Stored::Number(code) if let Some(number) = text.parse::<f64>().ok().filter(|n| n.is_finite()) => {
            sheet.write_number_with_format(row, column, number, &shown(code.as_deref().unwrap_or("General")))
        }
        Stored::Date(code) if let Some(moment) = moment(text) => {
            let usual = match (text.contains('-'), text.contains(':')) {
                (true, false) => "yyyy-mm-dd",
                (true, true) => "yyyy-mm-dd hh:mm:ss",
                (false, _) => "[h]:mm:ss",
            };
            let code = code.as_deref().unwrap_or(usual);
            // The width that fits is judged from a short date.
            if code.len() > "yyyy-mm-dd".len() {
                sheet.set_column_width(column, code.len().min(30) as f64 + 8.0)?;
            }
            sheet.write_datetime_with_format(row, column, moment, &shown(code))
        }
        _ if text.len() > LONGEST_IN_TEXT_FORMAT => sheet.write_string(row, column, text),
        _ => sheet.write_string_with_format(row, column, text, &shown("@")),
    }
    .map(drop)
}

/// None for what no spreadsheet can hold, such as a date before 1900.
fn moment(text: &str) -> Option<ExcelDateTime> {
    let is_plain =
        text.starts_with(|first: char| first.is_ascii_digit()) && !text.contains(char::is_alphabetic);
    is_plain.then(|| ExcelDateTime::parse_from_str(text).ok())?
}
