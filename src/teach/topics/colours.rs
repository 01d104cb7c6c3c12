//! A child's first lessons, on four symbols and the 4x4 grid.

use itertools::Itertools;
use rand_core::{Rng, SeedableRng};
use rand_pcg::Pcg32;

use super::{easiest_first, solvable};
use crate::jobs::census;
use crate::jobs::generate::Request;
use crate::message;
use crate::messages::Message;
use crate::present::render::Fragment;
use crate::present::{Figure, Subject};
use crate::puzzle::symbols::Symbols;
use crate::teach::guide::listed;
use crate::teach::plan::technique;
use crate::teach::{Choice, LessonPlan, Purpose, Quiz, Section, TeachError, children};

pub(super) struct Playbox<'a> {
    plan: &'a LessonPlan,
    rng: Pcg32,
    names: Vec<String>,
}

/// The rows and columns of some cells.
type Shape = [usize; 2];
const GRID: Shape = [4, 4];

/// The key by which a message tells a row, a column and a box apart.
fn sort(shape: Shape) -> &'static str {
    match shape {
        [1, _] => "row",
        [_, 1] => "column",
        _ => "box",
    }
}

impl<'a> Playbox<'a> {
    pub fn new(plan: &'a LessonPlan) -> Self {
        let names = children::names(4, plan.symbols, plan.language);
        Self { plan, rng: Pcg32::seed_from_u64(plan.request.seed), names }
    }

    fn name(&self, digit: u8) -> &str {
        &self.names[usize::from(digit) - 1]
    }

    fn shuffled<T>(&mut self, items: impl IntoIterator<Item = T>) -> Vec<T> {
        items.into_iter().sorted_by_cached_key(|_| self.rng.next_u32()).collect()
    }

    fn grid(&mut self) -> Vec<u8> {
        self.shuffled(census::grids())[0].to_vec()
    }

    fn picture(&self, shape @ [rows, columns]: Shape, digits: &[u8], ringed: &[usize]) -> Figure {
        let (boxes, symbols) = ((shape == GRID).then_some([2, 2]), self.plan.symbols);
        let cells =
            Fragment { ringed: ringed.into(), boxes, symbols, ..Fragment::new(rows, columns, digits) };
        Figure::new(Subject::Cells(cells))
    }

    fn tile(&self, digit: u8, is_right: bool, objection: Message) -> Choice {
        let picture = Some(Subject::Symbol { digit, symbols: self.plan.symbols }.into());
        Choice { picture, ..Choice::new(Message::verbatim(self.name(digit)), is_right, objection) }
    }

    /// The cells of a picture, of which those `sought` are to be tapped.
    fn tapping(&self, shape: Shape, digits: &[u8], sought: &[usize], objection: &'static str) -> Quiz {
        let choice = |(cell, &digit): (usize, &u8)| {
            self.tile(digit, sought.contains(&cell), message!(objection, name = self.name(digit)))
        };
        Quiz { cells: Some(shape), ..Quiz::among(digits.iter().enumerate().map(choice)) }
    }

    fn section(&self, purpose: Purpose, prompt: Message, script: Message) -> Section {
        let heading = Message::verbatim(prompt.in_language(self.plan.language).trim_end_matches(['.', '。']));
        Section::new(purpose).headed(heading).prompting(prompt).saying(script)
    }

    pub fn four_colours(mut self) -> Vec<Section> {
        let is_hollow = self.plan.symbols == Symbols::Outlines;
        let (purpose, prompt) =
            if is_hollow { (Purpose::Colour, "prompt-colour") } else { (Purpose::Example, "prompt-look") };
        let names = self.names.iter().map(Message::verbatim);
        let names = listed(names).unwrap_or(Message::verbatim(""));
        let (grid, sought) = (self.grid(), self.shuffled(1..=4));
        let meet =
            self.section(purpose, self.plan.prompt(prompt), message!("script-meet", names = names.clone()));
        let meet = meet.on_screen(message!("card-meet", names));
        let mut sections =
            vec![meet.showing([self.picture([2, 2], &[1, 2, 3, 4], &[]), self.picture(GRID, &grid, &[])])];
        for &digit in &sought[..2] {
            let (grid, symbol) = (self.grid(), self.plan.symbols.character(digit));
            let found = grid.iter().positions(|&other| other == digit).collect_vec();
            let script = message!("script-find", name = self.name(digit));
            let task = [self.picture(GRID, &grid, &[]), self.picture(GRID, &grid, &found)];
            let quiz = self.tapping(GRID, &grid, &found, "quiz-other-one");
            let find = self.section(Purpose::Mistake, message!("prompt-find", symbol), script);
            sections.push(
                find.on_screen(message!("card-find", name = self.name(digit))).quizzing([(task, quiz)]),
            );
        }
        sections
    }

