//! Looks for a line of the grid close to where one is expected.

use glam::Vec2;

use super::super::raster::Level;
use super::super::statistics::best;

/// The distance between samples across a line, in cells.
const STEP: f32 = 0.02;
/// How far from its expected place a line is looked for, in steps.
const REACH: usize = 11;
/// How far from the middle of a line the paper has surely begun.
const FLANK: usize = 5;
const PLACES: usize = 2 * REACH + 1;

/// Whether something is darker or lighter than its ground.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(in super::super) enum Shade {
    Dark,
    Light,
}

impl Shade {
    /// Makes the ground less the mark positive.
    pub fn sign(self) -> f32 {
        if self == Self::Dark { 1.0 } else { -1.0 }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Probe<'a> {
    pub level: Level<'a>,
    pub lines: Shade,
}

/// A line that was seen.
#[derive(Clone, Copy)]
pub(super) struct Sighting {
    /// From where it was expected.
    pub shift: Vec2,
    /// In levels of grey.
    pub strength: f32,
}

impl Probe<'_> {
    /// The ground less the ink, step by step across a short stretch of a line.
    fn profile<const N: usize>(self, start: Vec2, stretch: Vec2, across: Vec2) -> [f32; N] {
        let (mut profile, weight) = ([0.0; N], self.lines.sign() / 4.0);
        for part in 0..4 {
            let middle = start + stretch * (part as f32 / 3.0);
            for (index, sum) in profile.iter_mut().enumerate() {
                *sum += weight * self.level.at(middle + across * ((index as f32 - (N / 2) as f32) * STEP));
            }
        }
        profile
    }

    /// How strongly a line leaves a point in this direction, at each step across.
    fn arm(self, point: Vec2, along: Vec2, across: Vec2) -> [f32; PLACES] {
        // A digit's stroke may look like the outer part, but it does not come as near a corner as the inner.
        let [inner, outer] = [0.11, 0.29]
            .map(|from| self.profile::<{ PLACES + 2 * FLANK }>(point + along * from, along * 0.14, across));
        std::array::from_fn(|place| ridge(&inner[place..]).min(ridge(&outer[place..])))
    }

    /// The line that passes near a corner of a cell, or ends there.
    pub fn through(self, point: Vec2, along: Vec2, across: Vec2) -> Sighting {
        let (forth, back) = (self.arm(point, along, across), self.arm(point, -along, across));
        let offset = |place: usize| (place as f32 - REACH as f32) * STEP;
        // Past being plain to see, strength counts for little, or pencil marks would outshine a pale line.
        let plain = |strength: f32| strength / (strength + 5.0);
        let scores: [f32; PLACES] = std::array::from_fn(|place| {
            (plain(forth[place]) + plain(back[place])) * (1.0 - 11.0 * offset(place).powi(2))
        });
        let peak = best(&scores);
        // A thick line has a flat top, whose middle is wanted.
        let is_top = |place: &usize| forth[*place] + back[*place] > 0.7 * (forth[peak] + back[peak]);
        let first = (0..peak).rev().take_while(is_top).last().unwrap_or(peak);
        let last = (peak..PLACES).take_while(is_top).last().unwrap_or(peak);
        Sighting {
            shift: across * (offset(first) + offset(last)) / 2.0,
            strength: forth[peak].max(back[peak]),
        }
    }

    /// How strongly a line runs from one corner to the next. A sign may break it in one place.
    pub fn between(self, from: Vec2, to: Vec2, across: Vec2) -> f32 {
        let mut parts = [0.1, 0.31, 0.53, 0.74].map(|start| {
            let profile = self.profile::<{ 5 + 2 * FLANK }>(from.lerp(to, start), (to - from) * 0.16, across);
            (0..5).map(|place| ridge(&profile[place..])).fold(0.0, f32::max)
        });
        parts.sort_by(f32::total_cmp);
        parts[1]
    }

    /// The ink in the line from one corner to the next: its width times its darkness.
    pub fn weight(self, from: Vec2, to: Vec2, across: Vec2) -> f32 {
        let weigh = |start: f32| {
            let profile = self.profile::<15>(from.lerp(to, start), (to - from) * 0.15, across);
            let ground = highest(&profile[..7]).min(highest(&profile[8..]));
            let room = if self.lines == Shade::Dark { ground } else { 255.0 + ground };
            profile.iter().map(|value| (ground - value).max(0.0)).sum::<f32>() / room.max(16.0)
        };
        weigh(0.15).min(weigh(0.7))
    }
}

fn highest(values: &[f32]) -> f32 {
    values.iter().copied().fold(f32::MIN, f32::max)
}

/// How much the sample at `FLANK` looks like the middle of a line.
fn ridge(profile: &[f32]) -> f32 {
    let ground = highest(&profile[..FLANK - 1]).min(highest(&profile[FLANK + 2..=2 * FLANK]));
    // Beside a highlighted cell an app may show only a change of ground, which counts as a faint line.
    let change = |reach: usize| (profile[FLANK - reach] - profile[FLANK + reach]).abs();
    (ground - profile[FLANK]).max((0.3 * change(1).min(change(FLANK))).min(4.0))
}
