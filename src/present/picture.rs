//! A picture as data: what it shows, apart from how it is drawn.

use itertools::Itertools;
use serde::{Serialize, Serializer};
use serde_json::json;

use super::render::terminal::{self, Terminal};
use super::render::{self, Fragment, MarkedPair, Reveal, Scene, Style, Tool};
use crate::formats::drawing;
use crate::jobs::census::Block;
use crate::jobs::grade::{Level, Stars};
use crate::jobs::options::Options;
use crate::message;
use crate::messages::Message;
use crate::proof::{Pattern, Step};
use crate::puzzle::digits::grid_string;
use crate::puzzle::symbols::Symbols;
use crate::puzzle::{Candidate, Cell, House, Mark, Position, Puzzle};

/// A picture of a puzzle, a step or a few cells. Its JSON says what it shows, under `type`.
///
/// ```
/// let puzzle: whydoku::Puzzle = "12.43.1221.34321".parse()?;
/// assert!(whydoku::Picture::of(&puzzle, &Default::default()).svg().starts_with("<svg"));
/// # Ok::<(), whydoku::ReadError>(())
/// ```
#[derive(Clone, Debug, Serialize)]
pub struct Picture {
    #[serde(flatten)]
    pub(crate) subject: Subject,
    /// What a screen reader says: a title and a description.
    #[serde(skip)]
    spoken: [String; 2],
}

#[derive(Clone, Debug, Serialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub(crate) enum Subject {
    /// A puzzle with these digits in it, 0 for a blank.
    Grid {
        puzzle: Box<Puzzle>,
        digits: Vec<u8>,
        #[serde(flatten)]
        style: Style,
    },
    /// A puzzle with one house picked out.
    House { puzzle: Box<Puzzle>, house: House, symbols: Symbols },
    /// A step, on the position before it.
    Step {
        puzzle: Box<Puzzle>,
        #[serde(serialize_with = "as_digits")]
        position: Position,
        step: Box<Step>,
        #[serde(flatten)]
        style: Style,
    },
    /// Two cells and their marks.
    Pair {
        #[serde(flatten)]
        pair: MarkedPair,
        symbols: Symbols,
    },
    /// One block of signs, perhaps with its Hasse diagram. `digits` may stop short.
    Block {
        #[serde(serialize_with = "as_signs")]
        block: Block,
        digits: Vec<u8>,
        shaded: Vec<usize>,
        diagram: bool,
    },
    /// A few cells, or a grid that breaks the rules.
    Cells(Fragment),
    /// A puzzle, with these tiles to cut out for its empty cells.
    Tiles { puzzle: Box<Puzzle>, digits: Vec<u8>, symbols: Symbols },
    /// One symbol, as a key shows it.
    Symbol { digit: u8, symbols: Symbols },
    /// What to do a task with.
    Tool { tool: Tool },
}

pub(super) fn as_digits<S: Serializer>(position: &Position, serializer: S) -> Result<S::Ok, S::Error> {
    let candidates = position.candidates.iter().map(ToString::to_string).collect_vec();
    json!({ "digits": grid_string(&position.values), "candidates": candidates }).serialize(serializer)
}

fn as_signs<S: Serializer>(block: &Block, serializer: S) -> Result<S::Ok, S::Error> {
    let signs =
        block.signs().map(|(greater, smaller)| [block.cell(greater), block.cell(smaller)]).collect_vec();
    json!({ "rows": block.rows, "columns": block.columns, "greater": signs }).serialize(serializer)
}

impl From<Subject> for Picture {
    fn from(subject: Subject) -> Self {
        Self { subject, spoken: Default::default() }
    }
}

impl Picture {
    /// A puzzle as it is set. Rows and columns are numbered, unless the voice is a child's.
    pub fn of(puzzle: &Puzzle, options: &Options) -> Self {
        Self::grid(puzzle, puzzle.givens(), Style::new(options, Reveal::Nothing))
            .spoken(message!("the-puzzle").in_language(options.language), "")
    }

    pub(crate) fn grid(puzzle: &Puzzle, digits: &[u8], style: Style) -> Self {
        Subject::Grid { puzzle: puzzle.clone().into(), digits: digits.to_vec(), style }.into()
    }

    pub(crate) fn of_step(puzzle: &Puzzle, before: &Position, step: &Step, style: Style) -> Self {
        let (puzzle, position) = (puzzle.clone().into(), before.clone());
        Self::from(Subject::Step { puzzle, position, step: step.clone().into(), style })
            .spoken(&step.name, &step.text)
    }

    /// A position with some digits framed and some cells marked, where no step is meant.
    pub(super) fn pointing(
        puzzle: &Puzzle,
        position: &Position,
        digits: Vec<Candidate>,
        cells: Vec<Cell>,
        style: Style,
    ) -> Self {
        let step = Step {
            technique: "",
            name: String::new(),
            rating: Default::default(),
            placements: digits,
            eliminations: vec![],
            uses: Default::default(),
            assumes_unique: false,
            text: String::new(),
            key: false,
            finishes: None,
            also: vec![],
            pattern: Pattern { cells, ..Default::default() },
        };
        Self::of_step(puzzle, position, &step, Style { pencil_marks: Some(false), panels: false, ..style })
    }

    pub(crate) fn spoken(self, title: impl ToString, description: impl ToString) -> Self {
        Self { spoken: [title.to_string(), description.to_string()], ..self }
    }

    pub(crate) fn title(&self) -> &str {
        &self.spoken[0]
    }

