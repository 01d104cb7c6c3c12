//! The ways in which a lesson sets one step: worked, half done, to find, to correct and to justify.

use itertools::Itertools;

use super::handout::Figure;
use super::rules::noun;
use super::stock::Moment;
use crate::jobs::explain::steps;
use crate::jobs::options::Options;
use crate::jobs::tutor;
use crate::present::document::step_style;
use crate::present::render::{self, Reveal, Style};
use crate::proof::{Pattern, Step, Uses};
use crate::puzzle::{Candidate, Position, Puzzle};
use crate::solver::exact;
use crate::wording::Voice;
use crate::wording::{Speaker, Words, capitalised};

pub(super) struct Task<'a> {
    puzzle: &'a Puzzle,
    position: &'a Position,
    step: Step,
    words: Words,
    speaker: Speaker<'a>,
    style: Style,
}

impl<'a> Task<'a> {
    pub fn new(Moment { puzzle, position, deduction }: &'a Moment, options: &Options) -> Self {
        let mut narrator = options.narrator(puzzle);
        let step = steps::finish(puzzle, position, deduction.clone(), &mut narrator);
        let pencil_marks = Some(render::needs_pencil_marks(puzzle, position, &step));
        let style = Style { pencil_marks, ..step_style(options, Reveal::Everything) };
        Self {
            puzzle,
            position,
            words: narrator.words(position, &step),
            step,
            speaker: narrator.speaker,
            style,
        }
    }

    pub fn removes(&self) -> bool {
        self.step.placements.is_empty()
    }

    pub fn has_pencil_marks(&self) -> bool {
        self.style.pencil_marks == Some(true)
    }

    pub fn has_hasse_diagram(&self) -> bool {
        self.style.panels && self.step.pattern.ordered_house.is_some()
    }

    pub fn supposes(&self) -> bool {
        self.step.pattern.reasoning.is_some()
    }

    pub fn has_links(&self) -> bool {
        !self.step.pattern.links.is_empty()
    }

    fn picture(&self, step: &Step, reveal: Reveal) -> Figure {
        Figure::step(self.puzzle, self.position, step, Style { reveal, ..self.style })
    }

    fn told(&self, separator: &str) -> String {
        let Words { look, why, result } = &self.words;
        [look, why, result]
            .into_iter()
            .filter(|part| !part.is_empty())
            .map(|part| capitalised(part))
            .join(separator)
    }

    pub fn worked(&self) -> Figure {
        self.picture(&self.step, Reveal::Everything).saying(self.told("\n"))
    }

    pub fn answer(&self) -> Figure {
        self.picture(&self.step, Reveal::Everything).saying(self.told(" "))
    }

    pub fn half_done(&self) -> Figure {
        let ask = match self.removes() {
            true => "What can be crossed out? Finish the step.".to_owned(),
            false if self.words.look.ends_with('?') => "Finish the step.".to_owned(),
            false => format!("Which {} goes where? Finish the step.", noun(self.speaker.symbols)),
        };
        // The table of pairs would give the answer away.
        let style =
            Style { reveal: Reveal::Pattern, panels: self.step.pattern.pairs.is_empty(), ..self.style };
        Figure::step(self.puzzle, self.position, &self.step, style)
            .saying(format!("{}\n{ask}", capitalised(&self.words.look)))
    }

    pub fn to_find(&self, with_hint: bool) -> Figure {
        if !with_hint {
            return self.picture(&self.step, Reveal::Nothing);
        }
        let hint = tutor::first_rung(self.puzzle, &self.step, &self.speaker);
        self.picture(&self.step, Reveal::Nothing).saying(format!("Hint: {hint}"))
    }

    /// A result with nothing to show how it was found.
    fn bare(&self) -> Step {
        Step { pattern: Pattern::default(), uses: Uses::default(), ..self.step.clone() }
    }

    pub fn to_justify(&self) -> Figure {
        let claim = capitalised(&self.words.result);
        let claim = claim.strip_prefix("So ").map_or(claim.clone(), capitalised);
        let ask = format!("A friend says: “{claim}”\nYour friend is right. How do you know?");
        self.picture(&self.bare(), Reveal::Everything).saying(ask)
    }

    /// The step gone wrong, and its correction. The solution proves that it is wrong.
    pub fn mistake(&self) -> Option<[Figure; 2]> {
        let solutions = exact::solve(self.puzzle);
        let (solution, layout) = (solutions.unique()?, &self.position.layout);
        let open = (0..solution.len()).filter(|&cell| self.position.values[cell] == 0);
        let at = |cell: usize, digit: u8| Candidate { cell: layout.cell(cell), digit };
        let (wrong, question, fault) = if let Some(right) = self.step.placements.first() {
            let own = self.position.index(right.cell);
            let house = self.step.pattern.houses.first().filter(|_| !self.step.uses.places.is_empty());
            let elsewhere = house.map_or(&[][..], |&house| layout.cells_of(house)).iter().copied();
            let elsewhere = elsewhere.filter(|&cell| cell != own && self.position.values[cell] == 0);
            // The likeliest slip is one that no filled cell rules out.
            let slip = match elsewhere.min_by_key(|&cell| !self.position.candidates[cell].has(right.digit)) {
                Some(cell) => at(cell, right.digit),
                None => at(own, right.digit % layout.size as u8 + 1),
            };
            let (digit, cell) =
                (self.speaker.digit(slip.digit), self.speaker.cell(self.position.index(slip.cell)));
            let question = format!("A friend has put {digit} in {cell}. Why is that wrong? Put it right.");
            let fault = match self.speaker.voice {
                Voice::Child => "This is the right step.".to_owned(),
                _ => format!("{cell} cannot be {digit}. This is the right step."),
            };
            (Step { placements: vec![slip], ..self.bare() }, question, fault)
        } else {
            let gone = self.step.eliminations.first()?;
            let homes = open.filter(|&cell| solution[cell] == gone.digit);
            let Pattern { causes, accents, .. } = &self.step.pattern;
            // A cross is hard to see under a ring.
            let plainest = |slip: &Candidate| {
                (causes.contains(slip) || accents.contains(slip), slip.cell.distance(gone.cell))
            };
            let slip = homes.map(|cell| at(cell, gone.digit)).min_by_key(plainest)?;
            let eliminations = self.step.eliminations.iter().copied().chain([slip]).sorted().collect();
            let question = "A friend has found the pattern, but crossed out one candidate too many. \
                Circle it. Why does the pattern not rule it out?";
            let fault = format!(
                "The {} in {} must stay: the pattern does not rule it out, and it is that cell's answer.",
                self.speaker.digit(slip.digit),
                slip.cell
            );
            (Step { eliminations, ..self.step.clone() }, question.to_owned(), fault)
        };
        let answer = self.answer().saying(format!("{fault}\n{}", self.told(" ")));
        Some([self.picture(&wrong, Reveal::Everything).saying(question), answer])
    }
}
