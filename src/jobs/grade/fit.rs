//! Fits the effort model to people's solving times, and measures it on puzzles that the fit has not seen.

use itertools::{Itertools, iproduct};
use rand_core::{Rng, SeedableRng};

use super::effort::{SECONDS, Work};
use super::scan::Habits;
use crate::proof::Rating;
use crate::puzzle::Puzzle;

pub(crate) const FOLDS: usize = 10;
const RESAMPLES: usize = 1_000;
/// Errors in the logarithm count by their square up to about this, and beyond it by their size, so
/// that a player who walked away does not steer the fit.
const TYPICAL_ERROR: f64 = 0.15;

/// A puzzle with one solution, and how long people took over it.
pub(crate) struct Timed {
    pub puzzle: Puzzle,
    pub rating: Rating,
    pub seconds: f64,
}

pub(crate) struct Fit {
    pub habits: Habits,
    pub prices: [f64; 3],
    /// For each puzzle, the effort by a model that was fitted without its fold.
    pub held_out: Vec<f64>,
}

pub(crate) fn fit(timed: &[Timed]) -> Fit {
    let simulate = |(line, naked, closer)| {
        let habits = Habits { line, naked, closer };
        (habits, timed.iter().map(|one| Work::of(&one.puzzle, one.rating, habits)).collect_vec())
    };
    let simulated = iproduct!([0.2, 0.35, 0.5], [0.02, 0.04, 0.08], [4.0, 8.0]).map(simulate).collect_vec();
    let best_without = |fold: Option<usize>| {
        let fitted = simulated.iter().map(|(habits, work)| {
            let pairs = work.iter().zip(timed).enumerate().filter(|(index, _)| Some(index % FOLDS) != fold);
            let (prices, loss) =
                fit_prices(&pairs.map(|(_, (work, one))| (*work, one.seconds)).collect_vec());
            (loss, *habits, prices, work)
        });
        fitted.min_by(|a, b| a.0.total_cmp(&b.0)).expect("the grid of habits is not empty")
    };
    let folds = (0..FOLDS).map(|fold| best_without(Some(fold))).collect_vec();
    let predict = |index: usize| {
        let (_, _, prices, work) = folds[index % FOLDS];
        work[index].seconds(prices)
    };
    let (_, habits, prices, _) = best_without(None);
    Fit { habits, prices, held_out: (0..timed.len()).map(predict).collect() }
}

/// Scales one price at a time while that helps, in ever smaller steps. The price of a step beyond
/// singles stays as it is: too few timed puzzles need one, and fits from 0 to 19 seconds are as good.
fn fit_prices(samples: &[(Work, f64)]) -> ([f64; 3], f64) {
    let loss = |prices: [f64; 3]| -> f64 {
        samples.iter().map(|(work, seconds)| (work.seconds(prices) / seconds).ln().hypot(TYPICAL_ERROR)).sum()
    };
    let start = [1.0, 1.0, SECONDS[2]];
    let mut best = (start, loss(start));
    for step in [2.0, 1.3, 1.1, 1.03, 1.01] {
        loop {
            let before = best.1;
            for (index, factor) in iproduct!(0..2, [step, 1.0 / step]) {
                let mut prices = best.0;
                prices[index] *= factor;
                best = std::cmp::min_by(best, (prices, loss(prices)), |a, b| a.1.total_cmp(&b.1));
            }
            if best.1 > before - 1e-4 {
                break;
            }
        }
    }
    best
}

/// Spearman's rank correlation, then its 95% interval by resampling the pairs.
pub(crate) fn correlation(pairs: &[(f64, f64)]) -> [f64; 3] {
    let mut rng = rand_pcg::Pcg64::seed_from_u64(0);
    let resampled =
        |_| spearman(&pairs.iter().map(|_| pairs[rng.next_u32() as usize % pairs.len()]).collect_vec());
    let spread = (0..RESAMPLES).map(resampled).sorted_by(f64::total_cmp).collect_vec();
    [spearman(pairs), spread[RESAMPLES / 40], spread[RESAMPLES - 1 - RESAMPLES / 40]]
}

fn spearman(pairs: &[(f64, f64)]) -> f64 {
    let (first, second): (Vec<_>, Vec<_>) = pairs.iter().copied().unzip();
    let (first, second) = (centred_ranks(&first), centred_ranks(&second));
    let dot = |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f64>();
    dot(&first, &second) / (dot(&first, &first) * dot(&second, &second)).sqrt()
}

/// Equal values share the mean of their ranks.
fn centred_ranks(values: &[f64]) -> Vec<f64> {
    let sorted = values.iter().copied().sorted_by(f64::total_cmp).collect_vec();
    let twice = |value| sorted.partition_point(|x| x < value) + sorted.partition_point(|x| x <= value);
    values.iter().map(|value| (twice(value) as f64 - values.len() as f64) / 2.0).collect()
}

#[test]
fn spearman_shares_the_ranks_of_ties() {
    assert!((spearman(&[(1.0, 1.0), (2.0, 5.0), (2.0, 9.0), (3.0, 99.0)]) - 0.9_f64.sqrt()).abs() < 1e-12);
    assert_eq!(spearman(&[(1.0, 3.0), (2.0, 2.0), (3.0, 1.0)]), -1.0);
}
