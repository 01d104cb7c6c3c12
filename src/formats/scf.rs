//! SudokuPad's compact `scf` ids: a packed 9x9 grid, then letters for the rules, the title and the author.

use serde_json::{Value, json};

use super::error::quoted;
use super::{ReadError, ReadOptions, Record, fpuzzles, packed};

/// A character's place here is a digit, plus ten for each blank that follows it.
const CELLS: &str = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwx";

/// The givens, and what follows them. A `*` ends a grid whose last blanks are left out.
fn givens(id: &str) -> Option<(Vec<usize>, &str)> {
    let (mut givens, mut rest) = (vec![], id);
    while givens.len() < 81 && !rest.starts_with('*') {
        let code = CELLS.find(rest.chars().next()?)?;
        givens.extend([code % 10].into_iter().chain(std::iter::repeat_n(0, code / 10)));
        rest = &rest[1..];
    }
    givens.resize(81, 0);
    Some((givens, rest))
}

pub(super) fn read(id: &str, options: &ReadOptions) -> Result<Record, ReadError> {
    // SudokuPad takes an id for lz-string if it unpacks, and else as it stands.
    let unpacked =
        packed::unpack(id).ok().filter(|text| 2 * text.len() >= id.len() && givens(text).is_some());
    let id = unpacked.as_deref().map_or(id, |text| text.trim_start_matches("scf"));
    let (givens, rest) = givens(id).ok_or_else(packed::damaged)?;
    let row =
        |row: &[usize]| row.iter().map(|digit| json!({"value": digit, "given": true})).collect::<Value>();
    let mut puzzle = json!({"grid": givens.chunks(9).map(row).collect::<Value>()});
    let mut letters = rest.trim_end().chars().peekable();
    while let Some(letter) = letters.next() {
        match letter {
            'x' => (puzzle["diagonal+"], puzzle["diagonal-"]) = (true.into(), true.into()),
            'w' => puzzle["windoku"] = true.into(),
            't' | 'a' => {
                // One `*` ends the text, and two stand for one.
                let next =
                    || letters.next().and_then(|c| if c == '*' { letters.next_if_eq(&'*') } else { Some(c) });
                puzzle[if letter == 't' { "title" } else { "author" }] =
                    std::iter::from_fn(next).collect::<String>().into();
            }
            other if other.is_alphanumeric() => {
                return Err(ReadError::unknown_rule(quoted(format_args!("scf {other}"))));
            }
            _ => {}
        }
    }
    fpuzzles::read(puzzle.as_object().ok_or_else(packed::damaged)?, options)
}
