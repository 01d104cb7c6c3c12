//! A request with its defaults filled in, or the reason why no puzzle can meet it.

use itertools::Itertools;

use super::goal::{Goal, Needs};
use super::nearness::Shape;
use super::{GenerateError, Kind, Request};
use crate::jobs::grade::Level;
use crate::proof::Rating;
use crate::puzzle::{Boxes, MAX_SIZE, Puzzle};
use crate::techniques::UnknownTechnique;

macro_rules! refuse {
    ($($message:tt)*) => { return Err(GenerateError(format!($($message)*))) };
}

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
    pub orbits: Vec<Vec<usize>>,
    pub bare: Bare,
    pub givens: Option<usize>,
    pub marks: Option<usize>,
    pub seed: u64,
}

impl Plan {
    pub fn new(request: &Request) -> Result<Self, GenerateError> {
        let unknown = |name: &str| GenerateError(UnknownTechnique(name.into()).to_string());
        let needs =
            request.needs.as_deref().map(|name| Needs::new(name).ok_or_else(|| unknown(name))).transpose()?;
        let implied =
            needs.as_ref().and_then(|needs| Kind::calling_for(needs.technique)).map(|kinds| kinds[0]);
        let kind = request.kind.or(implied).unwrap_or_default();
        let empty = empty_grid(request, kind)?;
        let goal = match (needs, request.level) {
            (Some(needs), _) => Goal::Needs(needs),
            (None, Some(level)) => Goal::Levels(level, level),
            (None, None) => Goal::Levels(Level::Starter, Level::Difficult),
        };
        let is_gentle = match &goal {
            Goal::Levels(_, most) => *most == Level::Starter,
            Goal::Needs(needs) => needs.technique.family == "singles" || needs.rating < Rating(18),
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
        let plan = Self { kind, empty, goal, level, orbits, bare, givens, marks, seed };
        plan.check_goal()?;
        plan.check_givens()?;
        plan.check_marks()?;
        Ok(plan)
    }

    fn check_goal(&self) -> Result<(), GenerateError> {
        let (size, kind) = (self.empty.size(), self.kind.id());
        let is_shidoku = size == 4 && matches!(self.kind, Kind::Classic);
        if let Some(level) = self.level.filter(|&level| is_shidoku && level > Level::Mild) {
            refuse!("singles solve every classic 4x4, so none is {level}; ask for mild, or a larger size");
        }
        let has_every_sign = size == 4 && self.kind == Kind::GreaterThan && self.marks.is_none();
        if let Some(level) = self.level.filter(|&level| has_every_sign && level > Level::Mild) {
            refuse!("no {kind} 4x4 with all its signs is {level}; ask for a larger size, or fewer --marks");
        }
        let Goal::Needs(Needs { technique, rating, .. }) = self.goal else { return Ok(()) };
        let id = technique.id;
        if let Some(kinds) = Kind::calling_for(technique).filter(|kinds| !kinds.contains(&self.kind)) {
            let kinds = kinds.iter().map(|kind| kind.id()).join(", ");
            refuse!("a {kind} puzzle has none of the marks that {id} works on; these kinds do: {kinds}");
        }
        if let Some(least) = Shape::of(technique).map(Shape::least_rows).filter(|&least| size < least) {
            refuse!(
                "no {size}x{size} puzzle needs {id}: below {least}x{least}, a smaller pattern always does the same work"
            );
        }
        if is_shidoku && rating > Rating(15) {
            refuse!("hidden singles solve every classic 4x4, so none needs {id}; ask for a larger size");
        }
        if id == "mark-single" {
            refuse!("no puzzle needs {id}: crossing out by pairs, taught before it, leaves a hidden single");
        }
        if technique.family == "locked-candidates" && self.kind == Kind::Futoshiki {
            refuse!("{id} works on boxes, and a {kind} puzzle has none");
        }
        // Another technique may spare a puzzle the one that it needs when taught in order, but not by much.
        let own = Level::least_with(rating, &self.empty);
        let is_far = |&level: &Level| {
            level as usize + 1 < own as usize || level > own.max(Level::Mild) && rating < Rating(42)
        };
        if let Some(level) = self.level.filter(is_far) {
            refuse!("{id} is a technique of the level {own}, so a puzzle that just needs it is not {level}");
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
            (Kind::Classic | Kind::Diagonal | Kind::Jigsaw, _) => size - 1,
            (Kind::Difference | Kind::Consecutive, _) if givens == 0 => refuse!(
                "with no givens, reversing the digits gives a {kind} puzzle a second solution; the kind duplex needs none"
            ),
            _ => 0,
        };
        if givens < fewest {
            refuse!("a {kind} {size}x{size} puzzle with fewer than {fewest} givens has several solutions");
        }
        if givens >= size * size {
            refuse!("{givens} givens leave nothing to solve in a {size}x{size} grid");
        }
        let mut sums = vec![0];
        for orbit in &self.orbits {
            sums = sums.iter().flat_map(|&sum| [sum, sum + orbit.len()]).unique().collect();
        }
        if !sums.contains(&givens) {
            refuse!("{givens} givens cannot have this symmetry in a {size}x{size} grid");
        }
        Ok(())
    }

    fn check_marks(&self) -> Result<(), GenerateError> {
        let (Some(marks), size, kind) = (self.marks, self.empty.size(), self.kind.id()) else {
            return Ok(());
        };
        let most = match self.kind {
            Kind::Thermo => size * size / 4,
            _ => self.kind.borders(self.empty.layout()).count(),
        };
        if most == 0 {
            refuse!("a {kind} puzzle has no marks");
        }
        if !(1..=most).contains(&marks) {
            refuse!("a {kind} {size}x{size} puzzle has room for 1 to {most} marks, not {marks}");
        }
        Ok(())
    }
}

fn empty_grid(request: &Request, kind: Kind) -> Result<Puzzle, GenerateError> {
    let by_box = request.box_shape.map(|[rows, columns]| rows.saturating_mul(columns));
    let size = request.size.or(by_box).unwrap_or(if kind == Kind::Futoshiki { 5 } else { 9 });
    let (largest, name) = (if kind == Kind::Classic { MAX_SIZE } else { 16 }, kind.id());
    if !(4..=largest).contains(&size) {
        refuse!("{name} puzzles are made from 4x4 to {largest}x{largest}, not {size}x{size}");
    }
    let boxes = match (request.box_shape, kind) {
        (Some(_), Kind::Futoshiki | Kind::Jigsaw) => refuse!("a {name} puzzle has no boxes to shape"),
        (Some([1, _] | [_, 1]), _) => refuse!("a box needs at least two rows and two columns"),
        (Some([rows, columns]), _) => Boxes::Rectangles { rows, columns },
        (None, Kind::Futoshiki) => Boxes::None,
        (None, _) => Boxes::usual(size),
    };
    let needs_boxes = matches!(kind, Kind::Classic | Kind::GreaterThan) || kind == Kind::Jigsaw && size > 9;
    if boxes == Boxes::None && needs_boxes {
        refuse!(
            "no boxes fit a {size}x{size} grid; ask for another size, a futoshiki, or a jigsaw up to 9x9"
        );
    }
    let rules = kind.rule(false).into_iter().collect();
    Puzzle::new(size, boxes, vec![0; size * size], rules).map_err(|error| GenerateError(error.to_string()))
}
