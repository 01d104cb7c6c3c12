//! Finds what a lesson practises on: puzzles that need its technique, and positions where it applies.

use itertools::Itertools;
use rand_core::SeedableRng;
use rand_pcg::Pcg32;

use super::exercise::Exercise;
use crate::jobs::generate::{Generator, Kind, Request};
use crate::jobs::grade::Level;
use crate::proof::Rating;
use crate::puzzle::symbols::Symbols;
use crate::puzzle::{Candidate, Cell, Position, Puzzle};
use crate::solver::canonical::Disguise;
use crate::solver::engine::stepper::Stepper;
use crate::solver::engine::{Deduction, End, Permit, Watch, at_width};
use crate::solver::examples;
use crate::solver::grid::{Grid, NARROW, Rules};
use crate::techniques::{Family, Ladder, Rung, Stage, Technique, Techniques, catalogue, forcing};
use crate::wording::rules;

const PASSING_FUEL: usize = 6_000;

/// A position, and what the day's technique finds there.
#[derive(Clone)]
pub(super) struct Moment {
    pub puzzle: Puzzle,
    pub position: Position,
    pub deduction: Deduction,
}

/// The day's technique, and those that the pupils know by the end of the lesson.
pub(super) struct Syllabus {
    pub technique: &'static Technique,
    pub before: Vec<&'static Technique>,
    in_teach: bool,
    /// The latest stage among them all.
    pub hardest: Stage,
}

impl Syllabus {
    /// Without `known`, the pupils know all that comes earlier in the technique's pipeline.
    pub fn new(technique: &'static Technique, known: Option<&[&'static Technique]>) -> Self {
        let entries = catalogue::entries();
        let in_teach = entries.iter().any(|entry| entry.technique == technique && entry.in_teach);
        let order = || ladder::<NARROW>(in_teach).iter().flat_map(|rung| rung.techniques());
        let helpers = order().filter(|other| technique.relies_on(other));
        let earlier =
            order().take_while(|&other| other != technique).chain(helpers).unique_by(|other| other.id);
        let mut before = known.map_or_else(|| earlier.collect(), <[_]>::to_vec);
        before.retain(|&other| other != technique);
        let hardest = before.iter().map(|known| known.stage).fold(technique.stage, Stage::max);
        Self { technique, before, in_teach, hardest }
    }

    /// Whether whole puzzles can be searched for: one solve with chains inside chains can take minutes.
    fn has_whole_puzzles(&self) -> bool {
        ![&forcing::DYNAMIC_PLUS, &forcing::NESTED].contains(&self.technique)
    }

    /// The steps that a pupil can take, with or without the day's technique, and whether they finish.
    pub fn solve(&self, puzzle: &Puzzle, with_technique: bool) -> (Vec<Deduction>, bool) {
        let known = self.before.iter().copied().chain(with_technique.then_some(self.technique));
        solve_with(puzzle, &Techniques::only(known), self.in_teach)
    }

    /// The solve, if the puzzle needs the day's technique and nothing untaught.
    fn needed_in(&self, puzzle: &Puzzle) -> Option<Vec<Deduction>> {
        (!self.solve(puzzle, false).1)
            .then(|| self.solve(puzzle, true))
            .filter(|solve| solve.1)
            .map(|solve| solve.0)
    }

    /// How many drafts the generator may judge. It counts work and not time, so a seed means one lesson.
    fn fuel(&self, request: &Request) -> usize {
        let is_quick = self.before.iter().all(|known| known.family != Family::SingleDigit);
        match self.hardest {
            _ if !self.has_whole_puzzles() => 0,
            stage
                if stage <= Stage::Pattern
                    && is_quick
                    && request.kind.unwrap_or_default() == Kind::Classic =>
            {
                50_000
            }
            Stage::Single | Stage::Scan | Stage::Pattern => 16_000,
            Stage::Sets | Stage::Chain => 7_000,
            Stage::Forcing | Stage::Trial => 4_000,
        }
    }
}

/// The steps that these techniques take, and whether they finish.
pub(super) fn solve_with(puzzle: &Puzzle, techniques: &Techniques, in_teach: bool) -> (Vec<Deduction>, bool) {
    at_width!(puzzle.size(), solve_at(puzzle, techniques, in_teach))
}

