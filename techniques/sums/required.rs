//! A digit that a sum or a renban must hold.
//!
//! **What.** A digit that is in every way to complete the cells is in one of them. It goes from each
//! cell that sees all its places there, and if it has only one, it is placed.
//!
//! **Why.** The cells are completed in one of those ways.
//!
//! **Example.** Three cells of a row make 8 as 1 + 2 + 5 or 1 + 3 + 4. No other cell of the row is 1.

use itertools::Itertools;

use super::{SEVERAL, Subject, clues};
use crate::solver::sums::{Rest, Sort};
use crate::techniques::{DONE, Digits, Effect, Family, Flow, Grid, Slot, Technique, Visitor};

pub static IN_SUM: Technique = Technique::new("sum-digit", Family::Sums);
pub static IN_RUN: Technique = Technique::new("renban-digit", Family::Lines);
pub static KINDS: [&Technique; 2] = [&IN_SUM, &IN_RUN];

pub fn find<const W: usize>(grid: &Grid<W>, out: &mut dyn Visitor<W>) -> Flow {
    clues(grid, &[Sort::Sum, Sort::Arrow, Sort::Full, Sort::Run], SEVERAL).try_for_each(|subject| {
        read(&subject, if subject.sort() == Some(Sort::Run) { &IN_RUN } else { &IN_SUM }, out)
    })
}

/// Whether the cells cannot be completed once the digit is kept out of those that `holds`.
fn needs(rest: &Rest, digit: u8, holds: impl Fn(usize) -> bool) -> bool {
    let mut without = rest.clone();
    let places = rest.cells.iter().zip(&mut without.options).filter(|(cell, _)| holds(**cell));
    places.for_each(|(_, options)| *options = options.without(digit));
    without.is_broken()
}

pub(super) fn read<const W: usize>(
    subject: &Subject<W>,
    technique: &'static Technique,
    out: &mut dyn Visitor<W>,
) -> Flow {
    let (Subject { grid, rest, .. }, cells) = (subject, subject.cells());
    let holders = |digit| cells & grid.places(digit);
    let targets = |digit| grid.common_peers(holders(digit)) & grid.places(digit);
    let mut required: Digits =
        rest.digits().iter().filter(|&digit| !holders(digit).several() || targets(digit).any()).collect();
    required = match rest.has_combinations() {
        _ if required.is_empty() => return DONE,
        true => {
            rest.combinations().into_iter().reduce(|all, digits| all & digits).unwrap_or_default() & required
        }
        false => required.iter().filter(|&digit| needs(rest, digit, |_| true)).collect(),
    };
    while required.any() {
        // Digits that have the same cells are one idea, unless one is placed.
        let (first, places) = (required.lowest(), holders(required.lowest()));
        let digits: Digits = required
            .iter()
            .filter(|&digit| digit == first || places.several() && holders(digit) == places)
            .collect();
        required -= digits;
        let mut effect =
            places.single().map_or(Effect::NONE, |cell| Effect::placing(cell, first)).by(technique);
        digits
            .iter()
            .filter(|_| places.several())
            .for_each(|digit| effect.remove(grid, digit, targets(digit)));
        out.found(&effect, &|why| {
            subject.cite(why);
            subject
                .rely(why, |loose| digits.iter().all(|digit| needs(loose, digit, |cell| places.has(cell))));
            why.circle(places, digits);
            let phrase = subject.phrase("sum-digit").digits("required", digits).cells("holders", places);
            why.say(phrase.with("ways", Slot::Ways(subject.rule())));
        })?;
    }
    DONE
}

/// A digit that some of the cells must hold, though others could hold it too.
pub fn in_part<const W: usize>(grid: &Grid<W>, out: &mut dyn Visitor<W>) -> Flow {
    for subject in clues(grid, &[Sort::Sum, Sort::Arrow], SEVERAL).filter(|subject| !subject.rest.is_cage) {
        for digit in subject.rest.digits().iter().filter(|&digit| needs(&subject.rest, digit, |_| true)) {
            let holders = subject.cells() & grid.places(digit);
            let seen = (grid.places(digit) - holders).iter().map(|target| holders & grid.peers(target));
            for places in seen.filter(|&places| places.several() && places != holders).sorted().dedup() {
                let holds = |rest: &Rest| needs(rest, digit, |cell| places.has(cell));
                if holds(&subject.rest) {
                    out.remove(grid, Digits::only(digit), grid.common_peers(places), &|why| {
                        subject.cite(why);
                        subject.rely(why, holds);
                        why.circle(places, Digits::only(digit));
                        let phrase = subject.phrase("sum-digit-among").digit("required", digit);
                        why.say(phrase.cells("holders", places));
                    })?;
                }
            }
        }
    }
    DONE
}
