//! The parts of a book, from its title page to its answers.

use itertools::Itertools;

use super::Book;
use super::chapters::Chapter;
use crate::jobs::grade::minutes;
use crate::jobs::options::Options;
use crate::message;
use crate::messages::{Language, Message};
use crate::present::handout::{Anchor, Binding, Block, Handout, Item, Part, Plate, Print, Role};
use crate::present::paper::INCH;
use crate::present::render::Style;
use crate::present::{Figure, Picture};
use crate::puzzle::symbols::Symbols;
use crate::puzzle::{Boxes, Puzzle};
use crate::teach::exercise::Exercise;
use crate::teach::guide::listed;
use crate::teach::task::Task;
use crate::teach::{material, plan, rules};
use crate::wording::rules::{family, in_words};

const DIGITS: Symbols = Symbols::Digits;

struct Press<'a> {
    book: &'a Book,
    language: Language,
    exercises: Vec<&'a Exercise>,
    /// One puzzle for each set of rules.
    samples: Vec<&'a Exercise>,
    /// The sentences on how to read a picture that have been printed.
    legend: Vec<Message>,
}

pub(super) fn of(book: &Book, chapters: &[Chapter]) -> Handout {
    let exercises = chapters.iter().flat_map(|chapter| chapter.exercises).collect_vec();
    let mut samples: Vec<&Exercise> = vec![];
    for exercise in &exercises {
        if !samples.iter().any(|sample| have_same_rules(&sample.puzzle, &exercise.puzzle)) {
            samples.push(exercise);
        }
    }
    let mut press =
        Press { book, language: book.language.unwrap_or_default(), exercises, samples, legend: vec![] };
    let title = book.title.as_ref().map_or(message!("sheet-title"), Message::verbatim);
    let mut contents = Part { listing: None, ..press.part(&message!("course-contents"), Role::Chapter) };
    book.introduction.iter().for_each(|words| contents.paragraph(&Message::verbatim(words)));
    let mut parts = vec![press.cover(&title, chapters), press.imprint(&title), contents, press.how_to_play()];
    parts.extend(chapters.iter().zip(1..).flat_map(|(chapter, number)| press.chapter(chapter, number)));
    parts.extend((!book.no_hints).then(|| press.hints(chapters)));
    parts.push(press.answers());
    let binding = Binding { gutter: book.gutter.unwrap_or(0.25) as f32 * INCH, filler: press.filler() };
    let mut handout =
        Handout { is_black: true, binding: Some(binding), ..Handout::new(&title, press.language, parts) };
    handout.add_contents(2);
    handout
}

fn have_same_rules(a: &Puzzle, b: &Puzzle) -> bool {
    family(a, DIGITS) == family(b, DIGITS)
}

/// The range of these puzzles' stars, for the contents; and that with their minutes.
fn how_hard(exercises: &[Exercise]) -> Option<(Message, Message)> {
    let (fewest, most) = exercises.iter().filter_map(|one| one.stars).minmax().into_option()?;
    let (low, high) = exercises.iter().filter_map(|one| one.minutes).flatten().minmax().into_option()?;
    let stars = message!(
        "book-star-range",
        fewest = fewest.figure(),
        most = most.in_words(),
        more = most.halves - fewest.halves
    );
    let expected = message!("book-how-hard", stars = stars.clone(), minutes = minutes::in_words([low, high]));
    Some((message!("book-stars", stars), expected))
}

fn given(text: &Option<String>) -> Option<Message> {
    text.as_deref().map(str::trim).filter(|text| !text.is_empty()).map(Message::verbatim)
}

