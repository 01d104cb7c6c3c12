//! Why a puzzle has its grade: the course of its solve, its bottlenecks, and what it cannot do without.

use std::cell::LazyCell;
use std::cmp::Reverse;

use itertools::Itertools;
use serde::Serialize;

use super::scan::Sheet;
use super::sweep::Sweep;
use super::{Grade, Level, rating, reason};
use crate::jobs::explain;
use crate::jobs::options::Options;
use crate::messages::{Language, Message};
use crate::proof::Rating;
use crate::puzzle::{Cell, Puzzle};
use crate::solver::engine::{End, Permit, Watch, at_width, waves};
use crate::solver::grid::{Grid, Rules};
use crate::techniques::Ladder;
use crate::techniques::Techniques;
use crate::techniques::{Stage, catalogue};

const MOST_BOTTLENECKS: usize = 5;

/// The way to one more digit.
#[derive(Clone, Copy, Debug, Serialize)]
#[non_exhaustive]
pub struct Moment {
    /// The digits placed before it.
    pub placed: usize,
    /// The hardest step on the way.
    pub technique: &'static str,
    /// Its rating.
    pub rating: Rating,
    /// A cell that it changes.
    pub cell: Cell,
    /// The cells that singles could fill, or else the finds of that step.
    pub open: usize,
    /// Whether no single was open.
    pub dry: bool,
    /// The finds of that step.
    #[serde(skip)]
    pub(super) finds: usize,
    /// Whether candidates had to be crossed out on the way.
    #[serde(skip)]
    pub(super) crosses_out: bool,
}

impl Moment {
    /// Whether no routine step was open. Among signs and marks, singles seldom are; their own plainest
    /// steps take that place.
    pub(super) fn sticks(&self, puzzle: &Puzzle) -> bool {
        self.dry && (!puzzle.reads_values() || self.rating > Level::Easy.ceiling(puzzle))
    }

    /// The last few cells have few ways forward, and are none the harder for it.
    pub(super) fn is_near_the_end(&self, puzzle: &Puzzle) -> bool {
        puzzle.blank_count() - self.placed <= puzzle.size()
    }

    pub(super) fn is_narrow(&self) -> bool {
        self.open <= 2
    }
}

/// Why a puzzle has its grade.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Report {
    /// The gist, as [`Grade::reason`] gives it.
    #[serde(skip)]
    pub reason: Message,
    /// The cells without a given.
    pub blanks: usize,
    /// The digits placed before the hardest step.
    pub hardest_after: usize,
    /// One for each digit, as far as the solve is followed.
    pub course: Vec<Moment>,
    /// In the order of the solve.
    pub bottlenecks: Vec<Moment>,
    /// The techniques without which the rating would rise, and that the walk-through uses too; none if finding out would be slow.
    pub unavoidable: Option<Vec<&'static str>>,
    /// That of its chart.
    #[serde(skip)]
    pub(crate) language: Language,
}

impl Report {
    /// `grade` must be that of the puzzle under these options.
    pub fn new(puzzle: &Puzzle, grade: &Grade, options: &Options) -> Self {
        let (course, blanks) = (course(puzzle, options), puzzle.blank_count());
        let is_tight =
            |moment: &&Moment| moment.sticks(puzzle) || moment.is_narrow() && !moment.is_near_the_end(puzzle);
        let worst =
            course.iter().filter(is_tight).sorted_by_key(|moment| (Reverse(moment.rating), moment.open));
        let bottlenecks =
            worst.take(MOST_BOTTLENECKS).copied().sorted_by_key(|moment| moment.placed).collect();
        let hardest = course.iter().find(|moment| moment.rating >= grade.rating);
        let hardest_after = hardest.map_or(grade.hardest_after, |moment| moment.placed);
        let is_quick = !grade.lower_bound
            && grade.rating < (if is_plain(puzzle) { Stage::Forcing } else { Stage::Chain }).first_rating();
        // The walk-through has more techniques than the rating has, and may find a way round.
        let shown = LazyCell::new(|| explain::techniques_shown(puzzle, options));
        let used = grade.techniques.iter().map(|&(id, _)| id);
        let is_unavoidable =
            |&id: &&str| at_width!(puzzle.size(), rises_without(puzzle, id, grade.rating, options));
        let unavoidable =
            is_quick.then(|| used.filter(is_unavoidable).filter(|id| shown.contains(id)).collect());
        let reason = reason::of(puzzle, grade, &course);
        Self { reason, language: options.language, blanks, hardest_after, course, bottlenecks, unavoidable }
    }
}

