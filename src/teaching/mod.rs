//! Material for a class: worksheets, lessons and courses. Each is a [`Handout`], which is then laid
//! out as PDF, HTML or Markdown.

mod exercise;
pub(crate) mod handout;
pub(crate) mod markup;
pub(crate) mod pages;
mod rules;
pub(crate) mod worksheet;

use handout::Handout;

/// What the pupils get, and what the teacher keeps.
pub(crate) struct Material {
    pub sheets: Handout,
    pub key: Handout,
}

impl Material {
    /// One document, with the key on pages of its own at the end.
    pub fn joined(mut self) -> Handout {
        self.sheets.blocks.append(&mut self.key.blocks);
        self.sheets
    }
}
