//! The story of a solve: which steps are its key moves, and the summary that opens it.

use itertools::Itertools;

use super::Explanation;
use crate::jobs::options::Options;
use crate::jobs::status::Status;
use crate::messages::Language;
use crate::proof::Step;
use crate::techniques::{Stage, Technique, catalogue};
use crate::wording::{Speaker, capitalised};

/// A summary names this many key moves one by one; of more, it names their techniques.
const MOST_MOVES_NAMED: usize = 4;
/// In a solve that is all routine, this many of its hardest steps are key.
const MOST_ROUTINE_KEYS: usize = 3;

/// Marks the key moves and writes the summary.
pub(super) fn told(mut explanation: Explanation, options: &Options) -> Explanation {
    let techniques = explanation.steps.iter().map(|step| catalogue::by_id(step.technique)).collect_vec();
    let is_beyond = |test: fn(&Technique) -> bool| {
        techniques.iter().positions(|own| !own.is_some_and(test)).collect_vec()
    };
    let advanced = is_beyond(Technique::is_routine);
    let steps = &mut explanation.steps;
    let hardest = || {
        let by_rating = (0..steps.len()).sorted_by_key(|&index| std::cmp::Reverse(steps[index].rating));
        let beyond_singles = is_beyond(|technique| technique.stage == Stage::Single);
        match beyond_singles.len() {
            0 => by_rating.take(1).collect(),
            _ => by_rating.filter(|index| beyond_singles.contains(index)).take(MOST_ROUTINE_KEYS).collect(),
        }
    };
    let keys: Vec<usize> = if advanced.is_empty() { hardest() } else { advanced };
    keys.into_iter().for_each(|index| steps[index].key = true);
    if let Some(contradiction) = steps.last_mut().filter(|_| explanation.status == Status::NoSolution) {
        contradiction.key = true;
    }
    let is_all_singles = techniques.iter().flatten().all(|technique| technique.stage == Stage::Single);
    let speaker = options.speaker(explanation.puzzle.layout());
    let summary = capitalised(&sentences(&explanation, is_all_singles, &speaker, options.language).join(" "));
    Explanation { summary, ..explanation }
}

fn sentences(
    explanation: &Explanation,
    is_all_singles: bool,
    speaker: &Speaker,
    language: Language,
) -> Vec<String> {
    let Explanation { status, steps, grade, puzzle, .. } = explanation;
    let mut sentences = vec![];
    if let Some(grade) = grade.as_ref().filter(|grade| grade.hardest.is_some()) {
        let headline = grade.headline().map(|words| words.in_language(language));
        sentences
            .extend(headline.map(|words| speaker.say("summary-headline", &[("headline", words.into())])));
        let is_on_scale = puzzle.size() == 9 && puzzle.is_classic();
        sentences.push(speaker.say(
            "summary-grade",
            &[
                ("level", grade.level.id().into()),
                ("rating", grade.rating.to_string().into()),
                ("bound", usize::from(grade.lower_bound).into()),
                ("scale", usize::from(is_on_scale).into()),
                ("hardest", speaker.technique(grade.hardest.unwrap_or_default()).into()),
            ],
        ));
    }
    let mut unnamed = ("summary-techniques", steps.iter().collect_vec());
    let blanks = puzzle.blank_count();
    let placed = |steps: &[Step]| steps.iter().map(|step| step.placements.len()).sum::<usize>();
    if *status != Status::Solved {
        let values =
            [("placed", placed(steps).into()), ("blanks", blanks.into()), ("steps", steps.len().into())];
        sentences.push(speaker.say(&format!("summary-{}", status.id()), &values));
    } else if is_all_singles {
        sentences.push(speaker.say("summary-singles", &[("blanks", blanks.into())]));
    } else if let Some(first) = steps.iter().position(|step| step.key) {
        let before = placed(&steps[..first]);
        // Sums must be read from the start, and reading them is not being stuck.
        let is_routine = |step: &Step| catalogue::by_id(step.technique).is_some_and(Technique::is_routine);
        let flows = puzzle.wide_rules().next().is_some() && steps.iter().all(is_routine);
        let values = [("placed", before.into()), ("left", (blanks - before).into())];
        sentences.push(speaker.say(if flows { "summary-flows" } else { "summary-sticks" }, &values));
        sentences.push(key_moves(explanation, speaker));
        unnamed = ("summary-other-techniques", steps.iter().filter(|step| !step.key).collect());
    }
    if let (key, steps @ [_, ..]) = (unnamed.0, &unnamed.1[..]) {
        let names = speaker.list("list-in-words", steps.iter().map(|step| step.name.clone()).unique());
        sentences.push(speaker.say(key, &[("names", names.into())]));
    }
    sentences
}

fn key_moves(Explanation { steps, puzzle, .. }: &Explanation, speaker: &Speaker) -> String {
    let keys = (1_usize..).zip(steps).filter(|(_, step)| step.key).collect_vec();
    let named = |&(number, step): &(usize, &Step)| {
        let (changed, key) = match &step.placements[..] {
            [] => (&step.eliminations, "summary-move-removes"),
            _ => (&step.placements, "summary-move-places"),
        };
        let cells = changed.iter().map(|one| one.cell.index(puzzle.size())).dedup().collect_vec();
        let digits = changed.iter().map(|one| one.digit).collect::<crate::puzzle::digits::Digits>();
        speaker.say(
            key,
            &[
                ("name", step.name.as_str().into()),
                ("number", number.into()),
                ("cells", speaker.cells(&cells[..cells.len().min(1)]).into()),
                ("count", cells.len().into()),
                ("digits", speaker.digits("list-and", digits).into()),
                ("digits-count", digits.size().into()),
            ],
        )
    };
    let moves = if keys.len() <= MOST_MOVES_NAMED {
        keys.iter().map(named).join(&speaker.joint("between-clauses"))
    } else {
        let by_name = keys.iter().map(|(_, step)| &step.name).unique().map(|name| {
            let numbers =
                keys.iter().filter(|(_, step)| step.name == *name).map(|(number, _)| number).collect_vec();
            let values = [
                ("name", name.as_str().into()),
                ("count", numbers.len().into()),
                ("first", (*numbers[0]).into()),
                ("numbers", speaker.list("list-in-words", numbers.iter().map(ToString::to_string)).into()),
            ];
            speaker.say("summary-moves-of", &values)
        });
        by_name.collect_vec().join(&speaker.joint("between-clauses"))
    };
    speaker.say("summary-moves", &[("count", keys.len().into()), ("moves", moves.into())])
}
