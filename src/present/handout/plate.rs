//! A picture with its words, ready to print.

use super::badge::Badge;
use crate::message;
use crate::messages::{Language, Message};
use crate::present::{Figure, Picture, Subject};
use crate::puzzle::Puzzle;

/// A place that another page can refer to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Anchor {
    /// By its index.
    Part(usize),
    /// These three are by the puzzle's number.
    Puzzle(usize),
    Hint(usize),
    Answer(usize),
}

impl Anchor {
    /// The key by which a message tells the sorts apart, and which one of its sort it is.
    pub fn parts(self) -> (&'static str, usize) {
        match self {
            Self::Part(index) => ("part", index),
            Self::Puzzle(number) => ("puzzle", number),
            Self::Hint(number) => ("hint", number),
            Self::Answer(number) => ("answer", number),
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Plate {
    pub picture: Picture,
    /// The picture's width and height, which are costly to work out.
    pub size: (f32, f32),
    pub label: String,
    pub id: String,
    pub badge: Option<Badge>,
    pub words: String,
    pub anchor: Option<Anchor>,
    pub references: Vec<Anchor>,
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
            badge: None,
            words: none(),
            anchor: None,
            references: vec![],
        }
    }

    pub fn new(picture: Picture, label: String, words: String) -> Self {
        let plate = Self::bare(picture.spoken(&label, &words));
        Self { label, words, ..plate }
    }

    /// None for a figure that is words alone.
    pub fn of(figure: &Figure, language: Language) -> Option<Self> {
        let said = |text: Option<&Message>| text.map(|text| text.in_language(language)).unwrap_or_default();
        let (label, words) = (said(figure.label.as_ref()), said(figure.words.as_ref()));
        let title = if label.is_empty() { message!("picture").in_language(language) } else { label.clone() };
        let plate = Self::bare(figure.picture.clone()?.spoken(title, &words));
        let id = figure.level.and(plate.picture.puzzle()).and_then(Puzzle::id).filter(|&id| id != label);
        let id = said(id.map(|id| message!("puzzle-id", id)).as_ref());
        Some(Self { label, words, id, badge: Badge::of(figure, language), ..plate })
    }

    pub fn rows(&self) -> usize {
        self.picture.puzzle().map_or(0, Puzzle::size)
    }

    /// Whether its signs or sums would be hard to read at half the width of a page.
    pub fn is_dense(&self) -> bool {
        self.picture.puzzle().is_some_and(|one| one.size() > 9 || one.size() > 6 && one.reads_values())
    }

    /// How many such plates fill a page, when each is the subject of its own words.
    pub fn per_page(&self) -> usize {
        match &self.picture.subject {
            Subject::Block { block, diagram, .. } if *diagram || block.rows > 2 => 4,
            Subject::Block { .. } => 6,
            Subject::Pair { .. } => 10,
            Subject::Cells(cells) => 12 / (cells.rows + 1) + 4,
            _ if self.rows() <= 6 => 3,
            _ => 2,
        }
    }
}
