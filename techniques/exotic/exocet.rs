//! Junior Exocet.
//!
//! **What.** Two *base* cells, side by side in a box, have three or four digits between them. Two
//! *target* cells in the other boxes of the band must repeat the base cells' digits, so they hold no
//! others.
//!
//! **Why.** Take three cross lines: those of the targets, and that of the third cell beside the base.
//! Outside the band, two houses take in all their places for a base digit, so one cross line has it
//! inside the band. If a base cell holds it, only the targets are left there.
//!
//! **Example.** r1c1 and r1c2 are 1, 2, 4 or 7. r3c4 and r2c7 have none of those, and below row 3,
//! columns 3, 4 and 7 have each in two rows only. So r2c4 and r3c7 are 1, 2, 4 or 7.

use itertools::{Itertools, iproduct};

use super::is_open_nine;
use crate::techniques::{Cells, DONE, Effect, Family, Flow, Grid, Phrase, Slot, Technique, Visitor};

pub static EXOCET: Technique = Technique::new("junior-exocet", Family::Exotic);

/// The grid read by rows (`side` 0) or by columns.
#[derive(Clone, Copy)]
struct View<'g, 'a, const W: usize> {
    grid: &'g Grid<'a, W>,
    side: usize,
}

pub fn find<const W: usize>(grid: &Grid<W>, out: &mut dyn Visitor<W>) -> Flow {
    for (side, line, third) in iproduct!(0..2, 0..9, 0..9).filter(|_| is_open_nine(grid)) {
        let view = View { grid, side };
        let base: Cells<W> = others_of_three(third).into_iter().map(|cross| view.cell(line, cross)).collect();
        let digits = grid.candidates_in(base);
        if !base.is_within(grid.open()) || !(3..=4).contains(&digits.size()) {
            continue;
        }
        // In a target's cross line, the band's last cell must have no base digit.
        let targets_in = |stack: usize| {
            let [one, other] = others_of_three(line);
            iproduct!(3 * stack..3 * stack + 3, [(one, other), (other, one)]).filter_map(
                move |(cross, (own, spare))| {
                    let target = view.cell(own, cross);
                    (grid.open().has(target) && (grid.options(view.cell(spare, cross)) & digits).is_empty())
                        .then_some((cross, target))
                },
            )
        };
        let [near, far] = others_of_three(third / 3).map(targets_in);
        for ((first, one), (second, other)) in iproduct!(near, far) {
            view.report(base, [one, other], (line, [third, first, second]), out)?;
        }
    }
    DONE
}

/// The other two of a group of three lines, or of the three stacks.
fn others_of_three(index: usize) -> [usize; 2] {
    [1, 2].map(|step| index / 3 * 3 + (index + step) % 3)
}

impl<const W: usize> View<'_, '_, W> {
    fn cell(self, line: usize, cross: usize) -> usize {
        if self.side == 0 { 9 * line + cross } else { 9 * cross + line }
    }

    /// One or two lines that take in all these cells.
    fn cover(self, cells: Cells<W>) -> Option<Vec<usize>> {
        let lines = |cell: Option<usize>| {
            cell.into_iter().flat_map(|cell| {
                [self.side, 1 - self.side].map(|side| self.grid.layout.houses_of[cell][side])
            })
        };
        lines(cells.first()).find_map(|first| {
            let rest = cells - self.grid.house(first);
            let second = lines(rest.first()).find(|&second| rest.is_within(self.grid.house(second)));
            (rest.is_empty() || second.is_some())
                .then(|| [first].into_iter().chain(second).sorted().collect())
        })
    }

    fn report(
        self,
        base: Cells<W>,
        targets: [usize; 2],
        (line, crosses): (usize, [usize; 3]),
        out: &mut dyn Visitor<W>,
    ) -> Flow {
        let (grid, targets) = (self.grid, Cells::from_iter(targets));
        let digits = grid.candidates_in(base);
        let outside = iproduct!((0..9).filter(|other| other / 3 != line / 3), crosses);
        let outside: Cells<W> = outside.map(|(line, cross)| self.cell(line, cross)).collect();
        let covers =
            digits.iter().map(|digit| self.cover(outside.keep(|cell| grid.options(cell).has(digit))));
        let Some(covers) = covers.collect::<Option<Vec<_>>>() else { return DONE };
        let mut effect = Effect::NONE;
        effect.remove_all(grid, grid.candidates_in(targets) - digits, targets);
        effect.remove_all(grid, digits - grid.candidates_in(targets), base);
        out.report(&effect, &|why| {
            let crosses = crosses.map(|cross| 9 * (1 - self.side) + cross).into_iter().sorted();
            why.use_cells(base);
            for (digit, cross) in iproduct!(digits.iter(), crosses.clone()) {
                if grid.missing(cross).has(digit) {
                    why.use_place(cross, digit);
                }
            }
            why.letter(base, "A");
            why.letter(targets, "B");
            why.shade(base | targets);
            why.circle(base | outside, digits);
            why.accent(targets, digits);
            let cover = |(digit, houses): (u8, &Vec<usize>)| {
                Phrase::new("exocet-cover").digit("digit", digit).houses("houses", houses.clone())
            };
            let phrase = Phrase::new("junior-exocet")
                .cells("base", base)
                .cells("targets", targets)
                .choice("digits", digits);
            let band = (line / 3 * 3..line / 3 * 3 + 3).map(|line| 9 * self.side + line);
            let phrase = phrase.houses("crosses", crosses).houses("band", band);
            why.say(phrase.with("covers", Slot::Clauses(digits.iter().zip(&covers).map(cover).collect())));
        })
    }
}
