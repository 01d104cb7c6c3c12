//! Links that hold their puzzle. What a link holds decides how it is read, never its host or path.

use percent_encoding::percent_decode_str;
use serde_json::Value;

use super::error::refuse;
use super::limits::{MAX_LINK_DEPTH, MAX_PACKED_BYTES};
use super::{
    ReadError, ReadOptions, Reader, Record, fpuzzles, line, packed, scf, sudokupad, sudokuwiki, tatham,
};
use crate::message;

/// Sites whose other links name a puzzle on their server.
const SITES: [&str; 4] = ["f-puzzles.com", "sudokupad.", "sudokuwiki.org", "crackingthecryptic."];

/// How a link holds its puzzle.
#[derive(Clone, Copy)]
enum Packing {
    Fpuzzles,
    Sudokupad,
    Scf,
    Sudokuwiki,
    /// The web page's `#packed=`.
    Deflated,
    /// The web page's `#puzzle=`, with text in any format.
    Text,
    Tatham,
    Grid,
}

/// What comes before a packed puzzle, and how long that is at least. A shorter one is a name on a server.
const PREFIXES: [(&str, Packing, usize); 12] = [
    ("fpuzzles", Packing::Fpuzzles, 40),
    ("fpuz", Packing::Fpuzzles, 40),
    ("load=", Packing::Fpuzzles, 20),
    ("scl", Packing::Sudokupad, 40),
    ("ctc", Packing::Sudokupad, 40),
    ("scf", Packing::Scf, 14),
    ("bd=", Packing::Sudokuwiki, 16),
    ("packed=", Packing::Deflated, 8),
    ("N4Ig", Packing::Fpuzzles, 56),
    ("S9B", Packing::Sudokuwiki, 56),
    ("L9B", Packing::Sudokuwiki, 320),
    ("M9B", Packing::Sudokuwiki, 400),
];

/// Mail and chat programs wrap a link in another, and encode it again each time.
fn decoded(text: &str) -> String {
    let once = |text: String, _| percent_decode_str(&text).decode_utf8_lossy().into_owned();
    (0..MAX_LINK_DEPTH).fold(text.trim_matches(['<', '>', '"', '\'']).to_owned(), once)
}

/// Each puzzle that a link may hold: at its start, or after a `/`, `?`, `&`, `#` or `=`.
fn payloads(link: &str) -> impl Iterator<Item = (Packing, &str)> {
    let starts = [0].into_iter().chain(link.match_indices(['/', '?', '&', '#', '=']).map(|(at, _)| at + 1));
    starts.take(100).filter_map(move |start| {
        let rest = &link[start..];
        if let Some(text) = rest.strip_prefix("puzzle=").filter(|_| link[..start].ends_with('#')) {
            // The page may add how to show the puzzle.
            return Some((Packing::Text, text.rsplit_once("&for=").map_or(text, |(puzzle, _)| puzzle)));
        }
        let prefixed = PREFIXES.iter().find_map(|&(prefix, packing, least)| {
            let payload = rest.strip_prefix(prefix)?;
            let length = payload.find(['?', '&', '#']).unwrap_or(payload.len());
            let is_packed = length >= least
                && (matches!(packing, Packing::Sudokuwiki)
                    || !payload.bytes().take(least).any(|byte| b".=".contains(&byte)));
            // The prefixes in capitals are a part of the payload.
            is_packed
                .then_some((packing, if prefix.starts_with(char::is_uppercase) { rest } else { payload }))
        });
        let word = rest.split(['/', '?', '&', '#', ' ', ')']).next().unwrap_or_default();
        let is_grid = || {
            word.len() >= 36
                && line::size_for(word.len()).is_some()
                && word.bytes().all(|byte| b"0123456789._-".contains(&byte))
        };
        prefixed.or_else(|| match start {
            0 => None,
            _ if link[..start].ends_with('#') && tatham::is_id(rest) => Some((Packing::Tatham, rest)),
            _ => is_grid().then_some((Packing::Grid, word)),
        })
    })
}

