//! Pages for a child who cannot yet read: one task on each, and the words on the teacher's page.

use super::{Lesson, Purpose, Section};
use crate::message;
use crate::messages::{Language, Message};
use crate::present::handout::{Block, Part, Plate, Print, Role};
use crate::present::render::Tool;
use crate::present::{Figure, Picture, Subject};
use crate::puzzle::symbols::Symbols;
use crate::puzzle::{Boxes, Layout};
use crate::wording::{Speaker, Voice};

/// The name of each digit's symbol, from 1.
pub(super) fn names(size: usize, symbols: Symbols, language: Language) -> Vec<String> {
    let Ok(layout) = Layout::new(size, Boxes::None, &[]) else { return vec![] };
    let speaker = Speaker::new(&layout, Voice::Child, language, symbols);
    (1..=size as u8).map(|digit| speaker.digit(digit)).collect()
}

/// Adds one task to a page: what to do, which colour each shape is, and the pictures as large as they go.
pub(super) fn set(page: &mut Part, tool: Tool, prompt: &Message, figures: &[Figure], symbols: Symbols) {
    let plain = |figure: &Figure| figure.clone().ungraded().saying(None);
    let plates = page.plates(&figures.iter().map(plain).collect::<Vec<_>>());
    page.print = Print::Large;
    page.instruction(Subject::Tool { tool }.into(), prompt);
    let size = plates.iter().map(Plate::rows).fold(4, usize::max);
    if symbols.for_size(size) == Symbols::Outlines {
        let entry = |(digit, name)| (Picture::from(Subject::Symbol { digit, symbols }), name);
        let names = names(size, Symbols::Colours, page.language);
        page.blocks.push(Block::Legend((1..).zip(names).map(entry).collect()));
    }
    page.sheet(plates, figures.len());
}

/// What is the same task, done a few times over, shares a page.
fn tasks(section: &Section) -> std::slice::Chunks<'_, Figure> {
    let is_small = |figure: &Figure| match figure.picture.as_ref().map(|picture| &picture.subject) {
        Some(Subject::Cells(cells)) => cells.boxes.is_none(),
        Some(Subject::Step { .. }) => section.purpose == Purpose::Example,
        _ => section.purpose == Purpose::Rules,
    };
    section.figures.chunks(if section.figures.iter().all(is_small) { 6 } else { 1 })
}

/// The first page is `first`, with the title. Any page may be handed out alone, so each has a line for a name.
pub(super) fn pages(lesson: &Lesson, first: &Part) -> Vec<Part> {
    let mut pages = vec![];
    for section in &lesson.sections {
        let Some(prompt) = &section.prompt else { continue };
        let tool = match section.purpose {
            Purpose::Goal | Purpose::Rules | Purpose::Example | Purpose::Reference => Tool::Eye,
            Purpose::Colour => Tool::Crayon,
            Purpose::Cut => Tool::Scissors,
            Purpose::Mistake => Tool::Ring,
            Purpose::Justify | Purpose::Explore => Tool::Speech,
            Purpose::Finish | Purpose::Practice | Purpose::Write | Purpose::Draw | Purpose::Puzzles => {
                Tool::Pencil
            }
        };
        for figures in tasks(section) {
            let mut page = first.clone();
            if !pages.is_empty() {
                (page.role, page.listing) = (Role::Sequel, None);
            }
            set(&mut page, tool, prompt, figures, lesson.symbols);
            pages.push(page);
        }
    }
    pages
}

/// What the teacher says for a section, and what the children should find.
pub(super) fn script(section: &Section, key: &mut Part) {
    key.heading(&section.heading);
    section.words.iter().for_each(|words| key.paragraph(words));
    let told = |(index, question): (usize, &Figure)| {
        let answer = section.answers.get(index);
        let say = question.words.clone().map(|words| message!("script-say", words));
        let reply = answer.and_then(|answer| answer.words.clone());
        let reply = reply.map(|words| if say.is_some() { message!("script-answer", words) } else { words });
        let words = say.into_iter().chain(reply).reduce(Message::above);
        answer.unwrap_or(question).clone().ungraded().saying(words)
    };
    match section.purpose {
        Purpose::Rules => key.examples(&section.figures),
        _ => key.answers(&section.figures.iter().enumerate().map(told).collect::<Vec<_>>()),
    }
}
