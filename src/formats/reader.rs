//! Works out what kind of file this is, and reads its records one at a time.

use std::io::Read;

use super::json::JsonReader;
use super::lines::Lines;
use super::{Item, Options, ReadError};

pub(crate) struct Reader<'a> {
    lines: Lines<'a>,
    name: Option<String>,
    options: Options,
    json: JsonReader,
    found: bool,
}

impl<'a> Reader<'a> {
    pub fn new(bytes: Box<dyn Read + Send + 'a>, name: Option<String>, options: Options) -> Self {
        Self { lines: Lines::new(bytes), name, options, json: JsonReader::default(), found: false }
    }

    pub fn bytes_read(&self) -> u64 {
        self.lines.bytes_read
    }

    /// Why the records ended before the input did.
    pub fn failure(&mut self) -> Option<ReadError> {
        self.lines.failure.take().map(|error| error.in_file(self.name.as_deref()))
    }
}

impl Iterator for Reader<'_> {
    type Item = Item;

    fn next(&mut self) -> Option<Item> {
        let mut item = self.json.next(&mut self.lines, &self.options);
        if !std::mem::replace(&mut self.found, true) && item.is_none() && self.lines.failure.is_none() {
            item = Some(Err(ReadError::new("there is no puzzle here").into()));
        }
        if let Some(Err(bad)) = &mut item {
            bad.error = bad.error.clone().in_file(self.name.as_deref());
        }
        item
    }
}
