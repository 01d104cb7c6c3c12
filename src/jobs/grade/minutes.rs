//! Minutes: the range of time in which a puzzle is likely to be finished.

use itertools::Itertools;

use super::statistics::quantile;
use crate::message;
use crate::messages::Message;

/// The share of times that a range leaves out at each end.
pub(crate) const TAIL: f64 = 0.1;
/// Up to this effort on a 9x9, people's times are in proportion to it.
const BEND: f64 = 450.0;
/// Beyond that the model charges in full for steps that people guess or find sooner, so the low and
/// the high end rise by only these powers of the effort. Few such puzzles are timed, hence the gap.
const POWERS: [f64; 2] = [0.35, 0.8];
/// From here a time is told in hours.
const TWO_HOURS: u32 = 120;

/// The factors from the bent effort to the two ends of the range.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Spread(pub [f64; 2]);

/// `whydoku fit-effort` fits and prints it.
pub(crate) const SPREAD: Spread = Spread([0.80, 1.44]);

impl Spread {
    /// From the effort, the size and the seconds of each timed puzzle.
    pub(super) fn fitted(timed: &[(f64, usize, f64)]) -> Self {
        Self([(0, TAIL), (1, 1.0 - TAIL)].map(|(end, share)| {
            let ratios = timed.iter().map(|&(effort, size, seconds)| seconds / bent(effort, size)[end]);
            quantile(&ratios.collect_vec(), share)
        }))
    }

    pub(crate) fn minutes(self, effort: f64, size: usize) -> [u32; 2] {
        let [low, high] = bent(effort, size);
        // Whoever does a small grid is likely a beginner, and should not be told "0 minutes".
        rounded([(low * self.0[0]).max(60.0), high * self.0[1]])
    }
}

/// A larger grid takes longer without being harder, so its bend comes later.
fn bent(effort: f64, size: usize) -> [f64; 2] {
    let bend = BEND * (size as f64 / 9.0).powi(3).max(1.0);
    POWERS.map(|power| effort.min(bend * (effort / bend).powf(power)))
}

/// A range of seconds as minutes, no finer than anyone would say them. Only a full grid takes none.
pub(crate) fn rounded(seconds: [f64; 2]) -> [u32; 2] {
    if seconds[1] == 0.0 {
        return [0, 0];
    }
    let step = |minutes: f64| match minutes {
        ..20.0 => 1.0,
        ..60.0 => 5.0,
        _ if minutes < f64::from(TWO_HOURS) => 10.0,
        _ => 60.0,
    };
    // An hour is too coarse a step to round inwards.
    let round = |seconds: f64, outwards: fn(f64) -> f64| {
        let (minutes, step) = (seconds / 60.0, step(seconds / 60.0));
        step * if step < 60.0 { (minutes / step).round() } else { outwards(minutes / step) }
    };
    let (low, high) = (round(seconds[0], f64::floor), round(seconds[1], f64::ceil));
    [low, high.max(low + step(low))].map(|end| end as u32)
}

pub(crate) fn holds([low, high]: [u32; 2], seconds: f64) -> bool {
    (f64::from(low)..=f64::from(high)).contains(&(seconds / 60.0))
}

/// Fills a message that has a case for each pair of units.
pub(crate) fn in_units(message: Message, range: [u32; 2]) -> Message {
    let in_hours = range.iter().filter(|&&end| end >= TWO_HOURS).count();
    let [low, high] = range.map(|end| if end >= TWO_HOURS { end / 60 } else { end });
    message.with("low", low).with("high", high).with("in_hours", in_hours)
}

pub(crate) fn in_words(range: [u32; 2]) -> Message {
    in_units(message!("grade-minutes"), range)
}

#[test]
fn a_range_is_never_empty_and_never_falls_as_effort_rises() {
    for size in [4, 9, 25] {
        let ranges = (1..60_000).map(|effort| SPREAD.minutes(effort.into(), size)).dedup().collect_vec();
        assert!(ranges.iter().all(|&[low, high]| 0 < low && low < high));
        assert!(ranges.is_sorted_by(|a, b| a[0] <= b[0] && a[1] <= b[1]), "{ranges:?}");
    }
    let told = [[310.0, 590.0], [2_500.0, 10_000.0], [9_100.0, 9_200.0]].map(|ends| in_words(rounded(ends)));
    let expected = ["5 to 10 minutes", "40 minutes to 3 hours", "2 to 3 hours"];
    assert_eq!(told.map(|words| words.to_string()), expected);
}
