//! The sentences around the steps, which every layout shares.

use itertools::Itertools;

use crate::explain::Explanation;
use crate::grade::Grade;
use crate::wording::Speaker;

/// A longer list of cells is cut short.
const MOST_CELLS_NAMED: usize = 12;

/// How the solve ended.
pub(super) fn verdict(explanation: &Explanation, speaker: &Speaker) -> String {
    let cells = explanation.differences();
    let more = if cells.len() > MOST_CELLS_NAMED { ", …" } else { "" };
    let named = format!("{}{more}", cells.iter().take(MOST_CELLS_NAMED).join(", "));
    let values =
        [("steps", explanation.steps.len().into()), ("count", cells.len().into()), ("cells", named.into())];
    speaker.say(&format!("verdict-{}", explanation.status.id()), &values)
}

/// The grade in a sentence.
pub(super) fn grade(grade: &Grade, speaker: &Speaker) -> Option<String> {
    let values = [
        ("level", grade.level.id().into()),
        ("rating", grade.rating.to_string().into()),
        ("hardest", speaker.technique(grade.hardest?).into()),
        ("bound", if grade.lower_bound { "yes" } else { "no" }.into()),
    ];
    Some(speaker.say("grade-line", &values))
}
