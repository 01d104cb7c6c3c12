//! A rearrangement of cells and digits that leaves a puzzle's logic as it is.

use rand_core::Rng;

use crate::puzzle::digits::Digits;
use crate::puzzle::{Boxes, Cell, Constraint, Puzzle};

/// Rows and columns are moved, and then perhaps transposed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Disguise {
    /// Where each row goes, and where each column goes.
    lines: [Vec<usize>; 2],
    transposed: bool,
    /// What each digit becomes; 0 stays 0.
    digits: Vec<u8>,
}

impl Disguise {
    pub(super) fn new(lines: [Vec<usize>; 2], transposed: bool) -> Self {
        Self { digits: (0..=lines[0].len() as u8).collect(), lines, transposed }
    }

    pub fn identity(size: usize) -> Self {
        Self::turn(size, 0)
    }

    /// One of the 8 turns and reflections.
    pub(super) fn turn(size: usize, number: usize) -> Self {
        let line = |bit| (0..size).map(|i| if number & bit == 0 { i } else { size - 1 - i }).collect();
        Self::new([line(1), line(2)], number & 4 != 0)
    }

    /// Swaps low digits with high ones.
    pub(super) fn reversed(mut self) -> Self {
        self.digits[1..].reverse();
        self
    }

    /// Numbers the digits by where they first appear once the cells have moved.
    pub(super) fn relabelled_in_order(mut self, puzzle: &Puzzle) -> Self {
        let mut first = vec![usize::MAX; self.digits.len()];
        for (cell, &digit) in puzzle.givens().iter().enumerate().filter(|&(_, &digit)| digit != 0) {
            first[usize::from(digit)] = first[usize::from(digit)].min(self.cell(cell));
        }
        let marks = self.move_cells(puzzle.candidates());
        let places = |digit: usize| marks.iter().map(move |set| set.has(digit as u8));
        let mut order: Vec<usize> = (1..self.digits.len()).collect();
        order.sort_by(|&a, &b| first[a].cmp(&first[b]).then_with(|| places(a).cmp(places(b))));
        (1..).zip(order).for_each(|(label, digit)| self.digits[digit] = label);
        self
    }

    /// Any one of the disguises that this puzzle can take.
    pub fn random(puzzle: &Puzzle, rng: &mut impl Rng) -> Self {
        let size = puzzle.size();
        let mut disguise = Self::turn(size, rng.next_u32() as usize % 8);
        if let (true, &Boxes::Rectangles { rows, columns }) = (puzzle.is_classic(), &puzzle.layout().boxes) {
            disguise.lines = [rows, columns].map(|width| {
                let bands = shuffled(size / width, rng).into_iter();
                bands
                    .flat_map(|band| shuffled(width, rng).into_iter().map(move |i| band * width + i))
                    .collect()
            });
        }
        if !puzzle.reads_values() {
            disguise.digits.splice(1.., shuffled(size, rng).into_iter().map(|digit| digit as u8 + 1));
        } else if allows_reversal(puzzle) && rng.next_u32() & 1 == 1 {
            disguise = disguise.reversed();
        }
        disguise
    }

    fn size(&self) -> usize {
        self.lines[0].len()
    }

    /// Where a cell goes.
    pub fn cell(&self, index: usize) -> usize {
        let size = self.size();
        let (row, column) = (self.lines[0][index / size], self.lines[1][index % size]);
        if self.transposed { column * size + row } else { row * size + column }
    }

    /// What a digit becomes; 0 stays 0.
    pub fn digit(&self, digit: u8) -> u8 {
        self.digits[usize::from(digit)]
    }

    pub fn named_cell(&self, cell: Cell) -> Cell {
        Cell::at(self.cell(cell.index(self.size())), self.size())
    }

    /// Whether greater becomes smaller, in a puzzle whose rules read the digits' values.
    pub fn reverses(&self) -> bool {
        self.digits[1] != 1
    }

    /// Moves one item per cell, or none at all.
    fn move_cells<T: Copy>(&self, items: &[T]) -> Vec<T> {
        let (size, mut moved) = (self.size(), items.to_vec());
        let (down, across) = if self.transposed { (1, size) } else { (size, 1) };
        for (items, row) in items.chunks(size).zip(&self.lines[0]) {
            for (&item, column) in items.iter().zip(&self.lines[1]) {
                moved[row * down + column * across] = item;
            }
        }
        moved
    }

    /// Moves and relabels a grid of digits.
    pub fn grid(&self, digits: &[u8]) -> Vec<u8> {
        self.move_cells(digits).into_iter().map(|digit| self.digit(digit)).collect()
    }

    pub(super) fn candidates(&self, sets: &[Digits]) -> Vec<Digits> {
        let relabel = |set: Digits| set.iter().map(|digit| self.digit(digit)).collect();
        self.move_cells(sets).into_iter().map(relabel).collect()
    }

    /// The disguised puzzle. Its constraints keep their order; fields that were only carried along,
    /// such as `solution`, are dropped.
    pub fn apply(&self, puzzle: &Puzzle) -> Puzzle {
        let boxes = self.boxes(&puzzle.layout().boxes);
        let constraints = puzzle.constraints().iter().map(|constraint| self.constraint(constraint)).collect();
        let mut moved = Puzzle::new(puzzle.size(), boxes, self.grid(puzzle.givens()), constraints);
        if !puzzle.candidates().is_empty() {
            moved = moved.and_then(|moved| moved.with_candidates(self.candidates(puzzle.candidates())));
        }
        let mut moved = moved.expect("a disguise keeps a puzzle well-formed");
        moved.id.clone_from(&puzzle.id);
        moved
    }

    pub(super) fn boxes(&self, boxes: &Boxes) -> Boxes {
        match *boxes {
            Boxes::Rectangles { rows, columns } if self.transposed => {
                Boxes::Rectangles { rows: columns, columns: rows }
            }
            Boxes::Jigsaw(ref regions) => Boxes::jigsaw(&self.move_cells(regions)),
            ref boxes => boxes.clone(),
        }
    }

    pub(super) fn constraint(&self, constraint: &Constraint) -> Constraint {
        constraint.moved(|cell| self.named_cell(cell), self.reverses())
    }
}

/// Whether every rule keeps its meaning, signs flipping, when low digits swap with high ones.
pub(super) fn allows_reversal(puzzle: &Puzzle) -> bool {
    puzzle.rules().iter().all(|rule| rule.survives_reversal(puzzle.size()))
}

fn shuffled(count: usize, rng: &mut impl Rng) -> Vec<usize> {
    let mut items: Vec<usize> = (0..count).collect();
    (1..count).for_each(|last| items.swap(last, rng.next_u32() as usize % (last + 1)));
    items
}
