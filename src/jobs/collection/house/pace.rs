//! A house's times, as a power of the effort.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::{ColumnKind, Row, enough, held_out, some_of};
use crate::jobs::grade::minutes::{self, TAIL};
use crate::jobs::grade::statistics::{correlation, quantile, share};
use crate::message;
use crate::messages::Message;

/// The powers that are tried, in hundredths. Time cannot fall as effort rises.
const POWERS: std::ops::RangeInclusive<u8> = 0..=200;
/// Times that are this many times the effort, or so small a part of it, are likely in another unit.
const ODD_RATIO: f64 = 15.0;

/// At `effort`, most people take from `low-seconds` to `high-seconds`. Both grow by a power of the effort.
#[derive(Clone, Copy, Debug, Deserialize, Serialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub(crate) struct Pace {
    effort: f64,
    low_seconds: f64,
    high_seconds: f64,
    power: f64,
}

impl Pace {
    pub fn is_sound(&self) -> bool {
        let figures = [self.effort, self.low_seconds, self.high_seconds];
        figures.iter().all(|figure| figure.is_finite() && *figure > 0.0)
            && self.low_seconds <= self.high_seconds
            && (0.0..=10.0).contains(&self.power)
    }

    pub fn minutes(&self, effort: f64) -> [u32; 2] {
        minutes::rounded([self.low_seconds, self.high_seconds].map(|end| end * self.growth(effort)))
    }

    fn growth(&self, effort: f64) -> f64 {
        (effort / self.effort).powf(self.power)
    }
}

/// Every figure of accuracy is cross-validated.
#[derive(Clone, Debug, Serialize)]
pub(crate) struct Learnt {
    #[serde(skip)]
    pub puzzles: usize,
    pub time: Pace,
    /// A quick, a middling and a slow puzzle's effort, with its minutes.
    #[serde(skip)]
    pub examples: [(f64, [u32; 2]); 3],
    /// As a share of the true time.
    pub median_error: f64,
    /// That of giving every puzzle the median time.
    pub baseline_median_error: f64,
    pub correlation: f64,
    pub correlation_interval: [f64; 2],
    /// The share of the times that lie inside the minutes.
    pub inside: f64,
    /// The same, for the minutes that the puzzles came with.
    pub inside_built_in: f64,
}

#[derive(Clone, Copy)]
struct Timed {
    effort: f64,
    seconds: f64,
    built_in: [u32; 2],
}

pub(super) fn learn(
    column: &str,
    rows: &[Row],
    kind: ColumnKind,
    cautions: &mut Vec<Message>,
) -> Result<Learnt, Message> {
    let read = rows.iter().map(|row| {
        let (effort, built_in) = (row.effort, row.grade.minutes.unwrap_or_default());
        kind.seconds(row.cell).map(|seconds| Timed { effort, seconds, built_in }).ok_or(row.cell)
    });
    let (timed, unread): (Vec<_>, Vec<&str>) = read.partition_result();
    let unread = (!unread.is_empty()).then(|| message!("house-not-times", cells = some_of(unread)));
    enough(column, timed.len()).map_err(|few| unread.iter().cloned().fold(few, Message::above))?;
    if timed.iter().map(|one| one.seconds).all_equal() {
        return Err(message!("house-one-time", column));
    }
    let ratio = median(timed.iter().map(|one| one.seconds / one.effort));
    cautions.extend(unread);
    cautions.extend((ratio.max(1.0 / ratio) > ODD_RATIO).then(|| message!("house-odd-unit")));

    let guesses = held_out(&timed, fit, |(pace, usual), one| {
        (usual * pace.growth(one.effort), pace.minutes(one.effort))
    });
    let plain = held_out(&timed, |seen| median(seen.iter().map(|one| one.seconds)), |&usual, _| usual);
    let (usual, ranges): (Vec<_>, Vec<_>) = guesses.into_iter().unzip();
    let error = |guesses: &[f64]| {
        median(guesses.iter().zip(&timed).map(|(guess, one)| (guess / one.seconds - 1.0).abs()))
    };
    let [found, low, high] =
        correlation(&usual.iter().zip(&timed).map(|(&guess, one)| (guess, one.seconds)).collect_vec());
    let (time, efforts) = (fit(&timed).0, timed.iter().map(|one| one.effort).collect_vec());
    Ok(Learnt {
        puzzles: timed.len(),
        time,
        examples: [TAIL, 0.5, 1.0 - TAIL]
            .map(|at| quantile(&efforts, at).round())
            .map(|at| (at, time.minutes(at))),
        median_error: error(&usual),
        baseline_median_error: error(&plain),
        correlation: found,
        correlation_interval: [low, high],
        inside: share(ranges.into_iter().zip(&timed).map(|(range, one)| minutes::holds(range, one.seconds))),
        inside_built_in: share(timed.iter().map(|one| minutes::holds(one.built_in, one.seconds))),
    })
}

fn median(values: impl Iterator<Item = f64>) -> f64 {
    quantile(&values.collect_vec(), 0.5)
}

/// The pace, and the median time at its effort. Errors in the logarithm count by their size, not their
/// square, so that a player who walked away does not steer the fit.
fn fit(timed: &[Timed]) -> (Pace, f64) {
    let effort = median(timed.iter().map(|one| one.effort)).ceil();
    let logs = timed.iter().map(|one| ((one.effort / effort).ln(), one.seconds.ln())).collect_vec();
    let power_of = |hundredths: u8| f64::from(hundredths) / 100.0;
    let levelled =
        |hundredths| logs.iter().map(|(effort, time)| time - power_of(hundredths) * effort).collect_vec();
    let loss = |hundredths| {
        let times = levelled(hundredths);
        let middle = quantile(&times, 0.5);
        times.iter().map(|time| (time - middle).abs()).sum::<f64>()
    };
    // The loss is convex, so the best power is the first at which it stops falling.
    let powers = POWERS.collect_vec();
    let best = powers[powers[1..].partition_point(|&next| loss(next) < loss(next - 1))];
    let times = levelled(best);
    let [low, usual, high] = [TAIL, 0.5, 1.0 - TAIL].map(|at| quantile(&times, at).exp());
    let [low_seconds, high_seconds] = [low, high].map(|end| (end * 10.0).ceil() / 10.0);
    (Pace { effort, low_seconds, high_seconds, power: power_of(best) }, usual)
}
