//! The table of combinations that killer solvers keep beside them.

use itertools::Itertools;

use crate::message;
use crate::messages::Message;
use crate::puzzle::digits::Digits;
use crate::puzzle::house_total;
use crate::solver::sums::combinations;
use crate::teach::{Purpose, Section};

/// A section for each number of cells.
pub(super) fn table(size: usize) -> Vec<Section> {
    let section = |count: usize| {
        let row = |sum: i64| {
            let sets = combinations(Digits::up_to(size), count, sum);
            let star = if sets.len() == 1 { " ★" } else { "" };
            let listed = format!("{}{star}", sets.iter().join(" "));
            sets.first().map(|_| [Message::verbatim(sum), Message::verbatim(listed)])
        };
        let table = (1..house_total(size)).filter_map(row).collect();
        Section { table, ..Section::new(Purpose::Reference).headed(message!("combinations-cells", count)) }
    };
    (2..size).map(section).collect()
}
