//! Reads the shape of the boxes from the thick lines.

use super::super::raster::Pyramid;
use super::super::statistics::{median, quantile};
use super::lines::Probe;
use super::mesh::Mesh;

pub(in super::super) struct Walls {
    /// The rows and columns of a box. Where no line is thick, it is the usual shape.
    pub shape: [usize; 2],
    /// Whether the thick lines run elsewhere, as in a jigsaw.
    pub are_irregular: bool,
}

/// One side of a cell, inside the grid.
struct Edge {
    is_level: bool,
    line: usize,
    weight: f32,
}

pub(in super::super) fn read(pyramid: &Pyramid, mesh: &Mesh) -> Walls {
    let (size, probe) =
        (mesh.size, Probe { level: pyramid.showing(mesh.cell_side(), 30.0), lines: mesh.lines });
    let mut edges = vec![];
    for (line, along) in (1..size).flat_map(|line| (0..size).map(move |along| (line, along))) {
        for is_level in [true, false] {
            let corner =
                |along, line| if is_level { mesh.corner(along, line) } else { mesh.corner(line, along) };
            let (from, to) = (corner(along, line), corner(along + 1, line));
            edges.push(Edge {
                is_level,
                line,
                weight: probe.weight(from, to, corner(along, line + 1) - from),
            });
        }
    }
    let weights = |[rows, columns]: [usize; 2], on_walls: bool| {
        let is_wall = move |edge: &Edge| edge.line.is_multiple_of(if edge.is_level { rows } else { columns });
        edges.iter().filter(move |edge| is_wall(edge) == on_walls).map(|edge| edge.weight)
    };
    let shape = match size {
        4 => [2, 2],
        6 if quantile(weights([3, 2], true), 0.25) > 1.3 * quantile(weights([2, 3], true), 0.25) => [3, 2],
        6 => [2, 3],
        _ => [3, 3],
    };
    let all = || edges.iter().map(|edge| edge.weight);
    let (thin, thick) =
        (median(all().filter(|&weight| weight > 0.0)).min(quantile(all(), 0.3)), quantile(all(), 0.85));
    let between = (thin + thick) / 2.0;
    let strays = weights(shape, false).filter(|&weight| weight > between).count();
    let gaps = weights(shape, true).filter(|&weight| weight < thin + 0.25 * (thick - thin)).count();
    Walls { shape, are_irregular: thick > 2.0 * thin && strays >= size && gaps >= size * 2 / 3 }
}
