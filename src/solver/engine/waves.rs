//! Solving in waves. A wave makes all the easiest finds of the first rung that has any, so the
//! result does not depend on how the puzzle is turned or labelled. Finds that cannot raise the
//! rating join the wave too, which spares most of the searches.

use super::{Deduction, End, Permit, Progress, Watch};
use crate::proof::Rating;
use crate::puzzle::MAX_SIZE;
use crate::puzzle::digits::Digits;
use crate::solver::grid::{ByDigit, Cells, Grid};
use crate::techniques::Rung;
use crate::techniques::{DONE, Effect, Flow, Technique, Visitor, Why};

/// What one wave did.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Wave {
    /// The technique of its hardest find.
    pub technique: &'static Technique,
    pub rating: Rating,
    /// How many digits it placed.
    pub placed: usize,
}

/// Hears what a solve in waves does.
pub(crate) trait Observer {
    /// Whether to build the reason for each find, which costs far more than finding it.
    const WANTS_REASONS: bool = false;

    fn wave(&mut self, wave: Wave, deductions: &mut Vec<Deduction>);

    /// The time ran out when nothing easier than this was left.
    fn interrupted(&mut self, _: &'static Technique, _: Rating) {}
}

/// Two observers of one solve. Only the second can have the reasons.
impl<A: Observer, B: Observer> Observer for (&mut A, &mut B) {
    const WANTS_REASONS: bool = B::WANTS_REASONS;

    fn wave(&mut self, wave: Wave, deductions: &mut Vec<Deduction>) {
        self.0.wave(wave, &mut vec![]);
        self.1.wave(wave, deductions);
    }

    fn interrupted(&mut self, technique: &'static Technique, rating: Rating) {
        self.0.interrupted(technique, rating);
    }
}

/// For a solve of which only the end matters.
pub(crate) struct Unobserved;

impl Observer for Unobserved {
    fn wave(&mut self, _: Wave, _: &mut Vec<Deduction>) {}
}

/// Runs the rungs to the end. `is_unique` is asked at most once, with the digits placed so far, and
/// says no if it runs out of time.
///
/// The quick techniques are sound on any puzzle, so a grid that they fill needs no other proof that
/// its solution is unique. But a single takes no notice of signs and marks.
pub(crate) fn run<const W: usize, O: Observer>(
    grid: &mut Grid<W>,
    (rungs, permit): (&[Rung<W>], Permit),
    watch: &mut Watch,
    is_unique: impl FnOnce(&[u8]) -> bool,
    observer: &mut O,
) -> End {
    let mut run = Run::new(permit, watch, is_unique);
    if grid.rules.puzzle.reads_values()
        && let Some(end) = run.fault(grid)
    {
        return end;
    }
    while grid.open().any() {
        if let Some(end) = run.wave(grid, rungs.iter(), observer) {
            return end;
        }
    }
    if grid.has_clash() { End::Faulty } else { End::Filled }
}

/// What a solve carries from one wave to the next.
pub(super) struct Run<'r, 'w, const W: usize, U> {
    permit: Permit<'r>,
    watch: &'r mut Watch<'w>,
    /// Says whether the puzzle has one solution, until it has been asked.
    unasked: Option<U>,
    hardest: Rating,
    changes: Changes<W>,
    deductions: Vec<Deduction>,
}

impl<'r, 'w, const W: usize, U: FnOnce(&[u8]) -> bool> Run<'r, 'w, W, U> {
    pub fn new(permit: Permit<'r>, watch: &'r mut Watch<'w>, is_unique: U) -> Self {
        let (unasked, hardest) = (Some(is_unique), Rating(0));
        Self { permit, watch, unasked, hardest, changes: Changes::NONE, deductions: vec![] }
    }

    fn fault(&mut self, grid: &Grid<W>) -> Option<End> {
        let is_doubtful = !grid.has_clash() && self.unasked.take().is_some_and(|ask| !ask(grid.values()));
        (is_doubtful && self.watch.is_out_of_time())
            .then_some(End::OutOfTime)
            .or((is_doubtful || grid.has_clash()).then_some(End::Faulty))
    }

    #[inline]
    pub fn note(&mut self, wave: Wave, observer: &mut impl Observer) {
        self.hardest = self.hardest.max(wave.rating);
        observer.wave(wave, &mut self.deductions);
    }

