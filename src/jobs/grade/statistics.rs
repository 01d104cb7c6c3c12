//! The few statistics that fitting a scale and measuring it need.

use itertools::Itertools;
use rand_core::{Rng, SeedableRng};

/// A cross-validation holds out one part in so many at a time.
pub(crate) const FOLDS: usize = 10;
const RESAMPLES: usize = 1_000;

/// The value that a new one falls below with this chance; 0 if there are none.
pub(crate) fn quantile(values: &[f64], share: f64) -> f64 {
    let sorted = values.iter().copied().sorted_by(f64::total_cmp).collect_vec();
    let Some(last) = sorted.len().checked_sub(1) else { return 0.0 };
    let place = (share * (sorted.len() + 1) as f64 - 1.0).clamp(0.0, last as f64);
    let [below, above] = [place.floor(), place.ceil()].map(|index| sorted[index as usize]);
    below + (above - below) * place.fract()
}

/// The share of the answers that are true; 0 if there are none.
pub(crate) fn share(answers: impl IntoIterator<Item = bool>) -> f64 {
    let (yes, all) = answers.into_iter().fold((0, 0), |(yes, all), one| (yes + usize::from(one), all + 1));
    yes as f64 / usize::max(all, 1) as f64
}

/// Wilson's 95% interval for a share of so many trials.
pub(crate) fn share_interval(share: f64, trials: usize) -> [f64; 2] {
    let slack = 1.96_f64.powi(2) / trials as f64;
    let reach = (slack * share * (1.0 - share) + slack * slack / 4.0).sqrt();
    [-reach, reach].map(|reach| ((share + slack / 2.0 + reach) / (1.0 + slack)).clamp(0.0, 1.0))
}

/// Spearman's rank correlation, then its 95% interval by resampling the pairs.
pub(crate) fn correlation(pairs: &[(f64, f64)]) -> [f64; 3] {
    let mut rng = rand_pcg::Pcg64::seed_from_u64(0);
    let resampled =
        |_| spearman(&pairs.iter().map(|_| pairs[rng.next_u32() as usize % pairs.len()]).collect_vec());
    let spread = (0..RESAMPLES).map(resampled).sorted_by(f64::total_cmp).collect_vec();
    [spearman(pairs), spread[RESAMPLES / 40], spread[RESAMPLES - 1 - RESAMPLES / 40]]
}

/// It is 0 if either side never changes.
fn spearman(pairs: &[(f64, f64)]) -> f64 {
    let (first, second): (Vec<_>, Vec<_>) = pairs.iter().copied().unzip();
    let (first, second) = (centred_ranks(&first), centred_ranks(&second));
    let dot = |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f64>();
    dot(&first, &second) / (dot(&first, &first) * dot(&second, &second)).sqrt().max(f64::MIN_POSITIVE)
}

/// Equal values share the mean of their ranks.
pub(crate) fn centred_ranks(values: &[f64]) -> Vec<f64> {
    let sorted = values.iter().copied().sorted_by(f64::total_cmp).collect_vec();
    let twice = |value| sorted.partition_point(|x| x < value) + sorted.partition_point(|x| x <= value);
    values.iter().map(|value| (twice(value) as f64 - values.len() as f64) / 2.0).collect()
}

#[test]
fn spearman_shares_the_ranks_of_ties() {
    assert!((spearman(&[(1.0, 1.0), (2.0, 5.0), (2.0, 9.0), (3.0, 99.0)]) - 0.9_f64.sqrt()).abs() < 1e-12);
    assert_eq!(spearman(&[(1.0, 3.0), (2.0, 2.0), (3.0, 1.0)]), -1.0);
}

#[test]
fn quantiles_and_intervals_have_their_textbook_values() {
    assert_eq!(
        [0.0, 0.5, 0.7, 1.0].map(|share| quantile(&[4.0, 1.0, 3.0, 2.0], share)),
        [1.0, 2.5, 3.5, 4.0]
    );
    assert_eq!(share_interval(0.8, 10).map(|end| (end * 1_000.0).round()), [490.0, 943.0]);
}
