//! Why a conclusion does not follow: a way for the facts to hold without it.

use itertools::Itertools;

use super::instance::Conclusion;
use super::judge::{Judge, Remark};
use crate::proof::Uses;
use crate::proof::check::forces;
use crate::puzzle::{Candidate, Position, Sight};

impl Judge<'_> {
    fn about(&self, cell: usize, digit: u8) -> [(&'static str, String); 2] {
        [("cell", self.speaker.cell(cell)), ("digit", self.speaker.digit(digit))]
    }

    /// For a conclusion about something that is no candidate.
    pub(super) fn is_not_open(&self, Conclusion { candidate, holds }: Conclusion) -> Option<Remark> {
        let (Position { layout, values, candidates, .. }, digit) = (self.position, candidate.digit);
        let cell = self.position.index(candidate.cell);
        let [own, named] = self.about(cell, digit);
        let twin = layout.peers[cell].iter().copied().find(|&peer| holds && values[peer] == digit);
        match twin {
            _ if values[cell] != 0 => Some((self.say("drill-filled", [own]), vec![cell])),
            Some(twin) => {
                let values = |house| [own, named, ("twin", self.speaker.cell(twin)), ("house", house)];
                let text = match layout.sight(cell, twin) {
                    Some(Sight::House(house)) => {
                        self.say("drill-twin-in-house", values(self.speaker.house(house)))
                    }
                    _ => self.say("drill-twin", values(String::new())),
                };
                Some((text, vec![twin]))
            }
            None if candidates[cell].has(digit) => None,
            None => Some((self.say("drill-no-candidate", [own, named]), vec![cell])),
        }
    }

    /// The position with a digit placed, unless the facts then contradict each other.
    fn supposing(&self, position: &Position, facts: &Uses, cell: usize, digit: u8) -> Option<Position> {
        let mut supposed = position.clone();
        supposed.place(cell, digit);
        (!forces(self.puzzle, &supposed, facts, &[], &[])).then_some(supposed)
    }

    /// Why a placement is not forced: the cell's other digits, and the digit's other cells.
    pub(super) fn other_ways(&self, Candidate { cell, digit }: Candidate, facts: &Uses) -> Remark {
        let (position, cell) = (self.position, self.position.index(cell));
        let others = position.candidates[cell].without(digit).iter();
        let others = others.filter(|&other| self.supposing(position, facts, cell, other).is_some());
        let [own, named] = self.about(cell, digit);
        let others = ("others", self.speaker.digits("list-or", others.collect()));
        if self.instances.iter().all(|instance| instance.deduction.uses.places.is_empty()) {
            return (self.say("drill-other-digits", [own, named, others]), vec![cell]);
        }
        let mut named_so_far = vec![];
        let elsewhere = |&house: &usize| {
            let cells = position.layout.houses[house].iter().copied();
            let others = cells.filter(|&other| other != cell && position.candidates[other].has(digit));
            let other = others.find_or_first(|other| !named_so_far.contains(other))?;
            named_so_far.push(other);
            Some((house, other))
        };
        let elsewhere = position.layout.houses_of[cell].iter().filter_map(elsewhere).collect_vec();
        let clause = |&(house, other): &(usize, usize)| {
            let values = self.about(other, digit).into_iter().chain([("house", self.speaker.house(house))]);
            self.speaker
                .say("drill-place-in", &values.map(|(name, value)| (name, value.into())).collect_vec())
        };
        let places = ("places", self.speaker.list("list-and", elsewhere.iter().map(clause)));
        (
            self.say("drill-other-places", [own, named, places]),
            elsewhere.into_iter().map(|(_, other)| other).collect(),
        )
    }

    /// Why a removal is not forced: with the digit there, a way to satisfy every fact.
    pub(super) fn way_to_keep(&self, Candidate { cell, digit }: Candidate, facts: &Uses) -> Remark {
        let (layout, cell) = (&self.position.layout, self.position.index(cell));
        let [own, named] = self.about(cell, digit);
        let mut position = self.position.clone();
        position.place(cell, digit);
        let of_places = facts
            .places
            .iter()
            .map(|place| layout.cells_of(place.house).iter().map(|&cell| (cell, place.digit)).collect_vec());
        let by_digit = Uses { places: vec![], ..facts.clone() };
        let of_cells = super::instance::cells_of(self.puzzle, self.position, &by_digit).into_iter();
        let of_cells = of_cells.map(|cell| (1..=layout.size as u8).map(|digit| (cell, digit)).collect_vec());
        let mut way = vec![];
        for choices in of_places.chain(of_cells) {
            if choices.iter().any(|&(cell, digit)| position.values[cell] == digit) {
                continue;
            }
            let mut open = choices.into_iter().filter(|&(cell, digit)| position.candidates[cell].has(digit));
            let chosen = open.find_map(|(cell, digit)| {
                Some((self.supposing(&position, facts, cell, digit)?, cell, digit))
            });
            if let Some((next, cell, digit)) = chosen {
                position = next;
                way.push((cell, digit));
            }
        }
        if way.is_empty() {
            return (self.say("drill-nothing-forced", [own, named]), vec![cell]);
        }
        let clause = |&(cell, digit): &(usize, u8)| {
            self.speaker
                .say("drill-holds", &self.about(cell, digit).map(|(name, value)| (name, value.into())))
        };
        let said = ("way", self.speaker.list("list-and", way.iter().sorted().map(clause)));
        (
            self.say("drill-way-to-keep", [own, named, said]),
            [cell].into_iter().chain(way.into_iter().map(|(cell, _)| cell)).collect(),
        )
    }
}
