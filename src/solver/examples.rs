//! A worked example of every technique: a puzzle, and a position in its solve where it applies.

use include_dir::{Dir, include_dir};
use serde::Deserialize;

use crate::proof::{Because, Rating, Reasoning};
use crate::puzzle::digits::{self, Digits};
use crate::puzzle::{Cell, Position, Puzzle};
use crate::solver::engine::stepper::Stepper;
use crate::solver::engine::{Deduction, Permit, Watch};
use crate::solver::grid::{Grid, NARROW, Rules};
use crate::techniques::Ladder;
use crate::techniques::forcing;

static FIXTURES: Dir = include_dir!("$CARGO_MANIFEST_DIR/fixtures/techniques");

/// The field `example` of a fixture.
#[derive(Clone, Deserialize)]
pub(crate) struct Moment {
    /// The digits placed so far, clues included.
    pub position: String,
    /// The candidates that earlier steps removed, each written like `r1c2=45`.
    pub removed: Vec<String>,
}

impl Moment {
    pub fn position(&self, puzzle: &Puzzle) -> Option<Position> {
        let mut position = Position::start(puzzle);
        for (cell, character) in self.position.chars().enumerate().filter(|&(_, character)| character != '.')
        {
            position.place(cell, digits::from_character(character)?);
        }
        for entry in &self.removed {
            let (cell, gone) = entry.split_once('=')?;
            let cell = position.index(cell.parse::<Cell>().ok()?);
            position.candidates[cell] -= gone.chars().filter_map(digits::from_character).collect::<Digits>();
        }
        Some(position)
    }
}

/// The text of a technique's fixture.
pub(crate) fn fixture(id: &str) -> Option<&'static str> {
    FIXTURES.get_file(format!("{id}.json"))?.contents_utf8()
}

/// A puzzle, a position in its solve, and what the technique finds there.
pub(crate) fn example(id: &str) -> Option<(Puzzle, Position, Deduction)> {
    let mut puzzle: Puzzle = serde_json::from_str(fixture(id)?).ok()?;
    let moment: Moment = serde_json::from_value(puzzle.extra.shift_remove("example")?).ok()?;
    let position = moment.position(&puzzle)?;
    let deduction = [Rating(0), Rating(u8::MAX)]
        .into_iter()
        .find_map(|reach| finds(&puzzle, &position, id, reach).next())?;
    Some((puzzle, position, deduction))
}

/// One technique's finds up to `reach`, clearest first, in a grid of at most 11x11.
pub(crate) fn finds(
    puzzle: &Puzzle,
    position: &Position,
    id: &str,
    reach: Rating,
) -> std::vec::IntoIter<Deduction> {
    let rules = Rules::new(puzzle);
    let mut found = vec![];
    for rungs in [Ladder::<NARROW>::TEACH, Ladder::<NARROW>::SE] {
        let stepper = Stepper::new(Grid::at(&rules, position), rungs, Permit::EVERYTHING);
        let mut own = stepper
            .open_rungs()
            .filter(|rung| rung.techniques().any(|technique| technique.id == id))
            .peekable();
        let is_listed = own.peek().is_some();
        for rung in own {
            found.extend(
                stepper
                    .finds(rung, reach, &Watch::default())
                    .into_iter()
                    .filter(|find| find.technique.id == id && shows_its_means(find)),
            );
            if (reach == Rating(0) || rung.technique == &forcing::NESTED) && !found.is_empty() {
                break;
            }
        }
        if is_listed {
            break;
        }
    }
    found.into_iter()
}

/// The strongest chain searches also find all that the weaker ones do, which would teach nothing new.
fn shows_its_means(find: &Deduction) -> bool {
    let mut reasons =
        find.pattern.reasoning.iter().flat_map(Reasoning::inferences).map(|inference| &inference.because);
    if find.technique == &forcing::NESTED {
        return reasons.any(|because| matches!(because, Because::Nested { .. }));
    }
    find.technique != &forcing::DYNAMIC_PLUS
        || reasons.any(|because| matches!(because, Because::Pattern { .. }))
}
