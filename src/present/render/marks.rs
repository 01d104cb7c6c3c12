//! The marks between two cells as they are printed: signs, numbers and dots.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::board::{Board, CELL};
use super::highlights::Highlights;
use super::scene::{Colour, Paint, Point, Scene, length, towards};
use super::text::Font;
use crate::puzzle::{Cell, Constraint, Mark, Puzzle};
use crate::wording::rules::printed_as;

/// One thing printed between two cells.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Glyph {
    Text(String),
    WhiteDot,
    BlackDot,
    /// A sign, whose tip points at this smaller cell.
    Sign(Cell),
}

/// All that is printed between two cells.
#[derive(Default)]
pub(super) struct Badge {
    pub glyphs: Vec<Glyph>,
    pub constraints: Vec<usize>,
}

/// The badges by their two cells, the earlier first.
pub(super) fn badges(puzzle: &Puzzle) -> BTreeMap<[Cell; 2], Badge> {
    let pairwise = |(_, constraint): &(usize, &Constraint)| !constraint.is_line();
    let constraints = puzzle.constraints().iter().enumerate().filter(pairwise);
    let marks: Vec<_> =
        constraints.flat_map(|(i, c)| c.marks().into_iter().map(move |mark| (i, mark))).collect();
    let forms: BTreeMap<Mark, _> = marks
        .iter()
        .map(|(_, (mark, _))| *mark)
        .unique()
        .map(|mark| (mark, printed_as(puzzle, mark)))
        .collect();
    let mut badges: BTreeMap<[Cell; 2], Badge> = BTreeMap::new();
    for &(index, (mark, [a, b])) in &marks {
        let badge = badges.entry([a.min(b), a.max(b)]).or_default();
        badge.constraints.push(index);
        badge.glyphs.push(Glyph::of(mark, forms[&mark], b));
        badge.glyphs.sort();
        badge.glyphs.dedup();
    }
    badges
}

/// What lies on the borders. A badge that the step uses is white on blue.
pub(super) fn draw_badges(scene: &mut Scene, board: &Board, puzzle: &Puzzle, shown: &Highlights) {
    let mut placed = vec![];
    for ([a, b], badge) in badges(puzzle) {
        let (from, to) = (board.centre(a), board.centre(b));
        let used = badge.constraints.iter().any(|index| shown.constraints.contains(index));
        if a.distance(b) > 1 {
            let tie = Paint::line(if used { Colour::BLUE } else { Colour::RULE }, 1.6);
            scene.line(&[towards(from, to, 19.0), towards(to, from, 19.0)], tie);
        }
        // The first border on the way, so that no badge lands on a digit.
        let cells_apart = a.row().abs_diff(b.row()).max(a.column().abs_diff(b.column()));
        placed.push((used, towards(from, to, length(from, to) / cells_apart as f32 / 2.0), badge.glyphs));
    }
    placed.sort_by_key(|&(used, ..)| used);
    // Where no pencil marks need the room, numbers are drawn larger, to be read in a small print.
    let is_roomy = !shown.pencil_marks && shown.roles.is_empty();
    let (large, small): (Vec<_>, Vec<_>) =
        placed.iter().partition(|(_, _, glyphs)| is_roomy && matches!(glyphs[0], Glyph::Text(_)));
    for (used, at, glyphs) in &small {
        draw_ground(scene, *at, glyphs, *used);
    }
    for (used, at, glyphs) in &small {
        draw_glyphs(scene, *at, glyphs, *used, |cell| board.centre(cell));
    }
    for &(used, (x, y), ref glyphs) in large {
        let mut badge = Scene::new(0.0, 0.0);
        draw_ground(&mut badge, (0.0, 0.0), glyphs, used);
        draw_glyphs(&mut badge, (0.0, 0.0), glyphs, used, |cell| {
            (board.centre(cell).0 - x, board.centre(cell).1 - y)
        });
        scene.place(badge, (x, y), if glyphs.len() == 1 { 1.35 } else { 1.2 });
    }
    for &[a, b] in shown.unmarked {
        let (from, to) = (board.centre(a), board.centre(b));
        let (x, y) = towards(from, to, CELL / 2.0);
        let (dx, dy) = ((to.1 - from.1) / 5.0, (to.0 - from.0) / 5.0);
        scene.line(&[(x - dx, y - dy), (x + dx, y + dy)], Paint::line(Colour::BLUE, 7.0));
    }
}

