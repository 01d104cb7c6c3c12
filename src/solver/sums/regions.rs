//! The rule of 45: what is left of some houses when the cages in them are taken away.

use std::collections::{BTreeSet, HashSet};

use itertools::Itertools;

use super::Clue;
use crate::proof::{Term, Total};
use crate::puzzle::cells::{Cells, WIDE};
use crate::puzzle::{Layout, Wide, house_total};

/// People add up no more lines or boxes than this.
const MOST_LINES: usize = 5;
const MOST_BOXES: usize = 4;

/// Houses that share no cell, and clues in them that share none either.
pub(crate) struct Region {
    pub houses: Vec<usize>,
    pub cells: Cells<WIDE>,
    /// The clues that lie wholly inside; for an arrow, its shaft does.
    pub inside: Vec<usize>,
    /// The circles of those arrows.
    circles: Cells<WIDE>,
    /// The clues that lie across its edge, each with its cells inside and outside.
    crossing: Vec<(usize, Cells<WIDE>, Cells<WIDE>)>,
    /// Its cells that are in no clue.
    loose: Cells<WIDE>,
}

/// A region less the clues inside it, and less some of those that cross its edge. The cells that
/// are left inside are its *innies*, and those that are taken away outside its *outies*.
#[derive(Clone, Copy)]
pub(crate) struct Balance<'s> {
    pub region: &'s Region,
    /// A bit for each crossing clue that is taken away.
    taken: u64,
    /// How many empty innies and outies it has.
    pub open: [usize; 2],
}

pub(super) fn regions(layout: &Layout, clues: &[Clue]) -> Vec<Region> {
    let size = layout.size;
    let mut groups: Vec<Vec<usize>> = (0..layout.houses.len()).map(|house| vec![house]).collect();
    for (count, side) in (2..=MOST_LINES.min(size - 1)).cartesian_product([0, size]) {
        groups.extend((0..=size - count).map(|first| (side + first..side + first + count).collect()));
    }
    let box_of = |cell| layout.box_of(cell).map(|number| 2 * size + number);
    let touching: BTreeSet<_> = layout
        .neighbours()
        .filter_map(|(a, b)| box_of(a).zip(box_of(b)))
        .flat_map(|(a, b)| [(a, b), (b, a)])
        .collect();
    let mut blocks = layout.box_houses().map(|house| vec![house]).collect_vec();
    for _ in 1..MOST_BOXES {
        let grown = blocks
            .iter()
            .cartesian_product(&touching)
            .filter(|(block, (a, b))| block.contains(a) && !block.contains(b));
        blocks = grown
            .map(|(block, &(_, b))| block.iter().copied().chain([b]).sorted().collect())
            .sorted()
            .dedup()
            .collect();
        groups.extend_from_slice(&blocks);
    }
    groups.push((0..size).collect());
    groups.sort_by_key(Vec::len);
    let (mut regions, mut known) = (vec![], HashSet::new());
    for houses in groups {
        let cells = houses.iter().flat_map(|&house| &layout.houses[house]).copied().collect();
        if known.insert(cells) {
            let with_arrows =
                Some(Region::new(&houses, cells, clues, true)).filter(|region| region.circles.any());
            regions.extend([Region::new(&houses, cells, clues, false)].into_iter().chain(with_arrows));
        }
    }
    regions.retain(|region| region.loose != region.cells);
    regions
}

impl Region {
    fn new(houses: &[usize], cells: Cells<WIDE>, clues: &[Clue], with_arrows: bool) -> Self {
        let (none, mut used) = (Cells::NONE, Cells::NONE);
        let mut region = Self {
            houses: houses.to_vec(),
            cells,
            inside: vec![],
            circles: none,
            crossing: vec![],
            loose: cells,
        };
        for wholly in [true, false] {
            for (index, clue) in clues.iter().enumerate() {
                let Some((added, circle)) = clue.addends else { continue };
                if (added & cells).is_empty() || added.is_within(cells) != wholly || (added & used).any() {
                    continue;
                }
                match circle {
                    Some(circle) if wholly && with_arrows => region.circles = region.circles.with(circle),
                    None if wholly || region.crossing.len() < u64::BITS as usize => {}
                    _ => continue,
                }
                region.inside.extend(wholly.then_some(index));
                region.crossing.extend((!wholly).then_some((index, added & cells, added - cells)));
                used |= added;
            }
        }
        Self { loose: cells - used, ..region }
    }

