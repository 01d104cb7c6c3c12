//! The grid with its digits, and the order in which everything on it is drawn.

use itertools::Itertools;

use super::highlights::Highlights;
use super::scene::{Colour, Paint, Point, Scene};
use super::text::Font;
use super::{Style, cages, glyphs, lines, marks, outside, overlay, sets, shading};
use crate::puzzle::symbols::Symbols;
use crate::puzzle::{Candidate, Cell, Layout, Position, Puzzle};

/// The side of a cell.
pub(crate) const CELL: f32 = 60.0;
pub(super) const GIVEN: Font = Font::new(35.5).bold();
const ENTERED: Font = Font::new(35.5).coloured(Colour::BLUE);
/// The room around the grid, on the sides that have no labels.
pub(super) const MARGIN: f32 = 4.0;
const LABEL_MARGIN: f32 = 30.0;

/// How far from the top, and from the left, a picture's grid begins.
pub(crate) fn grid_start(puzzle: &Puzzle, style: Style) -> f32 {
    outside::room(puzzle)[0] + if style.labels { LABEL_MARGIN } else { MARGIN }
}

/// Where things are on one picture of a grid.
pub(super) struct Board<'a> {
    pub layout: &'a Layout,
    pub symbols: Symbols,
    origin: f32,
    /// The rows and columns of pencil marks in a cell.
    pencil_grid: (usize, usize),
    /// The distance between two pencil marks.
    pub pitch: f32,
    /// How far pencil marks are moved down, to clear the sums of cages.
    drop: f32,
}

impl<'a> Board<'a> {
    fn new(puzzle: &'a Puzzle, style: Style) -> Self {
        let size = puzzle.size();
        let columns = (size - 1).isqrt() + 1;
        // Cages, and marks on the borders, need room of their own.
        let (room, drop) = match () {
            () if cages::of(puzzle).next().is_some() => (40.5, 5.0),
            () if marks::badges(puzzle).is_empty() => (54.0, 0.0),
            () => (43.5, 0.0),
        };
        Self {
            layout: puzzle.layout(),
            symbols: style.symbols.for_size(size),
            origin: grid_start(puzzle, style),
            drop,
            pencil_grid: (size.div_ceil(columns), columns),
            pitch: (room / columns as f32).min(22.0),
        }
    }

    /// A crossing of grid lines, counted from the top left.
    pub fn corner(&self, row: usize, column: usize) -> Point {
        (self.origin + column as f32 * CELL, self.origin + row as f32 * CELL)
    }

    pub fn centre(&self, cell: Cell) -> Point {
        let (x, y) = self.corner(cell.row(), cell.column());
        (x - CELL / 2.0, y - CELL / 2.0)
    }

    /// The centre of a pencil mark.
    pub fn spot(&self, candidate: Candidate) -> Point {
        let (x, y) = self.centre(candidate.cell);
        let (rows, columns) = self.pencil_grid;
        let index = usize::from(candidate.digit) - 1;
        let offset = |place: usize, count: usize| (place as f32 - (count - 1) as f32 / 2.0) * self.pitch;
        (x + offset(index % columns, columns), y + self.drop + offset(index / columns, rows))
    }

    pub fn has_shapes(&self) -> bool {
        self.symbols.are_drawn()
    }

    pub fn pencil(&self) -> Font {
        Font::new((self.pitch * 0.76).round().max(self.pitch.min(12.0) * 0.95)).coloured(Colour::GREY)
    }

    pub fn tint(&self, scene: &mut Scene, cells: impl IntoIterator<Item = usize>, colour: Colour) {
        use super::Segment::{Close, Line, Move};
        let size = self.layout.size;
        let square = |cell: usize| {
            let corner = |down, across| self.corner(cell / size + down, cell % size + across);
            [Move(corner(0, 0)), Line(corner(0, 1)), Line(corner(1, 1)), Line(corner(1, 0)), Close]
        };
        let squares: Vec<_> = cells.into_iter().flat_map(square).collect();
        if !squares.is_empty() {
            scene.path(squares, Paint::fill(colour));
        }
    }

    /// Draws a line around some cells, a little inside their edge.
    pub fn inset_outline(&self, scene: &mut Scene, cells: &[Cell], inset: f32, paint: Paint) {
        for (&cell, out) in cells.iter().cartesian_product([(0, -1), (0, 1), (-1, 0), (1, 0)]) {
            let has = |(across, down): (isize, isize)| {
                let (row, column) =
                    (cell.row().wrapping_add_signed(down), cell.column().wrapping_add_signed(across));
                cells.iter().any(|other| (other.row(), other.column()) == (row, column))
            };
            let end = |along: (isize, isize)| {
                // The line stops short at an outer corner, and runs on to an inner one.
                let beyond = match (has(along), has((along.0 + out.0, along.1 + out.1))) {
                    (false, _) => -inset,
                    (true, false) => 0.0,
                    (true, true) => inset,
                };
                let offset = |out: isize, along: isize| {
                    out as f32 * (CELL / 2.0 - inset) + along as f32 * (CELL / 2.0 + beyond)
                };
                (self.centre(cell).0 + offset(out.0, along.0), self.centre(cell).1 + offset(out.1, along.1))
            };
            if !has(out) {
                scene.line(&[end((out.1, out.0)), end((-out.1, -out.0))], paint);
            }
        }
    }

