//! What a printed document holds, and how large each picture is, whatever it is written as.

pub(super) mod markdown;
#[cfg(feature = "pdf")]
pub(super) mod pages;

use super::{Figure, Picture, Subject};
use crate::jobs::grade::Level;
use crate::message;
use crate::messages::Message;

#[derive(Clone, Debug)]
pub(crate) struct Handout {
    pub title: String,
    pub blocks: Vec<Block>,
}

#[derive(Clone, Debug)]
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
    /// Headings with their entries, down each column in turn.
    Table {
        entries: Vec<[String; 2]>,
        columns: usize,
    },
    /// Plates in rows, each at most `height` points high.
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
    /// A plate with its label, its words and lines to write on beside it; `per_page` of them fill a page.
    Beside {
        plate: Box<Plate>,
        lines: usize,
        per_page: usize,
    },
}

/// A picture with its words, ready to print.
#[derive(Clone, Debug)]
pub(crate) struct Plate {
    pub picture: Picture,
    /// The picture's width and height, which are costly to work out.
    pub size: (f32, f32),
    pub label: String,
    pub id: String,
    pub level: Option<Level>,
    pub words: String,
}

impl Plate {
    /// A picture that has no words on the page, and keeps its own for a screen reader.
    pub fn bare(picture: Picture) -> Self {
        let (scene, none) = (picture.scene(), String::new);
        Self {
            picture,
            size: (scene.width, scene.height),
            label: none(),
            id: none(),
            level: None,
            words: none(),
        }
    }

    pub fn new(picture: Picture, label: impl ToString, words: impl ToString) -> Self {
        let (label, words) = (label.to_string(), words.to_string());
        let title = if label.is_empty() { message!("picture").to_string() } else { label.clone() };
        let plate = Self::bare(picture.spoken(title, &words));
        Self { label, words, ..plate }
    }

    /// None for a figure that is words alone.
    pub fn of(figure: &Figure) -> Option<Self> {
        let said = |text: &Option<Message>| text.as_ref().map(Message::to_string).unwrap_or_default();
        let plate = Self::new(figure.picture.clone()?, said(&figure.label), said(&figure.words));
        let id = figure
            .level
            .and(plate.picture.puzzle())
            .and_then(|puzzle| puzzle.id())
            .filter(|&id| id != plate.label);
        let id = id.map(|id| message!("puzzle-id", id).to_string()).unwrap_or_default();
        Some(Self { id, level: figure.level, ..plate })
    }

    fn rows(&self) -> usize {
        self.picture.puzzle().map_or(0, |puzzle| puzzle.size())
    }

    /// How many such plates fill a page, when each is the subject of its own words.
    fn per_page(&self) -> usize {
        match self.picture.subject {
            Subject::Block { block, diagram, .. } if diagram || block.rows > 2 => 4,
            Subject::Block { .. } => 6,
            Subject::Pair { .. } => 10,
            _ if self.rows() <= 6 => 3,
            _ => 2,
        }
    }
}

impl Block {
    pub fn title(text: impl ToString) -> Self {
        Self::Title { text: text.to_string(), name_line: None }
    }

    pub fn heading(text: impl ToString) -> Self {
        Self::Heading(text.to_string())
    }

    pub fn paragraph(text: impl ToString) -> Self {
        Self::Paragraph(text.to_string())
    }

    /// In as many columns as its entries leave room for.
    pub fn table(entries: &[[Message; 2]]) -> Self {
        let entries: Vec<_> = entries.iter().map(|entry| entry.each_ref().map(Message::to_string)).collect();
        let longest = entries.iter().map(|[_, entry]| entry.chars().count()).max().unwrap_or(0);
        Self::Table { entries, columns: (100 / (longest + 6)).clamp(2, 5) }
    }

