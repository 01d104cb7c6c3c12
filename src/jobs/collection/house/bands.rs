//! A house's labels, as levels with limits.
//!
//! Houses grade by feel, by technique or by counting clues. So from the easiest label up, each gets the
//! limit on effort, rating or blanks that best parts it from the harder ones.

use std::cmp::Reverse;

use itertools::Itertools;
use serde::Serialize;

use super::{Row, column, enough, held_out, some_of};
use crate::jobs::collection::labels::{FEWEST_IN_LABEL, folded};
use crate::jobs::collection::levels::Band;
use crate::jobs::grade::statistics::{centred_ranks, share, share_interval};
use crate::message;
use crate::messages::Message;

/// A column with more different labels than this is something else, such as dates.
const MOST_LABELS: usize = 20;
/// The measures, in order of trust: tenths of effort, tenths of rating, and blanks.
const MEASURES: usize = 3;
/// A further measure must save this many standard deviations of the mistakes, or it may be chance.
const CLEARLY: f64 = 0.75;

type Limits = [Option<usize>; MEASURES];

#[derive(Clone, Copy)]
struct Sample {
    measures: [usize; MEASURES],
    label: usize,
}

impl Sample {
    fn keeps(&self, limits: &Limits) -> bool {
        self.measures.iter().zip(limits).all(|(&own, limit)| limit.is_none_or(|most| own <= most))
    }
}

#[derive(Clone, Debug, Serialize)]
pub(crate) struct Label {
    pub name: String,
    pub puzzles: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub max_effort: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub max_rating: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub max_blanks: Option<usize>,
}

impl Label {
    pub(super) fn band(&self) -> Band {
        let &Self { max_effort, max_rating, max_blanks, .. } = self;
        Band { name: self.name.clone(), max_effort, max_rating, max_blanks, allow: None }
    }
}

/// Every figure of accuracy is cross-validated.
#[derive(Clone, Debug, Serialize)]
pub(crate) struct Learnt {
    /// Easiest first.
    pub labels: Vec<Label>,
    pub accuracy: f64,
    pub accuracy_interval: [f64; 2],
    /// The share that get their own label or the next to it.
    pub within_one: f64,
    /// The accuracy of always giving the commonest label.
    pub baseline: f64,
    /// For each label, how many of its puzzles get each label.
    pub confusion: Vec<Vec<usize>>,
}

impl Learnt {
    pub fn puzzles(&self) -> usize {
        self.labels.iter().map(|label| label.puzzles).sum()
    }
}

pub(super) fn learn(column: &str, rows: &[Row], cautions: &mut Vec<Message>) -> Result<Learnt, Message> {
    let groups = groups(column, rows, cautions)?;
    // Label by label, so that each fold gets its share of each.
    let samples = groups.iter().enumerate().flat_map(|(label, (_, rows))| {
        rows.iter().map(move |row| {
            let effort = (row.effort * 10.0).round() as usize;
            Sample { measures: [effort, row.grade.rating.0.into(), row.puzzle.blank_count()], label }
        })
    });
    let samples = samples.collect_vec();
    enough(column, samples.len())?;
    let numbers: Option<Vec<f64>> = groups.iter().map(|(name, _)| column::number(name)).collect();
    let fit = |seen: &[Sample]| fit(seen, &order(seen, numbers.as_deref()));
    let guesses = held_out(&samples, fit, |scale, sample| {
        scale.iter().find(|(_, limits)| sample.keeps(limits)).map_or(0, |&(label, _)| label)
    });

    let scale = fit(&samples);
    let place = |label| scale.iter().position(|&(own, _)| own == label).unwrap_or_default();
    let pairs =
        samples.iter().zip(guesses).map(|(one, guess)| (place(one.label), place(guess))).collect_vec();
    let mut confusion = vec![vec![0; scale.len()]; scale.len()];
    pairs.iter().for_each(|&(own, guess)| confusion[own][guess] += 1);
    let label = |&(label, [effort, rating, max_blanks]): &(usize, Limits)| {
        let [max_effort, max_rating] = [effort, rating].map(|limit| limit.map(|tenths| tenths as f64 / 10.0));
        Label {
            name: groups[label].0.to_owned(),
            puzzles: groups[label].1.len(),
            max_effort,
            max_rating,
            max_blanks,
        }
    };
    let accuracy = share(pairs.iter().map(|(own, guess)| own == guess));
    let commonest = groups.iter().map(|(_, rows)| rows.len()).max().unwrap_or_default();
    Ok(Learnt {
        labels: scale.iter().map(label).collect(),
        accuracy,
        accuracy_interval: share_interval(accuracy, pairs.len()),
        within_one: share(pairs.iter().map(|&(own, guess)| own.abs_diff(guess) <= 1)),
        baseline: commonest as f64 / pairs.len() as f64,
        confusion,
    })
}

