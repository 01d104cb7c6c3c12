//! A strip across a page. Its pictures and page numbers are filled in last, since most strips are only measured.

use std::collections::HashMap;

use itertools::Itertools;

use crate::message;
use crate::messages::Language;
use crate::present::Picture;
use crate::present::handout::Anchor;
use crate::present::render::{Colour, Font, Paint, Point, Scene};

#[derive(Clone)]
pub(super) struct Band<'a> {
    /// Its height includes the space below it.
    pub scene: Scene,
    /// Each with the corner and the size of its frame.
    pub pictures: Vec<(&'a Picture, Point, Point)>,
    pub references: Vec<Reference<'a>>,
    pub anchors: Vec<Anchor>,
}

/// The pages of some anchors, on a baseline that ends at a point.
#[derive(Clone)]
pub(super) struct Reference<'a> {
    pub end: Point,
    pub room: f32,
    pub font: Font,
    pub to: &'a [Anchor],
}

impl Band<'_> {
    pub fn new(width: f32, height: f32) -> Self {
        Self { scene: Scene::new(width, height), pictures: vec![], references: vec![], anchors: vec![] }
    }

    /// Writes lines below what it has, in a column from `x`.
    pub fn write(&mut self, x: f32, width: f32, text: &str, font: Font) {
        let y = self.scene.height;
        self.scene.height += self.scene.paragraph((x, y), width, text, font);
    }

    /// Draws a line along its foot.
    pub fn rule(&mut self, [from, to]: [f32; 2], colour: Colour, weight: f32) {
        let y = self.scene.height;
        self.scene.line(&[(from, y), (to, y)], Paint::line(colour, weight));
    }

    pub fn skip(&mut self, height: f32) {
        self.scene.height += height;
    }

    pub fn finish(mut self, pages: &HashMap<Anchor, usize>, language: Language) -> Scene {
        for (picture, at, frame) in self.pictures {
            self.scene.fit(picture.scene(), at, frame);
        }
        for Reference { end, room, font, to } in self.references {
            let said = |anchor: &Anchor| Some(referring(*anchor, *pages.get(anchor)?, language));
            let text = to.iter().filter_map(said).join("  ·  ");
            let size = font.size * (room / font.width(&text)).min(1.0);
            self.scene.text(end, &text, Font { size, ..font.right() });
        }
        self.scene
    }
}

pub(super) fn referring(anchor: Anchor, page: usize, language: Language) -> String {
    message!("see-page", sort = anchor.parts().0, page).in_language(language)
}
