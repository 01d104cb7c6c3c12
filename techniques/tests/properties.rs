//! What must hold of every find, on random puzzles of every kind.

use super::random::{self, KINDS, Kind};
use crate::jobs::census;
use crate::jobs::options::Options;
use crate::proof::Rating;
use crate::proof::check;
use crate::puzzle::Constraint;
use crate::puzzle::{Candidate, Position, Puzzle};
use crate::solver::canonical::{self, Disguise};
use crate::solver::engine::stepper::Stepper;
use crate::solver::engine::{Deduction, End, Watch};
use crate::solver::grid::{Grid, NARROW, Rules, WIDE};
use crate::techniques::{Ladder, Stage};
use itertools::Itertools;
use rand_core::SeedableRng;

/// The position with only the eliminations that a find says it relies on.
fn pruned(puzzle: &Puzzle, position: &Position, find: &Deduction) -> Position {
    let mut loose = Position::start(&puzzle.with_givens(position.values.clone()));
    for (cell, digits) in find.relied() {
        loose.candidates[cell] -= digits - position.candidates[cell];
    }
    loose
}

fn check(puzzle: &Puzzle, solution: &[u8], position: &Position, find: &Deduction) {
    let context = || {
        format!("{} at {:?} in {}", find.technique.id, find.focus(), serde_json::to_string(puzzle).unwrap())
    };
    let is_true = |candidate: &Candidate| solution[position.index(candidate.cell)] == candidate.digit;
    assert!(
        find.placement.iter().all(is_true) && !find.eliminations.iter().any(is_true),
        "false: {}",
        context()
    );
    if !find.technique.assumes_unique() {
        let loose = pruned(puzzle, position, find);
        let is_proved =
            check::forces(puzzle, &loose, &find.uses, find.placement.as_slice(), &find.eliminations);
        assert!(is_proved, "unproved: {}", context());
    }
}

/// Checks the finds of all rungs of both pipelines at some positions of a solve, and counts them.
fn check_solve<const W: usize>(puzzle: &Puzzle, solution: &[u8]) -> usize {
    const POSITIONS: usize = 2;
    const FINDS_PER_RUNG: usize = 25;
    let (rules, options, mut watch) = (Rules::new(puzzle), Options::default(), Watch::default());
    let mut stepper = Stepper::new(Grid::new(&rules), Ladder::<W>::TEACH, options.permit(true));
    let (mut position, mut count, mut surveyed) = (Position::start(puzzle), 0, 0);
    loop {
        let (before, done) = (stepper.grid.clone(), stepper.taken.len());
        if let Err(end) = stepper.step(&mut watch) {
            assert_eq!(end, End::Filled);
            return count;
        }
        if stepper.taken[done].technique.needs_pencil_marks() && surveyed < POSITIONS {
            surveyed += 1;
            let se_only = Ladder::<W>::SE
                .iter()
                .filter(|rung| Ladder::<W>::TEACH.iter().all(|own| own.technique != rung.technique));
            let survey = Stepper::new(before, stepper.rungs, stepper.permit);
            for rung in stepper
                .rungs
                .iter()
                .chain(se_only)
                .filter(|rung| rung.suits(&rules) && rung.technique.stage < Stage::Trial)
            {
                let finds = survey.finds(
                    rung,
                    Rating(if rung.technique.stage < Stage::Forcing { u8::MAX } else { 0 }),
                    &watch,
                );
                for find in finds.iter().step_by(finds.len() / FINDS_PER_RUNG + 1) {
                    check(puzzle, solution, &position, find);
                    count += 1;
                }
            }
        }
        for find in &stepper.taken[done..] {
            check(puzzle, solution, &position, find);
            count += 1;
            position.apply(find.placement.as_slice(), &find.eliminations);
        }
    }
}

#[test]
fn every_find_is_true_and_follows_from_the_facts_that_it_relies_on() {
    let rounds = std::env::var("WHYDOKU_TEST_ROUNDS").map_or(1, |rounds| rounds.parse().unwrap());
    for kind in KINDS {
        let (size, seeds) = match kind {
            Kind::Classic => (9, 24),
            Kind::Jigsaw | Kind::Diagonal | Kind::Houses | Kind::AntiKnight | Kind::AntiKing => (8, 8),
            _ => (6, 16),
        };
        let check = |seed| {
            let (puzzle, solution) = random::puzzle(kind, size, 0, seed);
            check_solve::<NARROW>(&puzzle, &solution)
        };
        assert!((0..seeds * rounds).map(check).sum::<usize>() > 0, "{kind:?} had no finds");
    }
}

#[test]
fn the_random_puzzles_have_every_type_of_constraint() {
    let constraints =
        KINDS.into_iter().flat_map(|kind| random::puzzle(kind, 6, 36, 0).0.constraints().to_vec());
    let types: Vec<_> = constraints.map(|one| serde_json::to_value(one).unwrap()["type"].take()).collect();
    let missing = Constraint::TYPES.iter().filter(|(name, _)| !types.contains(&(*name).into())).collect_vec();
    assert!(missing.is_empty(), "{missing:?}");
}

