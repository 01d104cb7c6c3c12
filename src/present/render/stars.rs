//! A grade's stars, drawn as shapes: few fonts have a half star.

use std::f32::consts::TAU;

use super::scene::{Colour, Paint, Point, Scene};
use crate::jobs::grade::Stars;

/// Five stars of this height, of which so many are filled.
pub(crate) fn star_row(stars: Stars, height: f32) -> Scene {
    let (pitch, radius) = (1.1 * height, 0.52 * height);
    let mut row = Scene::new(5.0 * pitch, height);
    for index in 0..5_u8 {
        // Anticlockwise from the top, so that the first six corners are the left half.
        let corner = |turn: u8| -> Point {
            let (sin, cos) = (f32::from(turn) * TAU / 10.0).sin_cos();
            let reach = radius * if turn.is_multiple_of(2) { 1.0 } else { 0.45 };
            ((f32::from(index) + 0.5) * pitch - sin * reach, 0.55 * height - cos * reach)
        };
        let corners: Vec<_> = (0..10).map(corner).collect();
        match stars.halves.saturating_sub(2 * index) {
            0 => {}
            1 => row.polygon(&corners[..6], Paint::fill(Colour::INK)),
            _ => row.polygon(&corners, Paint::fill(Colour::INK)),
        }
        row.polygon(&corners, Paint::line(Colour::INK, height / 18.0));
    }
    row
}
