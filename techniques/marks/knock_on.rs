//! Knock-on.
//!
//! **What.** A candidate goes if what it does to its neighbours, through signs, marks and sums,
//! leaves a cell with no digit or a house with no place for one.
//!
//! **Why.** Each neighbour must fit its sign or mark, and the solution has no such gap.
//!
//! **Example.** r8c8 = 6 makes r8c7 = 4 and r7c8 = 3 along their thermometers. Those three were the
//! only places for 5 in box 9, so r8c8 is not 6.
//!
//! With `WIDER`, a search also starts from clues that the candidate only sees, and passes through sums and lines.

use crate::solver::grid::{Houses, Tie};
use crate::solver::sums::{self, Clue, Sort};
use crate::techniques::sums::{Source, Subject};
use crate::techniques::{
    Cells, DONE, Digits, Effect, Extent, Family, Flow, Grid, Phrase, Reason, Slot, Technique, Visitor,
};

pub static KNOCK_ON: Technique = Technique::new("knock-on", Family::Fillings).of(Extent::Facts(24));
pub static WIDER_KNOCK_ON: Technique =
    Technique::new("wider-knock-on", Family::Fillings).of(Extent::Facts(24));

/// The most neighbours that a find may narrow. More would be a trial.
const MOST_NARROWED: usize = 4;
/// The most sentences that a wider find may take.
const MOST_LINES: usize = 6;
/// The most that are narrowed in looking for one, and for a wider one.
const MOST_TRIED: [usize; 2] = [16, 40];
/// A rule with more empty cells than this is not followed.
const MOST_EMPTY: usize = 6;

#[derive(Clone, Copy)]
struct Loss<'a> {
    cell: usize,
    lost: Digits,
    from: usize,
    via: Via<'a>,
}

#[derive(Clone, Copy)]
enum Via<'a> {
    /// It sees a cell that has come down to one digit.
    Sight,
    Tie(&'a Tie),
    Clue(&'a Clue),
}

/// What a supposition leaves without a choice.
#[derive(Clone, Copy)]
enum Gap {
    Cell(usize),
    Digit { house: usize, digit: u8 },
}

struct Supposition<'g, 'a, const W: usize> {
    grid: &'g Grid<'a, W>,
    cell: usize,
    digit: u8,
    left: Vec<Digits>,
    losses: Vec<Loss<'a>>,
    /// The rules on many cells that are followed.
    clues: Vec<&'a Clue>,
}

pub fn find<const W: usize, const WIDER: bool>(grid: &Grid<W>, out: &mut dyn Visitor<W>) -> Flow {
    let empty = |clue: &Clue| clue.cells.at_width() & grid.open();
    let is_followed = |clue: &&Clue| WIDER && clue.sort != Sort::Mark && empty(clue).size() <= MOST_EMPTY;
    let clues: Vec<_> = grid.sums().clues.iter().filter(is_followed).collect();
    let tied = grid.open().keep(|cell| !grid.ties().of(cell).is_empty());
    let clued = clues.iter().fold(tied, |all, clue| all | empty(clue));
    let mut supposition = Supposition { grid, cell: 0, digit: 0, left: vec![], losses: vec![], clues };
    for cell in if WIDER { grid.open() } else { tied } {
        out.pulse()?;
        for digit in grid.candidates(cell).iter() {
            let Some(gap) = supposition.follow(cell, digit, WIDER.then_some(clued)) else { continue };
            let needed = supposition.needed(gap);
            let narrowed = in_lines(&needed).filter(|line| !matches!(line[0].via, Via::Sight)).count();
            let is_short =
                if WIDER { in_lines(&needed).count() <= MOST_LINES } else { narrowed <= MOST_NARROWED };
            if narrowed > 0 && is_short {
                let mut effect = Effect::NONE.rated(if WIDER { 49 } else { 35 } + narrowed as u8);
                effect.remove(grid, digit, Cells::only(cell));
                out.found(&effect, &|why| supposition.explain(&needed, gap, why))?;
            }
        }
    }
    DONE
}

/// The losses that one sentence tells: those by sight of one cell, or through one rule.
fn in_lines<'l, 'a>(losses: &'l [Loss<'a>]) -> impl Iterator<Item = &'l [Loss<'a>]> {
    losses.chunk_by(|one, next| match (one.via, next.via) {
        (Via::Sight, Via::Sight) => one.from == next.from,
        (Via::Clue(own), Via::Clue(other)) => own.constraint == other.constraint && one.from == next.from,
        _ => false,
    })
}

