//! Feeds any bytes to the readers. Start from the fixtures, which reach every format:
//!
//!     mkdir -p .fuzz/corpus
//!     RUSTC_BOOTSTRAP=1 cargo fuzz run --fuzz-dir .fuzz -s none read .fuzz/corpus fixtures/formats -- -timeout=10 -max_len=1500

#![no_main]

fn read(bytes: &[u8]) {
    for error in whydoku::read_puzzles(bytes).filter_map(Result::err) {
        assert!(!error.report().is_empty());
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    read(bytes);
    // Random changes rarely leave a link intact, so JSON is also packed into one.
    if let Ok(text) = str::from_utf8(bytes)
        && text.starts_with('{')
    {
        read(format!("https://sudokupad.app/scl{}", lz_str::compress_to_base64(text)).as_bytes());
    }
});
