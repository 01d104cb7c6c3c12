//! Tells the boxes or regions of a grid from the lines drawn in it.

use itertools::Itertools;

use crate::formats::ReadError;
use crate::formats::error::refuse;
use crate::message;
use crate::puzzle::Boxes;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Edge {
    Tight,
    Space,
    /// A mark may hide a wall.
    Mark,
    Wall,
}

pub(super) struct Walls {
    size: usize,
    /// What stands to the left of each cell.
    before: Vec<Edge>,
    /// Whether a line runs under each cell.
    below: Vec<bool>,
}

impl Walls {
    pub fn new(size: usize) -> Self {
        Self { size, before: vec![Edge::Tight; size * size], below: vec![false; size * size] }
    }

    fn raise(&mut self, cell: usize, edge: Edge) {
        self.before[cell] = self.before[cell].max(edge);
    }

    pub fn space_before(&mut self, cell: usize) {
        self.raise(cell, Edge::Space);
    }

    pub fn mark_before(&mut self, cell: usize) {
        self.raise(cell, Edge::Mark);
    }

    pub fn wall_before(&mut self, cell: usize) {
        self.raise(cell, Edge::Wall);
    }

    /// Takes in a line under a row whose cells stand in these columns of the screen.
    pub fn line_below(&mut self, row: usize, text: &str, columns: impl Iterator<Item = usize>) {
        let characters: Vec<char> = text.chars().collect();
        let is_stroke = |x: usize| characters.get(x).is_some_and(|&c| "-=_─━═".contains(c));
        for (column, x) in columns.enumerate() {
            self.below[row * self.size + column] |=
                is_stroke(x) || is_stroke(x + 1) && is_stroke(x.wrapping_sub(1));
        }
    }

    /// The boxes that the lines show, if they show any.
    pub fn boxes(&self) -> Result<Option<Boxes>, ReadError> {
        let size = self.size;
        let down = |column: usize| self.before[column..].iter().step_by(size).copied();
        let count = |column, edge| down(column).filter(|&found| found == edge).count();
        let is_broken = |&column: &usize| {
            count(column, Edge::Wall) > 0 && count(column, Edge::Wall) + count(column, Edge::Mark) < size
        };
        let broken = (1..size).filter(is_broken).count();
        if let Some(regions) = self.regions().filter(|_| broken > 0) {
            return Ok(Some(regions));
        }
        if 2 * broken > size && self.below.contains(&true) {
            refuse!(message!("walls-unclear", size));
        }
        let is_wall = |&column: &usize| 2 * count(column, Edge::Wall) > size - count(column, Edge::Mark);
        let is_space = |&column: &usize| count(column, Edge::Space) == size;
        let is_ruled =
            |&row: &usize| 2 * self.below[(row - 1) * size..][..size].iter().filter(|&&b| b).count() > size;
        let width = spacing((1..size).filter(is_wall), size)
            .or_else(|| spacing((1..size).filter(is_ruled), size).map(|height| size / height))
            .or_else(|| spacing((1..size).filter(is_space), size));
        Ok(width.map(|columns| Boxes::Rectangles { rows: size / columns, columns }))
    }

    /// The areas that the walls enclose, if each has the right number of cells.
    fn regions(&self) -> Option<Boxes> {
        let size = self.size;
        let mut labels: Vec<usize> = (0..size * size).collect();
        for cell in 0..size * size {
            let left = (cell % size > 0 && self.before[cell] < Edge::Mark).then(|| cell - 1);
            let above = cell.checked_sub(size).filter(|&above| !self.below[above]);
            for other in left.into_iter().chain(above) {
                let (kept, merged) = (labels[other], labels[cell]);
                labels[..=cell].iter_mut().filter(|label| **label == merged).for_each(|label| *label = kept);
            }
        }
        labels
            .iter()
            .counts()
            .values()
            .all(|&count| count == size)
            .then(|| crate::formats::regions(&labels, size))
    }
}

/// The even distance between these lines, if they part the grid into boxes.
fn spacing(lines: impl Iterator<Item = usize>, size: usize) -> Option<usize> {
    let lines: Vec<usize> = lines.collect();
    let step = *lines.first().filter(|&&step| step > 1 && size.is_multiple_of(step))?;
    lines.into_iter().eq((step..size).step_by(step)).then_some(step)
}
