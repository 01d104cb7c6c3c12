//! Where an attempt starts: from random grids, and for a technique that those seldom need, from a
//! puzzle that is known to need it, or else the catalogue's example.

use serde_json::json;

use super::climb::Search;
use super::dice::Dice;
use super::draft::Draft;
use super::goal::{Depth, Goal, Verdict};
use super::plan::Plan;
use super::{Kind, grids};
use crate::puzzle::Puzzle;
use crate::solver::canonical::Disguise;
use crate::solver::{exact, examples};
use crate::techniques::{Stage, Technique};

/// Each line has a technique and a puzzle that a long search found for it.
const KNOWN: &str = include_str!("known.txt");

/// How many times the example's solution is changed, and how many tries that may take.
const CHANGES: usize = 4;
const TRIES: usize = 300;

/// `fuel` is how many more drafts may be judged.
pub(super) fn attempt(plan: &Plan, dice: &mut Dice, fuel: &mut usize) -> Option<Draft> {
    let Some((technique, example)) = example(plan) else { return from_random_grid(plan, dice, fuel) };
    let allowed = patience(technique).min(*fuel / 2);
    let mut left = allowed;
    let found = (0..allowed).find_map(|_| (left > 0).then(|| from_random_grid(plan, dice, &mut left))?);
    *fuel = fuel.saturating_sub(1 + allowed - left);
    found.or_else(|| {
        let mut left = allowed;
        let found = from_example(Search::new(plan, dice, &mut left, example));
        *fuel = fuel.saturating_sub(allowed - left);
        found
    })
}

/// How many drafts can be judged in a few seconds.
fn patience(technique: &Technique) -> usize {
    match technique.stage {
        _ if technique.is_quick() => 6_000,
        Stage::Single | Stage::Scan | Stage::Pattern => 1_200,
        Stage::Sets | Stage::Chain => 600,
        Stage::Forcing | Stage::Trial => 250,
    }
}

fn from_random_grid(plan: &Plan, dice: &mut Dice, fuel: &mut usize) -> Option<Draft> {
    let draft = Draft::random(plan, dice)?;
    let mut search = Search::new(plan, dice, fuel, draft);
    search.run()?;
    search.result()
}

/// The example of the technique that is wanted, if it has the rules and the shape that are.
fn example(plan: &Plan) -> Option<(&'static Technique, Draft)> {
    let Goal::Needs(needs) = &plan.goal else { return None };
    let is_free = plan.orbits.iter().all(|orbit| orbit.len() == 1) && plan.givens.is_none();
    (plan.kind == Kind::Classic && is_free && plan.can_climb_givens()).then_some(())?;
    let known = KNOWN.lines().find_map(|line| line.strip_prefix(needs.technique.id)?.strip_prefix(' '));
    let example = match known {
        Some(givens) => Puzzle::from_json(json!({ "givens": givens })).ok()?,
        None => serde_json::from_str(examples::fixture(needs.technique.id)?).ok()?,
    };
    (example.is_classic() && example.layout().boxes == plan.empty.layout().boxes).then_some(())?;
    let puzzle = plan.empty.with_givens(example.givens().to_vec());
    let solution = exact::solve(&puzzle).unique()?.to_vec();
    Some((needs.technique, Draft { puzzle, solution, marks: vec![] }))
}

/// Makes the example need its technique, and then another puzzle of it, with another solution.
fn from_example(mut search: Search) -> Option<Draft> {
    search.verdict = search.judge(&search.draft.puzzle.clone(), Depth::Full);
    search.climb_givens()?;
    let mut changes = 0;
    for _ in 0..TRIES {
        let Some(next) = with_other_solution(&search.draft, search.dice) else { continue };
        if changes < CHANGES && search.judge(&next.puzzle, Depth::Full) == Verdict::Fits {
            (search.draft, changes) = (next, changes + 1);
        }
    }
    search.settle_givens();
    let disguise = Disguise::random(&search.draft.puzzle, search.dice.rng());
    let puzzle = disguise.apply(&search.draft.puzzle);
    (changes > 0 && puzzle.layout().boxes == search.plan.empty.layout().boxes).then_some(())?;
    search.draft = Draft { puzzle, solution: disguise.grid(&search.draft.solution), marks: vec![] };
    search.result()
}

/// The same cells given, of a solution that differs in a few. The result may have several solutions.
fn with_other_solution(draft: &Draft, dice: &mut Dice) -> Option<Draft> {
    let mut solution = draft.solution.clone();
    grids::nudge(draft.puzzle.layout(), &mut solution, dice);
    let changed = solution.iter().zip(&draft.solution).filter(|(new, old)| new != old).count();
    // Two whole lines or two whole digits that change places are only a disguise.
    (1..2 * draft.puzzle.size()).contains(&changed).then_some(())?;
    let givens = draft
        .puzzle
        .givens()
        .iter()
        .zip(&solution)
        .map(|(&given, &digit)| if given == 0 { 0 } else { digit });
    Some(Draft { puzzle: draft.puzzle.with_givens(givens.collect()), solution, marks: vec![] })
}
