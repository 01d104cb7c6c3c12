//! Where everything stands on a slide. PDF and HTML are both drawn from this.

use itertools::Itertools;

use super::{Slide, Slides};
use crate::present::Picture;
use crate::present::handout::Plate;
use crate::present::render::{Colour, Font, Paint, Point, Scene};

const WIDTH: f32 = 960.0;
const HEIGHT: f32 = 540.0;
const MARGIN: f32 = 40.0;
const SPAN: f32 = WIDTH - 2.0 * MARGIN;
const RULE: f32 = 70.0;
const TOP: f32 = 84.0;
const ROOM: f32 = 420.0;
const GAP: f32 = 28.0;
/// The largest type that fits is used. What does not fit in the last goes on to another slide.
const SIZES: [f32; 5] = [28.0, 25.0, 22.0, 20.0, 18.0];
const CAPTION: Font = Font::new(18.0).centred();
const MARGINAL: Font = Font::new(13.0).coloured(Colour::GREY);
/// A few cells are not blown up to fill a slide.
const MOST_ENLARGED: f32 = 2.4;

/// One slide, laid out.
#[derive(Default)]
pub(crate) struct Setting<'a> {
    pub bookmark: Option<&'a str>,
    /// The heading is the first.
    pub texts: Vec<Text>,
    /// Each with its corner and its size.
    pub pictures: Vec<(&'a Picture, Point, Point)>,
    pub is_ruled: bool,
}

pub(crate) struct Text {
    pub at: Point,
    pub width: f32,
    pub font: Font,
    pub words: String,
}

impl Setting<'_> {
    fn write(&mut self, at: Point, width: f32, words: &str, font: Font) {
        self.texts.extend((!words.is_empty()).then(|| Text { at, width, font, words: words.into() }));
    }

    pub fn scene(&self) -> Scene {
        let (mut page, mut band) = (Scene::new(WIDTH, HEIGHT), Scene::new(WIDTH, HEIGHT));
        if self.is_ruled {
            band.line(&[(MARGIN, RULE), (WIDTH - MARGIN, RULE)], Paint::line(Colour::BLUE, 2.0));
        }
        for &Text { at: (x, mut y), width, font, ref words } in &self.texts {
            words.lines().for_each(|line| y += band.paragraph((x, y), width, line, font) + space(font));
        }
        self.pictures.iter().for_each(|&(picture, at, size)| _ = band.fit(picture.scene(), at, size));
        page.place(band, (0.0, 0.0), 1.0);
        page
    }
}

/// Between two paragraphs.
fn space(font: Font) -> f32 {
    0.5 * font.size
}

fn height(words: &str, width: f32, font: Font) -> f32 {
    let paragraphs = words.lines().map(|line| font.wrap(line, width).len() as f32 * font.line_height());
    paragraphs.reduce(|above, next| above + space(font) + next).unwrap_or(0.0)
}

/// The type for some words in a frame, and the share of them for each slide.
fn shared(words: &str, (width, room): Point, sizes: &[f32]) -> (Font, Vec<String>) {
    // A browser's font may be a little wider.
    let (width, fonts) = (0.97 * width, sizes.iter().copied().map(Font::new));
    let font = fonts.find_or_last(|&font| height(words, width, font) <= room).unwrap_or(CAPTION);
    let (mut shares, mut used) = (vec![String::new()], 0.0);
    for mut rest in words.lines() {
        while !rest.is_empty() {
            let needed = height(rest, width, font);
            if used > 0.0 && used + needed > room {
                shares.push(String::new());
                used = 0.0;
            }
            let shown;
            (shown, rest) = font.split_after(rest, width, ((room / font.line_height()) as usize).max(1));
            shares.iter_mut().last().into_iter().for_each(|share| share.extend([shown, "\n"]));
            used += needed + space(font);
        }
    }
    (font, shares)
}

fn fitted(plate: &Plate, (width, height): Point) -> Point {
    let scale = (width / plate.size.0).min(height / plate.size.1).min(MOST_ENLARGED);
    (plate.size.0 * scale, plate.size.1 * scale)
}

pub(super) fn of(deck: &Slides) -> Vec<Setting<'_>> {
    let (mut settings, mut title) = (vec![], "");
    for slide in &deck.slides {
        title = if slide.is_title { &slide.heading } else { title };
        let own = match &slide.plates[..] {
            _ if slide.is_title => opening(slide),
            _ if !slide.rows.is_empty() => table(slide),
            [] => column(slide, &slide.words, None),
            [only] => column(slide, [&slide.words[..], &only.words].join("\n").trim(), Some(only)),
            _ => row(slide),
        };
        for mut setting in own {
            if setting.is_ruled {
                let (y, number) = (HEIGHT - 30.0, (settings.len() + 1).to_string());
                setting.write((MARGIN, y), 0.8 * SPAN, &MARGINAL.shortened(title, 0.75 * SPAN), MARGINAL);
                setting.write((WIDTH - MARGIN - 60.0, y), 60.0, &number, MARGINAL.right());
            }
            settings.push(setting);
        }
    }
    settings
}

