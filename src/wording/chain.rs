//! A chain of links in words, and in Eureka notation.

use itertools::Itertools;

use super::slots::Teller;
use crate::proof::{Link, Phrase, Slot};
use crate::puzzle::Candidate;
use crate::puzzle::digits::Digits;
use crate::wording::Voice;

impl Teller<'_> {
    fn parts(&self, node: &[Candidate]) -> (Vec<usize>, Digits) {
        let cells = node.iter().map(|candidate| self.position.index(candidate.cell)).unique().collect();
        (cells, node.iter().map(|candidate| candidate.digit).collect())
    }

    /// A clause that says a node is true, or false.
    pub fn node(&self, node: &[Candidate], holds: bool) -> Phrase {
        let (cells, digits) = self.parts(node);
        Phrase::new(if holds { "node-true" } else { "node-false" })
            .cells("cells", cells)
            .choice("digits", digits)
    }

    /// The chain, from "if its first node is false" to its last node.
    pub fn chain(&self, links: &[Link]) -> String {
        if self.speaker.voice == Voice::Expert {
            return self.eureka(links);
        }
        // The link that closes a loop adds nothing to the argument.
        let links = &links[..links.iter().rposition(|link| link.strong).map_or(0, |last| last + 1)];
        let sentence = |(index, link): (usize, &Link)| {
            let key = match (index, link.strong) {
                (0, true) => "chain-start",
                (_, true) => "chain-strong",
                (_, false) => "chain-weak",
            };
            let clause = |node, holds| Slot::Clauses(vec![self.node(node, holds)]);
            let phrase = Phrase::new(key)
                .with("from", clause(&link.from, !link.strong))
                .with("to", clause(&link.to, link.strong));
            self.tell(&phrase.with("because", Slot::Clauses(Vec::from_iter(self.ground(link)))))
        };
        // A weak link shares its line with the strong one that it leads to.
        let lines = links.iter().enumerate().chunk_by(|(index, link)| index + usize::from(!link.strong));
        let count = links.iter().filter(|link| link.strong).count();
        self.lines(lines.into_iter().enumerate().map(|(index, (_, line))| {
            let number =
                self.tell(&Phrase::new("link-number").number("numbered", Link::number(index, count)));
            format!("{number} {}", line.map(sentence).join(" "))
        }))
    }

    /// Why a link holds, where that is not plain.
    fn ground(&self, link: &Link) -> Option<Phrase> {
        let layout = self.speaker.layout;
        let ((from, from_digits), (to, to_digits)) = (self.parts(&link.from), self.parts(&link.to));
        if !link.strong {
            let is_plain = from == to || (from_digits == to_digits && layout.sees(from[0], to[0]));
            return (!is_plain).then(|| Phrase::new("link-mark").with("tie", Slot::Tie(from[0], to[0])));
        }
        if from == to && from.len() == 1 {
            return Some(Phrase::new("link-cell"));
        }
        let holds_just_these = |&&house: &&usize| {
            let places = layout.houses[house]
                .iter()
                .filter(|&&cell| (self.position.candidates[cell] & to_digits).any());
            from_digits == to_digits
                && places.into_iter().all(|cell| from.contains(cell) || to.contains(cell))
        };
        Some(match layout.houses_of[to[0]].iter().find(holds_just_these) {
            Some(&house) => Phrase::new("link-house").house("house", house).digits("digit", to_digits),
            None => Phrase::new("link-set"),
        })
    }

    /// Cells as `r1c2`, as `r1c23` or `r12c3` where they share a line, or else row by row.
    fn compact(&self, cells: &[usize]) -> String {
        let cells = cells.iter().map(|&cell| self.speaker.layout.cell(cell)).sorted().collect_vec();
        if self.speaker.layout.size > 9 {
            return cells.iter().join(",");
        }
        if let Ok(column) = cells.iter().map(|cell| cell.column()).all_equal_value() {
            return format!("r{}c{column}", cells.iter().map(|cell| cell.row()).format(""));
        }
        let rows = cells.iter().chunk_by(|cell| cell.row());
        rows.into_iter()
            .map(|(row, cells)| format!("r{row}c{}", cells.map(|cell| cell.column()).format("")))
            .join(",")
    }

    /// Each strong link in turn: `(1)r1c1=(1)r1c5`, `(1=2)r3c4`, or for a set `(6=294)r7c167`.
    fn eureka(&self, links: &[Link]) -> String {
        let digits = |digits: Digits| self.speaker.digits("list-or", digits);
        let strong = |link: &Link| {
            let ((from, lacked), (to, held)) = (self.parts(&link.from), self.parts(&link.to));
            if link.set.len() < 2 && (from != to || from.len() > 1) {
                return format!(
                    "({}){}=({}){}",
                    digits(lacked),
                    self.compact(&from),
                    digits(held),
                    self.compact(&to)
                );
            }
            let all = link.set.iter().fold(Digits::NONE, |all, &cell| all | self.position.candidates[cell]);
            let cells = self.compact(if link.set.is_empty() { &from } else { &link.set });
            format!("({}={}{}){cells}", digits(lacked), digits(all - lacked - held), digits(held))
        };
        links.iter().filter(|link| link.strong).map(strong).join("-")
    }
}
