//! Seeded random puzzles of every kind.

use itertools::Itertools;
use rand_core::{Rng, SeedableRng};
use rand_pcg::Pcg32;

use crate::puzzle::{Boxes, Constraint, House, Layout, Mark, Puzzle};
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
    Killer,
    Arrows,
    Lines,
    Outside,
}

pub const KINDS: [Kind; 17] = {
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
        Killer,
        Arrows,
        Lines,
        Outside,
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

/// Cages, arrows, lines or outside clues. They may overlap, and some cells are in none.
fn wide_clues(kind: Kind, layout: &Layout, grid: &[u8], rng: &mut Pcg32) -> Vec<Constraint> {
    if ![Kind::Killer, Kind::Arrows, Kind::Lines, Kind::Outside].contains(&kind) {
        return vec![];
    }
    let (size, mut clues, mut taken) = (layout.size, vec![], vec![]);
    let named = |path: &[usize]| path.iter().map(|&cell| layout.cell(cell)).collect_vec();
    let sum = |path: &[usize]| path.iter().map(|&cell| u16::from(grid[cell])).sum::<u16>();
    for round in 0..if kind == Kind::Outside { size } else { 12 * size * size } {
        let order = shuffled(size * size, rng);
        let mut path = vec![];
        for _ in 0..2 + rng.next_u32() % 4 {
            let follows = |&&cell: &&usize| {
                let is_near = |&last: &usize| match kind {
                    Kind::Killer => layout.cell(last).distance(layout.cell(cell)) == 1,
                    _ => (last / size).abs_diff(cell / size).max((last % size).abs_diff(cell % size)) == 1,
                };
                !path.contains(&cell) && !taken.contains(&cell) && path.last().is_none_or(is_near)
            };
            path.extend(order.iter().find(follows).copied());
        }
        let digits = path.iter().map(|&cell| grid[cell]).collect_vec();
        let (cells, differ) = (named(&path), digits.iter().all_unique());
        let least_gap = digits.iter().tuple_windows().map(|(a, &b)| a.abs_diff(b)).min().unwrap_or(0);
        let spread = digits.iter().minmax().into_option().map_or(0, |(low, high)| usize::from(high - low));
        let clue = match kind {
            _ if path.is_empty() => break,
            Kind::Killer if differ => Constraint::Cage { cells, sum: (round % 16 != 5).then(|| sum(&path)) },
            Kind::Arrows if path.len() > 2 && sum(&path[..1]) == sum(&path[1..]) => {
                Constraint::Arrow { circle: named(&path[..1]), cells: named(&path[1..]) }
            }
            Kind::Arrows if path.len() > 3 && 10 * sum(&path[..1]) + sum(&path[1..2]) == sum(&path[2..]) => {
                Constraint::Arrow { circle: named(&path[..2]), cells: named(&path[2..]) }
            }
            Kind::Lines if path.len() < 3 => continue,
            Kind::Lines if digits.iter().eq(digits.iter().rev()) => Constraint::Palindrome { cells },
            Kind::Lines if round < 4 * size * size => continue,
            Kind::Lines if differ && spread + 1 == path.len() => Constraint::Renban { cells },
            Kind::Lines if usize::from(least_gap) >= size / 2 => {
                Constraint::Whisper { cells, min: least_gap }
            }
            Kind::Outside if round % 3 == 0 => {
                let diagonal = (0..size - round).map(|along| along * size + along + round).collect_vec();
                Constraint::Total { cells: named(&diagonal), sum: sum(&diagonal) }
            }
            Kind::Outside => {
                let house = [House::Row, House::Column][round % 3 - 1](round as u8);
                let line = layout.cells_of(house);
                let is_end = |&cell: &usize| [1, size].contains(&usize::from(grid[cell]));
                let (first, last) = line.iter().positions(is_end).collect_tuple().unwrap();
                Constraint::Sandwich { house, sum: sum(&line[first + 1..last]) }
            }
            _ => continue,
        };
        clues.push(clue);
        // Now and then a later clue may overlap this one.
        taken.extend(path.into_iter().filter(|_| kind != Kind::Outside && round % 16 != 9));
    }
    clues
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
    constraints.extend(wide_clues(kind, layout, &grid, rng));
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