    /// Visits each balance that has at most `most` empty cells. With `is_mixed` they are both inside
    /// and outside, and without it all on one side.
    pub fn each_balance<'s, const W: usize>(
        &'s self,
        open: Cells<W>,
        (most, is_mixed): (usize, bool),
        visit: &mut dyn FnMut(Balance<'s>),
    ) {
        let count = |cells: &Cells<WIDE>| (cells.at_width() & open).size();
        let mut balance = Balance { region: self, taken: 0, open: [count(&(self.loose | self.circles)), 0] };
        let (mut choices, mut least) = ([(0, [0; 2]); u64::BITS as usize], balance.open[0]);
        let mut length = 0;
        for (index, (_, inside, outside)) in self.crossing.iter().enumerate() {
            match [count(inside), count(outside)] {
                [0, _] => {}
                [_, 0] => balance.taken |= 1 << index,
                counts => {
                    least += counts[0].min(counts[1]);
                    (choices[length], length) = ((1 << index, counts), length + 1);
                }
            }
            if least > most {
                return;
            }
        }
        balance.choose(&choices[..length], (most, is_mixed), visit);
    }
}

impl<'s> Balance<'s> {
    /// Leaves or takes away each of these clues, given as its bit and its empty cells on each side.
    fn choose(
        self,
        choices: &[(u64, [usize; 2])],
        (most, is_mixed): (usize, bool),
        visit: &mut dyn FnMut(Self),
    ) {
        let ([innies, outies], has_both) = (self.open, self.open[0] > 0 && self.open[1] > 0);
        match choices.split_first() {
            _ if innies + outies > most || has_both && !is_mixed => {}
            None if has_both == is_mixed => visit(self),
            None => {}
            Some((&(bit, [inside, outside]), rest)) => {
                Self { open: [innies + inside, outies], ..self }.choose(rest, (most, is_mixed), visit);
                let taken = Self { taken: self.taken | bit, open: [innies, outies + outside], ..self };
                taken.choose(rest, (most, is_mixed), visit);
            }
        }
    }

    pub fn empty_cells(&self) -> usize {
        self.open[0] + self.open[1]
    }

    /// The clues that lie across the edge, and are taken away.
    pub fn sticking_out(self) -> impl Iterator<Item = usize> + Clone + use<'s> {
        let crossing = self.region.crossing.iter().enumerate();
        crossing.filter(move |(index, _)| self.taken >> index & 1 == 1).map(|(_, &(clue, ..))| clue)
    }

    /// The one clue that all the outies belong to, and the balance that leaves it whole.
    pub fn split<const W: usize>(self, open: Cells<W>) -> Option<(usize, Self)> {
        let crossing = self.region.crossing.iter().enumerate();
        let with_outies = crossing.filter(|(index, (.., outside))| {
            self.taken >> index & 1 == 1 && (outside.at_width() & open).any()
        });
        let (index, (clue, inside, _)) = with_outies.exactly_one().ok().filter(|_| self.open[0] == 0)?;
        Some((
            *clue,
            Self { taken: self.taken & !(1 << index), open: [(inside.at_width() & open).size(), 0], ..self },
        ))
    }

    /// All the clues that are taken away.
    pub fn clues(self) -> impl Iterator<Item = usize> + Clone + use<'s> {
        self.region.inside.iter().copied().chain(self.sticking_out())
    }

    pub fn rule(self, layout: &Layout, clues: &[Clue]) -> Wide {
        let taken = || self.clues().map(|index| &clues[index]);
        let added = taken().filter_map(|clue| clue.addends).fold(Cells::NONE, |all, (added, _)| all | added);
        let circles = taken().filter_map(|clue| clue.addends?.1);
        let innies = (self.region.cells - added).iter().chain(circles).map(|cell| (cell, 1));
        let outies = (added - self.region.cells).iter().map(|cell| (cell, -1));
        let total = self.region.houses.len() as i64 * house_total(layout.size);
        Wide::sum(innies.chain(outies), total - taken().map(|clue| clue.rule.total()).sum::<i64>())
    }

    pub fn fact(self, layout: &Layout, clues: &[Clue]) -> Total {
        Total {
            add: self.region.houses.iter().map(|&house| Term::House(layout.house(house))).collect(),
            subtract: self
                .clues()
                .map(|index| clues[index].constraint)
                .sorted()
                .map(Term::Constraint)
                .collect(),
        }
    }
}
