//! The techniques in vector lanes make the same waves as the ordinary ones.

use std::collections::BTreeSet;

use super::random::{self, Kind};
use crate::puzzle::Puzzle;
use crate::puzzle::digits::Digits;
use crate::solver::engine::waves::{self, Observer, Wave};
use crate::solver::engine::{Deduction, End, Permit, Watch, sprint};
use crate::solver::grid::{Grid, NARROW, Rules};
use crate::solver::{exact, examples};
use crate::techniques::{Ladder, Technique, lanes};

#[derive(Debug, Default, PartialEq)]
struct Waves(Vec<(&'static str, u8, usize)>);

impl Observer for Waves {
    fn wave(&mut self, wave: Wave, _: &mut Vec<Deduction>) {
        self.0.push((wave.technique.id, wave.rating.0, wave.placed));
    }
}

/// Gives the waves of a puzzle that has one solution, or nothing if the processor has no lanes.
fn compare(puzzle: &Puzzle) -> Option<Waves> {
    let (rules, permit, watch) = (Rules::new(puzzle), Permit::EVERYTHING, &mut Watch::default());
    let is_unique = |values: &[u8]| exact::solve_with(puzzle, values).unique().is_some();
    let (mut quick, mut ordinary, mut grid) =
        (Waves::default(), Waves::default(), Grid::<NARROW>::new(&rules));
    let (end, solution) = sprint::run(&rules, permit, watch, is_unique, &mut quick)?;
    assert_eq!(
        end,
        waves::run(&mut grid, (Ladder::SE, permit), watch, is_unique, &mut ordinary),
        "{puzzle:?}"
    );
    if end == End::Filled {
        assert_eq!((&quick, &solution[..]), (&ordinary, grid.values()), "{puzzle:?}");
    }
    Some(quick)
}

#[test]
fn every_technique_in_lanes_makes_the_ordinary_waves() {
    let made = (0..400).map(|seed| random::puzzle(Kind::Classic, 9, 0, seed).0);
    let shown = Ladder::<NARROW>::SE
        .iter()
        .filter(|rung| rung.rating.0 <= 54)
        .filter_map(|rung| shown_by(rung.technique));
    let waves: Option<Vec<Waves>> = made.chain(shown).map(|puzzle| compare(&puzzle)).collect();
    let Some(waves) = waves else { return };
    let met: BTreeSet<u8> = waves.iter().flat_map(|waves| &waves.0).map(|wave| wave.1).collect();
    let met: Vec<u8> = met.into_iter().filter(|&tenths| tenths <= lanes::HARDEST.0).collect();
    assert_eq!(met, [10, 12, 15, 17, 20, 23, 25, 26, 28, 30, 32, 34, 36, 38, 40]);
}

/// The position of a technique's worked example, as a puzzle with pencil marks.
fn shown_by(technique: &Technique) -> Option<Puzzle> {
    let (puzzle, position, _) =
        examples::example(technique.id).filter(|(puzzle, ..)| puzzle.is_classic_nine())?;
    puzzle.with_givens(position.values).with_candidates(position.candidates).ok()
}

#[test]
fn a_faulty_puzzle_is_faulty_in_lanes_too() {
    for seed in 0..40 {
        let (puzzle, solution) = random::puzzle(Kind::Classic, 9, 0, seed);
        // A digit that is wrong or clashes, a clue that is missing, or marks that leave out the answer.
        for cell in (seed as usize % 5..81).step_by(5) {
            let mut givens = puzzle.givens().to_vec();
            givens[cell] = if givens[cell] == 0 { solution[cell] % 9 + 1 } else { 0 };
            let mut marks = vec![Digits::NONE; 81];
            marks[cell] = Digits::up_to(9).without(solution[cell]);
            compare(&puzzle.with_givens(givens));
            compare(&puzzle.clone().with_candidates(marks).unwrap());
        }
    }
}
