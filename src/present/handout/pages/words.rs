//! Sets titles, lists, tables and lines to write on.

use super::band::{Band, Reference, referring};
use super::frame::{Frame, GAP};
use crate::message;
use crate::present::Picture;
use crate::present::handout::{Item, Part, Role};
use crate::present::render::{Colour, Font};

/// Wide enough for a child's handwriting.
pub(super) const WRITING_LINE: f32 = 26.0;
/// A longer title is cut short, so as to leave room for the rest.
const MOST_TITLE_LINES: usize = 4;

pub(super) fn title<'a>(part: &Part, frame: &Frame) -> Band<'a> {
    let (mut band, width) = (Band::new(frame.width, 0.0), frame.width);
    if let Some(name) = &part.name_line {
        name_line(&mut band, name, frame);
    }
    let usual = frame.fonts.title;
    let (font, space) = match part.role {
        Role::Imprint | Role::Sequel => return band,
        _ if part.title.is_empty() => return band,
        Role::Cover => (Font { size: (width / 11.0).max(usual.size), ..usual.centred() }, GAP),
        Role::Text | Role::Chapter => (usual, 9.0),
    };
    let mut lines = font.wrap(&part.title, width);
    if lines.len() > MOST_TITLE_LINES {
        lines.truncate(MOST_TITLE_LINES);
        let last = &mut lines[MOST_TITLE_LINES - 1];
        *last = font.shortened(&format!("{last}…"), width);
    }
    band.write(0.0, width, &lines.join("\n"), font);
    band.skip(if part.role == Role::Cover { GAP } else { 3.0 });
    band.rule([0.0, width], Colour::INK, 1.2);
    band.skip(space);
    band
}

/// A long name takes the date's room, and then a second line: no part of it is cut off.
fn name_line(band: &mut Band, name: &str, frame: &Frame) {
    let (body, label, width) = (frame.fonts.body, frame.fonts.label, frame.width);
    let [asks_name, asks_date] =
        ["sheet-name", "sheet-date"].map(|id| message!(id).in_language(frame.language));
    let (start, date) = (body.width(&asks_name) + 6.0, 0.72 * width);
    let has_date = label.width(name) < date - start - GAP && body.width(&asks_date) < 0.16 * width;
    band.scene.text((0.0, label.size), &asks_name, body);
    let lines = label.wrap(name, width - start - 4.0);
    band.write(start + 4.0, width - start - 4.0, &lines[..lines.len().min(3)].join("\n"), label);
    // Letters of some scripts hang far below the line.
    band.scene.height = band.scene.height.max(label.line_height()) + 0.2 * label.size;
    band.rule([start, if has_date { date - GAP } else { width }], Colour::GREY, 0.6);
    if has_date {
        band.scene.text((date, label.size), &asks_date, body);
        band.rule([date + body.width(&asks_date) + 6.0, width], Colour::GREY, 0.6);
    }
    band.skip(GAP);
}

pub(super) fn instruction<'a>(tool: &'a Picture, text: &str, frame: &Frame) -> Band<'a> {
    let font = Font { size: frame.fonts.body.size * 1.2, ..frame.fonts.body };
    let side = 2.4 * font.size;
    let width = frame.width - side - GAP;
    let height = font.wrap(text, width).len() as f32 * font.line_height();
    let mut band = Band::new(frame.width, ((side - height) / 2.0).max(0.0));
    band.pictures.push((tool, (0.0, 0.0), (side, side)));
    band.write(side + GAP, width, text, font);
    band.scene.height = band.scene.height.max(side) + GAP;
    band
}

pub(super) fn legend<'a>(entries: &'a [(Picture, String)], frame: &Frame) -> Band<'a> {
    let (font, mut band) = (frame.fonts.body, Band::new(frame.width, 0.0));
    let side = 2.6 * font.size;
    let widest = entries.iter().map(|(_, name)| side + font.width(name) + 6.0).fold(1.0, f32::max);
    let rows = entries.len().div_ceil(((frame.width / widest) as usize).max(1));
    let columns = entries.len().div_ceil(rows.max(1)).max(1);
    let pitch = frame.width / columns as f32;
    for row in entries.chunks(columns) {
        let y = band.scene.height;
        for (column, (picture, name)) in row.iter().enumerate() {
            let x = column as f32 * pitch + ((pitch - side - font.width(name)) / 2.0).max(0.0);
            band.pictures.push((picture, (x, y), (side, side)));
            let baseline = y + (side + font.capital_height()) / 2.0;
            band.scene.text((x + side, baseline), &font.shortened(name, pitch - side), font);
        }
        band.skip(side);
    }
    band.skip(GAP);
    band
}

/// Adds lines to write on, from `x` to the right margin.
pub(super) fn writing_lines(band: &mut Band, x: f32, count: usize) {
    for _ in 0..count {
        band.skip(WRITING_LINE);
        band.rule([x, band.scene.width], Colour::RULE, 0.6);
    }
}

/// Short labels hang beside their words, and long ones stand above them.
pub(super) fn list<'a>(items: &'a [Item], frame: &Frame) -> Vec<Band<'a>> {
    let (fonts, em) = (frame.fonts, frame.fonts.body.size);
    let label = fonts.body.bold();
    let indent = items.iter().map(|item| label.width(&item.label)).fold(0.0, f32::max) + em;
    let is_hanging = indent < 0.3 * frame.width && items.iter().all(|item| !item.words.is_empty());
    let widest = |anchor| fonts.body.width(&referring(anchor, 888, frame.language)) + em;
    let set = |item: &'a Item| {
        let (mut band, room) = (Band::new(frame.width, 0.0), item.reference.map_or(0.0, widest));
        band.anchors.extend(item.anchor);
        let to = item.reference.as_slice();
        band.references.extend(to.first().map(|_| Reference {
            end: (frame.width, em),
            room,
            font: fonts.body,
            to,
        }));
        if is_hanging {
            band.scene.text((0.0, em), &item.label, label);
            band.write(indent, frame.width - indent - room, &item.words, fonts.body);
        } else {
            band.write(0.0, frame.width - room, &item.label, label);
            band.write(0.0, frame.width - room, &item.words, fonts.body);
        }
        band.skip(0.25 * em);
        if items.len() > 1 {
            band.rule([0.0, frame.width], Colour::SHADE, 0.5);
        }
        band.skip(0.35 * em);
        band
    };
    let mut bands: Vec<_> = items.iter().map(set).collect();
    bands.iter_mut().last().into_iter().for_each(|last| last.skip(0.5 * em));
    bands
}

pub(super) fn table<'a>(entries: &[[String; 2]], columns: usize, frame: &Frame, scale: f32) -> Band<'a> {
    let font = Font::new(frame.fonts.small.size * scale.clamp(1.0, 1.5));
    let (indent, pitch) = (2.4 * font.size, frame.width / columns as f32);
    let mut band = Band::new(frame.width, 0.0);
    for (column, entries) in entries.chunks(entries.len().div_ceil(columns).max(1)).enumerate() {
        let (x, mut y) = (column as f32 * pitch + indent, 0.0);
        for [heading, entry] in entries {
            band.scene.text((x - 5.0, y + font.size), heading, font.bold().right());
            y += band.scene.paragraph((x, y), pitch - indent - 4.0, entry, font);
        }
        band.scene.height = band.scene.height.max(y);
    }
    band.skip(2.0);
    band
}
