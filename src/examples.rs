//! A worked example of every technique: a puzzle, and a position in its solve where it applies.

use serde::Deserialize;

use crate::digits::{self, Digits};
use crate::engine::stepper::Stepper;
use crate::engine::{Deduction, Permit, Watch};
use crate::grid::{Grid, NARROW, Rules};
use crate::options::Options;
use crate::puzzle::{Cell, Position, Puzzle};
use crate::step::{Because, Proof, Rating};
use crate::techniques::forcing;
use crate::techniques::pipelines::Ladder;

macro_rules! fixtures {
    ($($id:literal)*) => {
        &[$(($id, include_str!(concat!("../fixtures/techniques/", $id, ".json")))),*]
    };
}

const FIXTURES: &[(&str, &str)] = fixtures! {
    "aic" "aligned-pair-exclusion" "aligned-triplet-exclusion" "als-chain" "als-xy-wing" "als-xz"
    "avoidable-rectangle-1" "avoidable-rectangle-2" "blocked-pair" "bug" "bug-plus-one" "cell-forcing-chain"
    "claiming" "continuous-loop" "death-blossom" "difference-pair" "direct-claiming" "direct-hidden-pair"
    "direct-hidden-triple" "direct-pointing" "discontinuous-loop" "dynamic-forcing-chain"
    "dynamic-forcing-chain-plus" "empty-rectangle" "finned-jellyfish" "finned-swordfish" "finned-x-wing"
    "forcing-chain" "forcing-x-chain" "grouped-aic" "grouped-continuous-loop" "grouped-discontinuous-loop"
    "hidden-pair" "hidden-quad" "hidden-rectangle" "hidden-single" "hidden-triple" "house-fillings"
    "jellyfish" "mark-run" "mark-single" "maximal-cell" "minimal-cell" "mixed-cycle" "multi-colouring"
    "naked-pair" "naked-quad" "naked-single" "naked-triple" "nested-forcing-chain" "nishio" "parity"
    "pointing" "ratio-pair" "region-forcing-chain" "remote-pair" "required-digit" "sashimi-jellyfish"
    "sashimi-swordfish" "sashimi-x-wing" "sign-count" "sign-pointing" "sign-run" "sign-single"
    "simple-colouring" "skyscraper" "sue-de-coq" "sum-pair" "swordfish" "trial" "turbot-fish"
    "two-string-kite" "unique-loop" "unique-missing-candidate" "unique-rectangle-1" "unique-rectangle-2"
    "unique-rectangle-3" "unique-rectangle-4" "unique-rectangle-5" "unique-rectangle-6" "unmarked-pair"
    "w-wing" "wxyz-wing" "x-chain" "x-cycle" "x-wing" "xy-chain" "xy-wing" "xyz-wing" "y-cycle"
};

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
    FIXTURES.iter().find(|(name, _)| *name == id).map(|&(_, text)| text)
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
    let (rules, options) = (Rules::new(puzzle), Options::default());
    let mut found = vec![];
    for rungs in [Ladder::<NARROW>::TEACH, Ladder::<NARROW>::SE] {
        let stepper = Stepper::new(Grid::at(&rules, position), rungs, Permit::new(&options, true));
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
        find.pattern.reasoning.iter().flat_map(Proof::inferences).map(|inference| &inference.because);
    if find.technique == &forcing::NESTED {
        return reasons.any(|because| matches!(because, Because::Nested { .. }));
    }
    find.technique != &forcing::DYNAMIC_PLUS
        || reasons.any(|because| matches!(because, Because::Pattern { .. }))
}
