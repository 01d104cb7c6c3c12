//! Nested chains: how their length is counted, and that nothing but the puzzle decides their rating.

use std::collections::BTreeSet;

use rand_core::SeedableRng;

use crate::proof::{Because, Branch, Rating, Reasoning, Split};
use crate::puzzle::{Position, Puzzle};
use crate::solver::canonical::Disguise;
use crate::solver::{exact, examples};
use crate::{Options, Pipeline};

/// A grid of pencil marks, with three digits given to make it quicker.
fn puzzle() -> Puzzle {
    let marks: Puzzle = include_str!("../../fixtures/no-givens.txt").parse().unwrap();
    let (solutions, mut givens) = (exact::solve(&marks), marks.givens().to_vec());
    [0, 10, 20].into_iter().for_each(|cell| givens[cell] = solutions.unique().unwrap()[cell]);
    marks.with_givens(givens)
}

/// The statements that one stands on, and itself.
fn proof_of(branch: &Branch, end: usize) -> BTreeSet<usize> {
    let mut all = BTreeSet::from([end]);
    for index in (0..=end).rev() {
        if all.contains(&index) {
            all.extend(&branch[index].from);
        }
    }
    all
}

/// The scale's count: each side of a contradiction apart, a nested chain once, and a nested plain
/// chain as one line from its target back to it.
fn complexity(reasoning: &Reasoning, is_nested: bool) -> usize {
    let of_branch = |branch: &Branch| {
        let last = branch.len() - 1;
        let other = branch[..last].iter().position(|earlier| earlier.candidate == branch[last].candidate);
        let ends = [last].into_iter().chain(other.filter(|_| reasoning.split == Split::Contradiction));
        let nested = branch.iter().map(|inference| match &inference.because {
            Because::Nested { reasoning } => complexity(reasoning, true),
            _ => 0,
        });
        ends.map(|end| proof_of(branch, end).len()).chain(nested).sum::<usize>()
    };
    reasoning.branches.iter().map(of_branch).sum::<usize>()
        - usize::from(is_nested && reasoning.split == Split::Contradiction)
}

#[test]
fn the_complexity_of_a_nested_chain_is_that_of_its_written_proof() {
    let puzzle = puzzle();
    let finds: Vec<_> =
        examples::finds(&puzzle, &Position::start(&puzzle), "nested-forcing-chain", Rating(u8::MAX))
            .collect();
    let counted =
        finds.iter().map(|find| (find.order, complexity(find.pattern.reasoning.as_ref().unwrap(), false)));
    let (equal, all) = (counted.filter(|(found, written)| found == written).count(), finds.len());
    assert!(all > 10 && equal == all, "{equal} of {all}");
}

#[test]
fn a_nested_rating_is_the_same_in_disguise_and_on_any_number_of_threads() {
    let (puzzle, mut options) = (puzzle(), Options::default());
    let graded = crate::grade_rating(&puzzle, &options);
    assert_eq!(graded.grade.as_ref().map(|grade| grade.hardest), Some(Some("nested-forcing-chain")));
    options.threads = 3;
    assert_eq!(crate::grade_rating(&puzzle, &options), graded);
    let disguise = Disguise::random(&puzzle, &mut rand_pcg::Pcg64::seed_from_u64(1));
    assert_eq!(crate::grade_rating(&disguise.apply(&puzzle), &options), graded);
}

#[test]
fn nested_chains_are_proofs() {
    let options = Options { pipeline: Pipeline::Se, threads: 2, ..Options::default() };
    let explanation = crate::explain(&puzzle(), &options);
    assert_eq!(
        explanation.steps.iter().map(|step| step.rating).max(),
        explanation.grade.as_ref().map(|grade| grade.rating)
    );
    crate::verify(&serde_json::to_string(&explanation).unwrap()).unwrap();
}
