//! All that a program needs to put a puzzle before a player, without knowing any rule.

use std::collections::BTreeMap;

use itertools::Itertools;
use serde::Serialize;

use super::render::{self, CELL, Reveal, Style};
use crate::jobs::options::Options;
use crate::message;
use crate::messages::Message;
use crate::puzzle::symbols::Symbols;
use crate::puzzle::{Boxes, Constraint, House, Mark, Puzzle};
use crate::wording::rules;

/// A grid to play on. Cells are counted from 0 in reading order.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct PlayingBoard {
    /// The lines and marks as SVG, without digits.
    pub picture: String,
    /// Where the grid begins, as a share of the picture's side.
    pub start: f32,
    /// The side of the grid, as a share of the picture's.
    pub side: f32,
    /// The symbols that were asked for, or digits where those cannot serve: no colour is greater than another.
    pub symbols: Symbols,
    /// Each symbol, from the first.
    pub tiles: Vec<Tile>,
    /// The rules in words.
    pub rules: String,
    /// Whether marks lie on the borders, and need room.
    pub has_marks: bool,
    /// Whether sums stand in the corners of cells, and need room.
    pub has_cages: bool,
    /// The cells of each house.
    pub houses: BTreeMap<House, Vec<usize>>,
    /// For each cell, the cells that cannot have the same digit.
    pub peers: Vec<Vec<usize>>,
    /// For each cell, the digits that its own rules allow.
    pub allowed: Vec<Vec<u8>>,
    /// For each cell, in words, what the picture shows about it.
    pub clues: Vec<Vec<String>>,
}

/// One symbol.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Tile {
    /// What it is called, such as "5" or "green".
    pub name: String,
    /// Its picture as SVG.
    pub picture: String,
}

impl PlayingBoard {
    /// The board of a puzzle, in the voice, symbols and language of the options.
    pub fn new(puzzle: &Puzzle, options: &Options) -> Self {
        let (layout, size) = (puzzle.layout(), puzzle.size());
        let symbols = if puzzle.reads_values() { Symbols::Digits } else { options.symbols.for_size(size) };
        let options = Options { symbols, ..options.clone() };
        let speaker = options.speaker(layout);
        let style = Style::new(&options, Reveal::Nothing);
        let scene = render::puzzle(&puzzle.with_givens(vec![0; size * size]), style);
        let side = size as f32 * CELL;
        let tile = |digit| {
            let name = speaker.digit(digit);
            Tile { picture: render::symbol_tile(symbols, digit).svg(&name, ""), name }
        };
        let allowed = |cell| {
            let own =
                puzzle.rules().iter().filter_map(|rule| rule.as_only()).filter(|only| only.cell == cell);
            own.fold(puzzle.allowed(cell), |digits, only| digits & only.digits).iter().collect()
        };
        let said =
            |clues: Vec<Message>| clues.iter().map(|clue| clue.in_language(speaker.language)).collect();
        Self {
            picture: scene.svg("", ""),
            start: render::grid_start(puzzle, style) / scene.width,
            side: side / scene.width,
            symbols,
            tiles: (1..=size as u8).map(tile).collect(),
            rules: rules::in_words(&[puzzle], symbols).in_language(speaker.language),
            has_marks: puzzle.relations().next().is_some(),
            has_cages: puzzle.has_cages(),
            houses: layout
                .houses
                .iter()
                .enumerate()
                .map(|(index, cells)| (layout.house(index), cells.clone()))
                .collect(),
            peers: layout.peers.clone(),
            allowed: (0..size * size).map(allowed).collect(),
            clues: clues(puzzle).into_iter().map(said).collect(),
        }
    }
}

fn clues(puzzle: &Puzzle) -> Vec<Vec<Message>> {
    let (layout, size) = (puzzle.layout(), puzzle.size());
    let of_houses = |houses: &Vec<usize>| {
        let clue = |&house: &usize| match layout.house(house) {
            House::Box(number) if matches!(layout.boxes, Boxes::Jigsaw(_)) => {
                Some(message!("clue-region", number))
            }
            House::Extra(number) => Some(message!("clue-house", number)),
            _ => None,
        };
        houses.iter().filter_map(clue).collect()
    };
    let mut clues: Vec<Vec<_>> = layout.houses_of.iter().map(of_houses).collect();
    for only in puzzle.rules().iter().filter_map(|rule| rule.as_only()) {
        clues[only.cell]
            .push(message!("clue-cell", sort = rules::type_of(&puzzle.constraints()[only.constraint])));
    }
    for (mark, [first, second]) in puzzle.constraints().iter().flat_map(Constraint::marks) {
        let (sort, value) = mark.parts();
        for (cell, other, sort) in
            [(first, second, sort), (second, first, if mark == Mark::Greater { "less" } else { sort })]
        {
            clues[cell.index(size)].push(message!("clue-mark", sort, other, value = value.unwrap_or(0)));
        }
    }
    for constraint in puzzle.constraints() {
        let (sort, sum) = match *constraint {
            Constraint::Cage { sum: None, .. } => ("plain-cage", 0),
            Constraint::Cage { ref cells, sum: Some(sum) } => {
                (if cells.len() > 1 { "cage" } else { "alone" }, sum)
            }
            Constraint::Total { sum, .. } => ("total", sum),
            Constraint::Arrow { .. } => ("arrow", 0),
            Constraint::Renban { .. } => ("renban", 0),
            Constraint::Sandwich { sum, .. } => ("sandwich", sum),
            _ => continue,
        };
        let cells = constraint.extent(size);
        for &cell in &cells {
            let others = cells.iter().filter(|&&other| other != cell).join(", ");
            let (sort, others) = match constraint {
                Constraint::Arrow { circle, .. } if circle.contains(&cell) => ("circle", others),
                Constraint::Sandwich { house: House::Row(_), .. } => ("row", others),
                _ => (sort, others),
            };
            clues[cell.index(size)].push(message!("clue-wide", sort, sum = usize::from(sum), others));
        }
    }
    clues
}
