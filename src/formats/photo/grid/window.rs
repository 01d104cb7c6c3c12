//! Picks the square of a lattice that is the puzzle. The rest is a frame, text or the next puzzle.

use super::super::statistics::mean;
use super::lattice::{Frame, Lattice, Spot};

const SIZES: [i32; 3] = [9, 6, 4];
/// The share of its inner lines that a grid must show.
const LEAST_SEEN: f32 = 0.7;

pub(super) struct Window {
    pub origin: Spot,
    pub size: i32,
    /// The share of its inner lines that is seen.
    pub seen: f32,
    /// Whether the cells go on past one of its sides, as in a grid of another size.
    pub goes_on: bool,
}

/// How strong a line runs from each corner to the next column, and to the next row. The faintest is 1.
struct Edges {
    first: Spot,
    rows: Vec<Vec<[f32; 2]>>,
}

impl Edges {
    fn new(lattice: &Lattice, first: Spot, last: Spot) -> Self {
        let row = |y| (first[0]..=last[0]).map(|x| lattice.frame([x, y])).collect();
        let frames: Vec<Vec<Option<Frame>>> = (first[1]..=last[1]).map(row).collect();
        let edge = |x: usize, y: usize, axis: usize| {
            let (from, to) = (frames[y][x]?, (*frames.get(y + axis)?.get(x + 1 - axis)?)?);
            let strength = lattice.probe.between(from.point, to.point, from.axes[1 - axis]);
            Some(strength / lattice.faintest)
        };
        let row = |y: usize| {
            (0..frames[y].len()).map(|x| [0, 1].map(|axis| edge(x, y, axis).unwrap_or(0.0))).collect()
        };
        Self { first, rows: (0..frames.len()).map(row).collect() }
    }

    /// The edge along `axis` that starts `along` cells that way from `origin`, and `aside` cells the other way.
    fn strength(&self, origin: Spot, axis: usize, along: i32, aside: i32) -> f32 {
        let [x, y] = if axis == 0 { [along, aside] } else { [aside, along] };
        let index = |value: i32, axis: usize| usize::try_from(value + origin[axis] - self.first[axis]).ok();
        let edge = || Some(self.rows.get(index(y, 1)?)?.get(index(x, 0)?)?[axis]);
        edge().unwrap_or(0.0)
    }

    /// How surely that edge is there, from 0 to 1.
    fn at(&self, origin: Spot, axis: usize, along: i32, aside: i32) -> f32 {
        (self.strength(origin, axis, along, aside) - 0.7).clamp(0.0, 1.0)
    }

    /// The share of the lines across one strip of cells that are as strong across the next. Text is not.
    fn sameness(&self, origin: Spot, size: i32, axis: usize, strips: [i32; 2]) -> f32 {
        mean((0..=size).map(|aside| {
            let [before, after] = strips.map(|along| self.strength(origin, axis, along, aside));
            f32::from(after > 1.0 && (0.55..1.8).contains(&(after / before)))
        }))
    }

    fn line(&self, origin: Spot, size: i32, axis: usize, aside: i32) -> f32 {
        mean((0..size).map(|along| self.at(origin, axis, along, aside)))
    }

    /// The inner lines, where they cross one row or column of cells.
    fn rungs(&self, origin: Spot, size: i32, axis: usize, along: i32) -> f32 {
        mean((1..size).map(|aside| self.at(origin, axis, along, aside)))
    }

    fn window(&self, origin: Spot, size: i32) -> Option<(f32, Window)> {
        let strips =
            || (0..2).flat_map(|axis| (0..size).map(move |along| self.rungs(origin, size, axis, along)));
        let seen = mean(strips());
        if seen < LEAST_SEEN || strips().any(|strip| strip < 0.3) {
            return None;
        }
        // Some apps draw no border, so it only settles a tie.
        let border =
            mean([(0, 0), (0, size), (1, 0), (1, size)].map(|(axis, at)| self.line(origin, size, axis, at)));
        let goes_on = |axis: usize, strips: [i32; 2], far: i32| {
            self.sameness(origin, size, axis, strips) > 0.75 && self.line(origin, size, 1 - axis, far) > 0.7
        };
        let goes_on =
            (0..2).any(|axis| goes_on(axis, [0, -1], -1) || goes_on(axis, [size - 1, size], size + 1));
        let ends = (0..2).flat_map(|axis| {
            [[1, 0], [size - 2, size - 1]].map(|strips| self.sameness(origin, size, axis, strips))
        });
        Some((seen + (border + 2.0 * mean(ends)) / size as f32, Window { origin, size, seen, goes_on }))
    }
}

pub(super) fn choose(lattice: &Lattice) -> Option<Window> {
    let [first, last] = lattice.bounds();
    if last[0] - first[0] < 2 || last[1] - first[1] < 2 {
        return None;
    }
    let (first, last) = (first.map(|at| at - 1), last.map(|at| at + 1));
    let edges = Edges::new(lattice, first, last);
    SIZES.into_iter().find_map(|size| {
        let origins =
            (first[1]..=last[1] - size).flat_map(|y| (first[0]..=last[0] - size).map(move |x| [x, y]));
        let windows = origins.filter_map(|origin| edges.window(origin, size));
        windows.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, window)| window)
    })
}
