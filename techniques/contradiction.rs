//! Contradiction.
//!
//! **What.** Facts that cannot all hold: the last step for a puzzle with no solution.
//!
//! **Why.** Every step before it follows from the clues, so the fault is in them.
//!
//! **Example.** Row 1 still needs a 9, and each of its empty cells sees one.

use super::lines::sandwich;
use super::sums::{self, Reach, Subject, forty_five::ANY};
use super::{Digits, Family, Grid, Phrase, Reason, Slot, Technique};
use crate::solver::sums::{Sort, supported};

pub static CONTRADICTION: Technique = Technique::new("contradiction", Family::Contradiction);

/// The plainest contradiction on the grid, if there is one to see.
pub fn find<'a, const W: usize>(grid: &Grid<'a, W>) -> Option<Reason<'a>> {
    let checks = [
        clash,
        clash_apart,
        broken_parity,
        sign_cycle,
        broken_mark,
        empty_cell,
        homeless_digit,
        broken_sandwich,
        broken_sum,
    ];
    let mut why = Reason::new(grid.rules.puzzle);
    checks.iter().find_map(|check| check(grid, &mut why)).map(|()| why)
}

fn clash<const W: usize>(grid: &Grid<W>, why: &mut Reason) -> Option<()> {
    let twin = |house: usize| {
        let filled = grid.house(house) - grid.open();
        let same = |a| Some((house, a, filled.iter().find(|&b| b > a && grid.value(a) == grid.value(b))?));
        filled.iter().find_map(same)
    };
    let (house, a, b) = grid.has_clash().then(|| grid.houses().find_map(twin))??;
    why.use_cells([a, b]);
    why.outline(house);
    why.say(Phrase::new("clash").cells("cells", [a, b]).house("house", house).digit("twice", grid.value(a)));
    Some(())
}

fn clash_apart<const W: usize>(grid: &Grid<W>, why: &mut Reason) -> Option<()> {
    let twin = |a: usize| {
        let mut peers = grid.layout.peers_beyond_houses(a).iter();
        peers.find(|&&(b, _)| grid.value(a) == grid.value(b)).map(|&(b, sight)| (a, b, sight))
    };
    let (a, b, sight) = grid.has_clash().then(|| (grid.cells() - grid.open()).iter().find_map(twin))??;
    why.use_cells([a, b]);
    why.say(
        Phrase::new("clash-apart")
            .cells("cells", [a, b])
            .key("piece", sight.key())
            .digit("twice", grid.value(a)),
    );
    Some(())
}

fn broken_parity<const W: usize>(grid: &Grid<W>, why: &mut Reason) -> Option<()> {
    let only = grid.rules.restrictions.iter().find(|only| !only.digits.with(0).has(grid.value(only.cell)))?;
    why.use_constraint(only.constraint);
    why.shade([only.cell]);
    let phrase = Phrase::new("broken-parity").key("parity", if only.digits.has(1) { "odd" } else { "even" });
    why.say(phrase.cell("marked", only.cell).digit("value", grid.value(only.cell)));
    Some(())
}

fn sign_cycle<const W: usize>(grid: &Grid<W>, why: &mut Reason) -> Option<()> {
    let ties = grid.ties();
    let shortest_from = |start: usize| {
        let mut came_from = vec![None; grid.layout.cell_count()];
        let mut queue = std::collections::VecDeque::from([start]);
        while came_from[start].is_none() {
            for tie in ties.of(queue.pop_front()?) {
                if let (Some(relation), None) = (tie.greater, came_from[tie.other]) {
                    came_from[tie.other] = Some((tie.cell, relation));
                    queue.push_back(tie.other);
                }
            }
        }
        let back = |&(cell, _): &(usize, usize)| came_from[cell].filter(|_| cell != start);
        Some(std::iter::successors(came_from[start], back).collect::<Vec<_>>())
    };
    let cycle =
        ties.has_signs.then(|| grid.cells().iter().filter_map(shortest_from).min_by_key(Vec::len))??;
    let mut cells: Vec<usize> = cycle.iter().rev().map(|&(cell, _)| cell).collect();
    cycle.iter().for_each(|&(_, relation)| why.use_relation(relation));
    why.shade(cells.iter().copied());
    let first = cells[0];
    cells.push(first);
    why.say(Phrase::new("sign-cycle").with("cycle", Slot::Path(cells)).cell("first", first));
    Some(())
}

