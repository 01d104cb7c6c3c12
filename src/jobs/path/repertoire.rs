//! The techniques that one path may use: none much harder than the puzzle needs.

use std::borrow::Cow;

use super::Costs;
use crate::jobs::grade::Rated;
use crate::jobs::options::Options;
use crate::proof::Rating;
use crate::solver::engine::waves::{self, Unobserved};
use crate::solver::engine::{End, Permit, Watch};
use crate::solver::grid::{Grid, Rules};
use crate::techniques::{Ladder, Rung, Stage};

/// How many tenths a step may be rated above the puzzle.
const MARGIN: u8 = 6;

pub(crate) struct Repertoire<'a, const W: usize> {
    pub rules: &'a Rules<'a>,
    pub permit: Permit<'a>,
    pub costs: Costs,
    /// The whole pipeline, for when nothing below the ceiling helps.
    pub ladder: Cow<'static, [Rung<W>]>,
    pub ceiling: Rating,
    /// What is taken in stride, in the order that it is tried.
    pub routine: Vec<Rung<W>>,
    /// For signs and marks, another order: the classic patterns before the closer reading of clues.
    pub shortcuts: Vec<Rung<W>>,
    /// What is chosen among at a stall.
    pub advanced: Vec<Rung<W>>,
}

impl<'a, const W: usize> Repertoire<'a, W> {
    /// For a puzzle with one solution, and its rating if that is known.
    pub fn new(rules: &'a Rules<'a>, rating: Option<Rating>, options: &'a Options, watch: &Watch) -> Self {
        let highest = Stage::Trial.first_rating();
        let ceiling = match options.shortest {
            true => Rating(u8::MAX - 1),
            false => Rating(
                rating.unwrap_or_else(|| rating_below::<W>(rules, highest, watch)).min(highest).0 + MARGIN,
            ),
        };
        let (permit, ladder) = (options.permit(true), Ladder::reaching(Ladder::<W>::TEACH, &options.allow));
        let is_open = |rung: &&Rung<W>| permit.opens(rung, rules) && rung.rating <= ceiling;
        let open = ladder
            .iter()
            .filter(is_open)
            .filter(|rung| rung.technique.stage < Stage::Trial && !rung.is_last_resort());
        let (mut routine, advanced): (Vec<_>, Vec<_>) =
            open.cloned().partition(|rung| rung.technique.is_routine());
        let mut shortcuts = vec![];
        if options.allow.is_all() && !rules.ties.is_empty() {
            let singles = routine
                .iter()
                .rposition(|rung| rung.technique.stage == Stage::Single)
                .map_or(0, |last| last + 1);
            let later = routine.split_off(singles);
            // "No whisper has a 5" is said once, before any single that would say it cell by cell.
            let first =
                routine.iter().position(|rung| rung.technique.reads_clues() && rung.rating > Rating(16));
            let first = first.unwrap_or(routine.len());
            routine.splice(first..first, Some(Ladder::<W>::FIRST_SWEEP).filter(|rung| is_open(&rung)));
            routine.extend(Ladder::<W>::SWEEPS.iter().filter(is_open).cloned());
            let (classic, clues): (Vec<_>, Vec<_>) = later
                .iter()
                .chain(&advanced)
                .filter(|rung| rung.technique.is_quick())
                .partition(|rung| !rung.technique.reads_clues());
            shortcuts = routine.iter().chain(classic).chain(clues).cloned().collect();
            routine.extend(later);
        }
        Self {
            rules,
            permit,
            costs: Costs::new(options.shortest),
            ladder,
            ceiling,
            routine,
            shortcuts,
            advanced,
        }
    }

    /// Takes every routine step, with no reasons.
    pub fn run_routine(&self, grid: &mut Grid<W>) {
        waves::run(grid, (&self.routine, self.permit), &mut Watch::default(), |_| true, &mut Unobserved);
    }
}

/// The puzzle's rating, or `limit` if it is that hard. The hardest puzzles take too long to rate for a hint.
fn rating_below<const W: usize>(rules: &Rules, limit: Rating, watch: &Watch) -> Rating {
    let (rungs, mut rated) = (Ladder::<W>::se_up_to(Rating(limit.0 - 1)), Rated::new(rules.puzzle));
    let end = waves::run(
        &mut Grid::new(rules),
        (rungs, Permit::EVERYTHING),
        &mut watch.halved(),
        |_| true,
        &mut rated,
    );
    if end == End::Filled { rated.rating } else { limit }
}
