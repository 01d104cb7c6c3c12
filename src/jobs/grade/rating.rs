//! The rating: what the `se` pipeline needs to solve a puzzle.

use crate::jobs::options::Options;
use crate::proof::Rating;
use crate::puzzle::Puzzle;
use crate::solver::engine::waves::{self, Observer, Unobserved, Wave};
use crate::solver::engine::{Deduction, End, Watch, at_width};
use crate::solver::exact::{self, Solutions};
use crate::solver::grid::{Grid, Rules};
use crate::techniques::{Ladder, Technique};

/// The summary of a solve in waves.
#[derive(Clone, Debug, Default)]
pub(crate) struct Rated {
    pub rating: Rating,
    pub pearl: Rating,
    pub diamond: Rating,
    pub hardest: Option<&'static str>,
    /// For each technique, the digits that it placed, or else the waves that it took.
    pub counts: Vec<(&'static str, usize)>,
    pub placed: usize,
    /// The digits placed before the hardest step.
    pub hardest_after: usize,
    blanks: usize,
    /// The empty cells before each wave, summed, with harder waves counted several times.
    pub search: usize,
}

impl Rated {
    pub fn new(puzzle: &Puzzle) -> Self {
        Self { counts: Vec::with_capacity(8), blanks: puzzle.blank_count(), ..Self::default() }
    }
}

impl Observer for Rated {
    #[inline]
    fn wave(&mut self, wave: Wave, _: &mut Vec<Deduction>) {
        if self.hardest.is_none() {
            self.diamond = wave.rating;
        }
        if wave.rating > self.rating {
            (self.rating, self.hardest) = (wave.rating, Some(wave.technique.id));
            self.hardest_after = self.placed;
        }
        if self.placed == 0 {
            self.pearl = self.rating;
        }
        self.search += (self.blanks - self.placed) * super::level::looks(wave.rating);
        self.placed += wave.placed;
        match self.counts.iter_mut().find(|(id, _)| std::ptr::eq(*id, wave.technique.id)) {
            Some((_, count)) => *count += wave.placed.max(1),
            None => self.counts.push((wave.technique.id, wave.placed.max(1))),
        }
    }

    fn interrupted(&mut self, technique: &'static Technique, rating: Rating) {
        if rating > self.rating {
            (self.rating, self.hardest, self.hardest_after) = (rating, Some(technique.id), self.placed);
        }
    }
}

/// A solve in waves, with the solutions where it had to find them.
pub(crate) struct Rate {
    pub rated: Rated,
    pub end: End,
    pub solutions: Option<Solutions>,
}

pub(crate) fn rate(puzzle: &Puzzle, options: &Options, known: Option<Solutions>, watch: &mut Watch) -> Rate {
    fn unobserved<const W: usize>(
        puzzle: &Puzzle,
        options: &Options,
        known: Option<Solutions>,
        watch: &mut Watch,
    ) -> Rate {
        rate_observed::<W>(&Rules::new(puzzle), options, known, watch, &mut Unobserved)
    }
    at_width!(puzzle.size(), unobserved(puzzle, options, known, watch))
}

/// The exact solver runs only if the solutions are not `known`, and a technique needs them.
pub(crate) fn rate_observed<const W: usize>(
    rules: &Rules,
    options: &Options,
    mut solutions: Option<Solutions>,
    watch: &mut Watch,
    observer: &mut impl Observer,
) -> Rate {
    let (puzzle, limits) = (rules.puzzle, watch.clone());
    let mut rated = Rated::new(puzzle);
    let mut is_unique = |values: &[u8]| {
        solutions = solutions.take().or_else(|| exact::solve_until(puzzle, values, &limits));
        matches!(solutions, Some(Solutions::One(_)))
    };
    let (permit, observers) = (options.permit(true), &mut (&mut rated, observer));
    #[cfg(vectors)]
    let sprinted = crate::solver::engine::sprint::run(rules, permit, watch, &mut is_unique, observers);
    #[cfg(not(vectors))]
    let sprinted = None;
    let (end, values) = sprinted.unwrap_or_else(|| {
        let (mut grid, rungs) = (Grid::<W>::new(rules), Ladder::reaching(Ladder::<W>::SE, &options.allow));
        let end = waves::run(&mut grid, (&rungs, permit), watch, &mut is_unique, observers);
        (end, grid.values().to_vec())
    });
    let solutions = solutions.or(match end {
        End::Filled => Some(Solutions::One(values)),
        // Sound steps ran into a clash.
        End::Faulty => Some(Solutions::None),
        End::Stuck | End::OutOfTime => None,
    });
    Rate { rated, end, solutions }
}
