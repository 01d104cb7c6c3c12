//! Fills the slots of a message from a phrase.
//!
//! A slot `x` also gives `x-count`, its number of items. A house gives `x-kind`. Blocked cells give
//! `x-by` and `x-by-count` for the blocking digits' cells, and `x-lost-count` for the rest.

use fluent_bundle::FluentArgs;
use itertools::Itertools;

use super::Speaker;
use crate::proof::blockers::{self, Exclusion};
use crate::proof::{Phrase, Slot};
use crate::puzzle::digits::Digits;
use crate::puzzle::{Basis, Candidate, Mark, Position, Puzzle, Sight};
use crate::wording::Voice;

/// A speaker looking at one position.
#[derive(Clone, Copy)]
pub(crate) struct Teller<'a> {
    pub speaker: Speaker<'a>,
    pub puzzle: &'a Puzzle,
    pub position: &'a Position,
    /// What the step that is being told removes.
    pub removed: &'a [Candidate],
}

impl<'a> Teller<'a> {
    pub fn new(speaker: Speaker<'a>, puzzle: &'a Puzzle, position: &'a Position) -> Self {
        Self { speaker, puzzle, position, removed: &[] }
    }

    /// Sentences on lines of their own. An expert's are notation, and stay on one.
    pub fn lines(&self, sentences: impl IntoIterator<Item = String>) -> String {
        let mut sentences = sentences.into_iter();
        if self.speaker.voice == Voice::Expert {
            sentences.join(", ")
        } else {
            format!("\n{}\n", sentences.join("\n"))
        }
    }

    /// The digits that the step removes from a cell.
    pub fn lost(&self, cell: usize) -> Digits {
        self.removed
            .iter()
            .filter(|gone| self.position.index(gone.cell) == cell)
            .map(|gone| gone.digit)
            .collect()
    }

    pub fn tell(&self, phrase: &Phrase) -> String {
        self.speaker.format(phrase.key, &self.args(phrase))
    }

