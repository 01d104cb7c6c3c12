//! The ways in which a lesson sets one step: worked, half done, to find, to correct and to justify.

use itertools::Itertools;

use super::sentences::sentences;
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
    speaks_of_seeing: bool,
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
            speaks_of_seeing: narrator.speaks_of_seeing(&step),
            step,
            speaker: narrator.speaker,
            style,
        }
    }

    pub fn removes(&self) -> bool {
        self.step.placements.is_empty()
    }

    /// The sentences that say how to read the pictures.
    pub fn legend(&self) -> impl Iterator<Item = Message> + use<> {
        let (pattern, symbols) = (&self.step.pattern, self.speaker.symbols.id());
        let parts = [
            (self.speaker.voice != Voice::Child, "legend-names"),
            (self.style.pencil_marks == Some(true), "legend-candidates"),
            (self.removes(), "legend-removed"),
            (!self.removes(), "legend-placed"),
            (self.style.panels && pattern.ordered_house.is_some(), "legend-order"),
            (pattern.reasoning.is_some(), "legend-supposed"),
            (pattern.reasoning.is_none() && !pattern.links.is_empty(), "legend-links"),
            (render::has_link_numbers(&self.step), "legend-numbers"),
            (self.speaks_of_seeing && self.speaker.voice != Voice::Child, "term-sees"),
        ];
        parts.into_iter().filter(|part| part.0).map(move |(_, id)| message!(id, symbols))
    }

    fn picture(&self, step: &Step, reveal: Reveal) -> Figure {
        let is_mistaken = step.placements != self.step.placements;
        self.drawn(step, Style { reveal, is_mistaken, ..self.style })
    }

    /// To a child, a shape that was given and one that was found earlier are alike.
    fn drawn(&self, step: &Step, style: Style) -> Figure {
        let filled =
            self.style.symbols.are_drawn().then(|| self.puzzle.with_givens(self.position.values.clone()));
        Figure::new(Picture::of_step(filled.as_ref().unwrap_or(self.puzzle), self.position, step, style))
    }

    fn told(&self, join: fn(Message, Message) -> Message) -> Message {
        let Words { look, why, result } = &self.words;
        let parts = [look, why, result].into_iter().filter(|part| !part.is_empty());
        parts.map(|part| Message::verbatim(capitalised(part))).reduce(join).unwrap_or(Message::verbatim(""))
    }

    fn voiced(&self, id: &str) -> Message {
        Message::verbatim(self.speaker.say(id, &[]))
    }

    pub fn worked(&self) -> Figure {
        self.picture(&self.step, Reveal::Everything).saying(self.told(Message::above))
    }

    /// The position with nothing pointed out.
    pub fn unmarked(&self) -> Figure {
        self.picture(&self.step, Reveal::Nothing)
    }

    pub fn shows_marks(&self) -> bool {
        self.style.pencil_marks == Some(true)
    }

    /// Where to look, in words and as cells.
    pub fn first_rung(&self) -> (String, Vec<usize>) {
        let house = tutor::where_to_look(self.puzzle, &self.step);
        let cells = house.map_or(vec![], |house| self.puzzle.layout().cells_of(house).to_vec());
        (capitalised(&tutor::first_rung(self.puzzle, &self.step, &self.speaker)), cells)
    }

    /// The worked step, with the picture showing no more than the words have said.
    pub fn sentence_by_sentence(&self) -> Vec<Figure> {
        let Words { look, why, result } = &self.words;
        // A first sentence that names the pattern needs it drawn; one that asks a question does not.
        let opening = if look.ends_with(['?', '？']) { Reveal::Look } else { Reveal::Pattern };
        let parts = [(look, opening), (why, Reveal::Pattern), (result, Reveal::Everything)];
        let slides = |(words, reveal): (&String, Reveal)| {
            let slide = |one| self.picture(&self.step, reveal).saying(Message::verbatim(capitalised(one)));
            sentences(words).map(slide).collect_vec()
        };
        parts.into_iter().flat_map(slides).collect()
    }

    /// A child sees the question before its answer is drawn in.
    pub fn before_and_after(&self) -> [Figure; 2] {
        let [look, why, result] = [&self.words.look, &self.words.why, &self.words.result]
            .map(|part| Message::verbatim(capitalised(part)));
        [
            self.picture(&self.step, Reveal::Look).saying(look),
            self.picture(&self.step, Reveal::Everything).saying(why.then(result)),
        ]
    }

    fn answer(&self, before: Option<Message>) -> Figure {
        let words = before.into_iter().chain([self.told(Message::then)]).reduce(Message::above);
        self.picture(&self.step, Reveal::Everything).saying(words)
    }

    pub fn half_done(&self) -> [Figure; 2] {
        let ask = self.voiced(if self.removes() { "finish-removal" } else { "finish-placement" });
        // The table of pairs would give the answer away.
        let panels = self.style.panels && self.step.pattern.pairs.is_empty();
        let picture = self.drawn(&self.step, Style { reveal: Reveal::Pattern, panels, ..self.style });
        [picture.saying(Message::verbatim(capitalised(&self.words.look)).above(ask)), self.answer(None)]
    }

    /// `is_alone` says that the technique finds no other step there.
    pub fn to_find(&self, with_hint: bool, is_alone: bool) -> [Figure; 2] {
        if self.speaker.voice == Voice::Child {
            return self.before_and_after();
        }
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

    /// Why a digit cannot stand where a friend has put it, in place of the `right` one.
    fn why_not(&self, slip: Candidate, right: Candidate) -> Message {
        let (layout, cell) = (&self.position.layout, self.position.index(slip.cell));
        let has_twin =
            |house: &&usize| layout.houses[**house].iter().any(|&at| self.position.values[at] == slip.digit);
        let twins = layout.houses_of[cell].iter().filter(has_twin).map(|&house| self.speaker.house(house));
        let why = match Some(self.speaker.list("list-in-words", twins)).filter(|houses| !houses.is_empty()) {
            Some(houses) => self.about("slip-twin", slip).with("houses", houses),
            None if slip.cell == right.cell => {
                self.about("slip-other-digit", slip).with("right", self.speaker.digit(right.digit))
            }
            None => {
                let house = layout.houses_of[cell]
                    .iter()
                    .find(|&&house| self.step.pattern.houses.contains(&layout.house(house)));
                self.about("slip-other-cell", slip)
                    .with("house", self.speaker.house(house.copied().unwrap_or_default()))
            }
        };
        Message::verbatim(capitalised(&why.in_language(self.speaker.language)))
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
            let (cell, digit) =
                (self.speaker.cell(self.position.index(slip.cell)), self.speaker.digit(slip.digit));
            let question = Message::verbatim(
                self.speaker.say("slip-placement", &[("cell", cell.into()), ("digit", digit.into())]),
            );
            (Step { placements: vec![slip], ..self.bare() }, question, self.why_not(slip, *right))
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
