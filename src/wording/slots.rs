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
use crate::puzzle::{Basis, Mark, Position, Puzzle, Sight};
use crate::wording::Voice;

/// A speaker looking at one position.
#[derive(Clone, Copy)]
pub(crate) struct Teller<'a> {
    pub speaker: Speaker<'a>,
    pub puzzle: &'a Puzzle,
    pub position: &'a Position,
}

impl Teller<'_> {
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
                args.set(
                    format!("{name}-kind"),
                    houses.first().map_or("", |&house| speaker.house_kind(house)),
                );
                (speaker.houses(houses), houses.len())
            }
            Slot::Sentences(ref phrases) => {
                (phrases.iter().map(|phrase| self.tell(phrase)).join(" "), phrases.len())
            }
            Slot::Clauses(ref phrases) => {
                (phrases.iter().map(|phrase| self.tell(phrase)).join("; "), phrases.len())
            }
            Slot::List(ref phrases) => {
                (speaker.list("list-and", phrases.iter().map(|phrase| self.tell(phrase))), phrases.len())
            }
            Slot::Fillings(ref fillings) => (self.fillings(fillings), fillings.len()),
            Slot::Pairs(a, b) => {
                let pairs = self.position.pairs(self.puzzle, [a, b]).into_iter().map(Vec::from).collect_vec();
                (self.fillings(&pairs), pairs.len())
            }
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
                    add(about("tie-marked"), meanings("list-and", &marks));
                }
            }
        }
        if !absent.is_empty() {
            add(about("tie-unmarked"), meanings("list-or", &absent));
        }
        self.speaker.list("list-and", clauses)
    }

    fn blocked(&self, name: &str, digit: u8, cells: &[usize], args: &mut FluentArgs<'static>) -> String {
        let (by, lost) = blockers::blocking(self.position, digit, cells);
        let named = |&blocker: &usize| {
            let moves = self.position.layout.peers_beyond_houses(blocker).iter();
            match moves.clone().find(|(peer, _)| cells.contains(peer)) {
                Some((_, sight)) => {
                    Phrase::new("blocker-by-move").cell("cell", blocker).key("piece", sight.piece())
                }
                None => Phrase::new("blocker").cell("cell", blocker),
            }
        };
        let names = Slot::List(by.iter().map(named).collect());
        args.set(format!("{name}-by"), self.tell(&Phrase::new("blocker").with("cell", names.clone())));
        args.set(format!("{name}-by-count"), by.len());
        args.set(format!("{name}-lost-count"), lost.len());
        let seen = cells.iter().copied().filter(|cell| !lost.contains(cell));
        let parts = [
            (by.len(), Phrase::new("blocked-by").with("by", names).cells("cells", seen)),
            (lost.len(), Phrase::new("blocked-earlier").cells("cells", lost)),
        ];
        parts
            .into_iter()
            .filter(|&(count, _)| count > 0)
            .map(|(_, phrase)| self.tell(&phrase.digit("digit", digit)))
            .join(" ")
    }

    fn excluded(&self, cell: usize, digits: Digits) -> String {
        let Exclusion { houses, peers, lost } = blockers::excluding(self.position, cell, digits);
        let clause = |&(house, share): &(usize, Digits)| {
            self.tell(&Phrase::new("house-holds").house("house", house).digits("digits", share))
        };
        let by_move = |&(peer, sight): &(usize, Sight)| {
            let phrase = Phrase::new("move-holds").cell("peer", peer).key("piece", sight.piece());
            self.tell(&phrase.digit("digit", self.position.values[peer]))
        };
        let mut sentences = vec![];
        if lost != digits {
            let joint = if self.speaker.voice == Voice::Child { ". " } else { "; " };
            let clauses = houses.iter().map(clause).chain(peers.iter().map(by_move)).join(joint);
            sentences.push(self.speaker.say("sentence", &[("clause", clauses.into())]));
        }
        if lost.any() {
            sentences
                .push(self.tell(&Phrase::new("excluded-earlier").digits("digits", lost).cell("cell", cell)));
        }
        sentences.join(" ")
    }
}
