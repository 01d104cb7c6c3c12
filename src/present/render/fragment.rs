//! A few cells on their own: one block with its signs, a row of shapes, or two neighbours with their mark.

use std::collections::BTreeMap;

use itertools::Itertools;
use serde::{Serialize, Serializer};

use super::board::{CELL, GIVEN};
use super::glyphs;
use super::marks::{self, Glyph};
use super::scene::{Colour, Paint, Point, Scene};
use super::text::Font;
use crate::puzzle::symbols::Symbols;
use crate::puzzle::{Cell, Mark, Puzzle};

const MARGIN: f32 = 3.0;

/// A few cells. Each list is by the cells' places in reading order.
#[derive(Clone, Debug, Default, Serialize)]
pub(crate) struct Fragment {
    pub rows: usize,
    pub columns: usize,
    /// 0 for a blank; it may stop short.
    pub digits: Vec<u8>,
    #[serde(serialize_with = "with_cells")]
    pub marks: Vec<(Mark, [usize; 2])>,
    pub shaded: Vec<usize>,
    pub ringed: Vec<usize>,
    /// Whether each cell has its name in a corner.
    pub names: bool,
    /// The rows and columns of its boxes, if it is a whole grid.
    pub boxes: Option<[usize; 2]>,
    pub symbols: Symbols,
}

fn with_cells<S: Serializer>(marks: &[(Mark, [usize; 2])], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(marks.iter().map(|(mark, cells)| (mark.to_string(), cells)))
}

impl Fragment {
    pub fn new(rows: usize, columns: usize, digits: &[u8]) -> Self {
        Self { rows, columns, digits: digits.into(), ..Self::default() }
    }

    pub fn draw(&self) -> Scene {
        let mut scene = self.cells();
        for (cells, glyphs) in self.badges() {
            self.badge(&mut scene, cells, &glyphs);
        }
        scene
    }

    /// Each row on a line, with the marks along it.
    pub fn text(&self) -> String {
        let badges = self.badges();
        let cell = |index: usize| {
            let digit = self.digits.get(index).filter(|&&digit| digit != 0);
            let symbol = digit.map_or('_', |&digit| self.symbols.character(digit));
            let ends = [index, index + 1];
            let marks =
                badges.get(&ends).into_iter().flatten().map(|one| one.text(ends.map(|end| self.cell(end))));
            let [open, close] = if self.ringed.contains(&index) { ['(', ')'] } else { ['[', ']'] };
            format!("{open}{symbol}{close}{:^4}", marks.collect::<String>())
        };
        let row = |row| (0..self.columns).map(|column| cell(row * self.columns + column)).join("");
        (0..self.rows).map(|number| row(number).trim_end().to_owned() + "\n").collect()
    }

    fn badges(&self) -> BTreeMap<[usize; 2], Vec<Glyph>> {
        let mut badges: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for &(mark, [a, b]) in &self.marks {
            badges.entry([a.min(b), a.max(b)]).or_default().push(Glyph::of(
                mark,
                mark.parts().0,
                self.cell(b),
            ));
        }
        badges
    }

    fn cell(&self, index: usize) -> Cell {
        Cell::at(index, self.columns)
    }

    fn cells(&self) -> Scene {
        let size = (self.columns as f32 * CELL, self.rows as f32 * CELL);
        let mut scene = Scene::new(size.0 + 2.0 * MARGIN, size.1 + 2.0 * MARGIN);
        for index in 0..self.rows * self.columns {
            let (x, y) = centre(self.cell(index));
            let ground = if self.shaded.contains(&index) { Colour::PALE_BLUE } else { Colour::WHITE };
            let corner = (x - CELL / 2.0, y - CELL / 2.0);
            scene.rectangle(corner, (CELL, CELL), Paint::fill(ground).outlined(Colour::RULE, 1.2));
            if self.names {
                let font = Font::new(7.5).coloured(Colour::GREY);
                scene.text((corner.0 + 3.5, corner.1 + 10.0), &self.cell(index).to_string(), font);
            }
            if let Some(&digit) = self.digits.get(index).filter(|&&digit| digit != 0) {
                glyphs::draw(&mut scene, (x, y), self.symbols, digit, GIVEN);
            }
        }
        let [down, across] = self.boxes.unwrap_or([self.rows, self.columns]);
        for (row, column) in (0..self.rows).step_by(down).cartesian_product((0..self.columns).step_by(across))
        {
            let corner = (MARGIN + column as f32 * CELL, MARGIN + row as f32 * CELL);
            scene.rectangle(
                corner,
                (across as f32 * CELL, down as f32 * CELL),
                Paint::line(Colour::INK, 2.6),
            );
        }
        for &index in &self.ringed {
            scene.circle(centre(self.cell(index)), 27.0, Paint::line(Colour::BLUE, 3.4));
        }
        scene
    }

