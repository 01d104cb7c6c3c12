//! The standard form of a classic grid, by colour refinement.
//!
//! Every line and digit gets a *colour*: a hash of all that can be said of it without naming
//! anything. Lines of different colours sort into one order however the puzzle was disguised. Where
//! lines tie, each is singled out in turn and the least of the resulting grids wins. Two equal grids
//! reveal a disguise of the puzzle itself, which spares the rest of the equivalent choices.

use super::Disguise;
use crate::puzzle::digits::Digits;
use crate::puzzle::{MAX_SIZE, Puzzle};

/// Rows are the lines from 0, and columns the lines from `size`.
#[derive(Clone)]
struct Colours {
    lines: [u64; 2 * MAX_SIZE],
    digits: [u64; MAX_SIZE + 1],
}

/// A given or a pencil mark.
struct Entry {
    row: usize,
    column: usize,
    digit: usize,
    kind: u64,
}

/// The outcome of one way to break all ties.
struct Leaf {
    grid: (Vec<u8>, Vec<Digits>),
    disguise: Disguise,
    /// The lines in their new order.
    order: Vec<usize>,
    path: Vec<usize>,
}

struct Search<'a> {
    puzzle: &'a Puzzle,
    size: usize,
    /// The lines in a band, and in a stack.
    widths: [usize; 2],
    entries: Vec<Entry>,
    /// The lines singled out so far.
    path: Vec<usize>,
    /// One leaf for each different grid, least first.
    leaves: Vec<Leaf>,
    /// Permutations of the lines that take the puzzle to itself.
    automorphisms: Vec<Vec<usize>>,
}

fn mix(a: u64, b: u64) -> u64 {
    let mixed =
        (a.rotate_left(23) ^ b).wrapping_add(0x9E37_79B9_7F4A_7C15).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    (mixed ^ mixed >> 29).wrapping_mul(0x94D0_49BB_1331_11EB).rotate_left(31)
}

/// A hash of some colours, whatever their order.
fn blend(colours: &[u64]) -> u64 {
    colours.iter().fold(0, |sum, &colour| sum.wrapping_add(mix(colour, 0)))
}

fn count_distinct(colours: &[u64]) -> usize {
    (0..colours.len()).filter(|&index| !colours[..index].contains(&colours[index])).count()
}

pub(super) fn form(puzzle: &Puzzle, widths: [usize; 2]) -> Disguise {
    let size = puzzle.size();
    let entry = |cell, digit, kind| Entry { row: cell / size, column: size + cell % size, digit, kind };
    let givens = puzzle.givens().iter().enumerate().filter(|&(_, &digit)| digit != 0);
    let mut entries: Vec<Entry> = givens.map(|(cell, &digit)| entry(cell, digit.into(), 1)).collect();
    for (cell, set) in puzzle.candidates().iter().enumerate() {
        entries.extend(set.iter().map(|digit| entry(cell, digit.into(), 2)));
    }
    let lines = std::array::from_fn(|line| widths[usize::from(line >= size)] as u64);
    let mut search =
        Search { puzzle, size, widths, entries, path: vec![], leaves: vec![], automorphisms: vec![] };
    search.explore(Colours { lines, digits: [0; MAX_SIZE + 1] });
    search.leaves.into_iter().next().map_or_else(|| Disguise::identity(size), |least| least.disguise)
}

