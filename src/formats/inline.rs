//! Tells apart the formats that fit a whole puzzle on one line.

use super::cells::{self, Symbol};
use super::error::refuse;
use super::lines::offset_in;
use super::{
    Format, ReadError, ReadOptions, Record, candidates, drawing, hodoku, json, line, links, signs, tatham,
};
use crate::message;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Json,
    Link,
    Tatham,
    Hodoku,
    Signs,
    Grid,
    /// 16 or 25 cells: a small grid, or one row of a large one.
    SmallGrid,
    /// A whole grid with spaces, commas or brackets between its cells or rows.
    Spread,
}

pub(super) fn is_comment(text: &str) -> bool {
    let text = text.trim_start();
    let is_tag = text.to_ascii_lowercase().replace('/', "").trim_end() == "[code]";
    let is_link = ["#puzzle=", "#packed="].iter().any(|start| text.starts_with(start));
    is_tag || !is_link && ["#", "//", "```", "%"].iter().any(|start| text.starts_with(start))
}

/// What this line is, or was meant to be, if it is a whole puzzle.
pub(super) fn kind(text: &str) -> Option<Kind> {
    let text = text.trim();
    Some(match () {
        () if text.starts_with('{') && text.contains('"') => Kind::Json,
        () if tatham::is_id(text) => Kind::Tatham,
        () if links::is_link(text) => Kind::Link,
        () if hodoku::is_library_line(text) => Kind::Hodoku,
        () if signs::is_signs(text) => Kind::Signs,
        () if line::is_rounded(text) => Kind::Grid,
        () => match line::grid_word(text) {
            Some(word) if word.chars().count() > 30 => Kind::Grid,
            _ if is_spread(text) => Kind::Spread,
            Some(_) => Kind::SmallGrid,
            None => return None,
        },
    })
}

/// Reads text that stands for one whole puzzle.
pub(super) fn read(text: &str, options: &ReadOptions) -> Result<Record, ReadError> {
    if let Some(record) = line::read_plain(text, options) {
        return Ok(record);
    }
    let trimmed = text.trim();
    let result = match (options.format, kind(text)) {
        (Some(Format::Candidates), _) => candidates::read(trimmed, options),
        (Some(Format::Hodoku), _) | (_, Some(Kind::Hodoku)) => hodoku::read(trimmed),
        (Some(Format::Signs), _) | (_, Some(Kind::Signs)) => signs::read(trimmed, options),
        (_, Some(Kind::Link)) => links::read(trimmed, options),
        (Some(Format::Tatham), _) | (_, Some(Kind::Tatham)) => tatham::read(trimmed),
        (_, Some(Kind::Json)) => json::read(trimmed, options),
        (_, Some(Kind::Spread)) => read_spread(trimmed, options),
        (_, None) if pieces(trimmed).nth(1).is_some() && is_cells(trimmed) => read_spread(trimmed, options),
        _ => line::read(trimmed, options),
    };
    result.map_err(|error| error.shifted(offset_in(text, trimmed)))
}

fn pieces(text: &str) -> impl Iterator<Item = &str> {
    let is_gap = |c: char| c.is_whitespace() || ",;[]{}/\"'".contains(c) || drawing::is_wall(c);
    text.split(is_gap).filter(|piece| !piece.is_empty())
}

fn is_cells(text: &str) -> bool {
    let is_piece = |piece: &str| {
        piece.chars().all(|c| Symbol::from_char(c).is_some())
            && piece.matches(char::is_lowercase).count() <= piece.matches('x').count()
    };
    pieces(text).all(is_piece)
}

/// Too many cells for any row: at least 36 on their own, or in equal groups that have blanks.
fn is_spread(text: &str) -> bool {
    let count = pieces(text).count().max(text.matches(',').count() + 1);
    let groups = || pieces(text).map(|piece| piece.chars().count());
    let has_blanks = text.contains(['.', '0', '_']) && !text.contains("---");
    let is_grouped = has_blanks && groups().all(|length| length > 2) && groups().sum::<usize>() >= 36;
    let has_cells = text.contains(|c: char| c.is_ascii_digit() || c == '.') && !text.contains("---");
    (count >= 36 && has_cells || is_grouped) && is_cells(text)
}

fn read_spread(text: &str, options: &ReadOptions) -> Result<Record, ReadError> {
    let fields: Vec<&str> = text.split(',').map(str::trim).collect();
    let words: Vec<&str> = pieces(text).collect();
    let characters = words.iter().flat_map(|word| word.split_inclusive(|_| true)).collect();
    let symbol = |word: &&str| if word.is_empty() { Some(Symbol::Blank) } else { Symbol::from_word(word) };
    let readings: [Vec<&str>; 3] = [words, fields, characters];
    for reading in &readings {
        let fits = line::size_for(reading.len())
            .is_some_and(|size| options.size.map_or(size > 3, |asked| asked == size));
        if let Some(symbols) = fits.then(|| reading.iter().map(symbol).collect::<Option<Vec<_>>>()).flatten()
        {
            let locate = |error: ReadError, index: usize| error.shifted(offset_in(text, reading[index]));
            return cells::record(&symbols, vec![], options, locate);
        }
    }
    let size = options.size.unwrap_or(9);
    if readings[1].len() == size {
        refuse!(message!("lone-row", size));
    }
    Err(ReadError::cell_count(readings[2].len(), size))
}
