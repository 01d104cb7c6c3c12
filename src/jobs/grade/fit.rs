//! Fits the effort model to people's solving times, and measures it on puzzles that the fit has not seen.

use itertools::{Itertools, iproduct};
use rand_core::{Rng, SeedableRng};

use super::effort::{SECONDS, Work};
use super::scan::Habits;
use super::{Grade, grade};
use crate::jobs::options::Options;
use crate::message;
use crate::messages::Message;
use crate::puzzle::Puzzle;

const FOLDS: usize = 10;
const RESAMPLES: usize = 1_000;
/// Errors in the logarithm count by their square up to about this, and beyond it by their size, so
/// that a player who walked away does not steer the fit.
const TYPICAL_ERROR: f64 = 0.15;

/// A puzzle with one solution, and how long people took over it.
struct Timed<'a> {
    puzzle: &'a Puzzle,
    grade: Grade,
    seconds: f64,
    /// Its figure in each column.
    figures: &'a [Option<f64>],
}

/// For each predictor, its rank correlation and the ends of the 95% interval.
type Correlations = Vec<(Message, [f64; 3])>;

/// The effort model as fitted to people's times. `Display` gives its parameters and its accuracy.
#[derive(Clone, Debug)]
pub struct EffortFit {
    pub(crate) habits: Habits,
    pub(crate) prices: [f64; 3],
    /// For each column, how many puzzles have a figure in it, and how well those are predicted.
    pub(crate) comparisons: Vec<(String, usize, Correlations)>,
}

impl EffortFit {
    /// Each row has a figure for each column. The first is the seconds to fit; the rest are only compared with.
    pub fn new(columns: &[String], rows: &[(Puzzle, Vec<Option<f64>>)]) -> Result<Self, Message> {
        let timed = rows.iter().filter_map(|(puzzle, figures)| {
            let seconds = figures.first()?.filter(|&seconds| seconds > 0.0)?;
            Some(Timed { puzzle, grade: grade(puzzle, &Options::default()).grade?, seconds, figures })
        });
        let timed = timed.collect_vec();
        if timed.len() < 2 * FOLDS {
            let column = columns.first().cloned().unwrap_or_default();
            return Err(message!("fit-too-few", least = 2 * FOLDS, found = timed.len(), column));
        }
        let (habits, prices, held_out) = fit(&timed);
        let each = |measure: fn(&Timed) -> f64| timed.iter().map(measure).collect_vec();
        let predictors = [
            ("fit-cross-validated", held_out),
            ("fit-as-built-in", each(|one| one.grade.effort.unwrap_or_default())),
            ("fit-level", each(|one| f64::from(one.grade.level as u8))),
            ("fit-rating", each(|one| one.grade.rating.value())),
            ("fit-fewer-clues", each(|one| one.puzzle.blank_count() as f64)),
        ];
        let compare = |(index, column): (usize, &String)| {
            let figures = timed.iter().map(|one| one.figures.get(index).copied().flatten());
            let correlate = |(name, values): &(&'static str, Vec<f64>)| {
                let pairs =
                    values.iter().zip(figures.clone()).filter_map(|(&value, figure)| Some((value, figure?)));
                (Message::new(name), correlation(&pairs.collect_vec()))
            };
            let count = figures.clone().flatten().count();
            (count >= FOLDS).then(|| (column.clone(), count, predictors.iter().map(correlate).collect()))
        };
        Ok(Self { habits, prices, comparisons: columns.iter().enumerate().filter_map(compare).collect() })
    }
}

/// The best habits and prices, and for each puzzle the effort by a model that was fitted without its fold.
fn fit(timed: &[Timed]) -> (Habits, [f64; 3], Vec<f64>) {
    let simulate = |(line, naked, closer)| {
        let habits = Habits { line, naked, closer };
        (habits, timed.iter().map(|one| Work::of(one.puzzle, one.grade.rating, habits)).collect_vec())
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
    (habits, prices, (0..timed.len()).map(predict).collect())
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
fn correlation(pairs: &[(f64, f64)]) -> [f64; 3] {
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
