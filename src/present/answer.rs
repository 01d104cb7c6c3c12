//! The answer alone, and whether it is the only one.

use itertools::Itertools;
use serde::ser::{Serialize, SerializeMap, Serializer};

use super::render::Style;
use super::render::terminal::{self, Terminal};
use crate::jobs::options::Options;
use crate::jobs::solve::solve_in_time;
use crate::jobs::status::Status;
use crate::message;
use crate::messages::{Language, Message};
use crate::puzzle::digits::grid_string;
use crate::puzzle::symbols::Symbols;
use crate::puzzle::{Cell, Position, Puzzle};
use crate::solver::exact::Solutions;

/// A longer list of differing cells is cut short.
const MOST_CELLS_NAMED: usize = 12;

/// A puzzle's solutions, to be shown. It serialises as the result of `solve`.
#[derive(Clone, Debug)]
pub struct Answer<'a> {
    puzzle: &'a Puzzle,
    /// None if the time ran out.
    solutions: Option<Solutions>,
    language: Language,
}

impl<'a> Answer<'a> {
    /// Solves the puzzle. Of the options it heeds `time_limit` and `language`.
    pub fn new(puzzle: &'a Puzzle, options: &Options) -> Self {
        Self { puzzle, solutions: solve_in_time(puzzle, options), language: options.language }
    }

    /// How it came out.
    pub fn status(&self) -> Status {
        match self.solutions {
            None => Status::TimedOut,
            Some(Solutions::None) => Status::NoSolution,
            Some(Solutions::One(_)) => Status::Solved,
            Some(Solutions::Several(_)) => Status::MultipleSolutions,
        }
    }

    /// Two givens that see each other and are the same, if there are any.
    pub fn clash(&self) -> Option<[Cell; 2]> {
        let (layout, givens) = (self.puzzle.layout(), self.puzzle.givens());
        (0..givens.len()).filter(|&cell| givens[cell] != 0).find_map(|cell| {
            let &other = layout.peers[cell].iter().find(|&&peer| givens[peer] == givens[cell])?;
            Some([layout.cell(cell), layout.cell(other)])
        })
    }

    /// The solution as a grid string, or else a few words.
    pub fn line(&self) -> String {
        match &self.solutions {
            Some(Solutions::One(grid)) => grid_string(grid),
            Some(Solutions::Several([a, b])) => {
                message!("solutions-several", first = grid_string(a), second = grid_string(b))
                    .in_language(self.language)
            }
            Some(Solutions::None) => self.lack().in_language(self.language),
            None => message!("solutions-timed-out").in_language(self.language),
        }
    }

    /// The solution drawn, or two of several, with the verdict.
    pub fn text(&self, symbols: Symbols) -> String {
        let said = |message: Message| message.in_language(self.language);
        let draw = |grid: &Vec<u8>| {
            let position = Position::start(&self.puzzle.with_givens(grid.clone()));
            let style = Style { labels: self.status() != Status::Solved, ..Style::plain(symbols) };
            terminal::position(self.puzzle, &position, style, Terminal { colour: false, width: 100 })
        };
        match &self.solutions {
            Some(Solutions::One(grid)) => format!("{}{}\n", draw(grid), said(message!("solutions-only"))),
            Some(Solutions::Several(grids)) => {
                let all = self.differing(grids);
                let more = (all.len() > MOST_CELLS_NAMED).then(|| "…".to_owned());
                let mut named = all.iter().take(MOST_CELLS_NAMED).map(Cell::to_string).chain(more.clone());
                let cells = named.join(&said(message!("between-items")));
                let cells = if more.is_some() {
                    Message::verbatim(cells)
                } else {
                    message!("sentence", clause = cells)
                };
                let [a, b] = grids.each_ref().map(draw);
                format!("{}\n\n{a}\n{b}", said(message!("solutions-differ", count = all.len(), cells)))
            }
            Some(Solutions::None) => format!("{}\n", said(message!("solutions-has", what = self.lack()))),
            None => format!("{}\n", said(message!("solutions-unknown"))),
        }
    }

    fn lack(&self) -> Message {
        self.clash().map_or(message!("solutions-none"), |[first, second]| {
            message!("solutions-none-clash", first, second)
        })
    }

    fn differing(&self, [a, b]: &[Vec<u8>; 2]) -> Vec<Cell> {
        a.iter().zip(b).positions(|(a, b)| a != b).map(|cell| self.puzzle.layout().cell(cell)).collect()
    }
}

impl Serialize for Answer<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_map(None)?;
        fields.serialize_entry("id", &self.puzzle.id())?;
        fields.serialize_entry("status", &self.status())?;
        match &self.solutions {
            Some(Solutions::One(grid)) => fields.serialize_entry("solution", &grid_string(grid))?,
            Some(Solutions::Several(grids)) => {
                fields.serialize_entry("solutions", &grids.each_ref().map(|grid| grid_string(grid)))?;
                fields.serialize_entry("differ", &self.differing(grids))?;
            }
            Some(Solutions::None) | None => {}
        }
        fields.end()
    }
}
