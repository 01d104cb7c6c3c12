//! The shape of a grid: its size and its houses.

use std::any::Any;
use std::sync::{Arc, OnceLock};

use itertools::Itertools;

use super::{Cell, House, MAX_SIZE, MIN_SIZE, PuzzleError};

/// How a grid is divided, beyond its rows and columns.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Boxes {
    /// A Latin square, as in Futoshiki.
    None,
    Rectangles {
        rows: usize,
        columns: usize,
    },
    /// Each cell's region, numbered from 0 in reading order of the regions' first cells.
    Jigsaw(Vec<u8>),
}

impl Boxes {
    /// The squarest box that is no taller than it is wide. A prime size has none.
    pub fn usual(size: usize) -> Self {
        match (2..=size.min(MAX_SIZE).isqrt()).rfind(|&rows| size.is_multiple_of(rows)) {
            Some(rows) => Self::Rectangles { rows, columns: size / rows },
            None => Self::None,
        }
    }

    /// Regions from any labels, one per cell.
    pub fn jigsaw<T: Eq + std::hash::Hash + Clone>(labels: &[T]) -> Self {
        let order: Vec<&T> = labels.iter().unique().take(usize::from(u8::MAX)).collect();
        let number = |label| order.iter().position(|&known| known == label).unwrap_or(order.len()) as u8;
        Self::Jigsaw(labels.iter().map(number).collect())
    }
}

/// The houses of a grid. Cells are indices in reading order; houses are indices that run
/// through the rows, the columns, any boxes and any diagonals.
#[derive(Debug)]
pub(crate) struct Layout {
    pub size: usize,
    pub boxes: Boxes,
    pub diagonals: bool,
    /// The cells of each house, in reading order.
    pub houses: Vec<Vec<usize>>,
    /// The houses of each cell, in rising order.
    pub houses_of: Vec<Vec<usize>>,
    /// The other cells that share a house with each cell.
    pub peers: Vec<Vec<usize>>,
    /// Where the engine keeps its own tables for this layout, one for each width of cell set.
    pub tables: [OnceLock<Box<dyn Any + Send + Sync>>; 2],
}

impl Layout {
    pub fn new(size: usize, boxes: Boxes, diagonals: bool) -> Result<Arc<Self>, PuzzleError> {
        // A batch has millions of puzzles of one shape, so the usual shapes are built once.
        static USUAL: [OnceLock<Arc<Layout>>; MAX_SIZE + 1] = [const { OnceLock::new() }; MAX_SIZE + 1];
        check(size, &boxes)?;
        Ok(if !diagonals && boxes == Boxes::usual(size) {
            USUAL[size].get_or_init(|| Self::build(size, boxes, false)).clone()
        } else {
            Self::build(size, boxes, diagonals)
        })
    }

    fn build(size: usize, boxes: Boxes, diagonals: bool) -> Arc<Self> {
        let cells = size * size;
        let mut layout = Self {
            size,
            boxes,
            diagonals,
            houses: vec![],
            houses_of: vec![],
            peers: vec![],
            tables: Default::default(),
        };
        let mut houses: Vec<Vec<usize>> = vec![];
        houses.extend((0..size).map(|row| (row * size..(row + 1) * size).collect()));
        houses.extend((0..size).map(|column| (column..cells).step_by(size).collect()));
        if layout.boxes != Boxes::None {
            let members = |number| (0..cells).filter(|&cell| layout.box_of(cell) == Some(number)).collect();
            houses.extend((0..size).map(members));
        }
        if diagonals {
            houses.push((0..size).map(|row| row * size + row).collect());
            houses.push((0..size).map(|row| row * size + size - 1 - row).collect());
        }
        for cell in 0..cells {
            let own: Vec<usize> = houses.iter().positions(|house| house.contains(&cell)).collect();
            let peers = own.iter().flat_map(|&house| &houses[house]).copied().filter(|&peer| peer != cell);
            layout.peers.push(peers.sorted().dedup().collect());
            layout.houses_of.push(own);
        }
        layout.houses = houses;
        Arc::new(layout)
    }

    pub fn cell_count(&self) -> usize {
        self.size * self.size
    }

    pub fn cell(&self, index: usize) -> Cell {
        Cell::at(index, self.size)
    }

    /// The number, from 0, of a cell's box or region.
    pub fn box_of(&self, cell: usize) -> Option<usize> {
        match &self.boxes {
            Boxes::None => None,
            Boxes::Rectangles { rows, columns } => {
                Some(cell / self.size / rows * rows + cell % self.size / columns)
            }
            Boxes::Jigsaw(regions) => Some(usize::from(regions[cell])),
        }
    }

    /// The house indices of the boxes or regions; empty for a Latin square.
    pub fn box_houses(&self) -> std::ops::Range<usize> {
        let count = if self.boxes == Boxes::None { 0 } else { self.size };
        2 * self.size..2 * self.size + count
    }

    pub fn house(&self, index: usize) -> House {
        let number = (index % self.size + 1) as u8;
        match index / self.size {
            0 => House::Row(number),
            1 => House::Column(number),
            2 if self.boxes != Boxes::None => House::Box(number),
            _ => House::Diagonal(number),
        }
    }

    /// The index of a house, if this grid has it.
    pub fn house_index(&self, house: House) -> Option<usize> {
        (0..self.houses.len()).find(|&index| self.house(index) == house)
    }

    /// The cells of a house; none if this grid does not have it.
    pub fn cells_of(&self, house: House) -> &[usize] {
        self.house_index(house).map_or(&[], |index| &self.houses[index])
    }

    /// The first house that holds both cells.
    pub fn shared_house(&self, a: usize, b: usize) -> Option<usize> {
        self.houses_of[a].iter().copied().find(|house| self.houses_of[b].contains(house))
    }

    /// Whether two different cells share a house.
    pub fn sees(&self, a: usize, b: usize) -> bool {
        self.peers[a].binary_search(&b).is_ok()
    }

    /// Every pair of side-by-side or stacked cells, the earlier one first.
    pub fn neighbours(&self) -> impl Iterator<Item = (usize, usize)> + use<> {
        let size = self.size;
        (0..size * size).flat_map(move |cell| {
            let right = (cell % size + 1 < size).then_some((cell, cell + 1));
            let below = (cell / size + 1 < size).then_some((cell, cell + size));
            right.into_iter().chain(below)
        })
    }
}

pub(super) fn check_size(size: usize) -> Result<(), PuzzleError> {
    if (MIN_SIZE..=MAX_SIZE).contains(&size) {
        return Ok(());
    }
    Err(PuzzleError::new(format!("the size is {size}; it must be from {MIN_SIZE} to {MAX_SIZE}")))
}

fn check(size: usize, boxes: &Boxes) -> Result<(), PuzzleError> {
    check_size(size)?;
    let fault = match boxes {
        Boxes::Rectangles { rows, columns } if rows.checked_mul(*columns) != Some(size) => {
            format!(
                "a box of {rows} by {columns} does not fit a {size}x{size} grid, whose boxes have {size} cells"
            )
        }
        Boxes::Jigsaw(regions) if regions.len() != size * size => {
            format!("the regions cover {} cells; a {size}x{size} grid has {}", regions.len(), size * size)
        }
        Boxes::Jigsaw(regions) => {
            let counts = regions.iter().counts();
            let Some(cell) = regions.iter().position(|region| counts[region] != size) else { return Ok(()) };
            let count = counts[&regions[cell]];
            format!("the region of {} has {count} cells; each must have {size}", Cell::at(cell, size))
        }
        _ => return Ok(()),
    };
    Err(PuzzleError::new(fault))
}