type Group<'a> = (&'a str, Vec<&'a Row<'a>>);

/// Each label that enough puzzles have, in its commonest spelling, with their rows.
fn groups<'a>(column: &str, rows: &'a [Row], cautions: &mut Vec<Message>) -> Result<Vec<Group<'a>>, Message> {
    let named = |rows: Vec<&'a Row>| {
        let spellings = rows.iter().map(|row| row.cell).counts().into_iter();
        (spellings.min_by_key(|&(name, count)| (Reverse(count), name)).unwrap_or_default().0, rows)
    };
    let all = rows.iter().into_group_map_by(|row| folded(row.cell)).into_values().map(named);
    let (kept, rare): (Vec<_>, Vec<_>) =
        all.sorted_by_key(|&(name, _)| name).partition(|(_, rows)| rows.len() >= FEWEST_IN_LABEL);
    let names = |groups: &[Group]| some_of(groups.iter().map(|&(name, _)| name));
    let left_out = message!("house-rare-labels", least = FEWEST_IN_LABEL, labels = names(&rare));
    match (kept.len(), rare.len()) {
        (1, 0) => Err(message!("house-one-label", column, label = names(&kept))),
        (..=1, _) => Err(message!("house-few-labels", column, least = FEWEST_IN_LABEL).above(left_out)),
        (count, _) if count > MOST_LABELS => {
            Err(message!("house-many-labels", column, count, most = MOST_LABELS))
        }
        _ => {
            cautions.extend(rare.first().map(|_| left_out));
            Ok(kept)
        }
    }
}

/// The labels, easiest first, by the mean rank of their puzzles in effort and in rating. Labels that are
/// numbers keep their own order, and only its direction is learnt.
fn order(samples: &[Sample], numbers: Option<&[f64]>) -> Vec<usize> {
    let ranks =
        |measure: usize| centred_ranks(&samples.iter().map(|one| one.measures[measure] as f64).collect_vec());
    let hardness = ranks(0).into_iter().zip(ranks(1)).map(|(effort, rating)| effort + rating);
    let by_label = samples.iter().map(|one| one.label).zip(hardness).into_group_map();
    let totals = by_label.into_iter().map(|(label, ranks)| (label, ranks.iter().sum::<f64>(), ranks.len()));
    let totals = totals.sorted_by_key(|&(label, ..)| label).collect_vec();
    let direction = |numbers: &[f64]| {
        totals.iter().map(|&(label, total, _)| numbers[label] * total).sum::<f64>().signum()
    };
    let key = |&(label, total, count): &(usize, f64, usize)| {
        numbers.map_or(total / count as f64, |numbers| numbers[label] * direction(numbers))
    };
    totals.iter().sorted_by(|a, b| key(a).total_cmp(&key(b))).map(|&(label, ..)| label).collect()
}

/// Each label with its limits. The last has none, so that every puzzle gets a label.
fn fit(samples: &[Sample], order: &[usize]) -> Vec<(usize, Limits)> {
    let mut left = samples.to_vec();
    let level = |(place, &label): (usize, &usize)| {
        let harder = &order[place + 1..];
        let limits = if harder.is_empty() { [None; MEASURES] } else { best_limits(&left, harder) };
        left.retain(|one| !one.keeps(&limits));
        (label, limits)
    };
    order.iter().enumerate().map(level).collect()
}

/// The limits that best keep out the harder labels and keep in the rest.
fn best_limits(samples: &[Sample], harder: &[usize]) -> Limits {
    let is_harder = |one: &Sample| harder.contains(&one.label);
    let mistakes =
        |limits: &Limits| samples.iter().filter(|one| one.keeps(limits) == is_harder(one)).count() as f64;
    let mut best = [None; MEASURES];
    loop {
        let (start, inside) = (best, samples.iter().filter(|one| one.keeps(&best)).collect_vec());
        for measure in (0..MEASURES).filter(|&measure| start[measure].is_none()) {
            let mut limits = start;
            limits[measure] = best_cut(inside.iter().map(|one| (one.measures[measure], is_harder(one))));
            let so_far = mistakes(&best);
            if best == [None; MEASURES] || mistakes(&limits) < so_far - CLEARLY * so_far.sqrt() {
                best = limits;
            }
        }
        if best == start {
            return best;
        }
    }
}

/// Halfway between the two values where the fewest harder ones fall below and the fewest others above.
fn best_cut(values: impl Iterator<Item = (usize, bool)>) -> Option<usize> {
    let running = values.sorted().scan(0_isize, |balance, (value, is_harder)| {
        *balance += if is_harder { 1 } else { -1 };
        Some((value, *balance))
    });
    let cuts = running.tuple_windows().filter(|(below, above)| below.0 < above.0);
    let best = cuts.min_set_by_key(|&((_, balance), _)| balance);
    best.get(best.len() / 2).map(|(below, above)| below.0.midpoint(above.0))
}