    /// One figure, large, with room to write an answer of this many sentences.
    pub fn featured(figure: &Figure, sentences: usize) -> Vec<Self> {
        let Some(plate) = Plate::of(figure) else {
            let lines = (sentences > 0).then_some(Self::Lines(sentences));
            return figure.words.iter().map(Self::paragraph).chain(lines).collect();
        };
        // The column beside a step is narrow, and needs more lines.
        let lines = sentences + if sentences > 0 && plate.picture.step().is_some() { 2 } else { 0 };
        vec![Self::Beside { lines, per_page: plate.per_page(), plate: plate.into() }]
    }

    /// Figures that show what the words around them mean.
    pub fn examples(figures: &[Figure]) -> Vec<Self> {
        if let [only] = figures {
            return Self::featured(only, 0);
        }
        Self::in_rows(figures, |plate| match plate.picture.subject {
            Subject::Pair { .. } => (4, 56.0),
            Subject::Block { .. } => (4, 72.0),
            _ => (figures.len(), 104.0),
        })
    }

    /// Figures that are large enough to write in.
    pub fn practice(figures: &[Figure]) -> Vec<Self> {
        Self::in_rows(figures, |plate| match plate.picture.subject {
            Subject::Pair { .. } => (4, 56.0),
            Subject::Block { .. } => (2, 160.0),
            Subject::Step { .. } if plate.rows() <= 6 => (2, 180.0),
            _ => (2, 240.0),
        })
    }

    /// Answers, as small as can still be read.
    pub fn answers(figures: &[Figure]) -> Vec<Self> {
        let pictures = || figures.iter().filter_map(|figure| figure.picture.as_ref());
        let is_large = pictures().any(|picture| picture.puzzle().is_some_and(|puzzle| puzzle.size() > 9));
        let beside =
            |plate: Plate| Self::Beside { lines: 0, per_page: plate.per_page() + 1, plate: plate.into() };
        match pictures().next().map(|picture| &picture.subject) {
            None => figures.iter().flat_map(|figure| Self::featured(figure, 0)).collect(),
            Some(Subject::Step { .. }) => figures.iter().filter_map(Plate::of).map(beside).collect(),
            Some(Subject::Block { .. } | Subject::Pair { .. }) if figures.len() == 1 => {
                Self::featured(&figures[0], 0)
            }
            Some(subject) => Self::in_rows(figures, |_| match subject {
                Subject::Pair { .. } => (4, 56.0),
                Subject::Block { diagram: true, .. } => (2, 140.0),
                Subject::Block { .. } => (3, 120.0),
                _ if is_large => (2, 240.0),
                _ => (3, 140.0),
            }),
        }
    }

    /// Figures as large as the page allows.
    pub fn sheet(figures: &[Figure], per_page: usize) -> Self {
        Self::Sheet { plates: figures.iter().filter_map(Plate::of).collect(), per_page: per_page.max(1) }
    }

    /// `shape` gives the columns and the height, by the first plate.
    fn in_rows(figures: &[Figure], shape: impl Fn(&Plate) -> (usize, f32)) -> Vec<Self> {
        let plates: Vec<Plate> = figures.iter().filter_map(Plate::of).collect();
        Vec::from_iter(plates.first().map(shape).map(|(columns, height)| Self::Rows {
            plates,
            columns,
            height,
        }))
    }

    pub fn plates(&self) -> &[Plate] {
        match self {
            Self::Rows { plates, .. } | Self::Sheet { plates, .. } => plates,
            Self::Beside { plate, .. } => std::slice::from_ref(plate),
            _ => &[],
        }
    }
}

impl Handout {
    pub fn plates(&self) -> impl Iterator<Item = &Plate> {
        self.blocks.iter().flat_map(Block::plates)
    }

    /// The titles from a block on, each with its place among the blocks.
    pub fn titles_from(&self, first: usize) -> impl Iterator<Item = (usize, &str)> {
        self.blocks.iter().enumerate().skip(first).filter_map(|(index, block)| match block {
            Block::Title { text, .. } => Some((index, text.as_str())),
            _ => None,
        })
    }
}
