//! Bytes to text, for every input.

use std::io::{Cursor, Read};

use encoding_rs::{UTF_16BE, UTF_16LE, WINDOWS_1252};
use encoding_rs_io::DecodeReaderBytesBuilder;

use super::ReadError;
use super::error::{refuse, unreadable};
use crate::message;

pub(super) type Source<'a> = Box<dyn Read + Send + 'a>;

/// The source with UTF-16 turned into UTF-8. A file of a kind that holds no text is refused by name.
pub(super) fn transcoded<'a>(mut source: Source<'a>) -> Result<Source<'a>, ReadError> {
    let mut signature = vec![];
    source.by_ref().take(4).read_to_end(&mut signature).map_err(unreadable)?;
    let unmarked = match signature[..] {
        [0xff, 0xfe, 0, 0] | [0, 0, 0xfe, 0xff] => refuse!(NotText: message!("is-utf-32")),
        [b'P', b'K', 3, 4] | [0xd0, 0xcf, 0x11, 0xe0] => refuse!(NotText: message!("is-workbook")),
        [0x1f, 0x8b, ..] => refuse!(NotText: message!("is-gzip")),
        [0x89, b'P', b'N', b'G'] | [0xff, 0xd8, 0xff, _] | [b'%', b'P', b'D', b'F'] => {
            refuse!(NotText: message!("is-picture"))
        }
        [1..=255, 0, 1..=255, 0] => Some(UTF_16LE),
        [0, 1..=255, 0, 1..=255] => Some(UTF_16BE),
        _ => None,
    };
    let whole = Cursor::new(signature).chain(source);
    Ok(Box::new(DecodeReaderBytesBuilder::new().encoding(unmarked).utf8_passthru(true).build(whole)))
}

/// UTF-8, where any other byte is Windows-1252. No byte changes how another is read.
pub(super) fn text(bytes: &[u8]) -> String {
    // Joined files have a byte order mark at each seam, and old ones end in Ctrl-Z.
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    let bytes = bytes.strip_suffix(b"\x1a").unwrap_or(bytes);
    str::from_utf8(bytes).map_or_else(
        |_| {
            bytes
                .utf8_chunks()
                .flat_map(|run| {
                    [run.valid().into(), WINDOWS_1252.decode_without_bom_handling(run.invalid()).0]
                })
                .collect()
        },
        str::to_owned,
    )
}
