//! The one call that needs the PDF writer.

use serde::Deserialize;
use whydoku::{Paper, Puzzle, Symbols, Worksheet};

use crate::Outcome;

#[derive(Deserialize)]
struct Call {
    puzzles: Vec<Puzzle>,
    title: Option<String>,
    #[serde(default)]
    symbols: Symbols,
    #[serde(default)]
    paper: Paper,
}

pub fn answer(call: &str) -> Outcome<Vec<u8>> {
    let Call { puzzles, title, symbols, paper } = serde_json::from_str(call)?;
    let mut sheet = Worksheet::default();
    (sheet.title, sheet.symbols) = (title, symbols);
    Ok(sheet.of(&puzzles)?.joined().pdf(paper)?)
}
