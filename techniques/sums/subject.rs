//! Empty cells whose sum is known: where that comes from, its fact and its words.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use itertools::Itertools;

use crate::proof::Uses;
use crate::puzzle::{Constraint, Wide, house_total};
use crate::solver::sums::{self, Balance, Clue, Rest, Sort};
use crate::techniques::{Cells, Digits, Grid, Phrase, Reason, Slot};

#[derive(Clone, Copy)]
pub enum Source<'a> {
    Clue(&'a Clue),
    Balance(Balance<'a>),
}

pub struct Subject<'g, 'a, const W: usize> {
    pub grid: &'g Grid<'a, W>,
    pub source: Source<'a>,
    pub rest: Rest<'a>,
}

/// The clues of these sorts that have so many empty cells.
pub fn clues<'g, 'a, const W: usize>(
    grid: &'g Grid<'a, W>,
    sorts: &'static [Sort],
    empty: RangeInclusive<usize>,
) -> impl Iterator<Item = Subject<'g, 'a, W>> {
    let is_wanted = move |clue: &&Clue| {
        sorts.contains(&clue.sort) && empty.contains(&(clue.cells.at_width() & grid.open()).size())
    };
    grid.sums().clues.iter().filter(is_wanted).map(move |clue| Subject::new(grid, Source::Clue(clue)))
}

/// How far the rule of 45 is taken.
#[derive(Clone, Copy)]
pub struct Reach {
    /// The fewest and the most houses, and empty cells.
    pub houses: (usize, usize),
    pub cells: (usize, usize),
    /// Whether the cells are both inside and outside.
    pub is_mixed: bool,
}

/// The sums that the rule of 45 gives, each once, from the fewest houses.
pub fn balances<'g, 'a, const W: usize>(grid: &'g Grid<'a, W>, reach: Reach) -> Vec<Subject<'g, 'a, W>> {
    let (mut found, mut known) = (vec![], HashSet::new());
    let regions = grid.sums().regions().iter().skip_while(|region| region.houses.len() < reach.houses.0);
    for region in regions.take_while(|region| region.houses.len() <= reach.houses.1) {
        region.each_balance(grid.open(), (reach.cells.1, reach.is_mixed), &mut |balance| {
            if balance.empty_cells() >= reach.cells.0 {
                let rule = balance.rule(grid.layout, &grid.sums().clues);
                if known.insert(sums::sides(&rule, grid.open())) || balance.empty_cells() == 0 {
                    found.push(Subject { grid, source: Source::Balance(balance), rest: grid.rest(&rule) });
                }
            }
        });
    }
    found
}

impl<'g, 'a, const W: usize> Subject<'g, 'a, W> {
    pub fn new(grid: &'g Grid<'a, W>, source: Source<'a>) -> Self {
        let rest = match source {
            Source::Clue(clue) => grid.rest(&clue.rule),
            Source::Balance(balance) => grid.rest(&balance.rule(grid.layout, &grid.sums().clues)),
        };
        Self { grid, source, rest }
    }

    pub fn rule(&self) -> Wide {
        match self.source {
            Source::Clue(clue) => clue.rule.clone(),
            Source::Balance(balance) => balance.rule(self.grid.layout, &self.grid.sums().clues),
        }
    }

    pub fn sort(&self) -> Option<Sort> {
        if let Source::Clue(clue) = self.source { Some(clue.sort) } else { None }
    }

    pub fn cells(&self) -> Cells<W> {
        self.rest.cells.iter().copied().collect()
    }

    pub fn fact(&self) -> Uses {
        let (layout, mut uses) = (self.grid.layout, Uses::default());
        match self.source {
            Source::Clue(clue) if clue.sort == Sort::Full => {
                uses.cells.extend(clue.cells.iter().map(|cell| layout.cell(cell)))
            }
            Source::Clue(clue) => uses.constraints.push(clue.constraint),
            Source::Balance(balance) => uses.totals.push(balance.fact(layout, &self.grid.sums().clues)),
        }
        uses
    }

    /// Uses its fact and pictures it. Say with [`Self::rely`] which absences matter.
    pub fn cite(&self, why: &mut Reason) {
        why.uses.include(&self.fact());
        why.order += self.rest.cells.len();
        let Source::Balance(balance) = self.source else { return why.shade(self.cells()) };
        why.order += 2 * balance.region.houses.len();
        balance.region.houses.iter().for_each(|&house| why.outline(house));
        for &cell in &self.rest.cells {
            why.pattern.overhang[usize::from(!balance.region.cells.has(cell))]
                .push(self.grid.layout.cell(cell));
        }
    }

    /// Relies on just those removals from its cells without which the reading would not hold.
    pub fn rely(&self, why: &mut Reason, holds: impl Fn(&Rest) -> bool) {
        let unblocked = self.rest.cells.iter().map(|&cell| self.grid.unblocked(cell)).collect_vec();
        let mut loose = self.rest.clone();
        loose.options.clone_from(&unblocked);
        if unblocked == self.rest.options || holds(&loose) {
            return;
        }
        loose.options.clone_from(&self.rest.options);
        let mut restores = |index: usize, digits: Digits| {
            let before = loose.options[index];
            loose.options[index] |= digits;
            holds(&loose) || {
                loose.options[index] = before;
                false
            }
        };
        for (index, &cell) in self.rest.cells.iter().enumerate() {
            let gone = unblocked[index] - self.rest.options[index];
            if gone.any() && !restores(index, gone) {
                why.rely(
                    cell,
                    gone.iter()
                        .filter(|&digit| gone.size() == 1 || !restores(index, Digits::only(digit)))
                        .collect(),
                );
            }
        }
    }

    /// A phrase with `look`, which points at it, `given`, which works out its sum, and `brief`, which states that.
    pub fn phrase(&self, key: &'static str) -> Phrase {
        let (look, given) = match self.source {
            Source::Clue(clue) => (self.about_clue("sum-look", clue), vec![self.of_clue(clue)]),
            Source::Balance(balance) => {
                (self.about_houses("balance-look", balance), self.of_balance(balance))
            }
        };
        let working = given.last().and_then(|last| last.slots.iter().find(|(name, _)| *name == "working"));
        let mut brief = self.brief();
        brief.slots.extend(working.cloned());
        let phrase =
            self.stated(key).with("look", Slot::Sentences(vec![look])).with("given", Slot::Sentences(given));
        let phrase = phrase.key("source", if self.sort().is_some() { "clue" } else { "houses" });
        phrase.with("brief", Slot::Sentences(vec![brief]))
    }

    /// A clause that says what the empty cells must do, and by which rule.
    pub fn brief(&self) -> Phrase {
        let phrase = match self.source {
            Source::Clue(clue) => self.about_clue("sum-brief", clue),
            Source::Balance(balance) => self.about_houses("balance-brief", balance),
        };
        phrase.arithmetic("working", [self.rest.total])
    }

    /// The empty cells on the two sides of its equation, and what they differ by.
    fn stated(&self, key: &'static str) -> Phrase {
        let Rest { cells, weights, total, sign, .. } = &self.rest;
        let side = |sign: i64| {
            let terms = cells.iter().zip(weights).filter(|(_, weight)| weight.signum() == sign);
            Slot::Addends(terms.map(|(&cell, weight)| (cell, weight.abs())).collect())
        };
        let shape = match () {
            () if weights.iter().any(|&weight| weight < 0) => "both",
            () if *sign < 0 => "turned",
            () => "plain",
        };
        let phrase = Phrase::new(key)
            .cells("cells", cells.iter().copied())
            .with("plus", side(1))
            .with("minus", side(-1));
        phrase.arithmetic("total", [*total]).number("gap", total.unsigned_abs() as usize).key("shape", shape)
    }

    fn about_clue(&self, key: &'static str, clue: &Clue) -> Phrase {
        let sort = match clue.sort {
            Sort::Sum | Sort::Mark => "sum",
            Sort::Full => "full",
            Sort::Arrow => "arrow",
            Sort::Run => "run",
            Sort::Sandwich => "sandwich",
        };
        let phrase = self.stated(key).key("sort", sort).with("clue", Slot::Clue(clue.constraint));
        phrase.arithmetic("whole", [clue.rule.total()]).number("length", clue.rule.cells.len())
    }

    fn about_houses(&self, key: &'static str, balance: Balance) -> Phrase {
        let (grid, houses) = (self.grid, &balance.region.houses);
        let written = |index: usize| &grid.rules.puzzle.constraints()[grid.sums().clues[index].constraint];
        let are_cages = balance.clues().all(|index| matches!(written(index), Constraint::Cage { .. }));
        let phrase = self.stated(key).houses("houses", houses.iter().copied()).number("size", grid.size);
        let phrase = phrase.key("clues", if are_cages { "cages" } else { "clues" });
        let phrase = phrase.key("extent", if houses.len() == grid.size { "grid" } else { "part" });
        let each = house_total(grid.size);
        phrase.arithmetic("each", [each]).arithmetic("whole", [each * houses.len() as i64])
    }

    /// What each filled cell of a rule adds.
    fn filled(&self, rule: &Wide) -> Vec<i64> {
        rule.terms()
            .map(|(cell, weight)| weight * i64::from(self.grid.value(cell)))
            .filter(|&added| added != 0)
            .collect()
    }

    /// `numbers` come to what the empty cells add, before the equation is turned.
    fn working(&self, phrase: Phrase, numbers: impl IntoIterator<Item = i64>) -> Phrase {
        let turned = numbers.into_iter().map(|number| number * self.rest.sign).filter(|&number| number != 0);
        phrase.arithmetic("working", turned.sorted_by_key(|&number| number < 0))
    }

    fn of_clue(&self, clue: &Clue) -> Phrase {
        let filled = self.filled(&clue.rule);
        let digits = clue.rule.cells.iter().map(|&cell| self.grid.value(cell)).filter(|&digit| digit != 0);
        let digits = digits.map(|digit| Phrase::new("placed-number").digit("digit", digit)).collect();
        let phrase = self.about_clue("sum-given", clue).with("placed", Slot::List(digits));
        self.working(phrase, [clue.rule.total()].into_iter().chain(filled.iter().map(|added| -added)))
    }

    fn of_balance(&self, balance: Balance<'a>) -> Vec<Phrase> {
        let (grid, clues) = (self.grid, &self.grid.sums().clues);
        if let Some((clue, inner)) = balance.split(grid.open()).filter(|_| self.rest.cells.len() > 1) {
            let (part, whole) = (Self::new(grid, Source::Balance(inner)), grid.rest(&clues[clue].rule));
            let placed = self.filled(&clues[clue].rule).into_iter().map(|added| -added);
            let numbers = [clues[clue].rule.total(), -part.rest.total].into_iter().chain(placed);
            let split = self.about_clue("sum-split", &clues[clue]).arithmetic("working", numbers);
            if whole.total - part.rest.total == self.rest.total {
                return [part.of_balance(inner), vec![split]].concat();
            }
        }
        let (arrows, cages): (Vec<_>, Vec<_>) =
            balance.clues().map(|index| &clues[index]).partition(|clue| clue.sort == Sort::Arrow);
        let sums = cages.iter().map(|clue| clue.rule.total()).collect_vec();
        let (inside, outside): (Vec<_>, Vec<_>) =
            self.filled(&self.rule()).into_iter().partition(|&added| added > 0);
        let whole = house_total(grid.size) * balance.region.houses.len() as i64;
        let within = [sums.iter().sum()].into_iter().chain(outside.iter().copied()).collect_vec();
        let numbers = [whole, -within.iter().sum::<i64>(), -inside.iter().sum::<i64>()];
        let placed = outside.iter().map(|added| Phrase::new("placed-number").digit("digit", -added as u8));
        let (innies, outies): (Vec<usize>, Vec<_>) =
            self.rest.cells.iter().partition(|&&cell| balance.region.cells.has(cell));
        let phrase = self.about_houses("balance-given", balance).number("arrows", arrows.len());
        let phrase = phrase.arithmetic("sums", sums).number("sticking", balance.sticking_out().count());
        let phrase = phrase.arithmetic("inside", inside).arithmetic("within", within);
        let phrase = phrase.with("outside", Slot::List(placed.collect()));
        vec![self.working(phrase.cells("innies", innies).cells("outies", outies), numbers)]
    }
}
