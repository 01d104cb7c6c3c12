//! A handout on sheets of paper.

use itertools::Itertools;

use super::{Block, Handout, Plate};
use crate::jobs::grade::Level;
use crate::message;
use crate::present::DocumentError;
use crate::present::render::pdf::{self, Paper};
use crate::present::render::{Colour, Font, Paint, Point, Scene};

const MARGIN: f32 = 46.0;
const FOOT: f32 = 54.0;
const GAP: f32 = 14.0;
const GUTTER: f32 = 22.0;
/// Wide enough for a child's handwriting.
const WRITING_LINE: f32 = 26.0;
/// A larger picture would leave its words too narrow a column.
const TALLEST_BESIDE: f32 = 292.0;
const CAPTION_HEIGHT: f32 = 18.0;
const TITLE: Font = Font::new(19.0).bold();
const HEADING: Font = Font::new(13.0).bold();
const LABEL: Font = Font::new(10.5).bold();
const BODY: Font = Font::new(10.0);
const NOTE: Font = Font::new(8.5);
const ENTRY: Font = Font::new(7.5);
const SMALL: Font = Font::new(7.5).coloured(Colour::GREY);

pub(crate) fn pdf(handout: &Handout, paper: Paper) -> Result<Vec<u8>, DocumentError> {
    check_characters(handout)?;
    let mut flow = Flow::through(handout, paper, vec![0; handout.blocks.len()]);
    if handout.blocks.iter().any(|block| matches!(block, Block::Contents)) {
        flow = Flow::through(handout, paper, flow.starts);
    }
    let count = flow.pages.len();
    for (index, page) in flow.pages.iter_mut().enumerate() {
        let y = page.height - 30.0;
        page.text((MARGIN, y), &shortened(&handout.title, SMALL, flow.width - 90.0), SMALL);
        page.text(
            (MARGIN + flow.width, y),
            &message!("sheet-page", number = index + 1, count).to_string(),
            SMALL.right(),
        );
    }
    let bookmarks = handout.titles_from(0).map(|(block, text)| (text, flow.starts[block] - 1)).collect_vec();
    pdf::document(&handout.title, &flow.pages, &bookmarks)
}

/// Refuses a teacher's words that would print as empty boxes.
fn check_characters(handout: &Handout) -> Result<(), DocumentError> {
    let own = handout.blocks.iter().flat_map(|block| match block {
        Block::Title { text, name_line } => [Some(text), name_line.as_ref()],
        Block::Heading(text) | Block::Paragraph(text) => [Some(text), None],
        _ => [None, None],
    });
    let captions = handout.plates().flat_map(|plate| [&plate.label, &plate.id, &plate.words]);
    match pdf::missing_characters(&own.flatten().chain(captions).join("")) {
        missing if missing.is_empty() => Ok(()),
        missing => Err(DocumentError::MissingCharacters(missing)),
    }
}

struct Flow {
    paper: Paper,
    pages: Vec<Scene>,
    /// The page on which each block starts.
    starts: Vec<usize>,
    width: f32,
    bottom: f32,
    y: f32,
}

impl Flow {
    fn through(handout: &Handout, paper: Paper, starts: Vec<usize>) -> Self {
        let page = paper.page();
        let (width, bottom) = (page.width - 2.0 * MARGIN, page.height - FOOT);
        let mut flow = Self { paper, pages: vec![page], starts, width, bottom, y: MARGIN };
        for (index, block) in handout.blocks.iter().enumerate() {
            flow.need(flow.least_height(&handout.blocks[index..]));
            flow.starts[index] = flow.pages.len();
            match block {
                Block::Title { text, name_line } => flow.title(text, name_line.as_deref()),
                Block::Contents => handout.titles_from(index).for_each(|(at, text)| flow.entry(text, at)),
                Block::Heading(text) => {
                    flow.y += if flow.y > MARGIN { 4.0 } else { 0.0 };
                    flow.text(text, HEADING, 5.0);
                }
                Block::Paragraph(text) => flow.text(text, BODY, 8.0),
                Block::Lines(count) => flow.lines(MARGIN, *count),
                Block::Table { entries, columns } => {
                    let (table, y) = (flow.table(entries, *columns), flow.y);
                    flow.y += table.height + 2.0;
                    flow.page().place(table, (MARGIN, y), 1.0);
                }
                Block::Rows { plates, columns, height } => {
                    plates.chunks(*columns).for_each(|row| flow.row(row, *columns, *height));
                }
                Block::Sheet { plates, per_page } => flow.sheet(plates, *per_page),
                Block::Beside { plate, lines, per_page } => flow.beside(plate, *lines, *per_page),
            }
        }
        flow
    }

