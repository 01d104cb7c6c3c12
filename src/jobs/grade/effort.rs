//! Effort: the seconds that a model of a person takes over a puzzle.
//!
//! Singles run out in the same position whatever their order. So the steps beyond them are found
//! once, and only the search for singles in between is simulated, many times over. All of it runs
//! on the canonical form, which makes the result the same for a puzzle in any disguise.

use rand_core::SeedableRng;
use rand_pcg::Pcg32;

use super::scan::{self, Habits, Sheet, Stretch};
use super::sweep::Sweep;
use crate::proof::Rating;
use crate::puzzle::Puzzle;
use crate::solver::engine::{Permit, Watch, at_width};
use crate::solver::grid::{Grid, Rules};
use crate::solver::{canonical, exact};
use crate::techniques::Stage;

/// The people whose solves are averaged.
const PEOPLE: usize = 32;
const SECONDS_TO_WRITE: f64 = 1.0;
/// For each pencil mark, once a step needs them: it must be worked out and written.
const SECONDS_TO_MARK: f64 = 2.0;

/// `whydoku fit-effort` fits and prints these, all but the last price.
pub(crate) const HABITS: Habits = Habits { line: 0.35, naked: 0.08, closer: 4.0 };
pub(crate) const SECONDS: [f64; 3] = [0.459, 1.0, 19.0];

/// What a solve takes, before it is priced.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Work {
    digits: usize,
    pencil_marks: usize,
    /// The cells of the unfinished houses, which must be taken in; the boxes looked into for a
    /// digit; and the steps beyond singles, in units of one naked pair.
    amounts: [f64; 3],
}

impl Work {
    /// The puzzle must have one solution, and this rating.
    pub fn of(puzzle: &Puzzle, rating: Rating, habits: Habits) -> Self {
        Self::to_reach(
            puzzle,
            exact::solve(puzzle).unique().unwrap_or_default(),
            rating,
            habits,
            &Watch::default(),
        )
    }

    fn to_reach(puzzle: &Puzzle, solution: &[u8], rating: Rating, habits: Habits, watch: &Watch) -> Self {
        let form = canonical::form(puzzle);
        at_width!(puzzle.size(), measure(&form.apply(puzzle), &form.grid(solution), rating, habits, watch))
    }

    pub fn seconds(&self, prices: [f64; 3]) -> f64 {
        let priced = self.amounts.iter().zip(prices).map(|(amount, price)| amount * price);
        priced.sum::<f64>()
            + self.digits as f64 * SECONDS_TO_WRITE
            + self.pencil_marks as f64 * SECONDS_TO_MARK
    }
}

/// To a tenth of a second; nothing if the time runs out.
pub(super) fn effort(puzzle: &Puzzle, solution: &[u8], rating: Rating, watch: &Watch) -> Option<f64> {
    let seconds = Work::to_reach(puzzle, solution, rating, HABITS, watch).seconds(SECONDS);
    (!watch.is_out_of_time()).then(|| (seconds * 10.0).round() / 10.0)
}

/// What a step of this rating costs alone, which is all that is known of a solve that did not finish.
pub(super) fn of_one_step(rating: Rating, empty: usize) -> f64 {
    weight(rating, empty) * SECONDS[2]
}

fn measure<const W: usize>(
    puzzle: &Puzzle,
    solution: &[u8],
    rating: Rating,
    habits: Habits,
    watch: &Watch,
) -> Work {
    let rules = Rules::new(puzzle);
    let mut grid = Grid::<W>::new(&rules);
    let digits = grid.open().size();
    let to_take_in = grid.size * grid.houses().filter(|&house| grid.missing(house).any()).count();
    let (stretches, steps, pencil_marks) = survey(&mut grid, solution, rating, watch);
    let mut rng = Pcg32::seed_from_u64(0);
    let looks: usize = (0..PEOPLE)
        .take_while(|_| !watch.is_out_of_time())
        .map(|_| scan::looks(&stretches, grid.board, habits, &mut rng))
        .sum();
    Work { digits, pencil_marks, amounts: [to_take_in as f64, looks as f64 / PEOPLE as f64, steps] }
}

/// Solves the grid. Gives the stretches of singles, the weight of the steps between them, and the
/// candidates at the first step that needs pencil marks.
fn survey<const W: usize>(
    grid: &mut Grid<W>,
    solution: &[u8],
    rating: Rating,
    watch: &Watch,
) -> (Vec<Stretch<W>>, f64, usize) {
    let (mut stretches, mut steps, mut was_stuck) = (vec![], 0.0, false);
    let mut pencil_marks = 0;
    while !watch.is_out_of_time() {
        let (start, before) = (Sheet::of(grid), grid.open());
        place_singles(grid);
        if grid.open() != before || stretches.is_empty() {
            stretches.push(Stretch { start, left: grid.open() });
        }
        let Some(tightest) = grid.open().iter().min_by_key(|&cell| grid.candidates(cell).size()) else {
            break;
        };
        let empty = grid.open().size();
        // The search for chains is too slow to repeat, so the rating stands in for it.
        let sweep = Sweep::first(grid, Stage::Chain, Permit::EVERYTHING, watch);
        if pencil_marks == 0 && sweep.as_ref().is_none_or(|sweep| sweep.technique.needs_pencil_marks()) {
            pencil_marks = grid.candidate_count();
        }
        if let Some(sweep) = sweep {
            // One of many is found sooner. Every digit has to be found, but one elimination may do.
            let searches = match sweep.placements.len() {
                0 => 0.5 + 0.5 / sweep.ways() as f64,
                digits => (1..=digits).map(|open| 1.0 / open as f64).sum(),
            };
            steps += searches * weight(sweep.rating, empty);
            sweep.apply(grid);
        } else {
            // The first dead end is charged as the puzzle's hardest step, and any later one as a chain.
            steps += weight(if was_stuck { rating.min(Stage::Chain.first_rating()) } else { rating }, empty);
            was_stuck = true;
            let Some(&digit) = solution.get(tightest) else { break };
            grid.place(tightest, digit);
        }
    }
    (stretches, steps, pencil_marks)
}

fn place_singles<const W: usize>(grid: &mut Grid<W>) {
    loop {
        let (sheet, before) = (Sheet::of(grid), grid.open());
        for digit in grid.digits() {
            sheet.singles(grid.board, digit.into()).iter().for_each(|cell| grid.place(cell, digit));
        }
        if grid.open() == before {
            return;
        }
    }
}

/// How long a step takes to find, against a naked pair (3.0) among 40 empty cells. It climbs more
/// steeply beyond that, where all the easier patterns must be searched for in vain first.
fn weight(rating: Rating, empty: usize) -> f64 {
    let ratio = rating.value() / 3.0;
    ratio.powi(if ratio > 1.0 { 5 } else { 3 }) * (empty as f64 / 40.0).sqrt()
}
