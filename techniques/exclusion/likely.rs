//! The few pairs and triplets that might exclude something, so that only those are worked out.

use itertools::Itertools;

use crate::solver::vectors::with_vectors;
use crate::techniques::{Cells, Digits, Grid};

/// Ways to fill two cells of a grid up to 9x9: nine bits for each digit of the first.
type Ways = Cells<2>;
const DIGITS: usize = 9;

/// The pairs, in order, in which some digit in one cell might leave nothing for the other.
pub fn pairs<const W: usize>(grid: &Grid<W>, bivalue: Cells<W>) -> Vec<[usize; 2]> {
    let mut pairs = vec![];
    for x in grid.digits() {
        let holders = bivalue & grid.places(x);
        let [once, twice] = seeing(grid, holders);
        // In a classic grid, what one witness excludes a naked pair removes too.
        for a in grid.places(x) & if grid.rules.puzzle.is_classic() { twice } else { once } {
            let witnesses = holders & grid.peers(a);
            let others = Digits::up_to(grid.size) - grid.candidates_in(witnesses);
            let spared =
                others.iter().fold(grid.places(x) - grid.peers(a), |all, digit| all | grid.places(digit));
            for b in (grid.open() - spared).without(a) {
                let taken = grid.candidates_in(witnesses & grid.peers(b)).with(x);
                pairs.extend(grid.candidates(b).is_within(taken).then_some([a.min(b), a.max(b)]));
            }
        }
    }
    pairs.into_iter().sorted_unstable().dedup().collect()
}

/// The triplets, in order, that see two or more of `small`, and in which some digit of one cell
/// might strike out every way to fill the other two. The grid is at most 9x9.
pub fn triplets<const W: usize>(grid: &Grid<W>, small: Cells<W>) -> Vec<[usize; 3]> {
    let table = Table::new(grid, small);
    let (mut triplets, mut later) = (vec![], grid.open());
    with_vectors!(for a in grid.open() {
        later = later.without(a);
        for b in seeing(grid, small & grid.peers(a))[1] & later {
            let shared = small & grid.peers(a) & grid.peers(b);
            let spoilers = table.spoilers([a, b], grid.peers(a).has(b), shared);
            if spoilers.is_empty() {
                continue;
            }
            // The scale counts only triplets in which a small cell sees another of the three.
            let seen = |cell| if small.has(cell) { grid.peers(cell) } else { grid.peers(cell) & small };
            let counted = if seen(a).has(b) { grid.open() } else { seen(a) | seen(b) };
            let holders = spoilers.iter().fold(Cells::NONE, |all, digit| all | grid.places(digit));
            for c in (holders & counted & seeing(grid, shared)[1]).without(a).without(b) {
                // A third cell sees only some of the witnesses.
                if (table.spoilers([a, b], grid.peers(a).has(b), shared & grid.peers(c)) & grid.candidates(c))
                    .any()
                {
                    triplets.push([a.min(c), c.clamp(a, b), b.max(c)]);
                }
            }
        }
    });
    triplets.into_iter().sorted_unstable().dedup().collect()
}

/// The cells that see one or more of these, and those that see two or more.
#[inline(always)]
fn seeing<const W: usize>(grid: &Grid<W>, cells: Cells<W>) -> [Cells<W>; 2] {
    let (mut once, mut twice) = (Cells::NONE, Cells::NONE);
    for cell in cells {
        twice |= once & grid.peers(cell);
        once |= grid.peers(cell);
    }
    [once, twice]
}

struct Table {
    /// By cell, the ways that use one of its digits first, and second.
    sides: Vec<[Ways; 2]>,
    /// By digit in a third cell, the ways that have that digit too.
    repeats: [Ways; DIGITS],
    /// By witness and by digit in a third cell, the ways that leave the witness nothing.
    emptying: Vec<[Ways; DIGITS]>,
    doubles: Ways,
}

impl Table {
    fn new<const W: usize>(grid: &Grid<W>, witnesses: Cells<W>) -> Self {
        let firsts: [Ways; DIGITS] = std::array::from_fn(|x| (0..DIGITS).map(|y| DIGITS * x + y).collect());
        let seconds: [Ways; DIGITS] = std::array::from_fn(|y| (0..DIGITS).map(|x| DIGITS * x + y).collect());
        let repeats: [Ways; DIGITS] = std::array::from_fn(|digit| firsts[digit] | seconds[digit]);
        let having = |ways: &[Ways; DIGITS], digits: Digits| {
            digits.iter().fold(Ways::NONE, |all, digit| all | ways[usize::from(digit) - 1])
        };
        let having_all = |digits: Digits| {
            digits
                .iter()
                .fold(Ways::below(DIGITS * DIGITS), |all, digit| all & repeats[usize::from(digit) - 1])
        };
        let sides =
            grid.all_candidates().iter().map(|&own| [having(&firsts, own), having(&seconds, own)]).collect();
        let mut emptying = vec![[Ways::NONE; DIGITS]; grid.size * grid.size];
        for witness in witnesses {
            let own = grid.candidates(witness);
            emptying[witness] = [having_all(own); DIGITS];
            own.iter()
                .for_each(|digit| emptying[witness][usize::from(digit) - 1] = having_all(own.without(digit)));
        }
        Self { sides, repeats, emptying, doubles: (0..DIGITS).map(|digit| (DIGITS + 1) * digit).collect() }
    }

    /// The digits that would strike out every way to fill two cells, if they were in a cell that saw
    /// both of them and all the witnesses.
    #[inline(always)]
    fn spoilers<const W: usize>(&self, [a, b]: [usize; 2], are_peers: bool, witnesses: Cells<W>) -> Digits {
        let ways = (self.sides[a][0] & self.sides[b][1]) - if are_peers { self.doubles } else { Ways::NONE };
        let (mut struck, mut spoilers) = (self.repeats, 0);
        for witness in witnesses {
            for (struck, &more) in struck.iter_mut().zip(&self.emptying[witness]) {
                *struck |= more;
            }
        }
        for (index, &struck) in struck.iter().enumerate() {
            spoilers |= u32::from(ways.is_within(struck)) << (index + 1);
        }
        Digits(spoilers)
    }
}
