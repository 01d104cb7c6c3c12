//! The one call that needs the PDF writer. Each puzzle comes with its `grade`, from the solver.

use serde::Deserialize;
use wasm_bindgen::prelude::wasm_bindgen;
use whydoku::{DocumentError, Language, Paper, Puzzle, Symbols, Worksheet};
use whydoku_engine::{Outcome, answer_in};

#[derive(Deserialize)]
struct Call {
    puzzles: Vec<Puzzle>,
    title: Option<String>,
    #[serde(default)]
    symbols: Symbols,
    #[serde(default)]
    paper: Paper,
    #[serde(default, rename = "orHtml")]
    or_html: bool,
}

#[wasm_bindgen]
pub fn run(call: &str, tag: &str) -> Result<Vec<u8>, String> {
    answer_in(tag, |language| answer(call, language))
}

/// It needs a regular and a bold font before its first call.
#[wasm_bindgen]
pub fn add_font(file: Vec<u8>) -> Result<(), String> {
    whydoku::add_font(file).map_err(|fault| fault.to_string())
}

fn answer(call: &str, language: Language) -> Outcome<Vec<u8>> {
    let Call { puzzles, title, symbols, paper, or_html } = serde_json::from_str(call)?;
    let mut sheet = Worksheet::default();
    (sheet.title, sheet.symbols, sheet.language) = (title, symbols, language);
    let document = sheet.of(&puzzles)?.joined();
    match document.pdf(paper) {
        // The page cannot reach the system's fonts, but a browser that shows HTML can.
        Err(DocumentError::MissingCharacters(_)) if or_html => Ok(document.html().into_bytes()),
        pdf => Ok(pdf.map_err(|error| error.reason())?),
    }
}
