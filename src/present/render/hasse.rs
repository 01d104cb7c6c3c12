//! The Hasse diagram of some cells under their signs: a line leads up from a cell to each cell just
//! above it, and lines that follow from others are left out.

use itertools::Itertools;
use rand_core::{Rng, SeedableRng};

use super::scene::{Colour, Paint, Point, Scene};
use super::text::Font;

const NODE: Point = (62.0, 28.0);
const PITCH: Point = (74.0, 58.0);

/// The greater node, and the smaller.
type Sign = (usize, usize);

pub(crate) struct HasseNode {
    pub label: String,
    pub paint: Paint,
    pub ink: Colour,
}

impl HasseNode {
    pub fn plain(label: String) -> Self {
        Self { label, paint: Paint::fill(Colour::WHITE).outlined(Colour::INK, 1.4), ink: Colour::INK }
    }
}

/// Each node's level, from 0 for the minimal ones, and the lines as (greater, smaller). A cycle has none.
pub(crate) fn hasse_levels(count: usize, signs: &[Sign]) -> Option<(Vec<usize>, Vec<Sign>)> {
    let (mut levels, mut below) = (vec![0; count], vec![0_u32; count]);
    for &(greater, smaller) in (0..count).flat_map(|_| signs) {
        levels[greater] = levels[greater].max(levels[smaller] + 1);
        below[greater] |= below[smaller] | 1 << smaller;
    }
    let lies_below = |low: usize, high: usize| below[high] >> low & 1 != 0;
    let direct =
        |&(high, low): &(usize, usize)| !(0..count).any(|mid| lies_below(mid, high) && lies_below(low, mid));
    let lines = signs.iter().copied().filter(direct).unique().collect();
    (0..count).all(|node| !lies_below(node, node)).then_some((levels, lines))
}

/// The diagram of at most 32 nodes, with signs as (greater, smaller). A cycle has none.
pub(crate) fn hasse_diagram(nodes: &[HasseNode], signs: &[Sign]) -> Option<Scene> {
    let (mut levels, lines) = hasse_levels(nodes.len(), signs)?;
    // A line gets a place of its own in each level that it passes, so it never runs behind a node.
    let mut routes = vec![];
    for (greater, smaller) in lines {
        let first = levels.len();
        levels.extend(levels[smaller] + 1..levels[greater]);
        routes.push([smaller].into_iter().chain(first..levels.len()).chain([greater]).collect::<Vec<_>>());
    }
    let steps: Vec<(usize, usize)> =
        routes.iter().flat_map(|route| route.iter().copied().tuple_windows()).collect();
    let rows = arrange(&levels, &steps);
    let widest = rows.iter().map(Vec::len).max()? as f32;
    let mut scene = Scene::new(widest * PITCH.0, (rows.len() - 1) as f32 * PITCH.1 + NODE.1 + 8.0);
    let (offsets, middle, bottom) = (offsets(&rows), scene.width / 2.0, scene.height - NODE.1 / 2.0 - 4.0);
    let centre = |node: usize| (middle + offsets[node] * PITCH.0, bottom - levels[node] as f32 * PITCH.1);
    for route in routes {
        let ends = |&node: &usize| [0.5, -0.5].map(|side| (centre(node).0, centre(node).1 + side * NODE.1));
        scene.line(
            &route.iter().flat_map(ends).collect::<Vec<_>>()[1..2 * route.len() - 1],
            Paint::line(Colour::INK, 1.6),
        );
    }
    for (index, node) in nodes.iter().enumerate() {
        let (x, y) = centre(index);
        scene.rounded((x - NODE.0 / 2.0, y - NODE.1 / 2.0), NODE, 9.0, node.paint);
        let size = 16.0 * ((NODE.0 - 8.0) / Font::new(16.0).width(&node.label)).min(1.0);
        scene.label((x, y), &node.label, Font::new(size).coloured(node.ink));
    }
    Some(scene)
}

/// How far each node is from the middle of its row.
fn offsets(rows: &[Vec<usize>]) -> Vec<f32> {
    let mut offsets = vec![0.0; rows.iter().map(Vec::len).sum()];
    for row in rows {
        (0_u16..).zip(row).for_each(|(i, &node)| offsets[node] = f32::from(i) - (row.len() - 1) as f32 / 2.0);
    }
    offsets
}

/// Orders each level: the best of a few shuffles, each improved until no single move helps.
fn arrange(levels: &[usize], steps: &[(usize, usize)]) -> Vec<Vec<usize>> {
    let height = levels.iter().max().map_or(0, |top| top + 1);
    let mut rows: Vec<Vec<usize>> =
        (0..height).map(|row| levels.iter().positions(|&l| l == row).collect()).collect();
    let mut rng = rand_pcg::Pcg32::seed_from_u64(0);
    let tries = if levels.len() <= 24 { 12 } else { 2 };
    let attempt = |_| {
        rows.iter_mut().for_each(|row| row.sort_by_cached_key(|_| rng.next_u32()));
        untangle(rows.clone(), levels, steps)
    };
    (0..tries).map(attempt).min_by(|a, b| a.0.total_cmp(&b.0)).map_or(vec![], |(_, rows)| rows)
}

/// Moves nodes for as long as that uncrosses or shortens the lines, and gives the tangle that is left.
fn untangle(mut rows: Vec<Vec<usize>>, levels: &[usize], steps: &[(usize, usize)]) -> (f32, Vec<Vec<usize>>) {
    let tangle = |rows: &[Vec<usize>]| {
        let x = offsets(rows);
        let cross = |a: &(usize, usize), b: &(usize, usize)| {
            levels[a.0] == levels[b.0] && (x[a.0] - x[b.0]) * (x[a.1] - x[b.1]) < 0.0
        };
        let crossings: usize = steps.iter().map(|a| steps.iter().filter(|b| cross(a, b)).count()).sum();
        2.0 * crossings as f32 + steps.iter().map(|&(low, high)| (x[low] - x[high]).powi(2)).sum::<f32>()
    };
    let (mut best, mut before) = (tangle(&rows), f32::INFINITY);
    while best < before {
        before = best;
        for row in 0..rows.len() {
            for (from, to) in (0..rows[row].len()).cartesian_product(0..rows[row].len()) {
                let mut trial = rows.clone();
                let node = trial[row].remove(from);
                trial[row].insert(to, node);
                let score = tangle(&trial);
                if score < best {
                    (rows, best) = (trial, score);
                }
            }
        }
    }
    (best, rows)
}
