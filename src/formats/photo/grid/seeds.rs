//! Patches of a picture that look like one cell: nearly square, with a line all round.

use glam::Vec2;

use super::super::raster::{Grey, Level};
use super::lines::Shade;

/// The side of the smallest cell that is looked for, in pixels.
const LEAST_SIDE: f32 = 10.0;
/// More would only be the texture of something else.
const MOST_SEEDS: usize = 1500;

#[derive(Clone, Copy)]
pub(super) struct Seed {
    pub centre: Vec2,
    /// From the left side to the right one, and from the top to the bottom.
    pub axes: [Vec2; 2],
    pub lines: Shade,
    /// How many like it stand beside it.
    pub neighbours: usize,
}

impl Seed {
    pub fn side(&self) -> f32 {
        self.axes[0].perp_dot(self.axes[1]).sqrt()
    }
}

/// Pixels of one row with no line among them.
#[derive(Clone, Copy)]
struct Run {
    row: u32,
    start: u32,
    end: u32,
}

pub(super) fn find(level: Level, lines: Shade) -> Vec<Seed> {
    let runs = clear_runs(level.grey, lines);
    let mut seeds: Vec<Seed> =
        regions(&runs).iter().filter_map(|region| square(region, level.scale, lines)).collect();
    seeds.sort_by(|a, b| b.side().total_cmp(&a.side()));
    seeds.truncate(MOST_SEEDS);
    let places: Vec<_> = seeds.iter().map(|seed| (seed.centre, seed.side())).collect();
    for seed in &mut seeds {
        let own = seed.side();
        let is_beside = |&&(centre, side): &&(Vec2, f32)| {
            (0.8..1.25).contains(&(side / own)) && (0.8..1.7).contains(&(centre.distance(seed.centre) / own))
        };
        seed.neighbours = places.iter().filter(is_beside).count();
    }
    seeds
}

fn clear_runs(grey: &Grey, lines: Shade) -> Vec<Run> {
    let (width, on_lines, mut runs) = (grey.width, line_pixels(grey, lines), vec![]);
    for (row, pixels) in on_lines.chunks_exact(width).enumerate() {
        let mut start = 0;
        for same in pixels.chunk_by(|a, b| a == b) {
            let end = start + same.len() as u32;
            runs.extend((!same[0]).then_some(Run { row: row as u32, start, end }));
            start = end;
        }
    }
    runs
}

/// A pixel is on a line if it stands out from those around it, so shadows make no difference.
fn line_pixels(grey: &Grey, lines: Shade) -> Vec<bool> {
    const WIDE: usize = 5;
    const NEAR: usize = 3;
    let (width, pixels) = (grey.width, grey.pixels.as_flattened());
    // Each is the sum of four pixels, which evens out noise, and is low on a line. Rows run on into the next.
    let flip = if lines == Shade::Dark { 0 } else { u8::MAX };
    let pairs: Vec<i16> =
        pixels.iter().zip(&pixels[1..]).map(|(a, b)| i16::from(a ^ flip) + i16::from(b ^ flip)).collect();
    let sums: Vec<i16> = pairs.iter().zip(pairs.iter().skip(width)).map(|(a, b)| a + b).collect();
    let (margin, mut on_lines) = (WIDE * width + WIDE, vec![true; pixels.len()]);
    let Some(count) = sums.len().checked_sub(2 * margin) else { return on_lines };
    let (own, mut grounds) = (&sums[margin..][..count], vec![i16::MIN; count]);
    // A faint line beside a thick one is no darker than the average there, so each direction is tried alone.
    for step in [1, width - 1, width, width + 1].into_iter().flat_map(|step| [step * NEAR, step * WIDE]) {
        let sides = sums[margin - step..][..count].iter().zip(&sums[margin + step..][..count]);
        grounds
            .iter_mut()
            .zip(sides)
            .for_each(|(ground, (&before, &after))| *ground = (*ground).max(before.min(after)));
    }
    for (is_line, (&own, &ground)) in on_lines[margin..].iter_mut().zip(own.iter().zip(&grounds)) {
        // By two levels of grey and 1% more.
        *is_line = ground - own > 8 + ground / 100;
    }
    on_lines
}

/// Joins the runs that touch. Each region has one run a row, from its first pixel there to its last.
fn regions(runs: &[Run]) -> Vec<Vec<Run>> {
    fn root(parents: &mut [usize], mut index: usize) -> usize {
        while parents[index] != index {
            parents[index] = parents[parents[index]];
            index = parents[index];
        }
        index
    }
    let (mut parents, mut above): (Vec<usize>, _) = ((0..runs.len()).collect(), 0);
    for (index, run) in runs.iter().enumerate() {
        while (runs[above].row + 1, runs[above].end) <= (run.row, run.start) {
            above += 1;
        }
        for other in
            (above..index).take_while(|&other| runs[other].row < run.row && runs[other].start < run.end)
        {
            let (a, b) = (root(&mut parents, index), root(&mut parents, other));
            parents[a.max(b)] = a.min(b);
        }
    }
    let (mut regions, mut places): (Vec<Vec<Run>>, _) = (vec![], vec![0; runs.len()]);
    for (index, &run) in runs.iter().enumerate() {
        let first = root(&mut parents, index);
        if first == index {
            places[index] = regions.len();
            regions.push(vec![]);
        }
        let region = &mut regions[places[first]];
        match region.last_mut() {
            Some(last) if last.row == run.row => last.end = run.end,
            _ => region.push(run),
        }
    }
    regions
}

fn square(region: &[Run], scale: f32, lines: Shade) -> Option<Seed> {
    let area = region.iter().map(|run| run.end - run.start).sum::<u32>() as f32;
    if area < LEAST_SIDE * LEAST_SIDE {
        return None;
    }
    let ends = |run: &Run| [run.start, run.end].map(|x| Vec2::new(x as f32 + 0.5, run.row as f32 + 1.0));
    let outline: Vec<Vec2> = region.iter().flat_map(ends).collect();
    let furthest = |measure: &dyn Fn(Vec2) -> f32| {
        outline.iter().copied().max_by(|&a, &b| measure(a).total_cmp(&measure(b)))
    };
    let middle = outline.iter().sum::<Vec2>() / outline.len() as f32;
    let a = furthest(&|point| point.distance_squared(middle))?;
    let c = furthest(&|point| point.distance_squared(a))?;
    let (b, d) = (furthest(&|point| point.perp_dot(c - a))?, furthest(&|point| (c - a).perp_dot(point))?);
    let (across, down) = ((b - a + c - d) / 2.0, (d - a + c - b) / 2.0);
    let spanned = across.perp_dot(down);
    let is_square = (0.85..1.35).contains(&(area / spanned))
        && (0.55..1.8).contains(&(across.length() / down.length()))
        && spanned > 0.75 * across.length() * down.length()
        && (a + c - b - d).length() < 0.25 * spanned.sqrt();
    // The region ends at the lines, and the cell in the middle of them.
    let to_lines = (area / spanned).sqrt() * (1.0 + 2.5 / area.sqrt()) / scale;
    let (centre, axes) = ((a + b + c + d) / 4.0 / scale, [across * to_lines, down * to_lines]);
    is_square.then_some(Seed { centre, axes, lines, neighbours: 0 })
}
