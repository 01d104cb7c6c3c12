//! What a puzzle must need, and how a draft measures up to it.

use itertools::Itertools;

use super::nearness::Shape;
use crate::jobs::grade::{Level, Rated};
use crate::proof::Rating;
use crate::puzzle::Puzzle;
use crate::solver::engine::stepper::Stepper;
use crate::solver::engine::waves::{self, Observer, Unobserved, Wave};
use crate::solver::engine::{Deduction, End, Permit, Watch, at_width};
use crate::solver::exact;
use crate::solver::grid::{Grid, NARROW, Rules};
use crate::techniques::Technique;
use crate::techniques::Techniques;
use crate::techniques::{Ladder, Rung};

#[derive(Clone, Debug)]
pub(super) enum Goal {
    /// A level from the first to the second.
    Levels(Level, Level),
    Needs(Needs),
}

#[derive(Clone, Debug)]
pub(super) struct Needs {
    /// The last technique that may be used, and its rating.
    pub technique: &'static Technique,
    pub rating: Rating,
    with: Techniques,
    without: Techniques,
    in_teach: bool,
    /// How many rungs of the pipeline hold the techniques.
    rungs: usize,
}

/// How far a judge may go. Quick techniques are sound on any grid, so need no proof of one solution.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Depth {
    Quick,
    Full,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Verdict {
    /// With the rating, where it is known.
    TooEasy(Rating),
    Fits,
    TooHard {
        /// The candidates that the permitted techniques leave.
        left: usize,
        /// How far the wanted pattern is from showing; 0 if it does.
        miss: usize,
    },
}

impl Verdict {
    pub fn is_too_hard(self) -> bool {
        matches!(self, Self::TooHard { .. })
    }
}

impl Goal {
    pub fn judge(&self, puzzle: &Puzzle, depth: Depth) -> Verdict {
        match self {
            &Self::Levels(least, most) => at_width!(puzzle.size(), judge_level(puzzle, [least, most], depth)),
            Self::Needs(needs) => at_width!(puzzle.size(), judge_needs(puzzle, needs, depth)),
        }
    }

    /// Whether only [`Depth::Full`] can find that a puzzle fits.
    pub fn is_deep(&self) -> bool {
        match self {
            Self::Levels(_, most) => *most > Level::Difficult,
            Self::Needs(needs) => quick(needs.ladder::<NARROW>()).len() < needs.rungs,
        }
    }

    /// The level of every puzzle that fits, if they all have the same.
    pub fn settled_level(&self) -> Option<Level> {
        if let &Self::Levels(least, most) = self { (least == most).then_some(most) } else { None }
    }

    /// Whether `explain`, which takes one step at a time, agrees that the puzzle fits.
    pub fn is_confirmed(&self, puzzle: &Puzzle) -> bool {
        let Self::Needs(needs) = self else { return true };
        !needs.in_teach
            || (at_width!(puzzle.size(), step_through(puzzle, &needs.with)) == End::Filled
                && at_width!(puzzle.size(), step_through(puzzle, &needs.without)) == End::Stuck)
    }
}

impl Needs {
    /// From a technique's id or a family.
    pub fn new(name: &str) -> Option<Self> {
        [true, false].into_iter().find_map(|in_teach| {
            let rungs = if in_teach { Ladder::<NARROW>::TEACH } else { Ladder::<NARROW>::SE };
            let order = rungs.iter().flat_map(|rung| rung.techniques().map(|found| (found, rung.rating)));
            let order = order.unique_by(|(technique, _)| technique.id).collect_vec();
            let last = order.iter().rposition(|(technique, _)| technique.is_named(name))?;
            let later = order[last + 1..].iter().filter(|(later, _)| order[last].0.relies_on(later));
            let taught = || order[..=last].iter().chain(later.clone()).map(|&(technique, _)| technique);
            let with = Techniques::only(taught());
            let without = Techniques::only(taught().filter(|technique| !technique.is_named(name)));
            let is_wanted = |found: &Technique| found.is_named(name) || order[last].0.relies_on(found);
            let rungs = 1 + rungs.iter().rposition(|rung| rung.techniques().any(is_wanted))?;
            Some(Self { technique: order[last].0, rating: order[last].1, with, without, in_teach, rungs })
        })
    }

