//! A whole solve, step by step.

mod gather;
pub(crate) mod steps;
mod story;

use serde::{Serialize, Serializer};

use crate::jobs::grade::{self, Grade, rating};
use crate::jobs::options::{Options, Pipeline};
use crate::jobs::path::{Goal, Repertoire, Walker, prune};
use crate::jobs::status::Status;
use crate::proof::Step;
use crate::puzzle::digits::grid_string;
use crate::puzzle::{Cell, Position, Puzzle};
use crate::solver::engine::stepper::Stepper;
use crate::solver::engine::waves::{Observer, Wave};
use crate::solver::engine::{Deduction, End, Watch, at_width};
use crate::solver::exact::{self, Solutions};
use crate::solver::grid::{Grid, Rules};
use crate::techniques::Ladder;
use crate::techniques::Techniques;

/// The version of the JSON that an [`Explanation`] becomes.
pub(crate) const FORMAT: u32 = 1;

/// A solve, or as much of one as the puzzle allows.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Explanation {
    /// How it came out.
    pub status: Status,
    /// The puzzle that the steps start from.
    pub puzzle: Puzzle,
    /// Its solution, or two of them, or none. A run that timed out may not have found it.
    pub solutions: Solutions,
    /// The steps. With no solution the last is a contradiction; with several they are the certain ones.
    pub steps: Vec<Step>,
    /// The grade, for a whole solve of a puzzle with one solution.
    pub grade: Option<Grade>,
    /// The answer in a sentence, where a question was asked.
    pub answer: Option<String>,
    /// What to know before the steps: how hard the puzzle is, where it sticks and which moves crack it.
    /// For a question, it is empty unless the way to the answer is long.
    pub summary: String,
}

impl Explanation {
    pub(crate) fn without_steps(status: Status, puzzle: &Puzzle, solutions: Solutions) -> Self {
        Self {
            status,
            puzzle: puzzle.clone(),
            solutions,
            steps: vec![],
            grade: None,
            answer: None,
            summary: String::new(),
        }
    }

    /// The cells in which two solutions differ.
    pub(crate) fn differences(&self) -> Vec<Cell> {
        let Solutions::Several([first, second]) = &self.solutions else { return vec![] };
        (0..first.len())
            .filter(|&cell| first[cell] != second[cell])
            .map(|cell| self.puzzle.layout().cell(cell))
            .collect()
    }

    /// The position before each step, and then the last position.
    pub(crate) fn positions(&self) -> impl Iterator<Item = Position> {
        let mut steps = self.steps.iter();
        std::iter::successors(Some(Position::start(&self.puzzle)), move |before| {
            let (step, mut after) = (steps.next()?, before.clone());
            after.apply(&step.placements, &step.eliminations);
            Some(after)
        })
    }
}

impl Serialize for Explanation {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Json<'a> {
            id: Option<&'a str>,
            status: Status,
            format: u32,
            puzzle: &'a Puzzle,
            solution: Option<String>,
            #[serde(skip_serializing_if = "Vec::is_empty")]
            solutions: Vec<String>,
            #[serde(skip_serializing_if = "Vec::is_empty")]
            differ: Vec<Cell>,
            #[serde(skip_serializing_if = "Option::is_none")]
            grade: Option<&'a Grade>,
            #[serde(skip_serializing_if = "Option::is_none")]
            answer: Option<&'a str>,
            #[serde(skip_serializing_if = "str::is_empty")]
            summary: &'a str,
            steps: &'a [Step],
        }
        let several = if let Solutions::Several(two) = &self.solutions { &two[..] } else { &[] };
        let json = Json {
            id: self.puzzle.id(),
            status: self.status,
            format: FORMAT,
            puzzle: &self.puzzle,
            solution: self.solutions.unique().map(grid_string),
            solutions: several.iter().map(|grid| grid_string(grid)).collect(),
            differ: self.differences(),
            grade: self.grade.as_ref(),
            answer: self.answer.as_deref(),
            summary: &self.summary,
            steps: &self.steps,
        };
        json.serialize(serializer)
    }
}

/// Solves a puzzle step by step and grades it. A faulty puzzle gets the steps that show the fault.
///
/// ```
/// use whydoku::{Options, Puzzle, Status};
///
/// let puzzle: Puzzle = "12.43.1221.34321".parse()?;
/// let explanation = whydoku::explain(&puzzle, &Options::default());
/// assert_eq!(explanation.status, Status::Solved);
/// assert_eq!(explanation.steps[0].technique, "unique-missing-candidate");
/// # Ok::<(), whydoku::ReadError>(())
/// ```
pub fn explain(puzzle: &Puzzle, options: &Options) -> Explanation {
    if cfg!(printing_only) {
        unreachable!("a build that only prints has no techniques");
    }
    let watch = &mut options.watch();
    match exact::solve_until(puzzle, puzzle.givens(), watch) {
        Some(solutions) => explain_solved(puzzle, solutions, options, watch),
        None => story::told(Explanation::without_steps(Status::TimedOut, puzzle, Solutions::None), options),
    }
}

