//! The puzzles to measure.

use std::fs::File;
use std::path::Path;

use whydoku::{Puzzle, ReadOptions, Reader, Record};

pub fn records(file: &Path) -> impl Iterator<Item = Record> {
    Reader::new(File::open(file).expect("the puzzles can be read"), ReadOptions::default()).flatten()
}

pub fn nine_by_nine(file: &Path) -> impl Iterator<Item = Puzzle> {
    records(file).map(|record| record.puzzle).filter(|puzzle| puzzle.size() == 9)
}
