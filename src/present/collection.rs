//! The figures of a collection, as text.

use std::fmt;

use super::table::{headings, table, titled};
use crate::jobs::collection::Summary;
use crate::jobs::collection::summary::{Count, Group};
use crate::jobs::grade::effort::{HABITS, SECONDS};
use crate::jobs::grade::fit::EffortFit;
use crate::message;
use crate::messages::Message;

/// A user's own name, which must stay on its line.
fn shown(name: &str) -> String {
    name.replace(char::is_control, " ")
}

fn list(
    f: &mut fmt::Formatter<'_>,
    heading: &'static str,
    mut lines: impl ExactSizeIterator<Item = Message>,
) -> fmt::Result {
    writeln!(f, "\n{}", message!(heading, count = lines.len()))?;
    lines.try_for_each(|line| writeln!(f, "  {}", shown(&line.to_string())))
}

impl fmt::Display for Summary<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let &Self { puzzles, graded, lower_bounds, .. } = self;
        writeln!(
            f,
            "{}",
            message!("collection-counts", puzzles, graded, faulty = puzzles - graded, lower_bounds)
        )?;
        let counted = |name: &str, count: usize| {
            vec![
                shown(name),
                count.to_string(),
                format!("{:.1}%", 100.0 * count as f64 / graded.max(1) as f64),
            ]
        };
        let of_group = |group: &Group| {
            let range = |(low, high)| {
                message!("rating-range", low = format!("{low}"), high = format!("{high}")).to_string()
            };
            let more = [group.ratings.map(range), group.mean_effort.map(|effort| effort.to_string())];
            [counted(group.name, group.puzzles), more.map(Option::unwrap_or_default).to_vec()].concat()
        };
        for (title, groups) in [("heading-level", &self.levels), ("heading-label", &self.labels)] {
            let head = headings(&[
                title,
                "heading-puzzles",
                "heading-share",
                "heading-rating",
                "heading-mean-effort",
            ]);
            if !groups.is_empty() {
                writeln!(
                    f,
                    "\n{}",
                    table([head].into_iter().chain(groups.iter().map(of_group)), |column| column > 0)
                )?;
            }
        }
        for (title, counts) in
            [("heading-technique-used", &self.techniques), ("heading-solved-by", &self.solved_by)]
        {
            let rows = counts.iter().map(|Count { name, puzzles }| counted(&name.to_string(), *puzzles));
            let head = headings(&[title, "heading-puzzles", "heading-share"]);
            writeln!(f, "\n{}", table([head].into_iter().chain(rows), |column| column > 0))?;
        }
        let repeats =
            self.duplicates.iter().map(|one| message!("is-same-as", id = one.id, first = one.duplicate_of));
        list(f, "collection-duplicates", repeats)?;
        let shared = self
            .same_solutions
            .iter()
            .map(|one| message!("has-solution-of", id = one.id, first = one.same_solution_as));
        list(f, "collection-same-solutions", shared)?;
        let wrong = self
            .mislabelled
            .iter()
            .map(|one| message!("is-mislabelled", id = one.id, label = one.label, better = one.better_label));
        if self.labels.is_empty() { Ok(()) } else { list(f, "collection-mislabelled", wrong) }
    }
}

impl fmt::Display for EffortFit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (id, habits, prices) in
            [("fit-found", self.habits, self.prices), ("fit-built-in", HABITS, SECONDS)]
        {
            writeln!(
                f,
                "{}",
                message!(id, habits = format!("{habits:?}"), prices = format!("{prices:.3?}"))
            )?;
        }
        for (column, count, correlations) in &self.comparisons {
            let row = |(name, [found, low, high]): &(Message, [f64; 3])| {
                let interval =
                    message!("rating-range", low = format!("{low:.2}"), high = format!("{high:.2}"));
                [name.to_string(), format!("{found:.3}"), format!("({interval})")]
            };
            writeln!(
                f,
                "\n{}",
                titled(message!("fit-correlation", column, count = *count), correlations.iter().map(row))
            )?;
        }
        Ok(())
    }
}
