//! One attempt: take clues away while the puzzle stays within its goal, and where that alone is
//! unlikely to reach the goal, climb towards it.

use itertools::Itertools;

use super::Kind;
use super::dice::Dice;
use super::draft::Draft;
use super::goal::{Depth, Goal, Verdict};
use super::nearness::Shape;
use super::plan::{Bare, Plan};
use crate::proof::Rating;
use crate::puzzle::Puzzle;
use crate::solver::exact::{self, Solutions};

/// For each cell of the grid.
const SOLUTION_MOVES: usize = 10;
/// Moves among solvable grids, in search of one that is hard enough; for each cell.
const WANDERING_MOVES: usize = 2;
const GIVEN_MOVES: usize = 2_000;

pub(super) struct Search<'a> {
    pub plan: &'a Plan,
    pub dice: &'a mut Dice,
    /// How many more drafts may be judged.
    pub fuel: &'a mut usize,
    pub draft: Draft,
    pub verdict: Verdict,
}

impl<'a> Search<'a> {
    pub fn new(plan: &'a Plan, dice: &'a mut Dice, fuel: &'a mut usize, draft: Draft) -> Self {
        Self { plan, dice, fuel, draft, verdict: Verdict::TooEasy(Rating(0)) }
    }

    /// The draft, if it is all that was asked for.
    pub fn result(self) -> Option<Draft> {
        let Self { plan, draft, verdict, .. } = self;
        let is_as_asked = plan.givens.is_none_or(|count| count == draft.given_count())
            && plan.marks.is_none_or(|count| count == draft.marks.len())
            && plan.kind.has_marks() != draft.marks.is_empty();
        (verdict == Verdict::Fits && is_as_asked && plan.goal.is_confirmed(&draft.puzzle)).then_some(draft)
    }

    /// With no fuel left, every draft is turned down unseen.
    pub fn judge(&mut self, puzzle: &Puzzle, depth: Depth) -> Verdict {
        let Some(left) = self.fuel.checked_sub(1) else { return Verdict::TooHard { left: 1 << 20, miss: 0 } };
        *self.fuel = left;
        self.plan.goal.judge(puzzle, depth)
    }

    pub fn run(&mut self) -> Option<()> {
        let plan = self.plan;
        if plan.kind == Kind::Killer {
            return self.join_cages();
        }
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
            if depth == Depth::Full && matches!(plan.goal, Goal::Needs(_)) && plan.can_climb_givens() {
                self.strip();
                break;
            }
            self.dig_givens(depth);
            if has_spare_marks {
                self.dig_marks(depth)?;
            }
        }
        if self.verdict != Verdict::Fits && plan.can_climb_givens() {
            self.climb_givens()?;
            self.settle_givens();
        }
        if self.verdict == Verdict::Fits && plan.needs_tempering() {
            self.temper();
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

    pub fn accepts(&self, verdict: Verdict) -> bool {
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

    /// Takes away every given that the one solution can spare, which is far quicker than judging each.
    fn strip(&mut self) {
        for orbit in self.dice.shuffled(self.draft.orbits(self.plan, true)) {
            let puzzle = self.draft.toggled(orbit);
            if self.draft.given_count() >= self.plan.givens.unwrap_or(0) + orbit.len()
                && exact::solve(&puzzle).unique().is_some()
            {
                self.draft.puzzle = puzzle;
            }
        }
        self.verdict = self.judge(&self.draft.puzzle.clone(), Depth::Full);
    }

    /// Gives as many more cells as leave the puzzle within its level.
    fn temper(&mut self) {
        let orbits = self.dice.shuffled(self.draft.orbits(self.plan, false));
        let mut rest = &orbits[..];
        while rest.len() > 1 {
            let (first, second) = rest.split_at(rest.len() / 2);
            rest = if self.try_toggle(&first.concat(), Depth::Full, 0) { second } else { first };
        }
    }

    /// From a draft that is too hard, gives cells where the easier techniques stick, as long as they
    /// still do. Each new sticking place is a new chance that the wanted technique is what it takes.
    fn ease(&mut self, mut miss: usize) -> Option<Draft> {
        let Goal::Needs(needs) = &self.plan.goal else { return None };
        let (mut draft, mut found) = (self.draft.clone(), needs.found_without(&self.draft.puzzle));
        for orbit in self.dice.shuffled(draft.orbits(self.plan, false)) {
            if orbit.iter().all(|&cell| found[cell] != 0) {
                continue;
            }
            let puzzle = draft.toggled(orbit);
            match self.judge(&puzzle, Depth::Full) {
                Verdict::Fits => return Some(Draft { puzzle, ..draft }),
                Verdict::TooHard { miss: now, .. } if now <= miss && *self.fuel > 0 => {
                    (miss, found, draft.puzzle) = (now, needs.found_without(&puzzle), puzzle);
                }
                _ => {}
            }
        }
        None
    }

    /// Moves givens about: first until the easier techniques get stuck, then until the wanted
    /// pattern shows there, and last until nothing harder is needed after it.
    pub fn climb_givens(&mut self) -> Option<()> {
        let distance = |verdict, draft: &Draft| match verdict {
            Verdict::Fits => 0,
            Verdict::TooHard { left, miss: 0 } => left,
            Verdict::TooHard { miss, .. } => 1_000 + 6 * miss + draft.given_count(),
            Verdict::TooEasy(rating) => 2_000 + 3 * draft.given_count() - usize::from(rating.0),
        };
        let is_steered =
            matches!(&self.plan.goal, Goal::Needs(needs) if Shape::of(needs.technique).is_some());
        let mut eased = vec![];
        for _ in 0..GIVEN_MOVES {
            if let Verdict::TooHard { left, miss } = self.verdict
                && (miss == 0 || !is_steered)
                && !eased.contains(&left)
            {
                eased.push(left);
                if let Some(draft) = self.ease(miss) {
                    (self.draft, self.verdict) = (draft, Verdict::Fits);
                }
            }
            if self.verdict == Verdict::Fits || *self.fuel == 0 {
                break;
            }
            let next = self.moved_givens()?;
            let verdict = self.judge(&next.puzzle, Depth::Full);
            if distance(verdict, &next) <= distance(self.verdict, &self.draft) + self.dice.slack(2) {
                (self.draft, self.verdict) = (next, verdict);
            }
        }
        (self.verdict == Verdict::Fits).then_some(())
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
    pub fn settle_givens(&mut self) {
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
