//! The rating: what the `se` pipeline needs to solve a puzzle.

use crate::jobs::options::Options;
use crate::proof::Rating;
use crate::puzzle::Puzzle;
use crate::solver::engine::waves::{self, Observer, Wave};
use crate::solver::engine::{Deduction, End, Watch, at_width};
use crate::solver::exact;
use crate::solver::grid::{Grid, Rules};
use crate::techniques::pipelines::Ladder;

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
}

pub(crate) fn rate(puzzle: &Puzzle, options: &Options, watch: &mut Watch) -> (Rated, End) {
    let mut rated = Rated::new(puzzle);
    let end = at_width!(puzzle.size(), observe(puzzle, options, watch, &mut rated));
    (rated, end)
}

fn observe<const W: usize>(puzzle: &Puzzle, options: &Options, watch: &mut Watch, rated: &mut Rated) -> End {
    let rules = Rules::new(puzzle);
    let is_unique = |values: &[u8]| exact::solve_with(puzzle, values).unique().is_some();
    waves::run(&mut Grid::new(&rules), (Ladder::<W>::SE, options.permit(true)), watch, is_unique, rated)
}