impl Search<'_> {
    /// Gives the depth at which the search should go on.
    fn explore(&mut self, mut colours: Colours) -> usize {
        let depth = self.path.len();
        self.refine(&mut colours);
        let lines = &colours.lines[..2 * self.size];
        let counts =
            lines.iter().map(|colour| (lines.iter().filter(|&other| other == colour).count(), *colour));
        // The largest tie first: in a full grid, singling out row after row would tell nothing apart.
        let Some((_, tied)) = counts.filter(|&(count, _)| count > 1).max() else { return self.record(lines) };
        let mut tried = 0_u64;
        for line in (0..lines.len()).filter(|&line| lines[line] == tied) {
            if self.equivalents(tried) >> line & 1 != 0 {
                continue;
            }
            tried |= 1 << line;
            let mut singled = colours.clone();
            singled.lines[line] = mix(tied, depth as u64);
            self.path.push(line);
            let resume = self.explore(singled);
            self.path.pop();
            if resume < depth {
                return resume;
            }
        }
        depth
    }

    /// The lines that the known automorphisms can make of these, leaving the path as it is.
    fn equivalents(&self, mut lines: u64) -> u64 {
        let fixes_path = |map: &&Vec<usize>| self.path.iter().all(|&line| map[line] == line);
        let mut before = 0;
        while lines != before {
            before = lines;
            for map in self.automorphisms.iter().filter(fixes_path) {
                map.iter().enumerate().for_each(|(from, to)| lines |= (lines >> from & 1) << to);
            }
        }
        lines
    }

    /// Mixes into each colour those around it, until that tells nothing more apart.
    fn refine(&self, colours: &mut Colours) {
        let size = self.size;
        let mut known = 0;
        loop {
            let mut sums = Colours { lines: [0; 2 * MAX_SIZE], digits: [0; MAX_SIZE + 1] };
            for &Entry { row, column, digit, kind } in &self.entries {
                let place = colours.lines[row].wrapping_add(colours.lines[column]);
                let hash = mix(place, colours.digits[digit] ^ kind);
                for sum in [row, column] {
                    sums.lines[sum] = sums.lines[sum].wrapping_add(hash);
                }
                sums.digits[digit] = sums.digits[digit].wrapping_add(hash);
            }
            (0..2 * size).for_each(|line| colours.lines[line] = mix(colours.lines[line], sums.lines[line]));
            (1..=size)
                .for_each(|digit| colours.digits[digit] = mix(colours.digits[digit], sums.digits[digit]));
            for (axis, width) in colours.lines.chunks_mut(size).zip(self.widths) {
                let whole = blend(axis);
                for band in axis.chunks_mut(width) {
                    let around = mix(whole, blend(band));
                    band.iter_mut().for_each(|colour| *colour = mix(*colour, around));
                }
            }
            let lines = count_distinct(&colours.lines[..2 * size]);
            let distinct = lines + count_distinct(&colours.digits[1..=size]);
            if lines == 2 * size || distinct <= known {
                return;
            }
            known = distinct;
        }
    }

    fn leaf(&self, colours: &[u64]) -> Leaf {
        let size = self.size;
        let mut orders = [0, 1].map(|axis| {
            let width = self.widths[axis];
            let mut lines: Vec<usize> = (axis * size..(axis + 1) * size).collect();
            lines.sort_by_cached_key(|&line| {
                (colours[line / width * width..][..width].iter().min().copied(), colours[line])
            });
            lines
        });
        let mut moves = [vec![0; size], vec![0; size]];
        for (moves, order) in moves.iter_mut().zip(&orders) {
            order.iter().enumerate().for_each(|(to, line)| moves[line % size] = to);
        }
        let transposed = (self.widths[0], colours[orders[0][0]]) > (self.widths[1], colours[orders[1][0]]);
        if transposed {
            orders.reverse();
        }
        let disguise = Disguise::new(moves, transposed).relabelled_in_order(self.puzzle);
        let grid = (disguise.grid(self.puzzle.givens()), disguise.candidates(self.puzzle.candidates()));
        Leaf { grid, disguise, order: orders.concat(), path: self.path.clone() }
    }

    fn record(&mut self, colours: &[u64]) -> usize {
        let leaf = self.leaf(colours);
        let place = self.leaves.partition_point(|known| known.grid < leaf.grid);
        if let Some(twin) = self.leaves.get(place).filter(|known| known.grid == leaf.grid) {
            let mut map = vec![0; colours.len()];
            twin.order.iter().zip(&leaf.order).for_each(|(&from, &to)| map[from] = to);
            let mirrored = twin.path.iter().map(|&line| map[line]).eq(leaf.path.iter().copied());
            let shared = twin.path.iter().zip(&leaf.path).take_while(|(a, b)| a == b).count();
            self.automorphisms.push(map);
            if mirrored {
                // All below the place where the two paths part has been seen in another guise.
                return shared;
            }
        } else {
            self.leaves.insert(place, leaf);
        }
        self.path.len()
    }
}
