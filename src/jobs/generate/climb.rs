//! One attempt: take clues away while the puzzle stays within its goal, and where that alone is
//! unlikely to reach the goal, climb towards it.

use itertools::Itertools;

use super::dice::Dice;
use super::draft::Draft;
use super::goal::{Depth, Goal, Verdict};
use super::plan::{Bare, Plan};
use crate::proof::Rating;
use crate::puzzle::Puzzle;
use crate::solver::exact::{self, Solutions};

/// For each cell of the grid.
const SOLUTION_MOVES: usize = 10;
/// Moves among solvable grids, in search of one that is hard enough; for each cell.
const WANDERING_MOVES: usize = 2;
const GIVEN_MOVES: usize = 2_000;
/// Above this size, each proof of one solution costs too much to climb by.
const LARGEST_CLIMB: usize = 10;

/// `fuel` is how many more drafts may be judged.
pub(super) fn attempt(plan: &Plan, dice: &mut Dice, fuel: &mut usize) -> Option<Draft> {
    let draft = Draft::random(plan, dice)?;
    let mut search = Search { plan, dice, fuel, draft, verdict: Verdict::TooEasy(Rating(0)) };
    search.run()?;
    let Search { draft, verdict, .. } = search;
    let is_as_asked = plan.givens.is_none_or(|count| count == draft.given_count())
        && plan.marks.is_none_or(|count| count == draft.marks.len())
        && plan.kind.has_marks() != draft.marks.is_empty();
    (verdict == Verdict::Fits && is_as_asked && plan.goal.is_confirmed(&draft.puzzle)).then_some(draft)
}

struct Search<'a> {
    plan: &'a Plan,
    dice: &'a mut Dice,
    fuel: &'a mut usize,
    draft: Draft,
    verdict: Verdict,
}

