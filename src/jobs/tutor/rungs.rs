//! The words of a hint, rung by rung. No rung gives away a later one.

use itertools::Itertools;

use super::Depth;
use crate::jobs::options::Options;
use crate::messages::closed_up;
use crate::proof::Step;
use crate::puzzle::{House, Position, Puzzle};
use crate::wording::Voice;
use crate::wording::{self, Speaker, capitalised};

/// The house to look at: the step's own, or else the box or row where its pattern starts.
pub(crate) fn where_to_look(puzzle: &Puzzle, step: &Step) -> Option<House> {
    let pattern = &step.pattern;
    let candidates = pattern.accents.iter().chain(pattern.links.iter().flat_map(|link| &link.from));
    let mut cells = pattern
        .cells
        .iter()
        .copied()
        .chain(candidates.chain(&step.placements).chain(&step.eliminations).map(|one| one.cell));
    pattern.houses.first().copied().or_else(|| {
        let (layout, cell) = (puzzle.layout(), cells.next()?);
        let own_box = layout.box_of(cell.index(layout.size)).map(|number| House::Box(number as u8 + 1));
        Some(own_box.unwrap_or(House::Row(cell.row() as u8)))
    })
}

/// The sentence that says where to look.
pub(crate) fn first_rung(puzzle: &Puzzle, step: &Step, speaker: &Speaker) -> String {
    let house = where_to_look(puzzle, step).and_then(|house| puzzle.layout().house_index(house)).unwrap_or(0);
    speaker.say("hint-look", &[("house", speaker.house(house).into())])
}

/// The text for the steps that lead to the next digit.
pub(super) fn of_steps(puzzle: &Puzzle, steps: &[Step], depth: Depth, options: &Options) -> String {
    let speaker = options.speaker(puzzle.layout());
    let Some(first) = steps.first() else { return String::new() };
    let look = first_rung(puzzle, first, &speaker);
    let technique = || {
        let idea = wording::about_technique(speaker.language, first.technique, "idea").unwrap_or_default();
        speaker.say(
            "hint-technique",
            &[("id", first.technique.into()), ("name", first.name.as_str().into()), ("idea", idea.into())],
        )
    };
    match depth {
        Depth::Where => look,
        Depth::Technique => closed_up(format!("{look} {}", technique())),
        Depth::Pattern => {
            // An expert's line is the whole step, so the pattern is told as to a beginner.
            let voice = if options.voice == Voice::Expert { Voice::Beginner } else { options.voice };
            let narrator = Options { voice, ..options.clone() }.narrator(puzzle);
            let pattern = capitalised(&narrator.words(&Position::start(puzzle), first).look);
            if voice == Voice::Child { pattern } else { speaker.named(&first.name, &pattern) }
        }
        Depth::Reason => in_order(steps, &speaker),
    }
}

/// The texts of some steps. They are numbered if there are several, since one may name another.
pub(super) fn in_order(steps: &[Step], speaker: &Speaker) -> String {
    let numbered = |(number, step): (usize, &Step)| {
        speaker.say("numbered-step", &[("number", number.into()), ("text", step.text.as_str().into())])
    };
    if let [only] = steps { only.text.clone() } else { (1..).zip(steps).map(numbered).join("\n") }
}
