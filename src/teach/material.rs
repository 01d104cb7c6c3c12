//! Puts lessons on pages.

use super::{Lesson, Purpose, Section};
use crate::message;
use crate::messages::Message;
use crate::present::Document;
use crate::present::handout::{Block, Handout};

/// What the pupils get, and what the teacher keeps, ready to print.
#[derive(Clone, Debug)]
pub struct Material {
    pub(super) sheets: Handout,
    pub(super) key: Handout,
    pub(super) notes: Vec<Message>,
}

impl Material {
    /// The pupils' sheets and the teacher's key.
    pub fn apart(self) -> [Document; 2] {
        [self.sheets.into(), self.key.into()]
    }

    /// One document, with the key on pages of its own at the end.
    pub fn joined(mut self) -> Document {
        self.sheets.blocks.append(&mut self.key.blocks);
        self.sheets.into()
    }

    /// What the teacher should know before printing, such as where it falls short of what was asked.
    pub fn notes(&self) -> &[Message] {
        &self.notes
    }
}

impl Lesson {
    /// The lesson on pages.
    pub fn material(&self) -> Material {
        let (title, key_title) =
            (self.title.to_string(), message!("key-of-lesson", title = self.title.clone()));
        let has_questions = self.sections.iter().any(|section| !section.answers.is_empty());
        let name_line = has_questions.then(String::new);
        let first = Block::Title { text: title.clone(), name_line };
        let sheets = [first].into_iter().chain(self.sections.iter().flat_map(questions)).collect();
        let mut key: Vec<_> = self.sections.iter().flat_map(answers).collect();
        if !key.is_empty() {
            key.insert(0, Block::title(&key_title));
        }
        Material {
            sheets: Handout { title, blocks: sheets },
            key: Handout { title: key_title.to_string(), blocks: key },
            notes: self.notes.clone(),
        }
    }
}

fn questions(section: &Section) -> Vec<Block> {
    let figures = &section.figures;
    let with_room =
        |sentences| figures.iter().flat_map(|figure| Block::featured(figure, sentences)).collect();
    let figures = match section.purpose {
        Purpose::Goal | Purpose::Rules | Purpose::Example => Block::examples(figures),
        Purpose::Practice | Purpose::Puzzles => Block::practice(figures),
        Purpose::Reference => vec![Block::table(&section.table)],
        Purpose::Draw => with_room(0),
        Purpose::Finish | Purpose::Write | Purpose::Mistake => with_room(2),
        Purpose::Justify => with_room(3),
    };
    let words = section.words.iter().map(Block::paragraph);
    [Block::heading(&section.heading)].into_iter().chain(words).chain(figures).collect()
}

fn answers(section: &Section) -> Vec<Block> {
    let heading = section.answers.first().map(|_| Block::heading(&section.heading));
    heading.into_iter().chain(Block::answers(&section.answers)).collect()
}
