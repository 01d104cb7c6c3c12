//! Decides whether a learner's answer is an instance of the technique, and if not, how it falls short.

use itertools::Itertools;

use super::chain;
use super::instance::{Cells, Conclusion, Instance, cells_of};
use super::{Claim, Judgement, Verdict};
use crate::jobs::options::Options;
use crate::proof::{Place, Uses};
use crate::puzzle::{Position, Puzzle};
use crate::teach::stock::Moment;
use crate::teach::task::Task;
use crate::techniques::{Family, Technique};
use crate::wording::{Speaker, capitalised};

pub(super) struct Judge<'a> {
    pub puzzle: &'a Puzzle,
    pub position: &'a Position,
    pub technique: &'static Technique,
    /// All that the technique finds here.
    pub instances: Vec<Instance>,
    pub options: &'a Options,
    pub speaker: Speaker<'a>,
}

/// Some words, and the cells that they speak of.
pub(super) type Remark = (String, Vec<usize>);

impl Judge<'_> {
    pub fn verdict(&self, claim: &Claim) -> Verdict {
        let claimed = Conclusion::all(&claim.placements, &claim.eliminations);
        let marked = claim.pattern.iter().map(|&cell| self.position.index(cell));
        let marked: Cells = marked.filter(|&cell| self.position.values[cell] == 0).collect();
        if claimed.is_empty() {
            let is_found = !marked.is_empty() && self.instances.iter().any(|one| one.pattern == marked);
            let key = match () {
                _ if self.instances.iter().all(|one| one.deduction.placement.is_some()) => {
                    "drill-no-placement"
                }
                _ if is_found => "drill-no-removal",
                _ => "drill-no-conclusion",
            };
            return self.saying(Judgement::Unfinished, (self.say(key, []), vec![]));
        }
        if let Some(remark) = claimed.iter().find_map(|&one| self.is_not_open(one)) {
            return self.saying(Judgement::Wrong, remark);
        }
        // A placed digit shows by itself that its reason was seen, and needs no pattern.
        let needs_pattern = claim.placements.is_empty();
        let fitting =
            self.instances.iter().filter(|one| !needs_pattern || one.is_marked_by(&marked)).collect_vec();
        let unmet = claimed.iter().copied().find(|&one| !fitting.iter().any(|instance| instance.gives(one)));
        let Some(unmet) = unmet else { return self.right(&claimed, &fitting, needs_pattern) };
        if !needs_pattern {
            return self.object(unmet, &self.facts_around(unmet));
        }
        if let Some(instance) = fitting.first() {
            return self.object(unmet, &instance.deduction.uses);
        }
        let facts = self.facts_within(&marked, unmet);
        if self.is_own_chain(&claimed, &marked, &facts) {
            return self.saying(Judgement::Right, (self.say("drill-right-own-chain", []), vec![]));
        }
        let giving = self.instances.iter().filter(|instance| claimed.iter().all(|&one| instance.gives(one)));
        match giving.min_by_key(|instance| instance.pattern.symmetric_difference(&marked).count()) {
            Some(nearest) => self.mend_pattern(nearest, &marked),
            None if marked.is_empty() => {
                self.saying(Judgement::Unfinished, (self.say("drill-no-pattern", []), vec![]))
            }
            None => self.object(unmet, &facts),
        }
    }

    fn right(&self, claimed: &[Conclusion], fitting: &[&Instance], has_pattern: bool) -> Verdict {
        let own =
            fitting.iter().min_by_key(|instance| claimed.iter().filter(|&&one| !instance.gives(one)).count());
        let more = own.iter().filter(|_| has_pattern).flat_map(|instance| instance.conclusions());
        let more = more.filter(|one| !one.holds && !claimed.contains(one)).map(|one| one.candidate).unique();
        let cells = more.map(|one| self.position.index(one.cell)).collect_vec();
        let text = self.speaker.say("drill-right", &[("more", cells.len().into())]);
        let figure = own.map(|instance| {
            let (puzzle, position) = (self.puzzle.clone(), self.position.clone());
            Task::new(&Moment { puzzle, position, deduction: instance.deduction.clone() }, self.options)
                .worked()
        });
        Verdict { figure, ..self.saying(Judgement::Right, (text, cells)) }
    }

    /// For the right conclusion with the wrong cells.
    fn mend_pattern(&self, nearest: &Instance, marked: &Cells) -> Verdict {
        let (idle, missing) = (nearest.idle(marked), nearest.lacking(marked));
        if idle.is_empty() {
            let text = self.speaker.say("drill-pattern-short", &[("count", missing.into())]);
            return self.saying(Judgement::Unfinished, (text, vec![]));
        }
        let values = [("count", idle.len().into()), ("cells", self.speaker.cells(&idle).into())];
        self.saying(Judgement::Wrong, (self.speaker.say("drill-pattern-idle", &values), idle))
    }

    /// The cells must join into one chain, or else, where it branches, leave no cell to spare.
    fn is_own_chain(&self, claimed: &[Conclusion], marked: &Cells, facts: &Uses) -> bool {
        let takes_chains = matches!(
            self.technique.family,
            Family::Chains | Family::Cycles | Family::ForcingChains | Family::Trial
        );
        let follow =
            |facts: &Uses| claimed.iter().all(|one| one.follows_from(self.puzzle, self.position, facts));
        let is_needed = |&cell: &usize| {
            let is_changed = claimed.iter().any(|one| self.position.index(one.candidate.cell) == cell);
            is_changed || !follow(&self.facts_within(&(marked - &Cells::from([cell])), claimed[0]))
        };
        takes_chains
            && follow(facts)
            && (chain::is_chain(self.position, facts, marked, claimed) || marked.iter().all(is_needed))
    }

    /// The facts that lie within some cells, of those sorts that the technique uses here.
    fn facts_within(&self, marked: &Cells, about: Conclusion) -> Uses {
        let (layout, used) = (&self.position.layout, self.instances.iter().map(|one| &one.deduction.uses));
        let cells_in = |uses: &Uses| cells_of(self.puzzle, self.position, uses);
        let of_place = |&place: &Place| cells_in(&Uses { places: vec![place], ..Uses::default() });
        let of_cell = |&cell: &crate::Cell| self.position.candidates[self.position.index(cell)].size();
        let most_digits = used.clone().flat_map(|uses| &uses.cells).map(of_cell).max().unwrap_or(0);
        let most_places =
            used.clone().flat_map(|uses| &uses.places).map(|one| of_place(one).len()).max().unwrap_or(0);
        let is_one_digit = used
            .clone()
            .all(|uses| uses.cells.is_empty() && uses.places.iter().map(|one| one.digit).all_equal());
        let digits = (1..=layout.size as u8).filter(|&digit| !is_one_digit || digit == about.candidate.digit);
        let places = (0..layout.houses.len())
            .cartesian_product(digits)
            .map(|(house, digit)| Place { house: layout.house(house), digit });
        let fits = |cells: Cells, most: usize| (1..=most).contains(&cells.len()) && cells.is_subset(marked);
        let clues = (0..self.puzzle.constraints().len())
            .filter(|_| used.clone().any(|uses| !uses.constraints.is_empty()));
        Uses {
            cells: marked
                .iter()
                .map(|&cell| layout.cell(cell))
                .filter(|cell| of_cell(cell) <= most_digits)
                .collect(),
            places: places.filter(|place| fits(of_place(place), most_places)).collect(),
            constraints: clues
                .filter(|&index| {
                    fits(cells_in(&Uses { constraints: vec![index], ..Uses::default() }), usize::MAX)
                })
                .collect(),
            ..Uses::default()
        }
    }

    /// What bears directly on a cell: its candidates, the digit's places in its houses, and its clues.
    fn facts_around(&self, Conclusion { candidate, .. }: Conclusion) -> Uses {
        let (layout, cell) = (&self.position.layout, candidate.cell);
        let houses = layout.houses_of[self.position.index(cell)].iter();
        let touches = |clue: &crate::Constraint| clue.extent(layout.size).contains(&cell);
        Uses {
            cells: vec![cell],
            places: houses
                .map(|&house| Place { house: layout.house(house), digit: candidate.digit })
                .collect(),
            constraints: self.puzzle.constraints().iter().positions(touches).collect(),
            ..Uses::default()
        }
    }

    fn object(&self, conclusion: Conclusion, facts: &Uses) -> Verdict {
        if conclusion.follows_from(self.puzzle, self.position, facts) {
            let text = self.say("drill-other-idea", [("name", self.speaker.technique(self.technique.id))]);
            return self.saying(Judgement::OtherIdea, (text, vec![]));
        }
        let remark = if conclusion.holds {
            self.other_ways(conclusion.candidate, facts)
        } else {
            self.way_to_keep(conclusion.candidate, facts)
        };
        self.saying(Judgement::Wrong, remark)
    }

    pub fn say<const N: usize>(&self, key: &str, values: [(&'static str, String); N]) -> String {
        capitalised(&self.speaker.say(key, &values.map(|(name, value)| (name, value.into()))))
    }

    fn saying(&self, judgement: Judgement, (text, cells): Remark) -> Verdict {
        let cells = cells.into_iter().unique().map(|cell| self.position.layout.cell(cell)).collect();
        Verdict { judgement, text: capitalised(&text), cells, figure: None }
    }
}
