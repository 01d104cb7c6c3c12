//! A grid on one line, perhaps with a name before it and a comment, rating or solution after it.

use super::cells::{self, Symbol};
use super::error::{quoted, refuse};
use super::lines::offset_in;
use super::{ReadError, ReadOptions, Record, candidates, hodoku};
use crate::message;
use crate::puzzle::{Boxes, MAX_SIZE, MIN_SIZE, Puzzle};

/// Whether the grid string alone says everything about a puzzle.
pub(super) fn can_hold(puzzle: &Puzzle) -> bool {
    puzzle.constraints().is_empty()
        && puzzle.candidates().is_empty()
        // Letters alone would read as A for 1.
        && (puzzle.givens().iter().any(|digit| (1..=9).contains(digit)) || puzzle.givens().iter().all(|&digit| digit == 0))
        && puzzle.layout().boxes == Boxes::usual(puzzle.size())
}

/// The size of the grid that has this many cells.
pub(super) fn size_for(cells: usize) -> Option<usize> {
    Some(cells.isqrt()).filter(|size| size * size == cells && (MIN_SIZE..=MAX_SIZE).contains(size))
}

/// The commonest input by far, read in a few vector instructions: 81 digits and dots.
pub(super) fn read_plain(text: &str, options: &ReadOptions) -> Option<Record> {
    let bytes: &[u8; 81] = text.as_bytes().first_chunk()?;
    let is_plain = bytes.iter().fold(true, |plain, &byte| plain & (byte.is_ascii_digit() | (byte == b'.')));
    let ends_here = match &text.as_bytes()[81..] {
        [] => true,
        [b' ' | b'\t' | b'#' | b';' | b',', ..] => !options.keeps_notes,
        _ => false,
    };
    if !is_plain || !ends_here || options.size.is_some_and(|size| size != 9) {
        return None;
    }
    let givens = bytes.map(|byte| byte.saturating_sub(b'0')).to_vec();
    options.puzzle(givens, vec![]).ok().map(Record::from)
}

fn ends_grid(character: char) -> bool {
    character.is_whitespace() || "#:;,|\"'`=()[]/".contains(character)
}

/// Whether a word is mostly digits and blanks, as no word of prose is.
fn is_grid_like(word: &str) -> bool {
    let plain =
        word.chars().filter(|&c| Symbol::from_char(c).is_some_and(|s| s.is_blank()) || c.is_numeric());
    let is_rule = word.contains("+-")
        || word.contains("-+")
        || word.chars().all(|c| "-+_*.=~—–v^".contains(c)) && !word.chars().all(|c| c == '.');
    let is_capitals =
        word.bytes().all(|byte| byte.is_ascii_digit() || byte.is_ascii_uppercase() || byte == b'.');
    !is_rule && (plain.count() * 3 > word.chars().count() || is_capitals)
}

/// The word of a line that is, or was meant to be, a whole grid.
pub(super) fn grid_word(text: &str) -> Option<&str> {
    let words = || text.split(ends_grid).filter(|word| word.len() >= 16 && is_grid_like(word));
    let is_whole = |word: &&str| {
        size_for(word.chars().count()).is_some() && word.chars().all(|c| Symbol::from_char(c).is_some())
    };
    words().find(|word| word.chars().count() > 30).or_else(|| words().find(is_whole))
}

