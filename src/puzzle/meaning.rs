//! What each constraint means: the rules that it compiles to, and apart from those, a plain test of a full grid.

use itertools::Itertools;

use super::digits::Digits;
use super::{Basis, Cell, Constraint, House, Mark, Only, Relation, Rule, Sight, Test, Wide};

impl Constraint {
    /// The rules for the constraint at `index`. `extra_houses` counts the `house` constraints so far.
    pub(super) fn compile(&self, index: usize, size: usize, extra_houses: &mut u8) -> Vec<Rule> {
        let at = |cell: &Cell| cell.index(size);
        let only = |cell, digits| vec![Rule::Only(Only { cell: at(cell), digits, constraint: index })];
        let apart = |sight| {
            let pairs = moves(sight, size);
            pairs.map(|cells| Rule::Distinct { cells: cells.map(|cell| at(&cell)), sight }).collect()
        };
        let differing = |sight| {
            let pairs = self.cells().iter().map(at).array_combinations();
            pairs.map(move |cells| Rule::Distinct { cells, sight })
        };
        let wide = |rule| Rule::Wide { rule, constraint: index };
        let spanning = |test| wide(Wide { cells: self.extent(size).iter().map(at).collect(), test });
        match self {
            Self::Cage { .. } => differing(Sight::Cage).chain(self.equation(size).map(wide)).collect(),
            Self::Total { .. } | Self::Arrow { .. } => Vec::from_iter(self.equation(size).map(wide)),
            Self::Renban { .. } => differing(Sight::Renban).chain([spanning(Test::Run)]).collect(),
            Self::Sandwich { sum, .. } => vec![spanning(Test::Sandwich((*sum).into()))],
            // What it says depends on the other constraints, so it is compiled after them all.
            Self::AllMarked { .. } => vec![],
            Self::Diagonals => {
                let house = |(number, cells)| Rule::House { name: House::Diagonal(number), cells };
                (1..).zip(diagonals(size)).map(house).collect()
            }
            Self::House { cells } => {
                *extra_houses += 1;
                let cells = cells.iter().map(at).sorted().collect();
                vec![Rule::House { name: House::Extra(*extra_houses), cells }]
            }
            Self::AntiKnight => apart(Sight::Knight),
            Self::AntiKing => apart(Sight::King),
            Self::Even { cell } => only(cell, Digits::up_to(size) - Digits::ODD),
            Self::Odd { cell } => only(cell, Digits::up_to(size) & Digits::ODD),
            // Every other constraint is its marks.
            _ => {
                let pair = |(mark, cells): (Mark, [Cell; 2])| {
                    let basis = Basis::Marked { mark, constraint: index };
                    Rule::Pair(Relation { cells: cells.map(|cell| at(&cell)), basis })
                };
                debug_assert!(!self.marks().is_empty(), "{self:?} compiles to nothing");
                self.marks().into_iter().map(pair).collect()
            }
        }
    }

    /// What its cells add up to, if it says so. An arrow is its shaft less its circle.
    pub(crate) fn equation(&self, size: usize) -> Option<Wide> {
        let each = self.cells().iter().map(|cell| (cell.index(size), 1));
        match *self {
            Self::Sum { value, .. } => Some(Wide::sum(each, value.into())),
            Self::Cage { sum: Some(sum), .. } | Self::Total { sum, .. } => Some(Wide::sum(each, sum.into())),
            Self::Arrow { ref circle, .. } => {
                let places =
                    circle.iter().rev().zip(0..).map(|(cell, power)| (cell.index(size), -10_i64.pow(power)));
                Some(Wide::sum(each.chain(places.collect_vec().into_iter().rev()), 0))
            }
            _ => None,
        }
    }

    /// Whether a full grid obeys the constraint as it is written, among `all` the puzzle's
    /// constraints. It shares nothing with the compiled rules, so it can vouch for them.
    pub(crate) fn is_obeyed_by(&self, grid: &[u8], all: &[Self]) -> bool {
        let size = grid.len().isqrt();
        let digit = |cell: &Cell| grid[cell.index(size)];
        let differ = |sight| moves(sight, size).all(|[a, b]| digit(&a) != digit(&b));
        let digits = || self.extent(size).iter().map(|cell| usize::from(digit(cell))).collect_vec();
        let total = |cells: &[Cell]| cells.iter().map(|cell| usize::from(digit(cell))).sum::<usize>();
        match self {
            Self::AllMarked { .. } => {
                let marks = self.complete_marks().unwrap_or_default();
                let drawn = all.iter().flat_map(Self::marks).filter(|(mark, _)| marks.contains(mark));
                let drawn =
                    drawn.map(|(_, [a, b])| (a.min(b).index(size), a.max(b).index(size))).collect_vec();
                super::layout::neighbours(size).all(|(a, b)| {
                    !marks.iter().any(|mark| mark.holds(grid[a], grid[b])) || drawn.contains(&(a, b))
                })
            }
            Self::Diagonals => {
                diagonals(size).iter().all(|cells| cells.iter().map(|&cell| grid[cell]).all_unique())
            }
            Self::House { cells } => cells.iter().map(digit).all_unique(),
            Self::AntiKnight => differ(Sight::Knight),
            Self::AntiKing => differ(Sight::King),
            Self::Even { cell } => digit(cell) % 2 == 0,
            Self::Odd { cell } => digit(cell) % 2 == 1,
            Self::Cage { cells, sum } => {
                digits().iter().all_unique() && sum.is_none_or(|sum| total(cells) == usize::from(sum))
            }
            Self::Total { cells, sum } => total(cells) == usize::from(*sum),
            Self::Arrow { circle, cells } => {
                total(cells) == circle.iter().fold(0, |number, cell| 10 * number + usize::from(digit(cell)))
            }
            Self::Renban { .. } => {
                digits().iter().sorted().tuple_windows().all(|(low, high)| low + 1 == *high)
            }
            Self::Sandwich { sum, .. } => {
                let line = digits();
                let filling = line.split(|&digit| digit == 1 || digit == size).nth(1);
                filling.is_some_and(|filling| filling.iter().sum::<usize>() == usize::from(*sum))
            }
            _ => self.marks().iter().all(|(mark, [a, b])| mark.holds(digit(a), digit(b))),
        }
    }
}

/// The cells of the diagonals from the top left and from the top right.
fn diagonals(size: usize) -> [Vec<usize>; 2] {
    [
        (0..size).map(|row| row * size + row).collect(),
        (0..size).map(|row| (row + 1) * size - 1 - row).collect(),
    ]
}

/// Each pair of cells that a chess move joins, but for those in one row or column.
fn moves(sight: Sight, size: usize) -> impl Iterator<Item = [Cell; 2]> {
    let steps: &[(usize, isize)] =
        if sight == Sight::Knight { &[(1, -2), (1, 2), (2, -1), (2, 1)] } else { &[(1, -1), (1, 1)] };
    (0..size * size).cartesian_product(steps).filter_map(move |(index, &(down, across))| {
        let from = Cell::at(index, size);
        let to = Cell::new(from.row() + down, from.column().checked_add_signed(across)?)?;
        to.is_inside(size).then_some([from, to])
    })
}
