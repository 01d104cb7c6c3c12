//! A Greater Than puzzle as its signs alone, in reading order: 108 for a 9x9 grid.

use itertools::Itertools;

use super::error::{quoted, refuse};
use super::limits::MAX_BLOCK_LINES;
use super::lines::{Line, Lines};
use super::{ReadError, ReadOptions, Record, drawing};
use crate::message;
use crate::puzzle::{Boxes, Constraint, Layout, Puzzle};

type Pairs = Vec<(usize, usize)>;

fn is_sign(character: char) -> bool {
    "<>^vV".contains(character)
}

fn is_filler(character: char) -> bool {
    character.is_whitespace() || ",-+/\"".contains(character) || drawing::is_wall(character)
}

pub(super) fn is_signs(text: &str) -> bool {
    text.chars().all(|c| is_sign(c) || is_filler(c)) && text.matches(is_sign).count() >= 2
}

/// Whether a line has signs of both directions, and so is more than one line of a drawing.
pub(super) fn is_whole(text: &str) -> bool {
    text.contains(['<', '>']) && text.contains(['^', 'v', 'V'])
}

/// Reads signs that run over several lines, from `first` on.
pub(super) fn read_lines(
    first: &Line,
    lines: &mut Lines<'_>,
    options: &ReadOptions,
) -> Result<Record, ReadError> {
    let mut text = first.text.clone();
    let goes_on = |line: &Line| line.text.chars().all(|c| is_sign(c) || is_filler(c));
    for _ in 0..MAX_BLOCK_LINES {
        let Some(line) = lines.peek(0).filter(|line| goes_on(line)) else { break };
        if line.text.trim().is_empty() && read(&text, options).is_ok() {
            break;
        }
        text.extend(lines.next().map(|line| line.text));
    }
    read(&text, options).map_err(|error| error.on(first))
}

/// The pairs of neighbours that carry signs, side by side and then stacked: all, or those within a box.
fn borders(layout: &Layout, across_boxes: bool) -> (Pairs, Pairs) {
    let carries = |&(a, b): &(usize, usize)| across_boxes || layout.box_of(a) == layout.box_of(b);
    layout.neighbours().filter(carries).partition(|&(a, b)| b == a + 1)
}

pub(super) fn read(text: &str, options: &ReadOptions) -> Result<Record, ReadError> {
    if let Some((at, found)) = text.char_indices().find(|&(_, c)| !is_sign(c) && !is_filler(c)) {
        refuse!(at at, message!("expected-sign", found = quoted(found)));
    }
    let (level, upright): (Vec<char>, Vec<char>) =
        text.chars().filter(|&c| is_sign(c)).partition(|c| "<>".contains(*c));
    let sizes = options.size.map_or(vec![9, 4, 6, 8, 12, 16, 5, 7], |size| vec![size]);
    let shapes = sizes.into_iter().flat_map(|size| match Boxes::usual(size) {
        Boxes::Rectangles { rows, columns } => {
            vec![
                (size, Boxes::Rectangles { rows, columns }),
                (size, Boxes::Rectangles { rows: columns, columns: rows }),
            ]
        }
        other => vec![(size, other)],
    });
    for ((size, boxes), across_boxes) in shapes.dedup().cartesian_product([false, true]) {
        let boxes = options.boxes().unwrap_or(boxes);
        let Ok(layout) = Layout::new(size, boxes.clone(), &[]) else { continue };
        let (beside, stacked) = borders(&layout, across_boxes);
        if (beside.len(), stacked.len()) == (level.len(), upright.len()) {
            let signs = beside.into_iter().zip(&level).chain(stacked.into_iter().zip(&upright)).sorted();
            let constraint = |((a, b), sign): ((usize, usize), &char)| {
                let cells = if "<^".contains(*sign) { [b, a] } else { [a, b] };
                Constraint::Greater { cells: cells.map(|cell| layout.cell(cell)) }
            };
            return Ok(
                Puzzle::new(size, boxes, vec![0; size * size], signs.map(constraint).collect())?.into()
            );
        }
    }
    refuse!(message!(
        "sign-count-unknown",
        count = level.len() + upright.len(),
        level = level.len(),
        upright = upright.len()
    ))
}

/// The signs row by row, if the puzzle has one on every border within its boxes.
pub(super) fn write(puzzle: &Puzzle) -> Option<String> {
    let layout = puzzle.layout();
    let has = |a, b| {
        puzzle.constraints().contains(&Constraint::Greater { cells: [layout.cell(a), layout.cell(b)] })
    };
    let sign = |(a, b): (usize, usize)| {
        let [less, greater] = if b == a + 1 { ['<', '>'] } else { ['^', 'v'] };
        if has(a, b) { Some(greater) } else { has(b, a).then_some(less) }
    };
    [true, false].into_iter().find_map(|across_boxes| {
        let (beside, stacked) = borders(layout, across_boxes);
        beside.into_iter().chain(stacked).sorted_by_key(|(a, _)| a / layout.size).map(sign).collect()
    })
}
