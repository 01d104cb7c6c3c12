//! How near a grid is to holding a subset or a fish, so that a search can steer towards a rare one.
//!
//! All are one pattern in a table of bits: `n` rows whose bits lie within `n` columns.

use itertools::Itertools;

use crate::solver::grid::Grid;
use crate::techniques::Technique;

/// More than the stray candidates of any likely pattern.
const FAR: usize = 20;

#[derive(Clone, Copy)]
pub(super) enum Shape {
    Naked(usize),
    Hidden(usize),
    Fish(usize),
}

impl Shape {
    pub fn of(technique: &Technique) -> Option<Self> {
        Some(match technique.id {
            "naked-pair" => Self::Naked(2),
            "naked-triple" => Self::Naked(3),
            "naked-quad" => Self::Naked(4),
            "hidden-pair" => Self::Hidden(2),
            "hidden-triple" => Self::Hidden(3),
            "hidden-quad" => Self::Hidden(4),
            "x-wing" => Self::Fish(2),
            "swordfish" => Self::Fish(3),
            "jellyfish" => Self::Fish(4),
            _ => return None,
        })
    }

    /// With fewer open rows than this, the others form a pattern that is taught earlier.
    pub fn least_rows(self) -> usize {
        match self {
            Self::Naked(count) | Self::Fish(count) => 2 * count,
            Self::Hidden(count) => 2 * count + 1,
        }
    }

    /// The fewest candidates that must go for the pattern to show; at least 1.
    pub fn miss<const W: usize>(self, grid: &Grid<W>) -> usize {
        let places = |house: usize, digit: u8| {
            let cells = grid.layout.houses[house].iter().enumerate();
            cells.fold(0, |bits, (place, &cell)| bits | u32::from(grid.candidates(cell).has(digit)) << place)
        };
        let table = |house: usize, digit: u8| -> Vec<u32> {
            match self {
                Self::Naked(_) => {
                    (grid.house(house) & grid.open()).iter().map(|cell| grid.candidates(cell).0).collect()
                }
                Self::Hidden(_) => grid.missing(house).iter().map(|digit| places(house, digit)).collect(),
                Self::Fish(_) => (house..house + grid.size)
                    .map(|line| places(line, digit))
                    .filter(|&row| row != 0)
                    .collect(),
            }
        };
        let tables = match self {
            Self::Fish(_) => [0, grid.size].into_iter().cartesian_product(grid.digits()).collect_vec(),
            _ => grid.houses().map(|house| (house, 0)).collect(),
        };
        tables.into_iter().map(|(house, digit)| self.strays(&table(house, digit))).min().unwrap_or(FAR)
    }

    fn strays(self, rows: &[u32]) -> usize {
        let (Self::Naked(count) | Self::Hidden(count) | Self::Fish(count)) = self;
        if rows.len() < self.least_rows() {
            return FAR + 3 * (self.least_rows() - rows.len());
        }
        let used = rows.iter().fold(0, |all, row| all | row);
        let mut outside = vec![0; rows.len()];
        let subsets = std::iter::successors(Some(used), |&set| (set != 0).then(|| (set - 1) & used));
        let strays = subsets.filter(|set| set.count_ones() as usize == count).filter_map(|columns| {
            outside.iter_mut().zip(rows).for_each(|(strays, row)| *strays = (row & !columns).count_ones());
            outside.sort_unstable();
            // A pattern that is already there, and has not been used, removes nothing.
            let others_meet_it = rows.iter().filter(|&row| row & columns != 0).count() > count;
            Some(outside[..count].iter().sum::<u32>() as usize).filter(|&strays| strays > 0 && others_meet_it)
        });
        strays.min().unwrap_or(FAR).min(FAR)
    }
}
