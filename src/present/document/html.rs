//! An explanation as one HTML file that needs no network. Without its script, and in print, it
//! shows every step; with it, one at a time.

use itertools::Itertools;
use quick_xml::escape::escape;

use super::{outline, step_style};
use crate::jobs::explain::Explanation;
use crate::jobs::options::Options;
use crate::jobs::tutor;
use crate::messages::Language;
use crate::present::render::{self, Reveal};
use crate::proof::Step;
use crate::puzzle::{Position, Puzzle};
use crate::solver::exact::Solutions;
use crate::wording::Speaker;

const STYLE: &str = include_str!("html/style.css");
const SCRIPT: &str = include_str!("html/stepper.js");

/// One file for any number of explanations, one after another.
pub(crate) fn explanations(explanations: &[(Explanation, Options)]) -> String {
    let title = explanations.first().map_or(String::new(), |(first, options)| {
        outline::title(first, &options.speaker(first.puzzle.layout()))
    });
    let sections = explanations.iter().map(|(explanation, options)| sections(explanation, options)).join("");
    format!(
        r#"<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'unsafe-inline'">
<link rel="icon" href="data:,">
<title>{title}</title>
<style>{STYLE}</style>
</head>
<body>
<header>
<h1>{title}</h1>
<nav aria-label="Steps" hidden>
<button id="back" type="button">&larr; Back</button>
<button id="next" type="button">Next &rarr;</button>
<input id="place" type="range" min="0" value="0" aria-label="Step">
<label><input id="try" type="checkbox"> Let me try each step first</label>
<button id="print" type="button">Print</button>
</nav>
</header>
<main>
<p id="spoken" class="unseen" role="status"></p>
{sections}</main>
<script>{SCRIPT}</script>
</body>
</html>
"#,
        title = escape(&title)
    )
}

fn sections(explanation: &Explanation, options: &Options) -> String {
    let puzzle = &explanation.puzzle;
    let speaker = options.speaker(puzzle.layout());
    let style = render::Style { pencil_marks: Some(false), ..step_style(options, Reveal::Everything) };
    let grid = |name: &str, values: &[u8]| {
        figure("", &render::filled(puzzle, values, style).svg(name, &rows_aloud(&speaker, values)))
    };
    let grade =
        explanation.grade.as_ref().and_then(|grade| outline::grade(grade, &speaker)).unwrap_or_default();
    let how = "Use the buttons, the arrow keys or a swipe to move through the steps.";
    let start = format!("<p>{}</p><p class=\"how\">{how}</p>", escape(&grade));
    let mut html = section(
        &format!("Puzzle {}", puzzle.id().unwrap_or_default()),
        &grid("The puzzle", puzzle.givens()),
        &start,
    );
    let count = explanation.steps.len();
    for (index, (step, before)) in explanation.steps.iter().zip(explanation.positions()).enumerate() {
        html += &step_section(puzzle, &before, step, &format!("Step {} of {count}", index + 1), options);
    }
    let ends = match &explanation.solutions {
        Solutions::Several(two) => two.iter().map(|solution| grid("One solution", solution)).join(""),
        _ => explanation
            .positions()
            .last()
            .map(|last| grid("The grid after the last step", &last.values))
            .unwrap_or_default(),
    };
    html + &section("Result", &ends, &format!("<p>{}</p>", escape(outline::verdict(explanation, &speaker))))
}

fn step_section(puzzle: &Puzzle, before: &Position, step: &Step, heading: &str, options: &Options) -> String {
    let speaker = options.speaker(puzzle.layout());
    let picture = |class, reveal, title: &str| {
        figure(
            class,
            &render::step(puzzle, before, step, step_style(options, reveal))
                .svg(title, &rows_aloud(&speaker, &before.values)),
        )
    };
    let pictures = picture("question", Reveal::Look, "The grid before this step")
        + &picture("answer", Reveal::Everything, &step.name);
    let language = if speaker.language == Language::Malay { " lang=\"ms\"" } else { "" };
    let words = format!(
        "<div class=\"question\"><p{language}>{}</p><button type=\"button\" class=\"reveal\">Show the step</button></div>\
         <div class=\"answer\"{language}><h3>{}</h3><p>{}</p></div>",
        escape(tutor::first_rung(puzzle, step, &speaker)),
        escape(&step.name),
        escape(&step.text)
    );
    section(heading, &pictures, &words)
}

fn section(heading: &str, pictures: &str, words: &str) -> String {
    format!(
        "<section><h2>{}</h2><div class=\"pictures\">{pictures}</div><div class=\"words\">{words}</div></section>\n",
        escape(heading)
    )
}

fn figure(class: &str, svg: &str) -> String {
    format!("<figure class=\"{class}\">{svg}</figure>")
}

/// A grid as a screen reader should say it.
fn rows_aloud(speaker: &Speaker, values: &[u8]) -> String {
    let name = |&digit: &u8| if digit == 0 { "blank".to_owned() } else { speaker.digit(digit) };
    values
        .chunks(speaker.layout.size)
        .enumerate()
        .map(|(row, digits)| format!("Row {}: {}.", row + 1, digits.iter().map(name).join(" ")))
        .join(" ")
}
