//! Sets plates: in a row, as a sheet, or beside their words.

use super::band::{Band, Reference, referring};
use super::frame::{Frame, GAP};
use super::words::{WRITING_LINE, writing_lines};
use crate::present::handout::Plate;
use crate::present::render::Point;

/// In letter heights. A narrower column is hard to read, so its words go under the picture.
const NARROWEST_COLUMN: f32 = 13.0;
/// A larger picture would leave no room for a heading and a sentence on its page.
const TALLEST: f32 = 0.68;
/// A few cells are not blown up to fill a page, unless they are a sheet to work on.
const MOST_ENLARGED: f32 = 1.3;

fn capped(plate: &Plate, height: f32, frame: &Frame) -> f32 {
    height.min(TALLEST * frame.height).min(MOST_ENLARGED * plate.size.1)
}

fn fitted(plate: &Plate, (width, height): Point) -> Point {
    let scale = (width / plate.size.0).min(height / plate.size.1);
    (plate.size.0 * scale, plate.size.1 * scale)
}

fn caption_height(plate: &Plate, frame: &Frame) -> f32 {
    if plate.label.is_empty() { 0.0 } else { frame.fonts.label.line_height() + 3.0 }
}

/// The height of the caption above a plate and the words below it.
fn trimmings(plate: &Plate, width: f32, frame: &Frame) -> f32 {
    let note = frame.fonts.note;
    caption_height(plate, frame) + 3.0 + note.wrap(&plate.words, width).len() as f32 * note.line_height()
}

/// Draws a plate in a column, and gives the height that it took.
fn draw<'a>(band: &mut Band<'a>, plate: &'a Plate, (x, y): Point, room: Point, frame: &Frame) -> f32 {
    let (size, top) = (fitted(plate, room), y + caption_height(plate, frame));
    if !plate.label.is_empty() {
        let span = size.0.max(room.0.min(100.0)) - 4.0;
        caption(band, plate, (x + (room.0 - span) / 2.0, y), span, frame);
    }
    band.anchors.extend(plate.anchor);
    band.pictures.push((&plate.picture, (x, top), (room.0, size.1)));
    band.scene.paragraph((x, top + size.1 + 3.0), room.0, &plate.words, frame.fonts.note.centred());
    size.1 + trimmings(plate, room.0, frame)
}

fn caption<'a>(band: &mut Band<'a>, plate: &'a Plate, (left, y): Point, span: f32, frame: &Frame) {
    let (label, small) = (frame.fonts.label, frame.fonts.small);
    let (baseline, right) = (y + label.size + 1.0, left + span);
    let references =
        plate.references.iter().map(|&to| small.width(&referring(to, 100, frame.language)) + small.size);
    let wanted =
        label.width(&plate.label) + 12.0 + references.sum::<f32>() + small.width(&plate.id).min(span / 4.0);
    // The stars stay as long as they fit beside the label. Their words give way to the rest.
    let badge = plate.badge.as_ref().and_then(|badge| {
        let [full, shorter, stars] = badge.drawings(small);
        let worded = [full, shorter].into_iter().find(|badge| badge.width + wanted <= span);
        worded.or((stars.width + label.width(&plate.label) + 6.0 < span).then_some(stars))
    });
    let room = span - badge.as_ref().map_or(0.0, |badge| badge.width + 4.0);
    let text = label.shortened(&plate.label, room);
    let taken = label.width(&text) + 6.0;
    band.scene.text((left, baseline), &text, label);
    if let Some(badge) = badge {
        let x = if plate.references.is_empty() { right - badge.width } else { left + taken };
        band.scene.place(badge, (x, baseline - small.size), 1.0);
    }
    // Ids differ at their ends, so a long one loses its start.
    let tails = plate
        .id
        .char_indices()
        .map(|(at, _)| format!("{}{}", if at > 0 { "…" } else { "" }, &plate.id[at..]));
    let fitting =
        tails.skip(plate.id.chars().count().saturating_sub(80)).find(|id| small.width(id) <= room - taken);
    band.scene.text((left + taken, baseline), &fitting.unwrap_or_default(), small);
    if !plate.references.is_empty() {
        let (end, to) = ((right, baseline), &plate.references[..]);
        band.references.push(Reference { end, room: room - taken, font: small, to });
    }
}

/// Draws plates side by side, centred if they are fewer than the columns.
fn draw_row<'a>(
    band: &mut Band<'a>,
    plates: &'a [Plate],
    columns: usize,
    y: f32,
    height: f32,
    frame: &Frame,
) -> f32 {
    let width = frame.column_width(columns);
    let pitch = width + frame.alley();
    let left = (columns - plates.len()) as f32 * pitch / 2.0;
    let one = |(column, plate)| draw(band, plate, (left + column as f32 * pitch, y), (width, height), frame);
    plates.iter().enumerate().map(one).fold(0.0, f32::max)
}

pub(super) fn row<'a>(plates: &'a [Plate], columns: usize, height: f32, frame: &Frame) -> Band<'a> {
    let mut band = Band::new(frame.width, 0.0);
    let height = plates.iter().map(|plate| capped(plate, height, frame)).fold(0.0, f32::max);
    let height = draw_row(&mut band, plates, columns, 0.0, height, frame);
    band.skip(height + GAP);
    band
}