fn solve_at<const W: usize>(
    puzzle: &Puzzle,
    techniques: &Techniques,
    in_teach: bool,
) -> (Vec<Deduction>, bool) {
    let (rules, permit) = (Rules::new(puzzle), Permit { techniques, uniqueness: true });
    let mut stepper = Stepper::new(Grid::new(&rules), ladder::<W>(in_teach), permit);
    let is_filled = stepper.finish(&mut Watch::default()) == End::Filled;
    (stepper.taken, is_filled)
}

fn ladder<const W: usize>(in_teach: bool) -> &'static [Rung<W>] {
    if in_teach { Ladder::<W>::TEACH } else { Ladder::<W>::SE }
}

pub(super) struct Stock {
    /// Easiest first. None, if no puzzle was found that needs the technique.
    pub puzzles: Vec<Exercise>,
    /// Plainest first.
    pub moments: Vec<Moment>,
    /// Whether some of the puzzles are one puzzle in disguise.
    pub has_disguises: bool,
}

impl Stock {
    /// One puzzle that needs the technique.
    pub fn one_puzzle(syllabus: &Syllabus, request: &Request) -> Option<Puzzle> {
        let (example, ..) = examples::example(syllabus.technique.id)?;
        let (_, puzzle) = needing(syllabus, request, &example, 1).into_iter().next()?;
        let rng = &mut Pcg32::seed_from_u64(request.seed);
        let mut disguises = (0..3).map(|_| upright(&puzzle, rng).apply(&puzzle));
        Some(disguises.find(|other| syllabus.needed_in(other).is_some()).unwrap_or(puzzle))
    }

    /// `request` says which kind of puzzle to use, and must be one that can be met.
    pub fn gather(syllabus: &Syllabus, request: &Request, puzzles: usize, moments: usize) -> Option<Self> {
        let (id, mut rng) = (syllabus.technique.id, Pcg32::seed_from_u64(request.seed));
        let (example, position, deduction) = examples::example(id)?;
        let solved = needing(syllabus, request, &example, puzzles.max(1) + 2);
        let is_example_alike = is_alike(syllabus, request, &example);
        // The spare puzzles come first, so that the examples give away none of the practice.
        let in_each = solved.iter().rev().map(|(steps, puzzle)| taken_in(puzzle, steps, id)).collect_vec();
        // Each puzzle starts at a later step than the last, so the positions are not all openings.
        let turns = (0..moments).flat_map(|turn| {
            in_each
                .iter()
                .enumerate()
                .filter(move |(_, found)| turn < found.len())
                .map(move |(index, found)| &found[(turn + index) % found.len()])
        });
        let mut originals = turns.take(moments).cloned().collect_vec();
        if originals.len() < moments / 2 && syllabus.hardest < Stage::Forcing {
            let wanted = moments - originals.len();
            originals.extend(passing_moments(syllabus, request, [PASSING_FUEL, 4 * wanted, wanted]));
        }
        if originals.is_empty() || originals.len() < moments / 2 && is_example_alike {
            originals.push(Moment { puzzle: example, position, deduction });
        }
        // A lesson states its rules once.
        let rules = |moment: &Moment| rules::in_words(&[&moment.puzzle], Symbols::Digits);
        let stated = rules(&originals[0]);
        originals.retain(|moment| rules(moment) == stated);
        let mut answers = vec![];
        let disguised = originals
            .iter()
            .cycle()
            .take(moments)
            .map(|moment| disguise_moment(moment, &mut answers, &mut rng));
        let mut moments = disguised.collect_vec();
        // A step that comes with a Hasse diagram shows the idea best.
        moments.sort_by_key(|Moment { deduction, .. }| {
            (deduction.pattern.ordered_house.is_none(), deduction.rating, deduction.uses.count())
        });
        let has_disguises = (1..puzzles).contains(&solved.len());
        Some(Self {
            puzzles: practice(syllabus, &solved, puzzles, request.seed, &mut rng),
            moments,
            has_disguises,
        })
    }
}