/// The techniques that the explanation of a puzzle shows.
pub(crate) fn techniques_shown(puzzle: &Puzzle, options: &Options) -> Vec<&'static str> {
    explain(puzzle, options).steps.iter().map(|step| step.technique).collect()
}

pub(crate) fn explain_solved(
    puzzle: &Puzzle,
    solutions: Solutions,
    options: &Options,
    watch: &mut Watch,
) -> Explanation {
    let (deductions, end, grade) = at_width!(puzzle.size(), deduce(puzzle, &solutions, options, watch));
    let status = match (&solutions, end) {
        (Solutions::None, _) => Status::NoSolution,
        (Solutions::Several(_), _) => Status::MultipleSolutions,
        (_, End::Filled) => Status::Solved,
        (_, End::OutOfTime) => Status::TimedOut,
        (_, End::Stuck | End::Faulty) => Status::Stuck,
    };
    let start = Position::start(puzzle);
    // An unfinished solve keeps its last eliminations: they show where it stands.
    let tail = deductions.iter().rposition(Deduction::places_digit).map_or(0, |last| last + 1);
    let is_unfinished = matches!(status, Status::Stuck | Status::TimedOut);
    let landmarks = if options.pipeline == Pipeline::Se { landmarks(&deductions) } else { vec![] };
    let kept =
        prune(&start, deductions, |index| (is_unfinished && index >= tail) || landmarks.contains(&index));
    let digits = kept.iter().flat_map(Deduction::placements).count();
    let steps = steps::finish_in_time(puzzle, start, kept, options, watch);
    let is_cut =
        status == Status::Solved && steps.iter().map(|step| step.placements.len()).sum::<usize>() < digits;
    let status = if is_cut { Status::TimedOut } else { status };
    story::told(
        Explanation { steps, grade, ..Explanation::without_steps(status, puzzle, solutions) },
        options,
    )
}

/// The steps that set `diamond`, `pearl` and `rating`.
fn landmarks(deductions: &[Deduction]) -> Vec<usize> {
    let hardest_of = |count: usize| (0..count).rev().max_by_key(|&index| deductions[index].rating);
    let to_first_digit =
        deductions.iter().position(|deduction| deduction.placement.is_some()).map_or(0, |first| first + 1);
    [Some(0), hardest_of(to_first_digit), hardest_of(deductions.len())].into_iter().flatten().collect()
}

fn deduce<const W: usize>(
    puzzle: &Puzzle,
    solutions: &Solutions,
    options: &Options,
    watch: &mut Watch,
) -> (Vec<Deduction>, End, Option<Grade>) {
    let rules = Rules::new(puzzle);
    let is_se = options.pipeline == Pipeline::Se;
    let rungs = Ladder::reaching(if is_se { Ladder::<W>::SE } else { Ladder::<W>::TEACH }, &options.allow);
    let mut stepper = Stepper::new(Grid::new(&rules), &rungs, options.permit(solutions.unique().is_some()));
    // The grade belongs to the puzzle, whatever this explanation is allowed to use.
    let unrestricted = Options { allow: Techniques::ALL, no_uniqueness: false, ..options.clone() };
    let known = || Some(solutions.clone());
    let (end, rate) = match solutions {
        Solutions::None => (stepper.refute(watch), None),
        Solutions::Several(_) => {
            // Beyond the quick patterns a search would run long on an open grid, and find little.
            stepper.rungs = &rungs[..rungs.iter().take_while(|rung| rung.technique.is_quick()).count()];
            (stepper.finish(watch), None)
        }
        Solutions::One(_) if is_se && options.allow.is_all() && !options.no_uniqueness => {
            let rate = rating::rate_observed::<W>(&rules, options, known(), watch, &mut stepper);
            (rate.end, Some(rate))
        }
        Solutions::One(_) => {
            // Rating first, and in half of the time, leaves something to say of both if it runs out.
            let rate = rating::rate(puzzle, &unrestricted, known(), &mut watch.halved());
            let end = match is_se {
                true => rating::rate_observed::<W>(&rules, options, known(), watch, &mut stepper).end,
                false => {
                    let rating = (rate.end == End::Filled).then_some(rate.rated.rating);
                    let repertoire = Repertoire::<W>::new(&rules, rating, options, watch);
                    let mut walker = Walker::new(&repertoire, Grid::new(&rules), Goal::Solve);
                    let end = walker.finish(watch).err().unwrap_or(End::Filled);
                    stepper.taken = walker.taken;
                    end
                }
            };
            (end, Some(rate))
        }
    };
    (stepper.taken, end, rate.and_then(|rate| grade::from_rate(puzzle, rate, Some(watch)).grade))
}

/// Follows a solve in waves, taking each wave's finds one after another.
impl<const W: usize> Observer for Stepper<'_, W> {
    const WANTS_REASONS: bool = true;

    fn wave(&mut self, wave: Wave, deductions: &mut Vec<Deduction>) {
        let is_new_height = self.taken.iter().all(|taken| taken.rating < wave.rating);
        // The find that names a new hardest wave goes first, so that no other makes it idle.
        deductions.sort_by_key(|find| {
            (!is_new_height || find.technique != wave.technique, find.rating, find.order, find.uses.count())
        });
        deductions.drain(..).for_each(|find| self.take(find));
    }
}