/// One row, or two once the plates are to be much larger than one has room for.
pub(super) fn row_or_two<'a>(plates: &'a [Plate], height: f32, frame: &Frame) -> Band<'a> {
    let reached = |plate| fitted(plate, (frame.column_width(plates.len()), height)).1;
    if plates.iter().any(|plate| 1.15 * reached(plate) > capped(plate, height, frame)) {
        return row(plates, plates.len(), height, frame);
    }
    let (mut band, columns) = (Band::new(frame.width, 0.0), plates.len().div_ceil(2));
    for half in plates.chunks(columns) {
        let (top, height) = (band.scene.height, capped(&half[0], height, frame));
        let taken = draw_row(&mut band, half, columns, top, height, frame);
        band.skip(taken + GAP);
    }
    band
}

/// Plates as large as they can be in `room`.
pub(super) fn sheet<'a>(plates: &'a [Plate], room: f32, frame: &Frame) -> Band<'a> {
    let places = plates.len();
    let shape = |columns: usize| {
        let (width, pitch) = (frame.column_width(columns), room / places.div_ceil(columns) as f32);
        let around = plates.iter().map(|plate| trimmings(plate, width, frame)).fold(0.0, f32::max);
        let height = (pitch - GAP - around).max(1.0);
        let height = plates.iter().map(|plate| fitted(plate, (width, height)).1).fold(0.0, f32::max);
        (columns, height, (pitch - GAP - around - height).max(0.0), pitch)
    };
    // Of two shapes with plates of much the same size, the one with no gap is better.
    let worth = |&(columns, height, ..): &(usize, f32, f32, f32)| {
        height * if places.is_multiple_of(columns) { 1.15 } else { 1.0 }
    };
    let best = (1..=places.min(6)).rev().map(shape).max_by(|a, b| worth(a).total_cmp(&worth(b)));
    let (columns, height, spare, pitch) = best.unwrap_or_else(|| shape(1));
    let mut band = Band::new(frame.width, room);
    for (index, row) in plates.chunks(columns).enumerate() {
        draw_row(&mut band, row, columns, index as f32 * pitch + 0.4 * spare, height, frame);
    }
    band
}

/// The size of a picture that stands beside its words, unless the page is too narrow for both.
/// A book's example takes the whole width, so that its pencil marks can be read.
pub(super) fn size_beside(plate: &Plate, per_page: usize, scale: f32, frame: &Frame) -> Option<Point> {
    let widest = frame.width - GAP - NARROWEST_COLUMN * frame.fonts.body.size;
    let share = height_beside(per_page, frame);
    let is_roomy = fitted(plate, (widest, share)).1 >= 0.75 * fitted(plate, (frame.width, share)).1
        || widest > 0.68 * frame.width;
    (is_roomy && !frame.is_bound).then(|| fitted(plate, (widest, capped(plate, share * scale, frame))))
}

/// A small page holds fewer plates, and not much smaller ones.
pub(super) fn height_beside(per_page: usize, frame: &Frame) -> f32 {
    ((frame.height.max(600.0) - 50.0) / per_page as f32 - GAP).min(300.0)
}

/// Gives also the words that found no room within `tallest`, to go on below at full width.
pub(super) fn beside<'a>(
    plate: &'a Plate,
    size: Point,
    lines: usize,
    tallest: f32,
    frame: &Frame,
) -> (Band<'a>, String) {
    let (mut band, x, body) = (Band::new(frame.width, 2.0), size.0 + GAP, frame.fonts.body);
    band.anchors.extend(plate.anchor);
    band.pictures.push((&plate.picture, (0.0, 0.0), size));
    band.write(x, frame.width - x, &plate.label, frame.fonts.label);
    let mut rest = vec![];
    for paragraph in plate.words.lines() {
        let room = if rest.is_empty() { (tallest - band.scene.height) / body.line_height() } else { 0.0 };
        let (shown, left_over) = body.split_after(paragraph, frame.width - x, room as usize);
        rest.extend(Some(left_over).filter(|words| !words.is_empty()));
        band.skip(if shown.is_empty() { 0.0 } else { 4.0 });
        band.write(x, frame.width - x, shown, body);
    }
    if lines > 0 && rest.is_empty() {
        let to_the_foot = ((size.1 - band.scene.height) / WRITING_LINE) as usize;
        writing_lines(&mut band, x, lines.max(to_the_foot));
    }
    band.scene.height = band.scene.height.max(size.1) + if rest.is_empty() { GAP } else { 2.0 };
    (band, rest.join("\n"))
}

/// A picture with no caption, in the middle of the page's width.
pub(super) fn alone<'a>(plate: &'a Plate, height: f32, frame: &Frame) -> Band<'a> {
    let size = fitted(plate, (frame.width, capped(plate, height, frame)));
    let mut band = Band::new(frame.width, size.1 + GAP / 2.0);
    band.anchors.extend(plate.anchor);
    band.pictures.push((&plate.picture, (0.0, 0.0), (frame.width, size.1)));
    band
}
