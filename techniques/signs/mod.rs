//! Greater Than signs and thermometers, read straight from the grid as a person reads them.

pub mod count;
pub mod extreme;
pub mod run;
pub mod single;
pub mod sweep;

use super::{Cells, Digits, Grid, Phrase, Reason, Slot, Theme};
use crate::puzzle::Constraint;
use crate::solver::grid::Tie;

/// The end of the digits that an argument works from. Every argument has a mirror image.
#[derive(Clone, Copy, PartialEq, Eq)]
enum End {
    Low,
    High,
}

impl End {
    const BOTH: [Self; 2] = [Self::Low, Self::High];

    fn key(self) -> &'static str {
        match self {
            Self::Low => "low",
            Self::High => "high",
        }
    }

    /// Limits from this end are one idea, wherever they are.
    fn theme(self) -> Theme {
        Theme { phrase: Phrase::new("sign-limits").key("end", self.key()), is_connected: false }
    }

    /// The sign that puts the tie's other cell nearer this end, if there is one.
    fn sign(self, tie: &Tie) -> Option<usize> {
        match self {
            Self::Low => tie.greater,
            Self::High => tie.smaller,
        }
    }

    /// The digit of a set that is nearest this end.
    fn nearest(self, digits: Digits) -> u8 {
        match self {
            Self::Low => digits.lowest(),
            Self::High => digits.highest(),
        }
    }

    /// The digits that are nearer this end than `digit`.
    fn before(self, digit: u8, size: usize) -> Digits {
        match self {
            Self::Low => Digits::up_to(usize::from(digit) - 1),
            Self::High => Digits::up_to(size) - Digits::up_to(usize::from(digit)),
        }
    }
}

/// A sign that keeps a digit out of a cell: the neighbour must be nearer `end`, and has no such digit.
#[derive(Clone, Copy)]
struct Obstacle<'a> {
    tie: &'a Tie,
    relation: usize,
    end: End,
}

impl<'a> Obstacle<'a> {
    fn all<const W: usize>(
        grid: &Grid<'a, W>,
        cell: usize,
        digit: u8,
        end: End,
    ) -> impl Iterator<Item = Self> + Clone {
        let needed = end.before(digit, grid.size);
        let blocks = move |tie: &&Tie| (grid.options(tie.other) & needed).is_empty();
        grid.ties()
            .of(cell)
            .iter()
            .filter(blocks)
            .filter_map(move |tie| Some(Self { tie, relation: end.sign(tie)?, end }))
    }

    /// The obstacle that leans least on pencil marks.
    fn plainest<const W: usize>(grid: &Grid<'a, W>, cell: usize, digit: u8, ends: &[End]) -> Option<Self> {
        let leaning = |obstacle: &Self| {
            (grid.unblocked(obstacle.tie.other) & obstacle.end.before(digit, grid.size)).size()
        };
        ends.iter().flat_map(|&end| Self::all(grid, cell, digit, end)).min_by_key(leaning)
    }

    /// Records the sign as a fact, and words it.
    fn explain<const W: usize>(self, grid: &Grid<W>, digit: u8, why: &mut Reason) -> Phrase {
        let needed = self.end.before(digit, grid.size);
        why.use_relation(self.relation);
        why.rely(self.tie.other, needed);
        let state = match grid.value(self.tie.other) {
            0 if needed.is_empty() => "any",
            0 => "empty",
            _ => "filled",
        };
        let cells = Phrase::new("sign-obstacle").cell("here", self.tie.cell).cell("there", self.tie.other);
        let value = Digits::only(grid.value(self.tie.other)).without(0);
        cells.key("end", self.end.key()).key("state", state).digit("wanted", digit).digits("value", value)
    }
}

/// Those of the cells where no sign towards one of `ends` forbids the digit.
fn unhindered<const W: usize>(grid: &Grid<W>, cells: Cells<W>, digit: u8, ends: &[End]) -> Cells<W> {
    let is_free =
        |&cell: &usize| ends.iter().all(|&end| Obstacle::all(grid, cell, digit, end).next().is_none());
    cells.iter().filter(is_free).collect()
}

/// Why a digit's places in a house are only `free`. Returns the signs that count, and the other
/// empty cells, which have lost the digit without a sign.
fn explain_places<const W: usize>(
    grid: &Grid<W>,
    (house, digit): (usize, u8),
    free: Cells<W>,
    ends: &[End],
    why: &mut Reason,
) -> (Vec<Phrase>, Cells<W>) {
    let (mut obstacles, mut lost) = (vec![], Cells::NONE);
    for cell in (grid.house(house) & grid.open()) - free {
        match Obstacle::plainest(grid, cell, digit, ends).filter(|_| grid.unblocked(cell).has(digit)) {
            Some(obstacle) => obstacles.push(obstacle),
            None => lost = lost.with(cell),
        }
    }
    let mut signs = vec![];
    for &end in ends {
        let (mut open, mut filled) = (vec![], vec![]);
        for obstacle in obstacles.iter().filter(|obstacle| obstacle.end == end) {
            let list = if grid.value(obstacle.tie.other) == 0 { &mut open } else { &mut filled };
            list.push(obstacle.explain(grid, digit, why));
        }
        signs.extend(filled);
        if open.len() < 2 {
            signs.extend(open);
        } else {
            // The same bound holds for them all, so it is said once.
            let compared = open.into_iter().map(|sign| Phrase { key: "sign-comparison", ..sign }).collect();
            let phrase = Phrase::new("sign-obstacles").key("end", end.key()).digit("wanted", digit);
            let state = if end.before(digit, grid.size).is_empty() { "any" } else { "empty" };
            signs.push(phrase.key("state", state).with("comparisons", Slot::Statements(compared)));
        }
    }
    why.use_place_without(house, digit, lost);
    why.circle(free, Digits::only(digit));
    (signs, lost)
}

/// Whether a relation is drawn as a sign or as part of a thermometer.
fn drawn_as<const W: usize>(grid: &Grid<W>, relation: usize) -> &'static str {
    let puzzle = grid.rules.puzzle;
    match puzzle.rules()[relation].cited_as().map(|index| &puzzle.constraints()[index]) {
        Some(Constraint::Thermo { .. }) => "thermo",
        _ => "sign",
    }
}
