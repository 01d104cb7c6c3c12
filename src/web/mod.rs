//! The calls behind the web page: JSON in, JSON out. `web/page/whydoku.js` is their only caller, and
//! is the API to build on.

#[cfg(target_arch = "wasm32")]
mod exports;
mod help;

use std::error::Error;

use serde::Deserialize;
use serde_json::{Value, json};

use crate::formats::{ReadOptions, Reader, Record};
use crate::jobs::generate::{Generator, Request};
use crate::jobs::options::Options;
use crate::jobs::tutor::{Attempt, Depth};
use crate::messages::Language;
use crate::puzzle::Puzzle;
use crate::puzzle::symbols::Symbols;
use crate::wording::Voice;

type Outcome<T> = Result<T, Box<dyn Error>>;

#[derive(Deserialize)]
#[serde(tag = "call", rename_all = "kebab-case")]
enum Call {
    Read { text: String },
    Generate { request: Request, count: usize },
    Board { puzzle: Puzzle, wording: Wording },
    Grade { puzzle: Puzzle },
    Explain { puzzle: Puzzle, wording: Wording },
    Hint { puzzle: Puzzle, attempt: Attempt, depth: Depth, wording: Wording },
    Check { puzzle: Puzzle, attempt: Attempt, wording: Wording },
    Why { puzzle: Puzzle, attempt: Attempt, question: String, wording: Wording },
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Wording {
    voice: Voice,
    symbols: Symbols,
    language: Language,
}

impl From<Wording> for Options {
    fn from(Wording { voice, symbols, language }: Wording) -> Self {
        Self { voice, symbols, language, ..Self::default() }
    }
}

/// The JSON that answers one call.
pub fn answer(call: &[u8]) -> Outcome<Vec<u8>> {
    let result = match serde_json::from_slice(call)? {
        Call::Read { text } => read(&text),
        Call::Generate { request, count } => generate(&request, count)?,
        Call::Board { puzzle, wording } => json!(crate::PlayingBoard::new(&puzzle, &wording.into())),
        Call::Grade { puzzle } => help::grade(&puzzle),
        Call::Explain { puzzle, wording } => help::explain(&puzzle, &wording.into()),
        Call::Hint { puzzle, attempt, depth, wording } => {
            help::hint(&puzzle, &attempt, depth, &wording.into())
        }
        Call::Check { puzzle, attempt, wording } => help::check(&puzzle, &attempt, &wording.into()),
        Call::Why { puzzle, attempt, question, wording } => {
            help::why(&puzzle, &attempt, &question, &wording.into())?
        }
    };
    Ok(serde_json::to_vec(&result)?)
}

/// The PDF that answers a call for a worksheet.
#[cfg(feature = "pdf")]
pub fn worksheet(call: &[u8]) -> Outcome<Vec<u8>> {
    #[derive(Deserialize)]
    struct Sheet {
        puzzles: Vec<Puzzle>,
        title: Option<String>,
        #[serde(default)]
        symbols: Symbols,
        #[serde(default)]
        paper: crate::Paper,
    }
    let Sheet { puzzles, title, symbols, paper } = serde_json::from_slice(call)?;
    let mut sheet = crate::Worksheet::default();
    (sheet.title, sheet.symbols) = (title, symbols);
    Ok(sheet.of(&puzzles)?.joined().pdf(paper)?)
}

fn read(text: &str) -> Value {
    let found = |record: Record| {
        let Attempt { entries, marks, .. } = record.attempt().unwrap_or_default();
        let Record { puzzle, symbols, .. } = record;
        json!({ "puzzle": puzzle, "attempt": { "entries": entries, "marks": marks }, "symbols": symbols })
    };
    Reader::new(text.as_bytes(), ReadOptions::default())
        .map(|record| record.map_or_else(|error| json!({ "error": error.to_string() }), found))
        .collect()
}

fn generate(request: &Request, count: usize) -> Outcome<Value> {
    let puzzles: Vec<Puzzle> = Generator::new(request)?.puzzles().take(count).collect();
    match puzzles.len() {
        made if made == count => Ok(json!(puzzles)),
        0 => Err("no such puzzle was found; try another level or size".into()),
        made => Err(format!("only {made} different puzzles of this kind were found; ask for fewer").into()),
    }
}