    /// Draws every border whose two sides are in different groups. The outside is in no group.
    pub fn borders(&self, scene: &mut Scene, group: impl Fn(usize) -> Option<usize>, paint: Paint) {
        let size = self.layout.size;
        for (level, line) in
            [true, false].into_iter().flat_map(|level| (0..=size).map(move |line| (level, line)))
        {
            let side = |line: usize, along: usize| {
                (line < size).then(|| group(if level { line * size + along } else { along * size + line }))?
            };
            let point = |along| if level { self.corner(line, along) } else { self.corner(along, line) };
            let drawn: Vec<bool> =
                (0..size).map(|i| side(line.wrapping_sub(1), i) != side(line, i)).collect();
            let mut along = 0;
            for run in drawn.chunk_by(|a, b| a == b) {
                if run[0] {
                    scene.line(&[point(along), point(along + run.len())], paint);
                }
                along += run.len();
            }
        }
    }
}

pub(super) fn draw(puzzle: &Puzzle, position: &Position, shown: &Highlights, style: Style) -> Scene {
    let board = Board::new(puzzle, style);
    let side = board.corner(0, puzzle.size()).0 + MARGIN + outside::room(puzzle)[1];
    let mut scene = Scene::new(side, side);
    shading::draw_ground(&mut scene, &board, puzzle);
    overlay::tints(&mut scene, &board, shown);
    sets::tints(&mut scene, &board, shown);
    cages::overhang_tints(&mut scene, &board, shown);
    shading::draw_figures(&mut scene, &board, puzzle, shown);
    lines::draw(&mut scene, &board, puzzle, shown);
    cages::outlines(&mut scene, &board, puzzle, shown);
    outside::draw(&mut scene, &board, puzzle, shown);
    overlay::sight_lines(&mut scene, &board, shown);
    board.borders(&mut scene, Some, Paint::line(Colour::RULE, 1.2));
    board.borders(&mut scene, |cell| board.layout.box_of(cell).or(Some(0)), Paint::line(Colour::INK, 3.6));
    overlay::outlines(&mut scene, &board, shown);
    sets::outlines(&mut scene, &board, shown);
    marks::draw_badges(&mut scene, &board, puzzle, shown);
    let courses = overlay::links(&mut scene, &board, shown);
    overlay::rings(&mut scene, &board, position, shown);
    digits(&mut scene, &board, puzzle, position);
    if board.has_shapes() {
        pencil_marks(&mut scene, &board, position, shown);
        overlay::crosses(&mut scene, &board, shown);
    } else {
        overlay::crosses(&mut scene, &board, shown);
        pencil_marks(&mut scene, &board, position, shown);
    }
    overlay::strokes(&mut scene, &board, shown);
    let lettered = sets::letters(&mut scene, &board, position, shown);
    if shown.has_numbers {
        overlay::link_numbers(&mut scene, &board, position, &courses, &lettered);
    }
    overlay::placements(&mut scene, &board, shown);
    cages::overhang(&mut scene, &board, shown, style.language);
    cages::sums(&mut scene, &board, puzzle, shown);
    if style.labels {
        labels(&mut scene, &board);
    }
    scene
}

fn digits(scene: &mut Scene, board: &Board, puzzle: &Puzzle, position: &Position) {
    for (given, font) in [(true, GIVEN), (false, ENTERED)] {
        // A blue outline would muddle the colours.
        let font = if board.symbols == Symbols::Colours { GIVEN } else { font };
        for (cell, &digit) in position.values.iter().enumerate() {
            if digit != 0 && (puzzle.givens()[cell] != 0) == given {
                glyphs::draw(scene, board.centre(board.layout.cell(cell)), board.symbols, digit, font);
            }
        }
    }
}

fn pencil_marks(scene: &mut Scene, board: &Board, position: &Position, shown: &Highlights) {
    let open = (0..position.values.len()).filter(|&cell| position.values[cell] == 0);
    let open = open.filter(|&cell| shown.written(board.layout.cell(cell)).is_none());
    let (mentioned, others): (Vec<_>, Vec<_>) = open
        .flat_map(|cell| position.candidates[cell].iter().map(move |digit| (cell, digit)))
        .map(|(cell, digit)| Candidate { cell: board.layout.cell(cell), digit })
        .partition(|&candidate| shown.mentions(candidate));
    for candidate in others.into_iter().filter(|_| shown.pencil_marks) {
        glyphs::draw(scene, board.spot(candidate), board.symbols, candidate.digit, board.pencil());
    }
    for candidate in mentioned {
        let font = if shown.placements.contains(&candidate) {
            board.pencil().bold().coloured(Colour::WHITE)
        } else if board.has_shapes() {
            board.pencil().coloured(Colour::INK)
        } else if shown.eliminations.contains(&candidate) {
            board.pencil().bold().coloured(overlay::REMOVED)
        } else {
            board.pencil().bold().coloured(Colour::INK)
        };
        glyphs::draw(scene, board.spot(candidate), board.symbols, candidate.digit, font);
    }
}

fn labels(scene: &mut Scene, board: &Board) {
    let font = Font::new(if board.layout.size > 9 { 13.0 } else { 15.0 }).coloured(Colour::GREY);
    for line in 0..board.layout.size {
        let middle = board.corner(0, line).0 + CELL / 2.0;
        scene.label((middle, LABEL_MARGIN / 2.0), &format!("c{}", line + 1), font);
        scene.label((LABEL_MARGIN / 2.0 - 2.0, middle), &format!("r{}", line + 1), font);
    }
}
