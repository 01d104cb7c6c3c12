//! A request with its defaults filled in, or the reason why no puzzle can meet it.

use std::ops::RangeInclusive;

use itertools::Itertools;

use super::dice::Dice;
use super::goal::{Goal, Needs};
use super::nearness::Shape;
use super::{GenerateError, GenerateErrorKind, Kind, Request, Symmetry};
use crate::jobs::grade::Level;
use crate::message;
use crate::messages::Message;
use crate::puzzle::{Boxes, MAX_SIZE, Puzzle};
use crate::techniques::{Family, Stage, UnknownTechnique};

macro_rules! refuse {
    ($kind:ident, $reason:expr) => {
        return Err(GenerateError::new(GenerateErrorKind::$kind, $reason))
    };
}

/// Above this size, each proof of one solution costs too much to climb by.
const LARGEST_CLIMB: usize = 10;

/// Whether to do without givens.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Bare {
    No,
    /// With a few, if the search finds no such puzzle that is easy enough.
    IfPossible,
    Always,
}

#[derive(Clone, Debug)]
pub(super) struct Plan {
    pub kind: Kind,
    /// The houses, with nothing in them.
    pub empty: Puzzle,
    pub goal: Goal,
    pub level: Option<Level>,
    pub effort: Option<RangeInclusive<f64>>,
    pub orbits: Vec<Vec<usize>>,
    pub bare: Bare,
    pub givens: Option<usize>,
    pub marks: Option<usize>,
    /// As it was asked for, which names the puzzles.
    pub seed: u64,
    /// What the attempts draw from.
    pub stream: u64,
}

impl Plan {
    pub fn new(request: &Request) -> Result<Self, GenerateError> {
        let unknown = |name: &str| {
            GenerateError::new(GenerateErrorKind::Technique, UnknownTechnique(name.into()).message())
        };
        let needs =
            request.needs.as_deref().map(|name| Needs::new(name).ok_or_else(|| unknown(name))).transpose()?;
        let kind = match &needs {
            Some(needs) => Kind::suiting(needs.technique, request.kind)?,
            None => request.kind.unwrap_or_default(),
        };
        let empty = empty_grid(request, kind)?;
        let goal = match (needs, request.level) {
            (Some(needs), _) => Goal::Needs(needs),
            (None, Some(level)) => Goal::Levels(level, level),
            (None, None) => Goal::Levels(Level::Starter, Level::Difficult),
        };
        let is_gentle = match &goal {
            Goal::Levels(_, most) => *most == Level::Starter,
            Goal::Needs(needs) => {
                needs.technique.stage == Stage::Single
                    || Level::least_with(needs.rating, &empty) <= Level::Easy
            }
        };
        let is_usually_bare = matches!(kind, Kind::GreaterThan | Kind::Duplex) && request.marks.is_none();
        let bare = match request.givens {
            Some(0) => Bare::Always,
            None if is_usually_bare && empty.size() <= 9 && is_gentle => Bare::IfPossible,
            None if is_usually_bare && empty.size() <= 9 => Bare::Always,
            _ => Bare::No,
        };
        let &Request { level, givens, marks, seed, symmetry, .. } = request;
        let orbits = symmetry.orbits(empty.size());
        let stream = Dice::seed_for(seed, &departures(request, kind));
        let effort = request.min_effort.or(request.max_effort).map(|_| {
            request.min_effort.map_or(0.0, f64::from)..=request.max_effort.map_or(f64::INFINITY, f64::from)
        });
        if effort.as_ref().is_some_and(RangeInclusive::is_empty) {
            refuse!(Effort, message!("effort-backwards"));
        }
        let plan = Self { kind, empty, goal, level, effort, orbits, bare, givens, marks, seed, stream };
        plan.check_goal()?;
        plan.check_givens()?;
        plan.check_marks()?;
        Ok(plan)
    }

    /// Goals that digging often meets are better served by a fresh attempt.
    pub fn can_climb_givens(&self) -> bool {
        let is_rare = match &self.goal {
            Goal::Levels(..) => self.goal.is_deep(),
            Goal::Needs(needs) => needs.technique.needs_pencil_marks(),
        };
        is_rare && !self.kind.has_marks() && (5..=LARGEST_CLIMB).contains(&self.empty.size())
    }

    /// Extreme has no upper end, and a large grid that is far into it would take hours to explain.
    pub fn needs_tempering(&self) -> bool {
        self.goal.settled_level() == Some(Level::Extreme)
            && self.empty.size() > LARGEST_CLIMB
            && self.givens.is_none()
    }

