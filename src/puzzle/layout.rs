//! The shape of a grid: its size, its houses, and which cells see each other.

use std::sync::{Arc, OnceLock};

use itertools::Itertools;

use super::{Board, Cell, House, MAX_SIZE, MIN_SIZE, PuzzleError, PuzzleErrorKind as Kind, Rule, Sight};
use crate::message;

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

    /// A box of one line is that line again.
    pub fn shaped(rows: usize, columns: usize, size: usize) -> Self {
        if [(1, size), (size, 1)].contains(&(rows, columns)) {
            Self::None
        } else {
            Self::Rectangles { rows, columns }
        }
    }

    fn of(&self, cell: usize, size: usize) -> Option<usize> {
        match self {
            Self::None => None,
            Self::Rectangles { rows, columns } => Some(cell / size / rows * rows + cell % size / columns),
            Self::Jigsaw(regions) => Some(usize::from(regions[cell])),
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
/// through the rows, the columns, any boxes, any diagonals and any extra houses.
#[derive(Debug)]
pub(crate) struct Layout {
    pub size: usize,
    pub boxes: Boxes,
    pub diagonals: bool,
    names: Vec<House>,
    /// The cells of each house, in reading order.
    pub houses: Vec<Vec<usize>>,
    /// The houses of each cell, in rising order.
    pub houses_of: Vec<Vec<usize>>,
    /// The other cells that each cell sees, by a house or in any other way.
    pub peers: Vec<Vec<usize>>,
    /// Those of each cell's peers that share no house with it; no lists at all if there are none.
    beyond_houses: Vec<Vec<(usize, Sight)>>,
    /// The same as bit sets.
    pub board: Board,
}

impl Layout {
    pub fn new(size: usize, boxes: Boxes, rules: &[Rule]) -> Result<Arc<Self>, PuzzleError> {
        // A batch has millions of puzzles of one shape, so the usual shapes are built once.
        static USUAL: [OnceLock<Arc<Layout>>; MAX_SIZE + 1] = [const { OnceLock::new() }; MAX_SIZE + 1];
        check(size, &boxes)?;
        let (mut houses, mut apart) = (vec![], vec![]);
        for rule in rules {
            match rule {
                Rule::House { name, cells } => houses.push((*name, cells.clone())),
                Rule::Distinct { cells, sight } => apart.push((*cells, *sight)),
                Rule::Only(_) | Rule::Pair(_) | Rule::Wide { .. } => {}
            }
        }
        Ok(if houses.is_empty() && apart.is_empty() && boxes == Boxes::usual(size) {
            USUAL[size].get_or_init(|| Self::build(size, boxes, vec![], &[])).clone()
        } else {
            Self::build(size, boxes, houses, &apart)
        })
    }

    fn build(
        size: usize,
        boxes: Boxes,
        mut houses: Vec<(House, Vec<usize>)>,
        apart: &[([usize; 2], Sight)],
    ) -> Arc<Self> {
        let cells = size * size;
        for (index, number) in (0..size).zip(1..) {
            houses.push((House::Row(number), (index * size..(index + 1) * size).collect()));
            houses.push((House::Column(number), (index..cells).step_by(size).collect()));
            if boxes != Boxes::None {
                houses.push((
                    House::Box(number),
                    (0..cells).filter(|&cell| boxes.of(cell, size) == Some(index)).collect(),
                ));
            }
        }
        houses.sort();
        let (names, houses): (Vec<House>, Vec<Vec<usize>>) = houses.into_iter().unzip();
        let houses_of: Vec<Vec<usize>> =
            (0..cells).map(|cell| houses.iter().positions(|house| house.contains(&cell)).collect()).collect();
        let in_houses = |cell: usize| {
            houses_of[cell]
                .iter()
                .flat_map(|&house| &houses[house])
                .copied()
                .filter(|&peer| peer != cell)
                .collect()
        };
        let mut peers: Vec<Vec<usize>> = (0..cells).map(in_houses).collect();
        let mut beyond_houses = vec![vec![]; if apart.is_empty() { 0 } else { cells }];
        for &([a, b], sight) in apart {
            if !peers[a].contains(&b) {
                for (cell, peer) in [(a, b), (b, a)] {
                    peers[cell].push(peer);
                    beyond_houses[cell].push((peer, sight));
                }
            }
        }
        for list in &mut peers {
            list.sort_unstable();
            list.dedup();
        }
        let board = Board::new(&names, &houses, &houses_of, &peers);
        let diagonals = names.contains(&House::Diagonal(1));
        Arc::new(Self { size, boxes, diagonals, names, houses, houses_of, peers, beyond_houses, board })
    }

    pub fn cell_count(&self) -> usize {
        self.size * self.size
    }

    pub fn cell(&self, index: usize) -> Cell {
        Cell::at(index, self.size)
    }

    /// The number, from 0, of a cell's box or region.
    pub fn box_of(&self, cell: usize) -> Option<usize> {
        self.boxes.of(cell, self.size)
    }

    /// The house indices of the boxes or regions; empty for a Latin square.
    pub fn box_houses(&self) -> std::ops::Range<usize> {
        let count = if self.boxes == Boxes::None { 0 } else { self.size };
        2 * self.size..2 * self.size + count
    }

    pub fn house(&self, index: usize) -> House {
        self.names[index]
    }

    /// The index of a house, if this grid has it.
    pub fn house_index(&self, house: House) -> Option<usize> {
        self.names.binary_search(&house).ok()
    }

    /// The cells of a house; none if this grid does not have it.
    pub fn cells_of(&self, house: House) -> &[usize] {
        self.house_index(house).map_or(&[], |index| &self.houses[index])
    }

    /// The first house that holds both cells.
    pub fn shared_house(&self, a: usize, b: usize) -> Option<usize> {
        self.houses_of[a].iter().copied().find(|house| self.houses_of[b].contains(house))
    }

    /// Whether two different cells must differ.
    pub fn sees(&self, a: usize, b: usize) -> bool {
        self.peers[a].binary_search(&b).is_ok()
    }

    /// How two different cells see each other, if they do.
    pub fn sight(&self, a: usize, b: usize) -> Option<Sight> {
        let beyond =
            || self.peers_beyond_houses(a).iter().find(|&&(peer, _)| peer == b).map(|&(_, sight)| sight);
        self.shared_house(a, b).map(Sight::House).or_else(beyond)
    }

    /// Whether some cells see each other without sharing a house.
    #[inline]
    pub fn has_peers_beyond_houses(&self) -> bool {
        !self.beyond_houses.is_empty()
    }

    /// The cells that a cell sees without sharing a house.
    #[inline]
    pub fn peers_beyond_houses(&self, cell: usize) -> &[(usize, Sight)] {
        self.beyond_houses.get(cell).map_or(&[], Vec::as_slice)
    }

    /// Every pair of side-by-side or stacked cells, the earlier one first.
    pub fn neighbours(&self) -> impl Iterator<Item = (usize, usize)> + use<> {
        neighbours(self.size)
    }
}

pub(super) fn neighbours(size: usize) -> impl Iterator<Item = (usize, usize)> {
    (0..size * size).flat_map(move |cell| {
        let right = (cell % size + 1 < size).then_some((cell, cell + 1));
        let below = (cell / size + 1 < size).then_some((cell, cell + size));
        right.into_iter().chain(below)
    })
}

pub(super) fn check_size(size: usize) -> Result<(), PuzzleError> {
    if (MIN_SIZE..=MAX_SIZE).contains(&size) {
        return Ok(());
    }
    Err(Kind::Size.saying(message!("size-out-of-range", size, least = MIN_SIZE, most = MAX_SIZE)))
}

fn check(size: usize, boxes: &Boxes) -> Result<(), PuzzleError> {
    check_size(size)?;
    let fault = match *boxes {
        Boxes::Rectangles { rows, columns } if rows.checked_mul(columns) != Some(size) => {
            message!("box-does-not-fit", rows, columns, size)
        }
        Boxes::Jigsaw(ref regions) if regions.len() != size * size => {
            message!("wrong-region-cover", count = regions.len(), size, cells = size * size)
        }
        Boxes::Jigsaw(ref regions) => {
            let counts = regions.iter().counts();
            let Some(cell) = regions.iter().position(|region| counts[region] != size) else { return Ok(()) };
            message!("wrong-region-size", cell = Cell::at(cell, size), count = counts[&regions[cell]], size)
        }
        _ => return Ok(()),
    };
    Err(Kind::Boxes.saying(fault))
}
