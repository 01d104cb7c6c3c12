//! A puzzle for each date: every week rises in effort from Monday to Sunday, and each day keeps to its
//! own levels and techniques.
//!
//! ```
//! use whydoku::schedule::{Candidate, Days, Period, Schedule};
//!
//! let (days, puzzle) = (Days::default(), "12.43.1221.34321".parse()?);
//! let candidates = Vec::from_iter(Candidate::new(&puzzle, &days));
//! let schedule = Schedule::new(&days, Period::new(0, 7), &candidates, &[], 1);
//! assert!(schedule.slots[0].pick.is_some());
//! assert_eq!(schedule.shortfalls.len(), 6);
//! # Ok::<(), whydoku::ReadError>(())
//! ```

mod candidate;
pub(crate) mod days;
mod ramp;

use std::collections::HashSet;

use itertools::Itertools;

pub use candidate::Candidate;
pub use days::Days;
use ramp::Offer;

use crate::jobs::grade::{Level, Stars, grade_rating};
use crate::jobs::options::Options;
use crate::message;
use crate::messages::Message;
use crate::puzzle::digits::grid_string;

/// A run of dates. It knows no calendar.
#[derive(Clone, Copy, Debug)]
pub struct Period {
    first_weekday: usize,
    length: usize,
}

impl Period {
    /// So many days, of which the first is this day of the week, counted from 0 for Monday.
    pub fn new(first_weekday: usize, length: usize) -> Self {
        Self { first_weekday: first_weekday % 7, length }
    }
}

/// The puzzles of a period. No two are the same in disguise, or share a solution.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Schedule {
    /// One for each date that is not skipped, in order.
    pub slots: Vec<Slot>,
    /// For each day of the week that has an empty date, why.
    pub shortfalls: Vec<Message>,
}

/// One date.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Slot {
    /// The days since the first of the period.
    pub offset: usize,
    /// Counted from 1. A week begins on Monday.
    pub week: usize,
    /// Counted from 0 for Monday.
    pub weekday: usize,
    /// Its puzzle, unless none could be found.
    pub pick: Option<Pick>,
}

/// The puzzle of a date.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Pick {
    /// Its place among the candidates.
    pub index: usize,
    /// As in its grade.
    pub stars: Stars,
    /// As in its grade.
    pub minutes: [u32; 2],
    /// As in its grade.
    pub level: Level,
    /// As in its grade.
    pub effort: f64,
    /// The hardest of the day's techniques that it takes.
    pub hardest: Option<&'static str>,
    /// As a grid string.
    pub solution: String,
}

impl Schedule {
    /// Picks among the candidates, but none that repeats a [`used`](Candidate::used) one. The seed decides
    /// between puzzles that are equally good.
    pub fn new(days: &Days, period: Period, candidates: &[Candidate], used: &[Candidate], seed: u64) -> Self {
        let families = candidate::families(used.iter().chain(candidates));
        let offers = |weekday: usize| {
            let suiting = candidates.iter().enumerate().filter(|(_, one)| one.suits(weekday));
            let offer = |(index, one): (usize, &Candidate)| Offer {
                index,
                effort: one.effort(),
                stretches: one.stretches(weekday),
                family: families[used.len() + index],
            };
            suiting.map(offer).filter(|offer| offer.family >= used.len()).collect_vec()
        };
        let offers = (0..7).map(offers).collect_vec();
        let dates = (period.first_weekday..).take(period.length).map(|day| (day / 7, day % 7));
        let dates = dates.filter(|&(_, weekday)| !days.0[weekday].0.skip).collect_vec();
        let slot = |(&(week, weekday), index): (&ramp::Date, Option<usize>)| Slot {
            offset: 7 * week + weekday - period.first_weekday,
            week: week + 1,
            weekday,
            pick: index.and_then(|index| Pick::new(index, &candidates[index], days, weekday)),
        };
        let slots = dates.iter().zip(ramp::choose(&dates, offers.clone(), seed)).map(slot).collect_vec();
        let shortfall = |weekday: usize| {
            let own = || slots.iter().filter(|slot| slot.weekday == weekday);
            let (empty, count) = (own().filter(|slot| slot.pick.is_none()).count(), own().count());
            let suiting = offers[weekday].iter().map(|offer| offer.family).collect::<HashSet<_>>().len();
            let (day, limits) = (Days::name(weekday), days.0[weekday].0.in_words());
            let id = if suiting + empty > count { "schedule-no-rise" } else { "schedule-too-few" };
            (empty > 0).then(|| message!(id, day, empty, count, suiting, limits))
        };
        Self { shortfalls: (0..7).filter_map(shortfall).collect(), slots }
    }
}

impl Pick {
    fn new(index: usize, candidate: &Candidate, days: &Days, weekday: usize) -> Option<Self> {
        let grade = candidate.grade.as_ref()?;
        let (stars, minutes, level, effort) = (grade.stars?, grade.minutes?, grade.level, grade.effort?);
        let options = Options { allow: days.0[weekday].1.clone(), ..Options::default() };
        let hardest = grade_rating(&candidate.puzzle, &options).grade.and_then(|grade| grade.hardest);
        Some(Self {
            index,
            stars,
            minutes,
            level,
            effort,
            hardest,
            solution: grid_string(&candidate.solution),
        })
    }
}
