//! What stands for a digit: a character, or a shape with or without its colour.

use std::f32::consts::TAU;

use super::scene::{Colour, Paint, Point, Scene, Segment};
use super::text::Font;
use crate::puzzle::symbols::Symbols;

/// In the order of `symbols::COLOURS`.
const FILLS: [u32; 9] =
    [0xe03131, 0x2f9e44, 0x1c64d8, 0xffd92b, 0x8f44c4, 0xff8c1a, 0xffa8cf, 0x35d0c8, 0xffffff];

/// One symbol alone in a square the size of a cell, for a key or a cut-out tile.
pub(crate) fn symbol_tile(symbols: Symbols, digit: u8) -> Scene {
    let mut tile = Scene::new(super::CELL, super::CELL);
    draw(&mut tile, (super::CELL / 2.0, super::CELL / 2.0), symbols, digit, super::board::GIVEN);
    tile
}

/// A grid, and under it tiles to cut out that fit its cells.
pub(crate) fn with_tiles(mut grid: Scene, size: usize, digits: &[u8], symbols: Symbols) -> Scene {
    let (side, top) = (0.92 * super::CELL, grid.height + 0.35 * super::CELL);
    let (margin, cut) = ((grid.width - side * size as f32) / 2.0, Paint::line(Colour::GREY, 0.7).dashed());
    for (index, &digit) in digits.iter().enumerate() {
        let at = (margin + (index % size) as f32 * side, top + (index / size) as f32 * side);
        grid.place(symbol_tile(symbols, digit), at, side / super::CELL);
        grid.line(&[(at.0 + side, at.1), (at.0 + side, at.1 + side)], cut);
        grid.line(&[(at.0, at.1 + side), (at.0 + side, at.1 + side)], cut);
        if index % size == 0 {
            grid.line(&[at, (at.0, at.1 + side)], cut);
        }
        if index < size {
            grid.line(&[at, (at.0 + side, at.1)], cut);
        }
        grid.height = at.1 + side + 1.0;
    }
    grid
}

/// Draws a symbol on a point. A shape takes its size, outline and weight from the font.
pub(super) fn draw(scene: &mut Scene, at: Point, symbols: Symbols, digit: u8, font: Font) {
    let fill = match (symbols, FILLS.get(usize::from(digit).wrapping_sub(1))) {
        (Symbols::Colours, Some(&fill)) => Colour(fill),
        (Symbols::Shapes, Some(_)) if font.bold => font.colour,
        // An answer is shaded, to tell it from a given.
        (Symbols::Outlines, Some(_)) if !font.bold && font.size > 20.0 => Colour::SHADE,
        (Symbols::Shapes | Symbols::Outlines, Some(_)) => Colour::WHITE,
        _ => return scene.label(at, symbols.character(digit).encode_utf8(&mut [0; 4]), font),
    };
    let radius = font.size * if font.size > 20.0 { 0.52 } else { 0.42 };
    let paint = Paint::fill(fill).outlined(font.colour, (font.size / 18.0).max(0.9));
    let point = |x: f32, y: f32| (at.0 + x * radius, at.1 + y * radius);
    let corners = |list: &[Point]| list.iter().map(|&(x, y)| point(x, y)).collect::<Vec<_>>();
    // Corners around the centre from the top, alternately at these two distances.
    let ring = |count: usize, reach: [f32; 2], drop: f32| {
        let corner = |index: usize| {
            let (sin, cos) = (index as f32 * TAU / count as f32).sin_cos();
            point(sin * reach[index % 2], drop - cos * reach[index % 2])
        };
        (0..count).map(corner).collect::<Vec<_>>()
    };
    let curves = |start: Point, list: &[[f32; 4]]| {
        let list = list.iter().map(|&[cx, cy, x, y]| Segment::Curve(point(cx, cy), point(x, y)));
        [Segment::Move(point(start.0, start.1))]
            .into_iter()
            .chain(list)
            .chain([Segment::Close])
            .collect::<Vec<_>>()
    };
    match digit {
        1 => scene.circle(at, radius * 0.92, paint),
        2 => scene.polygon(&ring(3, [1.15, 1.15], 0.24), paint),
        3 => scene.rectangle(point(-0.82, -0.82), (1.64 * radius, 1.64 * radius), paint),
        4 => scene.polygon(&ring(10, [1.1, 0.48], 0.08), paint),
        5 => scene.polygon(&ring(4, [1.08, 0.78], 0.0), paint),
        6 => scene.path(curves((0.0, 0.95), &HEART), paint),
        7 => scene.polygon(&corners(&CROSS), paint),
        8 => scene.path(curves((0.55, -0.9), &MOON), paint),
        _ => scene.polygon(&ring(6, [1.0, 1.0], 0.0), paint),
    }
}

#[rustfmt::skip]
const HEART: [[f32; 4]; 6] = [
    [-1.0, 0.15, -1.0, -0.35], [-0.97, -0.85, -0.5, -0.87], [-0.15, -0.87, 0.0, -0.48],
    [0.15, -0.87, 0.5, -0.87], [0.97, -0.85, 1.0, -0.35], [1.0, 0.15, 0.0, 0.95],
];
#[rustfmt::skip]
const MOON: [[f32; 4]; 4] = [
    [-0.75, -1.05, -0.8, 0.0], [-0.75, 1.05, 0.55, 0.9], [-0.1, 0.6, -0.1, 0.0], [-0.1, -0.6, 0.55, -0.9],
];
#[rustfmt::skip]
const CROSS: [Point; 12] = [
    (-0.33, -0.95), (0.33, -0.95), (0.33, -0.33), (0.95, -0.33), (0.95, 0.33), (0.33, 0.33),
    (0.33, 0.95), (-0.33, 0.95), (-0.33, 0.33), (-0.95, 0.33), (-0.95, -0.33), (-0.33, -0.33),
];
