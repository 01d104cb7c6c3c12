//! The inner reasoning of forcing chains and trials holds, statement by statement.

use super::random::{self, KINDS, Kind};
use crate::jobs::options::Options;
use crate::proof::check;
use crate::proof::{Because, Inference, Rating, Reasoning, Split};
use crate::puzzle::digits::Digits;
use crate::puzzle::{Candidate, Position, Puzzle};
use crate::solver::engine::stepper::Stepper;
use crate::solver::engine::{End, Watch};
use crate::solver::examples;
use crate::solver::grid::{Grid, NARROW, Rules};
use crate::techniques::{Ladder, Rung};

/// Replays a proof on pencil marks that change only as its statements say. Gives its depth.
fn replay(puzzle: &Puzzle, start: &Position, proof: &Reasoning, conclusion: (Candidate, bool)) -> usize {
    let mut depth = 1;
    for branch in &proof.branches {
        let mut position = start.clone();
        for (index, inference) in branch.iter().enumerate() {
            assert_eq!(inference.because == Because::Supposed, index == 0);
            assert!(inference.from.iter().all(|&parent| parent < index));
            if let Because::Nested { reasoning } = &inference.because {
                let claim = (inference.candidate, inference.holds);
                depth = depth.max(1 + replay(puzzle, &position, reasoning, claim));
            } else {
                assert!(follows(puzzle, &position, inference), "{inference:?}");
            }
            let (cell, digit) = (position.index(inference.candidate.cell), inference.candidate.digit);
            match inference.holds {
                true => position.values[cell] = digit,
                false => position.candidates[cell] -= Digits::only(digit),
            }
        }
        let states = |claim| branch.iter().any(|own| (own.candidate, own.holds) == claim);
        if proof.split == Split::Contradiction {
            let end = branch.last().unwrap().candidate;
            assert_eq!((branch[0].candidate, !branch[0].holds), conclusion);
            assert!(states((end, true)) && states((end, false)));
        } else {
            assert!(states(conclusion));
        }
    }
    depth
}

fn follows(puzzle: &Puzzle, position: &Position, inference: &Inference) -> bool {
    let (cell, digit) = (position.index(inference.candidate.cell), inference.candidate.digit);
    let fits = |other: usize, theirs: u8| {
        let in_order = |first| if first == cell { (digit, theirs) } else { (theirs, digit) };
        !(theirs == digit && position.layout.sees(cell, other))
            && puzzle.relations_between(cell, other).all(|rule| {
                let (first, second) = in_order(rule.cells[0]);
                rule.allows(first, second)
            })
    };
    match &inference.because {
        Because::Supposed | Because::Nested { .. } => true,
        // A contradiction may have put two digits in the cell, so its own digit is not looked up.
        Because::Taken => {
            position.values[cell] != 0
                || position.layout.peers[cell].iter().any(|&peer| position.values[peer] == digit)
        }
        Because::Mark { other } => !fits(position.index(*other), position.values[position.index(*other)]),
        Because::NoPartner { other } => {
            let other = position.index(*other);
            !position.candidates[other].iter().any(|theirs| fits(other, theirs))
        }
        Because::LastDigit => position.candidates[cell].without(digit).is_empty(),
        Because::LastPlace { house } => {
            let places = position.layout.cells_of(*house).iter();
            places.filter(|&&other| other != cell).all(|&other| !position.candidates[other].has(digit))
        }
        Because::Rule(cited) => check::forces(puzzle, position, &cited.uses, &[], &[inference.candidate]),
        Because::Pattern { uses, .. } => check::forces(puzzle, position, uses, &[], &[inference.candidate]),
    }
}

#[test]
fn the_reasoning_of_every_example_holds() {
    let ids = "nishio cell-forcing-chain region-forcing-chain dynamic-forcing-chain \
        dynamic-forcing-chain-plus nested-forcing-chain trial";
    for id in ids.split_whitespace() {
        let (puzzle, position, find) = examples::example(id).unwrap();
        let conclusion =
            find.placement.map_or_else(|| (find.eliminations[0], false), |placed| (placed, true));
        let depth = replay(&puzzle, &position, find.pattern.reasoning.as_ref().unwrap(), conclusion);
        assert_eq!(depth > 1, id == "nested-forcing-chain", "{id}");
    }
}

#[test]
fn nested_trials_finish_what_the_first_techniques_cannot() {
    let is_kept = |rung: &&Rung<NARROW>| rung.rating < Rating(25) || rung.rating == Rating(100);
    let rungs = Vec::from_iter(Ladder::<NARROW>::TEACH.iter().filter(is_kept).cloned()).leak();
    let (options, mut deepest) = (Options::default(), 0);
    for (kind, seed) in KINDS.into_iter().flat_map(|kind| (0..4).map(move |seed| (kind, seed))) {
        let (puzzle, _) = random::puzzle(kind, if kind == Kind::Classic { 9 } else { 6 }, 0, seed);
        let rules = Rules::new(&puzzle);
        let mut stepper = Stepper::new(Grid::new(&rules), rungs, options.permit(true));
        assert_eq!(stepper.finish(&mut Watch::default()), End::Filled, "{kind:?} {seed}");
        let mut position = Position::start(&puzzle);
        for find in &stepper.taken {
            if let Some(proof) = &find.pattern.reasoning {
                assert!(check::forces(&puzzle, &position, &find.uses, &[], &find.eliminations));
                deepest = deepest.max(replay(&puzzle, &position, proof, (find.eliminations[0], false)));
            }
            position.apply(find.placement.as_slice(), &find.eliminations);
        }
    }
    assert!(deepest > 2, "no trial was nested deeply: {deepest}");
}
