//! An explanation as Markdown. Pictures are text, so that one file shows everywhere.

use itertools::Itertools;

use super::{outline, step_style};
use crate::formats::drawing;
use crate::jobs::explain::Explanation;
use crate::jobs::options::Options;
use crate::present::render::Reveal;
use crate::present::render::terminal::{self, Terminal};
use crate::solver::exact::Solutions;

/// Text that stays text: on one line, with everything that Markdown or HTML would act on escaped.
pub(crate) fn escape(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for character in text.chars() {
        match character {
            '<' => escaped.push_str("&lt;"),
            '>' => escaped.push_str("&gt;"),
            '&' => escaped.push_str("&amp;"),
            '\\' | '`' | '*' | '_' | '[' | ']' | '#' | '|' | '~' | '$' => escaped.extend(['\\', character]),
            _ if character.is_control() => escaped.push(' '),
            _ => escaped.push(character),
        }
    }
    escaped
}

fn fenced(picture: &str) -> String {
    format!("```text\n{picture}```")
}

pub(crate) fn explanation(explanation: &Explanation, options: &Options) -> String {
    let puzzle = &explanation.puzzle;
    let speaker = options.speaker(puzzle.layout());
    let draw = |values: &[u8]| fenced(&drawing::write(puzzle, values, options.symbols));
    let mut parts =
        vec![format!("# {}", escape(&outline::title(explanation, &speaker))), draw(puzzle.givens())];
    parts.extend(
        explanation
            .grade
            .as_ref()
            .and_then(|grade| outline::grade(grade, &speaker))
            .map(|line| escape(&line)),
    );
    parts.extend(explanation.steps.first().map(|_| escape(terminal::LEGEND)));
    let style = step_style(options, Reveal::Everything);
    for (index, (step, before)) in explanation.steps.iter().zip(explanation.positions()).enumerate() {
        let picture = terminal::step(puzzle, &before, step, style, Terminal::FILE);
        parts.extend([
            format!("## {}. {}", index + 1, escape(&step.name)),
            escape(&step.text),
            fenced(&picture),
        ]);
    }
    parts.extend(["## Result".to_owned(), escape(&outline::verdict(explanation, &speaker))]);
    match &explanation.solutions {
        Solutions::Several(two) => parts.extend(two.iter().map(|solution| draw(solution))),
        _ => parts.extend(explanation.positions().last().map(|last| draw(&last.values))),
    }
    parts.iter().join("\n\n") + "\n"
}
