//! An explanation as plain text.

use itertools::Itertools;

use super::outline;
use crate::exact::Solutions;
use crate::explain::Explanation;
use crate::formats::drawing;
use crate::options::{Options, Voice};
use crate::step::Step;
use crate::wording::Speaker;

const WIDTH: usize = 88;

pub(crate) fn explanation(explanation: &Explanation, options: &Options) -> String {
    let puzzle = &explanation.puzzle;
    let speaker = Speaker::new(puzzle.layout(), options);
    let draw = |values: &[u8]| drawing::write_in(puzzle, values, options.symbols);
    let mut parts = vec![draw(puzzle.givens())];
    if !explanation.steps.is_empty() {
        parts.push(steps(&explanation.steps, &speaker));
    }
    parts.push(wrapped("", &outline::verdict(explanation, &speaker)));
    match &explanation.solutions {
        Solutions::Several(two) => parts.extend(two.iter().map(|solution| draw(solution))),
        _ if explanation.steps.iter().all(|step| step.placements.is_empty()) => {}
        _ => parts.extend(explanation.positions().last().map(|last| draw(&last.values))),
    }
    parts.extend(
        explanation
            .grade
            .as_ref()
            .and_then(|grade| outline::grade(grade, &speaker))
            .map(|line| wrapped("", &line)),
    );
    parts.join("\n")
}

fn steps(steps: &[Step], speaker: &Speaker) -> String {
    let is_single =
        |step: &Step| ["unique-missing-candidate", "hidden-single", "naked-single"].contains(&step.technique);
    let width = steps.len().to_string().len();
    let mut number = 1;
    // An expert reads a run of singles on one line.
    let runs = steps.chunk_by(|a, b| speaker.voice == Voice::Expert && is_single(a) && is_single(b));
    let paragraph = |run: &[Step]| {
        let text = match run {
            [step] if speaker.voice == Voice::Beginner => format!("{}. {}", step.name, step.text),
            [step] => step.text.clone(),
            _ => {
                let mut placed = run
                    .iter()
                    .flat_map(|step| &step.placements)
                    .map(|placed| format!("{}={}", placed.cell, speaker.digit(placed.digit)));
                speaker.say("run-of-singles", &[("placements", placed.join(", ").into())])
            }
        };
        let label = format!("{number:>width$}. ");
        number += run.len();
        wrapped(&label, &text)
    };
    runs.map(paragraph).collect()
}

/// A paragraph that hangs from its label.
pub(crate) fn wrapped(label: &str, text: &str) -> String {
    let indent = " ".repeat(label.chars().count());
    let layout =
        textwrap::Options::new(WIDTH).initial_indent(label).subsequent_indent(&indent).break_words(false);
    textwrap::fill(text, layout.word_splitter(textwrap::WordSplitter::NoHyphenation)) + "\n"
}