impl Search<'_> {
    /// With no fuel left, every draft is turned down unseen.
    fn judge(&mut self, puzzle: &Puzzle, depth: Depth) -> Verdict {
        let Some(left) = self.fuel.checked_sub(1) else { return Verdict::TooHard { left: 1 << 20, miss: 0 } };
        *self.fuel = left;
        self.plan.goal.judge(puzzle, depth)
    }

    fn run(&mut self) -> Option<()> {
        let plan = self.plan;
        let is_bare = plan.bare != Bare::No && self.climb_solutions()?;
        if !is_bare {
            (plan.bare != Bare::Always).then_some(())?;
            self.give_everything()?;
        }
        let has_spare_marks =
            plan.marks.map_or(plan.kind.is_sparse(), |count| count < self.draft.marks.len());
        if is_bare && !has_spare_marks {
            return self.wander();
        }
        for depth in [Depth::Quick, Depth::Full].into_iter().take(1 + usize::from(plan.goal.is_deep())) {
            self.dig_givens(depth);
            if has_spare_marks {
                self.dig_marks(depth)?;
            }
        }
        if self.verdict != Verdict::Fits && self.can_climb_givens() {
            self.climb_givens()?;
            self.settle_givens();
        }
        Some(())
    }

    /// Changes the solution until its marks alone are enough. Says whether they are.
    fn climb_solutions(&mut self) -> Option<bool> {
        let distance =
            |verdict| if let Verdict::TooHard { left, miss } = verdict { 1 + 2 * left + miss } else { 0 };
        self.verdict = self.judge(&self.draft.puzzle.clone(), Depth::Quick);
        for _ in 0..SOLUTION_MOVES * self.draft.solution.len() {
            if !self.verdict.is_too_hard() {
                break;
            }
            let next = self.draft.nudged(self.plan, self.dice)?;
            let verdict = self.judge(&next.puzzle, Depth::Quick);
            if distance(verdict) <= distance(self.verdict) + self.dice.slack(4) {
                (self.draft, self.verdict) = (next, verdict);
            }
        }
        Some(!self.verdict.is_too_hard())
    }

    fn wander(&mut self) -> Option<()> {
        for _ in 0..WANDERING_MOVES * self.draft.solution.len() {
            if self.verdict == Verdict::Fits {
                break;
            }
            let next = self.draft.nudged(self.plan, self.dice)?;
            let verdict = self.judge(&next.puzzle, Depth::Full);
            if !verdict.is_too_hard() {
                (self.draft, self.verdict) = (next, verdict);
            }
        }
        Some(())
    }

    /// Gives every cell, and keeps only as many marks as were asked for.
    fn give_everything(&mut self) -> Option<()> {
        if let Some(count) = self.plan.marks {
            let kept =
                self.dice.shuffled(self.draft.marks.iter().cloned().enumerate()).into_iter().take(count);
            self.draft = self.draft.with_marks(self.plan, kept.sorted().map(|(_, mark)| mark).collect())?;
        }
        self.draft.puzzle = self.draft.puzzle.with_givens(self.draft.solution.clone());
        self.verdict = Verdict::TooEasy(Rating(0));
        Some(())
    }

    /// Deep judging is slow, so it stops at the first fit unless a count has yet to be reached.
    fn has_dug_enough(&self, depth: Depth) -> bool {
        let is_counted = self.plan.givens.is_some_and(|count| count < self.draft.given_count())
            || self.plan.marks.is_some_and(|count| count < self.draft.marks.len());
        depth == Depth::Full && self.verdict == Verdict::Fits && !is_counted
    }

    fn accepts(&self, verdict: Verdict) -> bool {
        verdict == Verdict::Fits || (self.verdict != Verdict::Fits && !verdict.is_too_hard())
    }

    fn dig_givens(&mut self, depth: Depth) {
        let orbits = self.dice.shuffled(self.draft.orbits(self.plan, true));
        // The first many always go, so they are tried in runs, which halve once one fails.
        let mut run = if depth == Depth::Quick { orbits.len().div_ceil(5) } else { 1 };
        let mut rest = &orbits[..];
        while !rest.is_empty() && !self.has_dug_enough(depth) {
            run = run.min(rest.len());
            let is_gone = self.try_toggle(&rest[..run].concat(), depth, self.plan.givens.unwrap_or(0));
            if is_gone || run == 1 {
                rest = &rest[run..];
            } else {
                run /= 2;
            }
        }
    }

    /// Makes the change if it leaves at least `fewest` givens and the puzzle no further from its goal.
    fn try_toggle(&mut self, cells: &[usize], depth: Depth, fewest: usize) -> bool {
        let puzzle = self.draft.toggled(cells);
        if puzzle.givens().iter().filter(|&&digit| digit != 0).count() < fewest {
            return false;
        }
        let verdict = self.judge(&puzzle, depth);
        self.accepts(verdict) && {
            (self.draft.puzzle, self.verdict) = (puzzle, verdict);
            true
        }
    }

    fn dig_marks(&mut self, depth: Depth) -> Option<()> {
        for mark in self.dice.shuffled(self.draft.marks.clone()) {
            if self.has_dug_enough(depth) || self.draft.marks.len() <= self.plan.marks.unwrap_or(1) {
                break;
            }
            let others = self.draft.marks.iter().filter(|&other| *other != mark).cloned().collect();
            let next = self.draft.with_marks(self.plan, others)?;
            let verdict = self.judge(&next.puzzle, depth);
            if self.accepts(verdict) {
                (self.draft, self.verdict) = (next, verdict);
            }
        }
        Some(())
    }

    /// Goals that digging often meets are better served by a fresh attempt.
    fn can_climb_givens(&self) -> bool {
        let is_rare = match &self.plan.goal {
            Goal::Levels(..) => self.plan.goal.is_deep(),
            Goal::Needs(needs) => needs.rating > Rating(30),
        };
        is_rare && !self.plan.kind.has_marks() && (5..=LARGEST_CLIMB).contains(&self.draft.puzzle.size())
    }

    /// Moves givens about: first until the easier techniques get stuck, then until the wanted
    /// pattern shows there, and last until nothing harder is needed after it.
    fn climb_givens(&mut self) -> Option<()> {
        let distance = |verdict, draft: &Draft| match verdict {
            Verdict::Fits => 0,
            Verdict::TooHard { left, miss: 0 } => left,
            Verdict::TooHard { miss, .. } => 1_000 + 6 * miss + draft.given_count(),
            Verdict::TooEasy(rating) => 2_000 + 3 * draft.given_count() - usize::from(rating.0),
        };
        for _ in 0..GIVEN_MOVES.min(*self.fuel) {
            let next = self.moved_givens()?;
            let verdict = self.judge(&next.puzzle, Depth::Full);
            if distance(verdict, &next) <= distance(self.verdict, &self.draft) + self.dice.slack(2) {
                (self.draft, self.verdict) = (next, verdict);
            }
            if self.verdict == Verdict::Fits {
                return Some(());
            }
        }
        None
    }

    /// The draft with a given or two taken away or added, and then enough added for one solution.
    fn moved_givens(&mut self) -> Option<Draft> {
        let mut next = self.draft.clone();
        let changes: &[bool] =
            self.dice.pick(&[&[true][..], &[true], &[true, true], &[false, true], &[false]])?;
        for &given in changes {
            next.puzzle = next.toggled(self.dice.pick(&next.orbits(self.plan, given))?);
        }
        while let Solutions::Several([first, second]) = exact::solve(&next.puzzle) {
            let differs = |orbit: &&Vec<usize>| orbit.iter().any(|&cell| first[cell] != second[cell]);
            next.puzzle =
                next.toggled(self.dice.pick(&self.plan.orbits.iter().filter(differs).collect_vec())?);
        }
        Some(next)
    }

    /// After a climb, drops the givens that do nothing, or makes up the number that was asked for.
    fn settle_givens(&mut self) {
        for orbit in self.dice.shuffled(self.draft.orbits(self.plan, true)) {
            self.try_toggle(orbit, Depth::Full, self.plan.givens.unwrap_or(0));
        }
        for orbit in self.dice.shuffled(self.draft.orbits(self.plan, false)) {
            if self.plan.givens.is_some_and(|count| self.draft.given_count() + orbit.len() <= count) {
                self.try_toggle(orbit, Depth::Full, 0);
            }
        }
    }
}
