//! Reads the pencil marks of a screenshot, whether each has its own place in the cell or they stand in a row.

use std::ops::Range;

use glam::Vec2;

use super::grid::{Mesh, Shade};
use super::network::{self, Patch, SIDE};
use super::patch::SPAN;
use super::raster::{Level, Pyramid};
use super::statistics::{best, median, quantile};

/// The samples across a cell.
const FINE: usize = 100;
/// The share of the strongest ink in a cell that counts as ink.
const INK: f32 = 0.38;
/// The height of the tallest mark, in samples.
const TALLEST: usize = 30;
/// A mark is shown to the network as a digit of this height, in cells.
const ENLARGED: f32 = 0.56;

/// The marks of one cell.
#[derive(Clone, Default)]
pub(super) struct Marks {
    pub digits: Vec<u8>,
    pub is_doubtful: bool,
}

struct Glyph {
    cell: usize,
    /// In the cell, from 0 to 1.
    centre: Vec2,
    chances: [f32; 9],
}

/// The ink of one cell, enlarged, without its lines.
struct Sheet(Vec<f32>);

impl Sheet {
    fn new(level: Level, mesh: &Mesh, index: usize, shade: Shade) -> Option<Self> {
        let (cell, place) = (mesh.cell(index), |at: usize| (at as f32 + 0.5) / FINE as f32);
        let mut ink: Vec<f32> =
            (0..FINE * FINE).map(|at| level.at(cell(place(at % FINE), place(at / FINE)))).collect();
        let ground = median(ink.iter().copied().step_by(7));
        ink.iter_mut().for_each(|sample| *sample = (shade.sign() * (ground - *sample)).max(0.0));
        // A line runs the whole length of a side, as no row of marks does.
        for (depth_step, along_step) in [(FINE, 1), (1, FINE)] {
            for is_far in [false, true] {
                let strip = |depth: usize| {
                    let start = depth_step * if is_far { FINE - 1 - depth } else { depth };
                    (0..FINE).map(move |along| start + along * along_step)
                };
                let is_line =
                    |depth: &usize| quantile(strip(*depth).skip(15).take(70).map(|at| ink[at]), 0.1) > 6.0;
                let deepest = (0..12).rfind(is_line).unwrap_or(0).max(1);
                (0..=deepest + 1).flat_map(strip).for_each(|at| ink[at] = 0.0);
            }
        }
        let peak = quantile(ink.iter().copied(), 0.998);
        (peak > 16.0).then(|| Self(ink.iter().map(|sample| sample / peak).collect()))
    }

    fn has_ink(&self, columns: Range<usize>, mut rows: Range<usize>) -> bool {
        rows.any(|row| self.0[row * FINE..][columns.clone()].iter().any(|&ink| ink > INK))
    }

    /// The columns and rows of each glyph.
    fn boxes(&self) -> Vec<[Range<usize>; 2]> {
        let mut boxes = vec![];
        for band in stretches(0..FINE, |row| self.has_ink(0..FINE, row..row + 1)) {
            for columns in stretches(0..FINE, |column| self.has_ink(column..column + 1, band.clone())) {
                for rows in stretches(band.clone(), |row| self.has_ink(columns.clone(), row..row + 1)) {
                    if rows.len() >= 9 {
                        boxes.extend(
                            self.parted(columns.clone(), &rows).into_iter().map(|part| [part, rows.clone()]),
                        );
                    }
                }
            }
        }
        boxes
    }

    /// Parts digits that touch, where the least ink joins them.
    fn parted(&self, columns: Range<usize>, rows: &Range<usize>) -> Vec<Range<usize>> {
        let height = rows.len();
        if columns.len() * 100 <= height * 105 {
            return vec![columns];
        }
        let ink = |column: usize| rows.clone().map(|row| self.0[row * FINE + column]).sum::<f32>();
        let places =
            columns.start + height * 2 / 5..(columns.start + height).min(columns.end - height * 2 / 5);
        let cut = places.clone().min_by(|&a, &b| ink(a).total_cmp(&ink(b))).unwrap_or(places.start);
        std::iter::once(columns.start..cut).chain(self.parted(cut + 1..columns.end, rows)).collect()
    }

