//! What the first bytes of a file say about it.

use std::io::{Cursor, Read};

use encoding_rs::{UTF_16BE, UTF_16LE};

use super::ReadError;
use super::decode::{self, Source};
use super::error::{refuse, unreadable};
use crate::message;

pub(super) enum Opened<'a> {
    Text(Source<'a>),
    /// A zip archive, as workbooks are.
    Archive(Source<'a>),
    Picture(Source<'a>),
}

/// A file of any other kind is refused by name.
pub(super) fn open<'a>(mut source: Source<'a>) -> Result<Opened<'a>, ReadError> {
    let mut signature = vec![];
    source.by_ref().take(4).read_to_end(&mut signature).map_err(unreadable)?;
    if let [b'R', b'I', b'F', b'F'] | [0, 0, 0, _] = signature[..] {
        // These are containers, which name their content further on.
        source.by_ref().take(8).read_to_end(&mut signature).map_err(unreadable)?;
    }
    let unmarked = match signature[..] {
        [0xff, 0xfe, 0, 0] | [0, 0, 0xfe, 0xff] => refuse!(NotText: message!("is-utf-32")),
        [b'P', b'K', 3, 4] => return Ok(Opened::Archive(Box::new(Cursor::new(signature).chain(source)))),
        [0xd0, 0xcf, 0x11, 0xe0] => refuse!(NotText: message!("workbook-old-or-locked")),
        [0x1f, 0x8b, ..] => refuse!(NotText: message!("is-gzip")),
        [b'%', b'P', b'D', b'F'] => refuse!(NotText: message!("is-picture")),
        [0x89, b'P', b'N', b'G']
        | [0xff, 0xd8, 0xff, _]
        | [b'R', b'I', b'F', b'F', .., b'W', b'E', b'B', b'P']
        | [0, 0, 0, _, b'f', b't', b'y', b'p', ..] => {
            return Ok(Opened::Picture(Box::new(Cursor::new(signature).chain(source))));
        }
        [1..=255, 0, 1..=255, 0] => Some(UTF_16LE),
        [0, 1..=255, 0, 1..=255] => Some(UTF_16BE),
        _ => None,
    };
    Ok(Opened::Text(decode::transcoded(Cursor::new(signature).chain(source), unmarked)))
}
