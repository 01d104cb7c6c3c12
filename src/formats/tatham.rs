//! Game ids of Solo and Unequal, from Simon Tatham's Portable Puzzle Collection.

use itertools::Itertools;

use super::cages::{self, Caged};
use super::error::{quoted, refuse};
use super::lines::offset_in;
use super::{ReadError, Record};
use crate::message;
use crate::puzzle::{Boxes, Cell, Constraint, MAX_SIZE, MIN_SIZE, Mark, Puzzle};

/// Unequal's letters for a cell's neighbours, with the steps down and across.
const DIRECTIONS: [(char, isize, isize); 4] = [('U', -1, 0), ('R', 0, 1), ('D', 1, 0), ('L', 0, -1)];

/// The id in a link to the web version, or the text itself.
fn id(text: &str) -> &str {
    text.split_once(".html#").map_or(text, |(_, id)| id)
}

pub(super) fn is_id(text: &str) -> bool {
    let Some((parameters, description)) = id(text).split_once([':', '#']) else { return false };
    let is_plain =
        |text: &str, others: &str| text.chars().all(|c| c.is_ascii_alphanumeric() || others.contains(c));
    let is_sized = parameters.len() < 16 && parameters.starts_with(|c: char| c.is_ascii_digit());
    let is_described = parameters.contains(char::is_lowercase) || description.matches(',').count() > 7;
    let is_seed = id(text).contains('#') && description.len() > 5 && description.len() < 30;
    is_sized
        && is_plain(parameters, "")
        && is_plain(description, "_,")
        && !description.is_empty()
        && (is_described || is_seed)
}

fn leading_number(text: &str) -> (usize, &str) {
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
    (text[..text.len() - rest.len()].parse().unwrap_or(usize::MAX), rest)
}

pub(super) fn read(text: &str) -> Result<Record, ReadError> {
    let Some((parameters, description)) = id(text).split_once(':') else {
        refuse!(message!("tatham-seed"));
    };
    let (first, flags) = leading_number(parameters);
    let (second, flags) =
        match flags.strip_prefix('x').filter(|rest| rest.starts_with(|c: char| c.is_ascii_digit())) {
            Some(rest) => (Some(leading_number(rest).0), leading_number(rest).1),
            None => (None, flags),
        };
    // What follows a `d` is the difficulty.
    let flags = flags.split('d').next().unwrap_or_default();
    let size = first.saturating_mul(second.unwrap_or(1));
    if !(MIN_SIZE..=MAX_SIZE).contains(&size) {
        refuse!(message!("tatham-size", least = MIN_SIZE, most = MAX_SIZE));
    }
    let puzzle = if second.is_some() || flags.contains('j') {
        read_solo(description, size, first, flags)
    } else {
        read_unequal(description, size, flags.contains('a'))
    };
    puzzle.map(Record::from).map_err(|error| error.shifted(offset_in(text, description)))
}

fn read_solo(description: &str, size: usize, rows: usize, flags: &str) -> Result<Puzzle, ReadError> {
    let (mut parts, at) = (description.split(','), |part: &str| offset_in(description, part));
    let mut next = || parts.next().unwrap_or(&description[description.len()..]);
    let givens = read_numbers(next(), size, size)?.into_iter().map(|digit| digit as u8).collect();
    let boxes = match () {
        () if flags.contains('j') => {
            let walls = next();
            super::regions(&read_walls(walls, size).map_err(|error| error.shifted(at(walls)))?, size)
        }
        () if rows == 1 || rows == size => Boxes::None,
        () => Boxes::Rectangles { rows, columns: size / rows },
    };
    let mut constraints = Vec::from_iter(flags.contains('x').then_some(Constraint::Diagonals));
    if flags.contains('k') {
        let (walls, sums) = (next(), next());
        let labels = read_walls(walls, size).map_err(|error| error.shifted(at(walls)))?;
        let sums = read_numbers(sums, size, size * size).map_err(|error| error.shifted(at(sums)))?;
        if sums.len() != size * size {
            return Err(ReadError::cell_count(sums.len(), size));
        }
        constraints.extend(cages::from_groups(&labels, &sums)?);
    }
    Ok(Puzzle::new(size, boxes, givens, constraints)?)
}

/// A number of at most `most` for each cell, or 0.
fn read_numbers(text: &str, size: usize, most: usize) -> Result<Vec<u16>, ReadError> {
    let (mut numbers, mut rest) = (vec![], text);
    while let Some(first) = rest.bytes().next().filter(|_| numbers.len() <= size * size) {
        let (number, after) = leading_number(rest);
        match first {
            b'0'..=b'9' if number <= most => numbers.push(number as u16),
            b'a'..=b'z' => numbers.extend((b'a'..=first).map(|_| 0)),
            b'_' => {}
            _ => refuse!(at offset_in(text, rest), message!("tatham-given", size = most)),
        }
        rest = if first.is_ascii_digit() { after } else { &rest[1..] };
    }
    Ok(numbers)
}

/// The inner edges in Solo's order: upright ones row by row, then level ones column by column.
fn edges(size: usize) -> impl Iterator<Item = (usize, usize)> {
    let places = move || (0..size).cartesian_product(0..size - 1);
    let beside = places().map(move |(row, column)| (row * size + column, row * size + column + 1));
    beside.chain(places().map(move |(column, row)| (row * size + column, (row + 1) * size + column)))
}