    /// Makes the wave of the first of these rungs that has one, or else says why the solve ends.
    #[inline]
    pub fn wave<'a, O: Observer>(
        &mut self,
        grid: &mut Grid<W>,
        rungs: impl Iterator<Item = &'a Rung<W>>,
        observer: &mut O,
    ) -> Option<End> {
        let (permit, rules, is_wary) = (self.permit, grid.rules, grid.rules.puzzle.reads_values());
        let is_free = permit.techniques.is_all() && permit.uniqueness;
        for rung in rungs.filter(|rung| if is_free { rung.suits(rules) } else { permit.opens(rung, rules) }) {
            // Every easier rung has failed, so the puzzle is at least as hard as this one.
            let mut interrupted = || {
                observer.interrupted(rung.technique, rung.rating);
                Some(End::OutOfTime)
            };
            if is_wary || !rung.technique.is_quick() {
                match self.fault(grid) {
                    Some(End::OutOfTime) => return interrupted(),
                    Some(end) => return Some(end),
                    None if self.watch.is_out_of_time() => return interrupted(),
                    None => {
                        self.watch.progress =
                            Progress { empty_cells: grid.open().size(), rating: self.hardest }
                    }
                }
            }
            let mut gatherer = Gatherer {
                grid,
                rung,
                permit,
                watch: self.watch,
                reach: self.hardest,
                top: None,
                changes: &mut self.changes,
                reasons: O::WANTS_REASONS.then_some(&mut self.deductions),
            };
            if (rung.find)(grid, &mut gatherer).is_break() {
                return interrupted();
            }
            if let Some((rating, technique)) = gatherer.top {
                let Some(placed) = self.changes.make(grid) else { return Some(End::Faulty) };
                self.note(Wave { technique, rating, placed }, observer);
                return None;
            }
        }
        Some(self.fault(grid).unwrap_or(End::Stuck))
    }
}

/// The summed effects of a wave.
struct Changes<const W: usize> {
    digits: Digits,
    placements: ByDigit<W>,
    removals: ByDigit<W>,
}

impl<const W: usize> Changes<W> {
    const NONE: Self = Self {
        digits: Digits::NONE,
        placements: [Cells::NONE; MAX_SIZE + 1],
        removals: [Cells::NONE; MAX_SIZE + 1],
    };

    #[inline]
    fn place(&mut self, cell: usize, digit: u8) {
        self.digits = self.digits.with(digit);
        self.placements[usize::from(digit)] |= Cells::only(cell);
    }

    /// Makes the changes and forgets them. Returns the number of digits placed, unless they clash.
    #[inline]
    fn make(&mut self, grid: &mut Grid<W>) -> Option<usize> {
        let mut placed = 0;
        for digit in std::mem::take(&mut self.digits).iter() {
            grid.remove(digit, std::mem::replace(&mut self.removals[usize::from(digit)], Cells::NONE));
            for cell in std::mem::replace(&mut self.placements[usize::from(digit)], Cells::NONE) {
                grid.candidates(cell).has(digit).then(|| grid.place(cell, digit))?;
                placed += 1;
            }
        }
        Some(placed)
    }
}

struct Gatherer<'g, 'a, const W: usize> {
    grid: &'g Grid<'a, W>,
    rung: &'g Rung<W>,
    permit: Permit<'g>,
    watch: &'g Watch<'g>,
    reach: Rating,
    /// The hardest find gathered.
    top: Option<(Rating, &'static Technique)>,
    changes: &'g mut Changes<W>,
    reasons: Option<&'g mut Vec<Deduction>>,
}

impl<const W: usize> Visitor<W> for Gatherer<'_, '_, W> {
    fn found(&mut self, effect: &Effect<W>, why: Why) -> Flow {
        let (rating, technique) = (self.rung.rating_of(effect), self.rung.technique_of(effect));
        let gathered = self.top.map(|(top, _)| top.max(self.reach));
        if !self.permit.allows(technique) || gathered.is_some_and(|gathered| rating > gathered) {
            return DONE;
        }
        if gathered.is_some_and(|gathered| rating.max(self.reach) < gathered) {
            (*self.changes, self.top) = (Changes::NONE, None);
            self.reasons.iter_mut().for_each(|reasons| reasons.clear());
        }
        // Ties go by id, not by which came first, to keep the result the same for a turned puzzle.
        if self.top.is_none_or(|(top, named)| (rating, technique.id) > (top, named.id)) {
            self.top = Some((rating, technique));
        }
        effect.placement.into_iter().for_each(|(cell, digit)| self.changes.place(cell, digit));
        self.changes.digits |= effect.digits;
        effect.removals().for_each(|(digit, cells)| self.changes.removals[usize::from(digit)] |= cells);
        self.reasons
            .iter_mut()
            .for_each(|reasons| reasons.push(Deduction::new(self.grid, self.rung, effect, why)));
        DONE
    }

    fn place(&mut self, cell: usize, digit: u8, why: Why) -> Flow {
        if self.reasons.is_some() {
            return self.found(&Effect::placing(cell, digit), why);
        }
        self.top = Some((self.rung.rating, self.rung.technique));
        self.changes.place(cell, digit);
        DONE
    }

    fn reach(&self) -> Rating {
        if self.permit.splits(self.rung) { Rating(u8::MAX) } else { self.reach }
    }

    fn threads(&self) -> usize {
        self.watch.threads
    }

    fn pulse(&mut self) -> Flow {
        self.watch.pulse()
    }
}
