//! Where each cell of a grid lies in its picture.

use glam::Vec2;

use super::super::statistics::{mean, median, quantile};
use super::lines::Shade;

#[derive(Clone, Debug)]
pub(in super::super) struct Mesh {
    pub size: usize,
    /// The corners of the cells, in reading order.
    pub points: Vec<Vec2>,
    pub lines: Shade,
}

impl Mesh {
    pub fn corner(&self, column: usize, row: usize) -> Vec2 {
        self.points[row * (self.size + 1) + column]
    }

    /// The grid's corners, clockwise from the top left.
    pub fn outline(&self) -> [Vec2; 4] {
        let size = self.size;
        [(0, 0), (size, 0), (size, size), (0, size)].map(|(column, row)| self.corner(column, row))
    }

    /// Takes a place in a cell, from 0 to 1 across and down, to its point in the picture.
    pub fn cell(&self, index: usize) -> impl Fn(f32, f32) -> Vec2 + use<> {
        let (column, row) = (index % self.size, index / self.size);
        let [a, b, c, d] = [(0, 0), (1, 0), (0, 1), (1, 1)].map(|(x, y)| self.corner(column + x, row + y));
        move |x, y| a.lerp(b, x).lerp(c.lerp(d, x), y)
    }

    pub fn cells(&self) -> std::ops::Range<usize> {
        0..self.size * self.size
    }

    /// The side of a square of the same area.
    pub fn side(&self) -> f32 {
        let [a, b, c, d] = self.outline();
        ((c - a).perp_dot(d - b).abs() / 2.0).sqrt()
    }

    pub fn cell_side(&self) -> f32 {
        self.side() / self.size as f32
    }

    pub fn contains(&self, point: Vec2) -> bool {
        let outline = self.outline();
        (0..4).all(|side| (outline[(side + 1) % 4] - outline[side]).perp_dot(point - outline[side]) > 0.0)
    }

    /// The same grid, with its top right corner taken for its top left.
    pub fn turned(&self) -> Self {
        let side = self.size + 1;
        let points =
            (0..side * side).map(|index| self.corner(self.size - index / side, index % side)).collect();
        Self { points, ..*self }
    }

    /// How many times longer the longer side is.
    pub fn stretch(&self) -> f32 {
        let [a, b, c, d] = self.outline();
        let ratio = self.heading().length() / (d - a + c - b).length();
        ratio.max(1.0 / ratio)
    }

    /// The way that the rows run.
    pub fn heading(&self) -> Vec2 {
        let [a, b, c, d] = self.outline();
        b - a + c - d
    }

    /// How far a corner usually lies from the middle of its neighbours, in cells. Print is smooth, and a
    /// lattice that was found in a texture is not.
    pub fn roughness(&self) -> f32 {
        let places = (0..=self.size).flat_map(|line| (1..self.size).map(move |along| (line, along)));
        let kinks = places.flat_map(|(line, along)| {
            let kink = |at: &dyn Fn(usize) -> Vec2| at(along).distance(at(along - 1).midpoint(at(along + 1)));
            [kink(&|along| self.corner(along, line)), kink(&|along| self.corner(line, along))]
        });
        mean(kinks) / self.cell_side()
    }

    /// The grid with straight lines, if its own are level and plumb to a pixel or so. An app may draw no border,
    /// and then something else near by is easily taken for one.
    pub fn ruled(&self) -> Option<Self> {
        let (size, tolerance) = (self.size, 0.02 * self.cell_side());
        let lines = |place: &dyn Fn(usize, usize) -> f32| {
            let along = |line: usize| (1..size).map(move |along| place(line, along));
            let mut places: Vec<f32> = (0..=size).map(|line| median(along(line))).collect();
            let strays = (1..size).flat_map(|line| along(line).map(move |own| (line, own)));
            let is_straight =
                quantile(strays.map(|(line, own)| (own - places[line]).abs()), 0.75) < tolerance;
            even_out(&mut places[1..size], 2.2 * tolerance);
            let pitch = median((1..size - 1).map(|line| places[line + 1] - places[line]));
            for (line, expected) in [(0, places[1] - pitch), (size, places[size - 1] + pitch)] {
                if (places[line] - expected).abs() > 2.0 * tolerance {
                    places[line] = expected;
                }
            }
            is_straight.then_some(places)
        };
        let (xs, ys) = (
            lines(&|line, along| self.corner(line, along).x)?,
            lines(&|line, along| self.corner(along, line).y)?,
        );
        let points = ys.iter().flat_map(|&y| xs.iter().map(move |&x| Vec2::new(x, y))).collect();
        Some(Self { points, ..*self })
    }

    /// Whether the inner lines are level and plumb, as on a screen.
    pub fn is_square_on(&self) -> bool {
        let (last, tolerance) = (self.size - 1, 0.05 * self.cell_side());
        let slant = |from: Vec2, to: Vec2| (to - from).abs().min_element();
        let rows = (1..=last).map(|row| slant(self.corner(1, row), self.corner(last, row)));
        let columns = (1..=last).map(|column| slant(self.corner(column, 1), self.corner(column, last)));
        rows.chain(columns).filter(|&slant| slant > tolerance).count() <= self.size / 2
    }
}

/// Puts back the odd line that is out of step with the rest. A column of pencil marks can outshine a pale line.
fn even_out(places: &mut [f32], tolerance: f32) {
    let (seen, count) = (places.to_vec(), places.len());
    let pairs = (0..count).flat_map(|last| (0..last).map(move |first| (first, last)));
    let pitch = median(pairs.map(|(first, last)| (seen[last] - seen[first]) / (last - first) as f32));
    let start = median((0..count).map(|line| seen[line] - line as f32 * pitch));
    let expected = |line: usize| start + line as f32 * pitch;
    let strays: Vec<usize> =
        (0..count).filter(|&line| (seen[line] - expected(line)).abs() > tolerance).collect();
    if strays.len() <= count / 4 {
        strays.into_iter().for_each(|line| places[line] = expected(line));
    }
}
