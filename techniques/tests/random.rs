//! Seeded random puzzles of every kind.

use itertools::Itertools;
use rand_core::{Rng, SeedableRng};
use rand_pcg::Pcg32;

use crate::puzzle::{Boxes, Constraint, Mark, Puzzle};
use crate::solver::exact::{self, Solutions};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Classic,
    Jigsaw,
    Diagonal,
    Futoshiki,
    GreaterThan,
    Difference,
    Kropki,
    Sums,
    Thermo,
    Houses,
    AntiKnight,
    AntiKing,
    EvenOdd,
}

pub const KINDS: [Kind; 13] = {
    use Kind::*;
    [
        Classic,
        Jigsaw,
        Diagonal,
        Futoshiki,
        GreaterThan,
        Difference,
        Kropki,
        Sums,
        Thermo,
        Houses,
        AntiKnight,
        AntiKing,
        EvenOdd,
    ]
};

fn shuffled(count: usize, rng: &mut Pcg32) -> Vec<usize> {
    let mut order: Vec<usize> = (0..count).collect();
    order.sort_by_cached_key(|_| rng.next_u32());
    order
}

fn full_grid(empty: &Puzzle, rng: &mut Pcg32) -> Vec<u8> {
    let size = empty.size();
    let (mut givens, mut grid) = (vec![0; size * size], vec![]);
    for cell in shuffled(size * size, rng).into_iter().take(2 * size) {
        givens[cell] = 1 + (rng.next_u32() % size as u32) as u8;
        match exact::solve_with(empty, &givens) {
            Solutions::None => givens[cell] = 0,
            Solutions::One(found) | Solutions::Several([found, _]) => grid = found,
        }
    }
    grid
}

/// Regions that still suit the grid, made by trading cells that hold the same digit.
fn regions(classic: &Puzzle, grid: &[u8], rng: &mut Pcg32) -> Boxes {
    let mut labels: Vec<_> = (0..grid.len()).map(|cell| classic.layout().box_of(cell)).collect();
    for cell in shuffled(grid.len(), rng).into_iter().take(classic.size()) {
        let twins = (0..grid.len()).filter(|&other| other != cell && grid[other] == grid[cell]);
        let nearest =
            twins.min_by_key(|&other| classic.layout().cell(cell).distance(classic.layout().cell(other)));
        labels.swap(cell, nearest.unwrap());
    }
    Boxes::jigsaw(&labels)
}

/// A puzzle with one solution from which no clue can be taken, unless `keep` clues are reached first.
pub fn puzzle(kind: Kind, size: usize, keep: usize, seed: u64) -> (Puzzle, Vec<u8>) {
    let rng = &mut Pcg32::seed_from_u64(seed);
    let mut boxes = if kind == Kind::Futoshiki { Boxes::None } else { Boxes::usual(size) };
    let mut constraints = Vec::from_iter(match kind {
        Kind::Diagonal => Some(Constraint::Diagonals),
        Kind::AntiKnight => Some(Constraint::AntiKnight),
        Kind::AntiKing => Some(Constraint::AntiKing),
        _ => None,
    });
    let empty = Puzzle::new(size, boxes.clone(), vec![0; size * size], constraints.clone()).unwrap();
    let (grid, layout) = (full_grid(&empty, rng), empty.layout());
    if kind == Kind::Jigsaw {
        boxes = regions(&empty, &grid, rng);
    }
    for (a, b) in layout.neighbours() {
        let (high, low) = if grid[a] > grid[b] { (a, b) } else { (b, a) };
        let (x, y, is_picked) = (grid[high], grid[low], rng.next_u32().is_multiple_of(3));
        let mark = match kind {
            Kind::Futoshiki if is_picked => Mark::Greater,
            Kind::GreaterThan if layout.box_of(a) == layout.box_of(b) => Mark::Greater,
            Kind::Difference if is_picked => Mark::Difference(x - y),
            Kind::Kropki if x == y + 1 => Mark::Difference(1),
            Kind::Kropki if x == 2 * y => Mark::Ratio(2),
            Kind::Sums if x + y == 5 || x + y == 10 => Mark::Sum(x + y),
            _ => continue,
        };
        constraints.push(mark.between([high, low].map(|cell| layout.cell(cell))));
    }
    let has_more = matches!(kind, Kind::EvenOdd | Kind::Thermo | Kind::Houses);
    for (index, cell) in
        shuffled(if has_more { size * size } else { 0 }, rng).into_iter().take(2 * size).enumerate()
    {
        let name = layout.cell(cell);
        match kind {
            Kind::EvenOdd if grid[cell] % 2 == 0 => constraints.push(Constraint::Even { cell: name }),
            Kind::EvenOdd => constraints.push(Constraint::Odd { cell: name }),
            Kind::Thermo if index < size => {
                let higher = |&from: &usize| {
                    let beside = layout
                        .neighbours()
                        .filter_map(|(a, b)| (a == from).then_some(b).or((b == from).then_some(a)));
                    beside.filter(|&next| grid[next] > grid[from]).min_by_key(|&next| grid[next])
                };
                let cells: Vec<_> =
                    std::iter::successors(Some(cell), higher).map(|cell| layout.cell(cell)).collect();
                constraints.extend((cells.len() > 1).then_some(Constraint::Thermo { cells }));
            }
            // They all share a cell, which so has more houses than a chain search keeps.
            Kind::Houses if index < 4 => {
                let order = [0].into_iter().chain(shuffled(size * size, rng));
                let cells = order.unique_by(|&cell| grid[cell]).map(|cell| layout.cell(cell)).collect();
                constraints.push(Constraint::House { cells });
            }
            _ => {}
        }
    }
    if kind == Kind::Kropki {
        constraints.push(Constraint::AllMarked { marks: vec!["difference:1".into(), "ratio:2".into()] });
    }
    let full = Puzzle::new(size, boxes, grid.clone(), constraints).unwrap();
    let mut givens = grid.clone();
    for cell in shuffled(size * size, rng).into_iter().skip(keep) {
        givens[cell] = 0;
        if exact::solve_with(&full, &givens).unique().is_none() {
            givens[cell] = grid[cell];
        }
    }
    (full.with_givens(givens), grid)
}
