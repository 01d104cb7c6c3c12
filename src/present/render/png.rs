//! A scene in black as a grey PNG.

use itertools::Itertools;
use rustybuzz::ttf_parser::{GlyphId, OutlineBuilder};
use tiny_skia::{Color, FillRule, LineCap, LineJoin, PathBuilder, Pixmap, Stroke, StrokeDash, Transform};

use super::lettering;
use super::scene::{Colour, Item, Paint, Point, Scene, Segment};
use super::text::Font;
use crate::message;
use crate::present::DocumentError;

const POINTS_PER_INCH: f32 = 72.0;
const INCHES_PER_METRE: f32 = 39.370_08;
/// Such a picture takes 400 MB while it is drawn.
const MOST_PIXELS_ACROSS: u32 = 10_000;

/// The file states its resolution, so that it is placed at the scene's size in points.
pub(crate) fn grey(scene: &Scene, dots_per_inch: u32) -> Result<Vec<u8>, DocumentError> {
    let scale = dots_per_inch as f32 / POINTS_PER_INCH;
    let [width, height] = [scene.width, scene.height].map(|side| (side * scale).round() as u32);
    let pixels = (width.max(height) <= MOST_PIXELS_ACROSS).then(|| Pixmap::new(width, height)).flatten();
    let mut pixels = pixels.ok_or_else(|| {
        DocumentError::Png(message!(
            "press-pixels",
            width = width.to_string(),
            most = MOST_PIXELS_ACROSS.to_string()
        ))
    })?;
    pixels.fill(Color::WHITE);
    let mut missing = String::new();
    draw(&mut pixels, &scene.items, Transform::from_scale(scale, scale), &mut missing);
    if !missing.is_empty() {
        return Err(DocumentError::MissingCharacters(missing.chars().unique().collect()));
    }
    let greys = pixels.data().iter().step_by(4).copied().collect_vec();
    let (mut file, per_metre) = (vec![], (dots_per_inch as f32 * INCHES_PER_METRE).round() as u32);
    let mut encoder = png::Encoder::new(&mut file, width, height);
    encoder.set_color(png::ColorType::Grayscale);
    encoder.set_pixel_dims(Some(png::PixelDimensions {
        xppu: per_metre,
        yppu: per_metre,
        unit: png::Unit::Meter,
    }));
    let written = encoder.write_header().and_then(|mut writer| {
        writer.write_image_data(&greys)?;
        writer.finish()
    });
    written.map_err(|fault| DocumentError::Png(crate::Message::verbatim(fault)))?;
    Ok(file)
}

fn draw(pixels: &mut Pixmap, items: &[Item], transform: Transform, missing: &mut String) {
    for item in items {
        match item {
            Item::Path(segments, paint) => {
                let mut path = PathBuilder::new();
                segments.iter().for_each(|&segment| trace(&mut path, segment));
                paint_path(pixels, path, *paint, transform);
            }
            Item::Text(at, text, font) => write(pixels, *at, text, *font, transform, missing),
            Item::Group((x, y), scale, items) => {
                draw(pixels, items, transform.pre_translate(*x, *y).pre_scale(*scale, *scale), missing);
            }
        }
    }
}

fn trace(path: &mut PathBuilder, segment: Segment) {
    match segment {
        Segment::Move((x, y)) => path.move_to(x, y),
        Segment::Line((x, y)) => path.line_to(x, y),
        Segment::Curve((cx, cy), (x, y)) => path.quad_to(cx, cy, x, y),
        Segment::Close => path.close(),
        Segment::Circle((x, y), radius) => path.push_circle(x, y, radius),
    }
}

fn paint_path(pixels: &mut Pixmap, path: PathBuilder, paint: Paint, transform: Transform) {
    let Some(path) = path.finish() else { return };
    let ink = |Colour(colour): Colour| {
        let ([_, red, green, blue], mut ink) = (colour.to_be_bytes(), tiny_skia::Paint::default());
        ink.set_color_rgba8(red, green, blue, u8::MAX);
        ink
    };
    if let Some(colour) = paint.fill {
        pixels.fill_path(&path, &ink(colour), FillRule::Winding, transform, None);
    }
    if let Some((colour, width)) = paint.stroke {
        let dash = paint.dashes().and_then(|dashes| StrokeDash::new(dashes.to_vec(), 0.0));
        let stroke =
            Stroke { width, dash, line_cap: LineCap::Round, line_join: LineJoin::Round, ..Stroke::default() };
        pixels.stroke_path(&path, &ink(colour), &stroke, transform, None);
    }
}

fn write(
    pixels: &mut Pixmap,
    (x, y): Point,
    text: &str,
    font: Font,
    transform: Transform,
    missing: &mut String,
) {
    let runs = lettering::runs(text, font.bold);
    missing.extend(lettering::missing(text, &runs));
    for (mut offset, run) in lettering::placed(&runs, font) {
        let face = &run.typeface.face;
        let mut pen =
            Pen { path: PathBuilder::new(), origin: (x, y), scale: font.size / face.units_per_em() as f32 };
        for glyph in &run.glyphs {
            pen.origin = (x + offset + glyph.x_offset * font.size, y - glyph.y_offset * font.size);
            face.outline_glyph(GlyphId(glyph.glyph_id.to_u32() as u16), &mut pen);
            offset += glyph.x_advance * font.size;
        }
        paint_path(pixels, pen.path, run.paint(font), transform);
    }
}

/// Traces glyphs, whose units are their own and whose y runs upwards.
struct Pen {
    path: PathBuilder,
    origin: Point,
    scale: f32,
}

impl Pen {
    fn at(&self, x: f32, y: f32) -> Point {
        (self.origin.0 + x * self.scale, self.origin.1 - y * self.scale)
    }
}

impl OutlineBuilder for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        let to = self.at(x, y);
        self.path.move_to(to.0, to.1);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        let to = self.at(x, y);
        self.path.line_to(to.0, to.1);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        let (control, to) = (self.at(x1, y1), self.at(x, y));
        self.path.quad_to(control.0, control.1, to.0, to.1);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        let (first, second, to) = (self.at(x1, y1), self.at(x2, y2), self.at(x, y));
        self.path.cubic_to(first.0, first.1, second.0, second.1, to.0, to.1);
    }

    fn close(&mut self) {
        self.path.close();
    }
}
