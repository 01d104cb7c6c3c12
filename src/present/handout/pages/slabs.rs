//! Cuts a part into slabs: the pieces that no page break may pass through.

use super::band::Band;
use super::frame::{Frame, GAP};
use super::{plates, words};
use crate::present::handout::{Anchor, Block, Part, Plate, Role};
use crate::present::render::Font;

/// A paragraph of more lines than this may run over a page, but leaves at least two on each side.
const SHORT_PARAGRAPH: usize = 5;

pub(super) struct Slab<'a> {
    pub content: Content<'a>,
    /// A heading or an instruction stays with what follows.
    pub stays_with_next: bool,
    /// Whether its sentence or its paragraph goes on in the next.
    pub goes_on: bool,
    /// Whether spare room may be left above it.
    pub is_airy: bool,
}

pub(super) enum Content<'a> {
    Fixed(Band<'a>),
    /// It grows and shrinks with the scale that it is given, to fill its page.
    Elastic(Box<dyn Fn(f32) -> Band<'a> + 'a>),
    /// It takes the rest of its page.
    Sheet(&'a [Plate]),
}

impl<'a> Slab<'a> {
    /// A sheet alone heeds the `room` that is left.
    pub fn band(&self, scale: f32, room: f32, frame: &Frame) -> Band<'a> {
        match &self.content {
            Content::Fixed(band) => band.clone(),
            Content::Elastic(set) => set(scale),
            Content::Sheet(plates) => plates::sheet(plates, room, frame),
        }
    }
}

struct Cutter<'a> {
    frame: Frame,
    slabs: Vec<Slab<'a>>,
}

pub(super) fn of<'a>(part: &'a Part, frame: Frame) -> Vec<Slab<'a>> {
    let mut cutter = Cutter { frame, slabs: vec![] };
    cutter.add(Content::Fixed(words::title(part, &frame)), false).stays_with_next = true;
    let (heading, body) = match part.role {
        Role::Cover => (frame.fonts.heading.centred(), Font { bold: false, ..frame.fonts.heading.centred() }),
        Role::Imprint => (frame.fonts.note.bold(), frame.fonts.note),
        Role::Text | Role::Sequel | Role::Chapter => (frame.fonts.heading, frame.fonts.body),
    };
    for (index, block) in part.blocks.iter().enumerate() {
        let introduces =
            !matches!(part.blocks.get(index + 1), None | Some(Block::Heading(_) | Block::Paragraph(_)));
        match block {
            Block::Heading(text) => {
                cutter.add(Content::Fixed(Band::new(frame.width, 3.0)), true).stays_with_next = true;
                cutter.text(text, heading, true);
            }
            Block::Paragraph(text) => cutter.text(text, body, introduces),
            Block::Instruction { tool, text } => {
                cutter.add(Content::Fixed(words::instruction(tool, text, &frame)), false).stays_with_next =
                    true;
            }
            Block::Legend(entries) => {
                cutter.add(Content::Fixed(words::legend(entries, &frame)), false).stays_with_next = true;
            }
            &Block::Lines(count) => cutter.lines(count),
            Block::List(items) => {
                let is_question = matches!(part.blocks.get(index + 1), Some(Block::Lines(_)));
                for (index, band) in words::list(items, &frame).into_iter().enumerate() {
                    let is_contents = matches!(items[index].reference, Some(Anchor::Part(_)));
                    cutter.add(Content::Fixed(band), is_contents).stays_with_next =
                        is_question || index + 2 == items.len() && !is_contents;
                }
            }
            Block::Table { entries, columns } => {
                let columns = (*columns as f32 * frame.width / 500.0).round().max(1.0) as usize;
                // On small paper a table is longer than a page.
                let is_long = words::table(entries, columns, &frame, 1.0).scene.height > 0.7 * frame.height;
                for piece in entries.chunks(if is_long { columns } else { entries.len().max(1) }) {
                    cutter.elastic(move |scale| words::table(piece, columns, &frame, scale)).is_airy = false;
                }
            }
            &Block::Rows { ref plates, columns, height } => {
                if plates.len() == columns && columns <= 4 {
                    cutter.elastic(move |scale| plates::row_or_two(plates, height * scale, &frame));
                    continue;
                }
                for row in plates.chunks(columns) {
                    cutter.elastic(move |scale| plates::row(row, columns, height * scale, &frame));
                }
            }
            &Block::Sheet { ref plates, per_page } => {
                plates.chunks(per_page).for_each(|page| _ = cutter.add(Content::Sheet(page), false));
            }
            Block::Beside { plate, lines, per_page } => cutter.beside(plate, *lines, *per_page),
        }
    }
    cutter.slabs
}

