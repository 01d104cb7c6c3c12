//! The ways in which a lesson sets one step: worked, half done, to find, to correct and to justify.

use itertools::Itertools;

use super::stock::Moment;
use crate::jobs::explain::steps;
use crate::jobs::options::Options;
use crate::jobs::tutor;
use crate::message;
use crate::messages::Message;
use crate::present::render::{self, Reveal, Style};
use crate::present::{Figure, Picture};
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
        let style = Style { pencil_marks, ..Style::new(options, Reveal::Everything) };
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

    /// How to read the pictures.
    pub fn legend(&self) -> Option<Message> {
        let (pattern, symbols) = (&self.step.pattern, self.speaker.symbols.id());
        let parts = [
            (self.speaker.voice != Voice::Child, "legend-names"),
            (self.style.pencil_marks == Some(true), "legend-candidates"),
            (self.removes(), "legend-removed"),
            (!self.removes(), "legend-placed"),
            (self.style.panels && pattern.ordered_house.is_some(), "legend-order"),
            (pattern.reasoning.is_some(), "legend-supposed"),
            (pattern.reasoning.is_none() && !pattern.links.is_empty(), "legend-links"),
        ];
        parts.into_iter().filter(|part| part.0).map(|(_, id)| message!(id, symbols)).reduce(Message::then)
    }

    fn picture(&self, step: &Step, reveal: Reveal) -> Figure {
        Figure::new(Picture::of_step(self.puzzle, self.position, step, Style { reveal, ..self.style }))
    }

    fn told(&self, separator: &str) -> Message {
        let Words { look, why, result } = &self.words;
        let parts = [look, why, result].into_iter().filter(|part| !part.is_empty());
        Message::verbatim(parts.map(|part| capitalised(part)).join(separator))
    }

    pub fn worked(&self) -> Figure {
        self.picture(&self.step, Reveal::Everything).saying(self.told("\n"))
    }

    fn answer(&self, before: Option<Message>) -> Figure {
        let words = before.into_iter().chain([self.told(" ")]).reduce(Message::above);
        self.picture(&self.step, Reveal::Everything).saying(words)
    }

    pub fn half_done(&self) -> [Figure; 2] {
        let ask = message!(if self.removes() { "finish-removal" } else { "finish-placement" });
        // The table of pairs would give the answer away.
        let panels = self.style.panels && self.step.pattern.pairs.is_empty();
        let picture = Picture::of_step(
            self.puzzle,
            self.position,
            &self.step,
            Style { reveal: Reveal::Pattern, panels, ..self.style },
        );
        [
            Figure::new(picture).saying(Message::verbatim(capitalised(&self.words.look)).above(ask)),
            self.answer(None),
        ]
    }

    /// `is_alone` says that the technique finds no other step there.
    pub fn to_find(&self, with_hint: bool, is_alone: bool) -> [Figure; 2] {
        let hint = with_hint.then(|| {
            message!("practice-hint", look = tutor::first_rung(self.puzzle, &self.step, &self.speaker))
        });
        [
            self.picture(&self.step, Reveal::Nothing).saying(hint),
            self.answer((!is_alone).then(|| message!("practice-others"))),
        ]
    }

    /// A result with nothing to show how it was found.
    fn bare(&self) -> Step {
        Step { pattern: Pattern::default(), uses: Uses::default(), ..self.step.clone() }
    }

    fn about(&self, id: &'static str, Candidate { cell, digit }: Candidate) -> Message {
        message!(id, cell = self.speaker.cell(self.position.index(cell)), digit = self.speaker.digit(digit))
    }

    pub fn to_justify(&self) -> [Figure; 2] {
        let placed = self.step.placements.first();
        let claim = placed.map_or(message!("claim-removal"), |&placed| self.about("claim-placement", placed));
        [
            self.picture(&self.bare(), Reveal::Everything).saying(claim.above(message!("claim-is-right"))),
            self.answer(None),
        ]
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
            let question = self.about("slip-placement", slip);
            let is_child = self.speaker.voice == Voice::Child;
            let fault = self.about(if is_child { "slip-right-step" } else { "slip-placement-answer" }, slip);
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
            (
                Step { eliminations, ..self.step.clone() },
                message!("slip-removal"),
                self.about("slip-removal-answer", slip),
            )
        };
        Some([self.picture(&wrong, Reveal::Everything).saying(question), self.answer(Some(fault))])
    }
}