fn broken_mark<const W: usize>(grid: &Grid<W>, why: &mut Reason) -> Option<()> {
    let tie = grid.ties().all().find(|tie| {
        let (here, there) = (grid.options(tie.cell), grid.options(tie.other));
        here.any() && there.any() && (tie.partners_of(here) & there).is_empty()
    })?;
    why.use_tie(tie);
    why.shade([tie.cell, tie.other]);
    why.rely(tie.cell, Digits::up_to(grid.size));
    why.rely(tie.other, Digits::up_to(grid.size));
    let cells = Phrase::new("broken-mark").cell("a", tie.cell).cell("b", tie.other);
    let options =
        cells.with("a-options", Slot::Options(tie.cell)).with("b-options", Slot::Options(tie.other));
    why.say(options.with("tie", Slot::Tie(tie.cell, tie.other)));
    Some(())
}

fn empty_cell<const W: usize>(grid: &Grid<W>, why: &mut Reason) -> Option<()> {
    let cell = grid.open().iter().find(|&cell| grid.candidates(cell).is_empty())?;
    why.use_cells([cell]);
    let excluded = Slot::Excluded(cell, Digits::up_to(grid.size));
    why.say(Phrase::new("empty-cell").cell("empty", cell).with("excluded", excluded));
    Some(())
}

fn homeless_digit<const W: usize>(grid: &Grid<W>, why: &mut Reason) -> Option<()> {
    let homeless = |digit| {
        Some((grid.lacking(digit).iter().find(|&house| grid.places_in(house, digit).is_empty())?, digit))
    };
    let (house, digit) = grid.digits().find_map(homeless)?;
    why.use_place(house, digit);
    let blocked = Slot::Blocked(digit, (grid.house(house) & grid.open()).iter().collect());
    why.say(
        Phrase::new("homeless-digit").house("house", house).digit("homeless", digit).with("blocked", blocked),
    );
    Some(())
}

fn broken_sandwich<const W: usize>(grid: &Grid<W>, why: &mut Reason) -> Option<()> {
    let mut sandwiches = grid.sums().clues.iter().filter(|clue| clue.sort == Sort::Sandwich);
    let clue = sandwiches
        .find(|clue| supported(&clue.rule, grid.layout, |cell| grid.options(cell))[0].is_empty())?;
    why.use_constraint(clue.constraint);
    clue.cells.iter().for_each(|cell| why.rely(cell, Digits::up_to(grid.size)));
    why.shade(clue.cells);
    why.say(sandwich::about("broken-sandwich", grid, clue));
    Some(())
}

/// A clue's own sum comes first, and then that of the whole grid, which a mistyped number upsets.
fn broken_sum<const W: usize>(grid: &Grid<W>, why: &mut Reason) -> Option<()> {
    grid.sums().has_wide().then_some(())?;
    let own = sums::clues(grid, &[Sort::Sum, Sort::Arrow, Sort::Full, Sort::Run], 0..=usize::MAX);
    let reaches = [((grid.size, grid.size), 0), ((1, ANY), 3)];
    let derived = reaches
        .into_iter()
        .flat_map(|(houses, most)| sums::balances(grid, Reach { houses, cells: (0, most), is_mixed: false }));
    let subject = own.chain(derived).find(|subject| subject.rest.is_broken())?;
    let Subject { rest, .. } = &subject;
    subject.cite(why);
    subject.rely(why, |loose| loose.is_broken());
    let mut fresh = rest.clone();
    fresh.options = rest.cells.iter().map(|&cell| grid.unblocked(cell)).collect();
    let all: Vec<usize> = (0..rest.cells.len()).collect();
    let [least, most] = [false, true].map(|is_high| fresh.extreme(&all, is_high).unwrap_or_default());
    let is_plain = rest.run.is_none() && rest.weights.iter().all(|&weight| weight > 0);
    let (cause, bound) = match () {
        () if all.is_empty() => ("no-cell", vec![]),
        () if is_plain && !least.is_empty() && least.iter().sum::<i64>() > rest.total => ("least", least),
        () if is_plain && !most.is_empty() && most.iter().sum::<i64>() < rest.total => ("most", most),
        () => ("candidates", vec![]),
    };
    why.say(subject.phrase("broken-sum").key("cause", cause).arithmetic("bound", bound));
    Some(())
}