/// A label for each cell, the same throughout a group.
fn read_walls(text: &str, size: usize) -> Result<Vec<usize>, ReadError> {
    let count = 2 * size * (size - 1);
    let mut is_open = vec![];
    for (at, byte) in text.bytes().enumerate().take(count + 2) {
        let run = match byte {
            b'_' => 0,
            b'a'..=b'z' => usize::from(byte - b'a' + 1).min(25),
            _ => refuse!(at at, message!("tatham-wall")),
        };
        is_open.extend(std::iter::repeat_n(true, run).chain((byte != b'z').then_some(false)));
    }
    if is_open.len() != count + 1 {
        refuse!(message!("tatham-wall-count", size));
    }
    Ok(cages::groups(size, edges(size).zip(is_open).filter(|&(_, is_open)| is_open).map(|(edge, _)| edge)))
}

fn neighbour(cell: usize, size: usize, down: isize, across: isize) -> Option<Cell> {
    let row = (cell / size).checked_add_signed(down).filter(|&row| row < size)?;
    let column = (cell % size).checked_add_signed(across).filter(|&column| column < size)?;
    Some(Cell::at(row * size + column, size))
}

fn read_unequal(description: &str, size: usize, is_adjacent: bool) -> Result<Puzzle, ReadError> {
    let items: Vec<&str> = description.trim_end_matches(',').split(',').collect();
    if items.len() != size * size {
        return Err(ReadError::cell_count(items.len(), size));
    }
    let (mut givens, mut constraints) = (vec![], vec![]);
    for (index, item) in items.into_iter().enumerate() {
        let (number, letters) = leading_number(item);
        let (cell, at) = (Cell::at(index, size), offset_in(description, item));
        if number > size {
            refuse!(at at, message!("tatham-number", size, cell));
        }
        givens.push(number as u8);
        for letter in letters.chars() {
            let step = DIRECTIONS.iter().find(|direction| direction.0 == letter);
            let Some(other) = step.and_then(|&(_, down, across)| neighbour(index, size, down, across)) else {
                refuse!(at at, message!("tatham-direction", cell, letter = quoted(letter)));
            };
            constraints.push(match is_adjacent {
                true => Mark::Difference(1).between([cell.min(other), cell.max(other)]),
                false => Mark::Greater.between([cell, other]),
            });
        }
    }
    constraints.extend(is_adjacent.then(|| Constraint::AllMarked { marks: vec!["difference:1".into()] }));
    Ok(Puzzle::new(size, Boxes::None, givens, constraints.into_iter().unique().collect())?)
}

/// The puzzle as far as either game can say it. The caller checks that it reads back whole.
pub(super) fn write(puzzle: &Puzzle) -> String {
    let (size, layout) = (puzzle.size(), puzzle.layout());
    let diagonals = if layout.diagonals { "x" } else { "" };
    let caged = Some(Caged::of(puzzle)).filter(|caged| !caged.cages.is_empty());
    let (shape, regions) = match layout.boxes {
        Boxes::None if caged.is_none() => return write_unequal(puzzle),
        Boxes::None => (format!("1x{size}"), None),
        Boxes::Rectangles { rows, columns } => (format!("{rows}x{columns}"), None),
        Boxes::Jigsaw(_) => {
            (format!("{size}j"), Some(write_walls(size, |a, b| layout.box_of(a) == layout.box_of(b))))
        }
    };
    let cages = caged
        .iter()
        .flat_map(|caged| [write_walls(size, |a, b| caged.are_joined(a, b)), write_numbers(&caged.sums())]);
    let givens = write_numbers(&puzzle.givens().iter().map(|&digit| digit.into()).collect_vec());
    let killer = if caged.is_some() { "k" } else { "" };
    format!("{shape}{diagonals}{killer}:{}", [givens].into_iter().chain(regions).chain(cages).join(","))
}

fn write_walls(size: usize, are_joined: impl Fn(usize, usize) -> bool) -> String {
    let is_open = edges(size).map(|(a, b)| are_joined(a, b)).collect_vec();
    is_open
        .split(|open| !open)
        .map(|run| "z".repeat(run.len() / 25) + &letter(run.len() % 25).to_string())
        .join("")
}

/// `a` for 1 and so on, or `_` for 0.
fn letter(count: usize) -> char {
    if count == 0 { '_' } else { char::from(b'a' - 1 + count as u8) }
}

fn write_numbers(numbers: &[u16]) -> String {
    let run = |run: &[u16]| match run[0] {
        0 => run.chunks(26).map(|blanks| letter(blanks.len())).collect(),
        _ => run.iter().join("_"),
    };
    numbers.chunk_by(|a, b| (*a == 0) == (*b == 0)).map(run).collect()
}

fn write_unequal(puzzle: &Puzzle) -> String {
    let size = puzzle.size();
    let is_adjacent = puzzle.constraints().iter().any(|rule| matches!(rule, Constraint::AllMarked { .. }));
    let marks = puzzle.constraints().iter().flat_map(Constraint::marks).collect_vec();
    let is_marked = |a: Cell, b: Cell| match is_adjacent {
        true => [[a, b], [b, a]].iter().any(|&cells| marks.contains(&(Mark::Difference(1), cells))),
        false => marks.contains(&(Mark::Greater, [a, b])),
    };
    let item = |(index, given): (usize, &u8)| {
        let points = |&&(_, down, across): &&(char, isize, isize)| {
            neighbour(index, size, down, across).is_some_and(|other| is_marked(Cell::at(index, size), other))
        };
        format!("{given}{},", DIRECTIONS.iter().filter(points).map(|direction| direction.0).join(""))
    };
    format!(
        "{size}{}:{}",
        if is_adjacent { "a" } else { "" },
        puzzle.givens().iter().enumerate().map(item).join("")
    )
}
