//! Explanations as a PDF: several steps on a page, each picture beside its words.

use super::handout::{Block, Figure, Handout};
use super::pages;
use crate::jobs::explain::Explanation;
use crate::jobs::options::Options;
use crate::present::document::{outline, step_style};
use crate::present::render::Reveal;
use crate::present::render::pdf::Paper;
use crate::solver::exact::Solutions;

/// One file for any number of explanations, each from a new page.
pub(crate) fn pdf(explanations: &[(Explanation, Options)], paper: Paper) -> Result<Vec<u8>, String> {
    let title = match explanations {
        [(only, options)] => outline::title(only, &options.speaker(only.puzzle.layout())),
        _ => "Puzzles, step by step".into(),
    };
    let blocks = explanations.iter().flat_map(|(explanation, options)| blocks(explanation, options));
    let handout = Handout { title, blocks: blocks.collect() };
    pages::pdf(&handout, paper)
}

fn blocks(explanation: &Explanation, options: &Options) -> Vec<Block> {
    let puzzle = &explanation.puzzle;
    let speaker = options.speaker(puzzle.layout());
    let per_page = match puzzle.size() {
        ..=6 => 4,
        7..=9 => 3,
        _ => 2,
    };
    let beside = |figure| Block::Beside { figure, lines: 0, per_page };
    let grid = |values: &[u8], label: &str, words: &str| {
        beside(Figure::grid(puzzle, values, options.symbols).labelled(label).saying(words))
    };
    let grade = explanation.grade.as_ref().and_then(|grade| outline::grade(grade, &speaker));
    let mut blocks = vec![
        Block::title(outline::title(explanation, &speaker)),
        grid(puzzle.givens(), "The puzzle", &grade.unwrap_or_default()),
    ];
    for (index, (step, before)) in explanation.steps.iter().zip(explanation.positions()).enumerate() {
        let figure = Figure::step(puzzle, &before, step, step_style(options, Reveal::Everything));
        let figure = figure.labelled(format!("{}. {}", index + 1, step.name)).saying(&step.text);
        // A chain needs a larger picture to be followed.
        let per_page = if step.pattern.links.len() > 6 { 2 } else { per_page };
        blocks.push(Block::Beside { figure, lines: 0, per_page });
    }
    let verdict = outline::verdict(explanation, &speaker);
    match &explanation.solutions {
        Solutions::Several([first, second]) => {
            blocks.extend([grid(first, "One solution", &verdict), grid(second, "Another solution", "")]);
        }
        _ => blocks.extend(explanation.positions().last().map(|last| grid(&last.values, "Result", &verdict))),
    }
    blocks
}
