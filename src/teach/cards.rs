//! Puts lessons on cards, for a learner who turns them one at a time on a screen.

use itertools::Itertools;
use serde::Serialize;

use super::{Quiz, Section, children};
use crate::message;
use crate::messages::{Language, Message};
use crate::present::{Figure, Picture, Subject};

/// In bytes. Pictures with more words than this have a card each.
const LONGEST_CAPTION: usize = 70;

/// One thing to read, or one question.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Card {
    /// Its heading.
    pub heading: Message,
    /// Its paragraphs.
    pub words: Vec<Message>,
    /// Its pictures, which have words of their own if there are several.
    pub figures: Vec<Figure>,
    /// How to read those pictures, for a learner who asks.
    pub legend: Vec<Message>,
    /// A table to look things up in: each heading with its entry.
    pub table: Vec<[Message; 2]>,
    /// The choices, if a tap answers the question.
    pub quiz: Option<Quiz>,
    /// What to show once the question has been answered, or thought about.
    pub answer: Option<Figure>,
}

impl Card {
    pub(super) fn new(heading: Message, mut words: Vec<Message>, mut figures: Vec<Figure>) -> Self {
        if let [only] = &mut figures[..] {
            words.extend(only.words.take());
        }
        figures.retain(|figure| figure.picture.is_some());
        Self { heading, words, figures, legend: vec![], table: vec![], quiz: None, answer: None }
    }

    /// Its JSON is then in this language throughout.
    pub(super) fn settled(mut self, language: Language) -> Self {
        let Self { heading, words, figures, legend, table, quiz, answer } = &mut self;
        let mut figures = figures.iter_mut().chain(answer).collect_vec();
        for Figure { picture, .. } in &mut figures {
            *picture = picture.take().map(|picture| spoken(picture, language));
        }
        let captions = figures.into_iter().flat_map(|figure| &mut figure.words);
        let choices = quiz.iter_mut().flat_map(|quiz| &mut quiz.choices);
        let choices = choices.flat_map(|one| one.objection.iter_mut().chain([&mut one.name]));
        let texts = words.iter_mut().chain(legend).chain(table.as_flattened_mut()).chain([heading]);
        for text in texts.chain(captions).chain(choices) {
            *text = Message::verbatim(text.in_language(language));
        }
        self
    }
}

/// Gives a picture that has no words for a screen reader what its cells hold.
fn spoken(picture: Picture, language: Language) -> Picture {
    let title = match &picture.subject {
        _ if !picture.title().is_empty() => return picture,
        Subject::Cells(cells) if cells.marks.is_empty() && cells.symbols.are_drawn() => {
            let names = children::names(cells.rows.max(cells.columns).max(4), cells.symbols, language);
            let name = |&digit: &u8| {
                let own = names.get(usize::from(digit).wrapping_sub(1)).cloned();
                own.unwrap_or_else(|| message!("card-empty").in_language(language))
            };
            cells.digits.chunks(cells.columns).map(|row| row.iter().map(name).join(", ")).join("; ")
        }
        Subject::Cells(cells) => cells.text(),
        Subject::Pair { pair, .. } => pair.text(),
        Subject::Block { block, digits, .. } => {
            let signs =
                block.signs().map(|(high, low)| format!("{} > {}", block.cell(high), block.cell(low)));
            let filled = digits.iter().enumerate().filter(|&(_, &digit)| digit != 0);
            signs.chain(filled.map(|(cell, digit)| format!("{} = {digit}", block.cell(cell)))).join(", ")
        }
        _ => message!("card-picture").in_language(language),
    };
    picture.spoken(title.trim(), "")
}

impl Section {
    /// A child's cards have the lesson's `title`, since their headings on paper speak of pencils and scissors.
    pub(super) fn cards(&self, title: &Message) -> Vec<Card> {
        let heading = if self.prompt.is_some() { title } else { &self.heading };
        let card = |figures: &[Figure]| {
            let mut card = Card::new(heading.clone(), self.words.clone(), figures.to_vec());
            if let Some(words) = &self.on_screen {
                card.words = vec![words.clone()];
            }
            card
        };
        if self.answers.is_empty() && self.on_screen.is_none() && self.table.is_empty() {
            let paragraph = |words: &Message| Card::new(heading.clone(), vec![words.clone()], vec![]);
            let is_wordy = |one: &Figure| {
                one.words.as_ref().is_some_and(|words| words.to_string().len() > LONGEST_CAPTION)
            };
            if self.figures.is_empty() {
                return self.words.iter().map(paragraph).collect();
            } else if self.figures.iter().any(is_wordy) {
                return self.figures.chunks(1).map(card).collect();
            }
        }
        if self.answers.is_empty() {
            return vec![Card { table: self.table.clone(), ..card(&self.figures) }];
        }
        let question = |(index, answer): (usize, &Figure)| Card {
            quiz: self.quizzes.get(index).cloned(),
            answer: Some(answer.clone()),
            ..card(&self.figures[index..=index])
        };
        self.answers.iter().enumerate().map(question).collect()
    }
}