/// Reads a line that holds a grid as one word.
pub(super) fn read(text: &str, options: &ReadOptions) -> Result<Record, ReadError> {
    if let Some(record) = read_plain(text, options) {
        return Ok(record);
    }
    let word = grid_word(text).unwrap_or(text.trim());
    let start = offset_in(text, word);
    let mut record = read_word(word, options).map_err(|error| error.shifted(start))?;
    let trimmed = |part: &'_ str| {
        part.trim_matches(|c: char| c.is_whitespace() || "#:;,|\"'`=[]".contains(c)).to_owned()
    };
    let (name, tail) = (trimmed(&text[..start]), &text[start + word.len()..]);
    if let Some(deleted) = tail.strip_prefix(':').and_then(|rest| rest.split([':', '#']).next())
        && record.puzzle.size() == 9
        && hodoku::is_candidate_list(deleted)
    {
        return hodoku::with_deleted(record, vec![], deleted);
    }
    record.puzzle.id = Some(name).filter(|name| !name.is_empty());
    if options.keeps_notes {
        let is_full = |other: &&str| other.len() == word.len() && !other.contains(['.', '0', '_', '-', '*']);
        let solution = tail.split(ends_grid).find(is_full);
        let comment = trimmed(&solution.map_or(tail.into(), |solution| tail.replacen(solution, "", 1)));
        let notes = [("solution", solution.unwrap_or_default()), ("comment", &comment)];
        let notes = notes.into_iter().filter(|(_, note)| !note.is_empty());
        record.puzzle.extra.extend(notes.map(|(name, note)| (name.into(), note.into())));
    }
    Ok(record)
}

fn read_word(word: &str, options: &ReadOptions) -> Result<Record, ReadError> {
    if is_rounded(word) {
        refuse!(message!("grid-became-number", word));
    }
    if word.contains('+') && word.len() > 81 {
        return hodoku::read_grid(word, "");
    }
    let mut symbols = Vec::with_capacity(word.len().min(MAX_SIZE * MAX_SIZE));
    for (at, character) in word.char_indices() {
        let Some(symbol) = Symbol::from_char(character) else {
            refuse!(at at, message!("expected-digit", found = quoted(character)));
        };
        symbols.push(symbol);
    }
    if candidates::has_length(symbols.len()) && size_for(symbols.len()).is_none()
        || candidates::is_candidate_string(word) && options.size.is_none_or(|size| size.pow(3) == word.len())
    {
        return candidates::read(word, options);
    }
    check_count(word, symbols.len(), options)?;
    let locate =
        |error: ReadError, index| error.shifted(word.char_indices().nth(index).map_or(0, |(at, _)| at));
    cells::record(&symbols, vec![], options, locate)
}

/// Whether this is what a spreadsheet makes of a long run of digits, such as `5.3E+80`.
pub(super) fn is_rounded(word: &str) -> bool {
    let Some((digits, exponent)) = word.split_once(['E', 'e']) else { return false };
    digits.len() < 25
        && digits.replace(',', ".").parse::<f64>().is_ok()
        && exponent.parse::<u16>().is_ok_and(|power| power >= 8)
        && (exponent.starts_with('+') || word.len() != 16)
}

fn check_count(word: &str, count: usize, options: &ReadOptions) -> Result<(), ReadError> {
    let is_number = word.bytes().all(|byte| byte.is_ascii_digit()) && !word.starts_with('0');
    // No puzzle has its bottom five rows empty.
    if is_number && count > 60 && count <= 81 && word.trim_end_matches('0').len() <= 17 && word.len() > 17 {
        let kept = word.trim_end_matches('0').len();
        if kept >= 10 && options.size.is_none() {
            refuse!(at kept, message!("grid-rounded", kept));
        }
    }
    if size_for(count).is_some_and(|size| options.size.is_none_or(|asked| asked == size))
        // Leading zeros can leave exactly the 64 cells of an 8x8 grid, but that has no 9.
        && !(is_number && count == 64 && word.contains('9'))
    {
        return Ok(());
    }
    let nearest = [4usize, 6, 9, 12, 16, 25].into_iter().min_by_key(|size| (size * size).abs_diff(count));
    let size = options.size.or(nearest).unwrap_or(9);
    let cells = size * size;
    if is_number && count < cells {
        refuse!(message!("grid-lost-zeros", count, size, cells));
    }
    let place = word.char_indices().nth(cells).map_or(word.len(), |(at, _)| at);
    Err(ReadError::cell_count(count, size).shifted(place))
}
