//! Cuts each cell out of the picture as the network expects it: square, and dark on light whatever the light.

use super::grid::{Mesh, Shade};
use super::network::{Patch, SIDE};
use super::raster::Pyramid;
use super::statistics::{median, quantile};

/// How many cells a patch spans.
pub(super) const SPAN: f32 = 1.2;
/// The samples that the lines leave clear, across and down.
const INNER: std::ops::Range<usize> = 6..26;

pub(super) struct Cut {
    pub patch: Patch,
    /// Whether the cell's ink is darker or lighter than its ground.
    pub ink: Shade,
    /// How far the ink stands out, where 1 is usual for the grid's digits.
    pub contrast: f32,
}

pub(super) struct Cuts {
    pub cells: Vec<Cut>,
    /// Whether the picture was drawn by a program, and not taken by a camera.
    pub is_screen: bool,
}

impl Cuts {
    /// The cuts of the [turned](Mesh::turned) mesh.
    pub fn turned(&self) -> Self {
        let size = self.cells.len().isqrt();
        let old = (0..self.cells.len()).map(|at| &self.cells[at % size * size + size - 1 - at / size]);
        Self { cells: old.map(|cut| Cut { patch: turned(&cut.patch), ..*cut }).collect(), ..*self }
    }
}

/// The brightness in a cell.
struct Tones {
    samples: Patch,
    darkest: f32,
    middle: f32,
    lightest: f32,
}

fn inner(samples: &Patch) -> impl Iterator<Item = f32> {
    INNER.flat_map(|y| samples[y * SIDE..][INNER].iter().copied())
}

impl Tones {
    fn new(pyramid: &Pyramid, mesh: &Mesh, index: usize) -> Self {
        let (level, cell) = (pyramid.showing(mesh.cell_side(), 36.0), mesh.cell(index));
        let place = |at: usize, part: f32| 0.5 + SPAN * ((at as f32 + part) / SIDE as f32 - 0.5);
        let samples: Patch = std::array::from_fn(|at| {
            let sample = |x, y| level.at(cell(place(at % SIDE, x), place(at / SIDE, y)));
            (sample(0.3, 0.3) + sample(0.7, 0.3) + sample(0.3, 0.7) + sample(0.7, 0.7)) / 4.0
        });
        let [darkest, middle, lightest] = [0.008, 0.5, 0.992].map(|share| quantile(inner(&samples), share));
        Self { samples, darkest, middle, lightest }
    }

    fn reach(&self, ink: Shade) -> f32 {
        if ink == Shade::Dark { self.middle - self.darkest } else { self.lightest - self.middle }
    }

    fn is_flat(&self) -> bool {
        inner(&self.samples).filter(|sample| (sample - self.middle).abs() < 0.3).count()
            > INNER.len().pow(2) * 2 / 5
    }

    /// The ground, and how far ink could stand out from it. In a shadow that is less.
    fn ground(&self, ink: Shade) -> (f32, f32) {
        let ground = quantile(inner(&self.samples), if ink == Shade::Dark { 0.7 } else { 0.3 });
        (ground, if ink == Shade::Dark { ground } else { 255.0 - ground }.max(16.0))
    }

    fn contrast(&self, ink: Shade) -> f32 {
        let (ground, room) = self.ground(ink);
        (if ink == Shade::Dark { ground - self.darkest } else { self.lightest - ground }) / room
    }
}

/// A photo whose light has been evened out would pass for a screenshot, unless `may_be_screen` denies it.
pub(super) fn cut(pyramid: &Pyramid, mesh: &Mesh, may_be_screen: bool) -> Cuts {
    let all: Vec<Tones> = mesh.cells().map(|index| Tones::new(pyramid, mesh, index)).collect();
    // JPEG roughens a screenshot, but no lamp lights a page so evenly.
    let ground = median(all.iter().map(|tones| tones.middle));
    let is_mostly = |test: &dyn Fn(&&Tones) -> bool| all.iter().filter(test).count() * 2 > all.len();
    let is_even =
        is_mostly(&|tones| tones.is_flat()) || is_mostly(&|tones| (tones.middle - ground).abs() < 1.0);
    let is_screen = may_be_screen && mesh.is_square_on() && is_even;
    let total = |ink| all.iter().map(|tones| tones.reach(ink)).sum::<f32>();
    let usual = if total(Shade::Dark) >= total(Shade::Light) { Shade::Dark } else { Shade::Light };
    let other = if usual == Shade::Dark { Shade::Light } else { Shade::Dark };
    // At least a fifth of the cells hold a digit. A grid with none must not have its noise taken for ink.
    let strong = quantile(all.iter().map(|tones| tones.contrast(usual)), 0.88).max(0.06);
    let typical =
        median(all.iter().map(|tones| tones.contrast(usual)).filter(|&own| own >= 0.6 * strong)).max(0.06);
    let cut = |tones: &Tones| {
        let is_inverted = tones.reach(other) > 2.5 * tones.reach(usual) + 30.0;
        let ink = if is_inverted { other } else { usual };
        let ((ground, room), contrast) = (tones.ground(ink), tones.contrast(ink));
        // A screen has no noise to fear, and may have pale marks.
        let scale = ink.sign() / room / contrast.max(typical * if is_screen { 0.3 } else { 0.65 });
        let patch = tones.samples.map(|sample| ((ground - sample) * scale).clamp(-1.0, 1.5));
        Cut { patch, ink, contrast: contrast / typical }
    };
    Cuts { cells: all.iter().map(cut).collect(), is_screen }
}

/// The patch that the same cell has in the [turned](Mesh::turned) mesh.
pub(super) fn turned(patch: &Patch) -> Patch {
    std::array::from_fn(|at| patch[at % SIDE * SIDE + SIDE - 1 - at / SIDE])
}

/// How alike the insides of two patches are, up to 1.
pub(super) fn likeness(a: &Patch, b: &Patch) -> f32 {
    let product = |a, b| inner(a).zip(inner(b)).map(|(a, b)| a * b).sum::<f32>();
    product(a, b) / (product(a, a) * product(b, b)).sqrt().max(1e-6)
}
