//! The fact that some houses and constraints, added and subtracted, leave a sum.

use serde::{Deserialize, Serialize};

use crate::puzzle::{House, Puzzle, Wide};
use crate::{Message, message};

/// More than every house and every cage of the largest grid.
const MOST_TERMS: usize = 2_000;

/// The equation that is left when those of `subtract` are taken from those of `add`. The rule of 45
/// on a row with two cages adds the row and subtracts the cages.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Total {
    /// What is added.
    pub add: Vec<Term>,
    /// What is subtracted.
    pub subtract: Vec<Term>,
}

/// Something whose cells have a known total.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
#[non_exhaustive]
pub enum Term {
    /// A cage, a total, a sum or an arrow, by its index in the puzzle's list.
    Constraint(usize),
    /// A house, which holds every digit once.
    House(House),
}

impl Total {
    /// The error names a term that has no total in this puzzle.
    pub(crate) fn equation(&self, puzzle: &Puzzle) -> Result<Wide, Message> {
        if self.add.len() + self.subtract.len() > MOST_TERMS {
            return Err(message!("fact-too-many-terms", most = MOST_TERMS));
        }
        let equation = |term: &Term| match *term {
            Term::House(house) => match puzzle.layout().cells_of(house) {
                [] => Err(message!("fact-house-missing", house)),
                cells => Ok(Wide::of_house(cells)),
            },
            Term::Constraint(index) => {
                let constraint =
                    puzzle.constraints().get(index).ok_or(message!("fact-constraint-missing", index))?;
                constraint.equation(puzzle.size()).ok_or(message!("fact-without-total", index))
            }
        };
        let parts = self.add.iter().chain(&self.subtract).map(equation).collect::<Result<Vec<_>, _>>()?;
        let signs = (0..).map(|index| if index < self.add.len() { 1 } else { -1 });
        Ok(Wide::combined(signs.zip(&parts)))
    }
}
