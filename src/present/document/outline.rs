//! The sentences around the steps, which every layout shares.

use itertools::Itertools;

use crate::jobs::explain::Explanation;
use crate::jobs::grade::Grade;
use crate::wording::Speaker;

/// A longer list of cells is cut short.
const MOST_CELLS_NAMED: usize = 12;

/// How the solve ended.
pub(crate) fn verdict(explanation: &Explanation, speaker: &Speaker) -> String {
    if let Some(answer) = &explanation.answer {
        return answer.clone();
    }
    let cells = explanation.differences();
    let more = if cells.len() > MOST_CELLS_NAMED { ", …" } else { "" };
    let named = format!("{}{more}", cells.iter().take(MOST_CELLS_NAMED).join(", "));
    let values =
        [("steps", explanation.steps.len().into()), ("count", cells.len().into()), ("cells", named.into())];
    speaker.say(&format!("verdict-{}", explanation.status.id()), &values)
}

/// The grade in a sentence.
pub(crate) fn grade(grade: &Grade, speaker: &Speaker) -> Option<String> {
    let values = [
        ("level", grade.level.id().into()),
        ("rating", grade.rating.to_string().into()),
        ("hardest", speaker.technique(grade.hardest?).into()),
        ("bound", if grade.lower_bound { "yes" } else { "no" }.into()),
    ];
    Some(speaker.say("grade-line", &values))
}

/// The puzzle's title, or else what the document is.
pub(crate) fn title(explanation: &Explanation, speaker: &Speaker) -> String {
    let puzzle = &explanation.puzzle;
    match (puzzle.extra.get("title").and_then(|title| title.as_str()), puzzle.id()) {
        (Some(title), _) => title.to_owned(),
        (None, Some(id)) => speaker.say("title-named", &[("id", id.into())]),
        (None, None) => speaker.say("title-unnamed", &[]),
    }
}