    fn badge(&self, scene: &mut Scene, cells: [usize; 2], glyphs: &[Glyph]) {
        let [a, b] = cells.map(|cell| centre(self.cell(cell)));
        let at = (a.0.midpoint(b.0), a.1.midpoint(b.1));
        marks::draw_ground(scene, at, glyphs, false);
        marks::draw_glyphs(scene, at, glyphs, false, centre);
    }
}

fn centre(cell: Cell) -> Point {
    (MARGIN + (cell.column() as f32 - 0.5) * CELL, MARGIN + (cell.row() as f32 - 0.5) * CELL)
}

/// Two digits side by side, with the marks between them as a puzzle prints them.
#[derive(Clone, Debug, Serialize)]
pub(crate) struct MarkedPair {
    /// 0 for a blank.
    pub digits: [u8; 2],
    #[serde(serialize_with = "by_name")]
    pub marks: Vec<Mark>,
    #[serde(skip)]
    glyphs: Vec<Glyph>,
}

fn by_name<S: Serializer>(marks: &[Mark], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(marks.iter().map(Mark::to_string))
}

impl MarkedPair {
    pub fn new(digits: [u8; 2], mark: Option<Mark>) -> Self {
        let glyph = mark.map(|mark| Glyph::of(mark, mark.parts().0, Cell::at(1, 2)));
        Self { digits, marks: Vec::from_iter(mark), glyphs: Vec::from_iter(glyph) }
    }

    /// One mark of each sort that a puzzle prints, between its two digits from the solution.
    pub fn samples(puzzle: &Puzzle, solution: &[u8]) -> Vec<Self> {
        let sample = |(cells, badge): ([Cell; 2], marks::Badge)| {
            let moved = |glyph| match glyph {
                Glyph::Sign(smaller) => Glyph::Sign(Cell::at(usize::from(smaller == cells[1]), 2)),
                other => other,
            };
            let marks = badge.constraints.iter().flat_map(|&index| puzzle.constraints()[index].marks());
            Self {
                digits: cells.map(|cell| solution[cell.index(puzzle.size())]),
                marks: marks.map(|(mark, _)| mark).collect(),
                glyphs: badge.glyphs.into_iter().map(moved).collect(),
            }
        };
        let sort = |Self { digits: [a, b], marks, .. }: &Self| {
            (a < b && marks == &[Mark::Greater], marks.iter().map(std::mem::discriminant).collect_vec())
        };
        marks::badges(puzzle).into_iter().map(sample).unique_by(sort).collect()
    }

    pub fn draw(&self, symbols: Symbols) -> Scene {
        let pair = Fragment { symbols, ..Fragment::new(1, 2, &self.digits) };
        let mut scene = pair.cells();
        if !self.glyphs.is_empty() {
            pair.badge(&mut scene, [0, 1], &self.glyphs);
        }
        scene
    }

    pub fn text(&self) -> String {
        let [a, b] = self.digits.map(|digit| if digit == 0 { "?".to_owned() } else { digit.to_string() });
        let between =
            self.glyphs.iter().map(|glyph| glyph.text([0, 1].map(|cell| Cell::at(cell, 2)))).join("");
        format!("[{a}] ({}) [{b}]", if between.is_empty() { "?" } else { &between })
    }
}