    pub fn args(&self, phrase: &Phrase) -> FluentArgs<'static> {
        let mut args = self.speaker.args();
        for (name, slot) in &phrase.slots {
            self.fill(name, slot, &mut args);
        }
        args
    }

    pub fn fill(&self, name: &'static str, slot: &Slot, args: &mut FluentArgs<'static>) {
        let speaker = &self.speaker;
        let (text, count) = match *slot {
            Slot::Number(number) => return args.set(name, number),
            Slot::Key(key) => return args.set(name, key),
            Slot::Digits(digits) => (speaker.digits("list-and", digits), digits.size()),
            Slot::Choice(digits) => (speaker.digits("list-or", digits), digits.size()),
            Slot::Options(cell) => {
                return self.fill(name, &Slot::Choice(self.position.candidates[cell]), args);
            }
            Slot::Cells(ref cells) | Slot::Path(ref cells) => (speaker.cells(cells), cells.len()),
            Slot::Houses(ref houses) => {
                let kind = |&house| speaker.say("house-kind", &[("kind", speaker.house_kind(house).into())]);
                args.set(format!("{name}-kind"), houses.first().map(kind).unwrap_or_default());
                (speaker.houses(houses), houses.len())
            }
            Slot::Sentences(ref phrases) => {
                (phrases.iter().map(|phrase| self.tell(phrase)).join(" "), phrases.len())
            }
            Slot::Lines(ref phrases) => {
                (self.lines(phrases.iter().map(|phrase| self.tell(phrase))), phrases.len())
            }
            Slot::Partnerless(a, b) => {
                ([[a, b], [b, a]].into_iter().filter_map(|cells| self.partnerless(cells)).join(" "), 1)
            }
            Slot::Clauses(ref phrases) => (
                phrases
                    .iter()
                    .map(|phrase| self.tell(phrase))
                    .join(&speaker.notation_joint("between-clauses")),
                phrases.len(),
            ),
            Slot::List(ref phrases) => {
                (speaker.list("list-and", phrases.iter().map(|phrase| self.tell(phrase))), phrases.len())
            }
            Slot::Statements(ref phrases) => (
                speaker.list("list-of-clauses", phrases.iter().map(|phrase| self.tell(phrase))),
                phrases.len(),
            ),
            Slot::Fillings(ref fillings) => (self.fillings(fillings), fillings.len()),
            Slot::Pairs(a, b) => {
                let pairs = self.position.pairs(self.puzzle, [a, b]).into_iter().map(Vec::from).collect_vec();
                (self.fillings(&pairs), pairs.len())
            }
            Slot::Arithmetic(ref numbers) => (self.arithmetic(numbers), numbers.len()),
            Slot::Addends(ref terms) => (self.addends(terms), terms.len()),
            Slot::Combinations(ref sets, are_runs) => (self.combinations(sets, are_runs), sets.len()),
            Slot::Clue(index) => (self.clue(index), 1),
            Slot::Forced(ref cells, among) => (self.forced(cells, among), 1),
            Slot::Ways(ref rule) => (self.ways(rule), 1),
            Slot::Tie(a, b) => (self.tie(a, b), 1),
            Slot::Blocked(digit, ref cells) => (self.blocked(name, digit, cells, args), cells.len()),
            Slot::Excluded(cell, digits) => (self.excluded(cell, digits), digits.size()),
        };
        if let Slot::Path(cells) = slot {
            for (suffix, joint) in [("rising", " < "), ("falling", " > ")] {
                args.set(
                    format!("{name}-{suffix}"),
                    cells.iter().map(|&cell| speaker.layout.cell(cell)).join(joint),
                );
            }
        }
        args.set(format!("{name}-count"), count);
        args.set(name, text);
    }

    fn fillings(&self, fillings: &[Vec<u8>]) -> String {
        let one = |filling: &Vec<u8>| filling.iter().map(|&digit| self.speaker.digit(digit)).join("-");
        self.speaker.list("list-or", fillings.iter().map(one))
    }

    /// Why the first cell loses what it does: by what those digits would need, or by what the other
    /// cell has, whichever is less to read.
    fn partnerless(&self, [cell, other]: [usize; 2]) -> Option<String> {
        let (position, lost) = (self.position, Some(self.lost(cell)).filter(|lost| lost.any())?);
        let pairs =
            position.pairs_among(self.puzzle, [cell, other], [lost, Digits::up_to(position.layout.size)]);
        let (needed, options): (Digits, _) =
            (pairs.iter().map(|pair| pair[1]).collect(), position.candidates[other]);
        let is_drawn = self
            .puzzle
            .relations_between(cell, other)
            .any(|relation| matches!(relation.basis, Basis::Marked { .. }));
        let key = match is_drawn {
            false => "partnerless-unmarked",
            true if needed.size() < options.size() => "partnerless-needs",
            true => "partnerless-leaves",
        };
        let left = position.pairs(self.puzzle, [cell, other]).iter().map(|pair| pair[0]).collect();
        let phrase = Phrase::new(key)
            .cell("cell", cell)
            .cell("other", other)
            .choice("lost", lost)
            .choice("left", left);
        Some(self.tell(&phrase.choice("needed", needed).choice("options", options)))
    }

    /// The sentence that recalls removals, and names their steps if the reader has seen them.
    fn recalled(&self, key: &'static str, cells: &[usize], digits: Digits) -> String {
        let steps = self.position.removers(|cell, digit| cells.contains(&cell) && digits.has(digit));
        let mut args =
            self.args(&Phrase::new(key).cells("cells", cells.iter().copied()).digits("digits", digits));
        self.number_steps(&steps, &mut args);
        self.speaker.format(key, &args)
    }

    pub fn number_steps(&self, steps: &[usize], args: &mut FluentArgs) {
        args.set("steps", self.speaker.list("list-and", steps.iter().map(usize::to_string)));
        args.set("steps-count", steps.len());
    }

    /// A clause that says what the marks between two cells mean.
    pub fn tie(&self, a: usize, b: usize) -> String {
        let (mut order, mut marks, mut absent) = (None, vec![], vec![]);
        for relation in self.puzzle.relations_between(a, b) {
            match &relation.basis {
                Basis::Marked { mark: Mark::Greater, .. } => order = Some(relation.cells),
                Basis::Marked { mark, .. } => marks.push(*mark),
                Basis::Unmarked(marks) => absent.extend(marks),
            }
        }
        let [a, b] = order.unwrap_or([a, b]);
        let about = |key| Phrase::new(key).cell("a", a).cell("b", b);
        let meaning = |mark: Mark| {
            let (kind, value) = mark.parts();
            self.speaker.say(&format!("mark-{kind}"), &[("value", value.unwrap_or_default().into())])
        };
        let meanings = |conjunction, marks: &[Mark]| {
            self.speaker.list(conjunction, marks.iter().map(|&mark| meaning(mark)))
        };
        let mut clauses = vec![];
        let mut add = |phrase: Phrase, meanings: String| {
            let mut args = self.args(&phrase);
            args.set("meanings", meanings);
            clauses.push(self.speaker.format(phrase.key, &args));
        };
        match (order, &marks[..]) {
            (Some(_), &[Mark::Difference(value)]) => {
                add(about("tie-directed").number("value", value.into()), String::new())
            }
            _ => {
                if order.is_some() {
                    add(about("tie-greater"), String::new());
                }
                if !marks.is_empty() {
                    add(about("tie-marked"), meanings("list-of-clauses", &marks));
                }
            }
        }
        if !absent.is_empty() {
            add(about("tie-unmarked"), meanings("list-or", &absent));
        }
        self.speaker.list("list-of-clauses", clauses)
    }

    fn blocked(&self, name: &str, digit: u8, cells: &[usize], args: &mut FluentArgs<'static>) -> String {
        let (by, lost) = blockers::blocking(self.position, digit, cells);
        let named = |&blocker: &usize| {
            let moves = self.position.layout.peers_beyond_houses(blocker).iter();
            match moves.clone().find(|(peer, _)| cells.contains(peer)) {
                Some((_, sight)) => {
                    Phrase::new("blocker-by-move").cell("cell", blocker).key("piece", sight.key())
                }
                None => Phrase::new("blocker").cell("cell", blocker),
            }
        };
        let names = Slot::List(by.iter().map(named).collect());
        args.set(format!("{name}-by"), self.tell(&Phrase::new("blocker").with("cell", names.clone())));
        args.set(format!("{name}-by-count"), by.len());
        args.set(format!("{name}-lost-count"), lost.len());
        let seen = cells.iter().copied().filter(|cell| !lost.contains(cell));
        let phrase = Phrase::new("blocked-by").with("by", names).cells("cells", seen).digit("digit", digit);
        let parts = [
            (!by.is_empty()).then(|| self.tell(&phrase)),
            (!lost.is_empty()).then(|| self.recalled("blocked-earlier", &lost, Digits::only(digit))),
        ];
        parts.into_iter().flatten().join(" ")
    }

    fn excluded(&self, cell: usize, digits: Digits) -> String {
        let Exclusion { houses, peers, lost } = blockers::excluding(self.position, cell, digits);
        let clause = |&(house, share): &(usize, Digits)| {
            self.tell(&Phrase::new("house-holds").house("house", house).digits("digits", share))
        };
        let by_move = |&(peer, sight): &(usize, Sight)| {
            let phrase = Phrase::new("move-holds").cell("peer", peer).key("piece", sight.key());
            self.tell(&phrase.digit("digit", self.position.values[peer]))
        };
        let mut sentences = vec![];
        if lost != digits {
            let joint =
                if self.speaker.voice == Voice::Child { "between-sentences" } else { "between-clauses" };
            let clauses =
                houses.iter().map(clause).chain(peers.iter().map(by_move)).join(&self.speaker.joint(joint));
            sentences.push(self.speaker.say("sentence", &[("clause", clauses.into())]));
        }
        if lost.any() {
            sentences.push(self.recalled("excluded-earlier", &[cell], lost));
        }
        sentences.join(" ")
    }
}
