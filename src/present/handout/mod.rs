//! What a printed document holds, whatever it is written as.

mod badge;
mod compose;
pub(super) mod markdown;
#[cfg(feature = "pdf")]
pub(crate) mod pages;
mod plate;

pub(crate) use plate::{Anchor, Plate};

use super::Picture;
use crate::messages::{Language, Message};

#[derive(Clone, Debug)]
pub(crate) struct Handout {
    pub title: String,
    pub language: Language,
    pub parts: Vec<Part>,
    /// Whether it is for a press or a copier that has only black.
    pub is_black: bool,
    pub binding: Option<Binding>,
}

/// What makes a handout a book: facing pages, with running heads.
#[derive(Clone, Debug)]
pub(crate) struct Binding {
    /// How much wider the inner margin is, in points.
    pub gutter: f32,
    /// The page that stands where a left-hand page would be blank.
    pub filler: Part,
}

/// What starts on a page of its own.
#[derive(Clone, Debug)]
pub(crate) struct Part {
    pub title: String,
    pub role: Role,
    /// Its name in the contents and the bookmarks, if it is listed.
    pub listing: Option<String>,
    /// What the contents say under that name.
    pub summary: String,
    /// A line for the pupil's name, which may be written in already.
    pub name_line: Option<String>,
    pub print: Print,
    pub language: Language,
    pub blocks: Vec<Block>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    Text,
    /// More of the part before, with no title shown.
    Sequel,
    /// In a book, it starts on a right-hand page.
    Chapter,
    /// A title page, with all its lines centred.
    Cover,
    /// The small print on the back of a title page.
    Imprint,
}

/// How large the type is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Print {
    Usual,
    /// Nothing under 16 points, for a child or a reader with poor sight.
    Large,
}

#[derive(Clone, Debug)]
pub(crate) enum Block {
    Heading(String),
    Paragraph(String),
    /// What a child is to do, beside a picture of the tool to do it with.
    Instruction {
        tool: Box<Picture>,
        text: String,
    },
    /// Symbols side by side, each with its name.
    Legend(Vec<(Picture, String)>),
    /// Lines to write on.
    Lines(usize),
    List(Vec<Item>),
    /// Headings with their entries, in small type, down each column in turn.
    Table {
        entries: Vec<[String; 2]>,
        columns: usize,
    },
    /// Plates in rows, each about `height` points high.
    Rows {
        plates: Vec<Plate>,
        columns: usize,
        height: f32,
    },
    /// Plates as large as the rest of the page allows.
    Sheet {
        plates: Vec<Plate>,
        per_page: usize,
    },
    /// A plate with its label, its words and lines to write on beside it; about `per_page` of them fill a page.
    Beside {
        plate: Box<Plate>,
        lines: usize,
        per_page: usize,
    },
}

/// One entry of a list.
#[derive(Clone, Debug, Default)]
pub(crate) struct Item {
    pub label: String,
    pub words: String,
    pub anchor: Option<Anchor>,
    /// What it sends the reader to.
    pub reference: Option<Anchor>,
}

impl Block {
    pub fn plates(&self) -> &[Plate] {
        match self {
            Self::Rows { plates, .. } | Self::Sheet { plates, .. } => plates,
            Self::Beside { plate, .. } => std::slice::from_ref(plate),
            _ => &[],
        }
    }
}

impl Part {
    /// An empty part, which is listed by its title.
    pub fn new(title: &Message, language: Language) -> Self {
        let title = title.in_language(language);
        Self {
            listing: Some(title.clone()),
            title,
            role: Role::Text,
            summary: String::new(),
            name_line: None,
            print: Print::Usual,
            language,
            blocks: vec![],
        }
    }
}

impl Handout {
    /// Loose sheets in colour.
    pub fn new(title: &Message, language: Language, parts: Vec<Part>) -> Self {
        Self { title: title.in_language(language), language, parts, is_black: false, binding: None }
    }

    pub fn plates(&self) -> impl Iterator<Item = &Plate> {
        self.parts.iter().flat_map(|part| &part.blocks).flat_map(Block::plates)
    }

    /// Adds to one part a list of the parts after it.
    pub fn add_contents(&mut self, to: usize) {
        let item = |(index, part): (usize, &Part)| {
            let (label, words) = (part.listing.clone()?, part.summary.clone());
            Some(Item { label, words, anchor: None, reference: Some(Anchor::Part(index)) })
        };
        let items = self.parts.iter().enumerate().skip(to + 1).filter_map(item).collect();
        self.parts[to].blocks.push(Block::List(items));
    }

    /// A picture as this handout prints it.
    pub fn svg(&self, picture: &Picture) -> String {
        if self.is_black { picture.svg_in_black() } else { picture.svg() }
    }
}
