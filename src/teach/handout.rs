//! What a printed document says, whatever it is laid out as.

use crate::formats::drawing;
use crate::jobs::grade::Level;
use crate::present::render::terminal::{self, Terminal};
use crate::present::render::{self, Scene, Style};
use crate::proof::Step;
use crate::puzzle::symbols::Symbols;
use crate::puzzle::{Position, Puzzle};

pub(crate) struct Handout {
    pub title: String,
    pub blocks: Vec<Block>,
}

pub(crate) enum Block {
    /// Starts a page. A name line is for the pupil to fill in, unless it has a name already.
    Title {
        text: String,
        name_line: Option<String>,
    },
    /// The titles that follow, with their pages.
    Contents,
    Heading(String),
    Paragraph(String),
    /// Lines to write on.
    Lines(usize),
    /// Figures in rows, each at most `height` points high.
    Rows {
        figures: Vec<Figure>,
        columns: usize,
        height: f32,
    },
    /// Figures as large as the rest of the page allows.
    Sheet {
        figures: Vec<Figure>,
        per_page: usize,
    },
    /// A figure with its label, its words and lines to write on beside it; `per_page` of them fill a page.
    Beside {
        figure: Figure,
        lines: usize,
        per_page: usize,
    },
}

impl Block {
    pub fn title(text: impl Into<String>) -> Self {
        Self::Title { text: text.into(), name_line: None }
    }

    pub fn heading(text: impl Into<String>) -> Self {
        Self::Heading(text.into())
    }

    pub fn paragraph(text: impl Into<String>) -> Self {
        Self::Paragraph(text.into())
    }

    pub fn figures(&self) -> &[Figure] {
        match self {
            Self::Rows { figures, .. } | Self::Sheet { figures, .. } => figures,
            Self::Beside { figure, .. } => std::slice::from_ref(figure),
            _ => &[],
        }
    }
}

impl Handout {
    pub fn figures(&self) -> impl Iterator<Item = &Figure> {
        self.blocks.iter().flat_map(Block::figures)
    }

    /// The titles from a block on, each with its place among the blocks.
    pub fn titles_from(&self, first: usize) -> impl Iterator<Item = (usize, &str)> {
        self.blocks.iter().enumerate().skip(first).filter_map(|(index, block)| match block {
            Block::Title { text, .. } => Some((index, text.as_str())),
            _ => None,
        })
    }
}

#[derive(Clone)]
pub(crate) struct Figure {
    pub scene: Scene,
    /// The picture in characters, for Markdown.
    pub drawing: String,
    pub label: String,
    pub id: String,
    pub level: Option<Level>,
    pub words: String,
}

impl Figure {
    pub fn new(scene: Scene, drawing: String) -> Self {
        Self { scene, drawing, label: String::new(), id: String::new(), level: None, words: String::new() }
    }

    /// A puzzle with these digits in it, 0 for a blank.
    pub fn grid(puzzle: &Puzzle, digits: &[u8], symbols: Symbols) -> Self {
        let scene = render::filled(puzzle, digits, Style { symbols, ..Style::default() });
        Self::new(scene, drawing::write(puzzle, digits, symbols))
    }

    pub fn step(puzzle: &Puzzle, before: &Position, step: &Step, style: Style) -> Self {
        let drawing = terminal::step(puzzle, before, step, style, Terminal::FILE);
        Self::new(render::step(puzzle, before, step, style), drawing)
    }

    pub fn labelled(self, label: impl Into<String>) -> Self {
        Self { label: label.into(), ..self }
    }

    pub fn saying(self, words: impl Into<String>) -> Self {
        Self { words: words.into(), ..self }
    }

    pub fn svg(&self) -> String {
        self.scene.svg(if self.label.is_empty() { "Picture" } else { &self.label }, &self.words)
    }
}
