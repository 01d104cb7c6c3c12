//! Combinations.
//!
//! **What.** List the sets of different digits that make a sum, or the runs that a renban can be.
//! Sometimes there is only one; otherwise the candidates rule some out. What none of the rest uses goes.
//!
//! **Why.** The cells hold one of those sets, in some order.
//!
//! **Example.** Three different digits make 7 only as 1 + 2 + 4. They make 8 as 1 + 2 + 5 or
//! 1 + 3 + 4, so if no cell can be 5, none is 2 either.

use super::{SEVERAL, Subject, clues};
use crate::solver::sums::{Rest, Sort};
use crate::techniques::{Cells, DONE, Digits, Effect, Extent, Family, Flow, Grid, Slot, Technique, Visitor};

pub static ONLY: Technique = Technique::new("single-combination", Family::Sums).of(Extent::Facts(1));
pub static LEFT: Technique = Technique::new("sum-combinations", Family::Sums);
pub static RUNS: Technique = Technique::new("renban-range", Family::Lines);

pub fn only<const W: usize>(grid: &Grid<W>, out: &mut dyn Visitor<W>) -> Flow {
    clues(grid, &[Sort::Sum], SEVERAL).try_for_each(|subject| read_only(&subject, &ONLY, out).unwrap_or(DONE))
}

pub fn left<const W: usize>(grid: &Grid<W>, out: &mut dyn Visitor<W>) -> Flow {
    clues(grid, &[Sort::Sum, Sort::Arrow, Sort::Full], SEVERAL)
        .try_for_each(|subject| read(&subject, &LEFT, out))
}

pub fn runs<const W: usize>(grid: &Grid<W>, out: &mut dyn Visitor<W>) -> Flow {
    clues(grid, &[Sort::Run], 1..=usize::MAX).try_for_each(|subject| read(&subject, &RUNS, out))
}

/// The removal of every candidate that is not `kept`.
pub(super) fn keeping<const W: usize>(
    subject: &Subject<W>,
    kept: impl IntoIterator<Item = Digits>,
) -> Effect<W> {
    let (rest, mut effect) = (&subject.rest, Effect::NONE);
    for ((&cell, &options), kept) in rest.cells.iter().zip(&rest.options).zip(kept) {
        effect.remove_all(subject.grid, options - kept, Cells::only(cell));
    }
    effect
}

/// None unless the sum has one combination whatever the candidates, and that removes something.
pub(super) fn read_only<const W: usize>(
    subject: &Subject<W>,
    technique: &'static Technique,
    out: &mut dyn Visitor<W>,
) -> Option<Flow> {
    let Subject { grid, rest, .. } = subject;
    (rest.has_combinations() && rest.digits().size() > rest.cells.len()).then_some(())?;
    // A digit that is in the cage already is out, as anyone can see without pencil marks.
    let seen = |digit: &u8| rest.cells.iter().all(|&cell| !grid.unblocked(cell).has(*digit));
    let free = Digits::up_to(grid.size) - rest.placed.iter().filter(seen).collect();
    let &[digits] = &rest.combinations_among(free)[..] else { return None };
    let effect = keeping(subject, std::iter::repeat(digits)).by(technique);
    (!effect.is_empty()).then(|| {
        out.found(&effect, &|why| {
            subject.cite(why);
            why.circle(subject.cells(), digits);
            let phrase = subject.phrase("single-combination").choice("used", Digits::up_to(grid.size) - free);
            let phrase = phrase.with("forced", Slot::Forced(rest.cells.clone(), digits));
            why.say(phrase.with("combination", Slot::Combinations(vec![digits], false)));
        })
    })
}

pub(super) fn read<const W: usize>(
    subject: &Subject<W>,
    technique: &'static Technique,
    out: &mut dyn Visitor<W>,
) -> Flow {
    let (rest, kept) = (&subject.rest, subject.rest.supported());
    if kept == rest.options {
        return DONE;
    }
    out.found(&keeping(subject, kept.iter().copied()).by(technique), &|why| {
        subject.cite(why);
        let removes_them = |loose: &Rest| {
            itertools::izip!(loose.supported(), &rest.options, &kept)
                .all(|(now, &before, &kept)| now & before == kept)
        };
        subject.rely(why, removes_them);
        rest.cells.iter().zip(&kept).for_each(|(&cell, &digits)| why.circle([cell], digits));
        why.say(subject.phrase("sum-combinations").with("ways", Slot::Ways(subject.rule())));
    })
}
