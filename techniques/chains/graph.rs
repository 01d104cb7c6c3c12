//! The nodes and links of a grid.

use std::collections::BTreeMap;

use super::Kind;
use crate::techniques::als::{self, Set};
use crate::techniques::subsets::bits;
use crate::techniques::{Cells, Digits, Grid};

/// A digit in one of some cells.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Node<const W: usize> {
    pub digit: u8,
    pub cells: Cells<W>,
}

/// Why one of two nodes is true.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ground {
    /// They are a digit's places in this house.
    House(usize),
    /// They are two digits of the set with this index, which may be a single cell.
    Set(usize),
}

#[derive(Clone, Copy)]
pub struct Strong {
    pub to: usize,
    pub ground: Ground,
    /// Whether it is the sort of link that the search is named for: a group, or a set of cells.
    pub is_special: bool,
}

/// The links between nodes, by number. The single candidates come first.
#[derive(Default)]
pub struct Links {
    pub candidates: usize,
    pub strong: Vec<Vec<Strong>>,
    /// The length of a row of bits with one bit for each node.
    pub words: usize,
    weak: Vec<u64>,
}

/// The positions of the bits in a row.
pub fn members(row: impl Iterator<Item = u64>) -> impl Iterator<Item = usize> {
    let halves = row.flat_map(|word| [word as u32, (word >> 32) as u32]);
    halves.enumerate().flat_map(|(index, half)| bits(half).map(move |bit| index * 32 + bit))
}

impl Links {
    /// The nodes that are false if this one is true.
    pub fn weak(&self, node: usize) -> &[u64] {
        &self.weak[node * self.words..][..self.words]
    }

    pub fn conflict(&self, a: usize, b: usize) -> bool {
        self.weak[a * self.words + b / 64] >> (b % 64) & 1 != 0
    }

    /// The candidates that conflict with both nodes.
    pub fn victims(&self, a: usize, b: usize) -> impl Iterator<Item = usize> {
        let both = self.weak(a).iter().zip(self.weak(b)).map(|(a, b)| a & b);
        members(both.take(self.candidates.div_ceil(64))).take_while(|&node| node < self.candidates)
    }

    fn oppose(&mut self, a: usize, b: usize) {
        self.weak[a * self.words + b / 64] |= 1 << (b % 64);
        self.weak[b * self.words + a / 64] |= 1 << (a % 64);
    }
}

pub struct Graph<'g, 'a, const W: usize> {
    pub grid: &'g Grid<'a, W>,
    pub nodes: Vec<Node<W>>,
    pub sets: Vec<Set<W>>,
    pub links: Links,
    /// By cell, the number of its lowest candidate.
    firsts: Vec<usize>,
    groups: BTreeMap<Node<W>, usize>,
}

impl<'g, 'a, const W: usize> Graph<'g, 'a, W> {
    pub fn new(grid: &'g Grid<'a, W>, kind: Kind) -> Self {
        let (mut nodes, mut firsts) = (vec![], vec![]);
        for cell in grid.cells() {
            firsts.push(nodes.len());
            nodes.extend(grid.candidates(cell).iter().map(|digit| Node { digit, cells: Cells::only(cell) }));
        }
        let sets = match kind {
            Kind::X => vec![],
            Kind::Sets | Kind::GroupedWithSets => als::all(grid, usize::MAX),
            _ => grid
                .bivalue()
                .iter()
                .map(|cell| Set { cells: Cells::only(cell), digits: grid.candidates(cell) })
                .collect(),
        };
        let links = Links { candidates: nodes.len(), strong: vec![vec![]; nodes.len()], ..Links::default() };
        let mut graph = Self { grid, nodes, sets, links, firsts, groups: BTreeMap::new() };
        if !matches!(kind, Kind::Xy | Kind::Sets) {
            graph.link_houses(kind);
        }
        graph.link_sets();
        graph.link_weakly(kind);
        graph
    }

    fn candidate(&self, cell: usize, digit: u8) -> usize {
        self.firsts[cell] + (self.grid.candidates(cell) & Digits::up_to(usize::from(digit) - 1)).size()
    }

    fn number(&mut self, digit: u8, cells: Cells<W>) -> usize {
        if let Some(cell) = cells.single() {
            return self.candidate(cell, digit);
        }
        *self.groups.entry(Node { digit, cells }).or_insert_with(|| {
            self.nodes.push(Node { digit, cells });
            self.links.strong.push(vec![]);
            self.nodes.len() - 1
        })
    }

    fn join(&mut self, a: usize, b: usize, ground: Ground, is_special: bool) {
        if self.links.strong[a].iter().all(|link| link.to != b) {
            self.links.strong[a].push(Strong { to: b, ground, is_special });
            self.links.strong[b].push(Strong { to: a, ground, is_special });
        }
    }

    fn link_houses(&mut self, kind: Kind) {
        let grid = self.grid;
        for digit in grid.digits() {
            for house in grid.lacking(digit) {
                let places = grid.places_in(house, digit);
                if let Some(cells) = places.pair() {
                    let [a, b] = cells.map(|cell| self.candidate(cell, digit));
                    self.join(a, b, Ground::House(house), false);
                } else if matches!(kind, Kind::Grouped | Kind::GroupedWithSets) {
                    for other in grid.board.crossing[house] {
                        let (part, rest) = (places & grid.house(other), places - grid.house(other));
                        if part.several() && rest.any() && grid.common_houses(rest).several() {
                            let [a, b] = [part, rest].map(|cells| self.number(digit, cells));
                            self.join(a, b, Ground::House(house), kind == Kind::Grouped);
                        }
                    }
                }
            }
        }
    }

    fn link_sets(&mut self) {
        let (grid, mut ends) = (self.grid, vec![]);
        for index in 0..self.sets.len() {
            let set = self.sets[index];
            ends.clear();
            for digit in set
                .digits
                .iter()
                .filter(|&digit| set.victims(grid, digit).any() || !set.holders(grid, digit).several())
            {
                let node = self.number(digit, set.holders(grid, digit));
                ends.iter().for_each(|&end| self.join(end, node, Ground::Set(index), set.cells.several()));
                ends.push(node);
            }
        }
    }

    fn link_weakly(&mut self, kind: Kind) {
        let grid = self.grid;
        self.links.words = self.nodes.len().div_ceil(64);
        self.links.weak = vec![0; self.nodes.len() * self.links.words];
        for number in 0..self.nodes.len() {
            let Node { digit, cells } = self.nodes[number];
            let seen = grid.common_peers(cells) & grid.places(digit);
            for cell in seen {
                self.links.oppose(number, self.candidate(cell, digit));
            }
            match cells.single() {
                None if seen.several() => {
                    let later =
                        self.groups.range(self.nodes[number]..).take_while(|(node, _)| node.digit == digit);
                    for (_, &other) in later.filter(|(node, _)| node.cells.is_within(seen)) {
                        self.links.oppose(number, other);
                    }
                }
                Some(cell) if kind.is_mixed() => {
                    (self.firsts[cell]..number).for_each(|other| self.links.oppose(number, other));
                    for tie in grid.ties().of(cell) {
                        for refused in (grid.candidates(tie.other) - tie.partners(digit)).iter() {
                            self.links.oppose(number, self.candidate(tie.other, refused));
                        }
                    }
                }
                _ => {}
            }
        }
    }
}