impl<'a, const W: usize> Supposition<'_, 'a, W> {
    /// In a wider search, a loss by sight is passed on from the `clued` cells, and from any that it fills.
    fn follow(&mut self, cell: usize, digit: u8, clued: Option<Cells<W>>) -> Option<Gap> {
        let grid = self.grid;
        (self.cell, self.digit) = (cell, digit);
        self.left.clear();
        self.left.extend(grid.all_candidates());
        self.left[cell] = Digits::only(digit);
        self.losses.clear();
        let (mut narrowed, mut next) = (vec![cell], 0);
        while let Some(&from) = narrowed.get(next).filter(|_| next < MOST_TRIED[usize::from(clued.is_some())])
        {
            next += 1;
            let before = self.losses.len();
            if let Some(only) = self.left[from].single() {
                for cell in grid.peers(from) & grid.places(only) {
                    self.lose(Loss { cell, lost: Digits::only(only), from, via: Via::Sight });
                }
            }
            let seen = self.losses.len();
            for tie in grid.ties().of(from) {
                let lost = self.left[tie.other] - tie.partners_of(self.left[from]);
                self.lose(Loss { cell: tie.other, lost, from, via: Via::Tie(tie) });
            }
            for index in 0..self.clues.len() {
                if self.clues[index].cells.has(from) {
                    self.read(self.clues[index], from);
                }
            }
            if let Some(gap) = self.gap(before) {
                return Some(gap);
            }
            let (by_sight, across) = self.losses[before..].split_at(seen - before);
            let goes_on =
                |cell| clued.is_some_and(|clued| clued.has(cell) || self.left[cell].single().is_some());
            let by_sight = by_sight.iter().filter(|loss| goes_on(loss.cell));
            narrowed.extend(across.iter().chain(by_sight).map(|loss| loss.cell));
        }
        None
    }

    /// If the rule cannot hold at all, one cell running out shows that.
    fn read(&mut self, clue: &'a Clue, from: usize) {
        let (grid, open) = (self.grid, self.grid.open());
        let options = |cell: usize| if open.has(cell) { self.left[cell] } else { grid.options(cell) };
        let kept = sums::supported(&clue.rule, grid.layout, options);
        let free = open - Cells::only(self.cell);
        let others = clue.rule.cells.iter().zip(&kept).filter(|&(&cell, _)| free.has(cell));
        for (&cell, &kept) in others.take(if kept[0].is_empty() { 1 } else { usize::MAX }) {
            self.lose(Loss { cell, lost: self.left[cell] - kept, from, via: Via::Clue(clue) });
        }
    }

    fn lose(&mut self, loss: Loss<'a>) {
        if (self.left[loss.cell] & loss.lost).any() {
            self.left[loss.cell] -= loss.lost;
            self.losses.push(loss);
        }
    }

    /// A gap that the losses from this one on have made.
    fn gap(&self, first: usize) -> Option<Gap> {
        let (grid, fresh) = (self.grid, &self.losses[first..]);
        let emptied = fresh.iter().find(|loss| self.left[loss.cell].is_empty());
        let houses = fresh.iter().fold(Houses::NONE, |all, loss| all | grid.board.houses_of[loss.cell]);
        let homeless = |house: usize| {
            let held =
                grid.layout.houses[house].iter().fold(Digits::NONE, |all, &cell| all | self.left[cell]);
            (grid.missing(house) - held).iter().next().map(|digit| Gap::Digit { house, digit })
        };
        emptied.map(|loss| Gap::Cell(loss.cell)).or_else(|| houses.iter().find_map(homeless))
    }

    /// The losses that the gap stands on, in order.
    fn needed(&self, gap: Gap) -> Vec<Loss<'a>> {
        let all = Digits::up_to(self.grid.size);
        let mut wanted = vec![Digits::NONE; self.left.len()];
        match gap {
            Gap::Cell(cell) => wanted[cell] = all,
            Gap::Digit { house, digit } => {
                self.grid.house(house).iter().for_each(|cell| wanted[cell] = Digits::only(digit))
            }
        }
        let mut needed = vec![];
        for &loss in self.losses.iter().rev() {
            if (loss.lost & wanted[loss.cell]).any() {
                // The words say all that a cell has left, so every earlier loss of it counts.
                wanted[loss.from] = all;
                if let Via::Clue(clue) = loss.via {
                    clue.cells.iter().for_each(|cell| wanted[cell] = all);
                }
                needed.push(loss);
            }
        }
        needed.reverse();
        // What a mark takes from a cell need not be said to go by sight as well.
        let is_covered = |seen: &Loss| {
            needed.iter().any(|loss| match (seen.via, loss.via) {
                (Via::Sight, Via::Tie(tie)) => {
                    (loss.from, loss.cell) == (seen.from, seen.cell)
                        && (tie.partners_of(seen.lost) & seen.lost).is_empty()
                }
                _ => false,
            })
        };
        needed.iter().copied().filter(|loss| !is_covered(loss)).collect()
    }

    fn explain(&self, needed: &[Loss], gap: Gap, why: &mut Reason) {
        let Self { grid, cell, digit, .. } = *self;
        let mut left = grid.all_candidates().to_vec();
        left[cell] = Digits::only(digit);
        why.accent([cell], Digits::only(digit));
        why.shade([cell]);
        why.order = needed.len();
        let mut lines = vec![];
        for (index, line) in in_lines(needed).enumerate() {
            let Loss { from, lost, via, .. } = line[0];
            let cells = line.iter().map(|loss| loss.cell);
            for loss in line {
                left[loss.cell] -= loss.lost;
                if let Via::Tie(tie) = via {
                    left[loss.cell] = left[loss.cell] & tie.partners_of(left[from]);
                }
            }
            let result =
                |cell: usize| Phrase::new("knock-result").cell("cell", cell).choice("left", left[cell]);
            let (cause, read) = match via {
                Via::Sight => {
                    why.pattern.struck.extend(why.candidates(cells.clone(), lost));
                    let is_source =
                        |cell| in_lines(needed).skip(index + 1).any(|later| later[0].from == cell);
                    let only = cells.clone().filter(|&cell| left[cell].single().is_some() && is_source(cell));
                    let phrase = Phrase::new("knock-seen").cells("cells", cells).cell("from", from);
                    lines.push(
                        phrase
                            .digits("lost", lost)
                            .with("only", Slot::Statements(only.map(result).collect())),
                    );
                    if from != cell {
                        why.use_cells([from]);
                    }
                    continue;
                }
                Via::Tie(tie) => {
                    why.use_tie(tie);
                    (Slot::Tie(from, tie.other), Cells::only(tie.other).with(from))
                }
                Via::Clue(clue) => {
                    let subject = Subject::new(grid, Source::Clue(clue));
                    why.uses.include(&subject.fact());
                    (Slot::Sentences(vec![subject.brief()]), subject.cells())
                }
            };
            (read - Cells::only(cell)).iter().for_each(|cell| why.rely(cell, Digits::up_to(grid.size)));
            why.shade(cells.clone());
            cells.clone().for_each(|cell| why.circle([cell], left[cell]));
            let results = Slot::Statements(cells.map(result).collect());
            lines.push(Phrase::new("knock-across").with("tie", cause).with("results", results));
        }
        let ending = match gap {
            Gap::Cell(emptied) => {
                why.use_cells([emptied]);
                Phrase::new("knock-empties").cell("cell", emptied)
            }
            Gap::Digit { house, digit } => {
                why.use_place(house, digit);
                Phrase::new("knock-leaves-out")
                    .house("house", house)
                    .digit("needed", digit)
                    .cells("places", grid.places_in(house, digit))
            }
        };
        let phrase = Phrase::new("knock-on").cell("here", cell).digit("tried", digit);
        why.say(phrase.with("losses", Slot::Lines(lines)).with("ending", Slot::Sentences(vec![ending])));
    }
}
