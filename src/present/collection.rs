//! The figures of a collection, as text.

use std::fmt;

use itertools::Itertools;

use super::table::{headings, table, titled};
use crate::jobs::collection::Summary;
use crate::jobs::collection::summary::Group;
use crate::jobs::grade::effort::{HABITS, SECONDS};
use crate::jobs::grade::fit::EffortFit;
use crate::jobs::grade::minutes::SPREAD;
use crate::message;
use crate::messages::{Language, Message};

/// A user's own name, which must stay on its line.
pub(super) fn shown(name: &str) -> String {
    name.replace(char::is_control, " ")
}

fn list(heading: &'static str, lines: impl ExactSizeIterator<Item = Message>, language: Language) -> String {
    let heading = message!(heading, count = lines.len()).in_language(language);
    [heading].into_iter().chain(lines.map(|line| shown(&line.in_language(language)))).join("\n  ")
}

impl fmt::Display for Summary<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text(Language::English))
    }
}

impl Summary<'_> {
    /// The figures as tables, in this language.
    pub fn text(&self, language: Language) -> String {
        let &Self { puzzles, graded, lower_bounds, .. } = self;
        let said = |message: Message| message.in_language(language);
        let mut parts = vec![said(message!(
            "collection-counts",
            puzzles,
            graded,
            faulty = puzzles - graded,
            lower_bounds
        ))];
        let counted = |name: &str, count: usize| {
            vec![
                shown(name),
                count.to_string(),
                format!("{:.1}%", 100.0 * count as f64 / graded.max(1) as f64),
            ]
        };
        let of_group = |name: &str, group: &Group| {
            let range = |(low, high)| {
                said(message!("rating-range", low = format!("{low}"), high = format!("{high}")))
            };
            let more = [group.ratings.map(range), group.mean_effort.map(|effort| effort.to_string())];
            [counted(name, group.puzzles), more.map(Option::unwrap_or_default).to_vec()].concat()
        };
        let tabled = |ids: &[&'static str], rows: Vec<Vec<String>>| {
            table([headings(ids, language)].into_iter().chain(rows), |column| column > 0)
        };
        let stars = self.stars.iter().map(|one| counted(&one.name.symbols(), one.puzzles)).collect_vec();
        parts.extend(
            (!stars.is_empty())
                .then(|| tabled(&["heading-stars", "heading-puzzles", "heading-share"], stars)),
        );
        let levels =
            self.levels.iter().map(|one| of_group(&said(message!("level-name", level = one.name)), one));
        let labels = self.labels.iter().map(|one| of_group(one.name, one));
        for (title, rows) in [("heading-level", levels.collect_vec()), ("heading-label", labels.collect())] {
            let head = [title, "heading-puzzles", "heading-share", "heading-rating", "heading-mean-effort"];
            parts.extend((!rows.is_empty()).then(|| tabled(&head, rows)));
        }
        // An id is English, and is what `--allow` takes.
        let technique = |id: &str| {
            if language == Language::English { id.to_owned() } else { said(Message::technique(id)) }
        };
        let used = self.techniques.iter().map(|one| counted(&technique(one.name), one.puzzles));
        let sets = self.solved_by.iter().map(|one| counted(&one.name.in_language(language), one.puzzles));
        for (title, rows) in
            [("heading-technique-used", used.collect()), ("heading-solved-by", sets.collect())]
        {
            parts.push(tabled(&[title, "heading-puzzles", "heading-share"], rows));
        }
        let repeats =
            self.duplicates.iter().map(|one| message!("is-same-as", id = one.id, first = one.duplicate_of));
        parts.push(list("collection-duplicates", repeats, language));
        let shared = self
            .same_solutions
            .iter()
            .map(|one| message!("has-solution-of", id = one.id, first = one.same_solution_as));
        parts.push(list("collection-same-solutions", shared, language));
        let wrong = self
            .mislabelled
            .iter()
            .map(|one| message!("is-mislabelled", id = one.id, label = one.label, better = one.better_label));
        parts.extend((!self.labels.is_empty()).then(|| list("collection-mislabelled", wrong, language)));
        parts.join("\n\n") + "\n"
    }
}

impl EffortFit {
    /// The fitted model and how well it does, in this language.
    pub fn text(&self, language: Language) -> String {
        let said = |message: Message| message.in_language(language);
        let models =
            [("fit-found", self.habits, self.prices, self.spread), ("fit-built-in", HABITS, SECONDS, SPREAD)]
                .map(|(id, habits, prices, spread)| {
                    let spread = format!("{:.2?}", spread.0);
                    said(message!(
                        id,
                        habits = format!("{habits:?}"),
                        prices = format!("{prices:.3?}"),
                        spread
                    ))
                });
        let row = |(name, [found, low, high]): &(Message, [f64; 3])| {
            let interval =
                said(message!("rating-range", low = format!("{low:.2}"), high = format!("{high:.2}")));
            [name.in_language(language), format!("{found:.3}"), format!("({interval})")]
        };
        let tables = self.comparisons.iter().map(|(column, count, correlations)| {
            titled(&said(message!("fit-correlation", column, count = *count)), correlations.iter().map(row))
        });
        let inside = ["fit-minutes-cross-validated", "fit-minutes-as-built-in"].into_iter().zip(self.inside);
        let inside = inside.map(|(id, share)| [said(Message::new(id)), format!("{:.1}%", 100.0 * share)]);
        let inside = titled(&said(message!("fit-inside")), inside);
        [models.join("\n")].into_iter().chain(tables).chain([inside]).join("\n\n") + "\n"
    }
}
