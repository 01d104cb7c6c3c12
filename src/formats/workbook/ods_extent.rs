//! Measures an .ods file before calamine opens it, since that lays out at once every repeated cell and
//! every gap between cells.

use std::io::BufRead;

use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};

use super::load::{Budget, damaged};
use crate::formats::ReadError;

/// What one sheet has shown so far.
#[derive(Default)]
struct Extent {
    name: String,
    /// The rows and columns up to the end of the present cell, and how often its row and it repeat.
    reached: [u64; 2],
    repeats: [u64; 2],
    /// The rows and columns up to the last cell with a value.
    used: [u64; 2],
}

impl Extent {
    fn advance(&mut self, axis: usize, count: u64) {
        (self.repeats[axis], self.reached[axis]) =
            (count.max(1), self.reached[axis].saturating_add(count.max(1)));
    }

    /// Counts the present cell as used, and gives the cells that this adds to the sheet.
    fn fill(&mut self) -> u64 {
        let before = self.used[0].saturating_mul(self.used[1]);
        self.used = [0, 1].map(|axis| self.used[axis].max(self.reached[axis]));
        self.used[0].saturating_mul(self.used[1]) - before
    }
}

/// Refuses a `content.xml` whose sheets are past the limits.
pub(super) fn check(content: impl BufRead) -> Result<(), ReadError> {
    let (mut reader, mut buffer) = (Reader::from_reader(content), vec![]);
    let (mut budget, mut sheet, mut is_in_value) = (Budget::default(), Extent::default(), false);
    reader.config_mut().expand_empty_elements = true;
    reader.config_mut().check_end_names = false;
    loop {
        buffer.clear();
        let (cells, bytes) = match reader.read_event_into(&mut buffer) {
            Ok(Event::Eof) => return Ok(()),
            Err(fault) => return Err(damaged(fault)),
            Ok(Event::Start(tag)) => match tag.name().as_ref() {
                "table:table" => {
                    sheet = Extent {
                        name: attribute(&tag, "table:name").unwrap_or_default(),
                        ..Extent::default()
                    };
                    (0, 0)
                }
                "table:table-row" => {
                    sheet.advance(0, count(&tag, "table:number-rows-repeated"));
                    sheet.reached[1] = 0;
                    (0, 0)
                }
                "table:table-cell" | "table:covered-table-cell" => {
                    sheet.advance(1, count(&tag, "table:number-columns-repeated"));
                    let holds = |name: &str| name.contains("value") || name == "table:formula";
                    is_in_value = tag.attributes().flatten().any(|one| holds(one.key.as_ref()));
                    if is_in_value { (sheet.fill(), tag.len() as u64) } else { (0, 0) }
                }
                "text:s" => (0, count(&tag, "text:c")),
                _ => (0, 1),
            },
            Ok(Event::End(_)) => (0, 0),
            Ok(_) => (0, buffer.len() as u64),
        };
        let copies = if is_in_value { sheet.repeats[0].saturating_mul(sheet.repeats[1]) } else { 0 };
        budget.spend(&sheet.name, cells, bytes.saturating_mul(copies))?;
    }
}

fn attribute(tag: &BytesStart, name: &str) -> Option<String> {
    let written = tag.try_get_attribute(name).ok()??.value;
    Some(quick_xml::escape::unescape(&written).ok()?.into_owned())
}

fn count(tag: &BytesStart, name: &str) -> u64 {
    attribute(tag, name).and_then(|text| text.parse().ok()).unwrap_or(1)
}
