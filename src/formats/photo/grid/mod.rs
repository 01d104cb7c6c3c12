//! Finds the grids in a picture. One clear cell is enough to start from.

mod lattice;
mod lines;
mod mesh;
mod seeds;
pub(super) mod walls;
mod window;

use glam::Vec2;
use lattice::Lattice;
use lines::Probe;
pub(super) use lines::Shade;
pub(super) use mesh::Mesh;
use seeds::Seed;

use super::raster::{Level, Pyramid};

/// Cells are first looked for in a copy of at most this many pixels, and in two smaller ones.
const SEARCHED_PIXELS: usize = 1_300_000;
/// The work that a picture may take, counted in the corners of its lattices.
const BUDGET: usize = 3000;

pub(super) struct Found {
    pub mesh: Mesh,
    /// Whether it is only a part of a grid of another size.
    pub is_part: bool,
    seen: f32,
}

impl Found {
    fn merit(&self) -> f32 {
        let smoothness = 1.0 / (1.0 + (self.mesh.roughness() / 0.05).powi(2));
        self.mesh.side() * self.seen.powi(2) * smoothness * if self.is_part { 0.6 } else { 1.0 }
    }

    pub fn is_clear(&self) -> bool {
        self.seen > 0.93 && self.mesh.stretch() < 1.3 && self.mesh.roughness() < 0.03 && !self.is_part
    }
}

/// The likely grids, the largest and clearest first.
pub(super) fn find(pyramid: &Pyramid) -> Vec<Found> {
    let (fine, coarse): (Vec<Level>, Vec<Level>) =
        pyramid.levels().partition(|level| level.grey.pixels.len() > SEARCHED_PIXELS);
    let mut found = grow_from(pyramid, all_seeds(&coarse[..coarse.len().min(3)]));
    if !found.iter().any(Found::is_clear) {
        // The grid may be a small part of a large picture.
        found.extend(grow_from(pyramid, all_seeds(&fine)));
    }
    found.sort_by(|a, b| b.merit().total_cmp(&a.merit()));
    found
}

fn grow_from(pyramid: &Pyramid, seeds: Vec<Seed>) -> Vec<Found> {
    let (mut found, mut spent): (Vec<Found>, _) = (vec![], 0);
    let mut visited: Vec<(Vec<Vec2>, Seed)> = vec![];
    for seed in seeds {
        let side = seed.side();
        let rules_it_out = |grid: &Found| {
            let is_whole = grid.mesh.size == 9 || side > 0.7 * grid.mesh.cell_side();
            grid.is_clear()
                && (side * 9.0 < 0.6 * grid.mesh.side() || is_whole && grid.mesh.contains(seed.centre))
        };
        let has_been_here = |(points, other): &&(Vec<Vec2>, Seed)| {
            other.lines == seed.lines
                && (0.8..1.25).contains(&(other.side() / side))
                && points.iter().any(|point| point.distance(seed.centre) < side)
        };
        if found.iter().any(rules_it_out) || visited.iter().filter(has_been_here).count() >= 3 {
            continue;
        }
        let lattice = Lattice::grow(Probe { level: pyramid.showing(side, 26.0), lines: seed.lines }, &seed);
        spent += 5;
        if let Some(lattice) = lattice {
            found.extend(grid_in(&lattice));
            spent += lattice.points().count();
            visited.push((lattice.points().collect(), seed));
        }
        if spent > BUDGET {
            break;
        }
    }
    found
}

fn all_seeds(levels: &[Level]) -> Vec<Seed> {
    let of_level = |&level: &Level| [Shade::Dark, Shade::Light].map(|lines| seeds::find(level, lines));
    let mut seeds: Vec<Seed> = levels.iter().flat_map(of_level).flatten().collect();
    // Where the thin lines are too faint to close a cell, a box is a seed for its middle cell.
    let middle = |seed: &Seed| Seed { axes: seed.axes.map(|axis| axis / 3.0), neighbours: 0, ..*seed };
    let middles: Vec<Seed> = seeds.iter().filter(|seed| seed.side() > 60.0).map(middle).collect();
    seeds.extend(middles);
    let promise = |seed: &Seed| seed.side() * (1 + seed.neighbours.min(4)) as f32;
    seeds.sort_by(|a, b| promise(b).total_cmp(&promise(a)));
    seeds
}

fn grid_in(lattice: &Lattice) -> Option<Found> {
    let window = window::choose(lattice)?;
    let (settled, [left, top]) = (lattice.settled(window.origin, window.size), window.origin);
    let spots = (top..=top + window.size).flat_map(|y| (left..=left + window.size).map(move |x| [x, y]));
    let points = spots.map(|spot| Some(settled.frame(spot)?.point)).collect::<Option<_>>()?;
    let mesh = Mesh { size: window.size as usize, points, lines: lattice.probe.lines };
    let turns = std::iter::successors(Some(mesh), |mesh| Some(mesh.turned())).take(4);
    let mesh = turns.max_by(|a, b| a.heading().normalize().x.total_cmp(&b.heading().normalize().x))?;
    let mesh = mesh.ruled().unwrap_or(mesh);
    (mesh.roughness() < 0.08).then_some(Found { mesh, is_part: window.goes_on, seen: window.seen })
}