    fn check_goal(&self) -> Result<(), GenerateError> {
        let (size, kind) = (self.empty.size(), self.kind.id());
        let is_shidoku = size == 4 && matches!(self.kind, Kind::Classic);
        if let Some(level) = self.level.filter(|&level| is_shidoku && level > Level::Mild) {
            refuse!(Level, message!("generate-shidoku-level", level = level.id()));
        }
        let has_every_sign = size == 4 && self.kind == Kind::GreaterThan && self.marks.is_none();
        if let Some(level) = self.level.filter(|&level| has_every_sign && level > Level::Mild) {
            refuse!(Level, message!("generate-signs-level", kind, level = level.id()));
        }
        if size < 6 && self.kind == Kind::AntiKing {
            refuse!(Grid, message!("generate-no-grid", kind, size));
        }
        let Goal::Needs(Needs { technique, rating, .. }) = self.goal else { return Ok(()) };
        let id = technique.id;
        if let Some(least) = Shape::of(technique).map(Shape::least_rows).filter(|&least| size < least) {
            refuse!(Technique, message!("generate-pattern-too-large", size, id, least));
        }
        if is_shidoku && Level::least_with(rating, &self.empty) > Level::Easy {
            refuse!(Technique, message!("generate-shidoku-technique", id));
        }
        if ["mark-single", "whisper-sides"].contains(&id) {
            refuse!(Technique, message!("generate-never-needed", id));
        }
        if technique.family == Family::LockedCandidates && self.kind == Kind::Futoshiki {
            refuse!(Technique, message!("generate-needs-boxes", id, kind));
        }
        // Another technique may spare a puzzle the one that it needs when taught in order, but not by much.
        let own = Level::least_with(rating, &self.empty);
        let is_far = |&level: &Level| {
            level as usize + 1 < own as usize
                || level > own.max(Level::Mild)
                    && (technique.is_routine() || technique.family == Family::Fish)
        };
        if let Some(level) = self.level.filter(is_far) {
            refuse!(Level, message!("generate-other-level", id, own = own.id(), level = level.id()));
        }
        Ok(())
    }

    fn check_givens(&self) -> Result<(), GenerateError> {
        let (Some(givens), size, kind) = (self.givens, self.empty.size(), self.kind.id()) else {
            return Ok(());
        };
        let fewest = match (self.kind, size) {
            (Kind::Classic, 4) => 4,
            (Kind::Classic, 6) => 8,
            (Kind::Classic, 9) => 17,
            (kind, _) if !kind.has_marks() => size - 1,
            (Kind::Difference | Kind::Consecutive | Kind::Whisper | Kind::Renban | Kind::Palindrome, _)
                if givens == 0 =>
            {
                refuse!(Givens, message!("generate-reversible", kind))
            }
            _ => 0,
        };
        if givens < fewest {
            refuse!(Givens, message!("generate-few-givens", kind, size, fewest));
        }
        if givens >= size * size {
            refuse!(Givens, message!("generate-many-givens", givens, size));
        }
        let mut sums = vec![0];
        for orbit in &self.orbits {
            sums = sums.iter().flat_map(|&sum| [sum, sum + orbit.len()]).unique().collect();
        }
        if !sums.contains(&givens) {
            refuse!(Givens, message!("generate-asymmetric-givens", givens, size));
        }
        Ok(())
    }

    fn check_marks(&self) -> Result<(), GenerateError> {
        let (Some(marks), size, kind) = (self.marks, self.empty.size(), self.kind.id()) else {
            return Ok(());
        };
        let most = match self.kind {
            kind if kind.has_lines() => size * size / 4,
            Kind::Sandwich => 2 * size,
            Kind::EvenOdd | Kind::Killer => size * size,
            _ => self.kind.borders(self.empty.layout()).count(),
        };
        if most == 0 {
            refuse!(Marks, message!("generate-no-marks", kind));
        }
        if !(1..=most).contains(&marks) {
            refuse!(Marks, message!("generate-mark-count", kind, size, most, marks));
        }
        Ok(())
    }
}

/// How a request differs from one for any classic puzzle of its shape, in a form that stays the same.
fn departures(request: &Request, kind: Kind) -> String {
    let parts = [
        (kind != Kind::Classic).then(|| kind.id()),
        request.level.map(|level| level.id().into()),
        request.needs.clone(),
        (request.symmetry != Symmetry::None).then(|| serde_json::json!(request.symmetry).to_string()),
        request.givens.map(|count| format!("{count} givens")),
        request.marks.map(|count| format!("{count} marks")),
    ];
    parts.into_iter().flatten().join(" ")
}

fn empty_grid(request: &Request, kind: Kind) -> Result<Puzzle, GenerateError> {
    let by_box = request.box_shape.map(|[rows, columns]| rows.saturating_mul(columns));
    let size = request.size.or(by_box).unwrap_or(if kind == Kind::Futoshiki { 5 } else { 9 });
    let (largest, name) = (if kind == Kind::Classic { MAX_SIZE } else { 16 }, kind.id());
    if !(4..=largest).contains(&size) {
        refuse!(Grid, message!("generate-size", name, largest, size));
    }
    let boxes = match (request.box_shape, kind) {
        (Some(_), Kind::Futoshiki | Kind::Jigsaw) => refuse!(Grid, message!("generate-no-boxes", name)),
        (Some([1, _] | [_, 1]), _) => refuse!(Grid, message!("generate-thin-box")),
        (Some([rows, columns]), _) => Boxes::Rectangles { rows, columns },
        (None, Kind::Futoshiki) => Boxes::None,
        (None, _) => Boxes::usual(size),
    };
    let needs_boxes = matches!(kind, Kind::Classic | Kind::GreaterThan) || kind == Kind::Jigsaw && size > 9;
    if boxes == Boxes::None && needs_boxes {
        refuse!(Grid, message!("generate-prime-size", size));
    }
    let rules = kind.rule(false).into_iter().collect();
    Puzzle::new(size, boxes, vec![0; size * size], rules)
        .map_err(|error| GenerateError::new(GenerateErrorKind::Grid, Message::verbatim(error)))
}
