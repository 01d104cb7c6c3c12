//! A collection in figures.

use std::cmp::Reverse;
use std::sync::LazyLock;

use itertools::Itertools;
use serde::Serialize;

use super::levels::NO_LEVEL;
use super::{Entry, Levels};
use crate::jobs::grade::Stars;
use crate::jobs::grade::report::is_solved_by;
use crate::messages::Message;
use crate::proof::Rating;
use crate::techniques::Techniques;

/// The sets of techniques that are compared, by their messages. One that begins with `+` adds to the set before it.
const SETS: [(&str, &str); 10] = [
    ("set-missing-candidates", "unique-missing-candidate"),
    ("set-naked-singles", "naked-single"),
    ("set-hidden-singles", "hidden-single"),
    ("set-singles", "singles"),
    ("set-marks", "+signs,marks"),
    ("set-locked-candidates", "+locked-candidates"),
    ("set-pairs", "+naked-pair,hidden-pair"),
    ("set-subsets", "+subsets"),
    ("set-fish", "+x-wing,swordfish,jellyfish"),
    ("set-wings", "+xy-wing,xyz-wing"),
];
const MARKS_SET: usize = 4;

impl Entry<'_> {
    /// Finds out which sets of techniques solve the puzzle. A [`Summary`] counts those of the entries that have.
    pub fn try_technique_sets(&mut self) {
        static TECHNIQUES: LazyLock<[Techniques; SETS.len()]> = LazyLock::new(|| {
            let mut ids = String::new();
            SETS.map(|(_, own)| {
                ids = own.strip_prefix('+').map_or(own.to_owned(), |more| format!("{ids},{more}"));
                ids.parse().expect("the sets name known techniques")
            })
        });
        let mut is_solved = false;
        let judge = |((_, own), techniques): (&(&str, &str), &Techniques)| {
            is_solved = is_solved && own.starts_with('+') || is_solved_by(self.puzzle, techniques);
            is_solved
        };
        if self.graded.grade.is_some() {
            self.solved_by = SETS.iter().zip(TECHNIQUES.iter()).map(judge).collect();
        }
    }
}

/// A collection in figures. It serialises as JSON, and `Display` gives tables.
#[derive(Clone, Debug, Serialize)]
pub struct Summary<'a> {
    pub(crate) puzzles: usize,
    pub(crate) graded: usize,
    pub(crate) lower_bounds: usize,
    pub(crate) stars: Vec<Count<Stars>>,
    pub(crate) levels: Vec<Group<'a>>,
    pub(crate) labels: Vec<Group<'a>>,
    /// The puzzles whose solve uses each technique.
    pub(crate) techniques: Vec<Count<&'static str>>,
    pub(crate) solved_by: Vec<Count<Message>>,
    pub(crate) duplicates: Vec<Repeat<'a>>,
    pub(crate) same_solutions: Vec<SameSolution<'a>>,
    pub(crate) mislabelled: Vec<Mislabelled<'a>>,
}

#[derive(Clone, Debug, Serialize)]
pub(crate) struct Group<'a> {
    pub name: &'a str,
    pub puzzles: usize,
    pub ratings: Option<(Rating, Rating)>,
    pub mean_effort: Option<f64>,
}

#[derive(Clone, Debug, Serialize)]
pub(crate) struct Count<Name> {
    pub name: Name,
    pub puzzles: usize,
}

#[derive(Clone, Debug, Serialize)]
pub(crate) struct Repeat<'a> {
    pub id: &'a str,
    pub duplicate_of: &'a str,
}

#[derive(Clone, Debug, Serialize)]
pub(crate) struct SameSolution<'a> {
    pub id: &'a str,
    pub same_solution_as: &'a str,
}

#[derive(Clone, Debug, Serialize)]
pub(crate) struct Mislabelled<'a> {
    pub id: &'a str,
    pub label: &'a str,
    pub better_label: &'a str,
}

impl<'a> Group<'a> {
    fn new<'e>(name: &'a str, entries: impl Iterator<Item = &'e Entry<'e>>) -> Self {
        let grades = entries.filter_map(|entry| entry.graded.grade.as_ref()).collect_vec();
        let efforts = grades.iter().filter_map(|grade| grade.effort).collect_vec();
        let mean_effort =
            (!efforts.is_empty()).then(|| (efforts.iter().sum::<f64>() / efforts.len() as f64).round());
        let ratings = grades.iter().map(|grade| grade.rating).minmax().into_option();
        Self { name, puzzles: grades.len(), ratings, mean_effort }
    }
}

impl<'a> Summary<'a> {
    /// `bad_rows` counts the records that could not be read.
    pub fn new(entries: &'a [Entry<'a>], bad_rows: usize, levels: &'a Levels) -> Self {
        let grades = entries.iter().filter_map(|entry| entry.graded.grade.as_ref()).collect_vec();
        let at = |name| Group::new(name, entries.iter().filter(|entry| entry.level_name() == name));
        let beyond = Some(at(NO_LEVEL)).filter(|group| group.puzzles > 0);
        let by_label = entries.iter().filter_map(|entry| Some((entry.label?, entry))).into_group_map();
        let labels = by_label.into_iter().map(|(name, entries)| Group::new(name, entries.into_iter()));
        let used = grades.iter().flat_map(|grade| &grade.techniques).counts_by(|&(id, _)| id);
        let used = used.into_iter().sorted_by_key(|&(id, puzzles)| (Reverse(puzzles), id));
        let stars = grades.iter().filter_map(|grade| grade.stars).sorted().dedup_with_count();
        let has_marks = entries.iter().any(|entry| entry.puzzle.reads_values());
        let solved =
            |set: usize| entries.iter().filter(|entry| entry.solved_by.get(set) == Some(&true)).count();
        let sets = (0..SETS.len()).filter(|&set| has_marks || set != MARKS_SET);
        let duplicate =
            |entry: &Entry<'a>| Some(Repeat { id: entry.id(), duplicate_of: entry.duplicate_of? });
        let same_solution = |entry: &Entry<'a>| {
            Some(SameSolution { id: entry.id(), same_solution_as: entry.same_solution_as? })
        };
        let mislabelled = |entry: &Entry<'a>| {
            Some(Mislabelled { id: entry.id(), label: entry.label?, better_label: entry.better_label? })
        };
        Self {
            puzzles: entries.len() + bad_rows,
            graded: grades.len(),
            lower_bounds: grades.iter().filter(|grade| grade.lower_bound).count(),
            stars: stars.map(|(puzzles, name)| Count { name, puzzles }).collect(),
            levels: levels.names().into_iter().map(at).chain(beyond).collect(),
            labels: labels
                .sorted_by_key(|group| (group.mean_effort.map(f64::to_bits), group.ratings, group.name))
                .collect(),
            techniques: used.map(|(name, puzzles)| Count { name, puzzles }).collect(),
            solved_by: sets
                .map(|set| Count { name: Message::new(SETS[set].0), puzzles: solved(set) })
                .collect(),
            duplicates: entries.iter().filter_map(duplicate).collect(),
            same_solutions: entries.iter().filter_map(same_solution).collect(),
            mislabelled: entries.iter().filter_map(mislabelled).collect(),
        }
    }
}
