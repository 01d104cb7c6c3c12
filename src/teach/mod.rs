//! Material for a class: worksheets, lessons, courses and printed solves. Each is a [`Handout`],
//! which is then laid out as PDF, HTML or Markdown.

pub(crate) mod course;
mod exercise;
pub(crate) mod explanation;
pub(crate) mod handout;
pub(crate) mod lesson;
pub(crate) mod markup;
pub(crate) mod pages;
mod rules;
mod stock;
mod task;
#[cfg(test)]
mod tests;
mod topics;
pub(crate) mod worksheet;

use handout::{Block, Handout};

/// What the pupils get, and what the teacher keeps.
pub(crate) struct Material {
    pub sheets: Handout,
    pub key: Handout,
    /// Where it falls short of what was asked.
    pub notes: Vec<String>,
}

impl Material {
    fn titled(title: String) -> Self {
        let (first, answers) = (
            Block::Title { text: title.clone(), name_line: Some(String::new()) },
            format!("Answers to {title}"),
        );
        Self {
            sheets: Handout { title, blocks: vec![first] },
            key: Handout { blocks: vec![Block::title(&answers)], title: answers },
            notes: vec![],
        }
    }

    fn ask(&mut self, blocks: impl IntoIterator<Item = Block>) {
        self.sheets.blocks.extend(blocks);
    }

    fn answer(&mut self, blocks: impl IntoIterator<Item = Block>) {
        self.key.blocks.extend(blocks);
    }

    /// One document, with the key on pages of its own at the end.
    pub fn joined(mut self) -> Handout {
        self.sheets.blocks.append(&mut self.key.blocks);
        self.sheets
    }
}
