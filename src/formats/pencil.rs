//! Grids with a list of candidates in each cell: the pencil marks of the forums, and `.sdx`.

use itertools::Itertools;

use super::{PlayerGrid, ReadError, ReadOptions, Record, hodoku};
use crate::message;
use crate::puzzle::digits::{self, Digits};
use crate::puzzle::{Boxes, Constraint, Puzzle};

/// Reads one word for each cell. `locate` says where in the text a faulty cell stands.
pub(super) fn read(
    words: &[&str],
    constraints: Vec<Constraint>,
    options: &ReadOptions,
    locate: impl Fn(ReadError, usize) -> ReadError,
) -> Result<Record, ReadError> {
    let size = words.len().isqrt();
    let empty = options.puzzle(vec![0; words.len()], constraints)?;
    let set = |(cell, word): (usize, &&str)| {
        // Anything else in a word is markup, such as `*678` or `a12`.
        let is_digit = |c: &char| c.is_ascii_digit() || size > 9 && c.is_ascii_uppercase();
        let set =
            word.chars().filter(is_digit).filter_map(digits::from_character).collect::<Digits>().without(0);
        if usize::from(set.highest()) <= size {
            return Ok(set);
        }
        let message = message!("pencil-mark-too-high", word = *word, cell = empty.layout().cell(cell), size);
        Err(locate(ReadError::new(message), cell))
    };
    let sets: Vec<Digits> = words.iter().enumerate().map(set).collect::<Result<_, _>>()?;
    let is_entry = |cell: usize| words[cell].starts_with('u');
    from_sets(&empty, sets, is_entry)
}

/// A lone digit is placed if no peer has it as a candidate; otherwise it is a last candidate.
fn from_sets(
    empty: &Puzzle,
    sets: Vec<Digits>,
    is_entry: impl Fn(usize) -> bool,
) -> Result<Record, ReadError> {
    let is_open = |peer: usize, digit: u8| sets[peer].has(digit) && sets[peer].size() > 1;
    let placed = |cell: usize| {
        let is_clear = |&digit: &u8| !empty.layout().peers[cell].iter().any(|&peer| is_open(peer, digit));
        sets[cell].single().filter(|digit| is_entry(cell) || is_clear(digit)).unwrap_or(0)
    };
    let values: Vec<u8> = (0..sets.len()).map(placed).collect();
    let givens: Vec<u8> = (0..sets.len()).map(|cell| if is_entry(cell) { 0 } else { values[cell] }).collect();
    // With too few digits for a puzzle of their own, the candidates are the clues.
    let fewest_clues = if empty.size() == 9 { 17 } else { sets.len() / 5 + 1 };
    if empty.constraints().is_empty() && values.iter().filter(|&&digit| digit != 0).count() < fewest_clues {
        let open = sets.iter().zip(&values).map(|(&set, &value)| if value == 0 { set } else { Digits::NONE });
        return Ok(empty.with_givens(values.clone()).with_candidates(open.collect())?.into());
    }
    Record::from(empty.with_givens(givens)).with_position(values, sets)
}

/// The digit or the candidates of each cell. Where the player wrote none, all that are still open.
pub(super) fn sets(puzzle: &Puzzle, position: &PlayerGrid) -> Vec<Digits> {
    let open = hodoku::open_candidates(puzzle, &position.values);
    open.into_iter()
        .zip(&position.marks)
        .map(|(open, &marks)| if marks.any() { marks } else { open })
        .collect()
}

fn word(set: Digits) -> String {
    if set.any() { set.to_string() } else { ".".into() }
}

pub(super) fn write_sdx(puzzle: &Puzzle, position: &PlayerGrid) -> String {
    let cell = |(cell, set): (usize, Digits)| {
        format!("{}{}", if position.values[cell] == puzzle.givens()[cell] { "" } else { "u" }, word(set))
    };
    let words = sets(puzzle, position).into_iter().enumerate().map(cell).collect_vec();
    words.chunks(puzzle.size()).map(|row| row.join(" ") + "\n").collect()
}

pub(super) fn write(puzzle: &Puzzle, position: &PlayerGrid) -> String {
    let size = puzzle.size();
    let (height, width) = match puzzle.layout().boxes {
        Boxes::Rectangles { rows, columns } => (rows, columns),
        _ => (size, size),
    };
    let words = sets(puzzle, position).into_iter().map(word).collect_vec();
    let widest = |column: usize| words[column..].iter().step_by(size).map(String::len).max().unwrap_or(1);
    let widths = (0..size).map(widest).collect_vec();
    let strokes = widths.chunks(width).map(|stack| "-".repeat(stack.iter().map(|width| width + 2).sum()));
    let border = format!("+{}+\n", strokes.format("+"));
    let line = |row: &[String]| {
        let padded = row.iter().zip(&widths).map(|(word, &width)| format!("{word:width$}")).collect_vec();
        format!("| {} |\n", padded.chunks(width).map(|stack| stack.join("  ")).format(" | "))
    };
    let bands = words.chunks(size * height).map(|band| band.chunks(size).map(line).join("") + &border);
    border.clone() + &bands.collect::<String>()
}
