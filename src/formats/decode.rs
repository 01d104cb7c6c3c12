//! Bytes to text, for every input. Nothing is guessed from one part of a file about another.

use std::io::Read;

use encoding_rs::{Encoding, WINDOWS_1252};
use encoding_rs_io::DecodeReaderBytesBuilder;

pub(super) type Source<'a> = Box<dyn Read + Send + 'a>;

/// The source with UTF-16 turned into UTF-8. A byte order mark says so, or else `unmarked` does.
pub(super) fn transcoded<'a>(
    source: impl Read + Send + 'a,
    unmarked: Option<&'static Encoding>,
) -> Source<'a> {
    Box::new(DecodeReaderBytesBuilder::new().encoding(unmarked).utf8_passthru(true).build(source))
}

/// UTF-8, where any other byte is Windows-1252.
pub(super) fn text(bytes: &[u8]) -> String {
    let stray = |bytes| WINDOWS_1252.decode_without_bom_handling(bytes).0;
    let mixed = |_| bytes.utf8_chunks().flat_map(|run| [run.valid().into(), stray(run.invalid())]).collect();
    str::from_utf8(bytes).map_or_else(mixed, str::to_owned)
}
