//! HTML files that need no network. The templates beside this file escape every value that is not
//! marked `safe`, and only pictures and our own styles and script are.

use std::fmt;

use askama::Template;

use super::handout::{Block, Handout, Plate};
use super::walkthrough::{Slide, Walkthrough};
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
    slides: Vec<Slide>,
    language: Language,
}

/// It prints on either paper.
pub(super) fn handout(handout: &Handout) -> String {
    HandoutPage { handout }.to_string()
}

/// Without its script, and in print, it shows every step; with it, one at a time.
pub(super) fn solves(solves: &[Walkthrough]) -> String {
    let title = solves.first().map(Walkthrough::title).unwrap_or_default();
    let language = solves.first().map(Walkthrough::language).unwrap_or_default();
    SolvePage { title, language, slides: solves.iter().flat_map(Walkthrough::slides).collect() }.to_string()
}

/// The columns of a sheet, and the height of each of its plates.
fn sheet_shape(per_page: usize) -> (usize, f32) {
    let columns = [1, 1, 2, 2, 2, 2].get(per_page - 1).copied().unwrap_or(3);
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
