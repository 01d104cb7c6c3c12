//! A hint with its picture, which shows no more than its words say.

use itertools::Itertools;

use super::step_style;
use super::text::{titled, wrapped_to};
use crate::jobs::options::Options;
use crate::jobs::tutor::{Depth, Hint, HintKind};
use crate::present::render::terminal::{self, Terminal};
use crate::present::render::{self, Reveal, Scene, Style};
use crate::proof::Step;
use crate::puzzle::{Position, Puzzle};

/// The step to picture, with the position before it and how much of it to show.
fn subject(hint: &Hint, options: &Options) -> Option<(Position, Step, Style)> {
    let proof = hint.proof.as_ref()?;
    let mut step = proof.steps.first()?.clone();
    if step.pattern.houses.is_empty() && hint.depth < Depth::Pattern {
        step.pattern.houses.extend(hint.house);
    }
    let reveal = match hint.depth {
        Depth::Where | Depth::Technique => Reveal::Look,
        // The lines of sight of a single leave only its answer open.
        Depth::Pattern if !step.pattern.blockers.is_empty() => Reveal::Look,
        Depth::Pattern => Reveal::Pattern,
        Depth::Reason => Reveal::Everything,
    };
    Some((Position::start(&proof.puzzle), step, step_style(options, reveal)))
}

pub(crate) fn picture(puzzle: &Puzzle, hint: &Hint, options: &Options) -> Scene {
    match subject(hint, options) {
        Some((before, step, style)) => render::step(puzzle, &before, &step, style),
        None => {
            let now = hint.proof.as_ref().map_or(puzzle, |proof| &proof.puzzle);
            render::position(puzzle, &Position::start(now), step_style(options, Reveal::Nothing))
        }
    }
}

pub(crate) fn text(puzzle: &Puzzle, hint: &Hint, options: &Options, terminal: Terminal) -> String {
    let paragraph = |label: &str, text: &str| wrapped_to(terminal.width, label, text);
    let steps = hint.steps();
    if hint.proof.as_ref().is_some_and(|proof| proof.alternatives) {
        let line = |step: &Step| {
            paragraph(&format!("{:>5}  ", step.rating.to_string()), &titled(step, options.voice))
        };
        return paragraph("", &hint.text) + &steps.iter().map(line).join("");
    }
    let Some((mut position, first, style)) = subject(hint, options) else {
        return hint.text.lines().map(|line| paragraph("", line)).collect();
    };
    if steps.is_empty() {
        let more = format!("For more help, add --depth {}.", u8::from(hint.depth) + 1);
        return [
            paragraph("", &hint.text),
            terminal::step(puzzle, &position, &first, style, terminal),
            paragraph("", &more),
        ]
        .join("\n");
    }
    let pictured = steps.iter().map(|step| {
        let picture = terminal::step(puzzle, &position, step, style, terminal);
        position.apply(&step.placements, &step.eliminations);
        paragraph("", &titled(step, options.voice)) + &picture
    });
    // A mistake's text has a line of its own before the steps, and one after.
    let mut frame =
        hint.text.lines().filter(|_| hint.kind == Some(HintKind::Mistake)).map(|line| paragraph("", line));
    let (opening, closing) = (frame.next(), frame.next_back());
    opening.into_iter().chain(pictured).chain(closing).chain([paragraph("", terminal::LEGEND)]).join("\n")
}