pub(super) fn draw_glyphs(
    scene: &mut Scene,
    at: Point,
    glyphs: &[Glyph],
    used: bool,
    centre_of: impl Fn(Cell) -> Point,
) {
    let mut x = at.0 - glyphs.iter().map(Glyph::width).sum::<f32>() / 2.0;
    for glyph in glyphs {
        let centre = (x + glyph.width() / 2.0, at.1);
        let ink = if used { Colour::WHITE } else { Colour::INK };
        match glyph {
            Glyph::Text(text) => scene.label(centre, text, NUMBER.coloured(ink)),
            Glyph::WhiteDot => {
                scene.circle(centre, 6.0, Paint::fill(Colour::WHITE).outlined(Colour::INK, 1.6))
            }
            Glyph::BlackDot => {
                scene.circle(centre, 6.4, Paint::fill(Colour::INK).outlined(Colour::WHITE, 1.0))
            }
            Glyph::Sign(smaller) => {
                let (x, y) = towards(at, centre_of(*smaller), 1.0);
                let scale = if glyphs.len() > 1 {
                    0.62
                } else if used {
                    0.85
                } else {
                    1.0
                };
                draw_sign(scene, centre, ((x - at.0) * scale, (y - at.1) * scale), ink);
            }
        }
        x += glyph.width();
    }
}

const NUMBER: Font = Font::new(14.0).bold();

impl Glyph {
    /// `form` is how the mark is printed. One with no picture of its own shows its initial and its value.
    pub fn of(mark: Mark, form: &str, second: Cell) -> Self {
        let value = mark.parts().1.map(|value| value.to_string()).unwrap_or_default();
        match form {
            "greater" => Self::Sign(second),
            "white-dot" => Self::WhiteDot,
            "black-dot" => Self::BlackDot,
            "difference" => Self::Text(value),
            "ratio" => Self::Text(format!("×{value}")),
            "sum" => Self::Text(format!("+{value}")),
            "xv" => Self::Text(if mark == Mark::Sum(5) { "V" } else { "X" }.into()),
            _ => Self::Text(form.chars().take(1).flat_map(char::to_uppercase).chain(value.chars()).collect()),
        }
    }

    /// The glyph in characters, between these cells.
    pub fn text(&self, [first, second]: [Cell; 2]) -> &str {
        match self {
            Self::Text(text) => text,
            Self::WhiteDot => "○",
            Self::BlackDot => "●",
            Self::Sign(smaller) => {
                (if first.row() == second.row() { ["<", ">"] } else { ["^", "v"] })
                    [usize::from(*smaller == second)]
            }
        }
    }

    fn width(&self) -> f32 {
        match self {
            Self::Text(text) => NUMBER.width(text),
            Self::WhiteDot | Self::BlackDot => 14.0,
            Self::Sign(_) => 11.0,
        }
    }
}

/// Clears the grid line behind a badge: a sign on an unbroken line would read as a K.
pub(super) fn draw_ground(scene: &mut Scene, (x, y): Point, glyphs: &[Glyph], used: bool) {
    let paint = match glyphs {
        _ if used => Paint::fill(Colour::BLUE),
        [Glyph::WhiteDot | Glyph::BlackDot] => return,
        [Glyph::Sign(_)] => Paint::fill(Colour::WHITE),
        _ => Paint::fill(Colour::WHITE).outlined(Colour::GREY, 1.0),
    };
    let width = glyphs.iter().map(Glyph::width).sum::<f32>() + 6.0;
    match glyphs {
        [Glyph::Sign(_)] if !used => scene.circle((x, y), 11.0, paint),
        _ if width <= 20.0 => scene.circle((x, y), 9.6, paint),
        _ => scene.rounded((x - width / 2.0, y - 9.0), (width, 18.0), 8.0, paint),
    }
}

fn draw_sign(scene: &mut Scene, (x, y): Point, (dx, dy): Point, ink: Colour) {
    let point = |along: f32, across: f32| (x + dx * along - dy * across, y + dy * along + dx * across);
    scene.line(&[point(-5.0, -6.0), point(6.0, 0.0), point(-5.0, 6.0)], Paint::line(ink, 2.2));
}
