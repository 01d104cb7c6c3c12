//! Any puzzle as houses and rules, and what follows from them without guessing.

use crate::puzzle::cells::{Cells, WIDE};
use crate::puzzle::digits::Digits;
use crate::puzzle::{Layout, MAX_SIZE, Puzzle, Rule, Wide};
use crate::solver::sums::{self, Sums};

/// For each digit of one cell, the digits that another may hold.
pub(super) type Partners = [Digits; MAX_SIZE + 1];

pub(super) struct Network<'a> {
    pub layout: &'a Layout,
    /// By cell: each related cell, with all the rules between the two in one table.
    pub related: Vec<Vec<(usize, Partners)>>,
    /// By cell: the digits that it may hold, whatever the others do.
    allowed: Vec<Digits>,
    /// The rules on many cells: the puzzle's own, and then some that the rule of 45 gives.
    pub wides: Vec<Wide>,
    /// By cell, the indices of those that it is in.
    wides_of: Vec<Vec<usize>>,
}

/// Where a contradiction showed.
pub(super) enum Failure {
    Cells(usize, usize),
    House(usize),
    Wide(usize),
}

impl<'a> Network<'a> {
    pub fn new(puzzle: &'a Puzzle) -> Self {
        let layout = puzzle.layout();
        let all = Digits::up_to(layout.size);
        let mut related: Vec<Vec<(usize, Partners)>> = vec![vec![]; layout.cell_count()];
        let mut allowed = vec![all; layout.cell_count()];
        for rule in puzzle.rules() {
            let relation = match rule {
                // These are in the layout's houses and peers, or in `wides`.
                Rule::House { .. } | Rule::Distinct { .. } | Rule::Wide { .. } => continue,
                Rule::Only(only) => {
                    allowed[only.cell] &= only.digits;
                    continue;
                }
                Rule::Pair(relation) => relation,
            };
            let [a, b] = relation.cells;
            let apart = layout.sees(a, b);
            for (from, to) in [(a, b), (b, a)] {
                let list = &mut related[from];
                let index = list.iter().position(|&(cell, _)| cell == to).unwrap_or_else(|| {
                    list.push((to, [all; MAX_SIZE + 1]));
                    list.len() - 1
                });
                for own in all.iter() {
                    let fits = |&other: &u8| {
                        let (first, second) = if from == a { (own, other) } else { (other, own) };
                        relation.allows(first, second) && !(apart && own == other)
                    };
                    list[index].1[usize::from(own)] &= all.iter().filter(fits).collect();
                }
            }
        }
        let mut wides: Vec<Wide> = puzzle.wide_rules().map(|(rule, _)| rule.clone()).collect();
        if !wides.is_empty() {
            let (sums, open) = (Sums::new(puzzle), Cells::<WIDE>::below(layout.cell_count()));
            wides.extend(sums.watched(open).into_iter().map(|(_, rule)| rule));
        }
        let mut wides_of = vec![vec![]; if wides.is_empty() { 0 } else { layout.cell_count() }];
        for (index, rule) in wides.iter().enumerate() {
            rule.cells.iter().for_each(|&cell| wides_of[cell].push(index));
        }
        Self { layout, related, allowed, wides, wides_of }
    }

    /// The candidates once the givens have been followed through, unless they contradict each other.
    pub fn start(&self, puzzle: &Puzzle, givens: &[u8]) -> Option<Vec<Digits>> {
        let options = |(cell, &digit): (usize, &u8)| {
            Some(self.allowed[cell] & if digit == 0 { puzzle.allowed(cell) } else { Digits::only(digit) })
                .filter(|set| set.any())
        };
        let mut cells: Vec<Digits> = givens.iter().enumerate().map(options).collect::<Option<_>>()?;
        // A sum whose cells have all cancelled is in no cell's list.
        self.wides.iter().all(|rule| !rule.cells.is_empty() || rule.total() == 0).then_some(())?;
        self.propagate(&mut cells, &mut (0..givens.len()).collect()).ok().map(|()| cells)
    }

    /// Follows the `changed` cells through singles and the rules.
    pub fn propagate(&self, cells: &mut [Digits], changed: &mut Vec<usize>) -> Result<(), Failure> {
        let (mut touched, mut is_stale) = (0_u128, vec![false; self.wides.len()]);
        loop {
            while let Some(cell) = changed.pop() {
                self.layout.houses_of[cell].iter().for_each(|house| touched |= 1 << house);
                self.wides_of.get(cell).into_iter().flatten().for_each(|&rule| is_stale[rule] = true);
                self.narrow_around(cell, cells, changed)?;
            }
            if touched == 0 {
                let Some(index) = is_stale.iter().position(|&is_stale| is_stale) else { return Ok(()) };
                is_stale[index] = false;
                self.narrow_wide(index, cells, changed)?;
                continue;
            }
            let house = touched.trailing_zeros() as usize;
            touched &= touched - 1;
            self.place_hidden_singles(house, cells, changed)?;
        }
    }

    fn narrow_wide(
        &self,
        index: usize,
        cells: &mut [Digits],
        changed: &mut Vec<usize>,
    ) -> Result<(), Failure> {
        let rule = &self.wides[index];
        for (&cell, kept) in rule.cells.iter().zip(sums::supported(rule, self.layout, |cell| cells[cell])) {
            if kept.is_empty() {
                return Err(Failure::Wide(index));
            }
            changed.extend((std::mem::replace(&mut cells[cell], kept) != kept).then_some(cell));
        }
        Ok(())
    }

    fn narrow_around(
        &self,
        cell: usize,
        cells: &mut [Digits],
        changed: &mut Vec<usize>,
    ) -> Result<(), Failure> {
        let own = cells[cell];
        let mut remove = |other: usize, digits: Digits| {
            if (cells[other] & digits).any() {
                cells[other] -= digits;
                if cells[other].is_empty() {
                    return Err(Failure::Cells(cell, other));
                }
                changed.push(other);
            }
            Ok(())
        };
        if own.single().is_some() {
            self.layout.peers[cell].iter().try_for_each(|&peer| remove(peer, own))?;
        }
        self.related[cell].iter().try_for_each(|(other, partners)| {
            let possible = own.iter().fold(Digits::NONE, |all, digit| all | partners[usize::from(digit)]);
            remove(*other, Digits(!possible.0))
        })
    }

    fn place_hidden_singles(
        &self,
        house: usize,
        cells: &mut [Digits],
        changed: &mut Vec<usize>,
    ) -> Result<(), Failure> {
        let members = &self.layout.houses[house];
        let (mut once, mut twice) = (Digits::NONE, Digits::NONE);
        for &cell in members {
            twice |= once & cells[cell];
            once |= cells[cell];
        }
        if once != Digits::up_to(self.layout.size) {
            return Err(Failure::House(house));
        }
        for &cell in members {
            let own = cells[cell] - twice;
            if own.any() && own.single().is_none() {
                return Err(Failure::House(house));
            }
            if own.any() && own != cells[cell] {
                cells[cell] = own;
                changed.push(cell);
            }
        }
        Ok(())
    }
}
