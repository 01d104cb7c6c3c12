//! Scenes as the pages of a PDF, with the used part of each font embedded.

use itertools::Itertools;
use krilla::Document;
use krilla::color::{luma, rgb};
use krilla::destination::XyzDestination;
use krilla::geom::{PathBuilder, Point, Transform};
use krilla::metadata::Metadata;
use krilla::outline::{Outline, OutlineNode};
use krilla::page::PageSettings;
use krilla::paint::{Fill, LineCap, LineJoin, Stroke, StrokeDash};
use krilla::surface::Surface;

use super::lettering;
use super::scene::{Colour, Item, Paint, Scene, Segment};
use super::text::Font;
use crate::message;
use crate::messages::Message;
use crate::present::DocumentError;

/// A document with one page for each scene, and bookmarks to pages counted from 0.
/// The same scenes always give the same bytes.
pub(crate) fn document(
    title: &str,
    pages: &[Scene],
    bookmarks: &[(&str, usize)],
) -> Result<Vec<u8>, DocumentError> {
    let mut missing = String::new();
    let mut document = Document::new();
    document.set_metadata(Metadata::new().title(title.into()).creator("whydoku".into()));
    for scene in pages {
        let settings = PageSettings::from_wh(scene.width, scene.height)
            .ok_or_else(|| DocumentError::Pdf(message!("pdf-empty-page")))?;
        let mut page = document.start_page_with(settings);
        let mut surface = page.surface();
        draw(&mut surface, &scene.items, &mut missing);
        surface.finish();
        page.finish();
    }
    if !missing.is_empty() {
        return Err(DocumentError::MissingCharacters(missing.chars().unique().collect()));
    }
    let mut outline = Outline::new();
    for &(text, page) in bookmarks {
        outline
            .push_child(OutlineNode::new(text.into(), XyzDestination::new(page, Point::from_xy(0.0, 0.0))));
    }
    document.set_outline(outline);
    document.finish().map_err(|fault| DocumentError::Pdf(Message::verbatim(format_args!("{fault:?}"))))
}

fn draw(surface: &mut Surface, items: &[Item], missing: &mut String) {
    for item in items {
        match item {
            Item::Path(segments, paint) => {
                let mut path = PathBuilder::new();
                segments.iter().for_each(|&segment| trace(&mut path, segment));
                set_paint(surface, *paint);
                path.finish().iter().for_each(|path| surface.draw_path(path));
            }
            Item::Text(at, text, font) => write(surface, *at, text, *font, missing),
            Item::Group((x, y), scale, items) => {
                surface.push_transform(&Transform::from_row(*scale, 0.0, 0.0, *scale, *x, *y));
                draw(surface, items, missing);
                surface.pop();
            }
        }
    }
}

fn write(surface: &mut Surface, (x, y): (f32, f32), text: &str, font: Font, missing: &mut String) {
    let runs = lettering::runs(text, font.bold);
    missing.extend(lettering::missing(text, &runs));
    for (offset, run) in lettering::placed(&runs, font) {
        set_paint(surface, run.paint(font));
        let start = Point::from_xy(x + offset, y);
        surface.draw_glyphs(start, &run.glyphs, run.typeface.embedded.clone(), text, font.size, false);
    }
}

/// A grey is written as such, so that a press prints it with black ink alone.
fn ink(Colour(colour): Colour) -> krilla::paint::Paint {
    match colour.to_be_bytes() {
        [_, red, green, blue] if red == green && green == blue => luma::Color::new(red).into(),
        [_, red, green, blue] => rgb::Color::new(red, green, blue).into(),
    }
}

fn set_paint(surface: &mut Surface, paint: Paint) {
    surface.set_fill(paint.fill.map(|colour| Fill { paint: ink(colour), ..Fill::default() }));
    surface.set_stroke(paint.stroke.map(|(colour, width)| Stroke {
        paint: ink(colour),
        width,
        line_cap: LineCap::Round,
        line_join: LineJoin::Round,
        dash: paint.dashes().map(|dashes| StrokeDash { array: dashes.to_vec(), offset: 0.0 }),
        ..Stroke::default()
    }));
}

fn trace(path: &mut PathBuilder, segment: Segment) {
    match segment {
        Segment::Move((x, y)) => path.move_to(x, y),
        Segment::Line((x, y)) => path.line_to(x, y),
        Segment::Curve((cx, cy), (x, y)) => path.quad_to(cx, cy, x, y),
        Segment::Close => path.close(),
        Segment::Circle((x, y), r) => {
            // PDF has no arcs; this handle length makes a cubic curve closest to a quarter circle.
            let k = r * 0.552_285;
            path.move_to(x + r, y);
            path.cubic_to(x + r, y + k, x + k, y + r, x, y + r);
            path.cubic_to(x - k, y + r, x - r, y + k, x - r, y);
            path.cubic_to(x - r, y - k, x - k, y - r, x, y - r);
            path.cubic_to(x + k, y - r, x + r, y - k, x + r, y);
            path.close();
        }
    }
}
