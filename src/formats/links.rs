//! Links that hold their puzzle: f-puzzles, SudokuPad and SudokuWiki.

use serde_json::Value;

use super::error::refuse;
use super::{Options, ReadError, Record, fpuzzles, line, packed, sudokupad, sudokuwiki};

const SITES: [&str; 4] = ["f-puzzles.com", "sudokupad.", "sudokuwiki.org", "crackingthecryptic."];
const PREFIXES: [&str; 5] = ["fpuzzles", "fpuz", "scl", "ctc", "scf"];

/// The link in a line, or the packed puzzle of one that has lost its address.
pub(super) fn find(text: &str) -> Option<&str> {
    let text = text.trim_matches(['<', '>', '"', '\'']);
    let is_packed = |word: &str| word.len() > 60 && !word.contains(['.', ',']);
    if is_packed(text) && PREFIXES.iter().chain(&["N4Ig", "S9B"]).any(|prefix| text.starts_with(prefix)) {
        return Some(text);
    }
    let word = text.split_whitespace().find(|word| {
        word.contains("://") || word.contains(".com/") || word.contains(".app/") || word.contains(".org/")
    })?;
    let start = super::lines::offset_in(text, word);
    // An address among words is a source, unless the site is one for puzzles.
    let is_site = SITES.iter().any(|site| word.contains(site)) && word.contains('/');
    let is_alone = word.len() == text.len() && word.starts_with("http") && !word.contains([',', ';']);
    let has_puzzle = word.len() > 100 || start == 0 && !word.contains([',', ';']);
    (is_site && has_puzzle || is_alone).then(|| &text[start..])
}

fn percent_decoded(text: &str) -> String {
    let mut parts = text.split('%');
    let mut decoded = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        match part.split_at_checked(2).and_then(|(hex, rest)| Some((u8::from_str_radix(hex, 16).ok()?, rest)))
        {
            Some((byte, rest)) => decoded.extend([char::from(byte)].into_iter().chain(rest.chars())),
            None => decoded.extend(["%", part]),
        }
    }
    decoded
}

pub(super) fn read(text: &str, options: &Options) -> Result<Record, ReadError> {
    let link = percent_decoded(find(text).unwrap_or(text));
    let (address, query) = link.split_once('?').unwrap_or((&link, ""));
    let parameter =
        |name: &str| query.split(['&', '#']).find_map(|pair| pair.strip_prefix(name)?.strip_prefix('='));
    if let Some(board) = parameter("bd").or(Some(address).filter(|address| address.starts_with("S9B"))) {
        return sudokuwiki::read(board.split([' ', ')']).next().unwrap_or_default(), options);
    }
    if let Some(payload) = parameter("load").or(Some(address).filter(|address| address.starts_with("N4Ig"))) {
        return read_fpuzzles(payload, options);
    }
    let is_bare = PREFIXES.iter().any(|prefix| address.starts_with(prefix)) && !address.contains('.');
    let path = address
        .split_once("://")
        .map_or(address, |(_, rest)| rest)
        .split_once('/')
        .map_or("", |(_, path)| path);
    let id =
        parameter("puzzleid").unwrap_or(if is_bare { address } else { path.trim_start_matches("sudoku/") });
    match PREFIXES
        .iter()
        .find_map(|prefix| Some((*prefix, id.strip_prefix(prefix).filter(|rest| rest.len() > 20)?)))
    {
        Some(("fpuzzles" | "fpuz", payload)) => read_fpuzzles(payload, options),
        Some(("scf", _)) => refuse!(
            "this SudokuPad link is in the compact scf form, which whydoku does not read; \
             use the f-puzzles link or the scl link of the puzzle"
        ),
        Some((_, payload)) => sudokupad::read_packed(&packed::unpack(payload)?, options),
        None => {
            match link.split(['=', '&', '/', '?', '#']).find_map(|part| line::read_plain(part, options)) {
                Some(record) => Ok(record),
                None => refuse!(
                    "this link only names a puzzle that is kept on a server, and whydoku works offline; \
                 open it in a browser, and copy the grid or a link that holds the whole puzzle"
                ),
            }
        }
    }
}

fn read_fpuzzles(payload: &str, options: &Options) -> Result<Record, ReadError> {
    match serde_json::from_str(&packed::unpack(payload)?) {
        Ok(Value::Object(fields)) => fpuzzles::read(&fields, options),
        _ => Err(packed::damaged()),
    }
}
