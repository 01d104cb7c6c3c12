//! HTML files that need no network. The templates beside this file escape every value that is not
//! marked `safe`, and only pictures and our own styles and script are.

pub(super) mod grades;

use std::fmt;

use askama::Template;

use super::handout::{Anchor, Block, Handout, Part, Plate, Print, Role};
use super::slides::{Setting, Slides, Text};
use super::walkthrough::{Screen, Walkthrough};
use crate::message;
use crate::messages::Language;

/// Escapes with named entities, as the pictures do. askama.toml names it.
#[derive(Clone, Copy)]
pub(crate) struct Entities;

impl askama::filters::Escaper for Entities {
    fn write_escaped_str<W: fmt::Write>(&self, mut out: W, text: &str) -> fmt::Result {
        out.write_str(&quick_xml::escape::escape(text))
    }
}

#[derive(Template)]
#[template(path = "handout.html", whitespace = "suppress")]
struct HandoutPage<'a> {
    handout: &'a Handout,
}

#[derive(Template)]
#[template(path = "walkthrough.html", whitespace = "suppress")]
struct SolvePage {
    title: String,
    screens: Vec<Screen>,
    language: Language,
}

#[derive(Template)]
#[template(path = "slides.html", whitespace = "suppress")]
struct SlidesPage<'a> {
    deck: &'a Slides,
    settings: Vec<Setting<'a>>,
}

/// Without its script, and in print, it shows every slide; with it, one at a time.
pub(super) fn slides(deck: &Slides) -> String {
    SlidesPage { deck, settings: deck.settings() }.to_string()
}

impl HandoutPage<'_> {
    fn said(&self, id: &'static str) -> String {
        message!(id).in_language(self.handout.language)
    }

    fn link(&self, to: &Anchor) -> String {
        message!("see-place", sort = to.parts().0).in_language(self.handout.language)
    }
}

impl Text {
    /// As custom properties, which the style sheet scales to the window.
    fn style(&self) -> String {
        let Self { at: (x, y), width, font, .. } = self;
        let align = ["start", "center", "right"][(2.0 * font.align.share()) as usize];
        let (size, colour, weight) = (font.size, font.colour.0, if font.bold { 700 } else { 400 });
        format!(
            "--x:{x:.0};--y:{y:.0};--width:{width:.0};--size:{size:.1};\
             color:#{colour:06x};font-weight:{weight};text-align:{align}"
        )
    }
}

impl Anchor {
    fn id(&self) -> String {
        format!("{}-{}", self.parts().0, self.parts().1)
    }
}

impl Part {
    fn classes(&self) -> [&'static str; 2] {
        let role = match self.role {
            Role::Cover => "cover",
            Role::Imprint => "imprint",
            Role::Text | Role::Sequel | Role::Chapter => "text",
        };
        [role, if self.print == Print::Large { "large" } else { "usual" }]
    }

    fn shows_title(&self) -> bool {
        !self.title.is_empty() && !matches!(self.role, Role::Sequel | Role::Imprint)
    }
}

/// It prints on either paper.
pub(super) fn handout(handout: &Handout) -> String {
    HandoutPage { handout }.to_string()
}

/// Without its script, and in print, it shows every step; with it, one at a time.
pub(super) fn solves(solves: &[Walkthrough]) -> String {
    let title = solves.first().map(Walkthrough::title).unwrap_or_default();
    let language = solves.first().map(Walkthrough::language).unwrap_or_default();
    SolvePage { title, language, screens: solves.iter().flat_map(Walkthrough::screens).collect() }.to_string()
}

/// The columns of a sheet, and the height of each of its plates.
fn sheet_shape(plates: &[Plate], per_page: usize) -> (usize, f32) {
    let columns = match plates.first().map_or(1.0, |plate| plate.size.0 / plate.size.1) {
        2.0.. => 1,
        ..0.4 => per_page,
        _ => [1, 1, 2, 2, 2, 2].get(per_page - 1).copied().unwrap_or((per_page * 4 / 5).isqrt().max(3)),
    };
    (columns, (540.0 / per_page.div_ceil(columns) as f32 - 36.0).min(460.0))
}

impl Plate {
    /// In whole points.
    fn width_at(&self, height: &f32) -> f32 {
        (height * self.size.0 / self.size.1).round()
    }

    fn width_beside(&self, per_page: &usize) -> f32 {
        self.width_at(&(600.0 / *per_page as f32))
    }
}
