//! A puzzle in the making: a solution, and the clues that are shown of it.

use super::dice::Dice;
use super::grids;
use super::kind::{Drawn, Kind};
use super::plan::Plan;
use crate::puzzle::Puzzle;

#[derive(Clone)]
pub(super) struct Draft {
    pub puzzle: Puzzle,
    pub solution: Vec<u8>,
    pub marks: Vec<Drawn>,
}

impl Draft {
    /// A random solution with all the marks of its kind, and no givens.
    pub fn random(plan: &Plan, dice: &mut Dice) -> Option<Self> {
        let (empty, solution) = match plan.kind {
            Kind::Jigsaw => grids::jigsaw(&plan.empty, dice)?,
            _ => (plan.empty.clone(), grids::solution(&plan.empty, dice)?),
        };
        Self::marked(plan, empty, solution, dice)
    }

    /// The same with a slightly different solution.
    pub fn nudged(&self, plan: &Plan, dice: &mut Dice) -> Option<Self> {
        let mut solution = self.solution.clone();
        while solution == self.solution {
            grids::nudge(self.puzzle.layout(), &mut solution, dice);
        }
        Self::marked(plan, plan.empty.clone(), solution, dice)
    }

    fn marked(plan: &Plan, empty: Puzzle, solution: Vec<u8>, dice: &mut Dice) -> Option<Self> {
        let draft = Self { puzzle: empty, solution, marks: vec![] };
        if !plan.kind.has_marks() {
            return Some(draft);
        }
        let mut marks = plan.kind.marks(draft.puzzle.layout(), &draft.solution, dice);
        match plan.kind {
            kind if kind.has_lines() => marks.truncate(plan.marks.unwrap_or(draft.puzzle.size())),
            Kind::EvenOdd => marks.truncate(plan.marks.unwrap_or(draft.solution.len() / 3)),
            _ => {}
        }
        draft.with_marks(plan, marks)
    }

    pub fn with_marks(&self, plan: &Plan, marks: Vec<Drawn>) -> Option<Self> {
        let constraints = marks.iter().flatten().cloned().chain(plan.kind.rule(plan.marks.is_none()));
        let (boxes, givens) = (self.puzzle.layout().boxes.clone(), self.puzzle.givens().to_vec());
        let puzzle = Puzzle::new(self.puzzle.size(), boxes, givens, constraints.collect()).ok()?;
        Some(Self { puzzle, solution: self.solution.clone(), marks })
    }

    pub fn given_count(&self) -> usize {
        self.solution.len() - self.puzzle.blank_count()
    }

    /// The orbits that are given, or those that are not.
    pub fn orbits<'a>(&self, plan: &'a Plan, given: bool) -> Vec<&'a [usize]> {
        let orbits = plan.orbits.iter().filter(|orbit| (self.puzzle.givens()[orbit[0]] != 0) == given);
        orbits.map(Vec::as_slice).collect()
    }

    /// The puzzle with these cells given if they were blank, and blank if they were given.
    pub fn toggled(&self, cells: &[usize]) -> Puzzle {
        let mut givens = self.puzzle.givens().to_vec();
        cells.iter().for_each(|&cell| givens[cell] = self.solution[cell] - givens[cell]);
        self.puzzle.with_givens(givens)
    }
}
