//! Fits the effort model to people's solving times, and measures it on puzzles that the fit has not seen.

use itertools::{Itertools, iproduct};

use super::effort::{SECONDS, Work};
use super::minutes::{self, Spread};
use super::scan::Habits;
use super::statistics::{FOLDS, correlation, share};
use super::{Grade, Stars, grade};
use crate::jobs::options::Options;
use crate::message;
use crate::messages::Message;
use crate::puzzle::Puzzle;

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
    pub(crate) spread: Spread,
    /// The share of the times that lie inside `minutes`: cross-validated, and as built in.
    pub(crate) inside: [f64; 2],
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
        let (Model { habits, prices, spread }, held_out) = fit(&timed);
        let (efforts, ranges): (Vec<_>, Vec<_>) = held_out.into_iter().unzip();
        let inside =
            [ranges, timed.iter().map(|one| one.grade.minutes.unwrap_or_default()).collect()].map(|ranges| {
                share(ranges.into_iter().zip(&timed).map(|(range, one)| minutes::holds(range, one.seconds)))
            });
        let each = |measure: fn(&Timed) -> f64| timed.iter().map(measure).collect_vec();
        let predictors = [
            ("fit-stars-cross-validated", efforts.iter().map(|&effort| Stars::of(effort).value()).collect()),
            ("fit-stars-as-built-in", each(|one| one.grade.stars.map_or(0.0, Stars::value))),
            ("fit-cross-validated", efforts),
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
        let comparisons = columns.iter().enumerate().filter_map(compare).collect();
        Ok(Self { habits, prices, spread, inside, comparisons })
    }
}

struct Model {
    habits: Habits,
    prices: [f64; 3],
    spread: Spread,
}

/// The best model, and for each puzzle the effort and the minutes by one that was fitted without its fold.
fn fit(timed: &[Timed]) -> (Model, Vec<(f64, [u32; 2])>) {
    let simulate = |(line, naked, closer)| {
        let habits = Habits { line, naked, closer };
        (habits, timed.iter().map(|one| Work::of(one.puzzle, one.grade.rating, habits)).collect_vec())
    };
    let simulated = iproduct!([0.2, 0.35, 0.5], [0.02, 0.04, 0.08], [4.0, 8.0]).map(simulate).collect_vec();
    let best_without = |fold: Option<usize>| {
        let seen = || timed.iter().enumerate().filter(move |(index, _)| Some(index % FOLDS) != fold);
        let fitted = simulated.iter().map(|(habits, work)| {
            let (prices, loss) =
                fit_prices(&seen().map(|(index, one)| (work[index], one.seconds)).collect_vec());
            (loss, *habits, prices, work)
        });
        let (_, habits, prices, work) =
            fitted.min_by(|a, b| a.0.total_cmp(&b.0)).expect("the grid of habits is not empty");
        let times = seen().map(|(index, one)| (work[index].seconds(prices), one.puzzle.size(), one.seconds));
        (Model { habits, prices, spread: Spread::fitted(&times.collect_vec()) }, work)
    };
    let folds = (0..FOLDS).map(|fold| best_without(Some(fold))).collect_vec();
    let predict = |(index, one): (usize, &Timed)| {
        let (model, work) = &folds[index % FOLDS];
        let effort = work[index].seconds(model.prices);
        (effort, model.spread.minutes(effort, one.puzzle.size()))
    };
    (best_without(None).0, timed.iter().enumerate().map(predict).collect())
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
