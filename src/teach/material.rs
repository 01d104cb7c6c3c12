//! Puts lessons on pages.

use super::{Lesson, Purpose, Section, children};
use crate::message;
use crate::messages::{Language, Message};
use crate::present::Document;
use crate::present::handout::{Handout, Part};
use crate::puzzle::symbols::Symbols;
use crate::wording::Voice;

/// What the pupils get, and what the teacher keeps, ready to print.
#[derive(Clone, Debug)]
pub struct Material {
    pub(super) sheets: Handout,
    pub(super) key: Handout,
    pub(super) notes: Vec<Message>,
    /// Whether the first page is to list the others.
    pub(super) has_contents: bool,
}

impl Material {
    /// Empty sheets and an empty key, with their titles.
    pub(super) fn new(titles: [&Message; 2], language: Language, symbols: Symbols) -> Self {
        let is_black = symbols == Symbols::Outlines;
        let [sheets, key] = titles.map(|title| Handout { is_black, ..Handout::new(title, language, vec![]) });
        Self { sheets, key, notes: vec![], has_contents: false }
    }

    /// The pupils' sheets and the teacher's key.
    pub fn apart(mut self) -> [Document; 2] {
        if self.has_contents {
            self.sheets.add_contents(0);
        }
        [self.sheets.into(), self.key.into()]
    }

    /// One document, with the key on pages of its own at the end.
    pub fn joined(mut self) -> Document {
        let guide = self.sheets.parts.len();
        self.sheets.parts.append(&mut self.key.parts);
        if self.has_contents {
            // The guide stands for all of the key.
            self.sheets.parts.iter_mut().skip(guide + 1).for_each(|part| part.listing = None);
            self.sheets.add_contents(0);
        }
        self.sheets.into()
    }

    /// What the teacher should know before printing, such as where it falls short of what was asked.
    pub fn notes(&self) -> &[Message] {
        &self.notes
    }
}

impl Lesson {
    /// The lesson on pages. In the child's voice each task has a page, and the words are on the teacher's.
    pub fn material(&self) -> Material {
        let is_for_children =
            self.voice == Voice::Child && self.sections.iter().any(|one| one.prompt.is_some());
        let key_title = message!(
            if is_for_children { "script-of-lesson" } else { "key-of-lesson" },
            title = self.title.clone()
        );
        let mut material = Material::new([&self.title, &key_title], self.language, self.symbols);
        material.notes.clone_from(&self.notes);
        let (mut sheet, mut key) =
            (Part::new(&self.title, self.language), Part::new(&key_title, self.language));
        let has_questions = self.sections.iter().any(|section| !section.answers.is_empty());
        sheet.name_line = has_questions.then(String::new);
        key.heading(&self.timetable().heading());
        key.list(&self.plan());
        if is_for_children {
            material.sheets.parts = children::pages(self, &sheet);
            self.sections.iter().for_each(|section| children::script(section, &mut key));
        } else {
            self.sections.iter().for_each(|section| questions(section, &mut sheet));
            self.sections.iter().for_each(|section| answers(section, &mut key));
            material.sheets.parts.push(sheet);
        }
        material.key.parts.extend(has_questions.then_some(key));
        material
    }
}

pub(super) fn questions(section: &Section, part: &mut Part) {
    part.heading(&section.heading);
    section.words.iter().for_each(|words| part.paragraph(words));
    let figures = &section.figures;
    let mut with_room = |sentences| figures.iter().for_each(|figure| part.featured(figure, sentences));
    match section.purpose {
        Purpose::Draw => with_room(0),
        Purpose::Finish | Purpose::Write | Purpose::Mistake => with_room(2),
        Purpose::Justify | Purpose::Explore => with_room(3),
        Purpose::Goal | Purpose::Rules | Purpose::Example => part.examples(figures),
        Purpose::Practice | Purpose::Colour => part.practice(figures),
        Purpose::Puzzles | Purpose::Cut => part.puzzles(figures),
        Purpose::Reference => part.table(&section.table),
    }
}

fn answers(section: &Section, part: &mut Part) {
    if !section.answers.is_empty() {
        part.heading(&section.heading);
        part.answers(&section.answers);
    }
}
