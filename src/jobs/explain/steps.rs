//! Turns deductions into finished steps: facts trimmed, picture completed, words written.

use super::gather::gather;
use crate::jobs::options::Options;
use crate::jobs::path::widen_all;
use crate::proof::check;
use crate::proof::{Pattern, Phrase, Slot, Step, Uses, blockers};
use crate::puzzle::{Candidate, Position, Puzzle};
use crate::solver::engine::{Deduction, Watch};
use crate::techniques::Family;
use crate::wording::Narrator;

/// Trimming tries each fact in turn, so it is kept to the steps where a spare fact would show.
const MOST_FACTS_TRIMMED: usize = 12;

/// The steps for deductions that follow one another from `position`.
pub(crate) fn finish_all(
    puzzle: &Puzzle,
    position: Position,
    deductions: Vec<Deduction>,
    options: &Options,
) -> Vec<Step> {
    finish_in_time(puzzle, position, deductions, options, &Watch::default())
}

/// As [`finish_all`], but past the deadline it ends the list early.
pub(crate) fn finish_in_time(
    puzzle: &Puzzle,
    mut position: Position,
    mut deductions: Vec<Deduction>,
    options: &Options,
    watch: &Watch,
) -> Vec<Step> {
    if !watch.is_out_of_time() && deductions.iter().any(|one| !one.eliminations.is_empty()) {
        widen_all(puzzle, &position, &mut deductions);
    }
    let (mut narrator, watch) = (options.narrator(puzzle), watch.with_grace());
    let numbered = (1..).zip(gather(&position, deductions));
    let finish_next = |(number, deduction)| {
        let step = finish(puzzle, &position, deduction, &mut narrator);
        position.apply(&step.placements, &step.eliminations);
        position.history.extend(step.eliminations.iter().map(|&gone| (gone, number)));
        step
    };
    numbered.take_while(|_| !watch.is_out_of_time()).map(finish_next).collect()
}

/// The step for a deduction that is made at `position`.
pub(crate) fn finish(
    puzzle: &Puzzle,
    position: &Position,
    deduction: Deduction,
    narrator: &mut Narrator,
) -> Step {
    let relied: Vec<_> = deduction.relied().collect();
    let leans_on = position.removers(|cell, digit| {
        relied.iter().any(|&(own, digits)| own == cell && digits.has(digit))
            && !position.is_blocked(cell, digit)
    });
    let placements = deduction.placements().collect();
    let Deduction { technique, rating, eliminations, uses, pattern, .. } = deduction;
    let mut step = Step {
        technique: technique.id,
        name: String::new(),
        rating,
        placements,
        eliminations,
        uses,
        assumes_unique: technique.assumes_unique(),
        text: String::new(),
        key: false,
        finishes: None,
        also: vec![],
        pattern: Pattern { leans_on, ..pattern },
    };
    complete_picture(puzzle, position, &step.uses, &mut step.pattern);
    // Where the givens clash, the position is itself the contradiction, and any fact would seem spare.
    let is_sound = technique.family != Family::Contradiction
        || !position.candidates.iter().any(|digits| digits.is_empty());
    if !step.assumes_unique && is_sound {
        trim(puzzle, position, &mut step);
    }
    narrator.narrate(position, &mut step);
    step
}

/// Drops each fact that the step holds without.
fn trim(puzzle: &Puzzle, position: &Position, step: &mut Step) {
    let count = step.uses.count();
    for index in (0..count).rev().filter(|_| (2..=MOST_FACTS_TRIMMED).contains(&count)) {
        let fewer = step.uses.without(index);
        if check::forces(puzzle, position, &fewer, &step.placements, &step.eliminations) {
            step.uses = fewer;
        }
    }
}

fn complete_picture(puzzle: &Puzzle, position: &Position, uses: &Uses, pattern: &mut Pattern) {
    let layout = &position.layout;
    if pattern.links.is_empty() {
        if pattern.houses.is_empty() {
            pattern.houses = uses.places.iter().map(|place| place.house).collect();
            pattern.houses.dedup();
        }
        if pattern.cells.is_empty() {
            pattern.cells.clone_from(&uses.cells);
        }
        if pattern.causes.is_empty() {
            let of_cells = uses
                .cells
                .iter()
                .flat_map(|&cell| (1..=layout.size as u8).map(move |digit| Candidate { cell, digit }));
            let of_places = uses.places.iter().flat_map(|place| {
                layout
                    .cells_of(place.house)
                    .iter()
                    .map(|&cell| Candidate { cell: layout.cell(cell), digit: place.digit })
            });
            pattern.causes = of_cells.chain(of_places).collect();
        }
    }
    let is_open = |candidate: &Candidate| {
        let cell = position.index(candidate.cell);
        position.values[cell] == 0 && position.candidates[cell].has(candidate.digit)
    };
    pattern.accents.retain(is_open);
    pattern.causes.retain(|cause| is_open(cause) && !pattern.accents.contains(cause));
    for pairs in &mut pattern.pairs {
        pairs.digits = position.pairs(puzzle, pairs.cells.map(|cell| position.index(cell)));
    }
    let mut filled = vec![];
    collect_blockers(position, &pattern.phrase, &mut filled, &mut pattern.blocked);
    pattern.blockers = filled
        .into_iter()
        .map(|cell| Candidate { cell: layout.cell(cell), digit: position.values[cell] })
        .collect();
}

fn collect_blockers(position: &Position, phrase: &Phrase, filled: &mut Vec<usize>, blocked: &mut Vec<usize>) {
    for (_, slot) in &phrase.slots {
        match *slot {
            Slot::Blocked(digit, ref cells) => {
                filled.extend(blockers::blocking(position, digit, cells).0);
                blocked.extend(cells);
            }
            Slot::Excluded(cell, digits) => {
                let exclusion = blockers::excluding(position, cell, digits);
                filled.extend(exclusion.peers.iter().map(|&(peer, _)| peer));
                for (house, share) in exclusion.houses {
                    filled.extend(
                        position.layout.houses[house]
                            .iter()
                            .filter(|&&other| share.has(position.values[other])),
                    );
                }
            }
            _ => {}
        }
    }
}