    /// The puzzle that it shows, unless it shows only a few cells.
    pub fn puzzle(&self) -> Option<&Puzzle> {
        match &self.subject {
            Subject::Grid { puzzle, .. }
            | Subject::House { puzzle, .. }
            | Subject::Step { puzzle, .. }
            | Subject::Tiles { puzzle, .. } => Some(puzzle),
            _ => None,
        }
    }

    /// The step that it is about, of which it may show only a part.
    pub fn step(&self) -> Option<&Step> {
        if let Subject::Step { step, .. } = &self.subject { Some(step) } else { None }
    }

    /// An `<svg>` element, which serves as a file or inside HTML.
    pub fn svg(&self) -> String {
        self.scene().svg(&self.spoken[0], &self.spoken[1])
    }

    /// The same in black and its tints, for printing with one ink.
    pub fn svg_in_black(&self) -> String {
        self.scene().in_black().svg(&self.spoken[0], &self.spoken[1])
    }

    /// The picture in characters.
    pub fn text(&self, terminal: Terminal) -> String {
        match &self.subject {
            Subject::Grid { puzzle, digits, style } if puzzle.has_cages() => terminal::position(
                puzzle,
                &Position::start(&puzzle.with_givens(digits.clone())),
                *style,
                terminal,
            ),
            Subject::Grid { puzzle, digits, style } => drawing::write(puzzle, digits, style.symbols),
            Subject::House { puzzle, symbols, .. } => drawing::write(puzzle, puzzle.givens(), *symbols),
            Subject::Step { puzzle, position, step, style } => {
                terminal::step(puzzle, position, step, *style, terminal)
            }
            Subject::Pair { pair, .. } => pair.text() + "\n",
            Subject::Block { block, diagram, digits, .. } => {
                let mut digits = digits.iter().map(|&digit| Symbols::Digits.character(digit));
                let filled = |one| if one == '.' { digits.next().unwrap_or(one) } else { one };
                let drawing: String = block.drawing().chars().map(filled).collect();
                let levels = block.hasse_lines().filter(|_| *diagram);
                drawing + &levels.map_or(String::new(), |lines| format!("\n{}\n", lines.join("\n")))
            }
            Subject::Cells(cells) => cells.text(),
            Subject::Tiles { puzzle, digits, symbols } => {
                let tiles = digits.iter().map(|&digit| format!("[{}]", symbols.character(digit))).join(" ");
                format!("{}\n✂ {tiles}\n", drawing::write(puzzle, puzzle.givens(), *symbols))
            }
            Subject::Symbol { digit, symbols } => symbols.character(*digit).into(),
            Subject::Tool { .. } => String::new(),
        }
    }

    pub(crate) fn scene(&self) -> Scene {
        match &self.subject {
            Subject::Grid { puzzle, digits, style } => {
                render::position(puzzle, &Position::start(&puzzle.with_givens(digits.clone())), *style)
            }
            Subject::House { puzzle, house, symbols } => {
                render::house(puzzle, *house, Style::plain(*symbols))
            }
            // Drawing a step looks its technique up, and that list would bring in every search.
            Subject::Step { .. } if cfg!(printing_only) => {
                unreachable!("a build that only prints has no steps")
            }
            Subject::Step { puzzle, position, step, style } => render::step(puzzle, position, step, *style),
            Subject::Pair { pair, symbols } => pair.draw(*symbols),
            Subject::Block { block, digits, shaded, diagram } => {
                let marks =
                    block.signs().map(|(greater, smaller)| (Mark::Greater, [greater, smaller])).collect();
                let plain = Fragment::new(block.rows, block.columns, digits);
                let cells = Fragment { marks, shaded: shaded.clone(), names: true, ..plain }.draw();
                match diagram.then(|| block.hasse_diagram()).flatten() {
                    Some(diagram) => cells.beside(diagram, 24.0),
                    None => cells,
                }
            }
            Subject::Cells(cells) => cells.draw(),
            Subject::Tiles { puzzle, digits, symbols } => render::with_tiles(
                render::puzzle(puzzle, Style::plain(*symbols)),
                puzzle.size(),
                digits,
                *symbols,
            ),
            Subject::Symbol { digit, symbols } => render::symbol_tile(*symbols, *digit),
            Subject::Tool { tool } => tool.draw(),
        }
    }
}

/// A picture with its caption and its words. A question may be words alone.
#[derive(Clone, Debug, Default, Serialize)]
#[non_exhaustive]
pub struct Figure {
    /// Its number, letter or name.
    pub label: Option<Message>,
    /// What is said of it.
    pub words: Option<Message>,
    /// How hard it is, if it is a whole puzzle to solve.
    pub level: Option<Level>,
    /// As in that puzzle's grade.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stars: Option<Stars>,
    /// As in that puzzle's grade.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub minutes: Option<[u32; 2]>,
    /// The picture.
    pub picture: Option<Picture>,
}

impl Figure {
    pub(crate) fn new(picture: impl Into<Picture>) -> Self {
        Self { picture: Some(picture.into()), ..Self::default() }
    }

    pub(crate) fn of_words(words: Message) -> Self {
        Self::default().saying(words)
    }

    pub(crate) fn labelled(self, label: Message) -> Self {
        Self { label: Some(label), ..self }
    }

    /// With nothing that says how hard it is.
    pub(crate) fn ungraded(self) -> Self {
        Self { level: None, stars: None, minutes: None, ..self }
    }

    pub(crate) fn saying(self, words: impl Into<Option<Message>>) -> Self {
        Self { words: words.into(), ..self }
    }
}
