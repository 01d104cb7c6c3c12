//! A whole puzzle that is set for a pupil, with its answer.

use super::handout::{Block, Figure};
use crate::jobs::explain::steps;
use crate::jobs::grade::{self, Level};
use crate::jobs::options::Options;
use crate::jobs::tutor;
use crate::present::render::{CELL, Colour, Paint, Scene, symbol_character, symbol_tile};
use crate::puzzle::symbols::Symbols;
use crate::puzzle::{Position, Puzzle};
use crate::solver::engine::stepper::Stepper;
use crate::solver::engine::{Deduction, Watch, at_width};
use crate::solver::exact::{self, Solutions};
use crate::solver::grid::{Grid, Rules};

#[derive(Clone)]
pub(super) struct Exercise {
    pub puzzle: Puzzle,
    pub solution: Vec<u8>,
    pub level: Option<Level>,
}

impl Exercise {
    /// Refuses a puzzle that has no answer to put in a key.
    pub fn new(puzzle: &Puzzle) -> Result<Self, &'static str> {
        let solution = match exact::solve(puzzle) {
            Solutions::One(solution) => solution,
            Solutions::None => return Err("has no solution"),
            Solutions::Several(_) => return Err("has more than one solution"),
        };
        let level = grade::grade_rating(puzzle, &Options::default()).grade.map(|grade| grade.level);
        Ok(Self { puzzle: puzzle.clone(), solution, level })
    }

    fn figure(&self, digits: &[u8], label: &str, symbols: Symbols) -> Figure {
        let id = self.puzzle.id().filter(|&id| id != label).map(|id| format!("id {id}")).unwrap_or_default();
        Figure { id, level: self.level, ..Figure::grid(&self.puzzle, digits, symbols).labelled(label) }
    }

    pub fn question(&self, label: &str, symbols: Symbols) -> Figure {
        self.figure(self.puzzle.givens(), label, symbols)
    }

    pub fn answer(&self, label: &str, symbols: Symbols) -> Figure {
        self.figure(&self.solution, label, symbols)
    }

    /// Where the easiest first step is, and what it is about.
    pub fn first_hint(&self, symbols: Symbols) -> Option<String> {
        let (puzzle, options) = (&self.puzzle, Options { symbols, ..Options::default() });
        let first = at_width!(puzzle.size(), first_deduction(puzzle, &options))?;
        let step = steps::finish_all(puzzle, Position::start(puzzle), vec![first], &options).pop()?;
        let speaker = options.speaker(puzzle.layout());
        let what = match step.placements.first() {
            Some(placed) => format!("Where can {} go?", speaker.digit(placed.digit)),
            None => format!("Try {}.", step.name),
        };
        Some(format!("Hint: {} {what}", tutor::first_rung(puzzle, &step, &speaker)))
    }

    /// A tile for each empty cell. The picture is as large as the grid's, so the tiles fit the cells.
    pub fn tiles(&self, grid: &Figure, symbols: Symbols) -> Figure {
        let (size, symbols) = (self.puzzle.size(), symbols.for_size(self.puzzle.size()));
        let open = self.solution.iter().zip(self.puzzle.givens()).filter(|&(_, &given)| given == 0);
        let mut digits: Vec<u8> = open.map(|(&digit, _)| digit).collect();
        digits.sort();
        let (mut scene, side) = (Scene::new(grid.scene.width, grid.scene.height), 0.92 * CELL);
        let margin = (scene.width - side * size as f32) / 2.0;
        for (index, &digit) in digits.iter().enumerate() {
            let at = (margin + (index % size) as f32 * side, 4.0 + (index / size) as f32 * side);
            scene.place(symbol_tile(symbols, digit), at, side / CELL);
            scene.line(&[(at.0 + side, at.1), (at.0 + side, at.1 + side)], cut());
            scene.line(&[(at.0, at.1 + side), (at.0 + side, at.1 + side)], cut());
            if index % size == 0 {
                scene.line(&[at, (at.0, at.1 + side)], cut());
            }
            if index < size {
                scene.line(&[at, (at.0 + side, at.1)], cut());
            }
        }
        let drawing =
            digits.iter().map(|&digit| format!("[{}] ", symbol_character(symbols, digit))).collect();
        Figure::new(scene, drawing).labelled(format!("✂ Tiles for {}", grid.label))
    }
}

fn cut() -> Paint {
    Paint::line(Colour::GREY, 0.7).dashed()
}

fn first_deduction<const W: usize>(puzzle: &Puzzle, options: &Options) -> Option<Deduction> {
    let rules = Rules::new(puzzle);
    let mut stepper = Stepper::<W>::teaching(Grid::new(&rules), options.permit(true));
    stepper.step(&mut Watch::default()).ok()?;
    stepper.taken.pop()
}

/// Answers, as small as can still be read.
pub(super) fn answer_rows(figures: Vec<Figure>) -> Block {
    let is_large = figures.iter().any(|figure| figure.scene.width > 10.0 * CELL);
    let (columns, height) = if is_large { (2, 240.0) } else { (3, 140.0) };
    Block::Rows { figures, columns, height }
}
