//! Sandwiches.
//!
//! **What.** The sum says how many cells lie between the lowest and the highest digit, and so where
//! those two *ends* can be. For each way to place them, the cells between make the sum and the cells
//! outside make the rest.
//!
//! **Why.** The line has its ends in one of those ways.
//!
//! **Example.** 33 takes six of the digits 2 to 8. So the 1 and the 9 are seven cells apart, and
//! neither is among the middle five.

use itertools::Itertools;

use crate::puzzle::house_total;
use crate::solver::sums::sandwich::{self, Placing};
use crate::solver::sums::{self, Clue, Sort};
use crate::techniques::{
    Cells, DONE, Digits, Effect, Extent, Family, Flow, Grid, Phrase, Reason, Slot, Technique, Visitor,
};

pub static ENDS: Technique = Technique::new("sandwich-ends", Family::Lines).of(Extent::Facts(1));
pub static FILLING: Technique = Technique::new("sandwich-filling", Family::Lines).of(Extent::Facts(1));

/// More placings, or more combinations of one, than this are too many to list.
const MOST_LISTED: usize = 6;

/// With `OF_ENDS` it removes the lowest and the highest digit, and without it the others.
pub fn find<const W: usize, const OF_ENDS: bool, const MOST_PLACINGS: usize>(
    grid: &Grid<W>,
    out: &mut dyn Visitor<W>,
) -> Flow {
    let crusts = sandwich::crusts(grid.size);
    let digits = if OF_ENDS { crusts } else { Digits::up_to(grid.size) - crusts };
    for clue in grid.sums().clues.iter().filter(|clue| clue.sort == Sort::Sandwich) {
        let line = &clue.rule.cells;
        if (grid.candidates_in(clue.cells.at_width()) & digits).is_empty() {
            continue;
        }
        let options = line.iter().map(|&cell| grid.options(cell)).collect_vec();
        let placings = sandwich::placings(&clue.rule, grid.layout, &options);
        if placings.len() > MOST_PLACINGS {
            continue;
        }
        let mut effect = Effect::NONE;
        for (&cell, kept) in line.iter().zip(sandwich::supported(&clue.rule, &placings)) {
            effect.remove_all(grid, digits - kept, Cells::only(cell));
        }
        out.report(&effect, &|why| {
            rely(grid, clue, &options, &placings, why);
            let listed = placings.iter().filter(|_| placings.len() <= MOST_LISTED);
            let is_beyond = |cell| placings.iter().any(|one| one.outside.cells.contains(&cell));
            let with_outside = effect.removals().any(|(_, cells)| cells.iter().any(is_beyond));
            let case = |key, one| placing(key, clue, one, with_outside);
            let phrase = match OF_ENDS {
                true => about("sandwich-ends", grid, clue).with(
                    "placings",
                    Slot::Clauses(listed.map(|one| case("sandwich-placing", one)).collect()),
                ),
                false => about("sandwich-filling", grid, clue)
                    .with("placings", Slot::Lines(listed.map(|one| case("sandwich-case", one)).collect())),
            };
            why.circle(
                placings.iter().flat_map(|one| one.ends).map(|(place, _)| line[place]).unique(),
                crusts,
            );
            why.order = placings.len();
            why.say(phrase.key("side", if with_outside { "outside" } else { "inside" }));
        })?;
    }
    DONE
}

/// Relies on the removals from each cell that has a say in what the placings are and hold.
fn rely<const W: usize>(
    grid: &Grid<W>,
    clue: &Clue,
    options: &[Digits],
    placings: &[Placing],
    why: &mut Reason,
) {
    let summary = |placings: &[Placing]| {
        let ways =
            placings.iter().map(|one| (one.ends, one.inside.combinations(), one.outside.combinations()));
        (ways.collect_vec(), sandwich::supported(&clue.rule, placings))
    };
    let (found, mut loose) = (summary(placings), options.to_vec());
    why.use_constraint(clue.constraint);
    grid.common_houses(clue.cells.at_width()).iter().take(1).for_each(|house| why.outline(house));
    for (place, &cell) in
        clue.rule.cells.iter().enumerate().filter(|&(place, &cell)| grid.unblocked(cell) != options[place])
    {
        loose[place] = grid.unblocked(cell);
        if summary(&sandwich::placings(&clue.rule, grid.layout, &loose)) != found {
            loose[place] = options[place];
            why.rely(cell, Digits::up_to(grid.size));
        }
    }
}

pub(in crate::techniques) fn about<const W: usize>(key: &'static str, grid: &Grid<W>, clue: &Clue) -> Phrase {
    let (size, total) = (grid.size, clue.rule.total());
    let fillings = Digits::up_to(size) - sandwich::crusts(size);
    let can_make = |&count: &usize| {
        let ends = [fillings.iter().collect_vec(), fillings.iter().collect_vec().into_iter().rev().collect()];
        let [least, most] =
            ends.map(|digits| digits[..count].iter().map(|&digit| i64::from(digit)).sum::<i64>());
        (least..=most).contains(&total)
    };
    let (fewest, most) = (0..=size - 2).filter(can_make).minmax().into_option().unwrap_or_default();
    let phrase = Phrase::new(key).houses("house", grid.common_houses(clue.cells.at_width()).first());
    let phrase = phrase
        .digit("top", size as u8)
        .number("sum", total as usize)
        .number("fewest", fewest)
        .number("most", most);
    phrase
        .number("choices", most - fewest)
        .arithmetic("outside", [house_total(size) - 1 - size as i64, -total])
}

fn placing(
    key: &'static str,
    clue: &Clue,
    Placing { ends, inside, outside }: &Placing,
    with_outside: bool,
) -> Phrase {
    let listed = |rest: &sums::Rest| {
        let sets = Some(rest)
            .filter(|rest| rest.has_combinations() && !rest.cells.is_empty())
            .map(sums::Rest::combinations);
        Slot::Combinations(sets.filter(|sets| sets.len() <= MOST_LISTED).unwrap_or_default(), false)
    };
    let phrase = Phrase::new(key).cells("ends", ends.map(|(place, _)| clue.rule.cells[place]));
    let outside = if with_outside { listed(outside) } else { Slot::Combinations(vec![], false) };
    phrase.with("inside", listed(inside)).with("outside", outside)
}
