//! Every pattern of signs on a block of one shape, sorted into classes under reflection.

use std::collections::BTreeMap;

use itertools::Itertools;
use serde::Serialize;

use super::CensusError;
use super::block::{Block, borders};
use super::fillings::Counter;

/// A 4x4 block has 16.8 million patterns, and the next shapes have many times more.
pub(super) const MOST_CELLS: usize = 16;

/// The counts for one shape of block. `Display` gives them as a table.
#[derive(Clone, Debug, Default, Serialize)]
#[non_exhaustive]
pub struct BlockCensus {
    /// The rows and columns.
    #[serde(rename = "box")]
    pub shape: [usize; 2],
    /// The patterns of signs.
    pub orientations: u64,
    /// Those without a cycle, which are those that can be filled.
    pub acyclic: u64,
    /// The most ways to fill one block.
    pub most_fillings: u64,
    /// The patterns with that many.
    pub with_most_fillings: u64,
    /// The patterns with exactly one filling.
    pub one_filling: u64,
    /// The cycles that signs could form, each direction counting once.
    pub cycles: u64,
    /// The classes of acyclic patterns under reflection.
    pub classes: usize,
    /// How many classes hold each number of patterns.
    pub classes_by_size: BTreeMap<u64, u64>,
    /// How many patterns have each number of fillings.
    pub blocks_by_fillings: BTreeMap<u64, u64>,
    /// Every class, by rising number of fillings.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub class_list: Vec<Class>,
}

/// The patterns that reflections turn into each other.
#[derive(Clone, Copy, Debug, Serialize)]
#[non_exhaustive]
pub struct Class {
    /// One of them.
    #[serde(rename = "signs", serialize_with = "as_signs")]
    pub example: Block,
    /// How many they are.
    #[serde(rename = "blocks")]
    pub size: u64,
    /// The ways to fill each.
    pub fillings: u64,
}

fn as_signs<S: serde::Serializer>(block: &Block, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(block)
}

/// What one reflection or turn does to each byte of a pattern.
struct Reflection {
    bytes: [[u64; 256]; 3],
    /// The signs whose earlier cell becomes the later.
    flipped: u64,
}

impl Reflection {
    /// A block that is not square has no diagonal reflection.
    fn all(rows: usize, columns: usize) -> Vec<Self> {
        let borders = borders(rows, columns).collect_vec();
        let reflection = |number: usize| {
            let moved = |cell: usize| {
                let row = if number & 1 == 0 { cell / columns } else { rows - 1 - cell / columns };
                let column = if number & 2 == 0 { cell % columns } else { columns - 1 - cell % columns };
                if number & 4 == 0 { row * columns + column } else { column * columns + row }
            };
            let mut reflection = Self { bytes: [[0; 256]; 3], flipped: 0 };
            for (from, (a, b)) in borders.iter().map(|&(a, b)| (moved(a), moved(b))).enumerate() {
                let to = borders.iter().take_while(|&&border| border != (a.min(b), a.max(b))).count();
                reflection.flipped |= u64::from(a > b) << to;
                (0..)
                    .zip(&mut reflection.bytes[from / 8])
                    .for_each(|(byte, image)| *image |= (byte >> (from % 8) & 1) << to);
            }
            reflection
        };
        (0..if rows == columns { 8 } else { 4 }).map(reflection).collect()
    }

    fn apply(&self, pattern: u64) -> u64 {
        self.bytes
            .iter()
            .zip(pattern.to_le_bytes())
            .fold(self.flipped, |all, (table, byte)| all ^ table[usize::from(byte)])
    }
}

/// Counts the blocks of a shape, unless it is too large.
pub fn count_blocks(rows: usize, columns: usize) -> Result<BlockCensus, CensusError> {
    if !(2..=MOST_CELLS).contains(&rows.saturating_mul(columns)) {
        return Err(CensusError::Shape { rows, columns });
    }
    let orientations = 1 << borders(rows, columns).count();
    let mut census = BlockCensus { shape: [rows, columns], orientations, ..BlockCensus::default() };
    let (reflections, mut counter) = (Reflection::all(rows, columns), Counter::new(rows * columns));
    for pattern in (0..orientations).filter(|&own| reflections.iter().all(|other| other.apply(own) >= own)) {
        let example = Block { rows, columns, pattern };
        let fillings = counter.count(example.signs()) as u64;
        if fillings > 0 {
            let own = reflections.iter().filter(|reflection| reflection.apply(pattern) == pattern).count();
            let size = (reflections.len() / own) as u64;
            census.class_list.push(Class { example, size, fillings });
            *census.classes_by_size.entry(size).or_default() += 1;
            *census.blocks_by_fillings.entry(fillings).or_default() += size;
        }
    }
    census.class_list.sort_by_key(|class| class.fillings);
    let blocks = &census.blocks_by_fillings;
    let (&most_fillings, &with_most_fillings) = blocks.last_key_value().unwrap_or((&0, &0));
    Ok(BlockCensus {
        acyclic: blocks.values().sum(),
        most_fillings,
        with_most_fillings,
        one_filling: blocks.get(&1).copied().unwrap_or(0),
        cycles: count_cycles(rows, columns),
        classes: census.class_list.len(),
        ..census
    })
}

/// Each cycle is found from its first cell, once in each direction.
fn count_cycles(rows: usize, columns: usize) -> u64 {
    fn extend(steps: &[(usize, usize)], start: usize, at: usize, visited: u32) -> u64 {
        let onward = |&(_, to): &(usize, usize)| match to {
            _ if to == start => u64::from(visited.count_ones() > 2),
            _ if to < start || visited >> to & 1 == 1 => 0,
            _ => extend(steps, start, to, visited | 1 << to),
        };
        steps.iter().filter(|step| step.0 == at).map(onward).sum()
    }
    let steps = borders(rows, columns).flat_map(|(a, b)| [(a, b), (b, a)]).collect_vec();
    (0..rows * columns).map(|start| extend(&steps, start, start, 1 << start)).sum()
}
