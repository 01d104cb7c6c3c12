//! The room on a page, and the type that goes in it.

use crate::messages::Language;
use crate::present::Paper;
use crate::present::handout::{Handout, Print};
use crate::present::render::{Colour, Font};

/// Between two things, one under the other.
pub(super) const GAP: f32 = 14.0;

#[derive(Clone, Copy)]
pub(super) struct Lettering {
    pub title: Font,
    pub heading: Font,
    pub label: Font,
    pub body: Font,
    pub note: Font,
    pub small: Font,
}

impl Lettering {
    fn of(print: Print) -> Self {
        let [title, heading, label, body, note, small] = match print {
            Print::Usual => [19.0, 13.0, 10.5, 10.0, 8.5, 7.5],
            Print::Large => [24.0, 19.0, 17.0, 16.0, 16.0, 16.0],
        }
        .map(Font::new);
        Self {
            title: title.bold(),
            heading: heading.bold(),
            label: label.bold(),
            body,
            note,
            small: small.coloured(Colour::GREY),
        }
    }
}

/// The part of a page inside its margins.
#[derive(Clone, Copy)]
pub(super) struct Frame {
    pub width: f32,
    pub height: f32,
    pub top: f32,
    /// The margin away from the spine, and what the other has besides.
    outer: f32,
    gutter: f32,
    pub is_bound: bool,
    pub fonts: Lettering,
    pub language: Language,
}

impl Frame {
    pub fn new(handout: &Handout, print: Print, paper: Paper) -> Self {
        let (fonts, is_bound) = (Lettering::of(print), handout.binding.is_some());
        let outer = (paper.width * 0.085).clamp(30.0, 46.0);
        let gutter = handout.binding.as_ref().map_or(0.0, |binding| binding.gutter);
        // A running head or a page number stands between the text and what a printer cannot reach.
        let furnished = 36.0 + 2.0 * fonts.small.size;
        let top = if is_bound { furnished } else { outer };
        let (width, height) = (paper.width - 2.0 * outer - gutter, paper.height - top - furnished);
        Self { width, height, top, outer, gutter, is_bound, fonts, language: handout.language }
    }

    /// Where the text starts on a page, counted from 1. Odd pages are on the right.
    pub fn left(&self, page: usize) -> f32 {
        self.outer + if page % 2 == 1 { self.gutter } else { 0.0 }
    }

    /// The distance between two columns of plates.
    pub fn alley(&self) -> f32 {
        (self.width * 0.045).min(22.0)
    }

    pub fn column_width(&self, columns: usize) -> f32 {
        (self.width + self.alley()) / columns as f32 - self.alley()
    }
}