    /// How much of these blocks must share a page: a heading or an instruction stays with what follows.
    fn least_height(&self, blocks: &[Block]) -> f32 {
        let with_next = |own: f32| match blocks.get(1) {
            None | Some(Block::Title { .. } | Block::Heading(_)) => own,
            Some(Block::Paragraph(_)) if matches!(blocks[0], Block::Paragraph(_)) => own,
            Some(_) => own + self.least_height(&blocks[1..]),
        };
        match &blocks[0] {
            Block::Title { .. } => f32::INFINITY,
            Block::Contents => 0.0,
            Block::Heading(text) => with_next(height_of(text, HEADING, self.width) + 9.0),
            Block::Paragraph(text) => match height_of(text, BODY, self.width) {
                long if long > 100.0 => 3.0 * BODY.line_height(),
                short => with_next(short + 8.0),
            },
            Block::Lines(count) => *count as f32 * WRITING_LINE,
            Block::Table { entries, columns } => self.table(entries, *columns).height,
            Block::Rows { plates, columns, height } => {
                self.row_height(&plates[..plates.len().min(*columns)], *columns, *height)
            }
            Block::Sheet { .. } => 0.5 * (self.bottom - MARGIN),
            Block::Beside { plate, per_page, .. } => self.size_beside(plate, *per_page).1,
        }
    }

    fn page(&mut self) -> &mut Scene {
        let last = self.pages.len() - 1;
        &mut self.pages[last]
    }

    /// Turns the page unless this much room is left.
    fn need(&mut self, height: f32) {
        if self.y + height > self.bottom + 0.5 && self.y > MARGIN {
            self.pages.push(self.paper.page());
            self.y = MARGIN;
        }
    }

    fn text_line(&mut self, x: f32, line: &str, font: Font) {
        self.need(font.line_height());
        let at = (x, self.y + font.size);
        self.page().text(at, line, font);
        self.y += font.line_height();
    }

    fn text(&mut self, text: &str, font: Font, space_after: f32) {
        font.wrap(text, self.width).iter().for_each(|line| self.text_line(MARGIN, line, font));
        self.y += space_after;
    }

    fn rule(&mut self, [from, to]: [f32; 2], paint: Paint) {
        let y = self.y;
        self.page().line(&[(from, y), (to, y)], paint);
    }

    fn title(&mut self, text: &str, name_line: Option<&str>) {
        let (right, y) = (MARGIN + self.width, self.y + 10.0);
        if let Some(name) = name_line {
            let date = right - 140.0;
            self.page().text((MARGIN, y), &message!("sheet-name").to_string(), BODY);
            self.page().text((MARGIN + 40.0, y), &shortened(name, LABEL, date - MARGIN - 60.0), LABEL);
            self.page().text((date, y), &message!("sheet-date").to_string(), BODY);
            self.y = y + 3.0;
            self.rule([MARGIN + 35.0, date - 16.0], Paint::line(Colour::GREY, 0.6));
            self.rule([date + 30.0, right], Paint::line(Colour::GREY, 0.6));
            self.y += GAP;
        }
        self.text(text, TITLE, 3.0);
        self.rule([MARGIN, right], Paint::line(Colour::INK, 1.2));
        self.y += 9.0;
    }

