//! Solves as handouts: one step under another for Markdown, and several to a page for paper.

use super::{Passage, Walkthrough, heading};
use crate::message;
use crate::messages::Message;
use crate::present::Picture;
use crate::present::handout::{Block, Handout, Part, Plate};
use crate::present::render::{Reveal, terminal};

/// `is_text` says that the pictures will be drawn in characters, which need a legend.
pub(crate) fn in_flow(solves: &[Walkthrough], is_text: bool) -> Handout {
    let alone = |picture: Picture| Block::Sheet { plates: vec![Plate::bare(picture)], per_page: 1 };
    gathered(solves, |solve, passage| {
        let puzzle = &solve.explanation.puzzle;
        match passage {
            Passage::Opening => {
                let legend = (is_text && !solve.explanation.steps.is_empty())
                    .then(|| terminal::legend(puzzle, solve.language()));
                let grid = alone(solve.grid(puzzle.givens()).spoken(solve.said(message!("the-puzzle")), ""));
                let below = solve.rules().into_iter().chain(legend).map(Block::Paragraph);
                solve.headline().into_iter().map(Block::Paragraph).chain([grid]).chain(below).collect()
            }
            Passage::Step { number, step, before } => vec![
                Block::Heading(heading(number, step)),
                Block::Paragraph(step.text.clone()),
                alone(solve.picture(&before, step, Reveal::Everything)),
            ],
            Passage::Run(run) => vec![Block::Paragraph(solve.in_brief(&run))],
            Passage::Ending => {
                let grids = solve
                    .last_grids()
                    .into_iter()
                    .map(|(name, digits)| alone(solve.grid(&digits).spoken(solve.said(name), "")));
                [Block::Heading(solve.said(message!("solve-result"))), Block::Paragraph(solve.conclusion())]
                    .into_iter()
                    .chain(grids)
                    .collect()
            }
        }
    })
}

/// Each picture stands beside its words.
#[cfg(feature = "pdf")]
pub(crate) fn on_paper(solves: &[Walkthrough]) -> Handout {
    use itertools::Itertools;

    gathered(solves, |solve, passage| {
        let puzzle = &solve.explanation.puzzle;
        let per_page = match (&passage, puzzle.size()) {
            // A key move or a chain needs a larger picture to be followed.
            (Passage::Step { step, .. }, _) if step.key || step.pattern.links.len() > 6 => 2,
            (_, ..=6) => 4,
            (_, 7..=9) => 3,
            _ => 2,
        };
        let plates = match passage {
            Passage::Opening => {
                let words = solve.headline().into_iter().chain(solve.rules()).join("\n");
                vec![Plate::new(solve.grid(puzzle.givens()), solve.said(message!("the-puzzle")), words)]
            }
            Passage::Step { number, step, before } => {
                vec![Plate::new(
                    solve.picture(&before, step, Reveal::Everything),
                    heading(number, step),
                    step.text.clone(),
                )]
            }
            Passage::Run(run) => return vec![Block::Paragraph(solve.in_brief(&run))],
            Passage::Ending => {
                let grids = solve.last_grids().into_iter().zip([solve.conclusion(), String::new()]);
                grids
                    .map(|((name, digits), words)| Plate::new(solve.grid(&digits), solve.said(name), words))
                    .collect()
            }
        };
        plates.into_iter().map(|plate| Block::Beside { plate: plate.into(), lines: 0, per_page }).collect()
    })
}

/// Each solve starts with its title.
fn gathered(solves: &[Walkthrough], blocks_of: impl Fn(&Walkthrough, Passage) -> Vec<Block>) -> Handout {
    let part = |solve: &Walkthrough| Part {
        blocks: solve.passages().into_iter().flat_map(|passage| blocks_of(solve, passage)).collect(),
        ..Part::new(&Message::verbatim(solve.title()), solve.language())
    };
    let title = if let [only] = solves { Message::verbatim(only.title()) } else { message!("title-several") };
    let language = solves.first().map(Walkthrough::language).unwrap_or_default();
    Handout::new(&title, language, solves.iter().map(part).collect())
}