/// The part of a line from its first address on.
fn address(text: &str) -> Option<&str> {
    let has_host = |word: &str| {
        word.split_once('/')
            .is_some_and(|(host, _)| host.contains(['.', ':']) && host.contains(char::is_lowercase))
    };
    let is_address = |word: &&str| {
        has_host(word) || ["#packed=", "#puzzle=", "%2F", "%2f"].iter().any(|part| word.contains(part))
    };
    text.split_whitespace().find(is_address).map(|word| &text[super::lines::offset_in(text, word)..])
}

/// Whether a line is a link, or the packed puzzle of one that has lost its address.
pub(super) fn is_link(text: &str) -> bool {
    let text = text.trim_matches(['<', '>', '"', '\'']);
    let is_bare = |&(prefix, _, least): &(&str, _, usize)| {
        text.starts_with(prefix)
            && text.len() > least + 4
            && !text.bytes().take(least).any(|byte| b".,;\t".contains(&byte))
    };
    if PREFIXES.iter().any(is_bare) && text.split(' ').next().is_none_or(|word| word.len() >= 12) {
        return true;
    }
    let Some(link) = address(text) else { return false };
    // Among other words, an address is only a source unless it holds the puzzle.
    let is_first =
        link.len() == text.len() && !link.split(' ').next().unwrap_or_default().contains([',', ';', '\t']);
    let is_alone = link.starts_with("http") && !link.contains(' ');
    let follows_grid = line::grid_word(&text[..text.len() - link.len()]).is_some();
    is_first && (is_alone || SITES.iter().any(|site| link.contains(site)))
        || !follows_grid && (link.len() > MAX_PACKED_BYTES || payloads(&decoded(link)).next().is_some())
}

pub(super) fn read(text: &str, options: &ReadOptions) -> Result<Record, ReadError> {
    if text.len() > MAX_PACKED_BYTES {
        refuse!(TooLarge: message!("link-too-long", limit = MAX_PACKED_BYTES >> 10));
    } else if options.depth > MAX_LINK_DEPTH {
        refuse!(TooLarge: message!("links-too-deep", limit = MAX_LINK_DEPTH));
    }
    let is_bare = PREFIXES.iter().any(|(prefix, ..)| text.starts_with(prefix));
    let link = decoded(address(text).filter(|_| !is_bare).unwrap_or(text));
    // A part of the path may look like a prefix by chance, so a damaged payload is not yet the last word.
    let mut damaged = None;
    for (packing, payload) in payloads(&link).take(4) {
        match unpack(packing, payload, options) {
            Err(error) if error == packed::damaged() => damaged = Some(error),
            result => return result.map_err(ReadError::unplaced),
        }
    }
    damaged.map_or(Ok(()), Err)?;
    refuse!(OnServer: message!("link-on-server"))
}

fn unpack(packing: Packing, payload: &str, options: &ReadOptions) -> Result<Record, ReadError> {
    let inner = |text: &str| Reader::new(text.as_bytes(), options.inside()).only();
    match packing {
        Packing::Fpuzzles => match serde_json::from_str(&packed::unpack(payload)?) {
            Ok(Value::Object(fields)) => fpuzzles::read(&fields, options),
            _ => Err(packed::damaged()),
        },
        Packing::Sudokupad => sudokupad::read_packed(&packed::unpack(payload)?, options),
        Packing::Scf => {
            // A title may have a `?` or `&` of its own, but no `=` after it.
            let end = payload.find('=').and_then(|equals| payload[..equals].rfind(['?', '&']));
            scf::read(&payload[..end.unwrap_or(payload.len())], options)
        }
        Packing::Sudokuwiki => {
            sudokuwiki::read(payload.split([' ', ')', '&', '#']).next().unwrap_or_default(), options)
        }
        Packing::Deflated => inner(&packed::inflate(payload)?),
        Packing::Text => inner(payload),
        Packing::Tatham => tatham::read(payload),
        Packing::Grid => line::read(payload, options),
    }
}