fn headed<'a>(slide: &Slide) -> Setting<'a> {
    let (mut setting, usual) = (Setting { is_ruled: true, ..Setting::default() }, Font::new(28.0).bold());
    let (clock, width) = (Font { size: 16.0, ..MARGINAL.right() }, SPAN - 150.0);
    let font =
        Font { size: (usual.size * 0.96 * width / usual.width(&slide.heading)).clamp(18.0, 28.0), ..usual };
    setting.write(
        (MARGIN, RULE - 6.0 - font.line_height()),
        width,
        &font.shortened(&slide.heading, 0.97 * width),
        font,
    );
    setting.write((MARGIN + width, RULE - 32.0), 150.0, &clock.shortened(&slide.time, 145.0), clock);
    setting
}

fn opening(slide: &Slide) -> Vec<Setting<'_>> {
    let (font, title) = shared(&slide.heading, (0.85 * SPAN, 140.0), &[48.0, 36.0, 28.0]);
    let (body, words) = shared(&slide.words, (0.85 * SPAN, 220.0), &SIZES[1..]);
    let (font, mut first) =
        (font.bold().centred(), Setting { bookmark: Some(&slide.heading), ..Setting::default() });
    first.write(
        (MARGIN, 250.0 - height(&title[0], SPAN, font)),
        SPAN,
        &title[0],
        font.coloured(Colour::BLUE),
    );
    first.write((MARGIN + 0.075 * SPAN, 275.0), 0.85 * SPAN, &words[0], body.centred());
    let rest = words[1..].iter().flat_map(|words| column(slide, words, None));
    [first].into_iter().chain(rest).collect()
}

/// Words beside a picture, which stays while they go on.
fn column<'a>(slide: &Slide, words: &str, plate: Option<&'a Plate>) -> Vec<Setting<'a>> {
    let share = |plate: &Plate| match plate.size.0 > 1.9 * plate.size.1 {
        _ if words.is_empty() => 1.0,
        true => 0.42,
        false => 0.6,
    };
    let size = plate.map(|plate| fitted(plate, (share(plate) * SPAN, ROOM)));
    let indent = size.map_or(0.0, |size| size.0 + GAP);
    let (font, shares) = shared(words, (SPAN - indent, ROOM), &SIZES);
    let set = |share: &String| {
        let (mut setting, spare) = (headed(slide), ROOM - height(share, 0.97 * (SPAN - indent), font));
        setting.write((MARGIN + indent, TOP + 0.4 * spare.max(0.0)), SPAN - indent, share, font);
        if let Some((plate, size)) = plate.zip(size) {
            let x = if words.is_empty() { (WIDTH - size.0) / 2.0 } else { MARGIN };
            setting.pictures.push((&plate.picture, (x, TOP + 0.4 * (ROOM - size.1)), size));
        }
        setting
    };
    shares.iter().map(set).collect()
}

/// Words above a row of pictures.
fn row(slide: &Slide) -> Vec<Setting<'_>> {
    let pitch = SPAN / slide.plates.len() as f32;
    let below =
        slide.plates.iter().map(|plate| height(&plate.words, pitch - GAP, CAPTION)).fold(0.0, f32::max);
    let (font, shares) = shared(&slide.words, (SPAN, (0.55 * ROOM - below).max(60.0)), &SIZES[1..]);
    let set = |share: &String| {
        let (mut setting, above) = (headed(slide), height(share, 0.97 * SPAN, font) + GAP / 2.0);
        setting.write((MARGIN, TOP), SPAN, share, font);
        let frame = (pitch - GAP, (ROOM - above - below - 6.0).max(1.0));
        let tallest = slide.plates.iter().map(|plate| fitted(plate, frame).1).fold(0.0, f32::max);
        let y = TOP + above + 0.4 * (frame.1 - tallest);
        for (index, plate) in slide.plates.iter().enumerate() {
            let (x, size) = (MARGIN + index as f32 * pitch, fitted(plate, frame));
            setting.pictures.push((
                &plate.picture,
                (x + (pitch - size.0) / 2.0, y + (tallest - size.1) / 2.0),
                size,
            ));
            setting.write((x + GAP / 2.0, y + tallest + 6.0), pitch - GAP, &plate.words, CAPTION);
        }
        setting
    };
    shares.iter().map(set).collect()
}

fn table(slide: &Slide) -> Vec<Setting<'_>> {
    let indent = |font: Font| {
        slide.rows.iter().map(|[label, _]| font.bold().width(label) + GAP).fold(0.0, f32::max).min(0.4 * SPAN)
    };
    let pitch = |[label, words]: &[String; 2], font: Font, indent: f32| {
        let label = height(label, indent - GAP / 2.0, font.bold());
        height(words, 0.97 * (SPAN - indent), font).max(label) + 0.4 * font.size
    };
    let fits = |&font: &Font| {
        let indent = indent(font);
        slide.rows.iter().map(|row| pitch(row, font, indent)).sum::<f32>() <= ROOM
    };
    let font = SIZES[1..].iter().copied().map(Font::new).find(fits).unwrap_or(Font::new(CAPTION.size));
    let (indent, mut settings, mut setting, mut y) = (indent(font), vec![], headed(slide), TOP);
    for row in &slide.rows {
        if y > TOP && y + pitch(row, font, indent) > TOP + ROOM {
            settings.push(std::mem::replace(&mut setting, headed(slide)));
            y = TOP;
        }
        setting.write((MARGIN, y), indent - GAP / 2.0, &row[0], font.bold());
        setting.write((MARGIN + indent, y), SPAN - indent, &row[1], font);
        y += pitch(row, font, indent);
    }
    settings.push(setting);
    settings
}
