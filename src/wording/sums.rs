//! Arithmetic, combinations and the names of clues.

use itertools::Itertools;

use super::rules::{diagonal_of, type_of};
use super::{Teller, Voice};
use crate::proof::{Phrase, Slot};
use crate::puzzle::digits::Digits;
use crate::puzzle::{Constraint, Wide};
use crate::solver::sums::Rest;

/// More combinations, or more fillings, than this are no reason that a reader can check.
const MOST_LISTED: usize = 8;
/// Up to this many fillings say more plainly where each digit can be than its combinations do.
const FEW_FILLINGS: usize = 4;

impl Teller<'_> {
    fn sign(&self, sign: char) -> String {
        if self.speaker.voice == Voice::Expert { sign.into() } else { format!(" {sign} ") }
    }

    /// One number stands alone. Several are followed by what they come to.
    pub(super) fn arithmetic(&self, numbers: &[i64]) -> String {
        let number = |number: i64| number.to_string().replace('-', "−");
        let result = number(numbers.iter().sum());
        let [first, rest @ ..] = numbers else { return result };
        let term = |&next: &i64| format!("{}{}", self.sign(if next < 0 { '−' } else { '+' }), next.abs());
        if rest.is_empty() {
            result
        } else {
            format!("{}{}{}{result}", number(*first), rest.iter().map(term).join(""), self.sign('='))
        }
    }

    pub(super) fn addends(&self, terms: &[(usize, i64)]) -> String {
        let term = |&(cell, weight): &(usize, i64)| match weight {
            1 => self.speaker.cell(cell),
            _ => format!("{weight}{}{}", self.sign('×'), self.speaker.cell(cell)),
        };
        match self.speaker.voice {
            Voice::Child => self.speaker.cells(&terms.iter().map(|&(cell, _)| cell).collect_vec()),
            _ => terms.iter().map(term).join(&self.sign('+')),
        }
    }

    /// Whatever the symbols, sums are written with their values.
    pub(super) fn combinations(&self, sets: &[Digits], are_runs: bool) -> String {
        let one = |set: &Digits| match self.speaker.voice {
            Voice::Expert => format!("{{{set}}}"),
            _ if are_runs => {
                self.speaker.say("run-of", &[("low", set.lowest().into()), ("high", set.highest().into())])
            }
            _ => set.iter().join(" + "),
        };
        self.speaker.list("list-or", sets.iter().map(one))
    }

    pub(super) fn clue(&self, index: usize) -> String {
        let (constraint, size) = (&self.puzzle.constraints()[index], self.puzzle.size());
        let (cells, sum) =
            (constraint.extent(size), constraint.equation(size).map_or(0, |rule| rule.total()));
        let (sort, first) = match *constraint {
            Constraint::Cage { sum: None, .. } => ("plain-cage".into(), cells.iter().min()),
            Constraint::Cage { .. } => (type_of(constraint), cells.iter().min()),
            Constraint::Total { ref cells, .. } if diagonal_of(cells, size).is_some() => {
                ("diagonal".into(), cells.first())
            }
            _ => (type_of(constraint), cells.first()),
        };
        let values = [
            ("sort", sort.into()),
            ("sum", sum.into()),
            ("count", cells.len().into()),
            ("cell", first.iter().join("").into()),
        ];
        self.speaker.say("clue-name", &values)
    }

    /// The ways to complete a sum or a run, and why each candidate that the step removes is in none.
    pub(super) fn ways(&self, rule: &Wide) -> String {
        let position = self.position;
        let rest =
            Rest::new(rule, &position.layout, |cell| (position.values[cell], position.candidates[cell]));
        let sets = Some(&rest)
            .filter(|rest| rest.has_combinations())
            .map(Rest::combinations)
            .filter(|sets| sets.len() <= MOST_LISTED);
        let listed = sets.iter().flatten().fold(Digits::NONE, |all, &set| all | set);
        let misfits = rest
            .cells
            .iter()
            .map(|&cell| (cell, if sets.is_some() { self.lost(cell) & listed } else { self.lost(cell) }));
        let misfits = misfits.filter(|(_, lost)| lost.any()).collect_vec();
        let fillings = match &sets {
            Some(_) if misfits.is_empty() => None,
            Some(_) => rest.fillings(FEW_FILLINGS),
            None => rest.fillings(MOST_LISTED),
        };
        if let Some(fillings) = fillings {
            let list =
                self.speaker.list("list-or", fillings.iter().map(|filling| self.filling(&rest, filling)));
            return self
                .speaker
                .say("ways-in-order", &[("fillings", list.into()), ("count", fillings.len().into())]);
        }
        let opening = sets.map(|sets| {
            let all = rest.combinations_among(Digits::up_to(position.layout.size) - rest.placed);
            let lacking = all.iter().fold(Digits::NONE, |all, &set| all | set) - rest.digits();
            let whole =
                sets.iter().map(|&set| if rest.run.is_some() { set | rest.placed } else { set }).collect();
            let phrase = Phrase::new(if rest.run.is_some() { "ways-of-run" } else { "ways-of-sum" });
            let phrase =
                phrase.choice("lacking", lacking).number("out", all.len().saturating_sub(sets.len()));
            phrase.with("sets", Slot::Combinations(whole, rest.run.is_some()))
        });
        let misfit = |&(cell, lost): &(usize, Digits)| {
            let is_plain = rest.run.is_none() && rest.weights.iter().all(|&weight| weight == 1);
            let needs = lost
                .iter()
                .map(|digit| Phrase::new("number").arithmetic("number", [rest.total - i64::from(digit)]));
            let mut args = self.args(
                &Phrase::new("")
                    .cell("cell", cell)
                    .choice("lost", lost)
                    .cells("others", rest.cells.iter().copied().filter(|&other| other != cell)),
            );
            args.set("needs", self.speaker.list("list-or", needs.map(|phrase| self.tell(&phrase))));
            self.speaker.format(if is_plain { "ways-misfit" } else { "ways-no-fit" }, &args)
        };
        let sentences = opening.iter().map(|phrase| self.tell(phrase)).chain(misfits.iter().map(misfit));
        sentences.filter(|sentence| !sentence.is_empty()).join(" ")
    }

    /// One way to fill the cells, as the equation that it makes true.
    fn filling(&self, rest: &Rest, digits: &[u8]) -> String {
        let side = |sign: i64| {
            let terms = rest.weights.iter().zip(digits).filter(move |(weight, _)| weight.signum() == sign);
            terms.map(|(weight, &digit)| weight.abs() * i64::from(digit))
        };
        let (left, plus) = (side(1).join(&self.sign('+')), self.sign('+'));
        match side(-1).next() {
            None => left,
            Some(_) => format!(
                "{left}{}{}",
                self.sign('='),
                side(-1).chain(Some(rest.total).filter(|&gap| gap != 0)).join(&plus)
            ),
        }
    }
}