#[test]
fn finds_are_true_on_a_large_grid() {
    let kinds = [Kind::Classic, Kind::Classic, Kind::Classic, Kind::EvenOdd, Kind::Houses, Kind::Difference];
    for (kind, seed) in kinds.into_iter().zip(0..) {
        let (puzzle, solution) = random::puzzle(kind, 12, if kind == Kind::Classic { 8 } else { 30 }, seed);
        assert!(check_solve::<WIDE>(&puzzle, &solution) > 0);
    }
}

#[test]
fn a_disguise_changes_neither_the_solution_nor_the_grade() {
    let rng = &mut rand_pcg::Pcg32::seed_from_u64(0);
    for (kind, seed) in KINDS.into_iter().cartesian_product(0..4) {
        let (puzzle, solution) = random::puzzle(kind, 6, 0, seed);
        let disguise = Disguise::random(&puzzle, rng);
        let other = disguise.apply(&puzzle);
        assert!(check::is_solution(&other, &disguise.grid(&solution)), "{kind:?} {seed}");
        assert_eq!(crate::solve(&other).unique(), Some(&disguise.grid(&solution)[..]), "{kind:?} {seed}");
        assert_eq!(canonical::key(&other), canonical::key(&puzzle), "{kind:?} {seed}");
        let [own, other] = [&puzzle, &other].map(|one| crate::grade(one, &Options::default()).grade.unwrap());
        assert_eq!((own.rating, own.effort), (other.rating, other.effort), "{kind:?} {seed}");
        assert!(own == other || puzzle.reads_values() && disguise.reverses(), "{kind:?} {seed}");
    }
}

#[test]
fn a_wrong_given_is_shown_to_be_wrong_under_every_rule() {
    for (kind, seed) in KINDS.into_iter().cartesian_product(0..6) {
        let (puzzle, solution) = random::puzzle(kind, 6, 0, seed);
        let mut givens = puzzle.givens().to_vec();
        let cell = givens.iter().positions(|&digit| digit == 0).nth(3 * seed as usize).unwrap();
        givens[cell] = solution[cell] % 6 + 1;
        let faulty = puzzle.with_givens(givens);
        let explanation = crate::explain(&faulty, &Options::default());
        assert_eq!(
            explanation.steps.last().map(|step| step.technique),
            Some("contradiction"),
            "{kind:?} {seed}"
        );
        assert_eq!(
            crate::grade(&faulty, &Options::default()).status,
            crate::Status::NoSolution,
            "{kind:?} {seed}"
        );
        crate::verify(&serde_json::to_string(&explanation).unwrap()).unwrap();
    }
}

#[test]
fn a_step_fails_the_check_without_a_fact_or_with_a_wrong_conclusion() {
    for (kind, seed) in KINDS.into_iter().flat_map(|kind| (0..3).map(move |seed| (kind, seed))) {
        let (puzzle, solution) = random::puzzle(kind, if kind == Kind::Classic { 9 } else { 6 }, 0, seed);
        let explanation = crate::explain(&puzzle, &Options::default());
        for (step, position) in
            explanation.steps.iter().zip(explanation.positions()).filter(|(step, _)| !step.assumes_unique)
        {
            let holds =
                |uses, eliminations| check::forces(&puzzle, &position, uses, &step.placements, eliminations);
            assert!(holds(&step.uses, &step.eliminations));
            let fewer: Vec<_> = (0..step.uses.count()).map(|index| step.uses.without(index)).collect();
            assert!(
                fewer.len() > 12 || !fewer.iter().any(|uses| holds(uses, &step.eliminations)),
                "{}",
                step.text
            );
            let cell = step.placements.iter().chain(&step.eliminations).next().unwrap().cell;
            let wrong = [Candidate { cell, digit: solution[position.index(cell)] }];
            assert!(!holds(&step.uses, &wrong), "{}", step.text);
        }
    }
}

#[test]
fn singles_and_extreme_cells_solve_every_smallest_shidoku() {
    let options =
        Options { allow: "singles,minimal-cell,maximal-cell".parse().unwrap(), ..Options::default() };
    let is_solved = |puzzle: &Puzzle| {
        let rules = Rules::new(puzzle);
        let mut stepper = Stepper::new(Grid::new(&rules), Ladder::<NARROW>::TEACH, options.permit(false));
        stepper.finish(&mut Watch::default()) == End::Filled
            && check::is_solution(puzzle, stepper.grid.values())
    };
    assert_eq!(census::greater_than_puzzles().filter(is_solved).count(), 224);
    assert_eq!(census::four_clue_puzzles().filter(is_solved).count(), 25_728);
}

#[test]
fn pointing_and_claiming_leave_nothing_that_their_words_rule_out() {
    let mut checked = 0;
    for seed in 0..150 {
        let (puzzle, _) = random::puzzle(Kind::Classic, 9, 0, seed);
        let explanation = crate::explain(&puzzle, &Options::default());
        for (step, after) in explanation.steps.iter().zip(explanation.positions().skip(1)) {
            let ("pointing" | "claiming", &[base, cover]) = (step.technique, &step.pattern.houses[..]) else {
                continue;
            };
            let (layout, digit) = (&after.layout, step.eliminations[0].digit);
            let mut outside =
                layout.cells_of(cover).iter().filter(|cell| !layout.cells_of(base).contains(cell));
            assert!(outside.all(|&cell| !after.candidates[cell].has(digit)), "seed {seed}: {}", step.text);
            checked += 1;
        }
    }
    assert!(checked > 50, "only {checked} steps were checked");
}
