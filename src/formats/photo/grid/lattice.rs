//! Grows a lattice from one cell, corner by corner, so that it follows a slanted or curved page.

use glam::{Mat3, Vec2, Vec3};

use super::super::statistics::quantile;
use super::lines::Probe;
use super::seeds::Seed;

/// How many cells the lattice may reach from its seed: a 9x9 grid, and enough to see that one is larger.
const REACH: i32 = 11;
const SIDE: i32 = 2 * REACH + 1;

/// A corner, by column and row.
pub(super) type Spot = [i32; 2];

#[derive(Clone, Copy)]
struct Corner {
    spot: Spot,
    point: Vec2,
    trust: f32,
}

/// Where a corner is expected, with the steps to the next column and the next row.
#[derive(Clone, Copy)]
pub(super) struct Frame {
    pub point: Vec2,
    pub axes: [Vec2; 2],
}

#[derive(Clone)]
pub(super) struct Lattice<'a> {
    pub probe: Probe<'a>,
    /// The faintest line that counts, in levels of grey.
    pub faintest: f32,
    corners: Vec<Corner>,
}

impl<'a> Lattice<'a> {
    pub fn grow(probe: Probe<'a>, seed: &Seed) -> Option<Self> {
        let mut lattice = Self::plant(probe, seed)?;
        let index = |[x, y]: Spot| ((y + REACH) * SIDE + x + REACH) as usize;
        let spots: Vec<Spot> = (-REACH..=REACH).flat_map(|y| (-REACH..=REACH).map(move |x| [x, y])).collect();
        // For each spot, how many found corners touch it, and how many must before it is tried (again).
        let (mut touching, mut needed) = (vec![0; spots.len()], vec![2; spots.len()]);
        let mut counted = 0;
        loop {
            for &Corner { spot: [x, y], .. } in &lattice.corners[counted..] {
                needed[index([x, y])] = i32::MAX;
                for row in (y - 1).max(-REACH)..=(y + 1).min(REACH) {
                    ((x - 1).max(-REACH)..=(x + 1).min(REACH))
                        .for_each(|column| touching[index([column, row])] += 1);
                }
            }
            counted = lattice.corners.len();
            let open = spots.iter().filter(|&&spot| touching[index(spot)] >= needed[index(spot)]);
            let next = open.max_by_key(|&&[x, y]| (touching[index([x, y])], -x * x - y * y));
            let Some(&spot) = next else { return Some(lattice) };
            needed[index(spot)] = touching[index(spot)] + 2;
            let corner = lattice.expect(spot).and_then(|frame| lattice.sight(spot, frame));
            lattice.corners.extend(corner);
        }
    }

    fn plant(probe: Probe<'a>, seed: &Seed) -> Option<Self> {
        let mut lattice = Self { probe, faintest: 1.0, corners: vec![] };
        let [across, down] = seed.axes;
        for spot @ [x, y] in [[0, 0], [1, 0], [1, 1], [0, 1]] {
            let point = seed.centre + across * (x as f32 - 0.5) + down * (y as f32 - 0.5);
            let corner = lattice.sight(spot, Frame { point, axes: seed.axes })?;
            lattice.corners.push(corner);
        }
        let point = |index: usize| lattice.corners[index % 4].point;
        let mut sides =
            [0, 1, 2, 3].map(|side| probe.between(point(side), point(side + 1), seed.axes[1 - side % 2]));
        sides.sort_by(f32::total_cmp);
        // Two sides of a cell may be thick, and the other two tell how faint the thin lines are.
        let thin = (sides[0] + sides[1]) / 2.0;
        // What passes for a line inside the cell is the grain of the paper.
        let inside = |(side, depth): (usize, f32)| {
            let (from, to) =
                (point(side).lerp(point(side + 3), depth), point(side + 1).lerp(point(side + 2), depth));
            probe.between(from, to, seed.axes[1 - side])
        };
        let grain = quantile([(0, 0.22), (0, 0.78), (1, 0.22), (1, 0.78)].map(inside), 0.25);
        lattice.faintest = (0.2 * thin).min(10.0).max(1.3 * grain).max(1.0);
        (thin > 1.5 * lattice.faintest).then_some(lattice)
    }

    fn sight(&self, spot: Spot, Frame { point, axes: [across, down] }: Frame) -> Option<Corner> {
        let (row, column) =
            (self.probe.through(point, across, down), self.probe.through(point, down, across));
        let strength = row.strength.min(column.strength) / self.faintest;
        let corner = Corner {
            spot,
            point: point + row.shift + column.shift,
            trust: (strength / 3.0).min(1.0).powi(2),
        };
        (strength > 1.0).then_some(corner)
    }

    /// Fits a flat grid to the other corners, of which the nearest count most.
    pub fn expect(&self, spot: Spot) -> Option<Frame> {
        let origin = self.corners.first()?.point;
        let (mut normal, mut xs, mut ys) = (Mat3::ZERO, Vec3::ZERO, Vec3::ZERO);
        for corner in self.corners.iter().filter(|corner| corner.spot != spot) {
            let term = Vec3::new((corner.spot[0] - spot[0]) as f32, (corner.spot[1] - spot[1]) as f32, 1.0);
            let nearness = 4.0 / (2.0 + term.length_squared());
            let weighted = term * (corner.trust * nearness * nearness * nearness);
            normal += Mat3::from_cols(weighted * term.x, weighted * term.y, weighted);
            xs += weighted * (corner.point.x - origin.x);
            ys += weighted * (corner.point.y - origin.y);
        }
        let inverse = normal.try_inverse()?;
        let (x, y) = (inverse * xs, inverse * ys);
        let frame =
            Frame { point: origin + Vec2::new(x.z, y.z), axes: [Vec2::new(x.x, y.x), Vec2::new(x.y, y.y)] };
        (frame.point.is_finite() && frame.axes[0].perp_dot(frame.axes[1]) > 16.0).then_some(frame)
    }

    /// Where a corner was seen, or else where it is expected.
    pub fn frame(&self, spot: Spot) -> Option<Frame> {
        let (frame, seen) = (self.expect(spot)?, self.corners.iter().find(|corner| corner.spot == spot));
        Some(Frame { point: seen.map_or(frame.point, |corner| corner.point), ..frame })
    }

    pub fn points(&self) -> impl Iterator<Item = Vec2> {
        self.corners.iter().map(|corner| corner.point)
    }

    /// The least and the greatest column and row that have a corner.
    pub fn bounds(&self) -> [Spot; 2] {
        let along = |axis: usize| self.corners.iter().map(move |corner| corner.spot[axis]);
        [[0, 1].map(|axis| along(axis).min().unwrap_or(0)), [0, 1].map(|axis| along(axis).max().unwrap_or(0))]
    }

    /// Keeps the corners of one square, and looks at each again now that it has neighbours all round.
    pub fn settled(&self, [left, top]: Spot, size: i32) -> Self {
        let spots: Vec<Spot> =
            (top..=top + size).flat_map(|y| (left..=left + size).map(move |x| [x, y])).collect();
        let mut lattice = self.clone();
        lattice.corners.retain(|corner| spots.contains(&corner.spot));
        for _ in 0..2 {
            lattice.corners =
                spots.iter().filter_map(|&spot| lattice.sight(spot, lattice.expect(spot)?)).collect();
        }
        lattice
    }
}
