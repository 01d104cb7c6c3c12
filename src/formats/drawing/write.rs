//! Draws a grid with its marks, in plain ASCII that reads back as the same puzzle.

use std::collections::BTreeMap;

use super::marks::Between;
use super::rules;
use crate::formats::cells::COLOUR_LETTERS;
use crate::puzzle::symbols::Symbols;
use crate::puzzle::{Boxes, Constraint, Mark, Puzzle};

/// The drawing of a puzzle with `values` in its cells, then a line for each rule that it cannot show.
/// Every line ends in a newline.
/// Colours are R, G, B and Y in a 4x4 grid, and else digits.
pub(crate) fn write(puzzle: &Puzzle, values: &[u8], symbols: Symbols) -> String {
    let size = puzzle.size();
    let cell = |&digit: &u8| match (digit, symbols) {
        (0, _) => ".".to_owned(),
        (1..=4, Symbols::Colours) if size == 4 => char::from(COLOUR_LETTERS[usize::from(digit) - 1]).into(),
        (1..=25, Symbols::Letters) => char::from(b'A' + digit - 1).into(),
        (_, Symbols::Shapes | Symbols::Outlines) if size <= 9 => symbols.character(digit).into(),
        _ => digit.to_string(),
    };
    let (marks, undrawn) = sort_constraints(puzzle);
    let dots = puzzle.constraints().iter().any(|constraint| {
        matches!(constraint, Constraint::Ratio { value: 2, .. } | Constraint::AllMarked { .. })
    });
    let marks = marks.into_iter().map(|(pair, mark)| (pair, mark.text(dots))).collect();
    let cell_width = if size > 9 && symbols != Symbols::Letters { 2 } else { 1 };
    let picture = Picture::new(puzzle, marks, cell_width);
    picture.draw(&values.iter().map(cell).collect::<Vec<_>>()) + &rules::write(puzzle, &undrawn)
}

/// The marks between neighbours by their pair of cells, and the constraints that have no such place.
fn sort_constraints(puzzle: &Puzzle) -> (BTreeMap<(usize, usize), Between>, Vec<&Constraint>) {
    let (mut marks, mut undrawn) = (BTreeMap::<_, Between>::new(), vec![]);
    for constraint in puzzle.constraints() {
        match constraint.marks()[..] {
            [(mark, [a, b])] if a.distance(b) == 1 && Between::shows(mark, [a, b], constraint) => {
                let [first, second] = [a.min(b), a.max(b)].map(|cell| cell.index(puzzle.size()));
                let between = marks.entry((first, second)).or_default();
                let signs = if a.row() == b.row() { ['<', '>'] } else { ['^', 'v'] };
                match mark {
                    Mark::Greater if between.sign.is_none() => between.sign = Some(signs[usize::from(a < b)]),
                    Mark::Greater => undrawn.push(constraint),
                    _ if between.rule.is_none() => between.rule = Some(mark),
                    _ => undrawn.push(constraint),
                }
            }
            _ => undrawn.push(constraint),
        }
    }
    (marks, undrawn)
}

struct Picture<'a> {
    puzzle: &'a Puzzle,
    marks: BTreeMap<(usize, usize), String>,
    /// Whether there is room between every two cells, and not only between boxes.
    spacious: bool,
    /// Where each cell's last character stands.
    cell_x: Vec<usize>,
    /// Where the wall before each column stands, and the last wall.
    wall_x: Vec<usize>,
}

impl<'a> Picture<'a> {
    fn new(puzzle: &'a Puzzle, marks: BTreeMap<(usize, usize), String>, cell_width: usize) -> Self {
        let spacious = !marks.is_empty() || matches!(puzzle.layout().boxes, Boxes::Jigsaw(_));
        let half_gap = marks.values().map(String::len).max().unwrap_or(1) / 2 + 1;
        let mut picture = Self { puzzle, marks, spacious, cell_x: vec![], wall_x: vec![] };
        let mut x = 0;
        for column in 0..puzzle.size() {
            picture.wall_x.push(x);
            let has_room = |column| spacious || picture.has_wall_before(0, column);
            let (before, after) = (has_room(column), has_room(column + 1));
            x += cell_width + if before { half_gap } else { 0 };
            picture.cell_x.push(x);
            x += 1 + if after { half_gap } else { 0 };
        }
        picture.wall_x.push(x);
        picture
    }

    /// The box of a cell, where rows and columns count from 1 and anything else is outside.
    fn region(&self, row: usize, column: usize) -> Option<Option<usize>> {
        let size = self.puzzle.size();
        let is_inside = (1..=size).contains(&row) && (1..=size).contains(&column);
        is_inside.then(|| self.puzzle.layout().box_of((row - 1) * size + column - 1))
    }

    fn has_wall_before(&self, row: usize, column: usize) -> bool {
        self.region(row + 1, column) != self.region(row + 1, column + 1)
    }

    fn has_wall_above(&self, row: usize, column: usize) -> bool {
        self.region(row, column + 1) != self.region(row + 1, column + 1)
    }

    fn draw(&self, cells: &[String]) -> String {
        let size = self.puzzle.size();
        let mut lines = vec![];
        for (row, cells) in cells.chunks(size).enumerate().take(size) {
            if self.spacious || self.has_wall_above(row, 0) {
                lines.push(self.line_above(row));
            }
            lines.push(self.line_of(row, cells));
        }
        lines.push(self.line_above(size));
        lines.iter().map(|line| String::from_utf8_lossy(line) + "\n").collect()
    }

    fn line_of(&self, row: usize, cells: &[String]) -> Vec<u8> {
        let size = self.puzzle.size();
        let mut line = vec![b' '; self.wall_x[size] + 1];
        for (column, &x) in self.wall_x.iter().enumerate() {
            let cell = row * size + column;
            match self.marks.get(&(cell.wrapping_sub(1), cell)) {
                Some(mark) => centre(&mut line, x, mark),
                None if self.has_wall_before(row, column) => line[x] = b'|',
                None => {}
            }
        }
        for (text, &x) in cells.iter().zip(&self.cell_x) {
            line[x + 1 - text.len()..=x].copy_from_slice(text.as_bytes());
        }
        line
    }

    fn line_above(&self, row: usize) -> Vec<u8> {
        let size = self.puzzle.size();
        let mut line = vec![b' '; self.wall_x[size] + 1];
        for column in (0..size).filter(|&column| self.has_wall_above(row, column)) {
            line[self.wall_x[column]..=self.wall_x[column + 1]].fill(b'-');
        }
        for (column, &x) in self.wall_x.iter().enumerate() {
            if self.has_wall_before(row, column) || row > 0 && self.has_wall_before(row - 1, column) {
                line[x] = if line[x] == b'-' { b'+' } else { b'|' };
            }
        }
        for (column, &x) in self.cell_x.iter().enumerate() {
            let cell = row * size + column;
            if let Some(mark) = self.marks.get(&(cell.wrapping_sub(size), cell)) {
                centre(&mut line, x, mark);
            }
        }
        line
    }
}

fn centre(line: &mut [u8], x: usize, text: &str) {
    let start = x - (text.len() - 1) / 2;
    line[start..start + text.len()].copy_from_slice(text.as_bytes());
}
