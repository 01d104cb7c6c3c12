//! Takes out shadows. A soft one only dims whole cells, but the edge of a hard one looks like ink.

use std::f32::consts::SQRT_2;

use glam::Vec2;

use super::grid::Mesh;
use super::raster::{Colour, Grey, Level, Pyramid};

/// Half the width, in cells, of the widest thing that is taken for ink.
const REACH: f32 = 0.22;
/// By how much the light may differ across one cell before it is evened out, and in how many cells.
const MOST_UNEVEN: f32 = 1.25;
const FEWEST_CELLS: usize = 3;
/// The brightness that paper is given. It leaves room for the noise above it.
const PAPER: f32 = 215.0;

/// How bright the paper would be at each point if nothing were printed on it.
pub(super) struct Lighting {
    paper: Grey,
    scale: f32,
}

impl Lighting {
    /// Spreading the light and then the dark wipes out thin strokes, and leaves a shadow's edge where it was.
    pub fn new(pyramid: &Pyramid, cell_side: f32) -> Self {
        let Level { grey, scale } = pyramid.showing(cell_side, 16.0);
        let (reach, width) = (REACH * cell_side * scale, grey.width);
        let closed = |steps: [usize; 2], reach: f32| {
            let reach = reach.round() as usize;
            let lit = steps.iter().fold(grey.pixels.as_flattened().to_vec(), |so_far, &step| {
                spread(&so_far, step, reach, u8::max)
            });
            steps.iter().fold(lit, |so_far, &step| spread(&so_far, step, reach, u8::min))
        };
        // A square does best along an edge that is parallel to its side, so there are two.
        let (square, diamond) = (closed([1, width], reach), closed([width - 1, width + 1], reach / SQRT_2));
        let pixels = square.into_iter().zip(diamond).map(|(one, other)| [one.max(other)]).collect();
        Self { paper: Grey { pixels, ..*grey }, scale }
    }

    fn at(&self, point: Vec2) -> f32 {
        Level { grey: &self.paper, scale: self.scale }.at(point).max(8.0)
    }

    pub fn has_edge_in(&self, mesh: &Mesh) -> bool {
        let is_uneven = |&index: &usize| {
            let cell = mesh.cell(index);
            let lights =
                [(0.15, 0.15), (0.85, 0.15), (0.15, 0.85), (0.85, 0.85)].map(|(x, y)| self.at(cell(x, y)));
            lights.iter().any(|bright| lights.iter().any(|dim| *bright > MOST_UNEVEN * dim))
        };
        mesh.cells().filter(is_uneven).count() >= FEWEST_CELLS
    }

    /// The picture as it would be in an even light.
    pub fn evened(&self, picture: &Colour) -> Colour {
        let mut pixels = picture.pixels.clone();
        for (y, row) in pixels.chunks_exact_mut(picture.width).enumerate() {
            for (x, pixel) in (0..).zip(row) {
                let gain = PAPER / self.at(Vec2::new(x as f32, y as f32) + 0.5);
                *pixel = pixel.map(|channel| (f32::from(channel) * gain) as u8);
            }
        }
        Colour { pixels, ..*picture }
    }
}

/// Each value becomes the extreme of those within `reach` steps of it, either way.
fn spread(values: &[u8], step: usize, reach: usize, extreme: impl Fn(u8, u8) -> u8) -> Vec<u8> {
    let mut result = values.to_vec();
    for shift in (1..=reach).map(|count| count * step).take_while(|&shift| shift < values.len()) {
        result.iter_mut().zip(&values[shift..]).for_each(|(own, &other)| *own = extreme(*own, other));
        result[shift..].iter_mut().zip(values).for_each(|(own, &other)| *own = extreme(*own, other));
    }
    result
}
