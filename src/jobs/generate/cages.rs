//! A killer: every cell starts as a cage, and cages are joined while the puzzle stays within its goal.

use itertools::Itertools;

use super::climb::Search;
use super::goal::{Depth, Goal, Verdict};
use crate::jobs::grade::Level;
use crate::proof::Rating;
use crate::puzzle::Constraint;

/// For each cell, the first cell of its cage.
type Corners = Vec<usize>;

impl Search<'_> {
    pub fn join_cages(&mut self) -> Option<()> {
        self.give_as_asked();
        let (layout, cells) = (self.plan.empty.layout(), self.draft.solution.len());
        let mut corners: Corners = (0..cells).collect();
        let depths = [Depth::Quick, Depth::Full].into_iter().take(1 + usize::from(self.plan.goal.is_deep()));
        // Small cages go first, so that few cells are left alone.
        for (depth, (smaller, joined)) in depths.cartesian_product(self.rounds()) {
            let mut refused = vec![];
            for (a, b) in self.dice.shuffled(layout.neighbours()) {
                let sizes = [a, b].map(|cell| corners.iter().filter(|&&own| own == corners[cell]).count());
                let pair = [corners[a].min(corners[b]), corners[a].max(corners[b])];
                let is_due = sizes[0].min(sizes[1]) <= smaller && sizes[0] + sizes[1] <= joined;
                if pair[0] == pair[1] || !is_due || refused.contains(&pair) || self.has_joined_enough(smaller)
                {
                    continue;
                }
                match self.try_join(&corners, [a, b], depth) {
                    Some(next) => corners = next,
                    None => refused.push(pair),
                }
            }
        }
        // A cage of one cell is a given by another name.
        let lone = self.draft.marks.iter().filter(|cage| cage[0].cells().len() == 1).count();
        (self.plan.marks.is_some() || lone * self.cells_per_lone_cage() <= cells).then_some(())
    }

    fn give_as_asked(&mut self) {
        for orbit in self.dice.shuffled(self.draft.orbits(self.plan, false)) {
            if self.draft.given_count() + orbit.len() <= self.plan.givens.unwrap_or(0) {
                self.draft.puzzle = self.draft.toggled(orbit);
            }
        }
    }

    fn is_gentle(&self) -> bool {
        match &self.plan.goal {
            Goal::Levels(_, most) => *most == Level::Starter,
            Goal::Needs(needs) => needs.rating <= Rating(20),
        }
    }

    fn cells_per_lone_cage(&self) -> usize {
        if self.is_gentle() { 3 } else { self.plan.empty.size().max(8) * 3 / 2 }
    }

    /// For each round, the most cells of the smaller cage, and of the two together.
    fn rounds(&self) -> Vec<(usize, usize)> {
        let is_hard = !matches!(self.plan.goal, Goal::Levels(least, _) if least <= Level::Mild);
        let largest =
            if is_hard || self.plan.marks.is_some() { 7 } else { 5 }.min(self.plan.empty.size() - 1);
        let rounds = [(1, 2), (1, 3), (1, 4), (1, 5), (2, 4), (2, 5), (3, 6), (3, 7)];
        rounds.into_iter().filter(|&(_, joined)| joined <= largest).collect()
    }

    fn has_joined_enough(&self, smaller: usize) -> bool {
        let (cages, cells) = (self.draft.marks.len(), self.draft.solution.len());
        match self.plan.marks {
            Some(count) => cages <= count,
            // Published killers have about two cages to five cells.
            None => smaller > 1 && self.verdict == Verdict::Fits && 5 * cages <= 2 * cells,
        }
    }

    /// Joins the cages of two cells, and those of their images under the symmetry.
    fn try_join(&mut self, corners: &Corners, pair: [usize; 2], depth: Depth) -> Option<Corners> {
        let image = |cell: usize| {
            let orbit = self.plan.orbits.iter().find(|orbit| orbit.contains(&cell))?;
            orbit.iter().cycle().skip_while(|&&other| other != cell).nth(1).copied()
        };
        let mut corners = corners.clone();
        let images = std::iter::successors(Some(pair), |&[a, b]| Some([image(a)?, image(b)?]));
        for [a, b] in images.take(4) {
            let (first, second) = (corners[a].min(corners[b]), corners[a].max(corners[b]));
            corners.iter_mut().filter(|own| **own == second).for_each(|own| *own = first);
        }
        let (layout, solution) = (self.plan.empty.layout(), &self.draft.solution);
        let cage = |&corner: &usize| {
            let cells = corners.iter().positions(|&own| own == corner).collect_vec();
            let sum = Some(cells.iter().map(|&cell| u16::from(solution[cell])).sum());
            let differ = cells.len() < layout.size && cells.iter().map(|&cell| solution[cell]).all_unique();
            differ.then(|| {
                vec![Constraint::Cage { cells: cells.iter().map(|&cell| layout.cell(cell)).collect(), sum }]
            })
        };
        let cages: Vec<_> = corners.iter().unique().map(cage).collect::<Option<_>>()?;
        (cages.len() >= self.plan.marks.unwrap_or(0)).then_some(())?;
        let next = self.draft.with_marks(self.plan, cages)?;
        let verdict = self.judge(&next.puzzle, depth);
        self.accepts(verdict).then(|| {
            (self.draft, self.verdict) = (next, verdict);
            corners
        })
    }
}
