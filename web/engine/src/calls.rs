//! The calls that answer in JSON.

use serde::Deserialize;
use serde_json::{Value, json};
use whydoku::{
    Attempt, Depth, Generator, Language, Options, PlayingBoard, Puzzle, ReadOptions, Reader, Record, Request,
    Symbols, Voice, Walkthrough, message,
};

use crate::{Outcome, help};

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
        let mut options = Self::default();
        (options.voice, options.symbols, options.language) = (voice, symbols, language);
        options
    }
}

pub fn answer(call: &str) -> Outcome<Vec<u8>> {
    let result = match serde_json::from_str(call)? {
        Call::Read { text } => read(&text),
        Call::Generate { request, count } => generate(&request, count)?,
        Call::Board { puzzle, wording } => json!(PlayingBoard::new(&puzzle, &wording.into())),
        Call::Grade { puzzle } => help::grade(&puzzle),
        Call::Explain { puzzle, wording } => {
            let options = wording.into();
            help::illustrated(&Walkthrough::new(whydoku::explain(&puzzle, &options), &options))
        }
        Call::Hint { puzzle, attempt, depth, wording } => {
            help::hint(&puzzle, &attempt, depth, &wording.into())
        }
        Call::Check { puzzle, attempt, wording } => help::check(&puzzle, &attempt, &wording.into()),
        Call::Why { puzzle, attempt, question, wording } => {
            help::why(&puzzle, &attempt, question.parse()?, &wording.into())?
        }
    };
    Ok(serde_json::to_vec(&result)?)
}

fn read(text: &str) -> Value {
    let found = |record: Record| {
        let Attempt { entries, marks, .. } = record.attempt().unwrap_or_default();
        let Record { puzzle, symbols, notes, .. } = record;
        json!({ "puzzle": puzzle, "attempt": { "entries": entries, "marks": marks }, "symbols": symbols, "notes": notes })
    };
    Reader::new(text.as_bytes(), ReadOptions::default())
        .map(|record| record.map_or_else(|error| json!({ "error": error.to_string() }), found))
        .collect()
}

fn generate(request: &Request, count: usize) -> Outcome<Value> {
    let puzzles: Vec<Puzzle> = Generator::new(request)?.puzzles().take(count).collect();
    if puzzles.len() < count {
        return Err(message!("generate-too-few", made = puzzles.len()).to_string().into());
    }
    Ok(json!(puzzles))
}
