//! Measures the look of one digit: what tells a given from an entry, and print from a pen.

use std::f32::consts::FRAC_1_SQRT_2;

use glam::{Vec2, Vec3};

use super::grid::{Mesh, Shade};
use super::raster::{Colour, luma};
use super::statistics::{mean, quantile};

/// The part of a cell that is measured, which leaves out the lines.
const MARGIN: f32 = 0.13;

#[derive(Clone, Copy, Default)]
pub(super) struct Ink {
    /// Red, green and blue, from 0 to 255.
    pub colour: Vec3,
    pub ground: Vec3,
    /// The width of the strokes, in cells.
    pub weight: f32,
    /// The digit's height, and how far down and across its middle is, in cells.
    pub height: f32,
    pub level: f32,
    pub across: f32,
}

/// A colour as its brightness, blueness and redness.
pub(super) fn tone(colour: Vec3) -> Vec3 {
    let bright = colour.dot(Vec3::new(0.299, 0.587, 0.114));
    Vec3::new(bright, 0.564 * (colour.z - bright), 0.713 * (colour.x - bright))
}

impl Ink {
    pub fn measure(picture: &Colour, mesh: &Mesh, index: usize, shade: Shade, is_screen: bool) -> Self {
        let (cell, span) = (mesh.cell(index), 1.0 - 2.0 * MARGIN);
        // Whole pixels, so that thin strokes keep their colour, and on a screen their width too.
        let step = (mesh.cell_side() * span / 80.0).ceil();
        let side = ((mesh.cell_side() * span / step) as usize).max(8);
        let place = |at: usize| MARGIN + span * (at as f32 + 0.5) / side as f32;
        let (centre, heading) = (cell(0.5, 0.5).round() + 0.25, mesh.heading().normalize_or_zero() * step);
        let point = |x: usize, y: usize| match is_screen {
            true => centre + heading.rotate(Vec2::new(x as f32, y as f32) - (side / 2) as f32),
            false => cell(place(x), place(y)),
        };
        let pixels: Vec<[u8; 3]> =
            (0..side * side).map(|at| picture.under(point(at % side, at / side))).collect();
        let depths: Vec<f32> = pixels.iter().map(|&pixel| -shade.sign() * f32::from(luma(pixel))).collect();
        let [low, ground, peak] = [0.2, 0.45, 0.985].map(|share| quantile(depths.iter().copied(), share));
        let average = |from: f32, to: f32| {
            let chosen = || pixels.iter().zip(&depths).filter(move |(_, depth)| (from..=to).contains(depth));
            Vec3::from([0, 1, 2].map(|channel| mean(chosen().map(|(pixel, _)| f32::from(pixel[channel])))))
        };
        let covered =
            |depth: &f32| Some((depth - ground) / (peak - ground).max(1.0)).filter(|&part| part > 0.1);
        let cover: Vec<f32> =
            depths.iter().map(|depth| covered(depth).map_or(0.0, |part| part.min(1.0))).collect();
        // Taken across a square of four, so that a curve counts no longer than a straight stroke.
        let slope = |at: usize| {
            Vec2::new(cover[at + side + 1] - cover[at], cover[at + side] - cover[at + 1]).length()
                * FRAC_1_SQRT_2
        };
        let outline: f32 = (0..side * (side - 1)).filter(|at| at % side + 1 < side).map(slope).sum();
        let has_ink = |row: &usize| cover[row * side..][..side].iter().any(|&part| part > 0.5);
        let (top, bottom) = ((0..side).find(has_ink).unwrap_or(0), (0..side).rfind(has_ink).unwrap_or(0));
        let is_inked = |column: &usize| cover.iter().skip(*column).step_by(side).any(|&part| part > 0.5);
        let (left, right) = ((0..side).find(is_inked).unwrap_or(0), (0..side).rfind(is_inked).unwrap_or(0));
        Self {
            colour: average(peak, f32::MAX),
            ground: average(low, ground),
            weight: (2.0 * cover.iter().sum::<f32>() / outline.max(1.0) * span / side as f32).max(0.005),
            height: place(bottom + 1) - place(top),
            level: (place(top) + place(bottom)) / 2.0,
            across: (place(left) + place(right)) / 2.0,
        }
    }

    /// The share of each colour of light that the ink takes away.
    fn absorbed(&self) -> Vec3 {
        (self.ground - self.colour).abs() / self.ground.max(self.colour).max(Vec3::splat(16.0))
    }

    /// How dark the ink is for its paper, in any light.
    pub fn darkness(&self) -> f32 {
        (self.absorbed().element_sum() / 3.0).max(0.01)
    }

    /// How blue and how red the ink is, whatever the light and the blur. Black is 0 and 0.
    pub fn hue(&self) -> [f32; 2] {
        let tone = tone(-self.absorbed() / self.darkness().max(0.15));
        [tone.y, tone.z]
    }
}