/// Puzzles that need the technique, each with its solve: about `count` new ones, or else its worked example.
fn needing(
    syllabus: &Syllabus,
    request: &Request,
    example: &Puzzle,
    count: usize,
) -> Vec<(Vec<Deduction>, Puzzle)> {
    let mut solved = vec![];
    for (needs, share) in [(Some(syllabus.technique.id.to_owned()), 1), (None, 8)] {
        let Ok(generator) = Generator::new(&Request { needs, ..request.clone() }) else { continue };
        // Where few techniques are known, any puzzle of the kind may turn out to need this one.
        let fuel = if share == 1 || solved.is_empty() && syllabus.hardest <= Stage::Scan {
            syllabus.fuel(request)
        } else {
            0
        };
        let fitting =
            generator.puzzles_within(fuel / share).filter_map(|one| Some((syllabus.needed_in(&one)?, one)));
        solved.extend(fitting.take(count));
    }
    if solved.is_empty() && is_alike(syllabus, request, example) && syllabus.has_whole_puzzles() {
        solved.extend(syllabus.needed_in(example).map(|steps| (steps, example.clone())));
    }
    // A course may lack techniques that the pipeline tries first, and then a puzzle that needs those may need this.
    if solved.is_empty() && (Stage::Pattern..Stage::Forcing).contains(&syllabus.hardest) {
        let puzzles = Generator::new(request)
            .into_iter()
            .flat_map(|any| any.puzzles_within(syllabus.fuel(request) / 4));
        solved.extend(puzzles.filter_map(|one| Some((syllabus.needed_in(&one)?, one))).take(count));
    }
    solved
}

/// Whether a technique's worked example is of the kind and size that were asked for.
pub(super) fn is_alike(syllabus: &Syllabus, request: &Request, example: &Puzzle) -> bool {
    let has_own_marks = Kind::suiting(syllabus.technique, None) == Ok(request.kind.unwrap_or_default());
    has_own_marks && request.size.is_none_or(|size| size == example.size())
}

