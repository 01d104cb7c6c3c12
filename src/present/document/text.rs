//! An explanation as plain text.

use itertools::Itertools;

use super::{outline, step_style};
use crate::formats::drawing;
use crate::jobs::explain::Explanation;
use crate::jobs::options::Options;
use crate::present::render::Reveal;
use crate::present::render::terminal::{self, Terminal};
use crate::proof::Step;
use crate::solver::exact::Solutions;
use crate::wording::Speaker;
use crate::wording::Voice;

const WIDTH: usize = 88;

/// With pictures, each step is followed by its picture.
pub(crate) fn explanation(
    explanation: &Explanation,
    options: &Options,
    terminal: Terminal,
    with_pictures: bool,
) -> String {
    let puzzle = &explanation.puzzle;
    let speaker = options.speaker(puzzle.layout());
    let draw = |values: &[u8]| drawing::write(puzzle, values, options.symbols);
    let mut parts = vec![draw(puzzle.givens())];
    if !explanation.steps.is_empty() {
        parts.push(match with_pictures {
            true => pictured_steps(explanation, options, terminal),
            false => steps(&explanation.steps, &speaker, terminal),
        });
    }
    parts.push(wrapped_to(terminal.width, "", &outline::verdict(explanation, &speaker)));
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
            .map(|line| wrapped_to(terminal.width, "", &line)),
    );
    parts.join("\n")
}

fn pictured_steps(explanation: &Explanation, options: &Options, terminal: Terminal) -> String {
    let style = step_style(options, Reveal::Everything);
    let steps =
        explanation.steps.iter().zip(explanation.positions()).enumerate().map(|(index, (step, before))| {
            let picture = terminal::step(&explanation.puzzle, &before, step, style, terminal);
            wrapped_to(terminal.width, &format!("{}. ", index + 1), &titled(step, options.voice)) + &picture
        });
    std::iter::once(wrapped_to(terminal.width, "", terminal::LEGEND)).chain(steps).join("\n")
}

/// A step's text, with its name in front where the text does not have it and the reader wants it.
pub(crate) fn titled(step: &Step, voice: Voice) -> String {
    if voice == Voice::Beginner { format!("{}. {}", step.name, step.text) } else { step.text.clone() }
}

fn steps(steps: &[Step], speaker: &Speaker, terminal: Terminal) -> String {
    let is_single =
        |step: &Step| ["unique-missing-candidate", "hidden-single", "naked-single"].contains(&step.technique);
    let width = steps.len().to_string().len();
    let mut number = 1;
    // An expert reads a run of singles on one line.
    let runs = steps.chunk_by(|a, b| speaker.voice == Voice::Expert && is_single(a) && is_single(b));
    let paragraph = |run: &[Step]| {
        let text = match run {
            [step] => titled(step, speaker.voice),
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
        wrapped_to(terminal.width, &label, &text)
    };
    runs.map(paragraph).collect()
}

/// A paragraph that hangs from its label.
pub(crate) fn wrapped(label: &str, text: &str) -> String {
    wrapped_to(WIDTH, label, text)
}

pub(crate) fn wrapped_to(width: usize, label: &str, text: &str) -> String {
    let indent = " ".repeat(label.chars().count());
    let layout = textwrap::Options::new(width.min(WIDTH))
        .initial_indent(label)
        .subsequent_indent(&indent)
        .break_words(false);
    textwrap::fill(text, layout.word_splitter(textwrap::WordSplitter::NoHyphenation)) + "\n"
}