    fn patch(&self, [columns, rows]: &[Range<usize>; 2]) -> Patch {
        let step = rows.len() as f32 / ENLARGED * SPAN / SIDE as f32;
        let within = |range: &Range<usize>, at: usize, part: f32| {
            let place =
                (range.start + range.end) as f32 / 2.0 + (at as f32 + part - SIDE as f32 / 2.0) * step;
            (place >= range.start as f32 - 1.0 && place < range.end as f32 + 1.0)
                .then_some((place as usize).min(FINE - 1))
        };
        let patch: Patch = std::array::from_fn(|at| {
            let sample =
                |(x, y)| Some(self.0[within(rows, at / SIDE, y)? * FINE + within(columns, at % SIDE, x)?]);
            [(0.25, 0.25), (0.75, 0.25), (0.25, 0.75), (0.75, 0.75)].into_iter().filter_map(sample).sum()
        });
        let peak = quantile(patch, 0.996).max(0.1);
        patch.map(|ink| ink / peak)
    }
}

/// The longest runs of places that pass a test.
fn stretches(places: Range<usize>, test: impl Fn(usize) -> bool) -> Vec<Range<usize>> {
    let mut runs: Vec<Range<usize>> = vec![];
    for place in places.filter(|&place| test(place)) {
        match runs.last_mut() {
            Some(run) if run.end == place => run.end += 1,
            _ => runs.push(place..place + 1),
        }
    }
    runs
}

/// Whether a cell has glyphs, and all are too small to be its digit.
pub(super) fn are_all_small(pyramid: &Pyramid, mesh: &Mesh, cell: usize, shade: Shade) -> bool {
    let sheet = Sheet::new(pyramid.showing(mesh.cell_side(), 80.0), mesh, cell, shade);
    let tallest = sheet.and_then(|sheet| sheet.boxes().iter().map(|[_, rows]| rows.len()).max());
    tallest.is_some_and(|height| height <= TALLEST)
}

/// The marks of every cell. Only those in `cells`, each with the shade of its ink, are looked at.
pub(super) fn read(pyramid: &Pyramid, mesh: &Mesh, cells: &[(usize, Shade)]) -> Vec<Marks> {
    let (level, mut glyphs) = (pyramid.showing(mesh.cell_side(), 80.0), vec![]);
    for &(cell, shade) in cells {
        let Some(sheet) = Sheet::new(level, mesh, cell, shade) else { continue };
        let boxes = sheet.boxes();
        let patches: Vec<Patch> = boxes.iter().take(12).map(|place| sheet.patch(place)).collect();
        glyphs.extend(boxes.iter().zip(network::guess(&patches)).map(|([columns, rows], guess)| Glyph {
            cell,
            centre: Vec2::new((columns.start + columns.end) as f32, (rows.start + rows.end) as f32)
                / (2 * FINE) as f32,
            chances: guess.digits(),
        }));
    }
    let (across, mut marks) = (layout(&glyphs, mesh.size), vec![Marks::default(); mesh.cells().len()]);
    for Glyph { cell, centre, chances } in glyphs {
        let placed = across.map(|across| digit_at(centre, across, mesh.size));
        let weigh =
            |index: usize| if placed == Some(index) { 300.0 * chances[index] + 0.3 } else { chances[index] };
        let weights: Vec<f32> = (0..mesh.size).map(weigh).collect();
        let (index, own) = (best(&weights), &mut marks[cell]);
        let (digit, rest) = (index as u8 + 1, 1.0 - chances[index]);
        own.is_doubtful |= weights[index] < 9.0 * rest || own.digits.contains(&digit);
        own.digits.push(digit);
        own.digits.sort();
        own.digits.dedup();
    }
    marks
}

/// The digit, from 0, whose place this is when marks are set out in these columns and rows.
fn digit_at(centre: Vec2, [columns, rows]: [usize; 2], size: usize) -> usize {
    let slot = |place: f32, count: usize| (((place - 0.05) / 0.9 * count as f32) as usize).min(count - 1);
    (slot(centre.y, rows) * columns + slot(centre.x, columns)).min(size)
}

/// The columns and rows in which the marks are set out, if each digit has its own place.
fn layout(glyphs: &[Glyph], size: usize) -> Option<[usize; 2]> {
    let agreeing = |layout: &[usize; 2]| {
        glyphs.iter().filter(|glyph| best(&glyph.chances) == digit_at(glyph.centre, *layout, size)).count()
    };
    let likeliest = [[2, 2], [3, 2], [2, 3], [3, 3]].into_iter().max_by_key(agreeing)?;
    (agreeing(&likeliest) * 4 >= glyphs.len() * 3).then_some(likeliest)
}
