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

    fn rest(&self, rule: &Wide) -> Rest<'_> {
        let position = self.position;
        Rest::new(rule, &position.layout, |cell| (position.values[cell], position.candidates[cell]))
    }

    /// The ways to complete a sum or a run, and why each candidate that the step removes is in none.
    pub(super) fn ways(&self, rule: &Wide) -> String {
        let rest = self.rest(rule);
        let sets = rest.has_combinations().then(|| rest.combinations());
        let sentences = match sets.filter(|sets| sets.len() <= MOST_LISTED) {
            Some(sets) => self.arranged(&rest, &sets),
            None => self.in_order(&rest, MOST_LISTED).map_or_else(
                || rest.cells.iter().filter_map(|&cell| self.misfit(&rest, cell, self.lost(cell))).collect(),
                |sentence| vec![sentence],
            ),
        };
        sentences.into_iter().filter(|sentence| !sentence.is_empty()).join(" ")
    }

    fn listed(&self, rest: &Rest, sets: &[Digits]) -> String {
        let all = rest.combinations_among(Digits::up_to(self.position.layout.size) - rest.placed);
        let is_run = rest.run.is_some();
        let whole = sets.iter().map(|&set| if is_run { set | rest.placed } else { set }).collect();
        let phrase = Phrase::new(if is_run { "ways-of-run" } else { "ways-of-sum" })
            .choice("lacking", union(&all) - rest.digits())
            .number("out", all.len().saturating_sub(sets.len()));
        self.tell(&phrase.with("sets", Slot::Combinations(whole, is_run)))
    }

    /// The sets, and why cells lose digits that those do have; or else the few fillings.
    fn arranged(&self, rest: &Rest, sets: &[Digits]) -> Vec<String> {
        let (listed, options) = (union(sets), |cell: usize| self.position.candidates[cell]);
        let (mut sentences, mut left) = (vec![], vec![]);
        let taken = self.narrowed_to_one(&rest.cells, listed).map(|(_, digit)| digit).collect();
        for &cell in &rest.cells {
            let others = rest.cells.iter().filter(|&&other| other != cell).map(|&other| options(other));
            let needed = sets.iter().fold(listed, |all, &set| all & set) - union(&others.collect_vec());
            match (self.lost(cell) & (listed - taken), needed.single()) {
                (lost, _) if lost.is_empty() => {}
                (_, Some(digit)) => {
                    let phrase = Phrase::new("ways-sole").cell("cell", cell).digit("needed", digit);
                    sentences.push(self.tell(&phrase.number("sets", sets.len())));
                }
                (lost, None) => left.push((cell, lost)),
            }
        }
        match self.in_order(rest, FEW_FILLINGS).filter(|_| left.len() > 1) {
            Some(sentence) => vec![sentence],
            None => {
                let misfits = left.into_iter().filter_map(|(cell, lost)| self.misfit(rest, cell, lost));
                [self.listed(rest, sets), self.forced(&rest.cells, listed)]
                    .into_iter()
                    .chain(sentences)
                    .chain(misfits)
                    .collect()
            }
        }
    }

    /// The cells that have only one of several digits that they must choose from.
    fn narrowed_to_one(&self, cells: &[usize], among: Digits) -> impl Iterator<Item = (usize, u8)> {
        let only = move |&cell: &usize| Some((cell, (self.position.candidates[cell] & among).single()?));
        cells.iter().filter_map(only).filter(move |_| among.size() > 1)
    }

    pub(super) fn forced(&self, cells: &[usize], among: Digits) -> String {
        let sentence = |(cell, digit): (usize, u8)| {
            let phrase = Phrase::new("ways-forced").cell("cell", cell).digit("only", digit);
            self.tell(&phrase.choice("others", among.without(digit)))
        };
        self.narrowed_to_one(cells, among).map(sentence).filter(|sentence| !sentence.is_empty()).join(" ")
    }

    fn in_order(&self, rest: &Rest, most: usize) -> Option<String> {
        let fillings = rest.fillings(most)?;
        let list = self.speaker.list("list-or", fillings.iter().map(|filling| self.filling(rest, filling)));
        Some(
            self.speaker.say("ways-in-order", &[("fillings", list.into()), ("count", fillings.len().into())]),
        )
    }

    fn misfit(&self, rest: &Rest, cell: usize, lost: Digits) -> Option<String> {
        lost.any().then_some(())?;
        let is_plain = rest.run.is_none() && rest.weights.iter().all(|&weight| weight == 1);
        let others = rest.cells.iter().copied().filter(|&other| other != cell);
        let phrase = Phrase::new("").cell("cell", cell).choice("lost", lost).cells("others", others);
        let mut args = self.args(&phrase);
        let needs = lost.iter().map(|digit| self.arithmetic(&[rest.total - i64::from(digit)]));
        args.set("needs", self.speaker.list("list-or", needs));
        Some(self.speaker.format(if is_plain { "ways-misfit" } else { "ways-no-fit" }, &args))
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

fn union(sets: &[Digits]) -> Digits {
    sets.iter().fold(Digits::NONE, |all, &set| all | set)
}