    /// The digits that are found before the technique is called for, in a grid of up to 11x11.
    pub fn found_without(&self, puzzle: &Puzzle) -> Vec<u8> {
        let rules = Rules::new(puzzle);
        let mut grid = Grid::<NARROW>::new(&rules);
        fills(&mut grid, self.ladder(), &self.without, &mut Unobserved);
        grid.values().to_vec()
    }

    fn ladder<const W: usize>(&self) -> &'static [Rung<W>] {
        &(if self.in_teach { Ladder::<W>::TEACH } else { Ladder::<W>::SE })[..self.rungs]
    }
}

/// The rungs before the first that is slow, or that argues from there being one solution.
fn quick<const W: usize>(rungs: &'static [Rung<W>]) -> &'static [Rung<W>] {
    &rungs[..rungs.iter().take_while(|rung| rung.techniques().all(Technique::is_quick)).count()]
}

/// Whether the rungs fill the grid. A draft always has a solution, so then it has just the one.
fn fills<const W: usize>(
    grid: &mut Grid<W>,
    rungs: &'static [Rung<W>],
    techniques: &Techniques,
    observer: &mut impl Observer,
) -> bool {
    let permit = Permit { techniques, uniqueness: true };
    waves::run(grid, (rungs, permit), &mut Watch::default(), |_| true, observer) == End::Filled
}

fn is_unique<const W: usize>(grid: &Grid<W>) -> bool {
    exact::solve_with(grid.rules.puzzle, grid.values()).unique().is_some()
}

fn judge_level<const W: usize>(puzzle: &Puzzle, [least, most]: [Level; 2], depth: Depth) -> Verdict {
    let rules = Rules::new(puzzle);
    let (mut grid, mut rated, all) = (Grid::<W>::new(&rules), Rated::new(puzzle), Techniques::default());
    let ceiling = most.min(Level::Fiendish).ceiling(puzzle);
    let rungs = Ladder::<W>::se_up_to(ceiling);
    if !fills(&mut grid, quick(rungs), &all, &mut rated) {
        let too_hard = Verdict::TooHard { left: grid.candidate_count(), miss: 0 };
        if depth == Depth::Quick || most <= Level::Difficult || !is_unique(&grid) {
            return too_hard;
        }
        if !fills(&mut grid, rungs, &all, &mut rated) {
            return if most == Level::Extreme { Verdict::Fits } else { too_hard };
        }
    }
    match Level::of(&rated, puzzle) {
        level if level < least => Verdict::TooEasy(rated.rating),
        level if level > most => Verdict::TooHard { left: 0, miss: rated.search / puzzle.size().pow(2) },
        _ => Verdict::Fits,
    }
}

fn judge_needs<const W: usize>(puzzle: &Puzzle, needs: &Needs, depth: Depth) -> Verdict {
    let rules = Rules::new(puzzle);
    let (mut grid, rungs) = (Grid::<W>::new(&rules), needs.ladder());
    if fills(&mut grid, quick(rungs), &needs.without, &mut Unobserved) {
        return Verdict::TooEasy(Rating(0));
    }
    if quick(rungs).len() < rungs.len() {
        if depth == Depth::Quick || !is_unique(&grid) {
            return Verdict::TooHard { left: grid.candidate_count(), miss: 1 };
        }
        let mut hardest = Hardest::default();
        if fills(&mut grid, rungs, &needs.without, &mut hardest) {
            return Verdict::TooEasy(hardest.0);
        }
    }
    let before = grid.candidate_count();
    if fills(&mut grid, rungs, &needs.with, &mut Unobserved) {
        return Verdict::Fits;
    }
    let left = grid.candidate_count();
    let shape = Shape::of(needs.technique).filter(|_| depth == Depth::Full);
    let miss = if left < before { 0 } else { shape.map_or(1, |shape| shape.miss(&grid)) };
    Verdict::TooHard { left, miss }
}

#[derive(Default)]
struct Hardest(Rating);

impl Observer for Hardest {
    fn wave(&mut self, wave: Wave, _: &mut Vec<Deduction>) {
        self.0 = self.0.max(wave.rating);
    }
}

fn step_through<const W: usize>(puzzle: &Puzzle, techniques: &Techniques) -> End {
    let (rules, permit) = (Rules::new(puzzle), Permit { techniques, uniqueness: true });
    Stepper::new(Grid::new(&rules), Ladder::<W>::TEACH, permit).finish(&mut Watch::default())
}
