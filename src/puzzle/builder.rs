//! Making a puzzle in code.

use super::digits::Digits;
use super::{Boxes, Cell, Constraint, Puzzle, PuzzleError, digit_too_high, layout};

/// A puzzle in the making. Nothing is checked until [`PuzzleBuilder::build`].
///
/// ```
/// use whydoku::{Cell, Constraint, Puzzle};
///
/// let cell = |row, column| Cell::new(row, column).unwrap();
/// let puzzle = Puzzle::builder(4)
///     .given(cell(1, 1), 1)
///     .constraint(Constraint::Greater { cells: [cell(1, 2), cell(2, 2)] })
///     .build()?;
/// assert_eq!(puzzle.givens()[0], 1);
/// assert!(Puzzle::builder(4).given(cell(5, 1), 1).build().is_err());
/// # Ok::<(), whydoku::PuzzleError>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct PuzzleBuilder {
    id: Option<String>,
    size: usize,
    boxes: Boxes,
    grid: Option<Vec<u8>>,
    givens: Vec<(Cell, u8)>,
    candidates: Vec<(Cell, Vec<u8>)>,
    constraints: Vec<Constraint>,
}

impl Puzzle {
    /// An empty grid with this many rows, and the usual boxes for its size.
    pub fn builder(size: usize) -> PuzzleBuilder {
        let (givens, candidates, constraints) = Default::default();
        PuzzleBuilder {
            id: None,
            size,
            boxes: Boxes::usual(size),
            grid: None,
            givens,
            candidates,
            constraints,
        }
    }
}

impl PuzzleBuilder {
    /// Names the puzzle.
    pub fn id(self, id: impl Into<String>) -> Self {
        Self { id: Some(id.into()), ..self }
    }

    /// Sets the shape of one box.
    pub fn boxes(self, rows: usize, columns: usize) -> Self {
        Self { boxes: Boxes::shaped(rows, columns, self.size), ..self }
    }

    /// Leaves only rows and columns, as in Futoshiki.
    pub fn without_boxes(self) -> Self {
        Self { boxes: Boxes::None, ..self }
    }

    /// Makes a jigsaw: one label for each cell in reading order, the same throughout a region.
    pub fn regions(self, labels: &[u8]) -> Self {
        Self { boxes: Boxes::jigsaw(labels), ..self }
    }

    /// Sets the whole grid: one digit for each cell in reading order, 0 for a blank.
    pub fn givens(self, digits: impl Into<Vec<u8>>) -> Self {
        Self { grid: Some(digits.into()), ..self }
    }

    /// Gives one digit, on top of the whole grid.
    pub fn given(mut self, cell: Cell, digit: u8) -> Self {
        self.givens.push((cell, digit));
        self
    }

    /// Narrows a cell's starting candidates.
    pub fn candidates(mut self, cell: Cell, digits: impl Into<Vec<u8>>) -> Self {
        self.candidates.push((cell, digits.into()));
        self
    }

    /// Adds a constraint.
    pub fn constraint(mut self, constraint: Constraint) -> Self {
        self.constraints.push(constraint);
        self
    }

    /// The puzzle.
    ///
    /// # Errors
    /// If the size is out of range, or a box, cell, digit or constraint does not fit it.
    pub fn build(self) -> Result<Puzzle, PuzzleError> {
        let size = self.size;
        layout::check_size(size)?;
        let mut grid = self.grid.unwrap_or_else(|| vec![0; size * size]);
        for (cell, digit) in self.givens {
            cell.check_inside(size)?;
            grid.get_mut(cell.index(size)).into_iter().for_each(|given| *given = digit);
        }
        let mut sets = vec![Digits::NONE; size * size];
        for (cell, digits) in self.candidates {
            cell.check_inside(size)?;
            if let Some(&digit) = digits.iter().find(|&&digit| digit == 0 || usize::from(digit) > size) {
                return Err(digit_too_high(cell, digit, size));
            }
            sets[cell.index(size)] = digits.into_iter().collect();
        }
        let puzzle = Puzzle::new(size, self.boxes, grid, self.constraints)?.with_candidates(sets)?;
        Ok(Puzzle { id: self.id, ..puzzle })
    }
}
