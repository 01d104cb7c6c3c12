//! Pixels in memory.

use glam::Vec2;

/// Pixels of `C` channels in reading order. Each side is at least 2.
pub(super) struct Raster<const C: usize> {
    pub width: usize,
    pub height: usize,
    pub pixels: Vec<[u8; C]>,
}

pub(super) type Grey = Raster<1>;
pub(super) type Colour = Raster<3>;

pub(super) fn luma([red, green, blue]: [u8; 3]) -> u8 {
    ((77 * u32::from(red) + 150 * u32::from(green) + 29 * u32::from(blue) + 128) >> 8) as u8
}

impl<const C: usize> Raster<C> {
    /// The pixel under a point, or the nearest one.
    pub fn under(&self, point: Vec2) -> [u8; C] {
        self.pixels
            [(point.y as usize).min(self.height - 1) * self.width + (point.x as usize).min(self.width - 1)]
    }

    pub fn contains(&self, point: Vec2) -> bool {
        (0.0..self.width as f32).contains(&point.x) && (0.0..self.height as f32).contains(&point.y)
    }
}

impl Colour {
    /// The picture as it is meant to be seen, given its Exif orientation from 1 to 8.
    pub fn oriented(self, orientation: u32) -> Self {
        if !(2..=8).contains(&orientation) {
            return self;
        }
        let is_transposed = orientation >= 5;
        let (flips_x, flips_y) = (matches!(orientation, 2 | 3 | 7 | 8), matches!(orientation, 3 | 4 | 6 | 7));
        let (width, height) =
            if is_transposed { (self.height, self.width) } else { (self.width, self.height) };
        let mut pixels = Vec::with_capacity(self.pixels.len());
        for row in 0..height {
            pixels.extend((0..width).map(|column| {
                let (x, y) = if is_transposed { (row, column) } else { (column, row) };
                let x = if flips_x { self.width - 1 - x } else { x };
                let y = if flips_y { self.height - 1 - y } else { y };
                self.pixels[y * self.width + x]
            }));
        }
        Self { width, height, pixels }
    }
}

impl Grey {
    fn halved(&self) -> Self {
        let (width, height) = (self.width / 2, self.height / 2);
        let mut pixels = Vec::with_capacity(width * height);
        for rows in self.pixels.as_flattened().chunks_exact(2 * self.width) {
            let (upper, lower) = rows.split_at(self.width);
            let squares = upper.as_chunks::<2>().0.iter().zip(lower.as_chunks::<2>().0);
            pixels.extend(squares.map(|(&[a, b], &[c, d])| {
                [((u16::from(a) + u16::from(b) + u16::from(c) + u16::from(d) + 2) / 4) as u8]
            }));
        }
        Self { width, height, pixels }
    }
}

/// A picture in grey, at its full size and at each half of that.
pub(super) struct Pyramid(Vec<Grey>);

/// One size of a picture. Points are always in the pixels of the full size.
#[derive(Clone, Copy)]
pub(super) struct Level<'a> {
    pub grey: &'a Grey,
    pub scale: f32,
}

impl Pyramid {
    pub fn new(colour: &Colour) -> Self {
        let pixels = colour.pixels.iter().map(|&pixel| [luma(pixel)]).collect();
        let full = Grey { width: colour.width, height: colour.height, pixels };
        let next = |last: &Grey| (last.width.min(last.height) >= 64).then(|| last.halved());
        Self(std::iter::successors(Some(full), next).collect())
    }

    pub fn levels(&self) -> impl Iterator<Item = Level<'_>> {
        self.0.iter().enumerate().map(|(index, grey)| Level { grey, scale: 1.0 / (1 << index) as f32 })
    }

    /// The smallest size at which `length` still takes this many pixels.
    pub fn showing(&self, length: f32, pixels: f32) -> Level<'_> {
        let fine_enough = self.levels().take_while(|level| length * level.scale >= pixels);
        fine_enough.last().unwrap_or(Level { grey: &self.0[0], scale: 1.0 })
    }
}

impl Level<'_> {
    /// The brightness at a point, interpolated. The edge pixels go on for ever.
    #[inline]
    pub fn at(self, point: Vec2) -> f32 {
        let Grey { width, height, pixels } = self.grey;
        // Conversions to and from `i32` are much faster than those of `usize`.
        let last = Vec2::new((*width as i32 - 1) as f32, (*height as i32 - 1) as f32) - 0.02;
        let Vec2 { x, y } = (point * self.scale - 0.5).max(Vec2::ZERO).min(last);
        let (left, top) = (x as i32, y as i32);
        let in_row = |row: i32| {
            let pair = &pixels[row as usize * width + left as usize..][..2];
            f32::from(pair[0][0]) + (f32::from(pair[1][0]) - f32::from(pair[0][0])) * (x - left as f32)
        };
        let (upper, lower) = (in_row(top), in_row(top + 1));
        upper + (lower - upper) * (y - top as f32)
    }
}