fn is_plain(puzzle: &Puzzle) -> bool {
    puzzle.size() <= 9 && !puzzle.reads_values()
}

pub(super) fn course(puzzle: &Puzzle, options: &Options) -> Vec<Moment> {
    // Repeating the deepest searches would take several times as long as the grade did.
    let limit = if is_plain(puzzle) { Stage::Trial } else { Stage::Forcing };
    at_width!(puzzle.size(), follow(puzzle, limit, options))
}

/// Solves one digit at a time, always by the easiest step, until a step of `limit` would be needed.
fn follow<const W: usize>(puzzle: &Puzzle, limit: Stage, options: &Options) -> Vec<Moment> {
    let (rules, watch) = (Rules::new(puzzle), options.watch());
    let (mut grid, mut course, mut hardest) = (Grid::<W>::new(&rules), vec![], None::<Moment>);
    let mut crosses_out = false;
    while grid.open().any()
        && !watch.is_out_of_time()
        && let Some(mut sweep) = Sweep::first(&grid, limit, options.permit(true), &watch)
        && let Some(cell) = sweep.cell()
    {
        let sheet = Sheet::of(&grid);
        let singles: usize = grid.digits().map(|digit| sheet.singles(grid.board, digit.into()).size()).sum();
        let (technique, rating, cell) = (sweep.technique.id, sweep.rating, grid.layout.cell(cell));
        let (open, dry) = (singles.max(sweep.ways()), singles == 0);
        if hardest.is_none_or(|moment| rating > moment.rating) {
            let (placed, finds) = (course.len(), sweep.ways());
            hardest = Some(Moment { placed, technique, rating, cell, open, dry, finds, crosses_out });
        }
        sweep.placements.truncate(1);
        sweep.apply(&mut grid);
        if !sweep.placements.is_empty() {
            course.extend(hardest.take().map(|moment| Moment { crosses_out, ..moment }));
        }
        crosses_out = sweep.placements.is_empty();
    }
    course
}

fn rises_without<const W: usize>(puzzle: &Puzzle, id: &str, rating: Rating, options: &Options) -> bool {
    let known = catalogue::entries().into_iter().map(|entry| entry.technique);
    let others =
        Techniques::only(known.filter(|technique| technique.id != id && options.allow.has(technique)));
    let rungs = Ladder::<W>::se_up_to(rating);
    let permit = Permit { techniques: &others, ..options.permit(true) };
    let (rules, mut rated) = (Rules::new(puzzle), rating::Rated::new(puzzle));
    let end =
        waves::run(&mut Grid::new(&rules), (rungs, permit), &mut Watch::default(), |_| true, &mut rated);
    end != End::Filled || rated.rating > rating
}

/// Whether these techniques solve a puzzle that has one solution.
pub(crate) fn is_solved_by(puzzle: &Puzzle, techniques: &Techniques) -> bool {
    fn fills<const W: usize>(puzzle: &Puzzle, techniques: &Techniques) -> bool {
        let (rules, permit) = (Rules::new(puzzle), Permit { techniques, uniqueness: true });
        let (mut grid, rungs) = (Grid::<W>::new(&rules), Ladder::reaching(Ladder::<W>::SE, techniques));
        waves::run(&mut grid, (&rungs, permit), &mut Watch::default(), |_| true, &mut waves::Unobserved)
            == End::Filled
    }
    at_width!(puzzle.size(), fills(puzzle, techniques))
}
