//! Feeds any bytes to the readers, and what they read to the writers. Start from the fixtures, which
//! reach every format:
//!
//!     mkdir -p .fuzz/corpus
//!     RUSTC_BOOTSTRAP=1 cargo fuzz run --fuzz-dir .fuzz -s none read .fuzz/corpus fixtures/formats fixtures/faults -- -timeout=10 -max_len=2500

#![no_main]

use std::time::Duration;

use whydoku::collection::Levels;
use whydoku::{ClassList, Format, ReadOptions, Reader};

fn read(bytes: &[u8]) {
    let mut options = ReadOptions::default();
    options.time_limit = Some(Duration::from_millis(20));
    let format = [Format::Grid, Format::Csv, Format::Fpuzzles, Format::Json, Format::Hodoku][bytes.len() % 5];
    for result in Reader::new(bytes, options) {
        let text = match result {
            Ok(record) => record.write(format).unwrap_or_else(|lost| lost.to_string()),
            Err(error) => error.report(),
        };
        assert!(!text.is_empty());
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    read(bytes);
    assert!(ClassList::read(bytes, None).iter().flat_map(|list| &list.names).all(|name| !name.is_empty()));
    assert!(whydoku::read_json(bytes).count() <= bytes.len());
    let Ok(text) = str::from_utf8(bytes) else { return };
    assert!(text.parse::<Levels>().iter().all(|levels| !levels.names().is_empty()));
    // Random changes rarely leave a link intact, so the text is also packed into one.
    if text.starts_with('{') {
        read(format!("https://sudokupad.app/scl{}", lz_str::compress_to_base64(text)).as_bytes());
    } else if text.len() < 200 {
        read(format!("https://sudokupad.app/scf{text}").as_bytes());
    }
});
