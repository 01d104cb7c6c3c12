//! The one call that needs the PDF writer. Each puzzle comes with its `grade`, from the other engine.

use serde::Deserialize;
use whydoku::{DocumentError, Language, Paper, Puzzle, Symbols, Worksheet};

use crate::Outcome;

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

pub fn answer(call: &str, language: Language) -> Outcome<Vec<u8>> {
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