    /// For each shape of house: finding what is missing from it, and what it has twice.
    pub fn houses(mut self, shapes: &[Shape]) -> Vec<Section> {
        let mut sections = vec![];
        for &shape in shapes {
            let (sort, symbols) = (sort(shape), self.plan.symbols.id());
            if shapes.len() == 1 {
                let full = [self.shuffled(1..=4), self.shuffled(1..=4), self.shuffled(1..=4)];
                let look = self.section(
                    Purpose::Example,
                    self.plan.prompt("prompt-rules"),
                    message!("script-house", sort),
                );
                let look = look.on_screen(message!("card-house", sort));
                sections.push(look.showing(full.iter().map(|digits| self.picture(shape, digits, &[]))));
            }
            let gaps = self.shuffled(1..=4).into_iter().zip(self.shuffled(0..4));
            let gaps = gaps.map(|(digit, place)| self.with_gap(shape, digit, place)).collect_vec();
            let (prompt, script) =
                (message!("prompt-missing", sort, symbols), message!("script-missing", sort));
            let missing = self.section(Purpose::Practice, prompt, script);
            sections.push(missing.on_screen(message!("card-missing", sort)).quizzing(gaps));
            let twins =
                self.shuffled(1..=4).into_iter().map(|digit| self.with_twins(shape, digit)).collect_vec();
            let (prompt, script) = (message!("prompt-twins", sort), message!("script-twins", sort));
            let twice = self.section(Purpose::Mistake, prompt, script);
            sections.push(twice.on_screen(message!("card-twins", sort)).quizzing(twins));
        }
        sections
    }

    fn with_gap(&mut self, shape: Shape, digit: u8, place: usize) -> ([Figure; 2], Quiz) {
        let mut digits = self.shuffled((1..=4).filter(|&other| other != digit));
        digits.insert(place, 0);
        let question = self.picture(shape, &digits, &[]);
        digits[place] = digit;
        let answer = self.picture(shape, &digits, &[place]).saying(Message::verbatim(self.name(digit)));
        let choice = |one: u8| {
            self.tile(
                one,
                one == digit,
                message!("quiz-there-already", name = self.name(one), sort = sort(shape)),
            )
        };
        ([question, answer], Quiz::among((1..=4).map(choice)))
    }

    fn with_twins(&mut self, shape: Shape, digit: u8) -> ([Figure; 2], Quiz) {
        let others = self.shuffled((1..=4).filter(|&other| other != digit));
        let digits = self.shuffled([digit, digit, others[0], others[1]]);
        let twins = digits.iter().positions(|&other| other == digit).collect_vec();
        let answer = message!("twins-answer", name = self.name(digit), missing = self.name(others[2]));
        let task = [self.picture(shape, &digits, &[]), self.picture(shape, &digits, &twins).saying(answer)];
        (task, self.tapping(shape, &digits, &twins, "quiz-no-twin"))
    }

    pub fn cut_and_stick(self) -> Result<Vec<Section>, TeachError> {
        let asked = &self.plan.request;
        let request = Request { size: Some(4), givens: asked.givens.or(Some(10)), ..asked.clone() };
        let puzzles =
            solvable(&request, &[technique("unique-missing-candidate")?], self.plan.puzzles, 20_000)?;
        let exercises = easiest_first(&puzzles);
        let tasks = exercises.iter().zip(1..).map(|(one, number)| one.with_tiles(number, self.plan.symbols));
        Ok(vec![
            self.section(Purpose::Cut, self.plan.prompt("prompt-cut"), message!("script-cut")).asking(tasks),
        ])
    }

    /// Full grids, most of them with one cell changed.
    pub fn checking(mut self) -> Vec<Section> {
        let sees =
            |a: usize, b: usize| a / 4 == b / 4 || a % 4 == b % 4 || (a / 8, a % 4 / 2) == (b / 8, b % 4 / 2);
        let mut task = |is_right: bool| {
            let (mut grid, cell) = (self.grid(), self.shuffled(0..16)[0]);
            if is_right {
                let task = [None, Some(message!("checking-right"))]
                    .map(|words| self.picture(GRID, &grid, &[]).saying(words));
                return (task, self.twins_or_tick(&grid, &[]));
            }
            let right = grid[cell];
            grid[cell] = self.shuffled((1..=4).filter(|&other| other != right))[0];
            let twins = (0..16).filter(|&other| sees(cell, other) && grid[other] == grid[cell]).collect_vec();
            let (name, missing) = (self.name(grid[cell]), self.name(right));
            let answer = message!("checking-wrong", name, missing, row = cell / 4 + 1, column = cell % 4 + 1);
            let task = [self.picture(GRID, &grid, &[]), self.picture(GRID, &grid, &twins).saying(answer)];
            (task, self.twins_or_tick(&grid, &twins))
        };
        let tasks = [false, true, false, false].map(&mut task);
        let section = self.section(Purpose::Mistake, message!("prompt-check"), message!("script-check"));
        vec![section.on_screen(message!("card-check")).quizzing(tasks)]
    }

    fn twins_or_tick(&self, grid: &[u8], twins: &[usize]) -> Quiz {
        let mut quiz = self.tapping(GRID, grid, twins, "quiz-no-twin-in-grid");
        let row = twins.iter().map(|cell| cell / 4 + 1).duplicates().next().unwrap_or(0);
        quiz.choices.push(Choice::new(
            message!("quiz-it-is-right"),
            twins.is_empty(),
            message!("quiz-look-again", row),
        ));
        quiz
    }
}