    fn entry(&mut self, text: &str, block: usize) {
        self.need(BODY.line_height());
        let (at, number) = ((MARGIN + self.width, self.y + BODY.size), self.starts[block].to_string());
        self.page().text(at, &number, BODY.right());
        self.text(&shortened(text, BODY, self.width - 40.0), BODY, 2.0);
        self.rule([MARGIN, at.0], Paint::line(Colour::SHADE, 0.5));
        self.y += 3.0;
    }

    fn lines(&mut self, from: f32, count: usize) {
        for _ in 0..count {
            self.need(WRITING_LINE);
            self.y += WRITING_LINE;
            self.rule([from, MARGIN + self.width], Paint::line(Colour::RULE, 0.6));
        }
        self.y += GAP;
    }

    fn column_width(&self, columns: usize) -> f32 {
        (self.width + GUTTER) / columns as f32 - GUTTER
    }

    fn table(&self, entries: &[[String; 2]], columns: usize) -> Scene {
        const INDENT: f32 = 18.0;
        let (mut table, width) = (Scene::new(self.width, 0.0), self.column_width(columns) + GUTTER / 2.0);
        for (column, entries) in entries.chunks(entries.len().div_ceil(columns).max(1)).enumerate() {
            let (x, mut y) = (column as f32 * (width + GUTTER / 2.0), 0.0);
            for [heading, entry] in entries {
                table.text((x + INDENT - 5.0, y + ENTRY.size), heading, ENTRY.bold().right());
                y += table.paragraph((x + INDENT, y), width - INDENT, entry, ENTRY);
            }
            table.height = table.height.max(y);
        }
        table
    }

    fn row_height(&self, row: &[Plate], columns: usize, height: f32) -> f32 {
        let width = self.column_width(columns);
        let whole = |plate| fitted(plate, (width, height)).1 + trimmings(plate, width);
        row.iter().map(whole).fold(0.0, f32::max)
    }

    fn row(&mut self, row: &[Plate], columns: usize, height: f32) {
        let (width, whole) = (self.column_width(columns), self.row_height(row, columns, height));
        self.need(whole);
        for (column, plate) in row.iter().enumerate() {
            let at = (MARGIN + column as f32 * (width + GUTTER), self.y);
            draw_plate(self.page(), plate, at, (width, height));
        }
        self.y += whole + GAP;
    }

    fn sheet(&mut self, plates: &[Plate], per_page: usize) {
        let room = self.bottom - self.y + GAP;
        let height = |columns: usize| {
            let width = self.column_width(columns);
            let around = plates.iter().map(|plate| trimmings(plate, width)).fold(0.0, f32::max);
            (room / per_page.div_ceil(columns) as f32 - GAP - around).clamp(1.0, width)
        };
        let columns =
            (1..=per_page.min(4)).rev().max_by(|&a, &b| height(a).total_cmp(&height(b))).unwrap_or(1);
        let (height, pitch) = (height(columns), room / per_page.div_ceil(columns) as f32);
        for (index, page) in plates.chunks(per_page).enumerate() {
            self.need(if index > 0 { f32::INFINITY } else { 0.0 });
            for row in page.chunks(columns) {
                let top = self.y;
                self.row(row, columns, height);
                self.y = self.y.max(top + pitch.min(height + 70.0));
            }
        }
    }

    fn size_beside(&self, plate: &Plate, per_page: usize) -> Point {
        let share = (self.bottom - MARGIN - 40.0) / per_page as f32 - GAP;
        fitted(plate, (0.68 * self.width, share.min(TALLEST_BESIDE)))
    }