impl<'a> Cutter<'a> {
    fn add(&mut self, content: Content<'a>, is_airy: bool) -> &mut Slab<'a> {
        self.slabs.push_mut(Slab { content, stays_with_next: false, goes_on: false, is_airy })
    }

    fn elastic(&mut self, set: impl Fn(f32) -> Band<'a> + 'a) -> &mut Slab<'a> {
        self.add(Content::Elastic(Box::new(set)), true)
    }

    fn text(&mut self, text: &str, font: Font, introduces: bool) {
        let (width, lines) = (self.frame.width, font.wrap(text, self.frame.width));
        for (line, number) in lines.iter().zip(1..) {
            let (mut band, is_last) = (Band::new(width, font.line_height()), number == lines.len());
            band.scene.text((width * font.align.share(), font.size), line, font);
            band.skip(if !is_last {
                0.0
            } else if font.bold {
                5.0
            } else {
                0.7 * font.size
            });
            let is_tied = lines.len() <= SHORT_PARAGRAPH || number == 1 || number + 1 == lines.len();
            let slab = self.add(Content::Fixed(band), false);
            (slab.stays_with_next, slab.goes_on) = (if is_last { introduces } else { is_tied }, !is_last);
        }
    }

    fn lines(&mut self, count: usize) {
        let width = self.frame.width;
        let set = move |scale: f32| {
            let mut band = Band::new(width, 0.0);
            words::writing_lines(&mut band, 0.0, (count as f32 * scale.max(1.0).powf(1.5)).round() as usize);
            band.skip(GAP);
            band
        };
        self.elastic(set).is_airy = false;
    }

    fn beside(&mut self, plate: &'a Plate, lines: usize, per_page: usize) {
        let frame = self.frame;
        let Some(usual) = plates::size_beside(plate, per_page, 1.0, &frame) else {
            return self.stacked(plate, lines, per_page);
        };
        let whole = move |scale: f32| {
            let size = plates::size_beside(plate, per_page, scale, &frame).unwrap_or(usual);
            plates::beside(plate, size, lines, f32::MAX, &frame).0
        };
        if whole(1.0).scene.height < (usual.1 + 120.0).min(0.8 * frame.height) {
            self.elastic(whole);
            return;
        }
        let (band, rest) = plates::beside(plate, usual, 0, usual.1 + frame.fonts.body.size, &frame);
        self.add(Content::Fixed(band), true);
        self.below(&rest, lines);
    }

    /// The picture above its words.
    fn stacked(&mut self, plate: &'a Plate, lines: usize, per_page: usize) {
        let frame = self.frame;
        self.text(&plate.label, frame.fonts.label, true);
        let set =
            move |scale: f32| plates::alone(plate, plates::height_beside(per_page, &frame) * scale, &frame);
        self.elastic(set).stays_with_next = !plate.words.is_empty();
        self.below(&plate.words, lines);
    }

    fn below(&mut self, words: &str, lines: usize) {
        self.text(words, self.frame.fonts.body, lines > 0);
        if lines > 0 {
            self.lines(lines.min(3));
        }
    }
}
