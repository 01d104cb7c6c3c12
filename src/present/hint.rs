//! A hint with its pictures, which show no more than its words say.

use itertools::Itertools;

use super::Picture;
use super::render::terminal::{self, Terminal};
use super::render::{Reveal, Style};
use super::walkthrough::titled;
use crate::jobs::options::Options;
use crate::jobs::tutor::{Depth, Hint, HintKind};
use crate::message;
use crate::proof::Step;
use crate::puzzle::symbols::Symbols;
use crate::puzzle::{Candidate, Position, Puzzle};
use crate::wording::Voice;

/// In each of these, `puzzle` and `options` are those that the hint was asked for with.
impl Hint {
    /// At the fourth rung, a picture of each step. Below it, one of where to look, if there is a step.
    /// A child's mistake that comes without steps has one picture, which points at it.
    pub fn pictures(&self, puzzle: &Puzzle, options: &Options) -> Vec<Picture> {
        let Some(proof) = &self.proof else { return vec![] };
        if self.steps().is_empty() && self.kind == Some(HintKind::Mistake) {
            return Vec::from_iter(self.mistakes_for_child(puzzle, options));
        }
        let mut position = Position::start(&proof.puzzle);
        if self.depth == Depth::Reason {
            let picture = |step: &Step| {
                let picture =
                    Picture::of_step(puzzle, &position, step, Style::new(options, Reveal::Everything));
                if !proof.alternatives {
                    position.apply(&step.placements, &step.eliminations);
                }
                picture
            };
            return proof.steps.iter().map(picture).collect();
        }
        let Some(mut step) = proof.steps.first().cloned() else { return vec![] };
        if step.pattern.houses.is_empty() && self.depth < Depth::Pattern {
            step.pattern.houses.extend(self.house);
        }
        // The lines of sight of a single leave only its answer open.
        let shows_pattern = self.depth == Depth::Pattern && step.pattern.blockers.is_empty();
        let style = Style::new(options, if shows_pattern { Reveal::Pattern } else { Reveal::Look });
        vec![Picture::of_step(puzzle, &position, &step, style).spoken(&self.text, "")]
    }

    /// The first of those pictures, or else one of the grid as it stands.
    pub fn picture(&self, puzzle: &Puzzle, options: &Options) -> Picture {
        let now = self.proof.as_ref().map_or(puzzle, |proof| &proof.puzzle);
        let grid = || Picture::grid(puzzle, now.givens(), Style::new(options, Reveal::Nothing));
        self.pictures(puzzle, options)
            .into_iter()
            .next()
            .unwrap_or_else(grid)
            .spoken(message!("hint-title").in_language(options.language), &self.text)
    }

    /// The words and the pictures, in characters.
    pub fn to_text(&self, puzzle: &Puzzle, options: &Options, terminal: Terminal) -> String {
        let speaker = options.speaker(puzzle.layout());
        let paragraph = |text: &str| terminal.paragraph("", text);
        if self.proof.as_ref().is_some_and(|proof| proof.alternatives) {
            let line = |step: &Step| {
                let mut text = titled(step, &speaker);
                if step.finishes == Some(true) {
                    text = format!("{} {text}", message!("hint-finishes").in_language(options.language));
                }
                terminal.paragraph(&format!("{:>5}  ", step.rating.to_string()), &text)
            };
            return paragraph(&self.text) + &self.steps().iter().map(line).join("");
        }
        let pictures =
            self.pictures(puzzle, options).iter().map(|picture| picture.text(terminal)).collect_vec();
        if self.steps().is_empty() {
            return [self.text.lines().map(paragraph).collect()].into_iter().chain(pictures).join("\n");
        }
        // One step may name another by its number.
        let label =
            |number: usize| if self.steps().len() > 1 { format!("{number}. ") } else { String::new() };
        let steps = (1..).zip(self.steps()).zip(pictures).map(|((number, step), picture)| {
            terminal.paragraph(&label(number), &titled(step, &speaker)) + &picture
        });
        let [opening, closing] = self.frame().map(|line| line.map(paragraph));
        opening
            .into_iter()
            .chain(self.mistakes_for_child(puzzle, options).map(|picture| picture.text(terminal)))
            .chain(steps)
            .chain(closing)
            .chain([paragraph(&terminal::legend(puzzle, options.language))])
            .join("\n")
    }

    /// A child's words name no cell, so this picture must.
    fn mistakes_for_child(&self, puzzle: &Puzzle, options: &Options) -> Option<Picture> {
        let proof =
            self.proof.as_ref().filter(|_| options.voice == Voice::Child && !self.mistakes.is_empty())?;
        // A true digit that was rubbed out is not given away.
        let (rubbed_out, wrong): (Vec<Candidate>, _) = self.mistakes.iter().partition(|one| {
            proof.solution.chars().nth(one.cell.index(puzzle.size()))
                == Some(Symbols::Digits.character(one.digit))
        });
        let cells = rubbed_out.iter().map(|one| one.cell).collect();
        let style = Style { is_mistaken: true, ..Style::new(options, Reveal::Everything) };
        let picture = Picture::pointing(puzzle, &Position::start(&proof.puzzle), wrong, cells, style);
        Some(picture.spoken(self.text.lines().next().unwrap_or_default(), ""))
    }

    /// A mistake's text has a line of its own before the steps, and may have one after.
    fn frame(&self) -> [Option<&str>; 2] {
        let mut lines = self.text.lines().filter(|_| self.kind == Some(HintKind::Mistake));
        let said = self.steps().last().and_then(|last| last.text.lines().next_back()).unwrap_or_default();
        [lines.next(), lines.next_back().filter(|line| !line.ends_with(said))]
    }
}
