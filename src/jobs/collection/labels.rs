//! Finds the puzzles whose label disagrees with their grade.

use itertools::Itertools;

use super::{Entry, Levels};

/// A median of fewer puzzles says too little about a label.
pub(super) const FEWEST_IN_LABEL: usize = 3;

/// What two spellings of one label have in common.
pub(super) fn folded(label: &str) -> String {
    label.split_whitespace().join(" ").to_lowercase()
}

struct Labelled<'a> {
    label: &'a str,
    level: &'a str,
    size: usize,
    /// The effort, or else the rating.
    measure: f64,
}

/// Sets `better_label` where another label would suit a puzzle better.
///
/// Where the labels are the names of `levels`, that is its level. Any other labels are judged by
/// each other: a puzzle is misplaced if it lies beyond the median of another label of its size.
pub fn flag_labels<'a>(entries: &mut [Entry<'a>], levels: &Levels) {
    let labelled = |entry: &Entry<'a>| {
        let grade = entry.graded.grade.as_ref().filter(|grade| !grade.lower_bound)?;
        let measure = grade.effort.unwrap_or(grade.rating.value());
        Some(Labelled { label: entry.label?, level: entry.level_name(), size: entry.puzzle.size(), measure })
    };
    let better = better_labels(&entries.iter().map(labelled).collect_vec(), &levels.names());
    entries.iter_mut().zip(better).for_each(|(entry, label)| entry.better_label = label);
}

fn better_labels<'a>(puzzles: &[Option<Labelled<'a>>], levels: &[&str]) -> Vec<Option<&'a str>> {
    let are_levels =
        puzzles.iter().flatten().all(|one| levels.iter().any(|name| folded(name) == folded(one.label)));
    let groups = puzzles.iter().flatten().map(|one| ((one.size, one.label), one.measure)).into_group_map();
    let medians = groups.into_iter().filter(|(_, measures)| measures.len() >= FEWEST_IN_LABEL).map(
        |(key, mut measures)| {
            measures.sort_by(f64::total_cmp);
            (key, measures[measures.len() / 2])
        },
    );
    let medians = medians.sorted_by_key(|&(key, _)| key).collect_vec();
    let better = |one: &Labelled<'a>| {
        if are_levels {
            return (folded(one.level) != folded(one.label)).then_some(one.level);
        }
        let &(_, own) = medians.iter().find(|(key, _)| *key == (one.size, one.label))?;
        let passed = medians.iter().filter(|&&((size, _), median)| {
            size == one.size
                && (own < median && median <= one.measure || one.measure <= median && median < own)
        });
        let distance = |median: f64| (median - one.measure).abs();
        passed.min_by(|a, b| distance(a.1).total_cmp(&distance(b.1))).map(|&((_, label), _)| label)
    };
    puzzles.iter().map(|one| better(one.as_ref()?)).collect()
}

#[test]
fn a_monday_that_is_harder_than_most_tuesdays_is_flagged() {
    let days =
        [("Mon", 200.0), ("Mon", 250.0), ("Mon", 450.0), ("Tue", 300.0), ("Tue", 400.0), ("Tue", 500.0)];
    let puzzles = days.map(|(label, measure)| Some(Labelled { label, level: "easy", size: 9, measure }));
    assert_eq!(better_labels(&puzzles, &["easy"]), [None, None, Some("Tue"), None, None, None]);
    assert_eq!(better_labels(&puzzles[..1], &["mon", "easy"]), [Some("easy")]);
}
