//! A rule on the digits of many cells.

use itertools::Itertools;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Wide {
    /// No cell is here twice.
    pub cells: Vec<usize>,
    pub test: Test,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Test {
    /// The digits, each times its cell's weight, add up to the total. No weight is 0.
    Sum { weights: Vec<i64>, total: i64 },
    /// The highest digit is no further from the lowest than different digits must be.
    Run,
    /// The cells are a whole line, and those between its lowest and highest digit add up to this.
    Sandwich(i64),
}

impl Wide {
    /// From cells with their weights. A cell may come several times, and drops out if they cancel.
    pub fn sum(terms: impl IntoIterator<Item = (usize, i64)>, total: i64) -> Self {
        let mut merged: Vec<(usize, i64)> = vec![];
        for (cell, weight) in terms {
            match merged.iter_mut().find(|(known, _)| *known == cell) {
                Some((_, sum)) => *sum += weight,
                None => merged.push((cell, weight)),
            }
        }
        let (cells, weights) = merged.into_iter().filter(|&(_, weight)| weight != 0).unzip();
        Self { cells, test: Test::Sum { weights, total } }
    }

    /// A house of a grid with as many digits as it has cells.
    pub fn of_house(cells: &[usize]) -> Self {
        Self::sum(cells.iter().map(|&cell| (cell, 1)), house_total(cells.len()))
    }

    /// Sums, each times its factor, added together.
    pub fn combined<'w>(parts: impl IntoIterator<Item = (i64, &'w Self)>) -> Self {
        let parts = parts.into_iter().collect_vec();
        let terms = parts
            .iter()
            .flat_map(|&(factor, part)| part.terms().map(move |(cell, weight)| (cell, factor * weight)));
        Self::sum(terms, parts.iter().map(|(factor, part)| factor * part.total()).sum())
    }

    /// Each cell with its weight, which is 1 unless a sum says otherwise.
    pub fn terms(&self) -> impl Iterator<Item = (usize, i64)> + Clone {
        let weights = if let Test::Sum { weights, .. } = &self.test { &weights[..] } else { &[] };
        self.cells.iter().enumerate().map(|(index, &cell)| (cell, weights.get(index).copied().unwrap_or(1)))
    }

    pub fn total(&self) -> i64 {
        match self.test {
            Test::Sum { total, .. } | Test::Sandwich(total) => total,
            Test::Run => 0,
        }
    }
}

/// What every house adds up to: 45 in a 9x9 grid.
pub(crate) fn house_total(size: usize) -> i64 {
    (size * (size + 1) / 2) as i64
}
