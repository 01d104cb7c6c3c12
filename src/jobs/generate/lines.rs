//! Lines and outside clues that are true of a solution.

use itertools::Itertools;

use super::dice::Dice;
use super::grids;
use super::kind::{Drawn, Kind};
use crate::puzzle::{Constraint, House, Layout};

/// Rising paths of three to six cells that share no cell, the longest first.
pub(super) fn thermometers(layout: &Layout, solution: &[u8], dice: &mut Dice) -> Vec<Drawn> {
    let (mut taken, mut found) = (vec![false; solution.len()], vec![]);
    for least in (3..=layout.size.min(5)).rev() {
        for bulb in dice.shuffled(0..solution.len()) {
            let next = |&cell: &usize| {
                let free = grids::beside(cell, layout.size).filter(|&next| !taken[next]);
                free.filter(|&next| solution[next] > solution[cell]).min_by_key(|&next| solution[next])
            };
            let path = std::iter::successors(Some(bulb), next).take(6).collect_vec();
            if !taken[bulb] && path.len() >= least {
                path.iter().for_each(|&cell| taken[cell] = true);
                let cells = path.into_iter().map(|cell| layout.cell(cell)).collect();
                found.push(vec![Constraint::Thermo { cells }]);
            }
        }
    }
    found
}

/// The sum of every row and column.
pub(super) fn sandwiches(layout: &Layout, solution: &[u8]) -> Vec<Drawn> {
    let clue = |house: House| {
        let digits = layout.cells_of(house).iter().map(|&cell| u16::from(solution[cell]));
        let is_filling = |digit: &u16| (2..layout.size as u16).contains(digit);
        let sum = digits.skip_while(is_filling).skip(1).take_while(is_filling).sum();
        vec![Constraint::Sandwich { house, sum }]
    };
    (1..=layout.size as u8).flat_map(|line| [House::Row(line), House::Column(line)]).map(clue).collect()
}

/// Arrows, whispers, renbans or palindromes that neither share a cell nor cross, the longest first.
pub(super) fn of_kind(kind: Kind, layout: &Layout, solution: &[u8], dice: &mut Dice) -> Vec<Drawn> {
    let mut pen = Pen { kind, layout, solution, taken: vec![false; solution.len()], crossed: vec![] };
    let (longest, mut found) = (if kind == Kind::Arrow { 4 } else { 5 }.min(layout.size - 1), vec![]);
    for length in (3..=longest).rev() {
        for start in dice.shuffled(0..solution.len()) {
            let mut path = vec![start];
            if pen.taken[start] || !pen.extend(&mut path, length, dice) {
                continue;
            }
            path.iter().for_each(|&cell| pen.taken[cell] = true);
            pen.crossed.extend(path.iter().tuple_windows().map(|(&a, &b)| middle(layout, a, b)));
            let mut cells = path.into_iter().map(|cell| layout.cell(cell)).collect_vec();
            found.push(vec![match kind {
                Kind::Arrow => Constraint::Arrow { circle: vec![cells.remove(0)], cells },
                Kind::Whisper => Constraint::Whisper { cells, min: whisper_gap(layout) },
                Kind::Renban => Constraint::Renban { cells },
                _ => Constraint::Palindrome { cells },
            }]);
        }
    }
    found
}

/// The usual 5 of a 9x9 grid, and likewise half the digits of another.
fn whisper_gap(layout: &Layout) -> u8 {
    layout.size.div_ceil(2) as u8
}

/// Twice the row and column half way between two cells. Two slanting steps cross if they agree in it.
fn middle(layout: &Layout, a: usize, b: usize) -> [usize; 2] {
    [a / layout.size + b / layout.size, a % layout.size + b % layout.size]
}

struct Pen<'a> {
    kind: Kind,
    layout: &'a Layout,
    solution: &'a [u8],
    taken: Vec<bool>,
    crossed: Vec<[usize; 2]>,
}

impl Pen<'_> {
    /// Lengthens a path until it is a whole line, if it can.
    fn extend(&self, path: &mut Vec<usize>, length: usize, dice: &mut Dice) -> bool {
        let digits = path.iter().map(|&cell| self.solution[cell]).collect_vec();
        if !self.may_begin(&digits, length) || path.len() == length {
            return self.may_begin(&digits, length);
        }
        let (size, last) = (self.layout.size, path[path.len() - 1]);
        let lines = |line: usize| line.saturating_sub(1)..size.min(line + 2);
        let around = lines(last / size).cartesian_product(lines(last % size)).map(|(r, c)| r * size + c);
        // Straight steps are the easier to read.
        let mut steps = dice.shuffled(around);
        steps.sort_by_key(|&next| next / size != last / size && next % size != last % size);
        steps.into_iter().any(|next| {
            let own = path.iter().tuple_windows().map(|(&a, &b)| middle(self.layout, a, b));
            let crosses = own.chain(self.crossed.iter().copied()).contains(&middle(self.layout, last, next));
            if self.taken[next] || path.contains(&next) || crosses {
                return false;
            }
            path.push(next);
            self.extend(path, length, dice) || path.pop().is_none()
        })
    }

    /// Whether a line of this length may begin with these digits.
    fn may_begin(&self, digits: &[u8], length: usize) -> bool {
        let (first, rest) = (digits[0], digits[1..].iter().sum::<u8>());
        match self.kind {
            Kind::Arrow => rest < first && digits.len() < length || rest == first && digits.len() == length,
            Kind::Whisper => {
                digits.iter().tuple_windows().all(|(a, &b)| a.abs_diff(b) >= whisper_gap(self.layout))
            }
            Kind::Renban => {
                let (low, high) = digits.iter().minmax().into_option().unwrap_or((&0, &0));
                digits.iter().all_unique() && usize::from(high - low) < length
            }
            _ => digits
                .iter()
                .enumerate()
                .all(|(at, digit)| digits.get(length - 1 - at).is_none_or(|twin| twin == digit)),
        }
    }
}
