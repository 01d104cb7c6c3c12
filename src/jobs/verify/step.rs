//! The check of one written step: that it is a proof, and no larger than its name allows.

use serde::Deserialize;
use serde::de::IgnoredAny;

use crate::proof::check::deadly;
use crate::proof::check::facts::{self, Verdict};
use crate::proof::{Swap, Uses};
use crate::puzzle::{Candidate, Position, Puzzle};
use crate::solver::exact::Solutions;
use crate::techniques::{Extent, Stage, Technique, catalogue};
use crate::{Message, message};

/// The fewest cells of a deadly pattern.
const RECTANGLE: usize = 4;

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct WrittenStep {
    pub technique: String,
    pub placements: Vec<Candidate>,
    pub eliminations: Vec<Candidate>,
    uses: Uses,
    assumes_unique: bool,
    deadly: Vec<Swap>,
    links: Vec<IgnoredAny>,
    text: String,
}

/// What all the steps of one result are checked in.
pub(super) struct Setting<'a> {
    pub puzzle: &'a Puzzle,
    /// Runs the exact solver, the first time that it is called.
    pub truth: &'a dyn Fn() -> &'a Solutions,
    /// A hint's puzzle has the player's entries among its givens, and their marks as its candidates.
    pub is_hint: bool,
}

/// What a step was found to stand on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Ground {
    Facts,
    /// Its facts, a deadly pattern, and the puzzle's having one solution.
    DeadlyPattern,
    /// Nothing that could be checked, but it agrees with the one solution.
    Solution,
}

impl WrittenStep {
    pub fn conclusions(&self) -> impl Iterator<Item = &Candidate> {
        self.placements.iter().chain(&self.eliminations)
    }

    pub fn check(&self, setting: &Setting, position: &Position) -> Result<Ground, Message> {
        self.check_form(position)?;
        let technique = catalogue::by_id(&self.technique);
        let concludes = self.conclusions().next().is_some();
        let ground = if self.assumes_unique && concludes {
            self.check_by_uniqueness(technique, setting, position)?
        } else {
            self.check_by_facts(setting.puzzle, position, None)?;
            Ground::Facts
        };
        if let Some(technique) = technique.filter(|_| concludes) {
            self.check_extent(technique, setting.puzzle.size())?;
        }
        Ok(ground)
    }

    fn check_form(&self, position: &Position) -> Result<(), Message> {
        if self.text.is_empty() {
            return Err(message!("step-without-text"));
        }
        let size = position.layout.size;
        for &Candidate { cell, digit } in self.conclusions() {
            let index = facts::index(cell, size)?;
            if position.values[index] != 0 {
                return Err(message!("step-cell-filled", cell));
            }
            if !position.candidates[index].has(facts::digit(digit, size)?) {
                return Err(message!("step-candidate-gone", cell, digit));
            }
        }
        Ok(())
    }

    fn check_by_facts(
        &self,
        puzzle: &Puzzle,
        position: &Position,
        granted: Option<&[(usize, u8)]>,
    ) -> Result<(), Message> {
        match facts::judge(puzzle, position, (&self.uses, granted), &self.placements, &self.eliminations)? {
            Verdict::Forced => Ok(()),
            Verdict::TooHard => Err(message!("step-too-large")),
            Verdict::Open(index) => Err(match self.conclusions().nth(index) {
                None => message!("step-concludes-nothing"),
                Some(&Candidate { cell, digit }) if index < self.placements.len() => {
                    message!("step-does-not-place", cell, digit)
                }
                Some(&Candidate { cell, digit }) => message!("step-does-not-remove", cell, digit),
            }),
        }
    }

    fn check_by_uniqueness(
        &self,
        technique: Option<&Technique>,
        setting: &Setting,
        position: &Position,
    ) -> Result<Ground, Message> {
        let is_known_to = technique.map(Technique::assumes_unique);
        if is_known_to == Some(false) {
            return Err(message!("step-may-not-assume"));
        }
        let solution = (setting.truth)().unique().ok_or(message!("step-assumes-wrongly"))?;
        if self.deadly.is_empty() {
            // The first release wrote no pattern. Its steps listed the pattern's cells, and only removed.
            if is_known_to.is_none() || self.uses.cells.len() < RECTANGLE || !self.placements.is_empty() {
                return Err(message!("step-without-deadly-pattern"));
            }
            self.check_nearness(position)?;
        } else {
            let escapes = deadly::escapes(position, &self.deadly)?;
            self.check_by_facts(setting.puzzle, position, Some(&escapes))?;
            match deadly::objection(setting.puzzle, &self.deadly) {
                None => return Ok(Ground::DeadlyPattern),
                Some(objection) if !setting.is_hint => return Err(objection),
                Some(_) => {}
            }
        }
        let truth = |candidate: &Candidate| solution[position.index(candidate.cell)];
        let misplaced = self.placements.iter().find(|placed| truth(placed) != placed.digit);
        match misplaced.or_else(|| self.eliminations.iter().find(|gone| truth(gone) == gone.digit)) {
            Some(wrong) => Err(message!("step-against-solution", cell = wrong.cell, digit = truth(wrong))),
            None => Ok(Ground::Solution),
        }
    }

    /// A pattern removes candidates from its own cells and from those that see one, and from few of them.
    fn check_nearness(&self, position: &Position) -> Result<(), Message> {
        let layout = &position.layout;
        let own = self.uses.cells.iter().map(|&cell| facts::index(cell, layout.size));
        let own = own.collect::<Result<Vec<_>, _>>()?;
        let is_near = |gone: &Candidate| {
            let cell = position.index(gone.cell);
            own.iter().any(|&other| other == cell || layout.sees(cell, other))
        };
        let is_plausible =
            self.eliminations.len() <= 3 * layout.size && self.eliminations.iter().all(is_near);
        if is_plausible { Ok(()) } else { Err(message!("step-without-deadly-pattern")) }
    }

    fn check_extent(&self, technique: &Technique, size: usize) -> Result<(), Message> {
        let in_grid = self.uses.cells.len() + self.uses.places.len();
        let (count, most) = match technique.extent {
            Extent::Facts(most) => (self.uses.count(), most),
            Extent::Houses(houses) => (in_grid, houses * size),
            // A supposition may lead anywhere, but it settles one thing.
            Extent::Shown if technique.stage >= Stage::Forcing => (0, 0),
            // A link may stand on a set of cells in one house.
            Extent::Shown => (in_grid, (self.links.len() + 1) * size / 2),
            Extent::Grid => (0, 0),
        };
        if count > most {
            return Err(message!("step-too-many-facts", count, most));
        }
        if self.placements.len() > size {
            return Err(message!("step-too-many-digits", count = self.placements.len()));
        }
        Ok(())
    }
}