impl Press<'_> {
    fn part(&self, title: &Message, role: Role) -> Part {
        let print = if self.book.large_print { Print::Large } else { Print::Usual };
        Part { role, print, ..Part::new(title, self.language) }
    }

    fn said(&self, text: &Message) -> String {
        text.in_language(self.language)
    }

    /// How many of the book's grids fit a page, if a cell is to be this many points wide.
    fn fitting(&self, cell: f32) -> usize {
        let grids = self.exercises.iter().map(|one| &one.puzzle);
        let side = grids.map(|one| one.size().max(5) as f32 * if one.reads_values() { 1.4 } else { 1.0 });
        let (side, paper) = (cell * side.fold(0.0, f32::max), self.book.trim());
        let [across, down] = [(paper.width - 75.0) / (side + 14.0), (paper.height - 100.0) / (side + 34.0)];
        (across as usize * down as usize).max(1)
    }

    fn per_page(&self) -> usize {
        self.book.per_page.unwrap_or(if self.book.large_print { 1 } else { self.fitting(23.0).min(6) })
    }

    fn cover(&self, title: &Message, chapters: &[Chapter]) -> Part {
        let mut part = Part { listing: None, ..self.part(title, Role::Cover) };
        let [first, last] =
            [0, chapters.len() - 1].map(|at| message!("level-name", level = chapters[at].level.id()));
        let usual =
            message!("book-subtitle", count = self.exercises.len(), levels = chapters.len(), first, last);
        part.paragraph(&self.book.subtitle.as_ref().map_or(usual, Message::verbatim));
        let sample = &self.exercises[0].puzzle;
        let picture = Picture::grid(sample, sample.givens(), Style::default());
        part.rows(&[Figure::new(picture)], |_| (1, 0.2 * self.book.trim().height));
        given(&self.book.author).iter().for_each(|author| part.heading(author));
        given(&self.book.publisher).iter().for_each(|publisher| part.paragraph(publisher));
        part
    }

    fn imprint(&self, title: &Message) -> Part {
        let Book { author, publisher, year, isbn, copyright, .. } = self.book;
        let mut part = Part { listing: None, ..self.part(title, Role::Imprint) };
        let owner = year
            .map(Message::verbatim)
            .into_iter()
            .chain(given(author).or(given(publisher)))
            .reduce(Message::then);
        let notice = owner.map(|owner| message!("book-copyright", owner));
        let notice =
            given(copyright).or(notice.into_iter().chain([message!("book-rights")]).reduce(Message::above));
        let publisher = given(publisher).map(|name| message!("book-publisher", name));
        let isbn = given(isbn).map(|number| message!("book-isbn", number));
        part.heading(title);
        [notice, Some(message!("book-promise")), publisher, isbn]
            .iter()
            .flatten()
            .for_each(|words| part.paragraph(words));
        part
    }

    fn how_to_play(&self) -> Part {
        let mut part = self.part(&message!("book-how-to-play"), Role::Text);
        part.summary = self.said(&message!("book-how-summary"));
        for sample in &self.samples {
            let alike = self.exercises.iter().map(|one| &one.puzzle);
            let alike = alike.filter(|one| have_same_rules(one, &sample.puzzle)).collect_vec();
            let mut section = rules::in_pictures(&sample.puzzle, &sample.solution, DIGITS);
            section.words = vec![in_words(&alike, DIGITS)];
            material::questions(&section, &mut part);
        }
        let stuck = if self.book.no_hints { "book-stuck-no-hints" } else { "book-stuck" };
        let begin = if self.exercises.iter().all(|one| one.puzzle.reads_values()) {
            "book-begin-clues"
        } else {
            "book-begin"
        };
        for [heading, words] in [
            ["book-begin-heading", begin],
            ["book-marks-heading", "book-marks"],
            ["book-stuck-heading", stuck],
        ] {
            part.heading(&message!(heading));
            part.paragraph(&message!(words));
        }
        part
    }

    fn chapter(&mut self, chapter: &Chapter, number: usize) -> [Part; 2] {
        let title = message!("book-chapter", number, level = chapter.level.id());
        let (first, last) = (chapter.first, chapter.first + chapter.exercises.len() - 1);
        let mut opening = self.part(&title, Role::Chapter);
        let range = message!("book-range", first, last, more = last - first);
        let (stars, expected) = how_hard(chapter.exercises).unzip();
        let new = chapter
            .examples
            .iter()
            .filter(|_| chapter.has_new)
            .map(|one| Message::technique(one.deduction.technique.id));
        let new = listed(new).map(|names| message!("book-new", names));
        let recalled = listed(chapter.recalled.iter().map(|one| Message::technique(one.id)));
        opening.summary = self.said(&stars.into_iter().chain(new.clone()).fold(range.clone(), Message::then));
        let words = [
            expected,
            (number == 1).then(|| message!("book-minutes")),
            Some(new.unwrap_or(message!("book-nothing-new"))),
            recalled.map(|names| message!("book-recalled", names)),
        ];
        opening.paragraph(&words.into_iter().flatten().fold(range, Message::then));
        let options = Options { language: self.language, ..Options::default() };
        for moment in &chapter.examples {
            let (task, technique) = (Task::new(moment, &options), moment.deduction.technique);
            let unsaid = task.legend().filter(|sentence| !self.legend.contains(sentence)).collect_vec();
            self.legend.extend(unsaid.iter().cloned());
            opening.heading(&Message::technique(technique.id));
            let words =
                plan::idea(technique, DIGITS, self.language).into_iter().chain(unsaid).reduce(Message::then);
            words.iter().for_each(|words| opening.paragraph(words));
            opening.featured(&task.worked(), 0);
        }
        let (mut pages, per_page) =
            (Part { listing: None, ..self.part(&title, Role::Sequel) }, self.per_page());
        let puzzles =
            chapter.exercises.iter().zip(first..).filter_map(|(one, number)| self.puzzle(one, number));
        let places = chapter.exercises.len().next_multiple_of(per_page);
        pages.sheet(puzzles.chain(self.spare_grids()).take(places).collect(), per_page);
        [opening, pages]
    }

    fn plate(&self, exercise: &Exercise, number: usize, side: usize) -> Option<Plate> {
        // The chapter names the level, and an answer needs no grade.
        let [puzzle, answer] = exercise.figures(number, DIGITS);
        Plate::of(&[Figure { level: None, ..puzzle }, answer.ungraded()][side], self.language)
    }

    fn puzzle(&self, exercise: &Exercise, number: usize) -> Option<Plate> {
        let hint = (!self.book.no_hints).then_some(Anchor::Hint(number));
        let references = hint.into_iter().chain([Anchor::Answer(number)]).collect();
        // Where a book mixes rules that no picture shows, each puzzle says its own.
        let has_own = self.samples.len() > 1;
        let words = if has_own { self.said(&in_words(&[&exercise.puzzle], DIGITS)) } else { String::new() };
        Some(Plate {
            anchor: Some(Anchor::Puzzle(number)),
            references,
            words,
            ..self.plate(exercise, number, 0)?
        })
    }

    /// Empty grids to work in, for where a page would be left empty.
    fn spare_grids(&self) -> impl Iterator<Item = Plate> + use<> {
        let size = self.exercises[0].puzzle.size();
        let boxes = Some(self.exercises[0].puzzle.layout().boxes.clone())
            .filter(|boxes| !matches!(boxes, Boxes::Jigsaw(_)));
        let empty = Puzzle::new(size, boxes.unwrap_or(Boxes::None), vec![0; size * size], vec![]).ok();
        let picture = empty.map(|empty| Picture::grid(&empty, empty.givens(), Style::default()));
        picture
            .map(|picture| Plate::new(picture, self.said(&message!("book-spare-grid")), String::new()))
            .into_iter()
            .cycle()
    }

    fn filler(&self) -> Part {
        let mut part = self.part(&Message::verbatim(""), Role::Text);
        part.sheet(self.spare_grids().take(self.per_page()).collect(), self.per_page());
        part
    }

    fn hints(&self, chapters: &[Chapter]) -> Part {
        let mut part = self.part(&message!("book-hints"), Role::Chapter);
        part.summary = self.said(&message!("book-hints-summary"));
        part.paragraph(&message!("book-hints-how"));
        let item = |(hint, number): (&Message, usize)| Item {
            label: number.to_string(),
            words: self.said(hint),
            anchor: Some(Anchor::Hint(number)),
            reference: Some(Anchor::Puzzle(number)),
        };
        part.blocks.push(Block::List(
            chapters.iter().flat_map(|chapter| &chapter.hints).zip(1..).map(item).collect(),
        ));
        part
    }

    fn answers(&self) -> Part {
        let mut part = self.part(&message!("key-title"), Role::Chapter);
        part.summary = self.said(&message!("book-answers-summary"));
        let answer = |(exercise, number): (&&Exercise, usize)| {
            let (anchor, references) = (Some(Anchor::Answer(number)), vec![Anchor::Puzzle(number)]);
            Some(Plate { anchor, references, ..self.plate(exercise, number, 1)? })
        };
        let usual = self.fitting(if self.book.large_print { 29.0 } else { 14.0 }).min(20);
        part.sheet(
            self.exercises.iter().zip(1..).filter_map(answer).collect(),
            self.book.answers_per_page.unwrap_or(usual),
        );
        part
    }
}
