//! A publisher's learnt scale and its accuracy, as text.

use std::fmt;

use itertools::Itertools;

use super::collection::shown;
use super::table::{headings, table, titled};
use crate::jobs::collection::house::{Learnt, LeftOut, bands, pace};
use crate::jobs::collection::{ColumnKind, HouseScale};
use crate::jobs::grade::minutes;
use crate::jobs::grade::statistics::FOLDS;
use crate::message;
use crate::messages::{Language, Message};

impl fmt::Display for HouseScale {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text(Language::English))
    }
}

impl HouseScale {
    /// The scale and its accuracy as tables, in this language.
    pub fn text(&self, language: Language) -> String {
        let (column, puzzles) = (shown(&self.column), self.puzzles);
        let kind = match self.read_as {
            ColumnKind::Labels => "labels",
            ColumnKind::Seconds => "seconds",
            ColumnKind::Minutes => "minutes",
        };
        let LeftOut { blank, ungraded, unusable } = self.left_out;
        let left_out = [("house-blank", blank), ("house-ungraded", ungraded), ("house-unusable", unusable)];
        let left_out =
            left_out.into_iter().filter(|&(_, count)| count > 0).map(|(id, count)| message!(id, count));
        let left_out = listed(left_out).map(|counts| message!("house-left-out", counts));
        let opening =
            left_out.into_iter().fold(message!("house-learnt", column, puzzles, kind), Message::above);
        let tables = match &self.learnt {
            Learnt::Labels(own) => labels(own, language),
            Learnt::Times(own) => times(own, language),
        };
        [opening.in_language(language)].into_iter().chain(tables).join("\n\n") + "\n"
    }
}

fn listed(items: impl Iterator<Item = Message>) -> Option<Message> {
    items.reduce(|first, next| message!("two-items", first, next))
}

fn percent(share: f64) -> String {
    format!("{:.0}%", 100.0 * share)
}

/// Each row has what was measured, its figure, and perhaps a 95% interval.
fn accuracy(rows: Vec<(Message, String, Option<[String; 2]>)>, language: Language) -> String {
    let row = |(name, figure, interval): (Message, String, Option<[String; 2]>)| {
        let interval =
            interval.map(|[low, high]| message!("house-interval", low, high).in_language(language));
        [name.in_language(language), figure, interval.unwrap_or_default()]
    };
    titled(&message!("house-accuracy", folds = FOLDS).in_language(language), rows.into_iter().map(row))
}

fn labels(own: &bands::Learnt, language: Language) -> Vec<String> {
    let said = |message: Message| message.in_language(language);
    let names = || own.labels.iter().map(|label| shown(&label.name));
    let row = |label: &bands::Label| {
        let limits = [
            label.max_effort.map(|most| message!("house-max-effort", most = most.to_string())),
            label.max_rating.map(|most| message!("house-max-rating", most = format!("{most:.1}"))),
            label.max_blanks.map(|most| message!("house-max-blanks", most)),
        ];
        let limits = listed(limits.into_iter().flatten()).unwrap_or(message!("house-the-rest"));
        vec![shown(&label.name), label.puzzles.to_string(), said(limits)]
    };
    let head = headings(&["heading-label", "heading-puzzles", "house-limits"], language);
    let rows = table([head].into_iter().chain(own.labels.iter().map(row)), |column| column == 1);
    let scale = format!("{}\n{}", said(message!("house-labels")), textwrap::indent(&rows, "  "));

    let commonest = own.labels.iter().rev().max_by_key(|label| label.puzzles).map(|label| shown(&label.name));
    let mut figures = vec![
        (message!("house-right"), percent(own.accuracy), Some(own.accuracy_interval.map(percent))),
        (
            message!("house-baseline-label", label = commonest.unwrap_or_default()),
            percent(own.baseline),
            None,
        ),
    ];
    figures.extend(
        (own.labels.len() > 2).then(|| (message!("house-within-one"), percent(own.within_one), None)),
    );

    let row = |(name, counts): (String, &Vec<usize>)| {
        [name].into_iter().chain(counts.iter().map(usize::to_string)).collect_vec()
    };
    let head = [String::new()].into_iter().chain(names()).collect_vec();
    let confusion = [head].into_iter().chain(names().zip(&own.confusion).map(row));
    vec![scale, accuracy(figures, language), titled(&said(message!("house-confusion")), confusion)]
}

fn times(own: &pace::Learnt, language: Language) -> Vec<String> {
    let row = |(id, (effort, range)): (&'static str, (f64, [u32; 2]))| {
        let cells = [
            Message::new(id),
            message!("house-effort", effort = effort.to_string()),
            minutes::in_words(range),
        ];
        cells.map(|cell| cell.in_language(language))
    };
    let examples = ["house-quick", "house-middling", "house-slow"].into_iter().zip(own.examples).map(row);
    let decimal = |figure: f64| format!("{figure:.2}");
    let figures = vec![
        (message!("house-error"), percent(own.median_error), None),
        (message!("house-baseline-error"), percent(own.baseline_median_error), None),
        (
            message!("house-correlation"),
            decimal(own.correlation),
            Some(own.correlation_interval.map(decimal)),
        ),
        (message!("house-inside"), percent(own.inside), None),
        (message!("house-inside-built-in"), percent(own.inside_built_in), None),
    ];
    vec![titled(&message!("house-times").in_language(language), examples), accuracy(figures, language)]
}