    /// Words that outrun the picture go on below it at full width, and over the page.
    fn beside(&mut self, plate: &Plate, lines: usize, per_page: usize) {
        let size = self.size_beside(plate, per_page);

        let (top, page, x) = (self.y, self.pages.len(), MARGIN + size.0 + GAP);
        self.page().fit(plate.picture.scene(), (MARGIN, top), size);
        let (narrow, end) = (MARGIN + self.width - x, top + size.1);
        self.y += 2.0;
        LABEL.wrap(&plate.label, narrow).iter().for_each(|line| self.text_line(x, line, LABEL));
        for paragraph in plate.words.lines() {
            self.y += 4.0;
            let mut rest = BODY.wrap(paragraph, narrow).into_iter().peekable();
            while let Some(line) =
                rest.next_if(|_| self.pages.len() == page && self.y < end.min(self.bottom - GAP))
            {
                self.text_line(x, &line, BODY);
            }
            if rest.peek().is_some() {
                self.y = if self.pages.len() == page { self.y.max(end) } else { self.y };
                self.text(&rest.join(" "), BODY, 0.0);
            }
        }
        self.lines(x, lines);
        if self.pages.len() == page {
            self.y = self.y.max(end + GAP);
        }
    }
}

fn height_of(text: &str, font: Font, width: f32) -> f32 {
    font.wrap(text, width).len() as f32 * font.line_height()
}

fn shortened(text: &str, font: Font, width: f32) -> String {
    if font.width(text) <= width {
        return text.to_owned();
    }
    let fits = |used: &mut f32, character: char| {
        *used += font.width(character.encode_utf8(&mut [0; 4]));
        (*used <= width).then_some(character)
    };
    text.chars().scan(font.width("…"), fits).chain(['…']).collect()
}

fn fitted(plate: &Plate, (width, height): Point) -> Point {
    let scale = (width / plate.size.0).min(height / plate.size.1);
    (plate.size.0 * scale, plate.size.1 * scale)
}

/// The height of the caption above a plate and the words below it.
fn trimmings(plate: &Plate, width: f32) -> f32 {
    height_of(&plate.words, NOTE, width) + if plate.label.is_empty() { 2.0 } else { CAPTION_HEIGHT + 2.0 }
}

fn draw_plate(page: &mut Scene, plate: &Plate, (x, mut y): Point, frame: Point) {
    let size = fitted(plate, frame);
    if !plate.label.is_empty() {
        let span = size.0.max(frame.0.min(120.0)) - 4.0;
        let left = x + (frame.0 - span) / 2.0;
        let room = span - plate.level.map_or(0.0, |level| badge(page, level, (left + span, y + 1.0)) + 4.0);
        let label = shortened(&plate.label, LABEL, room);
        let taken = LABEL.width(&label) + 6.0;
        page.text((left, y + 11.5), &label, LABEL);
        // Ids differ at their ends, so a long one loses its start.
        let backwards = |text: &str| text.chars().rev().collect::<String>();
        let id = backwards(&shortened(&backwards(&plate.id), SMALL, (room - taken).max(0.0)));
        page.text((left + taken, y + 11.5), &id, SMALL);
        y += CAPTION_HEIGHT;
    }
    page.fit(plate.picture.scene(), (x, y), frame);
    page.paragraph((x, y + size.1 + 2.0), frame.0, &plate.words, NOTE.centred());
}

/// The level's name and a pip for each level up to it, from the top right. Gives its width.
fn badge(page: &mut Scene, level: Level, (right, y): Point) -> f32 {
    let (font, pips) = (Font::new(7.5), level as usize + 1);
    let width = font.width(level.id()) + 5.0 * pips as f32 + 13.0;
    page.rounded((right - width, y), (width, 13.0), 6.0, Paint::line(Colour::GREY, 0.7));
    page.text((right - width + 5.5, y + 9.2), level.id(), font);
    for pip in 0..pips {
        page.circle((right - 7.0 - 5.0 * pip as f32, y + 6.5), 1.8, Paint::fill(Colour::INK));
    }
    width
}
