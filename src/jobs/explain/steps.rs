//! Turns deductions into finished steps: facts trimmed, picture completed, words written.

use super::widen::widen;
use crate::jobs::options::Options;
use crate::proof::check;
use crate::proof::{Pattern, Phrase, Slot, Step, Uses, blockers};
use crate::puzzle::{Candidate, Position, Puzzle};
use crate::solver::engine::Deduction;
use crate::wording::Narrator;

/// Trimming tries each fact in turn, so it is kept to the steps where a spare fact would show.
const MOST_FACTS_TRIMMED: usize = 12;

/// The steps for deductions that follow one another from `position`.
pub(crate) fn finish_all(
    puzzle: &Puzzle,
    mut position: Position,
    mut deductions: Vec<Deduction>,
    options: &Options,
) -> Vec<Step> {
    widen(puzzle, &position, &mut deductions);
    let mut narrator = options.narrator(puzzle);
    let finish_next = |deduction| {
        let step = finish(puzzle, &position, deduction, &mut narrator);
        position.apply(&step.placements, &step.eliminations);
        step
    };
    deductions.into_iter().map(finish_next).collect()
}

/// The step for a deduction that is made at `position`.
pub(crate) fn finish(
    puzzle: &Puzzle,
    position: &Position,
    deduction: Deduction,
    narrator: &mut Narrator,
) -> Step {
    let Deduction { technique, rating, placement, eliminations, uses, pattern, .. } = deduction;
    let mut step = Step {
        technique: technique.id,
        name: String::new(),
        rating,
        placements: Vec::from_iter(placement),
        eliminations,
        uses,
        assumes_unique: technique.assumes_unique(),
        text: String::new(),
        pattern,
    };
    complete_picture(puzzle, position, &step.uses, &mut step.pattern);
    if !step.assumes_unique && !step.pattern.phrase.key.starts_with("clash") {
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