/// The position before each step.
fn positions<'a>(
    puzzle: &Puzzle,
    steps: &'a [Deduction],
) -> impl Iterator<Item = (Position, &'a Deduction)> + use<'a> {
    steps.iter().scan(Position::start(puzzle), |position, step| {
        let before = position.clone();
        position.apply(step.placement.as_slice(), &step.eliminations);
        Some((before, step))
    })
}

pub(super) fn taken_in(puzzle: &Puzzle, steps: &[Deduction], id: &str) -> Vec<Moment> {
    // A cage of one cell shows no idea.
    let is_gift = |&index: &usize| puzzle.constraints()[index].cells().len() == 1 && puzzle.has_cages();
    let is_example = |step: &Deduction| step.technique.id == id && !step.uses.constraints.iter().any(is_gift);
    let own = positions(puzzle, steps).filter(|(_, step)| is_example(step));
    own.map(|(position, step)| Moment { puzzle: puzzle.clone(), position, deduction: step.clone() }).collect()
}

/// Whether the first technique of all would do as well, so that the step does not show its own idea.
pub(super) fn fills_last_gap(position: &Position, step: &Deduction) -> bool {
    let layout = &position.layout;
    let gaps =
        |&house: &usize| layout.houses[house].iter().filter(|&&cell| position.values[cell] == 0).count();
    let is_last = |placed: Candidate| {
        layout.houses_of[position.index(placed.cell)].iter().any(|house| gaps(house) == 1)
    };
    step.technique.id != "unique-missing-candidate" && step.placement.is_some_and(is_last)
}

/// Up to `count` positions where the technique applies, in so many `puzzles` that may do without it.
pub(super) fn passing_moments(
    syllabus: &Syllabus,
    request: &Request,
    [fuel, puzzles, count]: [usize; 3],
) -> Vec<Moment> {
    // A pattern is worth seeking only where no single is to be had, and easy puzzles have no such place.
    let is_pattern = syllabus.hardest >= Stage::Pattern && request.size.is_none_or(|size| size > 4);
    let level = request.level.or(is_pattern.then_some(Level::Difficult));
    let Ok(generator) = Generator::new(&Request { level, ..request.clone() }) else { return vec![] };
    let first = |puzzle: Puzzle| {
        let steps = syllabus.solve(&puzzle, true).0;
        let mut places =
            positions(&puzzle, &steps).filter(|(_, step)| !is_pattern || step.placement.is_none());
        places.find_map(|(position, _)| {
            let mut finds = examples::finds(&puzzle, &position, syllabus.technique.id, Rating(0));
            let deduction = finds.find(|one| !fills_last_gap(&position, one))?;
            Some(Moment { puzzle: puzzle.clone(), position, deduction })
        })
    };
    generator.puzzles_within(fuel).take(puzzles).filter_map(first).take(count).collect()
}

/// The find that shows a technique best, among its easiest or else those up to `reach`.
pub(super) fn plainest_find(
    puzzle: &Puzzle,
    position: &Position,
    id: &str,
    reach: Rating,
) -> Option<Deduction> {
    let plainest = |reach| {
        examples::finds(puzzle, position, id, reach).find_or_first(|one| !fills_last_gap(position, one))
    };
    plainest(Rating(0)).or_else(|| plainest(reach))
}

/// A symmetry that keeps rows as rows, and so the shape of the boxes and the lie of the marks.
pub(super) fn upright(puzzle: &Puzzle, rng: &mut Pcg32) -> Disguise {
    loop {
        let symmetry = Disguise::random(puzzle, rng);
        if symmetry.cell(0) / puzzle.size() == symmetry.cell(1) / puzzle.size() {
            return symmetry;
        }
    }
}

/// Tries for an answer in a cell that is none of the earlier `answers`. Gives the moment as it was if no
/// disguise will do: reversed digits, for one, hide a minimal cell.
pub(super) fn disguise_moment(moment: &Moment, answers: &mut Vec<Option<Cell>>, rng: &mut Pcg32) -> Moment {
    let attempt = |_| {
        let symmetry = upright(&moment.puzzle, rng);
        let puzzle = symmetry.apply(&moment.puzzle);
        let mut position = Position::start(&puzzle);
        position.values = symmetry.grid(&moment.position.values);
        for (cell, digits) in moment.position.candidates.iter().enumerate() {
            position.candidates[symmetry.cell(cell)] =
                digits.iter().map(|digit| symmetry.digit(digit)).collect();
        }
        let (id, rating) = (moment.deduction.technique.id, moment.deduction.rating);
        let deduction = plainest_find(&puzzle, &position, id, rating)?;
        Some(Moment { puzzle, position, deduction })
    };
    let disguises = (0..6).filter_map(attempt);
    let chosen = disguises
        .find_or_last(|one| !answers.contains(&one.deduction.focus()))
        .unwrap_or_else(|| moment.clone());
    answers.push(chosen.deduction.focus());
    chosen
}

/// The first puzzle starts where the technique is first needed, unless it would be over half full, and the
/// second half-way there.
fn practice(
    syllabus: &Syllabus,
    solved: &[(Vec<Deduction>, Puzzle)],
    count: usize,
    seed: u64,
    rng: &mut Pcg32,
) -> Vec<Exercise> {
    let (id, is_slow) = (syllabus.technique.id, syllabus.hardest >= Stage::Forcing);
    let uses = |steps: &[Deduction]| steps.iter().filter(|step| step.technique.id == id).count();
    let easiest_first = solved.iter().take(count).sorted_by_key(|(steps, _)| (uses(steps), steps.len()));
    let mut exercises = vec![];
    for (index, (steps, whole)) in easiest_first.collect_vec().into_iter().cycle().take(count).enumerate() {
        let approach =
            steps.iter().take_while(|step| step.technique.id != id).filter_map(|step| step.placement);
        let (approach, mut givens) = (approach.collect_vec(), whole.givens().to_vec());
        let room = approach.len().min(whole.blank_count().saturating_sub(givens.len() / 2));
        for placed in &approach[..room * 2_usize.saturating_sub(index) / 2] {
            givens[placed.cell.index(whole.size())] = placed.digit;
        }
        let eased = Some(whole.with_givens(givens))
            .filter(|eased| index < 2 && !is_slow && syllabus.needed_in(eased).is_some());
        let mut puzzle = eased.unwrap_or_else(|| whole.clone());
        if index >= solved.len() {
            let mut disguises = (0..3).map(|_| upright(&puzzle, rng).apply(&puzzle));
            let fits = |other: &Puzzle| {
                exercises.iter().all(|set: &Exercise| {
                    set.puzzle.givens() != other.givens() || set.puzzle.constraints() != other.constraints()
                }) && syllabus.needed_in(other).is_some()
            };
            let Some(disguise) = disguises.find(fits) else { continue };
            puzzle = disguise;
        }
        exercises.extend(Exercise::new(&puzzle));
    }
    exercises.sort_by_key(|exercise| exercise.level);
    for (index, exercise) in exercises.iter_mut().enumerate() {
        exercise.puzzle.id = Some(format!("{id}-{seed}-{}", index + 1));
    }
    exercises
}
