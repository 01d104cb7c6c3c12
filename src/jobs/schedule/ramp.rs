//! Chooses a puzzle for each date, so that effort rises through every week.
//!
//! It fills the dates three ways: with the least efforts, the greatest, and the most even. In the
//! fullest it then exchanges each puzzle for one nearer an even rise, which can empty no date.

use std::collections::HashSet;

use itertools::Itertools;
use rand_core::SeedableRng;
use rand_pcg::Pcg32;

/// Efforts this near to a day's aim, as a share of it, are as good as each other, and the seed decides.
const TOLERANCE: f64 = 0.06;
/// The factor by which a day aims below the next.
const LEAST_STEP: f64 = 1.15;
/// Each exchange makes room for its neighbours.
const PASSES: usize = 4;

/// A puzzle that suits a day.
#[derive(Clone, Copy)]
pub(super) struct Offer {
    pub index: usize,
    pub effort: u64,
    /// It needs the day's new techniques, which counts for more than an even rise.
    pub stretches: bool,
    /// Only one of a family may be chosen.
    pub family: usize,
}

/// A week and a day of it.
pub(super) type Date = (usize, usize);

#[derive(Clone)]
struct Ramp<'a> {
    offers: &'a [Vec<Offer>],
    weeks: Vec<[Option<Offer>; 7]>,
    taken: HashSet<usize>,
}

/// `offers` has a list for each day of the week.
pub(super) fn choose(dates: &[Date], mut offers: Vec<Vec<Offer>>, seed: u64) -> Vec<Option<usize>> {
    let mut rng = Pcg32::seed_from_u64(seed);
    for own in &mut offers {
        own.sort_by_cached_key(|_| rand_core::Rng::next_u32(&mut rng));
    }
    let weeks = vec![[None; 7]; dates.last().map_or(0, |&(week, _)| week + 1)];
    let empty = Ramp { offers: &offers, weeks, taken: HashSet::new() };
    let by_day = dates.iter().copied().sorted_by_key(|&(week, day)| (day, week)).collect_vec();
    let aims = aims(&offers);
    let unevenness = |day: usize, offer: &Offer| {
        let miss = (offer.effort.max(1) as f64 / aims[day]).ln().abs().max(TOLERANCE);
        (!offer.stretches, (miss * 1e6) as u64)
    };
    let [mut from_below, mut from_above, mut even] = [(); 3].map(|()| empty.clone());
    by_day.iter().for_each(|&date| from_below.fill(date, |offer| offer.effort));
    by_day.iter().rev().for_each(|&date| from_above.fill(date, |offer| u64::MAX - offer.effort));
    by_day.iter().for_each(|&date| even.fill(date, |offer| unevenness(date.1, offer)));
    // Of two that fill as many dates, this takes the later.
    let mut ramp =
        [from_above, from_below, even].into_iter().max_by_key(|ramp| ramp.taken.len()).unwrap_or(empty);
    for &date in by_day.iter().cycle().take(PASSES * dates.len()) {
        ramp.fill(date, |offer| unevenness(date.1, offer));
    }
    dates.iter().map(|&(week, day)| ramp.weeks[week][day].map(|offer| offer.index)).collect()
}

impl Ramp<'_> {
    /// Gives a date the cheapest offer that is free, and lies between the other days of its week.
    fn fill<C: Ord>(&mut self, (week, day): Date, cost: impl Fn(&Offer) -> C) {
        let week = &mut self.weeks[week];
        week[day].take().iter().for_each(|old| _ = self.taken.remove(&old.family));
        let (before, after) = (week[..day].iter().flatten().last(), week[day..].iter().flatten().next());
        let rises = |offer: &&Offer| {
            before.is_none_or(|one| one.effort < offer.effort)
                && after.is_none_or(|one| offer.effort < one.effort)
        };
        let free = self.offers[day].iter().filter(rises).filter(|offer| !self.taken.contains(&offer.family));
        week[day] = free.min_by_key(|offer| cost(offer)).copied();
        self.taken.extend(week[day].map(|offer| offer.family));
    }
}

/// An effort for each day: a rise by one factor from an easy first day to a hard last one, but never
/// out among the few oddest puzzles of a day.
fn aims(offers: &[Vec<Offer>]) -> Vec<f64> {
    let of_day = |own: &Vec<Offer>| {
        let best = own.iter().max_set_by_key(|offer| offer.stretches);
        best.iter().map(|offer| offer.effort.max(1)).sorted().collect_vec()
    };
    let efforts = offers.iter().map(of_day).collect_vec();
    let at = |day: usize, percent: usize| efforts[day][efforts[day].len() * percent / 100] as f64;
    let days = efforts.iter().positions(|own| !own.is_empty()).collect_vec();
    let mut aims = vec![1.0; offers.len()];
    for (step, &day) in days.iter().enumerate() {
        let (low, high) = (at(days[0], 25), at(days[days.len() - 1], 60));
        let even = low * (high / low).powf(step as f64 / (days.len() - 1).max(1) as f64);
        aims[day] = even.clamp(at(day, 10), at(day, 85));
    }
    // A day that aims high would shut out most puzzles of the next.
    for (&next, &day) in days.iter().rev().tuple_windows() {
        aims[day] = aims[day].min(aims[next].min(at(next, 50)) / LEAST_STEP).max(at(day, 10));
    }
    aims
}
