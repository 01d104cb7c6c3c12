//! A solve as plain text.

use itertools::Itertools;

use super::{Passage, Shown, Walkthrough};
use crate::present::render::Reveal;
use crate::present::render::terminal::{self, Terminal};
use crate::proof::Step;
use crate::solver::exact::Solutions;
use crate::techniques::{Family, catalogue};
use crate::wording::{Speaker, Voice};

impl Walkthrough {
    /// The puzzle, the steps and the result. A child's words need their pictures, and a step that is
    /// picked out needs its position, so those always have them.
    pub fn text(&self, terminal: Terminal) -> String {
        self.written(terminal, self.options.voice == Voice::Child || self.shown != Shown::Everything)
    }

    /// The same, with a picture under every step.
    pub fn text_with_pictures(&self, terminal: Terminal) -> String {
        self.written(terminal, true)
    }

    fn written(&self, terminal: Terminal, with_pictures: bool) -> String {
        let (puzzle, steps) = (&self.explanation.puzzle, &self.explanation.steps);
        let paragraph = |text: &str| terminal.paragraph("", text);
        let is_step = |passage: &Passage| matches!(passage, Passage::Step { .. });
        let (mut parts, mut legend) = (vec![], Some(paragraph(&terminal::legend(puzzle, self.language()))));
        for group in self.passages().chunk_by(|a, b| !with_pictures && is_step(a) && is_step(b)) {
            match &group[0] {
                Passage::Opening => {
                    parts.extend(self.headline().iter().map(|line| paragraph(line)));
                    parts.push(self.grid(puzzle.givens()).text(terminal));
                    parts.extend(self.rules().as_deref().map(paragraph));
                }
                Passage::Run(run) => parts.push(paragraph(&self.in_brief(run))),
                Passage::Step { number, step, before } if with_pictures => {
                    let words = terminal.paragraph(&format!("{number}. "), &titled(step, &self.speaker()));
                    parts.extend(legend.take());
                    parts.push(words + &self.picture(before, step, Reveal::Everything).text(terminal));
                }
                Passage::Step { .. } => parts.push(self.listed(group, terminal)),
                Passage::Ending => {
                    parts.push(paragraph(&self.conclusion()));
                    if matches!(self.explanation.solutions, Solutions::Several(_))
                        || steps.iter().any(|step| !step.placements.is_empty())
                    {
                        parts.extend(
                            self.last_grids().iter().map(|(_, digits)| self.grid(digits).text(terminal)),
                        );
                    }
                }
            }
        }
        parts.join("\n")
    }

    /// Steps without pictures. An expert reads a run of singles on one line.
    fn listed(&self, passages: &[Passage], terminal: Terminal) -> String {
        let (speaker, width) = (self.speaker(), self.explanation.steps.len().to_string().len());
        let singles = catalogue::entries()
            .into_iter()
            .map(|entry| entry.technique)
            .filter(|one| one.family == Family::Singles);
        let singles = singles.map(|one| one.id).filter(|_| speaker.voice == Voice::Expert).collect_vec();
        let steps = passages.iter().filter_map(|passage| match passage {
            &Passage::Step { number, step, .. } => Some((number, step)),
            _ => None,
        });
        let paragraph = |run: &[(usize, &Step)]| {
            let text = if let [(_, step)] = run {
                titled(step, &speaker)
            } else {
                let placed = run.iter().flat_map(|(_, step)| &step.placements);
                let mut placed =
                    placed.map(|placed| format!("{}={}", placed.cell, speaker.digit(placed.digit)));
                speaker.say("run-of-singles", &[("placements", placed.join(", ").into())])
            };
            terminal.paragraph(&format!("{:>width$}. ", run[0].0), &text)
        };
        let is_single = |step: &Step| singles.contains(&step.technique);
        steps
            .collect_vec()
            .chunk_by(|a, b| a.0 + 1 == b.0 && is_single(a.1) && is_single(b.1))
            .map(paragraph)
            .collect()
    }
}

/// A step's text, with its name in front where the text does not have it and the reader wants it.
pub(crate) fn titled(step: &Step, speaker: &Speaker) -> String {
    if speaker.voice == Voice::Beginner { speaker.named(&step.name, &step.text) } else { step.text.clone() }
}
